"""Draws a report's tables with wrapped cells, so that nothing is cut off."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hangman.report.tables import Table
from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap, text_width
from hangman.ui.kit.scrolling import ScrollArea, on_wheel


class ReportView(ScrollArea):
    def __init__(self, parent: tk.Misc, make_unit: Callable[[str], object]) -> None:
        super().__init__(parent, background=theme.CARD, highlightthickness=1)
        self._make_unit = make_unit
        self.buttons: dict[str, ttk.Button] = {}  # by the name of the pattern in their row
        self._tops: dict[str, int] = {}
        self._tables: list[Table] = []
        self.bind("<Configure>", lambda _: self._draw())

    def show(self, tables: list[Table]) -> None:
        if tables != self._tables:
            self._tables = tables
            for button in self.buttons.values():
                button.destroy()
            names = (row[0] for table in tables if table.of_patterns for row in table.rows)
            self.buttons = {name: self._button(name) for name in names}
            self._draw()
            self.yview_moveto(0)

    def _button(self, pattern: str) -> ttk.Button:
        make = partial(self._make_unit, pattern)
        button = ttk.Button(self, text="Make Unit", command=make, width=-2)
        button.bind("<<TraverseIn>>", lambda _: self._scroll_to(pattern))
        on_wheel(button, self.turn_wheel)
        return button

    def _scroll_to(self, pattern: str) -> None:
        self.reveal(self._tops[pattern] - gap(self, 10), self._tops[pattern] + gap(self, 10))

    def _draw(self) -> None:
        self.delete("all")
        left, y = gap(self, 2), gap(self, 1.5)
        width = max(gap(self, 20), self.inner_width - 2 * left)
        title = theme.font(self, theme.LARGE, bold=True)
        for table in self._tables:
            y = self._write(left, y, width, table.title, title, theme.ACCENT) + gap(self)
            if table.rows:
                y = self._draw_rows(table, left, y, width) + gap(self, 0.5)
            if table.note:
                font = theme.font(self, theme.SMALL if table.rows else theme.BODY)
                y = self._write(left, y, width, table.note, font, theme.MUTED)
            y += gap(self, 2.5)
        self.set_height(y)

    def _draw_rows(self, table: Table, left: int, y: int, width: int) -> int:
        body, heading = theme.font(self), theme.font(self, theme.SMALL, bold=True)
        space = gap(self, 2.5)
        wanted = [
            space + max(text_width(self, theme.displayable(cell), body) for cell in column)
            for column in zip(*table.rows, strict=True)
        ]
        for place, name in enumerate(table.columns):
            wanted[place] = max(wanted[place], space + text_width(self, name, heading))
        buttons = self.buttons if table.of_patterns else {}
        beside = max(
            (button.winfo_reqwidth() + gap(self) for button in buttons.values()), default=0
        )
        widths = _shares(wanted, width + space - beside)
        for number, row in enumerate([table.columns, *table.rows]):
            font, ink = (body, theme.INK) if number else (heading, theme.MUTED)
            bottoms = [
                self._write(
                    left + sum(widths[:place]), y, widths[place] - space + 2, cell, font, ink
                )
                for place, cell in enumerate(row)
            ]
            if number and (button := buttons.get(row[0])):
                self.create_window(left + width, y, window=button, anchor="ne")
                self._tops[row[0]] = y
                bottoms.append(y + button.winfo_reqheight())
            y = max(bottoms) + gap(self, 0.4)
            self.create_line(left, y, left + width, y, fill=theme.BAR if number else theme.LINE)
            y += gap(self, 0.5)
        return y

    def _write(
        self, x: int, y: int, width: int, text: str, font: tuple[str, int, str], ink: str
    ) -> int:
        """Gives the height at which the text ends."""
        item = self.create_text(x, y, anchor="nw", width=width, font=font, fill=ink)
        self.itemconfigure(item, text=theme.displayable(text))
        return self.bbox(item)[3]


def _shares(wanted: list[int], room: int) -> list[int]:
    """Narrow columns get all that they want, and the wide ones share what is left."""
    shares = list(wanted)
    for done, place in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        shares[place] = min(wanted[place], room // (len(wanted) - done))
        room -= shares[place]
    return shares
