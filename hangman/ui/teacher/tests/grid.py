"""Pupils down the side and words along the top, both staying in view as the cells scroll."""

import tkinter as tk
from collections.abc import Callable, Sequence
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
_KEYS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
_KEYS |= {"Prior": (-10, 0), "Next": (10, 0), "Home": (0, -(10**9)), "End": (0, 10**9)}


class Cell(NamedTuple):
    symbol: str = ""
    ink: str = theme.INK
    fill: str = theme.CARD


class Grid(ttk.Frame):
    """Only what is in view is drawn. A place is a row and a column."""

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
        self._cell, self._note, self._press = cell, note, press
        self._open_name: Callable[[int], object] | None = None
        self._labels: tuple[Sequence[str], Sequence[str]] = (), ()
        self._narrowest = 5.5 if figures else 3.0
        self._points = theme.SMALL if figures else theme.BODY
        self._first, self.cursor = [0, 0], [0, 0]
        self._edge, self._overhang, self._size = (0, 0), 0, (1, 1)
        canvas = self.canvas = tk.Canvas(self, background=theme.CARD, width=1, height=1)
        canvas.configure(highlightthickness=theme.px(self, 1), takefocus=True)
        self._bars = (
            ttk.Scrollbar(self, command=partial(self._scroll, 0)),
            ttk.Scrollbar(self, command=partial(self._scroll, 1), orient="horizontal"),
        )
        canvas.grid(row=0, column=0, sticky="nsew")
        self._bars[0].grid(row=0, column=1, sticky="ns")
        self._bars[1].grid(row=1, column=0, sticky="ew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        for sequence in ("<Configure>", "<FocusIn>", "<FocusOut>"):
            canvas.bind(sequence, lambda _: self.draw())
        for name, step in _KEYS.items():
            canvas.bind(f"<{name}>", partial(self._on_key, step))
        on_wheel(canvas, lambda lines, sideways: self._scroll(sideways, "scroll", lines))
        canvas.bind("<Button-1>", self._on_click)
        canvas.bind("<space>", lambda _: self._press_cursor())

    def show(self, names: Sequence[str], headings: Sequence[str]) -> None:
        names = [shown(name, _LONGEST_NAME) for name in names]
        headings = [shown(heading, _LONGEST_HEADING) for heading in headings]
        if (names, headings) != self._labels:
            self._labels, self._first, self.cursor = (names, headings), [0, 0], [0, 0]
        bold = theme.font(self, theme.SMALL, bold=True)
        across, slanted = (
            max((text_width(self, text, bold) for text in texts), default=0)
            for texts in self._labels
        )
        self._overhang = round(slanted * _RISE)
        self._edge = self._overhang + gap(self, 2), across + gap(self, 9 if self._note else 2)
        self.draw()

    def on_name(self, command: Callable[[int], object]) -> None:
        """Make the names links. A click on one, or Enter in its row, calls command(row)."""
        self._open_name = command
        self.canvas.bind("<Return>", lambda _: self._labels[0] and command(self.cursor[0]))

    def middle(self, row: int, column: int) -> tuple[int, int]:
        """Where a cell's middle is on the canvas."""
        height, width = self._size
        x = self._edge[1] + (column - self._first[1]) * width + width // 2
        return x, self._edge[0] + (row - self._first[0]) * height + height // 2

    def draw(self) -> None:
        self.canvas.delete("all")
        self._size = self._best_size()
        spans = []
        for axis, (labels, fits) in enumerate(zip(self._labels, self._fit, strict=True)):
            first = self._first[axis] = max(0, min(self._first[axis], len(labels) - fits))
            spans.append(range(first, min(first + fits + _BEYOND, len(labels))))
            total = max(1, len(labels))
            self._bars[axis].set(first / total, min(1, (first + fits) / total))
        rows, columns = spans
        if self._fit[1] < len(self._labels[1]):
            self._bars[1].grid()
        else:
            self._bars[1].grid_remove()
        focused = str(self.tk.call("focus", "-lastfor", self)) == str(self.canvas)
        for column in columns:
            x, _ = self.middle(0, column)
            place = x, self._edge[0] - gap(self)
            marked = focused and column == self.cursor[1]
            self._label(place, self._labels[1][column], marked, anchor="w", angle=_SLANT)
        for row in rows:
            self._draw_row(row, columns, focused)
        if self._open_name:
            self.canvas.itemconfigure("name", fill=theme.ACCENT)
        if focused and self.cursor[0] in rows and self.cursor[1] in columns:
            edge = theme.px(self, 2)
            self.canvas.create_rectangle(self._box(*self.cursor), outline=theme.INK, width=edge)

    def _best_size(self) -> tuple[int, int]:
        """A cell's height and width: as large as lets all be seen, within limits."""
        down, across = (
            room // max(1, len(labels))
            for room, labels in zip(self._room, self._labels, strict=True)
        )
        return (
            max(gap(self, 2.5), min(down, gap(self, 3.5))),
            max(gap(self, self._narrowest), min(across, gap(self, self._narrowest + 2))),
        )

    @property
    def _room(self) -> tuple[int, int]:
        down = self.canvas.winfo_height() - self._edge[0] - gap(self, 0.5)
        return down, self.canvas.winfo_width() - self._edge[1] - self._overhang

    @property
    def _fit(self) -> list[int]:
        return [max(1, room // size) for room, size in zip(self._room, self._size, strict=True)]

    def _box(self, row: int, column: int) -> tuple[int, int, int, int]:
        (x, y), (height, width) = self.middle(row, column), self._size
        left, top = x - width // 2, y - height // 2
        return left, top, left + width, top + height

    def _draw_row(self, row: int, columns: range, focused: bool) -> None:
        (_, y), marked = self.middle(row, 0), focused and row == self.cursor[0]
        _, top, _, bottom = self._box(row, 0)
        band = theme.ACCENT_SOFT if marked else theme.CARD
        self.canvas.create_rectangle(0, top, self._edge[1], bottom, fill=band, outline=theme.BAR)
        self._label((gap(self), y), self._labels[0][row], marked, anchor="w", tags="name")
        if self._note:
            self._label((self._edge[1] - gap(self), y), self._note(row), marked, anchor="e")
        for column in columns:
            symbol, ink, fill = self._cell(row, column)
            self.canvas.create_rectangle(self._box(row, column), fill=fill, outline=theme.LINE)
            if symbol:
                place = self.middle(row, column)
                self.canvas.create_text(
                    place, text=symbol, fill=ink, font=theme.font(self, self._points)
                )

    def _label(self, place: tuple[int, int], text: str, marked: bool, **options: Any) -> None:
        font, ink = theme.font(self, theme.SMALL, marked), theme.ACCENT if marked else theme.INK
        self.canvas.create_text(place, text=text, font=font, fill=ink, **options)

    def _scroll(self, axis: int, how: str, amount: str | int, unit: str = "units") -> None:
        if how == "moveto":
            self._first[axis] = round(float(amount) * len(self._labels[axis]))
        else:
            self._first[axis] += int(amount) * (self._fit[axis] if unit == "pages" else 1)
        self.draw()

    def _on_key(self, step: tuple[int, int], _: object) -> None:
        for axis, fits in enumerate(self._fit):
            at = max(0, min(self.cursor[axis] + step[axis], len(self._labels[axis]) - 1))
            self.cursor[axis], self._first[axis] = (
                at,
                min(at, max(self._first[axis], at - fits + 1)),
            )
        self.draw()

    def _on_click(self, event: "tk.Event[tk.Misc]") -> None:
        self.canvas.focus_set()
        offsets = event.y - self._edge[0], event.x - self._edge[1]
        row, column = (
            first + offset // size
            for first, offset, size in zip(self._first, offsets, self._size, strict=True)
        )
        if min(offsets) >= 0 and row < len(self._labels[0]) and column < len(self._labels[1]):
            self.cursor = [row, column]
            self._press_cursor()
        elif self._open_name and offsets[0] >= 0 > offsets[1] and row < len(self._labels[0]):
            self._open_name(row)

    def _press_cursor(self) -> None:
        if self._press:
            self._press(*self.cursor)
        self.draw()
