"""The whole garden, to scroll through: the meadow, then a bed for each unit.

Only the rows that have come into view are drawn, so a year's words open as fast as a week's.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from tkinter import ttk

from hangman.app.practice.progress import Progress
from hangman.core.learning.garden import CREATURES, Bed, Plant, counted
from hangman.ui.kit import raster, theme
from hangman.ui.kit.scrolling import scroll_with_wheel
from hangman.ui.kit.shapes import Shape, box, disc, place
from hangman.ui.kit.sprite import Sprite, from_bitmap
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.pictures import meadow, plants
from hangman.ui.practice.garden_canvas import SAMPLES, Figure, GardenCanvas, creature_figure

_NARROWEST_COLUMN = 88
_MARGIN = 8
_SOIL = 26  # its depth; a plant's word is written on it
_MOST_WILDFLOWERS = 600  # The meadow is full long before.
_SCROLLS = {"<Up>": -1, "<Down>": 1, "<Prior>": -9, "<Next>": 9}

Row = tuple[float, Callable[[float], None]]  # its height, and how to draw it from its top


class GardenView(GardenCanvas):
    def __init__(self, stage: Stage, box: Box, progress: Progress) -> None:
        super().__init__(stage, box)
        self._progress = progress
        self._width = 0.0
        self._tops: list[float] = []
        self._undrawn: dict[int, Callable[[float], None]] = {}
        self._meadow: Sprite | None = None
        self._bar = ttk.Scrollbar(self, command=self.yview)
        self._bar.place(relx=1, relheight=1, anchor="ne")
        self.configure(yscrollcommand=self._on_scroll, takefocus=True)
        scroll_with_wheel(self)
        for sequence, lines in _SCROLLS.items():
            self.bind(sequence, partial(self._scroll, lines))
        self.bind("<Button-1>", lambda event: self.scan_mark(0, event.y))
        self.bind("<B1-Motion>", lambda event: self.scan_dragto(0, event.y, gain=1))

    def draw(self, width: float, height: float) -> None:
        self._width = width - self._bar.winfo_reqwidth() / self.factor
        heights, draws = zip(*self._rows(), strict=True)
        self._tops = [0, *accumulate(heights)]
        self._undrawn = dict(enumerate(draws))
        bottom = max(height, self._tops[-1] + _MARGIN) * self.factor
        self.configure(scrollregion=(0, 0, self.winfo_width(), bottom))
        self._draw_in_view()
        self.work.add(self._paint_meadow())

    def _scroll(self, lines: int, _event: object) -> None:
        self.yview_scroll(lines, "units")

    def _on_scroll(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        self._draw_in_view()

    def _draw_in_view(self) -> None:
        top, bottom = (
            float(self.tk.call(self, "canvasy", y)) / self.factor for y in (0, self.winfo_height())
        )
        in_view = range(bisect_right(self._tops, top) - 1, bisect_right(self._tops, bottom))
        if new := [index for index in in_view if index in self._undrawn]:
            for index in new:
                self._undrawn.pop(index)(self._tops[index])
            self.work.add(self.filling())

    def _rows(self) -> Iterator[Row]:
        yield meadow.HEIGHT, self._sketch_meadow
        columns = max(1, int((self._width - 2 * _MARGIN) // _NARROWEST_COLUMN))
        for number, bed in enumerate(self._progress.garden.beds):
            yield 50 if bed.creature else 38, partial(self._draw_sign, bed)
            # Only the pupil's own unit has room for the words that are still to come.
            spots: list[Plant | str] = [*bed.plants, *(() if number else bed.unplanted)]
            for start in range(0, len(spots), columns):
                row = spots[start : start + columns]
                tallest = max(plants.height(s.growth) if isinstance(s, Plant) else 8 for s in row)
                yield tallest + _SOIL + 6, partial(self._draw_soil, row, columns, tallest + 4)
            if not number and self._progress.tricky:
                yield 52, self._draw_tricky

    def _sketch_meadow(self, _top: float) -> None:
        for color, top, bottom in ((meadow.SKY, 0, 90), (meadow.GRASS, 90, meadow.HEIGHT - 4)):
            corners = [side * self.factor for side in (0, top, self._width, bottom)]
            self.create_rectangle(corners, fill=color, width=0, tags="sketch")

    def _paint_meadow(self) -> Iterator[None]:
        """As one opaque image, which scrolls far faster than hundreds of clear ones."""
        garden, width, factor = self._progress.garden, self._width, self.factor
        area = raster.Area(0, 0, round(width * factor), round(meadow.HEIGHT * factor))
        shapes = place(meadow.meadow(width + 1, garden.days, garden.gifts), scale=factor)
        bitmap = yield from raster.rendering(shapes, area, meadow.LAWN, SAMPLES)
        self._meadow = from_bitmap(self, bitmap)
        self.delete("sketch")
        self.tag_lower(self._meadow.put(self))
        flowers = min(garden.wildflowers, _MOST_WILDFLOWERS)
        size = 1.6 if flowers <= 12 else 1.15 if flowers <= 60 else 0.85 if flowers <= 160 else 0.65
        things = [
            (
                meadow.wildflower_spot(n, width),
                Figure(meadow.wildflower, (n % len(meadow.PETALS),), size),
            )
            for n in range(1, flowers + 1)
        ]
        things.sort(key=lambda thing: thing[0].imag)
        # The latest of each kind. Every one is beside its own bed too.
        for creature in {c.kind: c for c in garden.creatures}.values():
            spot = meadow.creature_spot(CREATURES.index(creature.kind), width)
            things.append((spot, creature_figure(creature, 0.85)))
        for spot, figure in things:
            drawn = yield from self.rendering(figure)
            drawn.stamp(self._meadow.image, spot.real * factor, spot.imag * factor)
            yield

    def _draw_sign(self, bed: Bed, top: float) -> None:
        y = top + (34 if bed.creature else 22)
        name = bed.name if bed.unit and bed.name else "More words"
        measured = self.zoom.font(theme.BODY, bold=True).measure(theme.displayable(name[:80]))
        across = min(round(measured / self.factor / 20) * 20 + 50, round(self._width - 210))
        self.put(Figure(_sign, (across,)), _MARGIN, y)
        self.write(_MARGIN + across / 2, y, name, theme.BODY, room=(across - 28, 24), bold=True)
        right = self._width - _MARGIN - 4
        if bed.creature:
            self.put(creature_figure(bed.creature, 0.95), right - 22, y + 14)
            note, right = bed.creature.name, right - 52
        else:
            left = len(bed.unplanted) + sum(not plant.growth for plant in bed.plants)
            note = f"{counted(left, 'word')} until a friend comes" if bed.unit and left else ""
        room = right - across - 2 * _MARGIN, 28
        self.write(
            right, y, note, theme.SMALL, theme.RIGHT, room=room, anchor="e", bold=bool(bed.creature)
        )

    def _draw_soil(self, row: Sequence[Plant | str], columns: int, sky: float, top: float) -> None:
        column, y = (self._width - 2 * _MARGIN) / columns, top + sky
        self.put(Figure(_soil, (column * len(row),)), _MARGIN, y)
        for index, spot in enumerate(row):
            x = _MARGIN + column * (index + 0.5)
            if isinstance(spot, Plant):
                self.put_plant(spot, x, y)
            else:
                self.put(Figure(plants.mound, size=0.6), x, y)
            if not self._progress.hides_words:
                word, color = (
                    (spot.word, theme.CARD) if isinstance(spot, Plant) else (spot, theme.LINE)
                )
                room, bold = (column - 4, _SOIL - 2), isinstance(spot, Plant)
                self.write(
                    x,
                    y + _SOIL / 2 + 1,
                    word,
                    theme.SMALL,
                    color,
                    room=room,
                    bold=bold,
                    letters=True,
                )

    def _draw_tricky(self, top: float) -> None:
        text = "★ Tricky words: " + ", ".join(self._progress.tricky)
        across = self._width - 2 * _MARGIN
        self.put(Figure(_card, (across,)), _MARGIN, top + 6)
        room = across - 20, 40
        self.write(
            _MARGIN + 10,
            top + 28,
            text,
            theme.BODY,
            theme.GOLD_DARK,
            room=room,
            anchor="w",
            bold=True,
        )


def _sign(width: float) -> list[Shape]:
    nails = (disc(meadow.BARK, x, 0, 1.8) for x in (8, width - 8))
    return [
        box(meadow.WOOD, 0, -13, width, 14, 8),
        box("#F7DDAE", 1.5, -12, width - 1.5, 11, 7),
        *nails,
    ]


def _soil(width: float) -> list[Shape]:
    return [box(plants.SOIL, 0, 0, width, _SOIL, 10)]


def _card(width: float) -> list[Shape]:
    return [box(theme.GOLD_SOFT, 0, 0, width, 44, 10)]
