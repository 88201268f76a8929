"""Typing a word and what goes with it: in its row, or in a dialog if it could not be saved."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from hangman.core.units import Word
from hangman.store.school import editing
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.controls import Field
from hangman.ui.kit.table import RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog

PARTS = ("Word", "Meaning", "Sentence", "Say it as")


class RowEditor:
    """Entries that lie over a row, after its number. Enter, or going elsewhere, saves."""

    def __init__(
        self, table: RowList, save: Callable[[int, Word], object], entered: Callable[[int], object]
    ) -> None:
        self.row: int | None = None
        self._table, self._save, self._entered = table, save, entered
        self._before = Word("")
        self._leaving = Alarm(table, self._finish_if_left)
        self.fields = [
            Field(table.tree, font=theme.font(table), style="Cell.TEntry") for _ in PARTS
        ]
        for field in self.fields:
            on_enter(field, self._on_enter)
            field.bind("<Escape>", self._on_escape)
            field.bind("<FocusIn>", lambda _: self._place())
            field.bind("<FocusOut>", lambda _: self._leaving.set(0))
        table.on_shift = self._place

    @property
    def typed(self) -> Word | None:
        """What is in the entries, if it is a change."""
        word = self._before.with_texts(field.text for field in self.fields)
        return word if self.row is not None and word != self._before else None

    def begin(self, row: int, word: Word, part: int = 0) -> None:
        self.finish()
        self.row, self._before = row, word
        for field, text in zip(self.fields, word.texts, strict=True):
            field.fill(text)
        self._table.select(row)
        self._table.update_idletasks()
        self._place()
        self._table.update_idletasks()  # an entry takes the focus only once it is mapped
        self.fields[part].focus_set()

    def finish(self, keep: bool = True) -> bool:
        """Close the entries. Tells whether there was something to save."""
        row, word = self.row, self.typed if keep else None
        if row is None:
            return False
        self.row = None
        if self._active in self.fields:
            self._table.tree.focus_set()
        for field in self.fields:
            field.place_forget()
        if word:
            self._save(row, word)
        return word is not None

    def follow(self) -> None:
        """Keep the entries on their row after the table has changed."""
        if self.row is not None and self._table.tree.exists(self.row):
            self._table.select(self.row)
        else:
            self.finish()

    @property
    def _active(self) -> tk.Misc | None:
        """Where the desk's keys go, even while a dialog or another program has the focus."""
        return self._table.focus_lastfor()

    def _place(self) -> None:
        tree = self._table.tree
        if self.row is None or not tree.exists(self.row):
            return
        # Scrolled out of sight, the entries stay mapped and so keep the focus.
        boxes = [tree.bbox(self.row, column + 1) or (0, -2, 1, 1) for column in range(len(PARTS))]
        widths = [width for _, _, width, _ in boxes]
        for wide, narrow in ((1, 2), (2, 1)):  # a meaning or a sentence borrows the other's room
            if self._active is self.fields[wide]:
                lent = widths[narrow] * 3 // 4
                widths[wide], widths[narrow] = widths[wide] + lent, widths[narrow] - lent
        x, y, _, height = boxes[0]
        for place, field in enumerate(self.fields):
            field.place(x=x + sum(widths[:place]), y=y, width=widths[place], height=height)

    def _on_enter(self) -> None:
        row = self.row
        if self.finish() and row is not None:
            self._entered(row)

    def _on_escape(self, _: tk.Event[tk.Misc]) -> str:
        self.finish(keep=False)
        return "break"

    def _finish_if_left(self) -> None:
        if self._active not in self.fields:
            self.finish()


class Unsaved(NamedTuple):
    unit_id: int
    word_id: int
    word: Word
    why: str


class UnsavedDialog(JobDialog[int]):
    def __init__(self, desk: Desk, unsaved: Unsaved) -> None:
        unit_id, word_id, word, why = unsaved
        super().__init__(desk, "Not Saved Yet", "Save")
        self._ids, self._word = (unit_id, word_id), word
        self.fields = [self.add_field(*part) for part in zip(PARTS, word.texts, strict=True)]
        self.complain(why)
        self.error.configure(wraplength=self.fields[0].winfo_reqwidth())
        self.open(self.fields[0])

    def work(self) -> Future[int]:
        word = self._word.with_texts(field.text for field in self.fields)
        return self.worker.change(f"Save {word.text.strip()}", editing.save_word, *self._ids, word)
