"""Undo: each of the teacher's actions is a step, which keeps the shared rows that it changed.

Taking a step back is a new change like any other, so it syncs.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.store import changes, row_log, tables
from hangman.store.changes import Fact
from hangman.store.database import Connection, Database
from hangman.store.rows import DepartureRow, HiddenTestRow
from hangman.store.shared_table import Cell
from hangman.store.tables import SEPARATOR, TABLES

STEPS_KEPT = 20
WITHDRAWN = "withdrawn"  # how a pupil or a test is hidden, once its adding is undone
_MOST_NAMED = 5
# A row that a step added is not deleted while its query, given the row's key, finds anything.
_IN_USE = {
    "Units": "SELECT 1 FROM Words JOIN Units ON Units.ID = UnitID WHERE GlobalID = :key",
    "Tests": (
        "SELECT 1 FROM Sittings WHERE TestID = :key"
        " UNION ALL SELECT 1 FROM Papers WHERE TestID = :key"
        " UNION ALL SELECT 1 FROM CheckAnswers WHERE TestID = :key"
    ),
    "Sittings": "SELECT :key",  # which Restore may bring back, with its answers
    "CheckAnswers": "SELECT :key",
    "Levels": "SELECT :key",
    "Classes": (
        "SELECT 1 FROM Memberships WHERE ClassID = :key AND ClassID != 'first'"
        f" AND PupilID NOT IN (SELECT PupilID FROM Departures WHERE How = '{WITHDRAWN}')"
    ),
}


class _RowChange(NamedTuple):
    """What a step did to one row. The cells after its key are None while there is no such row."""

    table: str
    key: str
    old: tuple[Cell, ...] | None
    new: tuple[Cell, ...] | None


class Undone(NamedTuple):
    name: str
    kept: list[str]  # the things that were left as they are, in words
    did_anything: bool
    unerased: tuple[str, ...] = ()  # the names of erased pupils whom a Restore had brought back

    @property
    def sentence(self) -> str:
        if not self.unerased:
            return self._outcome
        names = ", ".join(self.unerased)
        return f"{self._outcome} These students stay until you erase them again: {names}."

    @property
    def _outcome(self) -> str:
        if not self.kept:
            return f"Undone: {self.name}."
        named = ", ".join(self.kept[:_MOST_NAMED])
        if len(self.kept) > _MOST_NAMED:
            named += f", and {len(self.kept) - _MOST_NAMED} more"
        if not self.did_anything:
            return f"“{self.name}” was not undone. Changed or used since: {named}."
        return f"Undone: {self.name}, except for what has been changed or used since: {named}."


class RecordedDatabase(Database):
    """A database whose transactions together make one step, if they change anything."""

    def __init__(self, database: Database, name: str, run: str) -> None:
        super().__init__(database.path, database.timeout)
        self._run = run
        self.name = name  # it may be changed until the last transaction ends
        self._step_id: int | None = None

    @contextmanager
    def writing(self, create: bool = False) -> Iterator[Connection]:
        with super().writing(create) as db:
            row_log.begin(db)
            yield db
            row_log.finish(db)
            step_id = _record(db, self._step_id, self.name, self._run)
        self._step_id = step_id


def recorded(database: Database, name: str, run: str = "") -> RecordedDatabase:
    """The database to make one step's changes through. Its name is such as "Delete Birds".

    Steps in a row that name the same `run`, such as one test's scores, are still taken back one at
    a time. But they count as one of the STEPS_KEPT, so they push no other step out.
    """
    return RecordedDatabase(database, name, run)


def latest(db: Connection) -> str:
    """The name of the step that would be taken back next, or an empty string if there is none."""
    row = db.execute("SELECT Name FROM UndoSteps ORDER BY ID DESC").fetchone()
    return str(row[0]) if row else ""


def take_back(db: Connection) -> Undone:
    """Undo the latest step, in the rows that are still as it left them."""
    step = db.execute("SELECT ID, Name FROM UndoSteps ORDER BY ID DESC").fetchone()
    if step is None:
        raise Refusal("There is nothing to undo on this computer.")
    step_id, name = step
    rows = _rows_of(db, step_id)
    db.execute("DELETE FROM UndoSteps WHERE ID = ?", (step_id,))
    new_pupils = {row.key for row in rows if row.table == "Pupils" and row.old is None}
    staying = _withdraw(db, new_pupils)
    # Only Erase may delete a pupil's work, so those whom a Restore brought back with it stay whole.
    brought_back = {row.key.partition(SEPARATOR)[0] for row in rows if _is_erasure(row)}
    unerased = brought_back.intersection(staying)
    rows = [row for row in rows if not _is_erasure(row) and _fact(row).owner not in unerased]
    kept = [_pupil_name(db, pupil_id) for pupil_id in staying if pupil_id not in unerased]
    did_anything = len(staying) < len(new_pupils)
    for row in rows:
        if row.table in ("Pupils", "Memberships") and _fact(row).owner in new_pupils:
            continue
        if _put_back(db, row):
            did_anything = True
        else:
            kept.append(_describe(db, row))
    names = sorted(_pupil_name(db, pupil_id) for pupil_id in unerased)
    return Undone(name, list(dict.fromkeys(kept)), did_anything, tuple(names))


def readmit_pupils_with_work(db: Connection) -> set[str]:
    """Bring back each withdrawn pupil who turns out to have answers or marks. Returns their IDs."""
    work = ["Results"] + [
        name
        for name, table in TABLES.items()
        if table.personal and table.gathered and name not in ("Pupils", "Memberships")
    ]
    has_work = " OR ".join(
        f"EXISTS (SELECT 1 FROM {name} WHERE {name}.{tables.PERSONAL[name]} = Departures.PupilID)"
        for name in work
    )
    where = f"How = '{WITHDRAWN}' AND ({has_work})"
    readmitted = {row.pupil_id for row in tables.DEPARTURES.rows(db, where)}
    if readmitted:
        tables.DEPARTURES.delete(db, where)
    return readmitted


def _is_erasure(row: _RowChange) -> bool:
    return row.table == "Departures" and row.key.endswith(SEPARATOR + "erased")


def _withdraw(db: Connection, pupil_ids: set[str]) -> list[str]:
    """Hide newly added pupils, and return those who stay because they have done some work.

    They are not deleted, since their answers may still be on the way from another computer.
    """
    for pupil_id in pupil_ids:
        tables.DEPARTURES.put(db, DepartureRow(pupil_id, WITHDRAWN))
    return sorted(readmit_pupils_with_work(db) & pupil_ids)


def _record(db: Connection, step_id: int | None, name: str, run: str) -> int | None:
    """Add the logged rows to a step, which is begun if need be. Returns the step's ID."""
    if step_id is not None:
        db.execute("UPDATE UndoSteps SET Name = ? WHERE ID = ?", (name, step_id))
    elif db.execute(row_log.CHANGED_ROWS).fetchone():
        insert = "INSERT INTO UndoSteps (Name, Run) VALUES (?, ?)"
        step_id = db.execute(insert, (name, run)).lastrowid
        _forget_old_steps(db)
    db.execute(
        "INSERT INTO UndoRows (StepID, TableName, Key, OldValues, NewValues)"
        f" SELECT ?, * FROM ({row_log.CHANGED_ROWS}) WHERE true"
        " ON CONFLICT (StepID, TableName, Key) DO UPDATE SET NewValues = excluded.NewValues",
        (step_id,),
    )
    return step_id


