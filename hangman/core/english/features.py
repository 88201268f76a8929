"""A pattern as one word has it."""

from typing import NamedTuple

from hangman.core.english import patterns
from hangman.core.english.patterns import Pattern


class Feature(NamedTuple):
    pattern: Pattern
    spelling: str  # which of the pattern's ways
    places: tuple[int, ...]  # of its letters; where parts meet, of the letter on each side
    base: str = ""  # the word that an ending is added to, or the related word

    @property
    def highlight(self) -> tuple[int, ...]:
        """The places of the letters to pick out."""
        if self.pattern is patterns.DOUBLING:
            return self.places[0] - 1, self.places[0]
        if self.pattern in (patterns.Y_TO_I, patterns.F_TO_V):
            return self.places[:-1]
        return self.places


def span(start: int, letters: str) -> tuple[int, ...]:
    """The places of letters that begin at `start`."""
    return tuple(range(start, start + len(letters)))
