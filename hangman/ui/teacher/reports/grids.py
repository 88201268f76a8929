"""The two reports that are grids: students by words, and the gradebook."""

import tkinter as tk
from tkinter import ttk

from hangman.core.learning.schedule import MASTERED, NOT_TRIED, SEEN
from hangman.core.results import RIGHT, WRONG
from hangman.report.tables import NOT_GIVEN, SIGNS, Table
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, add_row, gap
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.tests.grid import Cell, Grid

_COLORS = {
    MASTERED: (theme.RIGHT, theme.RIGHT_SOFT),
    RIGHT: (theme.RIGHT, theme.RIGHT_SOFT),
    SEEN: (theme.GOLD_DARK, theme.GOLD_SOFT),
    WRONG: (theme.CARD, theme.WRONG),
    NOT_TRIED: (theme.MUTED, theme.CARD),
    NOT_GIVEN: (theme.MUTED, theme.BAR),
}
_STATUS_CELLS = {status: Cell(SIGNS[status].symbol, *colors) for status, colors in _COLORS.items()}
_SHORT_WORDS = {"absent": "abs.", "excused": "exc.", "unfinished": "unf."}
_GRADEBOOK_NOTE = (
    "Each date is a week's Monday. Only your own tests count. "
    "Absent (abs.), excused (exc.), owed and unfinished (unf.) "
    "tests are in no average."
)
_AVERAGE_COLUMNS = 2


class _TableGrid(ttk.Frame):
    """A table whose rows start with students' names. A name leads to that student's page."""

    def __init__(self, parent: tk.Misc, desk: Desk, figures: bool) -> None:
        super().__init__(parent)
        self._desk = desk
        self.rows: list[tuple[str, ...]] = []
        self.note = WrappedLabel(self, style="Small.Muted.TLabel")
        self.sheet = Grid(self, self.cell, figures=figures)
        self.sheet.on_name(self._open_student)
        self.sheet.pack(fill="both", expand=True)

    def cell(self, row: int, column: int) -> Cell:
        raise NotImplementedError

    def show(self, table: Table, note: str) -> None:
        self.rows = table.rows
        self.sheet.show([row[0] for row in table.rows], table.columns[1:])
        self.note.configure(text=note)
        if note:
            self.note.pack(side="bottom", fill="x", pady=(gap(self, 0.5), 0), before=self.sheet)
        else:
            self.note.pack_forget()

    def _open_student(self, row: int) -> None:
        for pupil in self._desk.overview.pupils + self._desk.overview.removed:
            if pupil.name == self.rows[row][0]:
                self._desk.show_student(pupil.id)
                return


class WordsGrid(_TableGrid):
    def __init__(self, parent: tk.Misc, desk: Desk) -> None:
        super().__init__(parent, desk, figures=False)
        key = add_row(self, "bottom")
        key.pack_configure(before=self.sheet, pady=(gap(self, 0.5), 0))
        for status, (symbol, ink, fill) in _STATUS_CELLS.items():
            sign = ttk.Label(key, text=symbol, foreground=ink, background=fill, anchor="center")
            sign.configure(width=2, font=theme.font(self, theme.SMALL))
            sign.pack(side="left")
            label = ttk.Label(key, text=status, style="Small.Muted.TLabel")
            label.pack(side="left", padx=(gap(self, 0.25), gap(self)))

    def cell(self, row: int, column: int) -> Cell:
        return _STATUS_CELLS[self.rows[row][column + 1]]


class GradebookGrid(_TableGrid):
    def __init__(self, parent: tk.Misc, desk: Desk) -> None:
        super().__init__(parent, desk, figures=True)

    def show(self, table: Table, note: str = _GRADEBOOK_NOTE) -> None:
        super().show(table, note)

    def cell(self, row: int, column: int) -> Cell:
        text = self.rows[row][column + 1]
        if text.isalpha():  # a word in place of a score
            return Cell(_SHORT_WORDS.get(text, text), theme.MUTED)
        is_average = column < _AVERAGE_COLUMNS or row == len(self.rows) - 1
        return Cell(text, fill=theme.ACCENT_SOFT if is_average else theme.CARD)
