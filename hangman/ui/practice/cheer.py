"""The companion, glad about a right answer."""

import tkinter as tk

from hangman.ui.kit import theme
from hangman.ui.kit.stage import Stage
from hangman.ui.pictures import actors, scenery
from hangman.ui.practice.figures import Figure, Figures, companion_figure

_SECONDS = 0.9
_HEARTS = ((-74, -70, 1.1), (72, -84, 1.4), (88, -42, 0.8))  # from its feet, and their sizes


class Cheer(tk.Canvas):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, background=theme.GROUND)
        self._figures = Figures(self, stage.zoom, self._draw)
        self._companion = 0
        self._moving = True
        self.bind("<Button-1>", lambda _: self._jump())

    def show(self, companion: int, moving: bool) -> None:
        self._moving = moving
        if companion != self._companion:
            self._companion = companion
            self._figures.redraw()
        self._jump()

    def _draw(self, width: float, height: float) -> None:
        x, y = width / 2, height - 4
        self._figures.put(companion_figure(self._companion, 2.2), x, y, "friend")
        for across, down, size in _HEARTS:
            self._figures.put(Figure(scenery.heart, size=size), x + across, y + down)

    def _jump(self) -> None:
        if self._moving:
            self._figures.move("friend", actors.hop(22, 2), _SECONDS)
