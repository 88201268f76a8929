"""Game > Two Players: one sets a secret word, and the other guesses it."""

import tkinter as tk
from tkinter import ttk

from hangman.app.play.game import Game, two_player_game
from hangman.app.play.moves import Play
from hangman.app.play.secret_word import spelling_doubt
from hangman.core.refusal import Refusal
from hangman.ui.kit import theme, tick_box
from hangman.ui.kit.buttons import Offer, button, enable
from hangman.ui.kit.dialog import Dialog
from hangman.ui.play.form_screen import FormShell
from hangman.ui.play.match_screen import MatchScreen

_MASK = "●"


class SecretDialog(Dialog):
    def __init__(self, shell: FormShell, after: Game | None = None) -> None:
        super().__init__(shell.body, "Two Players", "Start")
        self._shell, self._last = shell, after
        self._asked_about = ""
        setter = after.guesser if after else 0
        gap = theme.px(self, theme.GAP)
        self.add_text(f"Player {2 - setter}, look away!", "Heading.TLabel")
        self.add_text(f"Player {setter + 1}, type a secret word or phrase:")
        font = theme.font(self, theme.HEADING, letters=True)
        self.secret = ttk.Entry(self.body, show=_MASK, font=font, width=30, exportselection=False)
        self.secret.pack(fill="x")
        self._shown = tk.BooleanVar(self)
        tick_box.fit(self)
        toggle = ttk.Checkbutton(self.body, text="Show", variable=self._shown, command=self._mask)
        toggle.pack(anchor="w", pady=gap)
        self.add_text("A hint, if you like:")
        self.hint = ttk.Entry(self.body, font=theme.font(self))
        self.hint.pack(fill="x")
        self.open(self.secret)

    def accept(self) -> None:
        misses = self._shell.settings.misses
        game = two_player_game(self.secret.get(), self.hint.get(), misses, self._last)
        secret = game.round.word.text
        doubt = spelling_doubt(secret)
        if doubt and secret != self._asked_about:
            self._asked_about = secret
            raise Refusal(f"{doubt} Change it, or press Start again to keep it.")
        self._shell.open_game(game)

    def _mask(self) -> None:
        self.secret.configure(show="" if self._shown.get() else _MASK)


class TwoPlayerScreen(MatchScreen):
    play: Play
    teaches = False  # Nobody has checked a friend's word.

    def __init__(self, shell: FormShell, game: Game) -> None:
        super().__init__(shell, Play(shell.visit, game))

    def enter(self) -> None:
        super().enter()
        stage = self.form
        whose = f"Player {self.play.game.guesser + 1} guesses"
        self.own(stage.caption((12, 4, 330, 26), whose, theme.HEADING, theme.ACCENT, bold=True))
        self._tally = self.own(stage.caption((12, 30, 330, 22), points=theme.BODY))
        swap = Offer("Swap Turns", self._next, main=True)
        self._swap = self.own(button(stage, (350, 10, 130, 38), swap))

    def show(self) -> None:
        super().show()
        self._tally.show("Player 1 has {}, Player 2 has {}".format(*self.play.game.tally))
        enable(self._swap, not self.in_play)

    def _next(self) -> None:
        SecretDialog(self.shell, self.play.game)
