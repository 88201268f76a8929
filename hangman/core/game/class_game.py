"""The rules of Class Game: teams take turns at one word after another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hangman.core.game.round import Round
from hangman.core.refusal import Refusal
from hangman.core.units import Word

TEAM_COUNTS = (2, 3, 4)
POINTS_A_LETTER = 1  # for each blank that a guess fills
POINTS_TO_SOLVE = 2  # for each blank that is left


@dataclass(frozen=True)
class ClassGame:
    """The teams share a word's guesses. Each move, right or wrong, passes the turn."""

    words: tuple[Word, ...]
    round: Round
    scores: tuple[int, ...]
    place: int = 0  # of the round's word
    team: int = 0  # whose turn it is
    ended: bool = False
    before: ClassGame | None = field(default=None, repr=False, compare=False)

    @classmethod
    def begin(cls, words: Sequence[Word], teams: int, allowed_misses: int) -> ClassGame:
        return cls(tuple(words), Round(words[0], allowed_misses), (0,) * teams)

    @property
    def solving_is_worth(self) -> int:
        return POINTS_TO_SOLVE * self.round.blanks

    @property
    def gained(self) -> int:
        """By the last move."""
        return sum(self.scores) - sum(self.before.scores) if self.before else 0

    @property
    def on_last_word(self) -> bool:
        return self.place + 1 == len(self.words)

    @property
    def leaders(self) -> list[int]:
        return [team for team, score in enumerate(self.scores) if score == max(self.scores)]

    def guess(self, text: str) -> ClassGame:
        return self._turn(self.round.guess(text), POINTS_A_LETTER)

    def solve(self, text: str) -> ClassGame:
        return self._turn(self.round.solve(text), POINTS_TO_SOLVE)

    def hint(self) -> ClassGame:
        """The meaning, then the sentence. They are free, and for every team."""
        if not self.round.has_more_clues:
            raise Refusal("There is no other clue for this word.")
        return replace(self, round=self.round.hint(), before=self)

    def give_up(self) -> ClassGame:
        return replace(self, round=self.round.give_up(), before=self)

    def next_word(self) -> ClassGame:
        """The teams take turns to begin a word."""
        if self.on_last_word:
            return self.end()
        place = self.place + 1
        round_ = Round(self.words[place], self.round.allowed_misses)
        return replace(self, round=round_, place=place, team=place % len(self.scores), before=self)

    def end(self) -> ClassGame:
        return replace(self, ended=True, before=self)

    def undo(self) -> ClassGame:
        if self.before is None:
            raise Refusal("There is nothing to undo.")
        return self.before

    def _turn(self, round_: Round, points_a_blank: int) -> ClassGame:
        scores = list(self.scores)
        scores[self.team] += points_a_blank * (self.round.blanks - round_.blanks)
        team = (self.team + 1) % len(scores)
        return replace(self, round=round_, scores=tuple(scores), team=team, before=self)
