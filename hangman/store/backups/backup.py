"""Back Up and Restore, and reading another database without touching it."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime

from hangman.core.refusal import Refusal
from hangman.store import tables
from hangman.store.backups import copies
from hangman.store.database import Connection, Damaged, Database, Unavailable, upgraded_copy
from hangman.store.files import drafted, free_name
from hangman.store.migrations import steps as migrations
from hangman.store.school import results, units
from hangman.store.sync import facts
from hangman.store.tables import SEPARATOR, TABLES

# Files that SQLite keeps beside a database, and needs in order to read it after a crash.
_COMPANIONS = ("-journal", "-wal")


def back_up(database: Database, path: str) -> None:
    """Make path a checked copy. A file that is already there is replaced only by a whole one."""
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself. Choose another name for the backup.")
    database.verify()
    database.copy_whole(path)


def restore(database: Database, path: str, now: datetime) -> str:
    """Put a backup in the database's place. Gives the path of what was there, if anything was."""
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself, not a backup of it.")
    with snapshot(path, database.patience) as backup:
        if not os.path.isfile(database.path) or not os.path.getsize(database.path):
            _put_in_place(backup, database.path, free_name(database.path, f"damaged-{now.date()}"))
            return ""
        kept = free_name(database.path, f"before-restore-{now.date()}")
        try:
            database.verify()
            with database.writing() as db:  # no result can arrive between the copy and the change
                database.copy_whole(kept)
                _become(db, backup)
        except Refusal as refusal:
            with suppress(OSError):
                os.remove(kept)
            if not isinstance(refusal, Damaged):
                raise
            kept = free_name(database.path, f"damaged-{now.date()}")
            _copy_bytes(database.path, kept)  # SQLite can neither copy nor write over such a file
            _put_in_place(backup, database.path, kept)
    return kept


def latest_good_copy(database: Database) -> str:
    """The path of the most recent automatic copy that can be restored; empty if there is none."""
    for path in copies.automatic(database.path):
        with suppress(Refusal), snapshot(path, database.patience):
            return path
    return ""


@contextmanager
def snapshot(path: str, patience: float) -> Iterator[Connection]:
    """A checked, nameless copy of another database in today's format. That file is only read."""
    if not os.path.exists(path):
        raise Refusal(f"There is no file {path}.")
    original = Database(path, patience)
    try:
        copy = _checked_copy(original)
    except Unavailable as trouble:
        if trouble.cause != "read-only":
            raise
        copy = _recovered_copy(original)
    with closing(copy):
        yield copy


def is_same_file(database: Database, path: str) -> bool:
    try:
        return os.path.samefile(database.path, path)
    except OSError:
        return False


def _become(db: Connection, backup: Connection) -> None:
    """Make the rows the backup's, each difference as a new change that the next sync keeps.

    Pupils and work that are newer than the backup go without tombstones, so that a sync, or a merge
    of the copy that is kept, brings them back.
    """
    migrations.begin_stamping(db)
    facts.take(db, facts.read(backup, ["UnitJoins"]))
    leader = units.joins(db).leader
    then = {alias for (alias,) in backup.execute("SELECT ID FROM Pupils")}
    newer = {alias for (alias,) in db.execute("SELECT ID FROM Pupils")} - then
    db.execute("DELETE FROM Results")
    for name, table in TABLES.items():
        wanted = {}
        for fact in sorted(facts.read(backup, [name]), key=lambda fact: fact.stamp):
            first, *rest = fact.key.partition(SEPARATOR)
            key = "".join([leader(first), *rest]) if name in ("Units", "Words") else fact.key
            wanted[key] = fact._replace(key=key)
        here = {fact.key: fact for fact in facts.read(db, [name])}
        for key, own in here.items():
            stays = name == "UnitJoins" or (
                name == "Departures" and key.split(SEPARATOR)[0] not in then
            )
            if key not in wanted and own.values is not None and not stays:
                facts.write(db, own._replace(values=None))
                if not table.undone or own.owner in newer:
                    db.execute("DELETE FROM Changes WHERE TableName = ? AND Key = ?", own[:2])
        for key, fact in wanted.items():
            if key not in here:
                facts.take(db, [fact])
            elif here[key].values != fact.values:
                facts.set_stamp(db, fact._replace(stamp=max(fact.stamp, here[key].stamp)))
                facts.write(db, fact)
    rows = backup.execute(f"SELECT {results.COLUMNS} FROM Results")
    facts.take_results(db, rows)
    db.execute("DELETE FROM SyncFiles")
    db.execute("UPDATE Changes SET File = NULL")


def _checked_copy(original: Database, mode: str = "ro") -> Connection:
    with original.connection(mode) as source:
        if not original.version(source):
            raise Refusal(f"{original.path} is not a Hangman database. It was left as it is.")
        if source.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        copy = upgraded_copy(source)
        try:
            copy.execute(f"SELECT {results.COLUMNS}, File FROM Results LIMIT 0")
            for name in TABLES:
                tables.rows(copy, name, "0")
        except sqlite3.Error:
            copy.close()
            raise
    return copy


def _recovered_copy(original: Database) -> Connection:
    """A crash left a change half made. Undoing it means writing, so that is done in a copy."""
    import tempfile

    try:
        with tempfile.TemporaryDirectory(prefix="hangman-") as folder:
            copy = Database(os.path.join(folder, "copy.db"), original.patience)
            for end in ("", *_COMPANIONS):
                if os.path.exists(original.path + end):
                    _copy_bytes(original.path + end, copy.path + end)
            return _checked_copy(copy, "rw")
    except OSError as error:
        raise Refusal(f"The temporary folder cannot be written: {error.strerror}.") from error
    except Refusal as refusal:
        raise Refusal(str(refusal).replace(copy.path, original.path, 1)) from refusal


def _put_in_place(backup: Connection, path: str, kept: str) -> None:
    for end in _COMPANIONS:
        try:
            if os.path.exists(path + end):  # left there, it would be played into the restored file
                os.replace(path + end, kept + end)
        except OSError as error:
            raise Refusal(f"{path + end} could not be moved away: {error.strerror}.") from error
    with drafted(path, like=path) as draft, Database(draft).connection() as db:
        backup.backup(db)


def _copy_bytes(path: str, copy: str) -> None:
    try:
        shutil.copyfile(path, copy)
    except OSError as error:
        folder = os.path.dirname(copy)
        raise Refusal(f"{path} could not be copied to {folder}: {error.strerror}.") from error
