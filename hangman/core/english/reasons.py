"""Why an answer is wrong: the one thing that matters most, in a child's words."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from hangman.core.english import patterns, slips, sound_patterns
from hangman.core.english.analysis import Analysis, analyze
from hangman.core.english.bank_entry import LookUp
from hangman.core.english.chunks import VOWEL_LETTERS
from hangman.core.english.describing import spoken
from hangman.core.english.every_sound import is_in_doubt
from hangman.core.english.explaining import NEVER_TAUGHT
from hangman.core.english.features import Feature
from hangman.core.english.irregular_forms import regular_ending_lesson
from hangman.core.english.lessons import lesson
from hangman.core.english.patterns import Pattern
from hangman.core.english.pointers import lost_syllable, pointer, unheard_sounds
from hangman.core.english.slips import Slip, Weight
from hangman.core.english.spelling import Mark, describe, named, typed_text
from hangman.core.letters import key

EVERY_SOUND = "Good try: your spelling has every sound."

_MOST_SLIPS_NAMED = 3
_MOST_ALIKE = 2
_ENDINGS = ("s", "es", "ed", "ing", "er", "est", "ly")
# These say nothing by themselves about a word that no one has tried yet.
_NOT_FOR_INTRODUCTIONS = (
    patterns.HOMOPHONES,
    patterns.JUST_ADD,
    patterns.HARD_TO_HEAR,
    *NEVER_TAUGHT,
)


class SpellingReason(NamedTuple):
    text: str  # the one main idea
    slip: str  # the pattern's name, or else one of the kinds in `slips`
    pattern: Pattern | None = None
    places: tuple[int, ...] = ()  # the letters of the word that it is about
    alike: tuple[str, ...] = ()  # other words that are spelled that way, the closest first
    praise: str = ""
    others: tuple[str, ...] = ()  # a sentence or two for each of the answer's lesser slips

    @property
    def main(self) -> list[str]:
        """What to show at once."""
        return [text for text in (self.praise, self.text) if text]

    @property
    def more(self) -> list[str]:
        """The rest, which can be a click away."""
        if not self.alike:
            return list(self.others)
        return [f"Words like it: {', '.join(self.alike[:_MOST_ALIKE])}.", *self.others]

    @property
    def sentences(self) -> list[str]:
        return self.main + self.more


def explain(
    word: Analysis, marks: Sequence[Mark], look_up: LookUp, secrets: Container[str] = ()
) -> SpellingReason:
    """The reason for a wrong answer, as `spelling.align` lines it up.

    `secrets` are the keys of words that are still to be asked, which are never given as examples.
    """
    reason = _reason(word, marks, look_up)
    return reason._replace(alike=tuple(w for w in reason.alike if key(w) not in secrets))


def introduce(word: Analysis, look_up: LookUp) -> SpellingReason | None:
    """What is most worth knowing about a word that no one has tried yet."""
    for feature in word.features:
        if feature.pattern not in _NOT_FOR_INTRODUCTIONS:
            return _teach(feature, word, look_up)
    return None


def _reason(word: Analysis, marks: Sequence[Mark], look_up: LookUp) -> SpellingReason:
    answer = typed_text(marks)
    found = slips.slips_in(word, marks, look_up)
    first = found[0]
    irregular = regular_ending_lesson(key(answer), key(word.text)) if word.english else ""
    if irregular:
        return SpellingReason(irregular, slips.WRONG_LETTERS)
    if first.kind in (slips.NO_ANSWER, slips.FAR_OFF):
        return _start_afresh(word, first.kind, look_up)
    if first.kind == slips.CAPITALS:
        capitals = " and ".join(named(letter) for letter in word.text if letter.isupper())
        return SpellingReason(
            f"It needs a {capitals}.", first.kind, praise="Every letter is right."
        )
    if first.kind == slips.ACCENTS or not word.english:
        return _letter_by_letter(first.kind, [mark for mark in marks if mark.kind != "same"])
    if first.feature and first.feature.pattern is patterns.HOMOPHONES:
        return _homophone(word, answer, _about(found[1], word, answer, look_up), look_up)
    reason = _most_important(found, word, answer, look_up)
    if _has_another_ending(answer, word, look_up):
        text = (
            f"You wrote “{answer}”, but the word is “{word.text}”. "
            f"Listen for its ending: {word.word_sum}."
        )
        return reason._replace(text=text, alike=(), others=())
    is_heard = first.weight > Weight.MISHEARD and not is_in_doubt(word, marks)
    if is_heard and slips.may_have_every_sound(answer, word, look_up):
        return reason._replace(praise=EVERY_SOUND)
    return reason


def _has_another_ending(answer: str, word: Analysis, look_up: LookUp) -> bool:
    """Whether the answer is the same word with no ending or another, as "walking" for walked."""
    own = [piece.part for piece in word.pieces]
    entry = look_up(answer)
    if not own or own[-1] not in _ENDINGS or entry is None:
        return False
    theirs = [part.lower() for part in entry.parts or (entry.word,)]
    if theirs == own[:-1]:
        return True
    is_other = theirs[-1] in _ENDINGS and theirs[-1].lstrip("e") != own[-1].lstrip("e")
    return is_other and theirs[:-1] == own[:-1]


def _most_important(
    found: Sequence[Slip], word: Analysis, answer: str, look_up: LookUp
) -> SpellingReason:
    """The first slip's lesson, with the others' apart. Several unheard sounds are one lesson."""
    taught = [slip for slip in found if _is_unheard(slip, word)]
    if len(taught) > 1:
        missing = sorted((slip.marks[0] for slip in taught), key=lambda mark: mark.start)
        text = unheard_sounds(missing, word)
        reason = SpellingReason(text, found[0].kind, places=_places(missing))
    else:
        taught = [found[0]]
        reason = _about(found[0], word, answer, look_up)
    lesser = [_about(slip, word, answer, look_up).text for slip in found if slip not in taught]
    others = [text for text in dict.fromkeys(lesser) if text != reason.text]
    if len(others) >= _MOST_SLIPS_NAMED:
        others[_MOST_SLIPS_NAMED - 1 :] = ["Then check the other pieces, one at a time."]
    return reason._replace(others=tuple(others))


def _is_unheard(slip: Slip, word: Analysis) -> bool:
    """Whether nothing was written for letters that everyone who says the word sounds."""
    if slip.weight != Weight.UNHEARD:
        return False
    chunk = slips.chunk_at(word, slip.marks[0])
    return chunk is not None and (chunk.is_consonant or chunk.is_vowel)


def _about(slip: Slip, word: Analysis, answer: str, look_up: LookUp) -> SpellingReason:
    is_shorter = len(re.findall("[aeiouy]+", answer.lower())) < len(word.syllables)
    if is_shorter and slip.weight == Weight.UNHEARD and slips.loses_a_syllable(slip.marks[0], word):
        text = lost_syllable(slip.marks[0], word)
        return SpellingReason(text, slip.kind, places=_places(slip.marks))
    if slip.feature is None:
        return SpellingReason(pointer(slip, word, answer), slip.kind, places=_places(slip.marks))
    typed = slip.marks[0].typed.lower()
    if slip.feature.pattern is sound_patterns.BLENDS and not typed:
        missing = f"The “{slip.marks[0].right}” is missing."
        reason = _teach(slip.feature, word, look_up)
        return reason._replace(text=f"{missing} {reason.text}")
    is_vowel = word.text[slip.feature.places[0]].lower() in VOWEL_LETTERS
    if is_vowel and slip.marks[-1].kind == "extra" and slip.marks[-1].start == len(word.text):
        vowel = typed if len(slip.marks) > 1 else slip.feature.spelling
        typed = f"{vowel}_e"
    return _teach(slip.feature, word, look_up, typed)


def _start_afresh(word: Analysis, kind: str, look_up: LookUp) -> SpellingReason:
    text = "Take it one piece at a time. Say each piece as you look at it."
    if len(word.syllables) > 1:
        text = f"Take it one syllable at a time: {spoken(word)}."
    reason = introduce(word, look_up)
    if reason is None:
        return SpellingReason(text, kind)
    return SpellingReason(text, kind, places=reason.places, others=(reason.text,))


def _letter_by_letter(kind: str, wrong: Sequence[Mark]) -> SpellingReason:
    text = "Look at each letter in turn."
    if len(wrong) <= _MOST_SLIPS_NAMED:
        steps = ", then ".join(describe(wrong))
        text = f"{steps[:1].upper()}{steps[1:]}."
    if kind == slips.ACCENTS:
        text = f"Look at the accents. {text}"
    return SpellingReason(text, kind, places=_places(wrong))


def _homophone(
    word: Analysis, answer: str, spelling: SpellingReason, look_up: LookUp
) -> SpellingReason:
    """The two meanings, and then the spelling. A word too rare for the bank is only mentioned."""
    entry = look_up(word.text)
    assert entry  # only the bank knows a word's homophones
    twin = next(twin for twin in entry.sounds_like if key(twin) == key(answer))
    theirs = look_up(twin)
    if theirs is None:
        return spelling._replace(others=(f"“{twin}” is another word that sounds alike.",))
    text = (
        f"That is “{twin}”: {_lowered(theirs.meaning)}. "
        f"This is “{word.text}”: {_lowered(entry.meaning)}."
    )
    pattern = patterns.HOMOPHONES
    praise = "Those two words sound alike."
    return SpellingReason(text, pattern.name, pattern, praise=praise, others=(spelling.text,))


def _lowered(meaning: str) -> str:
    return meaning[:1].lower() + meaning[1:]


def _places(marks: Sequence[Mark]) -> tuple[int, ...]:
    return tuple(place for mark in marks for place in mark.places)


def _teach(feature: Feature, word: Analysis, look_up: LookUp, typed: str = "") -> SpellingReason:
    pattern = feature.pattern
    text = lesson(feature, word, typed)
    alike = () if pattern is patterns.RELATED_WORDS else _alike(feature, word, look_up)
    return SpellingReason(text, pattern.name, pattern, feature.highlight, alike)


def _alike(feature: Feature, word: Analysis, look_up: LookUp) -> tuple[str, ...]:
    """The table's examples that spell the same sound in the same way, the closest first."""
    if feature.base and feature.pattern in sound_patterns.LONG_VOWEL_PATTERNS:
        feature = feature._replace(spelling=f"{feature.spelling}_e")
    own_words = {key(word.text), *(piece.part for piece in word.pieces)}
    own_setting = _setting(word, feature)
    closeness = {}
    for example in feature.pattern.examples.get(feature.spelling, ()):
        other = analyze(example, look_up)
        for theirs in other.features:
            is_same = (theirs.pattern, theirs.spelling) == (feature.pattern, feature.spelling)
            if feature.pattern.sounds or feature.pattern is sound_patterns.IE_EI:
                is_same = is_same and _sound_at(other, theirs) == _sound_at(word, feature)
            if is_same and key(example) not in own_words:
                closeness[example] = len(own_setting & _setting(other, theirs))
    return tuple(sorted(closeness, key=lambda example: -closeness[example]))


def _setting(word: Analysis, feature: Feature) -> set[str]:
    """What lies around a pattern, by which one example is closer than another."""
    before, after = word.text[: feature.places[0]], word.text[feature.places[-1] + 1 :]
    is_later = any(vowel in before for vowel in "aeiou")
    return {f"before {before[-1:]}", f"after {after[:1]}", f"later {is_later}"}


def _sound_at(word: Analysis, feature: Feature) -> str:
    return next((chunk.sound for chunk in word.chunks if chunk.start in feature.places), "")
