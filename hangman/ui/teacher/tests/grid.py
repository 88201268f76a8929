"""Pupils down the side and words along the top, both staying in view as the cells scroll."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from tkinter import ttk
from typing import Any, NamedTuple

from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap, shown, text_width
from hangman.ui.kit.scrolling import on_wheel

_LONGEST_HEADING = 18
_LONGEST_NAME = 22
_BEYOND = 6  # cells drawn past those that fit with their headings, to reach the edge
_SLANT = 45
_RISE = 0.71  # of a slanted heading, for each pixel of its length
_TO_THE_END = 10**9
# How many rows and columns each key moves the cursor.
_KEYS = {
    "Up": (-1, 0),
    "Down": (1, 0),
    "Left": (0, -1),
    "Right": (0, 1),
    "Prior": (-10, 0),
    "Next": (10, 0),
    "Home": (0, -_TO_THE_END),
    "End": (0, _TO_THE_END),
}


class Cell(NamedTuple):
    symbol: str = ""
    ink: str = theme.INK
    fill: str = theme.CARD


@dataclass
class _Axis:
    """The rows, or the columns. Lengths are in pixels."""

    labels: Sequence[str] = ()
    first: int = 0  # in view
    cursor: int = 0
    edge: int = 0  # where the cells begin, after the other axis's labels
    room: int = 0  # for the cells
    size: int = 1  # of one cell

    @property
    def fits(self) -> int:
        return max(1, self.room // self.size)

    @property
    def drawn(self) -> range:
        return range(self.first, min(self.first + self.fits + _BEYOND, len(self.labels)))

    @property
    def in_view(self) -> tuple[float, float]:
        """As fractions of the whole, for a scrollbar."""
        total = max(1, len(self.labels))
        return self.first / total, min(1, (self.first + self.fits) / total)

    def fit(self, room: int, smallest: int, largest: int) -> None:
        """Make the cells as large as lets all be seen, within limits, and scroll past no end."""
        self.room = room
        self.size = max(smallest, min(room // max(1, len(self.labels)), largest))
        self.first = max(0, min(self.first, len(self.labels) - self.fits))

    def start(self, place: int) -> int:
        return self.edge + (place - self.first) * self.size

    def middle(self, place: int) -> int:
        return self.start(place) + self.size // 2

    def place_at(self, pixel: int) -> int | None:
        place = self.first + (pixel - self.edge) // self.size
        return place if pixel >= self.edge and place < len(self.labels) else None

    def move_cursor(self, places: int) -> None:
        """Scroll just enough to keep it in view."""
        self.cursor = max(0, min(self.cursor + places, len(self.labels) - 1))
        self.first = min(self.cursor, max(self.first, self.cursor - self.fits + 1))


class Grid(ttk.Frame):
    """Only what is in view is drawn."""

    def __init__(
        self,
        parent: tk.Misc,
        cell: Callable[[int, int], Cell],
        note: Callable[[int], str] | None = None,
        press: Callable[[int, int], object] | None = None,
        figures: bool = False,
    ) -> None:
        """`note` gives a few characters to follow a name. `press` hears of clicks and Space.

        With `figures`, a cell is wide enough for 100%.
        """
        super().__init__(parent)
        self._cell = cell
        self._note = note
        self._press = press
        self._open_name: Callable[[int], object] | None = None
        self._narrowest = 5.5 if figures else 3.0
        self._points = theme.SMALL if figures else theme.BODY
        self._rows = _Axis()
        self._columns = _Axis()
        self._overhang = 0  # of the last slanted heading, past its column
        canvas = self.canvas = tk.Canvas(self, background=theme.CARD, width=1, height=1)
        canvas.configure(highlightthickness=theme.px(self, 1), takefocus=True)
        self._down = ttk.Scrollbar(self, command=partial(self._scroll, self._rows))
        self._across = ttk.Scrollbar(
            self, command=partial(self._scroll, self._columns), orient="horizontal"
        )
        canvas.grid(row=0, column=0, sticky="nsew")
        self._down.grid(row=0, column=1, sticky="ns")
        self._across.grid(row=1, column=0, sticky="ew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        for sequence in ("<Configure>", "<FocusIn>", "<FocusOut>"):
            canvas.bind(sequence, lambda _: self.draw())
        for name, (rows, columns) in _KEYS.items():
            canvas.bind(f"<{name}>", partial(self._on_key, rows, columns))
        on_wheel(canvas, self._on_wheel)
        canvas.bind("<Button-1>", self._on_click)
        canvas.bind("<space>", lambda _: self._press_cursor())

    def show(self, names: Sequence[str], headings: Sequence[str]) -> None:
        names = [shown(name, _LONGEST_NAME) for name in names]
        headings = [shown(heading, _LONGEST_HEADING) for heading in headings]
        if (names, headings) != (self._rows.labels, self._columns.labels):
            self._rows.labels = names
            self._columns.labels = headings
            for axis in (self._rows, self._columns):
                axis.first = axis.cursor = 0
        self._overhang = round(self._widest(headings) * _RISE)
        self._rows.edge = self._overhang + gap(self, 2)
        self._columns.edge = self._widest(names) + gap(self, 12 if self._note else 2)
        self.draw()

    def on_name(self, command: Callable[[int], object]) -> None:
        """Make the names links. A click on one, or Enter in its row, calls command(row)."""
        self._open_name = command
        self.canvas.bind("<Return>", lambda _: self._rows.labels and command(self._rows.cursor))

    def middle(self, row: int, column: int) -> tuple[int, int]:
        """Where a cell's middle is on the canvas."""
        return self._columns.middle(column), self._rows.middle(row)

    def draw(self) -> None:
        rows, columns = self._rows, self._columns
        self.canvas.delete("all")
        self._fit()
        focused = str(self.tk.call("focus", "-lastfor", self)) == str(self.canvas)
        for column in columns.drawn:
            place = columns.middle(column), rows.edge - gap(self)
            marked = focused and column == columns.cursor
            self._label(place, columns.labels[column], marked, anchor="w", angle=_SLANT)
        for row in rows.drawn:
            self._draw_row(row, marked=focused and row == rows.cursor)
        if self._open_name:
            self.canvas.itemconfigure("name", fill=theme.ACCENT)
        if focused and rows.cursor in rows.drawn and columns.cursor in columns.drawn:
            box = self._box(rows.cursor, columns.cursor)
            self.canvas.create_rectangle(box, outline=theme.INK, width=theme.px(self, 2))

    def _widest(self, texts: Sequence[str]) -> int:
        bold = theme.font(self, theme.SMALL, bold=True)
        return max((text_width(self, text, bold) for text in texts), default=0)

    def _fit(self) -> None:
        rows, columns = self._rows, self._columns
        height = self.canvas.winfo_height() - rows.edge - gap(self, 0.5)
        width = self.canvas.winfo_width() - columns.edge - self._overhang
        rows.fit(height, gap(self, 2.5), gap(self, 3.5))
        columns.fit(width, gap(self, self._narrowest), gap(self, self._narrowest + 2))
        self._down.set(*rows.in_view)
        self._across.set(*columns.in_view)
        if columns.fits < len(columns.labels):
            self._across.grid()
        else:
            self._across.grid_remove()

    def _box(self, row: int, column: int) -> tuple[int, int, int, int]:
        left = self._columns.start(column)
        top = self._rows.start(row)
        return left, top, left + self._columns.size, top + self._rows.size

    def _draw_row(self, row: int, marked: bool) -> None:
        top = self._rows.start(row)
        y = self._rows.middle(row)
        right = self._columns.edge
        band = theme.ACCENT_SOFT if marked else theme.CARD
        box = 0, top, right, top + self._rows.size
        self.canvas.create_rectangle(box, fill=band, outline=theme.BAR)
        self._label((gap(self), y), self._rows.labels[row], marked, anchor="w", tags="name")
        if self._note:
            self._label((right - gap(self), y), self._note(row), marked, anchor="e")
        font = theme.font(self, self._points)
        for column in self._columns.drawn:
            symbol, ink, fill = self._cell(row, column)
            self.canvas.create_rectangle(self._box(row, column), fill=fill, outline=theme.LINE)
            if symbol:
                self.canvas.create_text(self.middle(row, column), text=symbol, fill=ink, font=font)

    def _label(self, place: tuple[int, int], text: str, marked: bool, **options: Any) -> None:
        font = theme.font(self, theme.SMALL, marked)
        ink = theme.ACCENT if marked else theme.INK
        self.canvas.create_text(place, text=text, font=font, fill=ink, **options)

    def _scroll(self, axis: _Axis, how: str, amount: str | int, unit: str = "units") -> None:
        if how == "moveto":
            axis.first = round(float(amount) * len(axis.labels))
        elif unit == "pages":
            axis.first += int(amount) * axis.fits
        else:
            axis.first += int(amount)
        self.draw()

    def _on_wheel(self, lines: int, sideways: bool) -> None:
        self._scroll(self._columns if sideways else self._rows, "scroll", lines)

    def _on_key(self, rows: int, columns: int, _event: object) -> None:
        self._rows.move_cursor(rows)
        self._columns.move_cursor(columns)
        self.draw()

    def _on_click(self, event: "tk.Event[tk.Misc]") -> None:
        self.canvas.focus_set()
        row = self._rows.place_at(event.y)
        column = self._columns.place_at(event.x)
        if row is None:
            return
        if column is not None:
            self._rows.cursor = row
            self._columns.cursor = column
            self._press_cursor()
        elif self._open_name and event.x < self._columns.edge:
            self._open_name(row)

    def _press_cursor(self) -> None:
        if self._press:
            self._press(self._rows.cursor, self._columns.cursor)
        self.draw()
