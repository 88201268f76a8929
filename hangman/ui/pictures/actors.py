"""A scene that moves: groups of shapes, each with its own way across the field."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.shapes import Shape, box, disc, place
from hangman.ui.pictures import scenery

# From the share of the scene that has passed, to how far the shapes are from where they were
# drawn, or None while they are out of sight.
Motion = Callable[[float], complex | None]


class Actor(NamedTuple):
    shapes: tuple[Shape, ...]
    motion: Motion


def actor(shapes: Iterable[Shape], motion: Motion = lambda _: 0) -> Actor:
    return Actor(tuple(shapes), motion)


def frame(actors: Iterable[Actor], time: float) -> list[Shape]:
    """The scene at one moment, as a still picture."""
    offsets = ((shapes, motion(time)) for shapes, motion in actors)
    return [s for shapes, at in offsets if at is not None for s in place(shapes, at.real, at.imag)]


def share(time: float, begin: float, end: float) -> float:
    """How much of a part of the scene has passed."""
    return min(1, max(0, (time - begin) / (end - begin)))


def arrive(start: complex, begin: float, end: float) -> Motion:
    """Appear at a distance, and glide into place."""

    def motion(time: float) -> complex | None:
        if time < begin:
            return None
        return start * (1 - share(time, begin, end)) ** 3

    return motion


def hop(height: float, times: int, begin: float = 0, end: float = 1) -> Motion:
    return lambda time: -1j * height * abs(math.sin(math.pi * times * share(time, begin, end)))


def confetti(begin: float = 0) -> list[Actor]:
    """Two poppers fire from the sides."""
    kinds = (
        place(scenery.star(scenery.YELLOW), scale=0.6),
        [disc(scenery.RED, 0, 0, 3)],
        place([box(scenery.TEAL, -4.5, -2, 4.5, 2, 1)], turn=35),
        place(scenery.star(scenery.WHITE), scale=0.5, turn=20),
        place([box(scenery.VIOLET, -4.5, -2, 4.5, 2, 1)], turn=-40),
    )
    return [actor(kinds[index % len(kinds)], _thrown(index, begin)) for index in range(30)]


def _thrown(index: int, begin: float) -> Motion:
    side = index % 2
    # Irrational strides scatter the pieces more evenly than chance would.
    across, up = index * 0.4142 % 1, index * 0.618 % 1
    throw = complex((20 + 190 * across) * (1 - 2 * side), -130 - 130 * up)

    def motion(time: float) -> complex | None:
        age = share(time, begin, 1)
        flown = throw * (1 - math.exp(-7 * age)) + 280j * age * age
        return complex(FIELD * side, 200) + flown if 0 < age < 1 else None

    return motion
