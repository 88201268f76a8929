"""What a database knows of its sync folder: the files, the computers, and what is yet to send."""

import json
import os
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from hangman.core.results import stamp
from hangman.core.school.ids import new_id
from hangman.store import notes, tables
from hangman.store.database import Connection
from hangman.store.migrations import format_2
from hangman.store.sync import facts, sync_file
from hangman.store.sync.file_contents import Contents
from hangman.store.sync.sync_file import Flaw

MOST_RESULTS = 25_000  # in one file, and so in one transaction of a computer that reads it
_UNSENT_RESULTS = f"File IS NULL AND {facts.SHARED_RESULT}"


class KnownFile(NamedTuple):
    size: int
    facts: int  # -1 once another file has all of them, and it only remains to be deleted
    owners: list[str]
    version: int  # of the sync format


class SyncStatus(NamedTuple):
    folder: str  # empty while not syncing
    heard: dict[str, str]  # when each computer last published, by its name
    flawed: dict[str, Flaw]  # by file name, as of the last sync


def status(db: Connection) -> SyncStatus:
    flaws = {name: Flaw[flaw] for name, flaw in _noted(db, "flawed").items()}
    return SyncStatus(notes.get(db, notes.SYNC_FOLDER), _noted(db, "heard"), flaws)


def this_computer() -> str:
    name = os.environ.get("COMPUTERNAME") or (os.uname().nodename if os.name != "nt" else "")
    return name.encode("utf-8", "replace").decode() or "unnamed"


def circles(db: Connection) -> set[str]:
    return set(notes.get(db, "circles").split())


def choose_folder(db: Connection, folder: str, is_empty: bool) -> None:
    """Start or join a folder; with "", stop syncing. Whoever starts one wins the ties in it."""
    if folder != notes.get(db, notes.SYNC_FOLDER):
        forget(db, files(db))
        for note in ("heard", "flawed", "published"):
            notes.put(db, note, "")
    notes.put(db, notes.SYNC_FOLDER, folder)
    if is_empty and not circles(db):
        change = "UPDATE Changes SET Stamp = ?, File = NULL WHERE Stamp < ?"
        db.execute(change, (tables.FOUNDER, tables.FOUNDER))
        notes.put(db, "circles", new_id())


def note_flaws(db: Connection, flawed: dict[str, Flaw]) -> None:
    notes.put(db, "flawed", json.dumps({name: flaw.name for name, flaw in flawed.items()}))


def files(db: Connection) -> dict[str, KnownFile]:
    rows = db.execute("SELECT Name, Size, Facts, Pupils, Format FROM SyncFiles")
    return {
        name: KnownFile(size, count, owners.splitlines(), version)
        for name, size, count, owners, version in rows
    }


def take(
    db: Connection, name: str, size: int, contents: Contents, skipped: Collection[str]
) -> tuple[int, int]:
    """Merge a file, but for these pupils' rows. Gives how many edits and results were news."""
    file = _file_id(db, name)
    _describe(db, name, size, contents)
    notes.put(db, "circles", " ".join(sorted(circles(db).union(contents.circles))))
    _hear(db, contents.heard)
    offered = contents.todays_facts(db)
    edits = facts.take(db, (fact for fact in offered if fact.owner not in skipped), file)
    rows = (row for row in contents.results if row.pupil_id not in skipped)
    added = facts.take_results(db, rows, file, contents.result_extras)
    if contents.version == 1:
        format_2.complete(db)
    return edits, added


def forget(db: Connection, names: Collection[str]) -> None:
    """These files have gone, so whatever no other file is known to hold must be sent again."""
    _release(db, names)
    db.executemany("DELETE FROM SyncFiles WHERE Name = ?", zip(names))


def has_news(db: Connection, now: datetime) -> bool:
    """Once a day there is at least this: that the computer is in use."""
    return bool(
        notes.get(db, "published") != str(now.date())
        or db.execute(f"SELECT 1 FROM Results WHERE {_UNSENT_RESULTS}").fetchone()
        or _unsent_facts(db)
    )


