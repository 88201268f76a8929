"""The three levels of New by Level."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman.core.letters import key, letters_in
from hangman.core.units import Word

CHALLENGE_UNIT = "Challenge words"


class Level(NamedTuple):
    name: str
    letters: int
    allowed_misses: int

    def pool(self, words: Iterable[Word]) -> list[Word]:
        """The words of this level's length, each once."""
        fitting = (word for word in words if len(letters_in(word.text)) == self.letters)
        return list({key(word.text): word for word in fitting}.values())


# A longer word is easier: more guesses hit.
LEVELS = (Level("Easy", 10, 10), Level("Medium", 8, 7), Level("Hard", 6, 4))


def is_challenge(unit_name: str) -> bool:
    return key(unit_name) == key(CHALLENGE_UNIT)
