"""A Canvas on a stage that draws plants and creatures smoothly, in design units.

Text is there at once. Images are rendered in the pauses, and appear one after another.
"""

import tkinter as tk
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from hangman.core.learning.garden import Creature, Plant
from hangman.ui.kit import raster, theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.background import Background
from hangman.ui.kit.shapes import Shape, disc, place
from hangman.ui.kit.sprite import Sprite, from_bitmap
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.pictures import creatures, meadow, plants

SAMPLES = 5
_WORK_SECONDS = 0.012
_RESIZE_SECONDS = 0.08  # Dragging the window's edge redraws once it rests.


class Figure(NamedTuple):
    """What shapes(*details) gives, at a size. Equal figures share one image."""

    shapes: Callable[..., Sequence[Shape]]
    details: tuple[Hashable, ...] = ()
    size: float = 1


def creature_figure(creature: Creature, size: float) -> Figure:
    return Figure(creatures.creature, (creature.kind, creature.generation), size)


class GardenCanvas(tk.Canvas):
    """A subclass has draw()."""

    def __init__(self, stage: Stage, box: Box) -> None:
        super().__init__(stage, background=meadow.LAWN, highlightthickness=0)
        self.zoom = stage.zoom
        self.factor = 1.0  # pixels for each design unit
        self.work = Background(self, _WORK_SECONDS)
        self._sprites: dict[Figure, Sprite] = {}
        self._blanks: list[tuple[int, Figure]] = []  # items that wait for an image
        self._resized = Alarm(self, self._redraw)
        stage.put(self, box)
        self.bind("<Configure>", self._on_configure)
        self.bind("<Destroy>", lambda _: self._sprites.clear(), add=True)

    def draw(self, width: float, height: float) -> None:
        raise NotImplementedError

    def put(self, figure: Figure, x: float, y: float, tag: str = "") -> None:
        """Keep a place for a figure, which filling() then fills."""
        at = round(x * self.factor), round(y * self.factor)
        self._blanks.append((self.create_image(at, anchor="nw", tags=tag), figure))

    def filling(self) -> Iterator[None]:
        """The work of showing all that has been put since the last call."""
        blanks, self._blanks = self._blanks, []
        return self._fill(blanks)

    def rendering(self, figure: Figure) -> Generator[None, None, Sprite]:
        if figure not in self._sprites:
            shapes = place(figure.shapes(*figure.details), scale=figure.size * self.factor)
            bitmap = yield from raster.rendering(shapes, raster.bounds(shapes), samples=SAMPLES)
            # Another job may have rendered it meanwhile, and its image is in use.
            self._sprites.setdefault(figure, from_bitmap(self, bitmap))
        return self._sprites[figure]

    def put_plant(self, plant: Plant, x: float, y: float, size: float = 1, tag: str = "") -> None:
        variety = plant.variety % len(plants.VARIETIES) if plant.growth else 0
        growth = min(plant.growth, plants.FULL_GROWN)
        self.put(Figure(plants.plant, (variety, growth), size), x, y, tag)
        if plant.growth > plants.FULL_GROWN:  # From here on, a medal counts the days.
            self.put(Figure(_medal, size=size), x, y - 12 * size, tag)
            self.write(x, y - 12 * size, str(plant.growth), round(9 * size), bold=True, tag=tag)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        points: int,
        color: str = theme.INK,
        *,
        room: tuple[float, float] | None = None,
        anchor: Literal["w", "e", "center"] = "center",
        bold: bool = False,
        letters: bool = False,
        tag: str = "",
    ) -> None:
        """To fit its room, text shrinks, then wraps, and at last is cut short."""
        text = theme.displayable(text)
        points = round(points * (1.2 if self.zoom.large_text and room else 1))
        font = self.zoom.font(points, bold, letters)
        across, down = (side * self.factor for side in room or (0, 0))
        while room and points > theme.SMALLEST:
            lines = max(1, down // font.metrics("linespace")) if " " in text else 1
            if font.measure(text) <= across * (lines if lines == 1 else 0.85 * lines):
                break
            points -= 1
            font = self.zoom.font(points, bold, letters)
        item = self.create_text(
            (x * self.factor, y * self.factor),
            text=text,
            font=font,
            fill=color,
            anchor=anchor,
            width=across,
            justify="center" if anchor == "center" else "left",
            tags=tag,
        )
        while room and len(text) > 4 and self.bbox(item)[3] - self.bbox(item)[1] > down + 4:
            text = text[: len(text) * 9 // 10 - 1] + "…"
            self.itemconfigure(item, text=text)

    def _fill(self, blanks: list[tuple[int, Figure]]) -> Iterator[None]:
        for item, figure in blanks:
            image, left, top = yield from self.rendering(figure)
            self.itemconfigure(item, image=image)
            self.move(item, left, top)

    def _on_configure(self, _event: object) -> None:
        if self.find_all():
            self._resized.set(_RESIZE_SECONDS)
        else:
            self._redraw()

    def _redraw(self) -> None:
        self.work.cancel()
        self.delete("all")
        self._sprites.clear()
        self.factor = self.zoom.scale * theme.density(self)
        self.draw(self.winfo_width() / self.factor, self.winfo_height() / self.factor)


def _medal() -> list[Shape]:
    return [disc(theme.GOLD, 0, 0, 12), disc(theme.GOLD_SOFT, 0, 0, 10)]
