"""Draws plants and creatures smoothly on a Canvas, in design units.

Text is there at once. Images are rendered in the pauses, and appear one after another.
"""

import time
import tkinter as tk
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from hangman.core.learning.creatures import Creature
from hangman.core.learning.garden import FULL_GROWN, Plant
from hangman.ui.kit import raster, theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.shapes import Shape, disc, place
from hangman.ui.kit.sliced_work import SlicedWork
from hangman.ui.kit.sprite import Sprite, from_bitmap
from hangman.ui.kit.zoom import Zoom
from hangman.ui.pictures import creatures, meadow, plants
from hangman.ui.pictures.actors import Motion

_SAMPLES = 5
_WORK_SECONDS = 0.004
_FRAME_SECONDS = 0.025
_RESIZE_SECONDS = 0.08  # Dragging the window's edge redraws once it rests.
_OUT_OF_SIGHT = 10_000
_LARGE_TEXT = 1.2


class Figure(NamedTuple):
    """What shapes(*details) gives, at a size. Equal figures share one image."""

    shapes: Callable[..., Sequence[Shape]]
    details: tuple[Hashable, ...] = ()
    size: float = 1


def creature_figure(creature: Creature, size: float) -> Figure:
    return Figure(creatures.creature, (creature.kind, creature.generation), size)


def companion_figure(number: int, size: float) -> Figure:
    """The creature with this number. For 0, the bird that stands in until one comes."""
    return creature_figure(Creature(number), size) if number else Figure(creatures.bird, size=size)


def wildflower_figure(number: int, size: float) -> Figure:
    return Figure(meadow.wildflower, (number % len(meadow.PETALS),), size)


class _Movement(NamedTuple):
    motion: Motion
    began: float
    seconds: float