def _forget_old_steps(db: Connection) -> None:
    counted = 0
    later_run = ""
    for step_id, run in db.execute("SELECT ID, Run FROM UndoSteps ORDER BY ID DESC").fetchall():
        if not run or run != later_run:
            counted += 1
        if counted > STEPS_KEPT:
            db.execute("DELETE FROM UndoSteps WHERE ID = ?", (step_id,))
        later_run = run


def _rows_of(db: Connection, step_id: int) -> list[_RowChange]:
    """A step's rows, in order: a unit returns before its words do, and goes after them."""
    returning: list[_RowChange] = []
    going: list[_RowChange] = []
    query = "SELECT Key, OldValues, NewValues FROM UndoRows WHERE StepID = ? AND TableName = ?"
    for name in TABLES:
        for key, old, new in db.execute(query, (step_id, name)):
            rows = going if old is None else returning
            rows.append(_RowChange(name, key, _cells(name, old), _cells(name, new)))
    return returning + going[::-1]


def _cells(table: str, stored: str | None) -> tuple[Cell, ...] | None:
    return None if stored is None else TABLES[table].values_by_name(json.loads(stored))


def _put_back(db: Connection, row: _RowChange) -> bool:
    """Make a row as it was before the step, unless it must stay. Returns whether it is so now."""
    now = changes.stored_values(db, row.table, row.key)
    if now == row.old:
        return True
    if now != row.new or (row.old is None and _is_in_use(db, row)):
        return False
    if row.table == "Tests" and row.old is None:
        _withdraw_test(db, row.key)
        return True
    return changes.write(db, _fact(row))


def _withdraw_test(db: Connection, test_id: str) -> None:
    """Hide a newly set test. It is not deleted, since it may have been sat on another computer."""
    if not tables.HIDDEN_TESTS.rows(db, "TestID = ? AND How != ''", test_id):
        tables.HIDDEN_TESTS.put(db, HiddenTestRow(test_id, WITHDRAWN))


def _is_in_use(db: Connection, row: _RowChange) -> bool:
    query = _IN_USE.get(row.table)
    return query is not None and db.execute(query, {"key": row.key}).fetchone() is not None


def _fact(row: _RowChange) -> Fact:
    return Fact(row.table, row.key, tables.LOWEST, row.old)


def _describe(db: Connection, row: _RowChange) -> str:
    """A row in the teacher's words."""
    if row.table == "Words":
        return f"the word “{row.key.partition(SEPARATOR)[2]}”"
    table = TABLES[row.table]
    named = dict(zip(table.values, row.new or row.old or (), strict=False))
    name = named.get("Description") or named.get("Name") or named.get("Unit")
    pupil = _pupil_name(db, _fact(row).owner)
    if row.table == "Pupils":
        return f"the name of {pupil or name}"
    thing = _noun(row.table)
    article = "an" if thing[0] in "aeio" else "a"
    if pupil:
        return f"{article} {thing} of {pupil}"
    return f"the {thing} “{name}”" if name else f"{article} {thing}"


def _noun(table: str) -> str:
    """What the teacher calls one row of a table."""
    if table.endswith("Joins"):
        return "merge"
    nouns = {
        "Answers": "question",
        "Classes": "class",
        "Memberships": "class or group",
        "Papers": "mark",
    }
    last_word = re.findall("[A-Z][a-z]+", table)[-1]
    return nouns.get(table, last_word.lower().removesuffix("s"))


def _pupil_name(db: Connection, pupil_id: str) -> str:
    return next((row.name for row in tables.PUPILS.rows(db, "ID = ?", pupil_id)), "")
