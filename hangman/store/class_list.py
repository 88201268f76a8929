"""The teacher's changes to who is in the class: add, rename, join, support and erase."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from hangman.core.letters import key
from hangman.core.pupils import GUEST, Pupil, checked_name
from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.store.database import Connection, Database
from hangman.store.pupils import roster


class Added(NamedTuple):
    new: list[str]
    known: list[str]  # already in the class, or earlier in the same list


def add(db: Connection, names: Iterable[str], now: datetime) -> Added:
    """Add the names that the class lacks. core.names reads them from a pasted list."""
    taken = {key(pupil.name) for pupil in roster(db)}
    added = Added([], [])
    for name in map(_own_name, names):
        if key(name) in taken:
            added.known.append(name)
        else:
            db.execute("INSERT INTO Pupils (Name, NamedAt) VALUES (?, ?)", (name, stamp(now)))
            taken.add(key(name))
            added.new.append(name)
    return added


def rename(db: Connection, pupil: Pupil, text: str, now: datetime) -> None:
    name, (pupil,) = _own_name(text), _as_stored(db, [pupil])
    for other in roster(db):
        if key(other.name) == key(name) and other != pupil:
            raise Refusal(
                f"There is already a pupil called {other.name}. If they are one child, merge them."
            )
    _name(db, pupil.ids, name, now)


def join(db: Connection, kept: Pupil, others: Iterable[Pupil], now: datetime) -> None:
    """Make several pupils one, with all their results and the name and support of `kept`."""
    kept, *rest = _as_stored(db, [kept, *others])
    _name(db, [alias for pupil in (kept, *rest) for alias in pupil.ids], kept.name, now)
    set_support(db, [kept], **kept.support._asdict())


def set_support(db: Connection, group: Iterable[Pupil], **changes: Any) -> None:
    """Change the named fields of Support for each pupil, and leave the others as they are."""
    for pupil in _as_stored(db, group):
        support = pupil.support._replace(**changes)
        if not 0 <= support.word_limit < 2**31:
            raise Refusal(f"A pupil cannot be given {support.word_limit} words.")
        db.executemany(
            "UPDATE Pupils SET UnitID = ?, WordLimit = ?, LargeText = ?, NoFlash = ? WHERE ID = ?",
            [(*support, alias) for alias in pupil.ids],
        )


def erase(database: Database, group: Iterable[Pupil]) -> str:
    """Remove pupils and all that they did, from the file's very bytes. Gives scrub's warning."""
    with database.writing() as db:
        bury(db, [alias for pupil in _as_stored(db, group) for alias in pupil.ids])
    return scrub(database)


def bury(db: Connection, ids: Iterable[str]) -> None:
    """Leave nothing of these IDs but their tombstones. Call scrub after the commit."""
    db.execute("PRAGMA secure_delete = ON")
    rows = [(alias,) for alias in ids]
    db.executemany("DELETE FROM Results WHERE PupilID = ?", rows)
    db.executemany("DELETE FROM Places WHERE PupilID = ?", rows)
    db.executemany("INSERT OR REPLACE INTO Pupils (ID) VALUES (?)", rows)


def scrub(database: Database) -> str:
    """Rewrite the file, since earlier changes leave old copies of rows in its unused space.

    The deletion is committed by now, so a failure is a warning to show, not a refusal.
    """
    try:
        with database.connection() as db:
            db.execute("VACUUM")
    except Refusal as trouble:
        return (
            "The records are deleted, but traces may stay in the file's unused space until "
            f"the next pupil is erased. {trouble}"
        )
    return ""


def _own_name(text: str) -> str:
    name = checked_name(text)
    if key(name) == key(GUEST.name):
        raise Refusal(f'"{name}" is kept for those who play without giving a name.')
    return name


def _as_stored(db: Connection, group: Iterable[Pupil]) -> list[Pupil]:
    """The pupils as they are now: another program may have merged in more of their IDs."""
    by_id = {alias: pupil for pupil in roster(db) for alias in pupil.ids}
    found = []
    for pupil in group:
        if pupil.id not in by_id:
            raise Refusal(f"{pupil.name} is no longer in the class.")
        found.append(by_id[pupil.id])
    return found


def _name(db: Connection, ids: Iterable[str], name: str, now: datetime) -> None:
    """Name the IDs, later than they were ever named, whatever this computer's clock says."""
    for alias in ids:
        (before,) = db.execute("SELECT NamedAt FROM Pupils WHERE ID = ?", (alias,)).fetchone()
        named_at = stamp(now) if stamp(now) > before else _just_after(before)
        db.execute("UPDATE Pupils SET Name = ?, NamedAt = ? WHERE ID = ?", (name, named_at, alias))


def _just_after(moment: str) -> str:
    try:
        return stamp(datetime.fromisoformat(moment.replace("Z", "+00:00")) + timedelta(seconds=1))
    except (ValueError, OverflowError):  # typed by hand in some SQLite tool
        return moment + "+"