def claim(db: Connection, replaced: Collection[str], now: datetime) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each file to write, for all that is not yet sent.

    Rows are marked as sent at once. If the file then fails to appear, forget() unmarks them.
    """
    _release(db, replaced)
    notes.put(db, "circles", notes.get(db, "circles") or new_id())
    notes.put(db, "heard", json.dumps(_noted(db, "heard") | {this_computer(): stamp(now)}))
    notes.put(db, "published", str(now.date()))
    edits, first = _unsent_facts(db), True
    while first or db.execute(f"SELECT 1 FROM Results WHERE {_UNSENT_RESULTS}").fetchone():
        name = sync_file.new_name()
        file = _file_id(db, name)
        db.execute("UPDATE Changes SET File = ? WHERE File IS NULL", (file,))
        db.execute(
            "UPDATE Results SET File = ? WHERE rowid IN"
            f" (SELECT rowid FROM Results WHERE {_UNSENT_RESULTS} LIMIT {MOST_RESULTS})",
            (file,),
        )
        rows = list(facts.read_results(db, "File = ? AND PupilID IS NOT NULL", file))
        extras = db.execute(
            "SELECT ID, Extra FROM Results WHERE File = ? AND PupilID IS NOT NULL AND Extra != ''",
            (file,),
        )
        contents = Contents(sorted(circles(db)), _noted(db, "heard"), edits, rows, dict(extras))
        data = sync_file.pack(contents)
        _describe(db, name, len(data), contents)
        yield name, data
        edits, first = [], False


def mark_replaced(db: Connection, names: Collection[str]) -> None:
    db.executemany("UPDATE SyncFiles SET Facts = -1 WHERE Name = ?", zip(names))


def departed(db: Connection) -> set[str]:
    return {row.pupil_id for row in tables.DEPARTURES.rows(db, "How IN ('erased', 'archived')")}


def count_rows(db: Connection) -> int:
    query = "SELECT (SELECT count(*) FROM Changes) + (SELECT count(*) FROM Results)"
    return int(db.execute(query).fetchone()[0])


def _unsent_facts(db: Connection) -> list[facts.Fact]:
    """A guest's place stays here. A word takes its unit along, so that it never arrives first."""
    found = [
        fact
        for fact in facts.read(db, where="File IS NULL")
        if fact.owner or fact.table != "Places"
    ]
    with_words = {f.key.partition(tables.SEPARATOR)[0] for f in found if f.table == "Words"}
    if with_words:
        found += [f for f in facts.read(db, ["Units"], "File IS NOT NULL") if f.key in with_words]
    return found


def _release(db: Connection, names: Collection[str]) -> None:
    ids = [_file_id(db, name) for name in names]
    db.executemany(
        "UPDATE Results SET File = NULL WHERE File = ? AND PupilID IS NOT NULL", zip(ids)
    )
    if ids:
        db.execute(f"UPDATE Changes SET File = NULL WHERE File IN ({', '.join(map(str, ids))})")


def _file_id(db: Connection, name: str) -> int:
    db.execute("INSERT OR IGNORE INTO SyncFiles (Name) VALUES (?)", (name,))
    return int(db.execute("SELECT ID FROM SyncFiles WHERE Name = ?", (name,)).fetchone()[0])


def _describe(db: Connection, name: str, size: int, contents: Contents) -> None:
    db.execute(
        "UPDATE SyncFiles SET Size = ?, Facts = ?, Pupils = ?, Format = ? WHERE Name = ?",
        (size, contents.size, "\n".join(sorted(contents.owners)), contents.version, name),
    )


def _hear(db: Connection, times: dict[str, str]) -> None:
    heard = _noted(db, "heard")
    heard |= {name: max(at, heard.get(name, "")) for name, at in times.items()}
    notes.put(db, "heard", json.dumps(heard))


def _noted(db: Connection, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads(notes.get(db, name)))
    except (ValueError, TypeError):
        return {}
