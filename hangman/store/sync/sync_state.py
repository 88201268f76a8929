"""What a database knows of its sync folder: the files that it has met, and the other computers."""

import json
from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from hangman.core.school.ids import new_id
from hangman.store import notes, tables
from hangman.store.database import Connection
from hangman.store.sync import computers, facts
from hangman.store.sync.computers import Computers
from hangman.store.sync.file_contents import Contents
from hangman.store.sync.sync_file import Flaw

MOST_FACTS = 25_000  # in one file, and so in one transaction of a computer that reads it

# The names of this module's notes.
_HEARD, _FLAWED, _PUBLISHED = "heard", "flawed", "published"


class KnownFile(NamedTuple):
    """A file that this database has read or written."""

    size: int  # in bytes
    facts: int  # results included
    owners: list[str]  # the pupils of whom it holds anything
    version: int  # of the sync format
    writer: str  # the computer's name
    replaces: list[str]  # the files that are no longer needed now that it is here
    written_on: str  # the day, if this database wrote it


class SyncStatus(NamedTuple):
    folder: str  # empty while not syncing
    heard: Computers
    flawed: dict[str, Flaw]  # by file name, as of the last sync


def status(db: Connection) -> SyncStatus:
    flaws = {name: Flaw[flaw] for name, flaw in _noted(db, _FLAWED).items()}
    return SyncStatus(notes.get(db, notes.SYNC_FOLDER), heard(db), flaws)


def heard(db: Connection) -> Computers:
    return computers.from_stored(_noted(db, _HEARD))


def hear(db: Connection, news: Computers) -> None:
    known = computers.merged(heard(db), news)
    notes.put(db, _HEARD, json.dumps(computers.as_stored(known)))


def origins(db: Connection) -> set[str]:
    """An ID for each time that this computer, or one that it has synced with, started a folder.

    A folder whose files share none of them belongs to other people.
    """
    return set(notes.get(db, notes.SYNC_ORIGINS).split())


def add_origins(db: Connection, added: Collection[str]) -> None:
    notes.put(db, notes.SYNC_ORIGINS, " ".join(sorted(origins(db).union(added))))


def has_published(db: Connection, day: date) -> bool:
    """Whether this database last published on that day."""
    return notes.get(db, _PUBLISHED) == day.isoformat()


def note_published(db: Connection, day: date) -> None:
    notes.put(db, _PUBLISHED, day.isoformat())


def note_flaws(db: Connection, flawed: dict[str, Flaw]) -> None:
    notes.put(db, _FLAWED, json.dumps({name: flaw.name for name, flaw in flawed.items()}))


def choose_folder(db: Connection, folder: str, is_empty: bool) -> None:
    """Start or join a folder; with "", stop syncing. Whoever starts one wins the ties in it."""
    if folder != notes.get(db, notes.SYNC_FOLDER):
        forget(db, files(db))
        for note in (_HEARD, _FLAWED, _PUBLISHED):
            notes.put(db, note, "")
    notes.put(db, notes.SYNC_FOLDER, folder)
    notes.put(db, notes.FOLDER_TO_JOIN, "")
    if is_empty and not origins(db):
        change = "UPDATE Changes SET Stamp = ?, File = NULL WHERE Stamp < ?"
        db.execute(change, (tables.FOUNDER, tables.FOUNDER))
        add_origins(db, [new_id()])


def files(db: Connection) -> dict[str, KnownFile]:
    rows = db.execute(
        "SELECT Name, Size, Facts, Pupils, Format, Writer, Replaces, WrittenOn FROM SyncFiles"
    )
    return {
        name: KnownFile(size, count, owners.splitlines(), version, writer, old.splitlines(), day)
        for name, size, count, owners, version, writer, old, day in rows
    }


def file_id(db: Connection, name: str) -> int:
    """The ID of a file's row in SyncFiles, which is added if there is none."""
    db.execute("INSERT OR IGNORE INTO SyncFiles (Name) VALUES (?)", (name,))
    return int(db.execute("SELECT ID FROM SyncFiles WHERE Name = ?", (name,)).fetchone()[0])


def describe(db: Connection, file: int, size: int, contents: Contents) -> None:
    owners, replaces = "\n".join(sorted(contents.owners)), "\n".join(contents.replaces)
    db.execute(
        "UPDATE SyncFiles SET (Size, Facts, Pupils, Format, Writer, Replaces) = (?, ?, ?, ?, ?, ?)"
        " WHERE ID = ?",
        (size, contents.size, owners, contents.version, contents.writer, replaces, file),
    )


def take(
    db: Connection, name: str, size: int, contents: Contents, skipped: Collection[str]
) -> tuple[int, int]:
    """Merge a file, except the rows of the skipped pupils.

    Returns how many edits, and how many results, were new here.
    """
    file = file_id(db, name)
    describe(db, file, size, contents)
    offered = contents.todays_facts(db)
    edits = facts.take(db, (fact for fact in offered if fact.owner not in skipped), file)
    rows = (row for row in contents.results if row.pupil_id not in skipped)
    return edits, facts.take_results(db, rows, file, contents.result_extras)


def note_senders(db: Connection, taken: Collection[Contents]) -> None:
    """Note the computers and the origins that several files name."""
    news: Computers = {}
    for contents in taken:
        news = computers.merged(news, contents.heard)
    hear(db, news)
    add_origins(db, {origin for contents in taken for origin in contents.origins})


def mark_unsent(db: Connection, names: Collection[str]) -> None:
    """Whatever only these files are known to hold is to be sent again."""
    ids = [file_id(db, name) for name in names]
    unmark = "UPDATE Results SET File = NULL WHERE File = ? AND PupilID IS NOT NULL"
    db.executemany(unmark, zip(ids))
    if ids:  # one statement, since Changes has no index of files
        db.execute(f"UPDATE Changes SET File = NULL WHERE File IN ({', '.join(map(str, ids))})")


def forget(db: Connection, names: Collection[str]) -> None:
    """These files have gone, or can no longer be read."""
    mark_unsent(db, names)
    db.executemany("DELETE FROM SyncFiles WHERE Name = ?", zip(names))


def count_rows(db: Connection) -> int:
    query = "SELECT (SELECT count(*) FROM Changes) + (SELECT count(*) FROM Results)"
    return int(db.execute(query).fetchone()[0])


def _noted(db: Connection, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads(notes.get(db, name)))
    except (ValueError, TypeError):
        return {}