class Figures:
    def __init__(self, canvas: tk.Canvas, zoom: Zoom, draw: Callable[[float, float], None]) -> None:
        """`draw(width, height)` fills the empty canvas, at first and whenever its size changes."""
        self.work = SlicedWork(canvas, _WORK_SECONDS)
        self._canvas = canvas
        self._zoom = zoom
        self._draw = draw
        self._size = 0, 0
        self._sprites: dict[Figure, Sprite] = {}
        self._backdrop: Sprite | None = None
        self._blanks: list[tuple[int, Figure]] = []  # items that wait for an image
        self._movements: dict[str, _Movement] = {}
        self._offsets: dict[str, complex] = {}  # how many pixels each tag is from its place
        self._resized = Alarm(canvas, self.redraw)
        self._next_frame = Alarm(canvas, self._frame)
        canvas.bind("<Configure>", self._on_configure, add=True)

    def redraw(self) -> None:
        self.work.cancel()
        self._canvas.delete("all")
        self._blanks.clear()
        self._offsets.clear()
        width, height = self._size
        if width:
            self._draw(width / self._zoom.factor, height / self._zoom.factor)

    def pixels(self, *lengths: float) -> list[float]:
        return [length * self._zoom.factor for length in lengths]

    def put(self, figure: Figure, x: float, y: float, tag: str = "") -> None:
        """Show a figure with its 0,0 at a point, as soon as it has been rendered."""
        corner = self._zoom.px(x), self._zoom.px(y)
        item = self._canvas.create_image(corner, anchor="nw", tags=tag)
        if figure in self._sprites:
            self._fill(item, self._sprites[figure])
            return
        if not self._blanks:
            self.work.add(self._fill_blanks())
        self._blanks.append((item, figure))

    def put_plant(self, plant: Plant, x: float, y: float, size: float = 1, tag: str = "") -> None:
        variety = plant.variety % len(plants.VARIETIES) if plant.growth else 0
        growth = min(plant.growth, FULL_GROWN)
        self.put(Figure(plants.plant, (variety, growth), size), x, y, tag)
        if plant.growth > FULL_GROWN:  # From here on, a medal counts the days.
            self.put(Figure(_medal, size=size), x, y - 12 * size, tag)
            room = 22 * size, 22 * size
            self.write(x, y - 12 * size, str(plant.growth), room, theme.SMALL, bold=True, tag=tag)

    def put_backdrop(
        self,
        shapes: Sequence[Shape],
        size: tuple[float, float],
        stamps: Sequence[tuple[Figure, complex]],
    ) -> None:
        """Shapes with figures on them, behind all else, in place of the items tagged "sketch".

        It is one opaque image, which scrolls far faster than hundreds of clear ones.
        """
        self.work.add(self._paint_backdrop(shapes, size, stamps))

    def write(
        self,
        x: float,
        y: float,
        text: str,
        room: tuple[float, float],
        points: int = theme.BODY,
        color: str = theme.INK,
        *,
        anchor: Literal["w", "e", "center"] = "center",
        bold: bool = False,
        letters: bool = False,
        tag: str = "",
    ) -> None:
        """To fit its room, text wraps, then shrinks, and at last is cut short."""
        text = theme.displayable(text)
        if self._zoom.large_text:
            points = round(points * _LARGE_TEXT)
        width, height = self.pixels(*room)
        item = self._canvas.create_text(
            self.pixels(x, y),
            text=text,
            font=self._zoom.fitting_font(text, (width, height), points, bold, letters),
            fill=color,
            anchor=anchor,
            width=width,
            justify="center" if anchor == "center" else "left",
            tags=tag,
        )
        while len(text) > 4 and self._height_of(item) > height + 4:
            text = text[: len(text) * 9 // 10 - 1] + "…"
            self._canvas.itemconfigure(item, text=text)

    def move(self, tag: str, motion: Motion, seconds: float) -> None:
        """Play a motion on the items with this tag. In no seconds, they go straight to its end."""
        self._movements[tag] = _Movement(motion, time.monotonic(), seconds)
        self._frame()

    def _frame(self) -> None:
        for tag, movement in list(self._movements.items()):
            passed = time.monotonic() - movement.began
            if passed < movement.seconds:
                offset = movement.motion(passed / movement.seconds)
            else:
                offset = movement.motion(1)
                del self._movements[tag]
            wanted = complex(_OUT_OF_SIGHT)
            if offset is not None:
                wanted = complex(self._zoom.px(offset.real), self._zoom.px(offset.imag))
            step = wanted - self._offsets.get(tag, 0)
            self._canvas.move(tag, step.real, step.imag)
            self._offsets[tag] = wanted
        if self._movements:
            self._next_frame.set(_FRAME_SECONDS)

    def _height_of(self, item: int) -> int:
        _, top, _, bottom = self._canvas.bbox(item)
        return bottom - top

    def _rendering(self, figure: Figure) -> Generator[None, None, Sprite]:
        if figure not in self._sprites:
            shapes = place(figure.shapes(*figure.details), scale=figure.size * self._zoom.factor)
            bitmap = yield from raster.rendering(shapes, raster.bounds(shapes), samples=_SAMPLES)
            # Another job may have rendered it meanwhile, and its image is in use.
            self._sprites.setdefault(figure, from_bitmap(self._canvas, bitmap))
        return self._sprites[figure]

    def _fill_blanks(self) -> Iterator[None]:
        while self._blanks:
            item, figure = self._blanks[0]
            self._fill(item, (yield from self._rendering(figure)))
            del self._blanks[0]

    def _fill(self, item: int, sprite: Sprite) -> None:
        self._canvas.itemconfigure(item, image=sprite.image)
        self._canvas.move(item, sprite.left, sprite.top)

    def _paint_backdrop(
        self,
        shapes: Sequence[Shape],
        size: tuple[float, float],
        stamps: Sequence[tuple[Figure, complex]],
    ) -> Iterator[None]:
        factor = self._zoom.factor
        area = raster.Area(0, 0, self._zoom.px(size[0]), self._zoom.px(size[1]))
        scaled = place(shapes, scale=factor)
        bitmap = yield from raster.rendering(scaled, area, meadow.LAWN, _SAMPLES)
        backdrop = self._backdrop = from_bitmap(self._canvas, bitmap)
        self._canvas.delete("sketch")
        self._canvas.tag_lower(backdrop.put(self._canvas))
        for figure, spot in stamps:
            sprite = yield from self._rendering(figure)
            sprite.stamp(backdrop.image, spot.real * factor, spot.imag * factor)
            yield

    def _on_configure(self, event: "tk.Event[tk.Canvas]") -> None:
        if (event.width, event.height) == self._size:
            return
        is_first = not any(self._size)
        self._size = event.width, event.height
        self.work.cancel()
        self._canvas.delete("all")
        self._blanks.clear()
        self._sprites.clear()
        if is_first:
            self.redraw()
        else:
            self._resized.set(_RESIZE_SECONDS)


def _medal() -> list[Shape]:
    return [disc(theme.GOLD, 0, 0, 12), disc(theme.GOLD_SOFT, 0, 0, 10)]
