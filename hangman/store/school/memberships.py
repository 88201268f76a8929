"""Which class and group each pupil is in, from each day on."""

from collections import defaultdict
from collections.abc import Sequence

from hangman.core.school.classes import FIRST_CLASS, Membership, day_of_change
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import MembershipRow
from hangman.store.school import identities

PRESENT = "ID NOT IN (SELECT PupilID FROM Departures)"  # a condition on the table Pupils


def load(db: Connection, only: Sequence[str] = ()) -> dict[str, list[Membership]]:
    """Every stored pupil's moves, oldest first, by the pupil's ID. No list is empty.

    `only` holds the stored IDs of one pupil, if no other is wanted.
    """
    pupil_ids = identities.of_pupils(db)
    class_ids = identities.of_classes(db)
    found = defaultdict(list)
    for row in tables.MEMBERSHIPS.rows(db, among("PupilID", only), *only):
        since = tables.day_of(row.since)
        if since:
            class_id, group_id = class_ids.resolve(row.class_id), class_ids.resolve(row.group_id)
            move = Membership(since, class_id, group_id, row.removed)
            found[pupil_ids.resolve(row.pupil_id)].append(move)
    for (stored_id,) in db.execute(f"SELECT ID FROM Pupils WHERE {among('ID', only)}", only):
        moves = found[pupil_ids.resolve(stored_id)]
        if not moves:
            moves.append(Membership(class_id=class_ids.resolve(FIRST_CLASS)))
    # A name typed at another computer must not take a child out of their group.
    return {
        own_id: sorted(moves, key=lambda move: (move.since, move.removed, bool(move.group_id)))
        for own_id, moves in found.items()
    }


def among(column: str, ids: Sequence[str]) -> str:
    """An SQL condition that a column holds one of these IDs. With none, every row meets it."""
    return f"{column} IN ({tables.marks(ids)})" if ids else "1"


def occupied_classes(db: Connection) -> set[str]:
    """The IDs of the classes that have pupils now."""
    pupil_ids, moves = identities.of_pupils(db), load(db)
    present = db.execute(f"SELECT ID FROM Pupils WHERE {PRESENT}")
    latest = (moves[pupil_ids.resolve(stored_id)][-1] for (stored_id,) in present)
    return {move.class_id for move in latest if not move.removed}


def classes_ever_joined(db: Connection) -> set[str]:
    """The stored IDs of the classes that this year's pupils have been in. It is quick to read."""
    rows = db.execute(
        "SELECT DISTINCT coalesce(ClassID, ?) FROM Pupils"
        f" LEFT JOIN Memberships ON PupilID = ID WHERE {PRESENT}",
        (FIRST_CLASS,),
    )
    return {class_id for (class_id,) in rows}


def change(db: Connection, pupil_id: str, new: Membership) -> None:
    """Move a pupil from a day on. This replaces any move of theirs on or after that day."""
    ids = identities.of_pupils(db)
    stored_ids = ids.stored(pupil_id)
    theirs = f"PupilID IN ({tables.marks(stored_ids)})"
    moves = load(db, stored_ids)[ids.resolve(pupil_id)]
    since = day_of_change([move.since for move in moves], new.since)
    if not tables.MEMBERSHIPS.rows(db, theirs, *stored_ids):
        tables.MEMBERSHIPS.put_by_default(db, as_row(pupil_id, moves[0]))
    tables.MEMBERSHIPS.delete(db, f"{theirs} AND Since >= ?", *stored_ids, since.isoformat())
    tables.MEMBERSHIPS.put(db, as_row(ids.shared(pupil_id), new._replace(since=since)))


def as_row(pupil_id: str, move: Membership) -> MembershipRow:
    since = move.since.isoformat()
    return MembershipRow(pupil_id, since, move.class_id, move.group_id, move.removed)
