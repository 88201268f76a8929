"""Random words, none repeated until all have been used."""

from collections.abc import Sequence
from random import Random

from hangman.core.units import Word


class Deck:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._drawn: dict[str, None] = {}

    def draw(self, pool: Sequence[Word]) -> Word:
        """The pool is given each time, because the teacher may have changed it."""
        fresh = [word for word in pool if word.text not in self._drawn]
        if not fresh:
            last = next(reversed(self._drawn))
            self._drawn.clear()
            fresh = [word for word in pool if word.text != last] or list(pool)
        word = self._rng.choice(fresh)
        self._drawn[word.text] = None
        return word
