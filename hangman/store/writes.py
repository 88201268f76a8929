"""The writes that play makes. Each is plain data, and doing it twice is the same as once."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from hangman.core.letters import key
from hangman.core.school.classes import ALWAYS, FIRST_CLASS
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.log import log_error
from hangman.store.school import pupils
from hangman.store.school.results import COLUMNS

_RESULT_SIZE = COLUMNS.count(",") + 1


class Write(NamedTuple):
    kind: str  # a key of _KINDS
    values: Sequence[Any]


def apply(db: Connection, writes: Iterable[Write]) -> bool:
    """Whether any result is of a pupil who has gone to a year's archive, and must follow them.

    A write that can never be stored is logged and dropped, so that it holds up no other.
    """
    whose: set[str] = set()
    for kind, values in writes:
        try:
            _KINDS[kind](db, *map(_storable, values))
            whose.update(values[2:3] if kind == "result" else ())
        except (sqlite3.IntegrityError, sqlite3.InterfaceError, sqlite3.ProgrammingError) as error:
            log_error(error)
        except (ValueError, TypeError, OverflowError, KeyError) as error:
            log_error(error)
    archived = "SELECT 1 FROM Departures WHERE PupilID = ? AND How = 'archived'"
    return any(db.execute(archived, (pupil_id,)).fetchone() for pupil_id in whose)


def held(kind: str, values: Sequence[Any]) -> Write:
    """A write that an earlier run, or an earlier release, could not store."""
    if kind == "result" and len(values) < _RESULT_SIZE:
        from hangman.store.migrations.format_1 import held_result

        values = held_result(values)
    return Write(kind, tuple(values))


def _storable(value: object) -> object:
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else value


def _result(db: Connection, *values: object) -> None:
    """A round of hangman knows its unit by name only."""
    *first, unit, test_id = values
    if not unit:
        query = "SELECT GlobalID FROM Units WHERE Description = ? COLLATE NOCASE"
        named = db.execute(query, (first[6],)).fetchall()
        unit = named[0][0] if len(named) == 1 else ""
    row = *first, unit, test_id
    db.execute(f"INSERT OR IGNORE INTO Results ({COLUMNS}) VALUES ({tables.marks(row)})", row)


def _pupil(
    db: Connection,
    pupil_id: str,
    name: str,
    at: str,
    class_id: str = FIRST_CLASS,
    named_in: str | None = None,
) -> None:
    known = "SELECT 1 FROM Pupils WHERE ID = :id UNION SELECT 1 FROM Departures WHERE PupilID = :id"
    if not db.execute(known, {"id": pupil_id}).fetchall():
        year = pupils.school_year(db)[1]
        tables.put_by_default(db, "Pupils", pupil_id, name, at, year)
        if named_in not in (None, year) and year:  # the write was held over a new year
            tables.put_by_default(db, "Departures", pupil_id, "archived")
        tables.put_by_default(db, "Memberships", pupil_id, ALWAYS.isoformat(), class_id, "", 0)
        # Another program on this file may have added the same name a moment ago.
        pupils.join_namesakes(db, (p for p in pupils.roster(db) if key(p.name) == key(name)))


def _place(db: Connection, pupil_id: str, track: str, unit_id: int, place: int) -> None:
    row = db.execute("SELECT GlobalID FROM Units WHERE ID = ?", (unit_id or place,)).fetchone()
    gone = db.execute("SELECT 1 FROM Departures WHERE PupilID = ?", (pupil_id,)).fetchone()
    if row and not gone:
        where = (row[0], place, "") if unit_id else ("", 0, row[0])
        tables.put(db, "Places", pupil_id, track, *where)


def _finished(db: Connection, pupil_id: str, sitting: str) -> None:
    tables.put(db, "Rulings", pupil_id, "finished", sitting)


def _score(db: Connection, sealed: str) -> None:
    db.execute("INSERT OR IGNORE INTO Scores (Sealed) VALUES (?)", (sealed,))


_KINDS: dict[str, Callable[..., None]] = {
    "result": _result,
    "pupil": _pupil,
    "place": _place,
    "finished": _finished,
    "score": _score,
}
