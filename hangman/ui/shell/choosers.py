"""Choose Unit: a list that narrows as you type."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from hangman.core.learning.garden import counted
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.unit_titles import title
from hangman.store.school import units
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.screen import Shell
from hangman.ui.kit.table import ListColumn, Row, RowList

T = TypeVar("T")


class Chooser(Dialog, Generic[T]):
    def __init__(self, shell: Shell, title: str, prompt: str, ok: str) -> None:
        super().__init__(shell.body, title, ok)
        self.shell = shell
        self._values: list[T] = []
        self.add_text(prompt)
        self.typed = tk.StringVar(self)
        self.search = ttk.Entry(
            self.body, textvariable=self.typed, font=theme.font(self, theme.LARGE)
        )
        self.search.pack(fill="x", pady=(0, theme.px(self, theme.GAP)))
        columns = [ListColumn("", 330), ListColumn("", 100, stretch=False, anchor="e")]
        self.rows = RowList(self.body, columns, height=12)
        self.rows.tree.configure(takefocus=False, style="Treeview")  # the stronger highlight
        self.rows.pack(fill="x")
        for sequence, step in {"<Up>": -1, "<Down>": 1, "<Prior>": -11, "<Next>": 11}.items():
            self.search.bind(sequence, partial(self._on_step_key, step))
        self._trace = self.typed.trace_add("write", lambda *_: self._fill())
        self._fill()

    def choices(self, typed: str) -> list[tuple[str, str, T]]:
        """The rows for what has been typed, likeliest first: a name, a note and a value."""
        raise NotImplementedError

    @property
    def chosen(self) -> T | None:
        return next((self._values[row] for row in self.rows.selection), None)

    def pick_on(self, sequence: str) -> None:
        submit = Alarm(self, self.submit)  # once the list has finished with the click

        def clicked(event: tk.Event[tk.Misc]) -> None:
            if self.rows.row_at(event) is not None:
                submit.set(0)

        self.rows.tree.bind(sequence, clicked)

    def destroy(self) -> None:
        self.typed.trace_remove("write", self._trace)  # or Tcl would keep the dialog alive
        super().destroy()

    def _fill(self) -> None:
        choices = self.choices(tidy(self.typed.get()))
        self._values = [value for _, _, value in choices]
        self.rows.tree.selection_set(())
        self.rows.show(Row(place, (name, note)) for place, (name, note, _) in enumerate(choices))
        if self.typed.get():
            self.rows.select(0)

    def _on_step_key(self, step: int, _event: object) -> None:
        self.rows.step(step)


class UnitChooser(Chooser[int]):
    def __init__(self, shell: Shell) -> None:
        self._units = [unit for unit in shell.visit.classroom.read(units.listings) if unit.size]
        super().__init__(shell, "Choose Unit", "Pick a unit, or type to search:", "Play")
        self.pick_on("<Double-Button-1>")
        self.open(self.search)

    def choices(self, typed: str) -> list[tuple[str, str, int]]:
        parts = key(typed).split()
        found = [unit for unit in self._units if all(part in key(unit.name) for part in parts)]
        found.sort(key=lambda unit: key(unit.name) != key(typed))
        rows = [(title(unit.name), counted(unit.size, "word"), unit.id) for unit in found]
        return rows if typed else [("This week's words", "", 0), *rows]

    def accept(self) -> None:
        if self.chosen is None:
            raise Refusal(
                "Pick a unit from the list." if self._values else "No unit has that name."
            )
        if self.chosen:
            # This refuses a unit that is out of reach.
            self.shell.visit.classroom.read(units.load, self.chosen)
        self.shell.visit.chosen_unit = self.chosen
        self.shell.command("new")
