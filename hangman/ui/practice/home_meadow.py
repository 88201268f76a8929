"""A signed-in pupil's meadow on the form, with nothing that a passer-by could compare."""

import tkinter as tk
from collections.abc import Callable

from hangman.app.practice.progress import own_garden
from hangman.core.learning.garden import Garden
from hangman.core.refusal import Refusal
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.screen import Screen
from hangman.ui.kit.shapes import Shape, box, patch, place
from hangman.ui.pictures import actors, meadow, scenery
from hangman.ui.play.form import Form
from hangman.ui.practice.figures import (
    Figure,
    Figures,
    companion_figure,
    creature_figure,
    wildflower_figure,
)

_SCALE = 0.72  # of the meadow, so that all of its width fits the square
_SKY = 44  # added above the meadow
_SPOTS = ((186, 190), (70, 192), (214, 240), (40, 240), (128, 172), (230, 186), (26, 184))
_MOST_WILDFLOWERS = 60


def show_meadow(screen: Screen, form: Form) -> None:
    """Cover the form's picture for as long as the screen shows."""
    shell = screen.shell
    try:
        garden = own_garden(shell.visit, shell.dealer)
    except Refusal:  # The form says already that there are no words, or no database.
        return
    companion, moving = shell.visit.companion, shell.options.motion
    screen.own(HomeMeadow(form, garden, companion, moving, lambda: shell.command("garden")))


class HomeMeadow(tk.Canvas):
    def __init__(
        self,
        form: Form,
        garden: Garden,
        companion: int,
        moving: bool,
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(form, background=theme.GROUND, cursor="hand2")
        self._garden, self._companion, self._moving = garden, companion, moving
        self._figures = Figures(self, form.zoom, self._draw)
        self.place(in_=form.canvas, relwidth=1, relheight=1)
        self.bind("<Button-1>", lambda _: on_click())
        on_enter(self, on_click)

    def _draw(self, _width: float, _height: float) -> None:
        figures, garden = self._figures, self._garden
        horizon = _SKY + meadow.HORIZON * _SCALE
        for color, top, bottom in ((meadow.SKY, 0, horizon), (meadow.GRASS, horizon, FIELD)):
            corners = figures.pixels(0, top, FIELD, bottom)
            self.create_rectangle(corners, fill=color, width=0, tags="sketch")
        others = [each for each in garden.creatures if each.number != self._companion]
        latest = zip(_SPOTS, reversed(others), strict=False)
        for (x, y), creature in sorted(latest, key=lambda pair: pair[0][1]):
            figures.put(creature_figure(creature, 0.85), x, y)
        figures.put(companion_figure(self._companion, 1.4), FIELD / 2, 246, "companion")
        if self._moving:
            figures.move("companion", actors.hop(12, 3, begin=0.4), 2)
        width, height = FIELD / _SCALE + 1, (FIELD - _SKY) / _SCALE + 1
        land = meadow.meadow(width, height, garden.days, garden.gifts)
        count = min(garden.wildflowers, _MOST_WILDFLOWERS)
        flowers = [
            (wildflower_figure(number, size * 0.8), spot * _SCALE + _SKY * 1j)
            for number, spot, size in meadow.wildflowers(count, width - 14, height - 14)
        ]
        shapes = [box(meadow.HIGH_SKY, 0, 0, FIELD, FIELD), *place(land, 0, _SKY, _SCALE)]
        figures.put_backdrop([*shapes, *_round_corners()], (FIELD, FIELD), flowers)
        figures.put(Figure(meadow.sign, (116,)), 70, 22)
        figures.write(FIELD / 2, 22, "My Garden", (96, 24), bold=True)


def _round_corners() -> list[Shape]:
    """Patches of the form's color, which give the square the corners of the other pictures."""
    r = scenery.CORNER
    corner = [patch(theme.GROUND, f"-1,-1 L {r},-1 {r},0 Q 0,0 0,{r} L -1,{r}")]
    places = (0, 0), (FIELD, 0), (FIELD, FIELD), (0, FIELD)
    return [
        shape for turn, (x, y) in enumerate(places) for shape in place(corner, x, y, turn=90 * turn)
    ]
