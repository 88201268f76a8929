"""Choose Unit: a list that narrows as you type."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from hangman.core.learning.garden import counted
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.unit_titles import title
from hangman.store.school import units
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.screen import Shell
from hangman.ui.kit.table import ListColumn, Row, RowList

_THIS_WEEK = Row(0, ("This week's words", ""))  # No unit has the ID 0.


class UnitChooser(Dialog):
    def __init__(self, shell: Shell) -> None:
        self._units = [unit for unit in shell.visit.classroom.read(units.listings) if unit.size]
        super().__init__(shell.body, "Choose Unit", "Play")
        self._shell = shell
        self.add_text("Pick a unit, or type to search:")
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
        self._picked = Alarm(self, self.submit)  # once the list has finished with the click
        self.rows.tree.bind("<Double-Button-1>", self._on_double_click)
        self._trace = self.typed.trace_add("write", lambda *_: self._fill())
        self._fill()
        self.open(self.search)

    def accept(self) -> None:
        if not self.rows.rows:
            raise Refusal("No unit has that name.")
        if not self.rows.selection:
            raise Refusal("Pick a unit from the list.")
        visit, unit_id = self._shell.visit, self.rows.selection[0]
        if unit_id:
            visit.classroom.read(units.load, unit_id)  # This refuses a unit that is out of reach.
        visit.chosen_unit = unit_id
        self._shell.command("new")

    def destroy(self) -> None:
        self.typed.trace_remove("write", self._trace)  # or Tcl would keep the dialog alive
        super().destroy()

    def _fill(self) -> None:
        """List the units whose names have all that was typed, with an exact match first."""
        typed = key(self.typed.get())
        parts = typed.split()
        found = [unit for unit in self._units if all(part in key(unit.name) for part in parts)]
        found.sort(key=lambda unit: typed not in (key(unit.name), key(title(unit.name))))
        rows = [Row(unit.id, (title(unit.name), counted(unit.size, "word"))) for unit in found]
        self.rows.tree.selection_set(())
        self.rows.show(rows if typed else [_THIS_WEEK, *rows])
        if typed and rows:
            self.rows.select(rows[0].id)

    def _on_step_key(self, step: int, _event: object) -> None:
        self.rows.step(step)

    def _on_double_click(self, event: tk.Event[tk.Misc]) -> None:
        if self.rows.row_at(event) is not None:
            self._picked.set(0)
