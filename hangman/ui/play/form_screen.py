"""A screen that is played on the classic form."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonColumn, Offer, StageButton
from hangman.ui.kit.screen import Screen, Shell
from hangman.ui.kit.stage import Stage
from hangman.ui.play.form import CHOICES, Form

if TYPE_CHECKING:
    from hangman.app.play.game import Game


class FormShell(Shell, Protocol):
    """A shell that has the form."""

    form: Form
    closed: bool

    @property
    def picture(self) -> str:
        """The picture of a round of hangman."""

    @property
    def chosen_picture(self) -> str:
        """The one that the teacher locked or the player chose. It is empty if neither did."""

    def open_game(self, game: Game) -> None:
        """Show a game of any mode."""

    def show_meadow(self) -> None:
        """Put a signed-in pupil's meadow over the form's picture, until the screen is left."""


class FormButtons(ButtonColumn):
    """The large buttons in the form's right column."""

    def __init__(self, form: Stage) -> None:
        super().__init__(form, None, theme.TITLE)
        self._form = form

    def offer(self, *offers: Offer) -> Sequence[StageButton]:
        """One button alone takes the place of the lower of two."""
        x, y, width, height = CHOICES
        if len(offers) == 1:
            y, height = y + height // 2, height // 2
        self._form.put(self, (x, y, width, height))
        return super().offer(*offers)

    def put_away(self) -> None:
        self.place_forget()


class FormScreen(Screen):
    shell: FormShell

    def __init__(self, shell: FormShell) -> None:
        super().__init__(shell)
        self.form = shell.form

    def use_column(self) -> ButtonColumn:
        return self.use(FormButtons, self.form)

    def icon(self, name: str) -> str:
        """A guest's form is the classic one, whose buttons have no icons."""
        return name if self.shell.visit.pupil.id else ""

    def ways_on(self) -> list[Offer]:
        """The buttons between rounds."""
        command = self.shell.command
        return [
            Offer("Play", lambda: command("new"), self.icon("play")),
            Offer("Practice", lambda: command("practice"), self.icon("pencil"), main=True),
        ]
