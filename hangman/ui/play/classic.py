"""Game > New: this week's words, one after another."""

from __future__ import annotations

import tkinter as tk

from hangman.app.play.game import Game
from hangman.app.play.moves import Play, next_game
from hangman.core.refusal import Refusal
from hangman.core.unit_titles import title
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer
from hangman.ui.play import play_again
from hangman.ui.play.form_screen import FormShell
from hangman.ui.play.round_screen import RoundScreen

# On Windows a late "n" would answer No and quit, so the question waits for a pause in typing.
PAUSE_SECONDS = 0.8
_DISK_SECONDS = 0.05


def new_game(shell: FormShell) -> None:
    try:
        game = next_game(shell.visit, shell.dealer, shell.options.shuffle)
    except Refusal as refusal:
        shell.go_home(str(refusal))
    else:
        shell.open_game(game)


class ClassicScreen(RoundScreen):
    play: Play

    def __init__(self, shell: FormShell, game: Game) -> None:
        super().__init__(shell, Play(shell.visit, game))
        self.play.message = shell.dealer.notice or self.play.tally
        self._box_was_dismissed = False

    def enter(self) -> None:
        super().enter()
        self._pause = self.alarm(self._ask)
        self.form.heading.show(title(self.play.game.title))

    @property
    def awaits_box(self) -> bool:
        return not self._box_was_dismissed

    def ways_on(self) -> list[Offer]:
        """None before the box: a click that was meant for one could land on its No, and quit."""
        return [] if self.awaits_box else super().ways_on()

    def ending(self) -> tuple[str, str]:
        return (self.play.tally, theme.INK) if self.awaits_box else super().ending()

    def spoken_ending(self) -> str:
        """The box's question is read now, since it would cut the lesson short when it opens."""
        return self.play.question

    def finished(self) -> None:
        self._pause.set(PAUSE_SECONDS)

    def on_key(self, event: tk.Event[tk.Misc]) -> None:
        super().on_key(event)
        if self._pause.is_set:
            self._pause.set(PAUSE_SECONDS)

    def _ask(self) -> None:
        shell = self.shell
        covered = shell.body.tk.call("grab", "current")  # by a dialog or an open menu
        if covered or not shell.visit.classroom.writer.settled:
            self._pause.set(PAUSE_SECONDS if covered else _DISK_SECONDS)
            return
        again = play_again.ask(self.form, self.play.question, self.play.answer)
        if shell.closed or not self.showing:
            return
        if again is None:
            self._box_was_dismissed = True
            self.show()
            self.buttons.buttons[0].focus_set()
            shell.show_meadow()
        elif again:
            shell.command("new")
        else:
            shell.command("quit")
