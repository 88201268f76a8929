"""A drawing on a stage that scrolls when it is longer than its box."""

import tkinter as tk
from collections.abc import Callable
from typing import Literal

from hangman.ui.kit import sprite, theme
from hangman.ui.kit.scrolling import ScrollArea
from hangman.ui.kit.shapes import Shape, Stroke
from hangman.ui.kit.stage import Box, Stage


class ScrollingCanvas(ScrollArea):
    def __init__(self, stage: Stage, box: Box | None) -> None:
        super().__init__(stage, background=theme.CARD, highlightthickness=1)
        self.zoom = stage.zoom
        self._draw: Callable[[ScrollingCanvas, float], float] | None = None
        self._sprites: list[sprite.Sprite] = []
        self._size = 0, 0
        stage.put(self, box)
        self.bind("<Configure>", self._on_configure)

    def show(self, draw: "Callable[[ScrollingCanvas, float], float] | None") -> None:
        """`draw(sheet, width)` draws in design units, and gives the height that it used."""
        self._draw = draw
        self._redraw()

    def write(
        self,
        x: float,
        y: float,
        text: str,
        points: int = theme.BODY,
        color: str = theme.INK,
        *,
        anchor: Literal["nw", "n", "w", "e", "center"] = "nw",
        width: float = 0,
        bold: bool = False,
        letters: bool = False,
    ) -> float:
        """Draw text, wrapped if a width is given, and give its height."""
        font, text = self.zoom.font(points, bold, letters), theme.displayable(text)
        wrap = self.zoom.px(width)
        item = self.create_text(x, y, text=text, anchor=anchor, font=font, fill=color, width=wrap)
        if anchor == "n":
            self.itemconfigure(item, justify="center")
        _, top, _, bottom = self.bbox(item)
        return (bottom - top) / self.zoom.factor

    def fitting_points(self, text: str, width: float, points: int) -> int:
        """The largest size at which a word to be spelled fits on one line."""
        room = self.zoom.px(width), None
        return self.zoom.fitting_points(text, room, points, bold=True, letters=True)

    def measure(self, text: str, points: int) -> float:
        """The width of a word to be spelled."""
        return self.zoom.font(points, bold=True, letters=True).measure(text) / self.zoom.factor

    def paint(self, *shapes: Shape) -> None:
        """Draw shapes with smooth edges."""
        painted = sprite.from_shapes(self, shapes, self.zoom.factor)
        self._sprites.append(painted)
        corner = painted.left / self.zoom.factor, painted.top / self.zoom.factor
        self.create_image(corner, image=painted.image, anchor="nw")

    def stroke(self, start: complex, end: complex, color: str, weight: float = 2.5) -> None:
        self.paint(Stroke(color, (start, start, end, end), weight))

    def arrow(self, start: complex, pull: complex, end: complex, color: str) -> None:
        """An arch with a head at each end, which `pull` draws aside."""
        near, far = (start + 2 * pull) / 3, (end + 2 * pull) / 3
        shapes = [Stroke(color, (start, near, far, end), 2)]
        for tip in (start, end):
            back = (pull - tip) / abs(pull - tip)
            for barb in (tip + back * (5 + 3.5j), tip + back * (5 - 3.5j)):
                shapes.append(Stroke(color, (tip, tip, barb, barb), 2))
        self.paint(*shapes)

    def _on_configure(self, event: "tk.Event[tk.Canvas]") -> None:
        if (event.width, event.height) != self._size:
            self._size = event.width, event.height
            self._redraw()

    def _redraw(self) -> None:
        self.delete("all")
        self._sprites.clear()
        if self._draw is None or not any(self._size):
            return
        factor = self.zoom.factor
        self.yview_moveto(0)
        height = self._draw(self, self.inner_width / factor) * factor
        self.scale("all", 0, 0, factor, factor)
        self.set_height(height)
        if height <= self.inner_height:
            self.move("all", self.bar.winfo_reqwidth() / 2, (self.inner_height - height) / 2)
