"""The spelling patterns of a teacher's list, found with what the bank knows of its words."""

from collections import Counter
from functools import lru_cache

from hangman.bank.lessons import Lesson, lesson_of
from hangman.bank.lookup import entry, knows
from hangman.core.english import sorts
from hangman.core.english.analysis import Analysis, analyze, by_letters
from hangman.core.english.patterns import Pattern
from hangman.core.english.scoring import FeatureScore, score
from hangman.core.english.slips import Slip, slips_in
from hangman.core.english.spelling import Strictness, align
from hangman.core.units import Unit, Word

SAMPLE = 40  # of a long unit's words, to judge it by


def is_english(unit: Unit) -> bool:
    """Whether the bank knows at least half of a list, as it does not of one in another language."""
    return _mostly_known(unit.words[:SAMPLE])


def take_apart(word: str, unit: Unit) -> Analysis:
    return analyze(word, entry) if is_english(unit) else by_letters(word)


@lru_cache(maxsize=4096)
def slip_in(answer: str, word: Analysis) -> Slip:
    """The slip that matters most in a wrong answer."""
    marks = align(answer, word.chunks, Strictness(capitals=False))
    return slips_in(word, marks, entry)[0]


def taught_patterns(unit: Unit) -> tuple[Pattern, ...]:
    """The patterns that a ready-made unit states, or else any one that most of the words have."""
    lesson = lesson_of(unit)
    if lesson:
        return lesson.patterns
    shared = sorts.shared_pattern(_sample(unit))
    return (shared,) if shared else ()


@lru_cache(maxsize=4096)
def scores(answer: str, word: str) -> tuple[FeatureScore, ...]:
    """Every feature of an English word, and whether the answer has it right."""
    analysis = analyze(word, entry)
    if answer == word:  # most are, and lining them up is the slow part of a report
        return tuple(FeatureScore(feature, True) for feature in analysis.features)
    return score(analysis, align(answer, analysis.chunks, Strictness(capitals=False)), entry)


def shared_pattern(unit: Unit) -> Pattern | None:
    """The main pattern that a list teaches, if it has one."""
    return next(iter(taught_patterns(unit)), None)


def tip(unit: Unit) -> str:
    """The teacher's tip for the unit, or else the tip of the pattern that its words share."""
    if unit.tip:
        return unit.tip
    pattern = shared_pattern(unit)
    return pattern.tip if pattern else ""


def word_sort(unit: Unit) -> sorts.WordSort | None:
    """How the unit's words sort, if a sort makes sense. The teacher's headings come first."""
    lesson = lesson_of(unit)
    if lesson and not any(word.heading for word in unit.words):
        return _stated_sort(unit, lesson)
    return sorts.word_sort(unit.words, _sample(unit))


def taught_spellings(unit: Unit) -> set[tuple[Pattern, str]]:
    """Each pattern that a list teaches, with each spelling of it that the list's words have.

    A list with no pattern in common is taken to teach the first pattern of each of its words.
    """
    lesson = lesson_of(unit)
    by_heart = lesson.by_heart if lesson else ()
    words = [word for word in _sample(unit) if word.text not in by_heart]
    taught = taught_patterns(unit)
    if taught:
        features = [each for word in words for each in word.features if each.pattern in taught]
    else:
        features = [word.features[0] for word in words if word.features]
    counts = Counter((feature.pattern, feature.spelling) for feature in features)
    # One word's spelling may be there by chance, as the ch of "which" is in a list for wh.
    repeated = {spelling for spelling, count in counts.items() if count > 1}
    return repeated or set(counts)


def _stated_sort(unit: Unit, lesson: Lesson) -> sorts.WordSort | None:
    """The lesson's word sort, without any words that the unit no longer has."""
    texts = {word.text for word in unit.words}
    headings = tuple(heading for heading, words in lesson.sort.items() if texts.intersection(words))
    if len(headings) < 2:
        return None
    columns = {}
    for column, heading in enumerate(headings):
        columns.update({word: column for word in lesson.sort[heading] if word in texts})
    pattern = lesson.patterns[0]
    are_spellings = all(heading in pattern.examples for heading in headings)
    return sorts.WordSort(headings, columns, pattern if are_spellings else None)


@lru_cache(maxsize=64)
def _mostly_known(words: tuple[Word, ...]) -> bool:
    return 2 * sum(knows(word.text) for word in words) >= len(words)


def _sample(unit: Unit) -> list[Analysis]:
    return [take_apart(word.text, unit) for word in unit.words[:SAMPLE]]
