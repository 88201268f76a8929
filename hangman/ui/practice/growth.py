"""What a turn has just added to the garden, springing up out of the soil."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from hangman.core.learning.garden import Growth
from hangman.ui.kit import theme
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.pictures import actors, meadow, plants
from hangman.ui.practice.figures import Figures, creature_figure, wildflower_figure

SECONDS = 1.8
_SOIL = 24  # its depth; the line is written on it
_NARROWEST = 42


class GrowthStrip(tk.Canvas):
    def __init__(self, stage: Stage, box: Box, growth: Growth, moving: bool) -> None:
        super().__init__(stage, background=meadow.LAWN)
        self._growth = growth
        self._seconds = SECONDS if moving else 0
        self._figures = Figures(self, stage.zoom, self._draw)
        stage.put(self, box)

    def _draw(self, width: float, height: float) -> None:
        figures, ground = self._figures, height - _SOIL
        things = self._things(width, ground)
        gap = min(84, (width - 24) / max(1, len(things)))
        for index, put in enumerate(things):
            tag, begin = f"thing{index}", 0.15 + 0.45 * index / len(things)
            put(x=width / 2 + gap * (index - (len(things) - 1) / 2), y=ground, tag=tag)
            figures.move(tag, actors.arrive(1j * height, begin, begin + 0.4), self._seconds)
        self._seconds = 0  # They spring up only once, however often the window is resized.
        self.create_rectangle(figures.pixels(0, ground, width, height), fill=plants.SOIL, width=0)
        middle, room = (width / 2, ground + _SOIL / 2), (width - 12, _SOIL)
        figures.write(*middle, self._growth.line, room, color=theme.CARD, bold=True)

    def _things(self, width: float, height: float) -> list[Callable[..., None]]:
        """For each creature, plant and wildflower that there is room for, how to put it."""
        growth, figures = self._growth, self._figures
        things: list[Callable[..., None]] = [
            partial(figures.put, creature_figure(bed.creature, min(1.3, (height - 4) / 48)))
            for bed in growth.finished
            if bed.creature
        ]
        tallest = max([50, *(plants.height(plant.growth) for plant in growth.plants)])
        size = min(1.3, (height - 4) / tallest)
        room = int(width // max(_NARROWEST, 0.9 * tallest * size)) - len(things) - 1
        things += [partial(figures.put_plant, plant, size=size) for plant in growth.plants[:room]]
        if growth.wildflower:
            flower = wildflower_figure(growth.wildflower, 1.5 if things else 2.2)
            things.append(partial(figures.put, flower))
        return things
