"""Resolving joined IDs, so that code above the store sees one ID for a pupil, class or group.

Two computers may each make a record of one child or one class. When the two are joined, their rows
keep the IDs that they were stored with, so the join can be undone.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hangman.core.letters import key
from hangman.core.school.ids import JOINED, Joins
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import ClassRow, GroupRow

Listed = TypeVar("Listed", ClassRow, GroupRow)


class Identities:
    """Translates between the IDs in stored rows and the one ID that the program uses."""

    def __init__(self, sets: Iterable[Sequence[str]] = ()) -> None:
        """Each set holds the stored IDs of one thing, beginning with the ID that stands for it."""
        self._sets = {stored_id: tuple(ids) for ids in sets for stored_id in ids}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Identities) and self._sets == other._sets

    def resolve(self, stored_id: str) -> str:
        """The ID that the program uses for the thing that a stored row names."""
        return self.stored(stored_id)[0]

    def stored(self, any_id: str) -> tuple[str, ...]:
        """Every ID under which this thing's rows may be stored."""
        return self._sets.get(any_id, (any_id,))

    def shared(self, any_id: str) -> str:
        """The ID to store a teacher's choice under, which every computer picks alike."""
        return min(self.stored(any_id))


def pupil_joins(db: Connection) -> Joins:
    return Joins(tables.PUPIL_JOINS.rows(db))


def of_pupils(db: Connection) -> Identities:
    """A joined pupil goes by the ID that this computer knew first.

    So a sync does not change the ID of someone who is signed in, and Separate gives each child the
    work that was done at their own computer.
    """
    sets = pupil_joins(db).sets()
    if not sets:
        return Identities()
    arrival: dict[str, int] = dict(db.execute("SELECT ID, rowid FROM Pupils"))

    def order(pupil_id: str) -> tuple[bool, int, str]:
        return pupil_id not in arrival, arrival.get(pupil_id, 0), pupil_id

    return Identities(sorted(ids, key=order) for ids in sets)


def of_classes(db: Connection) -> Identities:
    """For classes and groups alike. Each goes by the ID of its earliest row that is not hidden.

    Classes are one if they have one name or were joined. A class's groups of one name are one.
    """
    class_rows = in_order(tables.CLASSES.rows(db))
    group_rows = in_order(tables.GROUPS.rows(db))
    joins = Joins((row.a, row.b, JOINED) for row in tables.CLASS_JOINS.rows(db))
    first_of_name: dict[tuple[str, str], str] = {}
    for row in class_rows:
        if key(row.name) and not row.hidden:
            joins.join(first_of_name.setdefault(("", key(row.name)), row.id), row.id)
    for group in group_rows:
        if not group.hidden:
            name = joins.leader(group.class_id), key(group.name)
            joins.join(first_of_name.setdefault(name, group.id), group.id)
    row_ids = [row.id for row in class_rows] + [group.id for group in group_rows]
    places = {row_id: place for place, row_id in enumerate(row_ids)}

    def order(stored_id: str) -> tuple[int, str]:
        return places.get(stored_id, len(places)), stored_id

    return Identities(sorted(ids, key=order) for ids in joins.sets())


def in_order(rows: list[Listed]) -> list[Listed]:
    """Classes or groups as they are listed, with the hidden ones last."""
    return sorted(rows, key=lambda row: (row.hidden, row.position, row.name, row.id))
