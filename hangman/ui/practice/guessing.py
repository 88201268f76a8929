"""The step in which a word is played as hangman."""

from collections.abc import Callable

from hangman.app.play.moves import Play
from hangman.app.practice.cards import Card
from hangman.app.practice.steps import Guessing
from hangman.app.practice.turn import Turn
from hangman.core.game.round import Round
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer
from hangman.ui.play.form_screen import FormShell
from hangman.ui.play.round_screen import RoundScreen
from hangman.ui.practice.turn_picture import picture_to_guess_with


class GuessingScreen(RoundScreen):
    def __init__(
        self, shell: FormShell, turn: Turn, step: Guessing, go_on: Callable[[None], None]
    ) -> None:
        super().__init__(shell, step.play)
        self._turn, self._step, self._go_on = turn, step, go_on
        step.play.message = step.instruction

    def enter(self) -> None:
        super().enter()
        self.form.heading.show("Puzzle" if self._step.clue else self._turn.title)

    @property
    def picture(self) -> str:
        shell = self.shell
        return picture_to_guess_with(self._turn, shell.chosen_picture, shell.settings.picture)

    def icon(self, name: str) -> str:
        return name

    def card(self, play: Play) -> Card:
        return self._step.card

    def notes(self, round_: Round) -> tuple[str, str]:
        meaning, sentence = round_.meaning_and_sentence
        return meaning or self._step.clue, sentence

    def ending(self) -> tuple[str, str]:
        if self._step.play.round.won:
            return f"{theme.TICK} You found it!", theme.RIGHT
        return "Good try. Here is the word.", theme.INK

    def ways_on(self) -> list[Offer]:
        return [Offer("Next", lambda: self._go_on(None), "next", main=True)]

    def finished(self) -> None:
        self.buttons.focus_main()
