"""Harder words from the bank, for a pupil who knows their list."""

from itertools import islice

from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.turn import Turn
from hangman.bank import dealing
from hangman.core.units import Unit, Word

NAME = "Harder words"
WORDS_A_TURN = 8
_MOST_BROUGHT_BACK = 4


def cards(turn: Turn, unit: Unit) -> list[Card]:
    """New words with the list's pattern, a little above its level, after any missed before."""
    rng, language = turn.visit.rng, turn.visit.settings().voice
    met = turn.standings
    missed = [
        word for word, standing in met.items() if not standing.known and standing.is_due(turn.today)
    ]
    words = dealing.harder_among(missed, unit, language)[:_MOST_BROUGHT_BACK]
    new = (word for word in dealing.harder_than(unit, rng, language) if word not in met)
    words += islice(new, WORDS_A_TURN - len(words))
    return cards_of(Unit(NAME, tuple(map(Word, words))))
