"""Resolving joined IDs, so that code above the store sees one ID for a pupil, class or group.

Two computers may each make a record of one child or one class. When the two are joined, their rows
keep the IDs that they were stored with, so the join can be undone.
"""

from collections.abc import Iterable, Sequence

from hangman.core.school.ids import Joins
from hangman.store import tables
from hangman.store.database import Connection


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
    return Joins(tables.rows(db, "PupilJoins"))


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
