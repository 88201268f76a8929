"""What each ready-made unit teaches, as db/units/lessons.ini states it.

This is looked up by the unit's name and never stored, so a class's own copy of a unit stays just
as it was added.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from hangman import shipped
from hangman.core.english.pattern_table import BY_NAME
from hangman.core.english.patterns import Pattern
from hangman.core.units import Unit


class Lesson(NamedTuple):
    place: float  # in the sequence: 3.5 is halfway through Grade 3
    patterns: tuple[Pattern, ...]  # the main one first
    sort: Mapping[str, tuple[str, ...]]  # the words under each heading; empty if it has no sort
    by_heart: tuple[str, ...]  # everyday words that come with the unit, and lack its pattern


def lesson_of(unit: Unit) -> Lesson | None:
    """What a ready-made unit teaches. None for one that is renamed, or is the teacher's own."""
    return _lessons().get(unit.name) if unit.collection else None


@cache
def _lessons() -> dict[str, Lesson]:
    from configparser import ConfigParser  # slow to import, and most launches never need it

    parser = ConfigParser(delimiters="=", interpolation=None)
    parser.read_string(shipped.read("db/units/lessons.ini").decode("utf-8"))
    return {name: _lesson(parser[name]) for name in parser.sections()}


def _lesson(section: Mapping[str, str]) -> Lesson:
    sort = {}
    for line in section.get("sort", "").strip().splitlines():
        heading, _, words = line.partition(": ")
        sort[heading] = tuple(words.split())
    return Lesson(
        float(section["place"]),
        tuple(BY_NAME[name] for name in section["patterns"].split("; ")),
        sort,
        tuple(section.get("by heart", "").split()),
    )
