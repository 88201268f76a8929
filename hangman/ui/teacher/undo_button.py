"""The Undo button, which names the change that it will take back, and its key, Ctrl+Z."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import shown
from hangman.ui.kit.dialog import front
from hangman.ui.teacher.desk import Desk

_LONGEST_NAME = 34


class UndoButton(ttk.Button):
    def __init__(
        self, parent: tk.Misc, desk: Desk, then: Callable[[], object] = lambda: None
    ) -> None:
        """The desk keeps every such button up to date. `then` is called after each undoing."""
        super().__init__(parent, command=lambda: desk.undo(then), width=-6)
        self.winfo_toplevel().bind("<<Undo>>", self._on_key)
        self.bind("<Double-Button-1>", lambda _: "break")  # which would take back two changes
        self.show(desk.overview.undo_name)

    def show(self, name: str) -> None:
        self.configure(text=f"Undo: {shown(name, _LONGEST_NAME)}" if name else "Undo")
        enable(self, bool(name))

    def _on_key(self, press: "tk.Event[tk.Misc]") -> None:
        """A text box keeps the key for its own typing, and a key held down acts only once."""
        is_held = self.nametowidget(".").is_repeat(press)
        is_covered = front(self) is not self.winfo_toplevel()
        if not (is_held or is_covered or is_text_box(press.widget)):
            self.invoke()


def is_text_box(widget: object) -> bool:
    return isinstance(widget, ttk.Entry | tk.Text) and str(widget["state"]) == "normal"
