"""Leaving nothing of a pupil: in the tables, in the file's unused space, and in its copies."""

import sqlite3
from collections.abc import Collection, Iterable

from hangman.core.refusal import Refusal
from hangman.core.school.pupils import Pupil
from hangman.store import notes, tables
from hangman.store.backups import copies
from hangman.store.database import Connection, Database
from hangman.store.device import Device
from hangman.store.migrations import steps
from hangman.store.school import identities


def erase(database: Database, who: Iterable[Pupil]) -> str:
    """Erase pupils for good. Gives finish's warning."""
    with database.writing() as db:
        ids = identities.of_pupils(db)
        _erase(db, [record_id for pupil in who for record_id in ids.stored(pupil.id)])
    return finish(database)


def erased(db: Connection) -> set[str]:
    return {row[0] for row in tables.rows(db, "Departures", "How = 'erased'")}


def bury(db: Connection, ids: Collection[str]) -> None:
    """Delete these pupils' rows, stamps and all. Call finish after the commit."""
    if not ids:
        return
    db.execute("PRAGMA secure_delete = ON")
    for table, column in tables.PERSONAL.items():
        db.executemany(f"DELETE FROM {table} WHERE {column} = ?", ((alias,) for alias in ids))
        db.executemany(
            f"DELETE FROM Changes WHERE TableName = '{table}' AND {tables.KEY_BEGINS}",
            ({"id": alias} for alias in ids),
        )
    notes.put(db, notes.TO_SCRUB, "yes")


def finish(database: Database) -> str:
    """Reach the traces of anyone buried since this last succeeded.

    The deletion is committed by now, so a failure is a warning to show, not a refusal.
    """
    try:
        with database.reading() as db:
            if not notes.get(db, notes.TO_SCRUB):
                return ""
            ids, departed = erased(db), {row[0] for row in tables.rows(db, "Departures")}
        _remove_unfinished_rounds(database, departed)
        copies.remove_drafts(database.path, older_than=60)
        troubles = [_scrub(Database(path), ids) for path in copies.automatic(database.path) if ids]
        if trouble := _scrub(database, ()) or next(filter(None, troubles), None):
            raise trouble
        with database.writing() as db:
            notes.put(db, notes.TO_SCRUB, "")
    except Refusal as trouble:
        return (
            "The records are deleted, but traces may stay in the file's unused space or in its "
            f"automatic copies until the next erasure, merge or sync. {trouble}"
        )
    return ""


def _erase(db: Connection, ids: Collection[str]) -> None:
    for alias in ids:
        tables.put(db, "Departures", alias, "erased")
    bury(db, ids)


def _scrub(database: Database, ids: Collection[str]) -> Refusal | None:
    """Rewrite a file, since earlier changes leave old copies of rows in its unused space."""
    try:
        with database.connection() as db:
            if not ids or _erase_from_copy(db, database.version(db), ids):
                db.execute("VACUUM")
    except Refusal as trouble:
        return trouble
    return None


def _erase_from_copy(db: sqlite3.Connection, version: int, ids: Collection[str]) -> bool:
    """Whether it had any of them. The copy from before an upgrade stays in its own format."""
    if not version:
        return False
    held = "SELECT 1 FROM Pupils WHERE ID = :id AND Name IS NOT NULL"
    held += " UNION SELECT 1 FROM Results WHERE PupilID = :id"
    found = [alias for alias in ids if db.execute(held, {"id": alias}).fetchall()]
    if found:
        db.execute("BEGIN IMMEDIATE")
        if version == steps.VERSION:
            bury(db, found)
            for alias in found:  # not a new erasure, which could outrank a restore
                tables.put_by_default(db, "Departures", alias, "erased")
        else:
            for alias in found:
                steps.erase_from_earlier_format(db, version, alias)
        db.execute("COMMIT")
    return bool(found)


def _remove_unfinished_rounds(database: Database, ids: Collection[str]) -> None:
    device = Device(database.path)
    for name in device.names():
        if name.partition(".")[0].rpartition("-")[2] in ids:
            device.write(name, "")
