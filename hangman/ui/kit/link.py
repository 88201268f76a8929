"""Text that leads somewhere when it is clicked, such as a child's name."""

import tkinter as tk
from collections.abc import Callable

from hangman.ui.kit import theme
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.controls import shown


class Link(tk.Label):
    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        command: Callable[[], object],
        points: int = theme.SMALL,
        bold: bool = False,
    ) -> None:
        """It stands on a white card. Tab reaches it, and Enter or Space follows it."""
        super().__init__(parent, text=shown(text), cursor="hand2", takefocus=True)
        self.configure(background=theme.CARD, foreground=theme.ACCENT, anchor="w", justify="left")
        self.configure(borderwidth=0, padx=0, pady=0, highlightthickness=1)
        self.configure(highlightbackground=theme.CARD, font=theme.font(self, points, bold))
        self.invoke = command
        plain = theme.font(self, points, bold)
        self.bind("<Enter>", lambda _: self.configure(font=(*plain, "underline")))
        self.bind("<Leave>", lambda _: self.configure(font=plain))
        self.bind("<ButtonRelease-1>", lambda _: command())
        self.bind("<space>", lambda _: command())
        on_enter(self, command)
