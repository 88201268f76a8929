"""A unit that practices one pattern: the words that were missed, and more like them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from hangman import bank
from hangman.bank.list_patterns import spelled_like
from hangman.core.english.patterns import CONTRACTIONS, HOMOPHONES, Pattern
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.report import missed_patterns
from hangman.report.class_work import ClassWork
from hangman.report.hardest import free_name
from hangman.report.missed_patterns import PatternMiss

MOST_MISSED = 8
SIZE = 12


class PatternUnit(NamedTuple):
    unit: Unit
    missed: int  # how many of its words were missed; the rest are from the bank


def pattern_unit(work: ClassWork, name: str) -> PatternUnit:
    """Not yet stored. The same misses always give the same words."""
    found = missed_patterns.together(missed_patterns.of_pupil(work, r) for r in work.present)
    pattern = next((pattern for pattern in found if pattern.name == name), None)
    if pattern is None:
        raise Refusal(f"Nobody is missing “{name}” any more.")
    misses = [same[0] for same in missed_patterns.commonest_words(found[pattern])[:MOST_MISSED]]
    listed = {key(word.text): word for unit in work.units.values() for word in unit.words}
    texts = [miss.word for miss in misses]
    texts += islice(_more_like(pattern, misses), SIZE - len(misses))
    # The teacher's clues come along, but not the headings of another list's sort.
    words = tuple(replace(listed.get(key(text), Word(text)), heading="") for text in texts)
    return PatternUnit(Unit(free_name(work, name), words, pattern.tip), len(misses))


def _more_like(pattern: Pattern, misses: Sequence[PatternMiss]) -> Iterator[str]:
    """Bank words that spell the pattern as the missed words do, and are about as long."""
    lengths = [len(miss.word) for miss in misses]
    fitting = range(min(lengths) - 1, max(lengths) + 2)
    ways = {(pattern, miss.spelling) for miss in misses}
    rng = Random(" ".join(miss.word for miss in misses))
    if pattern is HOMOPHONES:
        candidates = chain(key(miss.typed) for miss in misses)
    else:
        # The table's examples are everyday words, and a rare pattern has few others.
        pools = list(chain(*pattern.examples.values())), bank.words()
        candidates = chain.from_iterable(
            spelled_like(ways, (word for word in pool if len(word) in fitting), rng)
            for pool in pools
        )
    taken = {key(miss.word) for miss in misses}
    for word in candidates:
        entry = bank.entry(word)
        is_plain = word.isalpha() or pattern is CONTRACTIONS
        if entry and is_plain and not entry.two_ways and word not in taken:
            taken.add(word)
            yield entry.word
