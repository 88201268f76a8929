"""A unit that practices one pattern: the words that were missed, and more like them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from hangman.bank.dealing import can_deal, deal
from hangman.bank.levels import level_of_list
from hangman.core.english.patterns import HOMOPHONES, Pattern
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.report import missed_patterns
from hangman.report.class_work import ClassWork
from hangman.report.hardest import free_name
from hangman.report.missed_patterns import PatternTry

MOST_MISSED = 8
SIZE = 12
# Where to look for more words, in years from the level of the missed ones.
_YEARS_AWAY = ((-0.5, 0.5), (-1.5, -0.5), (0.5, 1.0))


class PatternUnit(NamedTuple):
    unit: Unit
    missed: int  # how many of its words were missed; the rest are from the bank
    pupils: list[str]  # the names of those who keep missing the pattern


def pattern_unit(work: ClassWork, name: str) -> PatternUnit:
    """A unit, not yet stored, for the named pattern. The same misses give the same words."""
    found = missed_patterns.by_pattern(work)
    pattern = next((pattern for pattern in found if pattern.name == name), None)
    if pattern is None:
        raise Refusal(f"Nobody is missing “{name}” any more.")
    misses = missed_patterns.commonest_misses(found[pattern])[:MOST_MISSED]
    listed = {key(word.text): word for unit in work.units.values() for word in unit.words}
    texts = [miss.word for miss in misses]
    texts += islice(_more_like(pattern, misses, work.settings.voice), SIZE - len(misses))
    # The teacher's clues come along, but not the headings of another list's sort.
    words = tuple(replace(listed.get(key(text), Word(text)), heading="") for text in texts)
    names = [tries[0].pupil for tries in found[pattern]]
    return PatternUnit(Unit(free_name(work, name), words, pattern.tip), len(misses), names)


def _more_like(pattern: Pattern, misses: Sequence[PatternTry], language: str) -> Iterator[str]:
    """Bank words that spell the pattern as the missed words do, the nearest in level first."""
    missed = [key(miss.word) for miss in misses]
    if pattern is HOMOPHONES:
        twins = dict.fromkeys(key(miss.typed) for miss in misses)
        yield from (twin for twin in twins if twin not in missed and can_deal(twin, language))
        return
    level = level_of_list(missed)
    if level is None:
        return
    spellings = {(pattern, miss.spelling) for miss in misses}
    rng = Random(" ".join(missed))
    for least, most in _YEARS_AWAY:
        for word in deal(level + least, level + most, rng, language, spellings):
            if word not in missed:
                yield word
