"""How much larger than its design the window is, and the one way to fit text into a space."""

from __future__ import annotations

import tkinter as tk
from tkinter.font import Font

from hangman.ui.kit import theme

# A longer run of characters, such as Chinese or an address, is broken rather than shrunk.
_LONGEST_UNBROKEN = 30


class Zoom:
    def __init__(self, root: tk.Misc) -> None:
        self.scale = 1.0
        self.large_text = False
        self.images: dict[object, tk.PhotoImage] = {}  # those that were drawn for this scale
        self._root = root
        self._density = theme.density(root)
        self._fonts: dict[tuple[int, bool, bool], Font] = {}
        # Tk unloads a font that no widget uses, and loading one takes as long as a repaint.
        self._font_holder = tk.Text(root)

    @property
    def factor(self) -> float:
        """The real pixels in one design unit."""
        return self.scale * self._density

    def set(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            self.images.clear()
            for (points, _, _), font in self._fonts.items():
                font.configure(size=self._size(points))

    def px(self, size: float) -> int:
        return round(size * self.factor)

    def font(self, points: int, bold: bool = False, letters: bool = False) -> Font:
        """A font that follows the zoom. With `letters`, it is the one for words to be spelled."""
        look = points, bold, letters
        if look not in self._fonts:
            family = theme.font(self._root, letters=letters)[0]
            size = self._size(points)
            font = Font(self._root, family=family, size=size, weight="bold" if bold else "normal")
            self._font_holder.tag_configure(str(font), font=font)
            self._fonts[look] = font
        return self._fonts[look]

    def fitting_points(
        self,
        text: str,
        room: tuple[float, float | None],
        points: int,
        bold: bool = False,
        letters: bool = False,
    ) -> int:
        """The largest size, up to `points`, at which text wraps into a width and height in pixels.

        With no height, the text must fit on one line. Text that never fits gets the smallest size.
        """
        width, height = room
        for size in range(points, theme.SMALLEST, -1):
            font = self.font(size, bold, letters)
            most_lines = 1 if height is None else height // font.metrics("linespace")
            if sum(_lines(line, font, width) for line in text.split("\n")) <= most_lines:
                return size
        return theme.SMALLEST

    def fitting_font(
        self,
        text: str,
        room: tuple[float, float | None],
        points: int,
        bold: bool = False,
        letters: bool = False,
    ) -> Font:
        """The font of the size that fitting_points() gives."""
        return self.font(self.fitting_points(text, room, points, bold, letters), bold, letters)

    def _size(self, points: int) -> int:
        return max(1, theme.font_size(self._root, points * self.scale))


def _lines(paragraph: str, font: Font, width: float) -> float:
    """How many lines Tk wraps a paragraph into. It is infinite if a word would be broken."""
    if font.measure(paragraph) <= width:
        return 1
    lines = 1.0
    line = ""
    for word in paragraph.split(" "):
        longer = f"{line} {word}" if line else word
        if font.measure(longer) <= width:
            line = longer
            continue
        extra_lines = font.measure(word) // max(1, width)
        if extra_lines and len(word) <= _LONGEST_UNBROKEN:
            return float("inf")
        if line:
            lines += 1
        lines += extra_lines
        line = word
    return lines
