"""A game being played: its moves, its clock, and what is kept when it ends or is cut off."""

import time
from collections.abc import Callable
from dataclasses import replace

from hangman.app import high_scores
from hangman.app.classroom import new_id
from hangman.app.dealer import Dealer
from hangman.app.play import kept, saves
from hangman.app.play.game import LEVEL, PLAY, TWO_PLAYER, Game
from hangman.app.visit import Visit
from hangman.core.game.levels import Level
from hangman.core.game.round import Round
from hangman.core.game.stopwatch import Stopwatch
from hangman.core.refusal import Refusal
from hangman.core.results import LOST, WON, Evidence

WON_QUESTION = "You won! Do you want to play again?"
LOST_QUESTION = "You lost. Do you want to play again?"


class Play:
    """A move that cannot be made changes only `message`."""

    def __init__(self, visit: Visit, game: Game, turn: str = "") -> None:
        self.message = ""
        self.stopwatch = Stopwatch(time.monotonic, game.seconds)
        self.stopwatch.start()
        self._visit = visit
        self._game = game if game.loaded else replace(game, owner=visit.pupil.id)
        self._turn = turn

    @property
    def game(self) -> Game:
        return replace(self._game, seconds=self.stopwatch.seconds)

    @property
    def round(self) -> Round:
        return self._game.round

    @property
    def can_be_saved(self) -> bool:
        return self._game.mode in saves.MODES and not self.round.over

    @property
    def is_own(self) -> bool:
        """Whether the one who is playing began it. Another's game counts for no one."""
        return self._game.owner == self._visit.pupil.id

    @property
    def question(self) -> str:
        return WON_QUESTION if self.round.won else LOST_QUESTION

    @property
    def answer(self) -> str:
        """The word and its meaning, for when the round is over."""
        word = self.round.word
        return f"{word.text}: {word.hint}" if word.hint else word.text

    @property
    def tally(self) -> str:
        """How the visit's rounds have gone. It is empty until the first has ended."""
        won, played = self._visit.rounds_won, self._visit.rounds_played
        return f"Words found: {won} of {played}" if played else ""

    def guess(self, text: str) -> None:
        if self._move(lambda: self.round.guess(text)):
            letter = self.round.guesses[-1]
            found = letter in self.round.letters
            self.message = f"Yes, “{letter}” is in it!" if found else f"No “{letter}” in this one."

    def solve(self, text: str) -> None:
        if self._move(lambda: self.round.solve(text)) and not self.round.won:
            self.message = f"No, it is not “{self.round.wrong_tries[-1]}”."

    def hint(self) -> None:
        given = self.round.letters_given
        if self._move(self.round.hint) and self.round.letters_given > given:
            self.message = f"Here is “{self.round.guesses[-1]}”, for the price of a guess."

    def give_up(self) -> None:
        self._move(self.round.give_up)

    def keep(self) -> None:
        """Keep the game for the pupil's next start, in case it is cut off now."""
        if self._game.mode in saves.MODES:
            text = "" if self.round.over else saves.to_text(self.game)
            kept.put(self._visit, text)

    def _move(self, move: Callable[[], Round]) -> bool:
        try:
            self._game = replace(self._game, round=move())
        except Refusal as refusal:
            self.message = str(refusal)
            return False
        self.message = ""
        if self.round.over:
            self.stopwatch.stop()
            self._record()
        self.keep()
        return True

    def _record(self) -> None:
        game, round_ = self.game, self.round
        if game.mode == TWO_PLAYER:
            return  # a friend's secret is not the class's word, nor the signed-in pupil's result
        if not self.is_own:
            return
        if game.mode in (PLAY, LEVEL):
            self._visit.count_round(round_.won)
        outcome = WON if round_.won else LOST
        typed = " ".join(("".join(round_.guesses), *round_.wrong_tries)).strip()
        # A saved game can be ended again by someone who has seen its word. Only the first counts.
        first = not self._visit.has_result(game.id)
        what = game.mode, game.title, round_.word.text, typed, outcome, Evidence.GAME
        self._visit.record(
            *what, global_unit=game.global_unit, turn=self._turn, result_id=game.id if first else ""
        )
        if game.level and round_.won and first and not game.loaded:
            figures = len(round_.misses) + len(round_.wrong_tries), round_.hints, game.seconds
            high_scores.add(self._visit.classroom, f"hangman {game.level}", figures)


def next_game(visit: Visit, dealer: Dealer, shuffle: bool) -> Game:
    with visit.classroom.reading_together():
        unit, word = dealer.next_word(shuffle)
        misses = visit.settings().misses
    return Game(PLAY, Round(word, misses), unit.name, global_unit=unit.global_id)


def level_game(dealer: Dealer, level: Level, own_words: bool) -> Game:
    unit, word = dealer.level_word(level, own_words)
    return Game(
        LEVEL,
        Round(word, level.allowed_misses),
        unit.name,
        level.name,
        id=new_id(),
        global_unit=unit.global_id,
    )


def interrupted_game(visit: Visit) -> Game | None:
    """The round that this pupil left unfinished, if any."""
    try:
        return saves.from_text(kept.text(visit), "")
    except Refusal:
        return None
