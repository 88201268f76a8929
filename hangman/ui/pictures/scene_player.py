"""Shows scenes on a Canvas at once, and makes them smooth in the pauses between keys.

A smooth picture takes several times as long as a key may. So what comes next is rendered ahead, a
moment's work at a time, and a scene that is wanted too soon is sketched until its image is ready.
"""

import math
import time
import tkinter as tk
from collections.abc import Callable, Iterable, Iterator, Sequence

from hangman.ui.kit import raster, sprite, theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.shapes import Shape, place
from hangman.ui.kit.sliced_work import SlicedWork
from hangman.ui.pictures.actors import Actor
from hangman.ui.pictures.painting import Painting

SCENE_SECONDS = 2.4
FRAME_SECONDS = 0.025
WORK_SECONDS = 0.002
AFTER_KEY_SECONDS = 0.05  # The key's own repaint goes first.
MOST_SPRITES = 40

Scene = Sequence[Actor]  # The first actor is the backdrop, which fills the field.


class ScenePlayer:
    def __init__(self, canvas: tk.Canvas, side: int) -> None:
        self._canvas = canvas
        self._side = side
        self._scene: Scene = ()
        self._paintings: list[Painting] = []
        self._sprites: dict[tuple[Shape, ...], sprite.Sprite] = {}  # the longest unused first
        self._began = 0.0
        self._next_frame = Alarm(canvas, self._frame)
        self._work = SlicedWork(canvas, WORK_SECONDS)

    def show(self, scene: Scene, began: float = -math.inf) -> None:
        """Show a scene's end, or play it as from a moment of time.monotonic()."""
        self._scene, self._began = scene, began
        while len(self._paintings) > len(scene):
            self._paintings.pop().clear()
        while len(self._paintings) < len(scene):
            self._paintings.append(Painting(self._canvas, f"layer{len(self._paintings)}"))
        for painting, (shapes, _) in zip(self._paintings, scene, strict=True):
            ready = self._sprites.pop(shapes, None)
            if ready:
                self._sprites[shapes] = ready  # now the last to be dropped
                painting.finish(ready)
            else:
                painting.sketch(shapes, self._side / FIELD)
        for painting in reversed(self._paintings):
            self._canvas.tag_lower(painting.tag)
        self._frame()

    def prepare(self, coming: Callable[[], Iterable[Scene]]) -> None:
        """Render what is on show, and then the scenes that may come next."""
        self._work.cancel()
        self._work.add(self._render_all(coming))
        self.give_way()

    def clear(self) -> None:
        """Show nothing and do nothing."""
        self._work.cancel()
        self.show(())

    def start_over(self, side: int) -> None:
        """Forget every image, and paint at this size from now on."""
        self.clear()
        self._sprites.clear()
        self._side = side

    def give_way(self) -> None:
        """Put off any rendering for a moment."""
        self._work.put_off(AFTER_KEY_SECONDS)

    def _frame(self) -> None:
        """It runs by the clock, so a slow computer drops frames."""
        passed = (time.monotonic() - self._began) / SCENE_SECONDS
        for painting, (_, motion) in zip(self._paintings, self._scene, strict=True):
            offset = motion(min(1, passed))
            painting.move(None if offset is None else offset * self._side / FIELD)
        if passed < 1:
            self._next_frame.set(FRAME_SECONDS)
        else:
            self._next_frame.cancel()

    def _render_all(self, coming: Callable[[], Iterable[Scene]]) -> Iterator[None]:
        yield from self._render(self._scene)
        for scene in coming():
            yield from self._render(scene)

    def _render(self, scene: Scene) -> Iterator[None]:
        for index, (shapes, _) in enumerate(scene):
            if shapes not in self._sprites:
                scaled = place(shapes, scale=self._side / FIELD)
                yield
                area = raster.bounds(scaled) if index else raster.Area(0, 0, self._side, self._side)
                ground = "" if index else theme.GROUND
                samples = raster.samples_for(self._side / FIELD)
                bitmap = yield from raster.rendering(scaled, area, ground, samples)
                self._sprites[shapes] = sprite.from_bitmap(self._canvas, bitmap)
                if len(self._sprites) > MOST_SPRITES:
                    del self._sprites[next(iter(self._sprites))]
            if scene is self._scene:
                self._paintings[index].finish(self._sprites[shapes])
            yield
