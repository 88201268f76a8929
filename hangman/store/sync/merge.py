"""Gathering other computers' pupils and results from their files. Words and settings stay."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import datetime
from typing import NamedTuple

from hangman.core.letters import key
from hangman.store import tables
from hangman.store.backups import erasing, school_year
from hangman.store.backups.backup import is_same_file, snapshot
from hangman.store.database import Connection, Database
from hangman.store.migrations import steps as migrations
from hangman.store.sync import facts
from hangman.store.sync import reconcile as meeting

_GATHERED = [name for name, table in tables.TABLES.items() if table.gathered]
_THIS_YEARS = "PupilID NOT IN (SELECT PupilID FROM Departures)"


class Merged(NamedTuple):
    files: int
    results: int  # that were not here before; a paper's mark for a word is one
    met: meeting.Met
    archive: str  # where this file's year went, if another computer had begun a new one
    last_year: int  # results that went to the archive, as their pupils had
    unknown_units: dict[str, int]  # new results for words that are in no unit here, by their unit
    warning: str  # usually empty; see erasing.finish


def merge(database: Database, paths: Sequence[str], now: datetime | None = None) -> Merged:
    """Add what the other files know, or, if one of them is refused, nothing."""
    now = now or datetime.now()
    database.verify()
    with ExitStack() as copies:
        others = [
            copies.enter_context(snapshot(path, database.patience))
            for path in dict.fromkeys(paths)
            if not is_same_file(database, path)  # as *.db may well include it
        ]
        with database.reading() as db:
            for other in others:
                school_year.readmit(database, db, other, now)
        news = [fact for other in others for fact in facts.read(other, _GATHERED)]
        with database.writing() as db:
            archive = school_year.archive_before(database, db, news, now.date())
            migrations.begin_stamping(db)
            before, marks = meeting.before(db), _marks(db)
            # Format 1 kept no time of a correction to a paper, so this file's marks stand.
            db.execute(
                "UPDATE Changes SET Stamp = ?, File = NULL"
                " WHERE TableName = 'Papers' AND Stamp = ?",
                (tables.MERGED_INTO, tables.LOWEST),
            )
            facts.take(db, news)
            (last_row,) = db.execute("SELECT coalesce(max(rowid), 0) FROM Results").fetchone()
            for other in others:
                meeting.join_units_with(db, other)
                facts.take_results(db, facts.read_results(other))
            met = meeting.meet(db, before, now)
            added, unknown = _new_results(db, last_row)
            added += len(_marks(db) - marks)
    last_year = school_year.sweep(database)
    return Merged(len(others), added, met, archive, last_year, unknown, erasing.finish(database))


def _marks(db: Connection) -> set[tuple[str, str, str]]:
    papers = tables.PAPERS.rows(db, _THIS_YEARS)
    return {(row.pupil_id, row.test_id, word) for row in papers for word in row.words.splitlines()}


def _new_results(db: Connection, after_row: int) -> tuple[int, dict[str, int]]:
    words = {key(word) for (word,) in db.execute("SELECT CAST(Word AS TEXT) FROM Words")}
    added, unknown = 0, Counter[str]()
    for unit, word, count in db.execute(
        f"SELECT Unit, Word, count(*) FROM Results WHERE rowid > ? AND {_THIS_YEARS}"
        " GROUP BY Unit, Word",
        (after_row,),
    ):
        added += count
        if unit and key(word) not in words:
            unknown[unit] += count
    return added, dict(unknown)
