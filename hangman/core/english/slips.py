"""The slip that matters in a wrong answer: the pattern that it misses, or else its letters."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.core.english import patterns
from hangman.core.english.analysis import Analysis, Feature, LookUp, analyze
from hangman.core.english.chunks import LONG_VOWELS, SILENT
from hangman.core.english.mashing import is_a_try
from hangman.core.english.sounding import has_every_sound
from hangman.core.english.spelling import Mark, unaccented
from hangman.core.letters import key

NO_ANSWER, FAR_OFF, CAPITALS, ACCENTS = "No answer", "Far off", "Capitals", "Accents"
PUNCTUATION, LEFT_OUT, EXTRA = "Spaces and punctuation", "Letters left out", "Extra letters"
SWAPPED, REVERSED, WRONG_LETTERS = "Letters swapped", "b and d", "Wrong letters"


class Slip(NamedTuple):
    kind: str  # one of those above, which are told by the letters alone
    marks: tuple[Mark, ...] = ()  # where it is
    feature: Feature | None = None  # the word's pattern that would have spared it


def main_slip(word: Analysis, marks: Sequence[Mark], look_up: LookUp) -> Slip:
    """For a wrong answer, as `spelling.align` lines it up."""
    answer = "".join(mark.typed for mark in marks)
    wrong = tuple(mark for mark in marks if mark.kind != "same")
    if not answer:
        return Slip(NO_ANSWER)
    if key(answer) == key(word.text):
        return Slip(CAPITALS, wrong)
    if unaccented(key(answer)) == unaccented(key(word.text)):
        return Slip(ACCENTS, wrong)
    # A missing capital says nothing of how the letter's sound is spelled.
    wrong = tuple(mark for mark in wrong if mark.typed.lower() != mark.right.lower()) or wrong
    if word.english and _is_twin(answer, word, look_up):
        return Slip(_kind(wrong[0]), wrong, Feature(patterns.HOMOPHONES, "", ()))
    if not is_a_try(answer, word.text) and not sounds_right(answer, word, look_up):
        return Slip(FAR_OFF)
    for feature in word.features:
        if missed := tuple(mark for mark in wrong if _explains(feature, mark, word)):
            return Slip(_kind(missed[0]), missed, feature)
    first = min(wrong, key=lambda mark: mark.kind == "extra")
    return Slip(_kind(first), (first,))


def sounds_right(answer: str, word: Analysis, look_up: LookUp) -> bool:
    """Not if it is another word with another vowel, as "hoping" is for hopping."""
    if not word.english or not has_every_sound(answer, word.chunks):
        return False
    theirs = (
        {chunk.sound for chunk in analyze(answer, look_up).chunks} if look_up(answer) else set()
    )
    return (theirs & LONG_VOWELS) <= {chunk.sound for chunk in word.chunks}


def places_of(marks: Sequence[Mark]) -> tuple[int, ...]:
    return tuple(p for mark in marks for p in range(mark.start, mark.start + len(mark.right)))


def _is_twin(answer: str, word: Analysis, look_up: LookUp) -> bool:
    entry = look_up(word.text)
    if not entry or key(answer) not in map(key, entry.sounds_like):
        return False
    theirs = look_up(answer)
    return not theirs or bool(theirs.sentence)  # not a mere form of a twin, such as "flours"


def _explains(feature: Feature, slip: Mark, word: Analysis) -> bool:  # noqa: C901
    """Whether knowing the pattern would have spared the pupil this slip."""
    pattern, places = feature.pattern, feature.places
    typed, right = slip.typed.lower(), slip.right.lower()
    touches = not set(places).isdisjoint(places_of([slip]))
    at_join = len(places) == 2 and slip.start <= places[1] <= slip.start + len(right)
    if pattern is patterns.CONTRACTIONS:
        return "'" in typed + right
    if pattern is patterns.DOUBLING:
        return places[0] in places_of([slip]) and typed.count(feature.base[-1]) == 1
    if pattern is patterns.DROPPING_E:
        return at_join and typed.count("e") > right.count("e") and len(typed) > len(right)
    if pattern is patterns.Y_TO_I:
        kept_y = at_join and "y" in typed and "y" not in right
        return kept_y or (touches and right == "i" and typed in ("", "e"))
    if pattern is patterns.F_TO_V:
        return at_join and "f" in typed
    if pattern is patterns.JUST_ADD:
        last = feature.base[-1]
        if feature.spelling == "just add":
            return at_join and (typed == 2 * right == 2 * last or (typed, right) == ("e", ""))
        lost = typed == right[:-1] or (last, typed) == ("y", right[:-1] + "i")
        return touches and right.endswith(last) and lost
    if pattern is patterns.COMPOUNDS:
        return (touches and slip.kind == "missing") or (at_join and typed in (" ", "-"))
    if pattern is patterns.PREFIXES:
        doubled = word.text[places[-1]] == word.text[places[-2]] or typed == 2 * right
        return touches and (slip.start < places[-1] or doubled)
    if pattern is patterns.BLENDS:
        misheard = feature.spelling in ("tr", "dr") and typed[:1] in ("c", "j")
        return touches and (misheard or slip.kind in ("missing", "swapped"))
    if pattern is patterns.DOUBLE_CONSONANTS:
        return touches and right == 2 * typed
    if pattern in (patterns.ED, patterns.PLURALS, patterns.SUFFIXES):
        return touches
    # A sound that was left out was not heard, so how to spell it is beside the point.
    unheard = slip.kind == "missing" and len(right) == 1 and right not in "aeiouy"
    silent = any(c.start == slip.start and c.sound == SILENT for c in word.chunks)
    moved = slip.kind == "swapped" and not set(places_of([slip])) <= set(places)
    return touches and (silent or not unheard) and (not moved or "_" in feature.spelling)


def _kind(slip: Mark) -> str:
    typed, right = slip.typed.lower(), slip.right.lower()
    if not any(map(str.isalpha, typed + right)):
        return PUNCTUATION
    if {typed, right} == {"b", "d"}:
        return REVERSED
    if slip.kind == "swapped":
        return SWAPPED
    return LEFT_OUT if typed in right else EXTRA if right in typed else WRONG_LETTERS
