"""The writes that play makes. Each is a typed value, and doing it twice is the same as once."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from hangman.core.letters import key
from hangman.core.results import Evidence, Result
from hangman.core.school.classes import ALWAYS, FIRST_CLASS
from hangman.store import tables, undo
from hangman.store.database import Connection
from hangman.store.log import log_error
from hangman.store.rows import (
    MembershipRow,
    PlaceRow,
    PupilRow,
    ResultRow,
    RulingRow,
    ScoreRow,
)
from hangman.store.school import identities, pupils, years
from hangman.store.tables import RESULTS, TABLES


class NewPupil(NamedTuple):
    """A pupil who is to be added, unless the database has heard of them."""

    id: str
    name: str
    at: str  # when they typed their name; empty if they were on the list already
    class_id: str = FIRST_CLASS
    year: str | None = None  # the school year in which they typed it, if that is known
    since: str = ALWAYS.isoformat()  # the day on which they typed it


class NewPlace(NamedTuple):
    """How far a pupil has come on a track. With no unit, the place is itself a unit's ID."""

    pupil_id: str
    track: str
    unit_id: int
    place: int


# A Result, a NewPupil, a NewPlace, or the typed row of any shared table but Units and Words.
Write = NamedTuple

_FAR_LATER = timedelta(days=2)  # more than a wrong time zone explains
# What a write that can never be stored raises.
_HOPELESS = (
    *(sqlite3.IntegrityError, sqlite3.InterfaceError, sqlite3.ProgrammingError),
    *(ValueError, TypeError, OverflowError),
)
_KINDS: dict[str, type[Any]] = {"Result": Result, "NewPupil": NewPupil, "NewPlace": NewPlace}
_KINDS |= {name: table.row for name, table in TABLES.items()}


def apply(db: Connection, writes: Iterable[Write]) -> None:
    """Store the writes. One that can never be stored is logged, and holds up no other."""
    for write in writes:
        try:
            _store(db, storable(write))
        except _HOPELESS as error:
            log_error(error)
    undo.readmit_pupils_with_work(db)


def storable(write: Write) -> Write:
    """The write with values that SQLite takes."""
    return write._make(map(_storable_cell, write))


def result_row(result: Result) -> ResultRow:
    return ResultRow(**result._asdict())


def rows_of_pupil(db: Connection, new: NewPupil) -> tuple[PupilRow, MembershipRow]:
    year = years.current(db) if new.year is None else new.year
    pupil = PupilRow(new.id, new.name, new.at, year, since=new.since)
    return pupil, MembershipRow(new.id, ALWAYS.isoformat(), new.class_id)


def as_held(write: Write) -> tuple[str, dict[str, object]]:
    """A write as it waits in a file: its kind, and its values by name."""
    kind = next(name for name, each in _KINDS.items() if each is type(write))
    return kind, write._asdict()


def from_held(kind: str, values: Mapping[str, object] | Sequence[Any]) -> Write:
    """A write that an earlier run could not store. Earlier releases listed its values in order."""
    write: Write
    if isinstance(values, Mapping):
        write = _KINDS[kind](**values)
    else:
        write = _from_earlier_release(kind, values)
    if isinstance(write, Result):
        return write._replace(evidence=Evidence(write.evidence))
    return write


def _from_earlier_release(kind: str, values: Sequence[Any]) -> Write:
    from hangman.store.migrations import format_1, format_2

    if kind == "result":
        if len(values) < len(format_2.RESULT_COLUMNS):
            values = format_1.held_result(values)
        return Result(*values)
    if kind == "pupil":
        return NewPupil(*values)
    if kind == "place":
        return NewPlace(*values)
    if kind == "finished":
        pupil_id, sitting = values
        return RulingRow(pupil_id, "finished", sitting)
    return ScoreRow(*values)


def _storable_cell(value: object) -> object:
    """The value as SQLite takes it: half a character, which a keyboard can send, becomes "?"."""
    if isinstance(value, Evidence):
        return value.value
    if isinstance(value, str):
        return value.encode("utf-8", "replace").decode()
    return value


def _store(db: Connection, write: Write) -> None:
    if isinstance(write, Result):
        _add_result(db, write)
    elif isinstance(write, NewPupil):
        _add_pupil(db, write)
    elif isinstance(write, NewPlace):
        _set_place(db, write)
    else:
        tables.table_of(write).put(db, write)


def _add_result(db: Connection, result: Result) -> None:
    if not result.global_unit:  # a round of hangman knows its unit by name only
        named = tables.UNITS.rows(db, "Description = ? COLLATE NOCASE AND NOT Hidden", result.unit)
        if len(named) == 1:
            result = result._replace(global_unit=named[0].global_id)
    cells = result_row(result)._replace(follows=_far_later_work(db, result))
    columns = ", ".join(RESULTS.columns)
    db.execute(f"INSERT OR IGNORE INTO Results ({columns}) VALUES ({tables.marks(cells)})", cells)


def _far_later_work(db: Connection, result: Result) -> str:
    """The time of the pupil's latest work here, if it is dated days after this new result.

    One of the two clocks was wrong then, and only this records which work came first.
    """
    day = tables.day_of(result.day)
    if not day or not result.pupil_id:
        return ""
    ids = identities.of_pupils(db).stored(result.pupil_id)
    theirs = f"PupilID IN ({tables.marks(ids)}) AND typeof(At) = 'text'"
    (latest,) = db.execute(
        f"SELECT max(At) FROM (SELECT At FROM Results WHERE {theirs} AND Day >= ?"
        f" UNION ALL SELECT At FROM Papers WHERE {theirs} AND At >= ?)",
        (*ids, (day + _FAR_LATER).isoformat()) * 2,
    ).fetchone()
    return latest or ""


def _add_pupil(db: Connection, new: NewPupil) -> None:
    is_here = db.execute("SELECT 1 FROM Pupils WHERE ID = ?", (new.id,)).fetchone()
    if is_here or _has_departed(db, new.id):
        return
    pupil_row, membership = rows_of_pupil(db, new)
    tables.PUPILS.put_by_default(db, pupil_row)
    tables.MEMBERSHIPS.put_by_default(db, membership)
    # Another program on this file may have added the same name a moment ago.
    namesakes = [pupil for pupil in pupils.roster(db) if key(pupil.name) == key(new.name)]
    pupils.join_namesakes(db, namesakes)


def _set_place(db: Connection, new: NewPlace) -> None:
    units = tables.UNITS.rows(db, "ID = ?", new.unit_id or new.place)
    if not units or _has_departed(db, new.pupil_id):
        return
    if new.unit_id:
        row = PlaceRow(new.pupil_id, new.track, units[0].global_id, new.place)
    else:
        row = PlaceRow(new.pupil_id, new.track, reached=units[0].global_id)
    tables.PLACES.put(db, row)


def _has_departed(db: Connection, pupil_id: str) -> bool:
    return bool(tables.DEPARTURES.rows(db, "PupilID = ?", pupil_id))
