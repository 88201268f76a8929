"""A game as a value: a round and what it is part of. Saving and resuming keep exactly this."""

from dataclasses import dataclass

from hangman.core.game.round import USUAL_MISSES, Round
from hangman.core.letters import tidy
from hangman.core.refusal import Refusal
from hangman.core.units import Word, check_word

PLAY, LEVEL, TWO_PLAYER = "play", "level", "two-player"


@dataclass(frozen=True)
class Game:
    mode: str  # PLAY, LEVEL, TWO_PLAYER, or the practice activity that it is a step of
    round: Round
    title: str = ""  # the unit's name
    level: str = ""
    seconds: float = 0.0
    guesser: int = 1  # of two players, 0 or 1
    wins: tuple[int, int] = (0, 0)  # of two players, before this round
    id: str = ""  # of a level game: the ID that its first result takes
    owner: str | None = None  # the ID of the pupil who began it: empty for a guest, None if unknown
    global_unit: str = ""
    loaded: bool = False  # from a file, so its letters may have been tried before

    @property
    def tally(self) -> tuple[int, int]:
        """A round goes to the guesser if they find the word, and else to the one who set it."""
        if not self.round.over:
            return self.wins
        winner = self.guesser if self.round.won else 1 - self.guesser
        first, second = self.wins
        return (first + 1, second) if winner == 0 else (first, second + 1)


def two_player_game(
    secret: str, hint: str, allowed_misses: int = USUAL_MISSES, after: Game | None = None
) -> Game:
    """A first game, or the one after a finished game, with the turns swapped."""
    word = Word(tidy(secret), tidy(hint))
    if not word.text:
        raise Refusal("Type a secret word first.")
    check_word(word.text)
    guesser, wins = (1 - after.guesser, after.tally) if after else (1, (0, 0))
    return Game(TWO_PLAYER, Round(word, allowed_misses), guesser=guesser, wins=wins)
