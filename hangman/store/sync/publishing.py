"""Packing what a database has not yet sent into new sync files."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from hangman.core.school.ids import new_id
from hangman.store import changes, tables
from hangman.store.changes import Fact
from hangman.store.database import Connection
from hangman.store.migrations import format_2
from hangman.store.sync import computers, facts, sync_file, sync_state
from hangman.store.sync.file_contents import VERSION, Contents
from hangman.store.sync.sync_state import MOST_FACTS

_UNSENT_RESULT = f"File IS NULL AND {facts.SHARED_RESULT}"
_MOST_CHARACTERS = 4_000_000  # of rows in one file, which keeps it well within sync_file.LARGEST


class NewFile(NamedTuple):
    name: str
    data: bytes


def has_news(db: Connection, now: datetime) -> bool:
    """Whether there is anything to send. Once a day there is this: that the computer is in use."""
    own = sync_state.heard(db).get(computers.this_computer())
    if own is None or own.version < VERSION or not sync_state.has_published(db, now.date()):
        return True
    return _has_unsent_results(db) or bool(_unsent_facts(db))


def claim(db: Connection, replaces: Sequence[str], now: datetime) -> list[NewFile]:
    """The files to write, in order, for all that is not yet sent.

    Rows are marked as sent at once. If a file then fails to appear, sync_state.forget unmarks them.
    The last file names those that are replaced, so that none is deleted before all are written.
    """
    if not sync_state.origins(db):
        sync_state.add_origins(db, [new_id()])
    sync_state.hear(db, computers.with_this_one(sync_state.heard(db), now, VERSION))
    sync_state.note_published(db, now.date())
    parts = list(_in_parts(_unsent_facts(db)))
    new_files = []
    is_last = False
    while not is_last:
        name = sync_file.new_name()
        file = sync_state.file_id(db, name)
        contents = _claim_part(db, file, parts.pop(0) if parts else [])
        is_last = not parts and not _has_unsent_results(db)
        if is_last:
            contents = contents._replace(replaces=replaces)
            # What is left stays on this computer, and need not be looked at again.
            db.execute("UPDATE Changes SET File = ? WHERE File IS NULL", (file,))
        data = sync_file.pack(contents)
        sync_state.describe(db, file, len(data), contents)
        db.execute("UPDATE SyncFiles SET WrittenOn = ? WHERE ID = ?", (str(now.date()), file))
        new_files.append(NewFile(name, data))
    return new_files


def erasures_in_sync_1(db: Connection) -> NewFile:
    """A file that makes computers which know only sync 1 erase the pupils who were erased."""
    erasures = [
        format_2.old_row(fact.table, fact.key, fact.stamp, [])
        for fact in changes.read(db, ["Departures"])
        if fact.values is not None and fact.key.endswith(tables.SEPARATOR + "erased")
    ]
    contents = Contents(sorted(sync_state.origins(db)), {}, old_rows=erasures, version=1)
    return NewFile(sync_file.new_name(), sync_file.pack(contents))


def _claim_part(db: Connection, file: int, part: list[Fact]) -> Contents:
    """One file's contents: these facts, and as many unsent results as fit."""
    db.executemany(
        "UPDATE Changes SET File = ? WHERE TableName = ? AND Key = ?",
        ((file, fact.table, fact.key) for fact in part),
    )
    db.execute(
        "UPDATE Results SET File = ? WHERE rowid IN"
        f" (SELECT rowid FROM Results WHERE {_UNSENT_RESULT} LIMIT {MOST_FACTS})",
        (file,),
    )
    extras = db.execute(
        "SELECT ID, Extra FROM Results WHERE File = ? AND PupilID IS NOT NULL AND Extra != ''",
        (file,),
    )
    return Contents(
        origins=sorted(sync_state.origins(db)),
        heard=sync_state.heard(db),
        writer=computers.this_computer(),
        facts=part + _units_of_words(db, part),
        results=list(facts.read_results(db, "File = ?", file)),
        result_extras=dict(extras),
    )


def pupils_with_unsent_results(db: Connection) -> set[str]:
    """The IDs, as they are stored, of the pupils whose work no sync file holds yet."""
    rows = db.execute(f"SELECT DISTINCT PupilID FROM Results WHERE {_UNSENT_RESULT}")
    return {pupil_id for (pupil_id,) in rows}


def _has_unsent_results(db: Connection) -> bool:
    return db.execute(f"SELECT 1 FROM Results WHERE {_UNSENT_RESULT}").fetchone() is not None


def _unsent_facts(db: Connection) -> list[Fact]:
    """A guest's place is left out, since it stays on this computer."""
    unsent = changes.read(db, where="File IS NULL")
    return [fact for fact in unsent if fact.owner or fact.table != "Places"]


def _in_parts(unsent: list[Fact]) -> Iterator[list[Fact]]:
    part: list[Fact] = []
    characters = 0
    for fact in unsent:
        part.append(fact)
        characters += len(fact.key) + len(str(fact.values)) + len(fact.extra)
        if len(part) == MOST_FACTS or characters > _MOST_CHARACTERS:
            yield part
            part, characters = [], 0
    if part:
        yield part


def _units_of_words(db: Connection, part: list[Fact]) -> list[Fact]:
    """The units that these words must take along, so that a word never arrives before its unit."""
    wanted = {fact.key.partition(tables.SEPARATOR)[0] for fact in part if fact.table == "Words"}
    wanted -= {fact.key for fact in part if fact.table == "Units"}
    if not wanted:
        return []
    return [unit for unit in changes.read(db, ["Units"]) if unit.key in wanted]
