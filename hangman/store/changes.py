"""Facts: the versions of shared rows, each with the stamp that says when it was made.

A fact may come from a later release. The values and tables that this release lacks are then kept
beside the stamp, so that they are passed on, and are there when this computer is upgraded.
"""

import json
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from hangman.store import tables
from hangman.store.shared_table import SEPARATOR, Cell, Row, SharedTable
from hangman.store.tables import TABLES

_UNIT_ID = "(SELECT ID FROM Units WHERE GlobalID = ?)"
_LATEST_STAMP = 2**62


class Fact(NamedTuple):
    """One version of one row."""

    table: str
    key: str
    stamp: int
    values: tuple[Cell, ...] | None  # the cells after the key; None for a tombstone
    extra: str = ""  # JSON: the values that only a later release understands
    pupil: str = ""  # whose row it is, if only a later release has the table

    @property
    def owner(self) -> str:
        """The ID of the pupil whose row it may be, or an empty string."""
        if self.table not in TABLES:
            return self.pupil
        return self.key.partition(SEPARATOR)[0] if TABLES[self.table].personal else ""

    def named_values(self) -> dict[str, object] | None:
        """Every value by its column's name, the extra ones too. None for a tombstone."""
        if self.values is None:
            return None
        columns = TABLES[self.table].values if self.table in TABLES else ()
        named: dict[str, object] = dict(zip(columns, self.values, strict=True))
        if self.extra:
            named.update(json.loads(self.extra))
        return named


def from_named(
    name: str, key: str, stamp: int, named: Mapping[str, object] | None, pupil: str = ""
) -> Fact:
    """The fact with these values by column name, from any release. None makes a tombstone.

    Raises ValueError for what cannot be stored.
    """
    if {type(name), type(key), type(pupil)} != {str} or type(stamp) is not int:
        raise ValueError("a fact's table, key, stamp or pupil is of the wrong type")
    if not 0 <= stamp < _LATEST_STAMP:
        raise ValueError(f"{stamp} is not a stamp")
    table = TABLES.get(name)
    if table is None:
        if named is None:
            return Fact(name, key, stamp, None, pupil=pupil)
        return Fact(name, key, stamp, (), as_extra(named), pupil)
    if key.count(SEPARATOR) + 1 < len(table.key):
        raise ValueError(f"{key!r} is not a key of {name}")
    if named is None:
        return Fact(name, key, stamp, None)
    unknown = {column: cell for column, cell in named.items() if column not in table.types}
    return Fact(name, key, stamp, table.values_by_name(named), as_extra(unknown) if unknown else "")


def as_extra(named: Mapping[str, object]) -> str:
    """Values as they are kept in an Extra column. Equal values give equal text."""
    return json.dumps(dict(named), ensure_ascii=False, sort_keys=True)


def fact_of(row: Row, stamp: int) -> Fact:
    """A typed row as a fact. Not for Words."""
    table = tables.table_of(row)
    cells = [int(cell) if isinstance(cell, bool) else cell for cell in row]
    return Fact(table.name, table.key_text(row), stamp, tuple(cells[len(table.key) :]))


def tombstone_of(row: Row, stamp: int) -> Fact:
    """The fact that the row with this row's key was deleted. Not for Words."""
    return fact_of(row, stamp)._replace(values=None)


def row_of(table: SharedTable[Row], fact: Fact) -> Row | None:
    """A fact's typed row, or None for a tombstone. Not for Words."""
    if fact.values is None:
        return None
    return table.make([*fact.key.split(SEPARATOR, len(table.key) - 1), *fact.values])


def read(
    db: Connection, names: Iterable[str] | None = None, where: str = "1", **given: str
) -> list[Fact]:
    """The rows and tombstones whose Changes meet an SQL condition. An unsound row is neither.

    With no names it reads every table, including those that only a later release has.
    """
    found = []
    for name in TABLES if names is None else names:
        found += _read_table(db, TABLES[name], where, given)
    if names is None:
        known = ", ".join(f"'{name}'" for name in TABLES)
        for name, key, stamp, extra, pupil in db.execute(
            "SELECT TableName, Key, Stamp, Extra, PupilID FROM Changes"
            f" WHERE TableName NOT IN ({known}) AND ({where})",
            given,
        ):
            found.append(Fact(name, key, stamp, () if extra else None, extra, pupil))
    return [fact for fact in found if _has_sound_stamp(fact)]


