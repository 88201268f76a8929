"""Gathering other computers' pupils and results from their files. Words and settings stay."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from hangman.core.letters import key
from hangman.store import changes, tables
from hangman.store.backups import erasing
from hangman.store.backups.backup import is_same_file, snapshot
from hangman.store.database import Connection, Database
from hangman.store.migrations import steps
from hangman.store.school import corrections
from hangman.store.sync import facts, first_class, reconcile, sync_state

_GATHERED = [name for name, table in tables.TABLES.items() if table.gathered]
_THIS_YEARS = "PupilID NOT IN (SELECT PupilID FROM Departures)"
# Practice also deals puzzles and harder words, which are in no list that a teacher could add.
_LISTS_NAME = "CASE WHEN Activity = 'practice' AND GlobalUnit = '' THEN '' ELSE Unit END"


class Merged(NamedTuple):
    files: int
    results: int  # that were not here before; a paper's mark for a word is one
    roster: reconcile.RosterChanges
    unknown_units: dict[str, int]  # new results for words that are in no unit here, by their unit
    warning: str  # usually empty; see erasing.finish


def merge(database: Database, paths: Sequence[str]) -> Merged:
    """Add what the other files know, or, if one of them is refused, nothing."""
    database.verify()
    with ExitStack() as copies:
        others = [
            copies.enter_context(snapshot(path, database.timeout))
            for path in dict.fromkeys(paths)
            if not is_same_file(database, path)  # as *.db may well include it
        ]
        with database.writing() as db:
            steps.begin_stamping(db)
            for other in others:
                _tell_first_classes_apart(db, other)
            before, marks = reconcile.names(db), _marks(db)
            # Format 1 kept no time of a correction to a paper, so this file's marks stand.
            db.execute(
                "UPDATE Changes SET Stamp = ?, File = NULL"
                " WHERE TableName = 'Papers' AND Stamp = ?",
                (tables.MERGED_INTO, tables.LOWEST),
            )
            facts.take(db, [fact for other in others for fact in changes.read(other, _GATHERED)])
            (last_row,) = db.execute("SELECT coalesce(max(rowid), 0) FROM Results").fetchone()
            for other in others:
                reconcile.join_units_with(db, other)
                facts.take_results(db, facts.read_results(other))
            corrections.remove_typos(db)
            roster = reconcile.settle_pupils(db, before)
            added, unknown = _new_results(db, last_row)
            added += len(_marks(db) - marks)
    return Merged(len(others), added, roster, unknown, erasing.finish(database))


def _tell_first_classes_apart(db: Connection, other: Connection) -> None:
    """The IDs in a file that has synced never change, so the other file gives way if it can."""
    if not sync_state.origins(other):
        first_class.give_real_id(other, db)
    elif not sync_state.origins(db) and first_class.is_in_use(db):
        first_class.give_real_id(db, other)


def _marks(db: Connection) -> set[tuple[str, str, str]]:
    papers = tables.PAPERS.rows(db, _THIS_YEARS)
    return {(row.pupil_id, row.test_id, word) for row in papers for word in row.words.splitlines()}


def _new_results(db: Connection, after_row: int) -> tuple[int, dict[str, int]]:
    """How many of this year's results are new, and by unit how many are for words not here."""
    known = db.execute(
        "SELECT CAST(Word AS TEXT) FROM Words JOIN Units ON Units.ID = UnitID WHERE NOT Hidden"
        " UNION SELECT CAST(Old AS TEXT) FROM Corrections"
    )
    words = {key(word) for (word,) in known}
    added, unknown = 0, Counter[str]()
    for unit, word, count in db.execute(
        f"SELECT {_LISTS_NAME}, Word, count(*) FROM Results WHERE rowid > ? AND {_THIS_YEARS}"
        " GROUP BY 1, 2",
        (after_row,),
    ):
        added += count
        if unit and key(word) not in words:
            unknown[unit] += count
    return added, dict(unknown)
