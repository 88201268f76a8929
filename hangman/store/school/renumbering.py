"""Giving a class another ID, in every row that names it."""

import json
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
    _renumber_undo_steps(db, new_ids)
    answers = db.execute("SELECT rowid, TestID FROM Results WHERE TestID != ''").fetchall()
    db.executemany(
        "UPDATE Results SET TestID = ? WHERE rowid = ?",
        ((new_ids[test_id], row) for row, test_id in answers if test_id in new_ids),
    )


def _changed_facts(db: Connection, new_ids: Mapping[str, str]) -> list[tuple[Fact, Fact]]:
    """Each row or tombstone that names one of the IDs, as it is and as it is to be."""
    pairs = ((fact, _renumbered(fact, new_ids)) for fact in changes.read(db, _TABLES))
    return [(old, new) for old, new in pairs if old != new]


def _renumber_undo_steps(db: Connection, new_ids: Mapping[str, str]) -> None:
    """Make the steps from before the renumbering fit the rows as they are now."""

    def renumbered(text: str | None) -> str | None:
        if text is None:
            return None
        named = json.loads(text)
        return json.dumps({name: _new_cell(name, cell, new_ids) for name, cell in named.items()})

    rows = db.execute(
        "SELECT StepID, TableName, Key, OldValues, NewValues FROM UndoRows"
        f" WHERE TableName IN ({tables.marks(_TABLES)})",
        _TABLES,
    )
    for step_id, table, key, old, new in rows.fetchall():
        db.execute(
            "UPDATE OR REPLACE UndoRows SET Key = ?, OldValues = ?, NewValues = ?"
            " WHERE StepID = ? AND TableName = ? AND Key = ?",
            (_new_key(table, key, new_ids), renumbered(old), renumbered(new), step_id, table, key),
        )


def _renumbered(fact: Fact, new_ids: Mapping[str, str]) -> Fact:
    fact = fact._replace(key=_new_key(fact.table, fact.key, new_ids))
    if fact.values is None:
        return fact
    cells = zip(tables.TABLES[fact.table].values, fact.values, strict=True)
    return fact._replace(values=tuple(_new_cell(name, cell, new_ids) for name, cell in cells))


def _new_key(table: str, key: str, new_ids: Mapping[str, str]) -> str:
    columns = tables.TABLES[table].key
    cells = zip(columns, key.split(SEPARATOR, len(columns) - 1), strict=False)
    return SEPARATOR.join(str(_new_cell(name, cell, new_ids)) for name, cell in cells)


def _new_cell(column: str, cell: Cell, new_ids: Mapping[str, str]) -> Cell:
    if column not in _ID_COLUMNS or not isinstance(cell, str):
        return cell
    return re.sub(r"\S+", lambda found: new_ids.get(found[0], found[0]), cell)
