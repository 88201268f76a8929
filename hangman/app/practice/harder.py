"""Harder words from the bank, for a pupil who knows their list."""

from itertools import islice
from statistics import median

from hangman import bank
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.turn import Turn
from hangman.bank.list_patterns import SAMPLE, is_english, shared_pattern, spelled_like
from hangman.core.english import patterns
from hangman.core.letters import key
from hangman.core.units import Unit, Word

NAME = "Harder words"
WORDS_A_TURN = 8
_LONGER_BY = range(1, 5)  # letters, than the list's middle word
_LONGEST_MIDDLE = 9


def cards(turn: Turn, unit: Unit) -> list[Card]:
    """With the list's pattern, or else with those of its words. None for another language."""
    if not is_english(unit):
        return []
    shared, sample = shared_pattern(unit), cards_of(unit)[:SAMPLE]
    ways = {
        (feature.pattern, feature.spelling)
        for card in sample
        for feature in card.analysis.features[: None if shared else 1]
        if (feature.pattern is shared if shared else feature.pattern is not patterns.HARD_TO_HEAR)
    }
    middle = min(_LONGEST_MIDDLE, round(median(len(card.key) for card in sample)))
    known, listed = turn.standings, {key(word.text) for word in unit.words}
    pool = [w for w in bank.words() if len(w) - middle in _LONGER_BY and w not in listed]
    missed = (w for w in pool if w in known and not known[w].known and known[w].is_due(turn.today))
    fresh = (word for word in pool if word not in known)
    found = [
        *islice(spelled_like((), missed, turn.visit.rng), WORDS_A_TURN // 2),
        *islice(spelled_like(ways, fresh, turn.visit.rng), WORDS_A_TURN),
    ]
    return cards_of(Unit(NAME, tuple(map(Word, found[:WORDS_A_TURN]))))
