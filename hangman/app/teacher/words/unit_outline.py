"""The desk's list of units: the teacher's own first, then each collection under its name."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from hangman.store.school.units import Listing


class Fold(NamedTuple):
    collection: str
    words: int
    is_open: bool


def outline(units: Sequence[Listing], opened: Container[str]) -> list[Listing | Fold]:
    sections: dict[str, list[Listing]] = {"": []}
    for unit in units:
        sections.setdefault(unit.collection, []).append(unit)
    lines: list[Listing | Fold] = [*sections.pop("")]
    for name, members in sections.items():
        lines.append(Fold(name, sum(unit.size for unit in members), name in opened))
        if name in opened:
            lines += members
    return lines


def places_to_move(units: Sequence[Listing], unit: Listing, steps: int) -> int:
    """How far among all units is so many steps among those of the unit's own section."""
    section = [place for place, other in enumerate(units) if other.collection == unit.collection]
    start = units.index(unit)
    return section[max(0, min(section.index(start) + steps, len(section) - 1))] - start
