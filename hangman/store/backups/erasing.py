"""Leaving nothing of a pupil: in the tables, in the file's unused space, and in its copies."""

from collections.abc import Collection, Iterable

from hangman.core.refusal import Refusal
from hangman.core.school.pupils import Pupil
from hangman.store import notes, tables
from hangman.store.backups import copies
from hangman.store.database import Connection, Database
from hangman.store.device import Device
from hangman.store.migrations import steps
from hangman.store.rows import DepartureRow
from hangman.store.school import identities

ERASED = "erased"  # the departure of a pupil of whom only the ID is left


def erase(database: Database, who: Iterable[Pupil]) -> str:
    """Erase pupils for good. Gives a warning, which is usually empty."""
    with database.writing() as db:
        ids = identities.of_pupils(db)
        erase_ids(db, [stored_id for pupil in who for stored_id in ids.stored(pupil.id)])
    return finish(database)


def erase_ids(db: Connection, ids: Collection[str]) -> None:
    """Record the erasure for every computer, and delete the rows. Call finish after the commit."""
    for stored_id in ids:
        tables.DEPARTURES.put(db, DepartureRow(stored_id, ERASED))
    delete_rows(db, ids)


def erased(db: Connection) -> set[str]:
    return {row.pupil_id for row in tables.DEPARTURES.rows(db, "How = ?", ERASED)}


def delete_rows(db: Connection, ids: Collection[str]) -> None:
    """Delete these pupils' rows, stamps and all. Call finish after the commit."""
    if not ids:
        return
    db.execute("PRAGMA secure_delete = ON")
    for table, column in tables.PERSONAL.items():
        db.executemany(f"DELETE FROM {table} WHERE {column} = ?", zip(ids))
        db.executemany(
            f"DELETE FROM Changes WHERE TableName = '{table}' AND {tables.KEY_BEGINS}",
            ({"id": stored_id} for stored_id in ids),
        )
    notes.put(db, notes.TO_SCRUB, "yes")


def finish(database: Database) -> str:
    """Remove the traces of anyone whose rows were deleted since this last succeeded.

    The deletion is committed by now, so a failure is given back as a warning to show.
    """
    try:
        with database.reading() as db:
            if not notes.get(db, notes.TO_SCRUB):
                return ""
            ids = erased(db)
        _remove_unfinished_rounds(database, ids)
        copies.remove_drafts(database.path, older_than=60)
        troubles = [_erase_from_copy(path, ids) for path in copies.automatic(database.path)]
        with database.connection() as db:
            db.execute("VACUUM")  # earlier changes leave old copies of rows in unused space
        for trouble in filter(None, troubles):
            raise trouble
        with database.writing() as db:
            notes.put(db, notes.TO_SCRUB, "")
    except Refusal as trouble:
        return (
            "The records are deleted, but traces may stay in the file's unused space or in its "
            f"automatic copies until the next erasure, merge or sync. {trouble}"
        )
    return ""


def _erase_from_copy(path: str, ids: Collection[str]) -> Refusal | None:
    """Erase pupils from an automatic copy, which keeps its format. Gives what went wrong."""
    copy = Database(path)
    try:
        with copy.connection() as db:
            version = copy.version(db)
            held = [stored_id for stored_id in ids if version and _holds(db, stored_id)]
            if held:
                db.execute("BEGIN IMMEDIATE")
                _erase_in_format(db, version, held)
                db.execute("COMMIT")
                db.execute("VACUUM")
    except Refusal as trouble:
        return trouble
    return None


def _holds(db: Connection, stored_id: str) -> bool:
    query = (
        "SELECT 1 FROM Pupils WHERE ID = :id AND Name IS NOT NULL"
        " UNION SELECT 1 FROM Results WHERE PupilID = :id"
    )
    return bool(db.execute(query, {"id": stored_id}).fetchall())


def _erase_in_format(db: Connection, version: int, ids: Collection[str]) -> None:
    if version != steps.VERSION:
        for stored_id in ids:
            steps.erase_from_earlier_format(db, version, stored_id)
        return
    delete_rows(db, ids)
    for stored_id in ids:  # not as a new erasure, which could outrank a restore
        tables.DEPARTURES.put_by_default(db, DepartureRow(stored_id, ERASED))


def _remove_unfinished_rounds(database: Database, ids: Collection[str]) -> None:
    device = Device(database.path)
    for name in device.names():
        if name.partition(".")[0].rpartition("-")[2] in ids:
            device.write(name, "")
