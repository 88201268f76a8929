"""Finds a picture's shapes by its name."""

from functools import lru_cache
from importlib import import_module
from types import ModuleType

from hangman.ui.kit.shapes import Shape
from hangman.ui.pictures import PICTURES, scenery
from hangman.ui.pictures.actors import Actor

# Stands in for a name from damaged settings: any school can show it.
SPARE = "snowman"


@lru_cache(maxsize=32)  # Every round goes through the same few.
def scene(picture: str, misses: int, allowed: int) -> tuple[Shape, ...]:
    """A picture after so many of the allowed misses, from back to front. The last brings rain."""
    shapes = _module(picture).scene(min(misses, allowed), allowed)
    return tuple(shapes if misses < allowed else scenery.in_the_rain(shapes))


@lru_cache(maxsize=8)
def building(picture: str, step: int) -> tuple[Shape, ...]:
    """A picture after so many of the steps in which a turn of practice builds it."""
    return tuple(_module(picture).building(step))


@lru_cache(maxsize=len(PICTURES))
def win(picture: str) -> tuple[Actor, ...]:
    """From back to front. The first actor is the backdrop, and the last is the ground."""
    return tuple(_module(picture).win())


def _module(picture: str) -> ModuleType:
    return import_module(f"{__package__}.{picture if picture in PICTURES else SPARE}")
