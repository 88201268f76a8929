"""A drawing on a stage that scrolls when it is longer than its box."""

from collections.abc import Callable
from typing import Literal

from hangman.ui.kit import sprite, theme
from hangman.ui.kit.scrolling import ScrollArea
from hangman.ui.kit.shapes import Shape, Stroke
from hangman.ui.kit.stage import Box, Stage


class ScrollingCanvas(ScrollArea):
    """`draw(sheet, width)` draws in design units, and gives the height that it used."""

    def __init__(
        self, stage: Stage, box: Box, draw: Callable[["ScrollingCanvas", float], float]
    ) -> None:
        super().__init__(stage, background=theme.CARD, highlightthickness=1)
        self.zoom = stage.zoom
        self._draw = draw
        self._sprites: list[sprite.Sprite] = []
        stage.put(self, box)
        self.bind("<Configure>", lambda _: self._redraw())

    def write(
        self,
        x: float,
        y: float,
        text: str,
        points: int = theme.BODY,
        color: str = theme.INK,
        *,
        anchor: Literal["nw", "e", "center"] = "nw",
        width: float = 0,
        bold: bool = False,
        letters: bool = False,
    ) -> float:
        """Draw text, wrapped if a width is given, and give its height."""
        font, text = self.zoom.font(points, bold, letters), theme.displayable(text)
        wrap = self.zoom.px(width)
        item = self.create_text(x, y, text=text, anchor=anchor, font=font, fill=color, width=wrap)
        _, top, _, bottom = self.bbox(item)
        return (bottom - top) / self._factor

    def paint(self, *shapes: Shape) -> None:
        """Draw shapes with smooth edges."""
        painted = sprite.from_shapes(self, shapes, self._factor)
        self._sprites.append(painted)
        corner = painted.left / self._factor, painted.top / self._factor
        self.create_image(corner, image=painted.image, anchor="nw")

    def stroke(self, *points: float, color: str, weight: float = 2.5, arrows: bool = False) -> None:
        """A line between two points, or an arch that a third point between them pulls aside."""
        start, *pull, end = map(complex, points[::2], points[1::2])
        near, far = ((tip + 2 * pull[0]) / 3 for tip in (start, end)) if pull else (start, end)
        shapes = [Stroke(color, (start, near, far, end), weight)]
        for tip, behind in ((start, far), (end, near)) if arrows else ():
            back = (pull[0] if pull else behind) - tip
            for barb in (tip + back / abs(back) * (5 + side * 3.5j) for side in (-1, 1)):
                shapes.append(Stroke(color, (tip, tip, barb, barb), weight))
        self.paint(*shapes)

    @property
    def _factor(self) -> float:
        return self.zoom.scale * theme.density(self)

    def _redraw(self) -> None:
        self.delete("all")
        self._sprites.clear()
        factor = self._factor
        height = self._draw(self, self.inner_width / factor) * factor
        self.scale("all", 0, 0, factor, factor)
        self.set_height(height)
        if height <= self.inner_height:
            self.move("all", self.bar.winfo_reqwidth() / 2, (self.inner_height - height) / 2)