def stored(db: Connection, name: str, key: str) -> Fact | None:
    """This database's version of a row, or None if it has never heard of the row."""
    change = db.execute(
        "SELECT Stamp, Extra, PupilID FROM Changes WHERE TableName = ? AND Key = ?", (name, key)
    ).fetchone()
    if change is None:
        return None
    stamp, extra, pupil = change
    if name not in TABLES:
        return Fact(name, key, stamp, () if extra else None, extra, pupil)
    values = stored_values(db, name, key)
    return Fact(name, key, stamp, values, "" if values is None else extra)


def stored_values(db: Connection, name: str, key: str) -> tuple[Cell, ...] | None:
    """The cells after the key of a sound row, or None if there is no such row."""
    table = TABLES[name]
    where, key_cells = _finding(table, key)
    columns = ", ".join(["1", *table.values])
    query = f"SELECT {columns} FROM {name} WHERE {where} AND {table.sound(name)}"
    row = db.execute(query, key_cells).fetchone()
    return None if row is None else tuple(row[1:])


def write(db: Connection, fact: Fact) -> bool:
    """Make the row as the fact says, as a change made here and now.

    Returns False, and writes nothing, for a word whose unit is gone.
    """
    table = TABLES.get(fact.table)
    if table is None:
        return True  # all of it is kept with its stamp
    where, key = _finding(table, fact.key)
    if fact.values is None:
        table.delete(db, where, *key)
        return True
    if table is tables.WORDS and not db.execute(f"SELECT {_UNIT_ID}", key[:1]).fetchone()[0]:
        return False
    # Not REPLACE, which would give a unit or a word a new ID.
    assignments = [f"{column} = ?" for column in table.values]
    assigned = ", ".join(assignments) or f"{table.key[0]} = {table.key[0]}"
    update = f"UPDATE {table.name} SET {assigned} WHERE {where}"
    if not db.execute(update, (*fact.values, *key)).rowcount:
        cells = ", ".join(map(_placeholder, table.columns))
        insert = f"INSERT INTO {table.name} ({', '.join(table.columns)}) VALUES ({cells})"
        db.execute(insert, (*key, *fact.values))
    return True


def set_stamp(db: Connection, fact: Fact, file: int | None = None) -> None:
    """Record a fact's stamp, and the row of SyncFiles that holds the fact, if any does."""
    extra = "" if fact.values is None else fact.extra
    db.execute(
        "REPLACE INTO Changes (TableName, Key, Stamp, File, Extra, PupilID)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (fact.table, fact.key, fact.stamp, file, extra, fact.pupil),
    )


def _read_table(
    db: Connection, table: SharedTable[Row], where: str, given: dict[str, str]
) -> list[Fact]:
    name = table.name
    chosen = f"SELECT Key, Stamp, Extra FROM Changes WHERE TableName = '{name}' AND ({where})"
    stamps = {key: (stamp, extra) for key, stamp, extra in db.execute(chosen, given)}
    if not stamps:
        return []
    found = []
    columns = ", ".join([table.key_of(name), table.sound(name), *table.values])
    query = f"SELECT {columns} FROM {name} WHERE {table.key_of(name)} IN (SELECT Key FROM chosen)"
    for key, is_sound, *values in db.execute(f"WITH chosen AS ({chosen}) {query}", given):
        if key in stamps:  # a word may be in its unit twice, after an edit by hand
            stamp, extra = stamps.pop(key)
            if is_sound:
                found.append(Fact(name, key, stamp, tuple(values), extra))
    for key, (stamp, _) in stamps.items():
        if isinstance(key, str) and key.count(SEPARATOR) + 1 >= len(table.key):
            found.append(Fact(name, key, stamp, None))
    return found


def _has_sound_stamp(fact: Fact) -> bool:
    return type(fact.stamp) is int and 0 <= fact.stamp < _LATEST_STAMP


def _finding(table: SharedTable[Row], key: str) -> tuple[str, list[str]]:
    """The SQL condition that finds a row by its key, and that condition's values."""
    where = " AND ".join(f"{column} = {_placeholder(column)}" for column in table.key)
    return where, key.split(SEPARATOR, len(table.key) - 1)


def _placeholder(column: str) -> str:
    return _UNIT_ID if column == "UnitID" else "?"
