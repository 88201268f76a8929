"""The word being guessed: one label for each character."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Collection, Sequence
from math import ceil

from hangman.ui.kit import theme
from hangman.ui.kit.zoom import Zoom

_BLANKS_AT_START = 11
_WRAP_BELOW = 14  # points
_ROOM_SCALE = 1.15  # a window enlarged this much may be read from the back of a room


class WordPanel(tk.Frame):
    def __init__(self, parent: tk.Misc, zoom: Zoom, largest: int = 0) -> None:
        """`largest` is the letters' size in points, where there is more room than on the form."""
        super().__init__(parent)
        self._largest = largest
        self._zoom = zoom
        self._labels: list[tk.Label] = []
        self._shown: list[tuple[str, str, str]] = []
        self._gaps: list[bool] = []
        self.bind("<Configure>", lambda _: self._arrange())
        self.clear()

    def clear(self) -> None:
        self.show([("_", False)] * _BLANKS_AT_START, reveal=False)

    def show(
        self, slots: Sequence[tuple[str, bool]], reveal: bool, marked: Collection[int] = ()
    ) -> None:
        """Each character and whether it was found. Revealed, the others are boxed in red.

        The characters at the `marked` places of the word's text stand out.
        """
        while len(self._labels) > len(slots):
            self._labels.pop().destroy()
            self._shown.pop()
        while len(self._labels) < len(slots):
            self._labels.append(tk.Label(self, borderwidth=0, padx=0, pady=0))
            self._shown.append(("", "", ""))
        place = 0
        for index, (character, found) in enumerate(slots):
            look = _look(character, found, reveal, place in marked)
            place += len(character)
            if look != self._shown[index]:
                self._shown[index] = look
                text, color, ground = look
                edge = color if color == theme.WRONG else ground
                self._labels[index].configure(
                    text=text, foreground=color, background=ground, highlightbackground=edge
                )
        gaps = [character == " " for character, _ in slots]
        if gaps != self._gaps:
            self._gaps = gaps
            self._arrange()

    def _arrange(self) -> None:
        """Use the largest letters that fit: shrink first, then wrap."""
        width, height, gap = self.winfo_width(), self.winfo_height(), self._zoom.px(4)
        largest = theme.HUGE if self._zoom.scale > _ROOM_SCALE else theme.LETTER
        if width <= 1 or not self._gaps:  # not on the screen yet
            return
        least = self._zoom.font(_WRAP_BELOW, bold=True, letters=True)
        rows = wrap(self._gaps, max(1, width // (least.measure("W") + 2 * gap)))
        most_rows = max(1, height // (self._zoom.px(2 * theme.SMALLEST) + 2 * gap))
        longest = max(map(len, rows))
        while len(rows) > most_rows:
            longest += 1
            rows = wrap(self._gaps, longest)
        cell = width // max(map(len, rows)) - 2 * gap, height // len(rows) - 2 * gap
        font = self._zoom.fitting_font("W", cell, self._largest or largest, bold=True, letters=True)
        tall = min(height // len(rows), font.metrics("linespace") + 5 * gap)
        wide = min(width // max(map(len, rows)), max(tall * 4 // 5, font.measure("W")) + gap)
        top = (height - tall * len(rows) + gap) // 2
        for line, row in enumerate(rows):
            left = (width - wide * len(row) + gap) // 2
            for column, index in enumerate(row):
                self._labels[index].configure(font=font, highlightthickness=gap // 2)
                self._labels[index].place(
                    x=left + column * wide, y=top + line * tall, width=wide - gap, height=tall - gap
                )


def _look(character: str, found: bool, reveal: bool, marked: bool) -> tuple[str, str, str]:
    """A label's text, its color and its ground."""
    if marked:
        return theme.displayable(character), theme.INK, theme.GOLD
    if found:
        ground = theme.ACCENT_SOFT if character.isalpha() else theme.GROUND
        return theme.displayable(character), theme.INK, ground
    if reveal:
        return character, theme.WRONG, theme.WRONG_SOFT
    return "_", theme.ACCENT, theme.BAR


def wrap(gaps: Sequence[bool], longest: int) -> list[range]:
    """Rows of places, broken after a space where there is one, and else into even parts."""
    rows, start = [], 0
    while len(gaps) - start > longest:
        left = len(gaps) - start
        spaces = [place + 1 for place in range(start, start + longest) if gaps[place]]
        parts = ceil(left / longest)
        end = spaces[-1] if spaces else start + ceil(left / parts)
        rows.append(range(start, end))
        start = end
    return [*rows, range(start, len(gaps))]
