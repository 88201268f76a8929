"""The creatures that come to a pupil's garden, one for each unit that they finish."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

# A creature's number is stored, so it always means the same kind and the same name. Numbers from 1
# go round the first kinds, and numbers from _FIRST_RARE go round the rare ones.
_COMMON_KINDS = (
    "rabbit", "hedgehog", "frog", "fox", "ladybug", "owl",
    "duckling", "snail", "bee", "turtle", "mouse", "butterfly",
)  # fmt: skip
_COMMON_NAMES = (
    "Pip", "Hazel", "Ziggy", "Maple", "Dot", "Otis", "Waddles", "Swirl", "Buzz", "Pebble",
    "Nibbles", "Flutter", "Clover", "Conker", "Puddle", "Ginger", "Button", "Moon", "Sunny",
    "Doodle", "Honey", "Noodle", "Biscuit", "Tango", "Waffles",
)  # fmt: skip
_RARE_KINDS = ("kitten", "squirrel", "penguin", "lamb", "panda", "dragon")
_RARE_NAMES = (
    "Mango", "Acorn", "Flipper", "Cloud", "Bamboo", "Ember",
    "Mittens", "Nutmeg", "Snowy", "Cotton", "Dumpling", "Spark",
)  # fmt: skip
_FIRST_RARE = 1001

KINDS = _COMMON_KINDS + _RARE_KINDS

# The order in which a school year's creatures come. A kind that is named twice sends its young one
# the second time, so that new kinds keep coming until the last weeks.
_YEAR = (
    "rabbit", "hedgehog", "frog", "rabbit", "fox", "hedgehog",
    "ladybug", "frog", "kitten", "fox", "owl", "ladybug",
    "duckling", "kitten", "squirrel", "owl", "snail", "duckling",
    "penguin", "squirrel", "bee", "snail", "turtle", "penguin",
    "lamb", "bee", "mouse", "turtle", "butterfly", "lamb",
    "panda", "mouse", "butterfly", "panda", "dragon", "dragon",
)  # fmt: skip


class Creature(NamedTuple):
    number: int

    @property
    def kind(self) -> str:
        if self.number >= _FIRST_RARE:
            return _RARE_KINDS[(self.number - _FIRST_RARE) % len(_RARE_KINDS)]
        return _COMMON_KINDS[(self.number - 1) % len(_COMMON_KINDS)]

    @property
    def generation(self) -> int:
        """How many of its kind come before it."""
        if self.number >= _FIRST_RARE:
            return (self.number - _FIRST_RARE) // len(_RARE_KINDS)
        return (self.number - 1) // len(_COMMON_KINDS)

    @property
    def first_name(self) -> str:
        if self.number >= _FIRST_RARE:
            return _RARE_NAMES[(self.number - _FIRST_RARE) % len(_RARE_NAMES)]
        return _COMMON_NAMES[(self.number - 1) % len(_COMMON_NAMES)]

    @property
    def name(self) -> str:
        return f"{self.first_name} the {self.kind}"


def arrivals() -> Iterator[Creature]:
    """Every creature, in the order in which they come. It never ends."""
    for place, kind in enumerate(_YEAR):
        yield _creature(kind, generation=_YEAR[:place].count(kind))
    for generation in count(2):
        for kind in KINDS:
            yield _creature(kind, generation)


def _creature(kind: str, generation: int) -> Creature:
    if kind in _RARE_KINDS:
        return Creature(_FIRST_RARE + generation * len(_RARE_KINDS) + _RARE_KINDS.index(kind))
    return Creature(1 + generation * len(_COMMON_KINDS) + _COMMON_KINDS.index(kind))
