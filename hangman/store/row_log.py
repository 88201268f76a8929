"""Finding which shared rows one transaction changes, and what each held before and after."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman.store import changes
from hangman.store.migrations import steps
from hangman.store.shared_table import Cell, Row, SharedTable
from hangman.store.tables import TABLES, UNITS, WORDS

Values = tuple[Cell, ...] | None  # the cells after a row's key; None if there is no such row

_CELLS = [f"Cell{n}" for n in range(max(len(table.values) for table in TABLES.values()))]


class RowChange(NamedTuple):
    table: str
    key: str
    old: Values
    new: Values


def begin(db: Connection) -> None:
    """From now on, this connection logs each shared row as it was before each change to it."""
    steps.begin_stamping(db)
    db.execute(f"CREATE TEMP TABLE RowLog (TableName, Key, Existed, {', '.join(_CELLS)})")
    for table in TABLES.values():
        _create_triggers(db, table)


def changed_rows(db: Connection) -> list[RowChange]:
    """The rows that differ from what they were when the log began."""
    old: dict[str, dict[str, Values]] = {}
    for name, key, existed, *cells in db.execute("SELECT * FROM RowLog ORDER BY rowid"):
        values = tuple(cells[: len(TABLES[name].values)]) if existed else None
        old.setdefault(name, {}).setdefault(key, values)
    found = []
    for name, rows in old.items():
        logged = f"Key IN (SELECT Key FROM RowLog WHERE TableName = '{name}')"
        new = {fact.key: fact.values for fact in changes.read(db, [name], logged)}
        for key, values in rows.items():
            if values != new.get(key):
                found.append(RowChange(name, key, values, new.get(key)))
    return found


def _create_triggers(db: Connection, table: SharedTable[Row]) -> None:
    name = table.name
    was_absent = f"INSERT INTO RowLog (TableName, Key) VALUES ('{name}', {table.key_of('NEW')});"
    actions = {
        "AFTER INSERT": was_absent,
        "BEFORE UPDATE": f"{_logging(table, 'OLD')}; {was_absent}",
        "BEFORE DELETE": f"{_logging(table, 'OLD')};",
    }
    if table not in (UNITS, WORDS):  # REPLACE deletes a row without running a trigger for that
        same_key = " AND ".join(f"{name}.{column} = NEW.{column}" for column in table.key)
        actions["BEFORE INSERT"] = f"{_logging(table, name)} FROM {name} WHERE {same_key};"
    for event, action in actions.items():
        trigger = f"Log{name}{event.title().replace(' ', '')}"
        db.execute(f"CREATE TEMP TRIGGER {trigger} {event} ON main.{name} BEGIN {action} END")


def _logging(table: SharedTable[Row], row: str) -> str:
    """The SQL that logs the row which goes by this name. An unsound row counts as none."""
    columns = ["TableName", "Key", "Existed", *_CELLS[: len(table.values)]]
    cells = [f"'{table.name}'", table.key_of(row), table.sound(row)]
    cells += [f"{row}.{column}" for column in table.values]
    return f"INSERT INTO RowLog ({', '.join(columns)}) SELECT {', '.join(cells)}"
