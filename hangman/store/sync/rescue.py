"""Sending a pupil's work straight to the sync folder, when this computer has no room for it."""

import time
from collections.abc import Iterator, Sequence

from hangman.core.refusal import Refusal
from hangman.core.results import Result
from hangman.store import changes, location, tables, writes
from hangman.store.changes import Fact
from hangman.store.database import Connection, Database
from hangman.store.sync import computers, sync_file, sync_state
from hangman.store.sync.file_contents import Contents
from hangman.store.writes import NewPlace, NewPupil, Write


def send(database: Database, unsaved: Sequence[Write]) -> bool:
    """Write a sync file without changing the database, and return whether that worked.

    This computer later reads the file like any other. A guest's work is left out.
    """
    unsaved = list(map(writes.storable, unsaved))
    results = [write for write in unsaved if isinstance(write, Result) and write.pupil_id]
    try:
        with database.reading() as db:
            folder = sync_state.status(db).folder
            contents = Contents(
                origins=sorted(sync_state.origins(db)),
                heard={},
                writer=computers.this_computer(),
                facts=[fact for write in unsaved for fact in _facts_of(db, write)],
                results=list(map(writes.result_row, results)),
            )
        if folder and contents.size:
            name = sync_file.new_name()
            sync_file.write(location.expanded(folder), name, sync_file.pack(contents))
    except Refusal:
        return False
    return bool(folder)


def _facts_of(db: Connection, write: Write) -> Iterator[Fact]:
    if isinstance(write, NewPupil):
        if not changes.stored(db, "Pupils", write.id):
            pupil, membership = writes.rows_of_pupil(db, write)
            yield changes.fact_of(pupil, tables.LOWEST)
            yield changes.fact_of(membership, tables.LOWEST)
    elif not isinstance(write, Result | NewPlace):
        fact = changes.fact_of(write, time.time_ns() // 1_000_000)
        own = changes.stored(db, fact.table, fact.key)
        yield fact._replace(stamp=max(fact.stamp, own.stamp + 1)) if own else fact
