"""The spelling patterns of a teacher's list, found with what the bank knows of its words."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from random import Random

from hangman.bank.lookup import entry, knows
from hangman.core.english import sorts
from hangman.core.english.analysis import Analysis, analyze, by_letters
from hangman.core.english.patterns import Pattern
from hangman.core.english.slips import Slip, main_slip
from hangman.core.english.spelling import Strictness, align
from hangman.core.units import Unit, Word

SAMPLE = 40  # of a long unit's words, to judge it by
_MOST_LOOKED_AT = 1500  # so that a rare pattern does not hold the window up


def is_english(unit: Unit) -> bool:
    """Whether the bank knows at least half of a list, as it does not of one in another language."""
    return _mostly_known(unit.words[:SAMPLE])


def take_apart(word: str, unit: Unit) -> Analysis:
    return analyze(word, entry) if is_english(unit) else by_letters(word)


@lru_cache(maxsize=4096)
def slip_in(answer: str, word: Analysis) -> Slip:
    """What a wrong answer missed."""
    return main_slip(word, align(answer, word.chunks, Strictness(capitals=False)), entry)


def shared_pattern(unit: Unit) -> Pattern | None:
    return sorts.shared_pattern(_sample(unit))


def tip(unit: Unit) -> str:
    """The teacher's, or else that of the pattern which the words share."""
    pattern = None if unit.tip else shared_pattern(unit)
    return pattern.tip if pattern else unit.tip


def word_sort(unit: Unit) -> sorts.WordSort | None:
    """How the unit's words sort, if a sort makes sense."""
    return sorts.word_sort(unit.words, _sample(unit))


def spelled_like(
    ways: Collection[tuple[Pattern, str]], words: Iterable[str], rng: Random
) -> Iterator[str]:
    """Those of the words that have one of these spellings of a pattern, in random order."""
    plain = [word for word in words if word.islower() and " " not in word]
    for word in rng.sample(plain, min(len(plain), _MOST_LOOKED_AT)):
        features = analyze(word, entry).features
        if not ways or any((feature.pattern, feature.spelling) in ways for feature in features):
            yield word


@lru_cache(maxsize=64)
def _mostly_known(words: tuple[Word, ...]) -> bool:
    return 2 * sum(knows(word.text) for word in words) >= len(words)


def _sample(unit: Unit) -> list[Analysis]:
    return [take_apart(word.text, unit) for word in unit.words[:SAMPLE]]
