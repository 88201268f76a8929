"""The picture that a turn builds, and which picture that is."""

import time
import tkinter as tk
from collections.abc import Callable, Iterable

from hangman.app.practice.turn import Turn
from hangman.ui.kit import theme
from hangman.ui.kit.shapes import place
from hangman.ui.kit.stage import Stage
from hangman.ui.pictures import BUILT_IN_PRACTICE, scenery, scenes
from hangman.ui.pictures.actors import Actor, actor, arrive, hop
from hangman.ui.pictures.scene_player import Scene, ScenePlayer
from hangman.ui.practice.figures import companion_figure


def picture_to_build(turn: Turn, chosen: str) -> str:
    """The chosen picture, unless that is the gallows or none. Then each turn takes the next."""
    if chosen in BUILT_IN_PRACTICE:
        return chosen
    return BUILT_IN_PRACTICE[turn.number % len(BUILT_IN_PRACTICE)]


def picture_to_guess_with(turn: Turn, chosen: str, locked: str) -> str:
    """For a round inside a turn: another picture, so that a miss undoes nothing that was built."""
    if locked in BUILT_IN_PRACTICE:
        return locked
    built = BUILT_IN_PRACTICE.index(picture_to_build(turn, chosen))
    return BUILT_IN_PRACTICE[(built + 1) % len(BUILT_IN_PRACTICE)]


def building_scene(picture: str, step: int) -> Scene:
    return [actor(scenes.building(picture, step))]


def win_scene(picture: str, companion: int) -> list[Actor]:
    """The picture's own, with the companion jumping for joy in front."""
    figure = companion_figure(companion, 1.15)
    friend = place(figure.shapes(*figure.details), 128, 251, figure.size)
    hearts = [
        actor(place(scenery.heart(), x, 232, 0.8), arrive(128 - x + 0j, 0.2, 0.6))
        for x in (88, 168)
    ]
    return [*scenes.win(picture), *hearts, actor(friend, hop(14, 5))]


class TurnPicture(tk.Canvas):
    """A square of one size. While it is hidden, it can render what it will show next."""

    def __init__(self, stage: Stage, corner: tuple[float, float], side: float) -> None:
        super().__init__(stage, background=theme.GROUND)
        self._stage = stage
        self._center = corner[0] + side / 2, corner[1] + side / 2
        self._side = side
        self._pixels = stage.zoom.px(side)
        self._player = ScenePlayer(self, self._pixels)
        self._scene: Scene = ()
        self._began = float("-inf")
        stage.bind("<Configure>", self._follow_stage, add=True)

    def show(self, scene: Scene, moving: bool = False) -> None:
        self._stage.put_square(self, self._center, self._side)
        if scene != self._scene:
            self._scene = scene
            self._began = time.monotonic() if moving else float("-inf")
            self._player.show(scene, self._began)
            self.prepare(list)

    def prepare(self, coming: Callable[[], Iterable[Scene]]) -> None:
        self._player.prepare(coming)

    def give_way(self) -> None:
        self._player.give_way()

    def _follow_stage(self, _event: object) -> None:
        pixels = self._stage.zoom.px(self._side)
        if pixels == self._pixels:
            return
        self._pixels = pixels
        self._player.start_over(pixels)
        if self.winfo_manager():
            self._stage.put_square(self, self._center, self._side)
            self._player.show(self._scene, self._began)
            self.prepare(list)
        else:
            self._scene = ()
