"""Typing a word and what goes with it: in its row, or in a dialog if it could not be saved."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import astuple
from typing import TYPE_CHECKING

from hangman.core.units import Word
from hangman.store import editing
from hangman.ui import theme
from hangman.ui.alarm import Alarm
from hangman.ui.buttons import on_enter
from hangman.ui.desk.controls import Field
from hangman.ui.desk.dialogs import JobDialog
from hangman.ui.desk.table import Table

if TYPE_CHECKING:
    from hangman.ui.desk.window import DeskWindow

PARTS = ("Word", "Meaning", "Sentence", "Say it as")


class RowEditor:
    """Entries that lie over a row, after its number. Enter, or going elsewhere, saves."""

    def __init__(
        self, table: Table, save: Callable[[int, Word], object], entered: Callable[[int], object]
    ) -> None:
        self.row: int | None = None
        self._table, self._save, self._entered = table, save, entered
        self._before = Word("")
        self._placing = Alarm(table, self._place)
        self._leaving = Alarm(table, self._finish_if_left)
        self.fields = [
            Field(table.tree, font=theme.font(table), style="Cell.TEntry") for _ in PARTS
        ]
        for field in self.fields:
            on_enter(field, self._on_enter)
            field.bind("<Escape>", self._on_escape)
            field.bind("<FocusOut>", lambda _: self._leaving.set(0))
        table.tree.configure(yscrollcommand=self._on_scroll)
        for sequence in ("<Configure>", "<ButtonRelease-1>"):  # the columns may have changed
            table.tree.bind(sequence, lambda _: self._placing.set(0), add=True)

    def begin(self, row: int, word: Word, part: int = 0) -> None:
        self.finish()
        self.row, self._before = row, word
        for field, text in zip(self.fields, astuple(word), strict=True):
            field.fill(text)
        self._table.select(row)
        self._table.update_idletasks()
        self._place()
        self.fields[part].focus_set()

    def finish(self, keep: bool = True) -> bool:
        """Close the entries. Tells whether there was something to save."""
        row, word = self.row, Word(*(field.text for field in self.fields))
        if row is None:
            return False
        self.row = None
        if str(self._table.tk.call("focus", "-lastfor", self._table)) in map(str, self.fields):
            self._table.tree.focus_set()
        for field in self.fields:
            field.place_forget()
        changed = keep and word != self._before
        if changed:
            self._save(row, word)
        return changed

    def follow(self) -> None:
        """Keep the entries on their row after the table has changed."""
        if self.row is not None and self._table.tree.exists(self.row):
            self._table.select(self.row)
            self._placing.set(0)
        else:
            self.finish()

    def _place(self) -> None:
        tree = self._table.tree
        if self.row is None or not tree.exists(self.row):
            return
        for column, field in enumerate(self.fields, 1):
            # Scrolled out of sight, it stays mapped and so keeps the focus.
            x, y, width, height = tree.bbox(self.row, column) or (0, -2, 1, 1)
            field.place(x=x, y=y, width=width, height=height)

    def _on_scroll(self, first: float, last: float) -> None:
        self._table.bar.set(first, last)
        self._placing.set(0)

    def _on_enter(self) -> None:
        row = self.row
        if self.finish() and row is not None:
            self._entered(row)

    def _on_escape(self, _: tk.Event[tk.Misc]) -> str:
        self.finish(keep=False)
        return "break"

    def _finish_if_left(self) -> None:
        # With the focus in another program, the teacher may be fetching something to paste.
        focus = str(self._table.tk.call("focus"))
        if focus and focus not in map(str, self.fields):
            self.finish()


class UnsavedWord(JobDialog[int]):
    def __init__(self, desk: DeskWindow, unit_id: int, word_id: int, word: Word, why: str) -> None:
        super().__init__(desk, "Not Saved Yet", "Save")
        self._ids = unit_id, word_id
        self.fields = [self.add_field(*part) for part in zip(PARTS, astuple(word), strict=True)]
        self.update_idletasks()
        self.complain(why)
        self.open(self.fields[0])

    def work(self) -> Future[int]:
        word = Word(*(field.text for field in self.fields))
        return self.clerk.write(editing.save_word, *self._ids, word)
