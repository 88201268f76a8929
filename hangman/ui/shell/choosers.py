"""Choose Unit and Who Is Playing: a list that narrows as you type."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Generic, TypeVar

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.store.school import units
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.screen import Shell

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
        self.rows = ttk.Treeview(self.body, columns=["note"], show="tree", selectmode="browse")
        self.rows.configure(height=12, takefocus=False)
        self.rows.column("#0", width=theme.px(self, 330))
        self.rows.column("note", width=theme.px(self, 100), anchor="e")
        bar = ttk.Scrollbar(self.body, command=self.rows.yview)
        self.rows.configure(yscrollcommand=bar.set)
        self.rows.pack(side="left")
        bar.pack(side="left", fill="y")
        for sequence, step in {"<Up>": -1, "<Down>": 1, "<Prior>": -11, "<Next>": 11}.items():
            self.search.bind(sequence, lambda _, step=step: self._step(step))  # type: ignore[misc]
        self._trace = self.typed.trace_add("write", lambda *_: self._fill())
        self._fill()

    def choices(self, typed: str) -> list[tuple[str, str, T]]:
        """The rows for what has been typed, likeliest first: a name, a note and a value."""
        raise NotImplementedError

    @property
    def chosen(self) -> T | None:
        return next((self._values[int(row)] for row in self.rows.selection()), None)

    def pick_on(self, sequence: str) -> None:
        submit = Alarm(self, self.submit)  # once the list has finished with the click
        self.rows.bind(sequence, lambda e: submit.set(0) if self.rows.identify_row(e.y) else None)

    def destroy(self) -> None:
        self.typed.trace_remove("write", self._trace)  # or Tcl would keep the dialog alive
        super().destroy()

    def _fill(self) -> None:
        self.rows.delete(*self.rows.get_children())
        self._values = []
        for row, (name, note, value) in enumerate(self.choices(tidy(self.typed.get()))):
            self.rows.insert("", "end", str(row), text=theme.displayable(name), values=[note])
            self._values.append(value)
        if self.typed.get():
            self._step(1)

    def _step(self, step: int) -> None:
        if self._values:
            now = next(map(int, self.rows.selection()), -1)
            row = str(max(0, min(now + step, len(self._values) - 1)))
            self.rows.selection_set(row)
            self.rows.see(row)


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
        rows = [(unit.name, f"{unit.size} word{'s' * (unit.size > 1)}", unit.id) for unit in found]
        return rows if typed else [("This week's words", "", 0), *rows]

    def accept(self) -> None:
        if self.chosen is None:
            raise Refusal(
                "Pick a unit from the list." if self._values else "No unit has that name."
            )
        if self.chosen:
            self.shell.visit.classroom.read(
                units.load, self.chosen
            )  # refuses one that is out of reach
        self.shell.visit.chosen_unit = self.chosen
        self.shell.command("new")
