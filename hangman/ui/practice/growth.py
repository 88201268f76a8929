"""What a turn has just added to the garden, springing up out of the soil."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial

from hangman.core.learning.garden import Growth
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.pictures import actors, meadow, plants
from hangman.ui.practice.garden_canvas import Figure, GardenCanvas, creature_figure

SECONDS = 1.2
_FRAME_SECONDS = 0.025
_SOIL = 26  # its depth; the line is written on it
_NARROWEST = 42


class GrowthStrip(GardenCanvas):
    def __init__(self, stage: Stage, box: Box, growth: Growth) -> None:
        super().__init__(stage, box)
        self._growth = growth
        self._began = math.inf
        self._depths: dict[
            str, tuple[actors.Motion, int]
        ] = {}  # each thing's way, and how low it is
        self._next_frame = Alarm(self, self._frame)

    def draw(self, width: float, height: float) -> None:
        growth, ground = self._growth, height - _SOIL
        tallest = max([50, *(plants.height(plant.growth) for plant in growth.plants)])
        size = min(1.3, (ground - 6) / tallest)
        things: list[Callable[..., None]] = [
            partial(self.put, creature_figure(bed.creature, min(1.3, (ground - 4) / 50)))
            for bed in growth.finished
            if bed.creature
        ]
        room = int(width // max(_NARROWEST, 0.9 * tallest * size)) - len(things) - 1
        things += [partial(self.put_plant, plant, size=size) for plant in growth.plants[:room]]
        if growth.wildflower:
            flower = Figure(meadow.wildflower, (growth.wildflower,), 1.5 if things else 2.6)
            things.append(partial(self.put, flower))
        step = min(84, (width - 24) / max(1, len(things)))
        self._depths = {}
        for index, put in enumerate(things):
            tag, begin = f"thing{index}", 0.5 * index / len(things)
            put(x=width / 2 + step * (index - (len(things) - 1) / 2), y=ground, tag=tag)
            self._depths[tag] = actors.arrive(1j * height, begin, begin + 0.5), 0
        soil = [side * self.factor for side in (0, ground, width, height)]
        self.create_rectangle(soil, fill=plants.SOIL, width=0)
        line = growth.line or "Write a word, and your garden will grow."
        self.write(
            width / 2,
            ground + _SOIL / 2,
            line,
            theme.BODY,
            theme.CARD,
            room=(width - 12, _SOIL),
            bold=True,
        )
        self._frame()
        self.work.add(self._spring_up())

    def _spring_up(self) -> Iterator[None]:
        yield from self.filling()
        self._began = min(self._began, time.monotonic())
        self._frame()

    def _frame(self) -> None:
        passed = (time.monotonic() - self._began) / SECONDS
        for tag, (motion, depth) in self._depths.items():
            offset = motion(min(1, passed))
            wanted = self.winfo_height() if offset is None else round(offset.imag * self.factor)
            self.move(tag, 0, wanted - depth)
            self._depths[tag] = motion, wanted
        if 0 <= passed < 1:
            self._next_frame.set(_FRAME_SECONDS)
