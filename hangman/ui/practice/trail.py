"""A turn's progress: a path of one length, on which the companion leaves a flower for each word."""

import tkinter as tk

from hangman.app.practice.turn import Turn
from hangman.ui.kit import theme
from hangman.ui.kit.stage import Stage
from hangman.ui.pictures import actors, scenery
from hangman.ui.practice.figures import Figure, Figures, companion_figure, wildflower_figure

_MARGIN = 24
_THICKNESS = 9
_HOP_SECONDS = 0.7


class Trail(tk.Canvas):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, background=theme.GROUND)
        self._figures = Figures(self, stage.zoom, self._draw)
        self._turn_id = ""
        self._stops = [0.0]  # the progress at the start, and after each finished word
        self._companion: int | None = None  # None for a plain bar
        self._moving = True
        self.bind("<Button-1>", lambda _: self._hop(0))

    def show(self, turn: Turn, moving: bool) -> None:
        self._moving = moving
        before = self._stops[-1]
        if turn.id != self._turn_id:
            self._turn_id = turn.id
            self._stops = [turn.progress]
            self._companion = turn.visit.companion if turn.has_picture else None
            self._figures.redraw()
        elif turn.progress != before:
            self._stops.append(turn.progress)
            self._figures.redraw()
            self._hop(turn.progress - before)

    def _draw(self, width: float, height: float) -> None:
        figures = self._figures
        y = height / 2 if self._companion is None else height - _THICKNESS / 2 - 1

        def x(progress: float) -> float:
            return _MARGIN + (width - 2 * _MARGIN) * progress

        def line(end: float, color: str) -> None:
            ends = figures.pixels(x(0), y, x(end), y)
            self.create_line(
                ends, fill=color, width=figures.pixels(_THICKNESS)[0], capstyle="round"
            )

        line(1, theme.LINE)
        if self._stops[-1]:
            line(self._stops[-1], theme.ACCENT if self._companion is None else theme.LEAF)
        if self._companion is None:
            return
        ground = y - _THICKNESS / 2 + 1
        for number, stop in enumerate(self._stops[:-1]):
            figures.put(wildflower_figure(number + 1, 0.85), x(stop), ground)
        if self._stops[-1] < 1:
            figures.put(Figure(scenery.star, (scenery.YELLOW,), 1.1), x(1), ground - 12)
        figures.put(companion_figure(self._companion, 0.85), x(self._stops[-1]), ground, "friend")

    def _hop(self, progress: float) -> None:
        """The companion jumps for joy, from so much progress behind where it stands."""
        if not self._moving:
            return
        behind = progress * (self.winfo_width() / self._figures.pixels(1)[0] - 2 * _MARGIN)
        jumps = actors.hop(9, 2)

        def motion(time: float) -> complex:
            return (jumps(time) or 0) - behind * (1 - time)

        self._figures.move("friend", motion, _HOP_SECONDS)
