"""The list of units on the Words page, where each collection folds away under its name."""

import tkinter as tk
from collections.abc import Callable, Container

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.words.unit_outline import Fold, outline
from hangman.store.school.units import Listing
from hangman.ui.kit.table import ListColumn, Row, RowList


class UnitList(RowList):
    """A unit's row has the unit's ID. A collection's row has a negative number."""

    def __init__(
        self,
        parent: tk.Misc,
        on_choose: Callable[[], object],
        on_open: Callable[[], object],
    ) -> None:
        super().__init__(parent, [ListColumn("Unit", 150), ListColumn("Words", 60, False, "e")])
        self.unit_id = 0  # the unit whose words are shown
        self._on_choose = on_choose
        self._on_open = on_open
        self._listed: list[Listing] = []
        self._weeks_units: Container[int] = ()
        self._folds: dict[int, Fold] = {}  # by row
        self._opened: set[str] = set()  # the collections whose units show
        self._revealed = 0  # the last unit whose collection was opened for it
        self._is_filtered = False
        self.on_select(self._on_select)
        self.on_open(self._open)
        self.on_click(lambda row, _: self._toggle_fold(row))
        self.tree.bind("<Double-Button-1>", self._on_double_click)
        self.tree.bind("<space>", lambda _: self._toggle_fold(self._selected_row))

    @property
    def collection(self) -> str:
        """The collection whose own row is selected, if one is."""
        fold = self._folds.get(self._selected_row)
        return fold.collection if fold else ""

    def turn_to(self, unit_id: int) -> None:
        self.unit_id = unit_id
        self._revealed = 0

    def show_units(self, overview: Overview, found: set[int] | None) -> None:
        """List every unit, or those that were found. If the chosen one is gone, choose another."""
        self._is_filtered = found is not None
        self._listed = [unit for unit in overview.units if found is None or unit.id in found]
        self._weeks_units = overview.weeks_units
        self.empty["text"] = "Nothing found." if overview.units else "No units yet."
        listed = {unit.id: unit for unit in self._listed}
        own = [unit.id for unit in self._listed if not unit.collection]
        likeliest_first = self.unit_id, *overview.weeks_units, *own, *listed
        self.unit_id = next((unit_id for unit_id in likeliest_first if unit_id in listed), 0)
        if self.unit_id not in (0, self._revealed):
            self._revealed = self.unit_id
            self._opened.add(listed[self.unit_id].collection)
        self._fill()
        self.select(self.unit_id)

    @property
    def _selected_row(self) -> int:
        return next(iter(self.selection), 0)

    def _fill(self) -> None:
        opened = {unit.collection for unit in self._listed} if self._is_filtered else self._opened
        self._folds = {}
        rows = []
        for line in outline(self._listed, opened):
            if isinstance(line, Fold):
                row_id = -1 - len(self._folds)
                self._folds[row_id] = line
                name = f"{'▾' if line.is_open else '▸'} {line.collection}"
                rows.append(Row(row_id, (name, f"{line.words:,}"), "muted"))
            else:
                rows.append(self._unit_row(line))
        self.fit_number(1, max((row.cells[1] for row in rows), key=len, default=""), lender=0)
        self.show(rows)

    def _unit_row(self, unit: Listing) -> Row:
        name, look = unit.name.removeprefix(f"{unit.collection}: "), ""
        if unit.id in self._weeks_units:
            name, look = f"★ {name}", "strong"
        if unit.collection:
            name = f"    {name}"
        return Row(unit.id, (name, f"{unit.size:,}"), look)

    def _on_select(self) -> None:
        row = self._selected_row
        if row > 0 and row != self.unit_id:
            self.unit_id = self._revealed = row
            self._on_choose()

    def _open(self) -> None:
        if self.collection:
            self._toggle_fold(self._selected_row)
        else:
            self._on_open()

    def _on_double_click(self, event: "tk.Event[tk.Misc]") -> None:
        if (self.row_at(event) or 0) > 0:
            self._on_open()

    def _toggle_fold(self, row: int) -> None:
        if row in self._folds:
            self._opened ^= {self._folds[row].collection}
            self._fill()
            self.select(row)
