"""The whole garden, to scroll through: the meadow and its creatures, then a bed for each unit.

Only the rows that have come into view are drawn, so a year's words open as fast as a week's.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from hangman.app.practice.progress import Progress
from hangman.core.learning.creatures import Creature
from hangman.core.learning.garden import Bed, Plant
from hangman.core.unit_titles import title
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.scrolling import ScrollArea
from hangman.ui.kit.shapes import Shape, box, patch
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.pictures import actors, meadow, plants, scenery
from hangman.ui.practice.figures import Figure, Figures, creature_figure, wildflower_figure

_NARROWEST_COLUMN = 88
_MARGIN = 8
_SOIL = 26  # its depth; a plant's word is written on it
_FIRST_ROW, _ROW_HEIGHT, _CREATURES_IN_A_ROW = 172, 42, 9  # in the meadow
_BUBBLE = 150, 26
_BUBBLE_SECONDS = 3
_HOP_SECONDS = 0.8


class _Row(NamedTuple):
    height: float
    draw: Callable[[float], None]  # given the row's top


class GardenView(ScrollArea):
    def __init__(
        self, stage: Stage, box: Box, progress: Progress, on_click: Callable[[Creature], object]
    ) -> None:
        super().__init__(stage, background=meadow.LAWN)
        self._zoom = stage.zoom
        self._progress = progress
        self._on_click = on_click
        self._width = 0.0
        self._tops: list[float] = []
        self._undrawn: dict[int, _Row] = {}
        self._spots: dict[int, complex] = {}  # in the meadow, by the creature's number
        self._companion = 0
        self._silence = Alarm(self, lambda: self.delete("bubble"))
        self.figures = Figures(self, stage.zoom, self._draw)
        stage.put(self, box)

    def mark_companion(self, number: int) -> None:
        """Put a heart beside the creature with this number."""
        self._companion = number
        self.delete("heart")
        if number in self._spots:
            spot = self._spots[number]
            self.figures.put(
                Figure(scenery.heart, size=0.8), spot.real - 20, spot.imag - 38, "heart"
            )

    def greet(self, creature: Creature, words: str, moving: bool) -> None:
        """Have a creature hop, and say something from its place in the meadow."""
        spot, figures = self._spots[creature.number], self.figures
        width, height = _BUBBLE
        x = min(max(spot.real, width / 2 + 4), self._width - width / 2 - 4)
        y = spot.imag - 58 - height / 2
        self.delete("bubble")
        figures.put(Figure(_bubble), x, y, "bubble")
        figures.put(Figure(_bubble_tail), spot.real, y + height / 2, "bubble")
        figures.write(x, y, words, (width - 12, height), bold=True, tag="bubble")
        self._silence.set(_BUBBLE_SECONDS)
        self.reveal(*figures.pixels(y - height, spot.imag))
        if moving:
            figures.move(_tag(creature), actors.hop(14, 2), _HOP_SECONDS)

    def on_scroll(self, first: float, last: float) -> None:
        super().on_scroll(first, last)
        self._draw_in_view()

    def _draw(self, _width: float, _height: float) -> None:
        self._width = self.inner_width / self._zoom.factor
        rows = list(self._rows())
        self._tops = [0, *accumulate(row.height for row in rows)]
        self._undrawn = dict(enumerate(rows))
        self.set_height(self._zoom.px(self._tops[-1] + _MARGIN))
        self._undrawn.pop(0).draw(0)  # the meadow, which greet() needs wherever the view is
        self._draw_in_view()

    def _draw_in_view(self) -> None:
        if not self.find_all():  # The window is being resized.
            return
        top = float(self.tk.call(self, "canvasy", 0)) / self._zoom.factor
        bottom = top + self.winfo_height() / self._zoom.factor
        for index in range(bisect_right(self._tops, top) - 1, bisect_right(self._tops, bottom)):
            if index in self._undrawn:
                self._undrawn.pop(index).draw(self._tops[index])

    def _rows(self) -> Iterator[_Row]:
        garden = self._progress.garden
        more_rows = max(0, ceil(len(garden.creatures) / _CREATURES_IN_A_ROW) - 1)
        height = _FIRST_ROW + more_rows * _ROW_HEIGHT + 10
        yield _Row(height, lambda _: self._draw_meadow(height))
        columns = max(1, int((self._width - 2 * _MARGIN) // _NARROWEST_COLUMN))
        for bed in garden.beds:
            is_current = bed is garden.beds[0]
            yield _Row(48 if bed.creature else 38, partial(self._draw_sign, bed))
            spots: list[Plant | str] = list(bed.plants)
            if is_current:  # Only this bed has room for the words that are still to come.
                spots += bed.unplanted
            for start in range(0, len(spots), columns):
                row = spots[start : start + columns]
                tallest = max(map(_height, row))
                yield _Row(tallest + _SOIL + 6, partial(self._draw_soil, row, columns, tallest + 4))
            if is_current and self._progress.tricky:
                yield _Row(52, self._draw_tricky)

    def _draw_meadow(self, height: float) -> None:
        garden, figures = self._progress.garden, self.figures
        width = self.winfo_width() / self._zoom.factor
        horizon = meadow.HORIZON
        for color, top, bottom in ((meadow.SKY, 0, horizon), (meadow.GRASS, horizon, height)):
            corners = figures.pixels(0, top, width, bottom)
            self.create_rectangle(corners, fill=color, width=0, tags="sketch")
        creatures = garden.creatures
        rows = ceil(len(creatures) / _CREATURES_IN_A_ROW)
        for number in range(rows):
            row = creatures[len(creatures) * number // rows : len(creatures) * (number + 1) // rows]
            gap = min(80, (self._width - 2 * _MARGIN) / (len(row) + 0.5))
            y = _FIRST_ROW + number * _ROW_HEIGHT
            middle = self._width / 2 + gap * (0.25 if number % 2 else -0.25)  # so that none hides
            for place, creature in enumerate(row):
                x = middle + gap * (place - (len(row) - 1) / 2)
                self._spots[creature.number] = complex(x, y)
                self._put_creature(creature, x, y)
        self.mark_companion(self._companion)
        flowers = [
            (wildflower_figure(number, size), spot)
            for number, spot, size in meadow.wildflowers(garden.wildflowers, self._width, height)
        ]
        shapes = meadow.meadow(width + 1, height + 1, garden.days, garden.gifts)
        figures.put_backdrop(shapes, (width, height), flowers)

    def _put_creature(self, creature: Creature, x: float, y: float) -> None:
        tag = _tag(creature)
        self.figures.put(creature_figure(creature, 0.95), x, y, tag)
        self.tag_bind(tag, "<ButtonRelease-1>", lambda _: self._on_click(creature))
        self.tag_bind(tag, "<Enter>", lambda _: self.configure(cursor="hand2"))
        self.tag_bind(tag, "<Leave>", lambda _: self.configure(cursor=""))

    def _draw_sign(self, bed: Bed, top: float) -> None:
        figures = self.figures
        y = top + (34 if bed.creature else 22)
        name = title(bed.name) if bed.unit and bed.name else "More words"
        measured = self._zoom.font(theme.BODY, bold=True).measure(theme.displayable(name[:80]))
        width = min(round(measured / self._zoom.factor / 20) * 20 + 50, round(self._width - 210))
        figures.put(Figure(meadow.sign, (width,)), _MARGIN, y)
        figures.write(_MARGIN + width / 2, y, name, (width - 28, 24), bold=True)
        right = self._width - _MARGIN - 4
        if bed.creature:
            self._put_creature(bed.creature, right - 22, y + 14)
            note = bed.creature.name
            right -= 52
        else:
            note = "Practice, and a friend comes" if bed.unit else ""
        room = right - width - 2 * _MARGIN, 28
        figures.write(right, y, note, room, theme.SMALL, theme.RIGHT, anchor="e", bold=True)

    def _draw_soil(self, row: Sequence[Plant | str], columns: int, sky: float, top: float) -> None:
        """A row of plants, and of mounds for the words that have not been tried."""
        figures = self.figures
        column, y = (self._width - 2 * _MARGIN) / columns, top + sky
        figures.put(Figure(_soil, (column * len(row),)), _MARGIN, y)
        for index, spot in enumerate(row):
            x = _MARGIN + column * (index + 0.5)
            if isinstance(spot, Plant):
                figures.put_plant(spot, x, y)
                word, color = spot.word, theme.CARD
            else:
                figures.put(Figure(plants.mound, size=0.6), x, y)
                word, color = spot, theme.LINE
            if not self._progress.why_no_words:
                middle, room = (x, y + _SOIL / 2 + 1), (column - 4, _SOIL - 2)
                figures.write(*middle, word, room, theme.SMALL, color, bold=True, letters=True)

    def _draw_tricky(self, top: float) -> None:
        text = "★ Tricky words: " + ", ".join(self._progress.tricky)
        width = self._width - 2 * _MARGIN
        self.figures.put(Figure(_card, (width,)), _MARGIN, top + 6)
        middle, room = (self._width / 2, top + 28), (width - 20, 40)
        self.figures.write(*middle, text, room, color=theme.GOLD_DARK, bold=True)


def _tag(creature: Creature) -> str:
    return f"creature{creature.number}"


def _height(spot: Plant | str) -> float:
    return plants.height(spot.growth) if isinstance(spot, Plant) else 8


def _bubble() -> list[Shape]:
    width, height = _BUBBLE
    return [box(theme.CARD, -width / 2, -height / 2, width / 2, height / 2, 12)]


def _bubble_tail() -> list[Shape]:
    return [patch(theme.CARD, "-6,-1 L 6,-1 0,8")]


def _soil(width: float) -> list[Shape]:
    return [box(plants.SOIL, 0, 0, width, _SOIL, 10)]


def _card(width: float) -> list[Shape]:
    return [box(theme.GOLD_SOFT, 0, 0, width, 44, 10)]
