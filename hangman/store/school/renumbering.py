"""Giving a class another ID, in every row that names it."""

import re
from collections.abc import Mapping

from hangman.core.school.classes import ALWAYS, FIRST_CLASS
from hangman.core.school.ids import derived_id
from hangman.store import changes, tables
from hangman.store.changes import Fact
from hangman.store.database import Connection
from hangman.store.rows import MembershipRow
from hangman.store.shared_table import SEPARATOR, Cell

# The columns that may hold the IDs of classes, groups or tests, alone or with spaces between.
_ID_COLUMNS = {
    "ID",
    "A",
    "B",
    "ClassID",
    "GroupID",
    "Owner",
    "TestID",
    "Subject",
    "Classes",
    "Tests",
}
_TABLES = [name for name, table in tables.TABLES.items() if _ID_COLUMNS & set(table.columns)]


def move_rows(db: Connection, old_id: str, new_id: str) -> None:
    """Give one class's rows to another ID, as ordinary changes that sync and can be undone."""
    for old, new in _changed_facts(db, {old_id: new_id}):
        if new.values is not None:
            changes.write(db, old._replace(values=None))
            changes.write(db, new)


def renumber_first_class(db: Connection, new_id: str) -> None:
    """Make it as if the first class had always had this ID. Only for a file that has never synced.

    Its groups and tests get new IDs too, because another teacher's would have the same ones.
    """
    for pupil in tables.PUPILS.rows(db, "ID NOT IN (SELECT PupilID FROM Memberships)"):
        tables.MEMBERSHIPS.put_by_default(db, MembershipRow(pupil.id, ALWAYS.isoformat()))
    new_ids = {FIRST_CLASS: new_id}
    for table in ("ClassGroups", "Tests"):
        for (own_id,) in db.execute(f"SELECT ID FROM {table} WHERE ClassID = ?", (FIRST_CLASS,)):
            new_ids[own_id] = derived_id(own_id, new_id)
    for old, new in _changed_facts(db, new_ids):
        changes.write(db, old._replace(values=None))
        db.execute("DELETE FROM Changes WHERE TableName = ? AND Key = ?", (old.table, old.key))
        rival = changes.stored(db, new.table, new.key)
        if rival is None or rival.stamp < new.stamp:
            changes.write(db, new)
            changes.set_stamp(db, new)
    answers = db.execute("SELECT rowid, TestID FROM Results WHERE TestID != ''").fetchall()
    db.executemany(
        "UPDATE Results SET TestID = ? WHERE rowid = ?",
        ((new_ids[test_id], row) for row, test_id in answers if test_id in new_ids),
    )


def _changed_facts(db: Connection, new_ids: Mapping[str, str]) -> list[tuple[Fact, Fact]]:
    """Each row or tombstone that names one of the IDs, as it is and as it is to be."""
    pairs = ((fact, _renumbered(fact, new_ids)) for fact in changes.read(db, _TABLES))
    return [(old, new) for old, new in pairs if old != new]


def _renumbered(fact: Fact, new_ids: Mapping[str, str]) -> Fact:
    def renumbered(column: str, cell: Cell) -> Cell:
        if column not in _ID_COLUMNS or not isinstance(cell, str):
            return cell
        return re.sub(r"\S+", lambda found: new_ids.get(found[0], found[0]), cell)

    table = tables.TABLES[fact.table]
    key_cells = map(renumbered, table.key, fact.key.split(SEPARATOR, len(table.key) - 1))
    fact = fact._replace(key=SEPARATOR.join(map(str, key_cells)))
    if fact.values is None:
        return fact
    return fact._replace(values=tuple(map(renumbered, table.values, fact.values)))
