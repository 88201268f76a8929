"""The slips in a wrong answer, with the one that matters most first."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from hangman.core.english import patterns, sound_patterns
from hangman.core.english.analysis import Analysis, analyze
from hangman.core.english.bank_entry import LookUp
from hangman.core.english.chunks import SILENT, UNSURE, VOWEL_LETTERS, WEAK, Chunk
from hangman.core.english.explaining import explains
from hangman.core.english.features import Feature
from hangman.core.english.mashing import is_a_try
from hangman.core.english.scoring import JOINS, is_homophone, score, spoils
from hangman.core.english.sounding import can_say, could_be_read_as, lacks_r
from hangman.core.english.spelling import Mark, typed_text, unaccented
from hangman.core.letters import key

# The kinds of slip, which are told by the letters alone.
NO_ANSWER = "No answer"
FAR_OFF = "Far off"
CAPITALS = "Capitals"
ACCENTS = "Accents"
PUNCTUATION = "Spaces and punctuation"
LEFT_OUT = "Letters left out"
EXTRA = "Extra letters"
SWAPPED = "Letters swapped"
REVERSED = "b and d"
WRONG_LETTERS = "Wrong letters"


class Weight(IntEnum):
    """How much a slip matters. A child must hear a sound before choosing how to spell it."""

    UNHEARD = auto()  # nothing was written for a sound
    CONSONANT = auto()  # a consonant was taken for another, or a blend was split
    MISHEARD = auto()  # what was written makes another vowel, or adds a sound
    RULE = auto()  # a rule for adding an ending was not followed
    CHOICE = auto()  # the sound is right, but this word spells it another way
    DETAIL = auto()  # a weak vowel, a double letter, or an e that changes nothing


class Slip(NamedTuple):
    kind: str  # such as LEFT_OUT
    marks: tuple[Mark, ...] = ()  # where it is; the first is the heart of it
    feature: Feature | None = None  # the word's pattern that would have spared it
    weight: Weight = Weight.CHOICE


def slips_in(word: Analysis, marks: Sequence[Mark], look_up: LookUp) -> list[Slip]:
    """Every slip in a wrong answer, as `spelling.align` lines it up. The first matters most."""
    answer = typed_text(marks)
    wrong = tuple(mark for mark in marks if mark.kind != "same")
    if not answer:
        return [Slip(NO_ANSWER)]
    if key(answer) == key(word.text):
        return [Slip(CAPITALS, wrong)]
    if unaccented(key(answer)) == unaccented(key(word.text)):
        return [Slip(ACCENTS, wrong)]
    marks = _with_repeated_vowels(marks, word)
    # A missing capital says nothing of how the letter's sound is spelled.
    wrong = tuple(mark for mark in marks if mark.typed.lower() != mark.right.lower()) or wrong
    missed = [feature for feature, is_right in score(word, marks, look_up) if not is_right]
    found = [_slip(group, missed, word) for group in _grouped(_absorbed(wrong), word)]
    found.sort(key=lambda slip: _rank(slip, answer.lower()))
    if is_homophone(answer, word, look_up):
        return [Slip(_kind(wrong[0]), wrong, Feature(patterns.HOMOPHONES, "", ())), *found]
    if not is_a_try(answer, word.text) and not may_have_every_sound(answer, word, look_up):
        return [Slip(FAR_OFF)]
    if len(found) > 1 and sorted(key(answer)) == sorted(key(word.text)):
        return [Slip(SWAPPED, wrong, None, Weight.MISHEARD)]
    return found


def _rank(slip: Slip, answer: str) -> tuple[Weight, bool, bool, int]:
    """A key to sort slips by. Of two wrong consonants, one that the answer lacks comes first."""
    mark = slip.marks[0]
    is_elsewhere = slip.weight == Weight.CONSONANT and mark.right[-1:].lower() in answer
    return slip.weight, _is_plain(slip), is_elsewhere, mark.start


def may_have_every_sound(answer: str, word: Analysis, look_up: LookUp) -> bool:
    """Whether the answer can sound like the word. "hoping" is another word than "hopping"."""
    if not word.english or not could_be_read_as(answer, word.chunks):
        return False
    if not look_up(answer):
        return True
    return _stressed_sounds(analyze(answer, look_up)) == _stressed_sounds(word)


def _stressed_sounds(word: Analysis) -> list[str]:
    return [chunk.sound for chunk in word.chunks if chunk.stressed]


def chunk_at(word: Analysis, mark: Mark) -> Chunk | None:
    """The chunk that a mark is a try at. An extra letter has none, and a swap of two has none."""
    wanted = mark.start, mark.right
    return next((chunk for chunk in word.chunks if (chunk.start, chunk.text) == wanted), None)


def loses_a_syllable(mark: Mark, word: Analysis) -> bool:
    """Whether a weak vowel was left out with its syllable, as in "explist" but not "lemn"."""
    chunk = chunk_at(word, mark)
    if mark.typed or chunk is None or chunk.sound not in (WEAK, "i") or chunk.stressed:
        return False
    before, after = word.text[: chunk.start].lower(), word.text[chunk.end :].lower()
    if not (before and after) or not VOWEL_LETTERS.isdisjoint(before[-1] + after[0]):
        return False
    # An l, m, n or r can be a syllable by itself, unless it starts the next one.
    starts_the_next = any(c.is_vowel and c.start == chunk.end + 1 for c in word.chunks)
    return after[0] not in "lmnr" or starts_the_next


def _with_repeated_vowels(marks: Sequence[Mark], word: Analysis) -> list[Mark]:
    """The marks, with "oor" for "or" as one wrong try, and not a right one with an extra o."""
    joined: list[Mark] = []
    for mark in marks:
        chunk = chunk_at(word, mark)
        is_vowel = chunk is not None and chunk.is_vowel and mark.kind == "same"
        if is_vowel and joined and joined[-1] == Mark("extra", mark.right[0], "", mark.start):
            mark = mark._replace(kind="wrong", typed=joined.pop().typed + mark.typed)
        joined.append(mark)
    return joined


def _absorbed(wrong: Sequence[Mark]) -> list[Mark]:
    """The marks, with each extra letter joined to the wrong try beside it that it belongs to.

    "je" for "dge" is one slip. As two, it would be advice to add an e and to take one out.
    """
    marks: list[Mark] = []
    for mark in wrong:
        if marks and marks[-1].end == mark.start and _belong_together(marks[-1], mark):
            before = marks.pop()
            mark = Mark("wrong", before.typed + mark.typed, before.right + mark.right, before.start)
        marks.append(mark)
    return marks


def _belong_together(one: Mark, other: Mark) -> bool:
    extra, tried = (one, other) if one.kind == "extra" else (other, one)
    if extra.kind != "extra" or not tried.right.isalpha():
        return False
    right = tried.right.lower()
    if right[0] in VOWEL_LETTERS:
        return extra.typed in right or extra.typed in "aeiouyw"
    makes_a_pair = extra is other and tried.typed + extra.typed in ("sh", "ch", "th")
    return extra.typed in right or makes_a_pair


def _grouped(wrong: Sequence[Mark], word: Analysis) -> list[tuple[Mark, ...]]:
    """Marks that are one slip go together, as the "o" and the "e" of "flote" do."""
    groups: list[tuple[Mark, ...]] = []
    for mark in wrong:
        partners = [n for n, group in enumerate(groups) if _is_one_slip(group, mark, word)]
        if partners:
            groups[partners[-1]] += (mark,)
        else:
            groups.append((mark,))
    return groups


def _is_one_slip(group: Sequence[Mark], later: Mark, word: Analysis) -> bool:
    first = group[0]
    if first.kind == later.kind == "extra":
        return first.start == later.start and (first.typed + later.typed).isalpha()
    if len(group) > 1:
        return False
    chunk = chunk_at(word, first)
    if chunk and chunk.is_vowel and first.typed:
        if (later.kind, later.typed) == ("extra", "e") and len(first.typed) == 1:
            # One consonant lies between the vowel and the e.
            return any(c.start == chunk.end and c.end == later.start for c in word.chunks)
        return any(f.places == (first.start, later.start) for f in _split_vowels(word))
    return _is_moved(first, later)


def _split_vowels(word: Analysis) -> list[Feature]:
    return [feature for feature in word.features if "_" in feature.spelling]


def _is_moved(first: Mark, later: Mark) -> bool:
    """Whether one letter was written a little too soon or too late."""
    if {first.kind, later.kind} != {"extra", "missing"} or later.start - first.start > 3:
        return False
    return first.typed + later.typed == first.right + later.right


def _slip(group: tuple[Mark, ...], missed: Sequence[Feature], word: Analysis) -> Slip:
    mark = group[0]
    if len(group) == 2 and _is_moved(*group):
        return Slip(SWAPPED, group, None, Weight.MISHEARD)
    chunk = chunk_at(word, mark)
    weight = _weight(group, chunk, word)
    spoiled = [feature for feature in missed if feature.places and spoils(mark, feature, word)]
    feature = next((f for f in spoiled if explains(f, mark, chunk, word)), None)
    pattern = feature.pattern if feature else None
    if pattern in (*JOINS, patterns.CONTRACTIONS) or (pattern is patterns.ED and mark.typed):
        weight = Weight.RULE
    elif pattern is patterns.RELATED_WORDS:
        weight = min(weight, Weight.CHOICE)
    elif pattern is sound_patterns.SILENT_E:
        weight = Weight.MISHEARD
    elif pattern is sound_patterns.BLENDS:
        weight = min(weight, Weight.CONSONANT)
    elif loses_a_syllable(mark, word):
        return Slip(LEFT_OUT, group, feature, Weight.UNHEARD)
    return Slip(_kind(mark), group, feature, weight)


def _weight(group: Sequence[Mark], chunk: Chunk | None, word: Analysis) -> Weight:
    mark = group[0]
    typed, right = mark.typed.lower(), mark.right.lower()
    if mark.kind == "extra":
        return _weight_of_extra(mark, word)
    if chunk is None:
        return Weight.MISHEARD
    if chunk.sound == SILENT:
        return Weight.DETAIL if right == "e" else Weight.CHOICE
    is_weak = chunk.is_vowel and not chunk.stressed and chunk.sound in (WEAK, UNSURE, "i")
    if not typed:
        return Weight.CHOICE if is_weak else Weight.UNHEARD
    if lacks_r(typed, chunk):
        return Weight.UNHEARD
    if typed * 2 == right or typed == right * 2:
        return Weight.CHOICE if chunk.is_vowel else Weight.DETAIL
    if is_weak and VOWEL_LETTERS.issuperset(typed):
        return Weight.DETAIL
    if len(group) > 1 or _can_say_here(typed, chunk) or chunk.sound == UNSURE:
        return Weight.CHOICE
    if chunk.is_consonant:
        return Weight.CONSONANT
    return Weight.MISHEARD if chunk.stressed else Weight.CHOICE


def _can_say_here(typed: str, chunk: Chunk) -> bool:
    """An n is "ng" only before a k or g sound, and an i is long e only without stress."""
    if (typed, chunk.text) == ("n", "ng") or (typed == "i" and chunk.sound == "E"):
        return chunk.is_vowel and not chunk.stressed
    return can_say(typed, chunk.sound)


def _weight_of_extra(mark: Mark, word: Analysis) -> Weight:
    beside = word.text[max(0, mark.start - 1) : mark.start + 1].lower()
    if mark.typed.lower() in beside or mark.typed == "e":
        return Weight.DETAIL
    if mark.typed == "h" and beside.startswith(("c", "s", "t", "p")):
        return Weight.MISHEARD
    if mark.typed == "s" and mark.start == len(word.text):
        return Weight.DETAIL
    return Weight.CHOICE if mark.typed in "aiouyhw '-" else Weight.MISHEARD


def _is_plain(slip: Slip) -> bool:
    """Whether there is no pattern to teach, which puts a slip after others of its weight."""
    if slip.kind == REVERSED:
        return False
    return slip.feature is None or slip.feature.pattern is patterns.HARD_TO_HEAR


def _kind(mark: Mark) -> str:
    typed, right = mark.typed.lower(), mark.right.lower()
    if not any(map(str.isalpha, typed + right)):
        return PUNCTUATION
    if set(typed + right) == {"b", "d"} and set(typed).isdisjoint(right):
        return REVERSED
    if mark.kind == "swapped":
        return SWAPPED
    if typed in right:
        return LEFT_OUT
    return EXTRA if right in typed else WRONG_LETTERS
