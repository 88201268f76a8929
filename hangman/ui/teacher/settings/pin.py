"""Asking for the teacher's PIN, and setting it."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from tkinter import ttk

from hangman.app.teacher.settings import pin
from hangman.ui.kit import styles, theme
from hangman.ui.kit.controls import gap
from hangman.ui.kit.dialog import Dialog
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog


class PinDialog(Dialog):
    def __init__(self, parent: tk.Misc, stored: str, then: Callable[[], object]) -> None:
        super().__init__(parent, "Teacher")
        self._stored, self._then = stored, then
        self.add_text("Teacher's PIN:")
        self.entry = ttk.Entry(self.body, show="●", width=18, font=theme.font(self, theme.LARGE))
        self.entry.pack(fill="x")
        styles.prepare(self, "Key.TButton")
        pad = ttk.Frame(self.body)  # for a whiteboard, which has no keyboard
        pad.pack(fill="x", pady=(gap(self), 0))
        pad.columnconfigure((0, 1, 2), weight=1, uniform="keys")
        for place, label in enumerate((*"123456789", "Clear", "0")):
            key = ttk.Button(pad, text=label, style="Key.TButton", takefocus=False)
            key.configure(command=partial(self._press, label))
            space = gap(self, 0.25)
            key.grid(row=place // 3, column=place % 3, sticky="ew", padx=space, pady=space)
        self.open(self.entry)

    def submit(self) -> None:
        if pin.matches(self.entry.get(), self._stored):
            self.close()
            self._then()
        else:
            self._press("Clear")
            self.complain("That is not the PIN.")

    def _press(self, label: str) -> None:
        if label.isdigit():
            self.entry.insert("end", label)
        else:
            self.entry.delete(0, "end")
        self.entry.focus_set()


class SetPinDialog(JobDialog[None]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Set PIN", "Set PIN")
        self.first = self.add_field(f"New PIN ({pin.SHORTEST} or more digits or letters)", width=24)
        self.again = self.add_field("The same again", width=24)
        for field in (self.first, self.again):
            field.configure(show="●")
        self.add_text(
            "It keeps curious children out of this desk, not someone who has the database file. "
            "If you forget it, db/seed.py --reset-pin removes it.",
            "Muted.TLabel",
        )
        self.open(self.first)

    def submit(self) -> None:
        """Enter in the first box goes on to the second."""
        if self.first.text and not self.again.text:
            self.again.focus_set()
        else:
            super().submit()

    def work(self) -> Future[None]:
        return self.worker.change("Set the PIN", pin.save, self.first.text, self.again.text)

    def done(self, answer: None) -> None:
        self.desk.say("The desk will ask for the PIN from now on.")
