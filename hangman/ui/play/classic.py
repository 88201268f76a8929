"""Game > New: this week's words, one after another."""

from __future__ import annotations

import tkinter as tk

from hangman.app.play.game import Game
from hangman.app.play.moves import Play, next_game
from hangman.core.refusal import Refusal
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
        self.play.message = shell.dealer.notice

    def enter(self) -> None:
        super().enter()
        self._pause = self.alarm(self._ask)
        self.form.heading.show(self.play.game.title)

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
            self.focus_buttons()
        elif again:
            new_game(shell)
        else:
            shell.command("quit")
