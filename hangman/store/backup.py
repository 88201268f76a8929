"""Whole copies of the database: Back Up, Restore, and the archive of a school year."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.store import migrations, settings
from hangman.store.class_list import scrub
from hangman.store.database import Connection, Database, Unavailable
from hangman.store.files import free_name

# Files that SQLite keeps beside a database, and needs in order to read it after a crash.
_COMPANIONS = ("-journal", "-wal")


class NewYear(NamedTuple):
    archive: str  # the path of the copy that holds last year
    warning: str  # usually empty; see class_list.scrub


def back_up(database: Database, path: str) -> None:
    """Make path a checked copy. A file that is already there is replaced only by a whole one."""
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself. Choose another name for the backup.")
    database.verify()
    _copy_whole(database, path)


def restore(database: Database, path: str, now: datetime) -> str:
    """Put a backup in the database's place. Gives the path of what was there, if anything was."""
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself, not a backup of it.")
    kept = free_name(database.path, f"before-restore-{now:%Y-%m-%d}")
    with snapshot(path, database.patience) as backup:
        if not os.path.isfile(database.path) or not os.path.getsize(database.path):
            _put_in_place(backup, database.path, kept)
            return ""
        try:
            database.verify()
        except Unavailable:
            raise
        except Refusal:
            _copy_bytes(database.path, kept)  # SQLite can neither copy nor write over such a file
            _put_in_place(backup, database.path, kept)
            return kept
        _copy_whole(database, kept)
        try:
            backup.copy_to(database.path)
        except Refusal:
            os.remove(kept)
            raise
    return kept


def new_year(database: Database, now: datetime) -> NewYear:
    """Archive everything, then keep only the words, the settings and the tombstones."""
    archive = free_name(database.path, f"archive-{now:%Y-%m-%d}")
    database.verify()
    try:
        with database.writing() as db:  # no result can arrive between the copy and the deletion
            _copy_whole(database, archive)
            db.execute("PRAGMA secure_delete = ON")
            db.execute("DELETE FROM Results")
            db.execute("DELETE FROM Places")
            db.execute("DELETE FROM Pupils WHERE Name IS NOT NULL")
            settings.save(db, year_start=stamp(now))
    except Refusal:
        with suppress(OSError):
            os.remove(archive)
        raise
    return NewYear(archive, scrub(database))


@contextmanager
def snapshot(path: str, patience: float) -> Iterator[Database]:
    """A checked, temporary copy of another database in today's format. That file is only read."""
    if not os.path.exists(path):
        raise Refusal(f"There is no file {path}.")
    original = Database(path, patience)
    with tempfile.TemporaryDirectory(prefix="hangman-") as folder:
        copy = Database(os.path.join(folder, "copy.db"), patience)
        _copy_untouched(original, copy)
        try:
            if copy.is_new():
                raise Refusal(f"{copy.path} is not a Hangman database. It was left as it is.")
            copy.verify()
            with copy.reading() as db:
                _check_tables(db)
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(copy.path, original.path)) from refusal
        yield copy


def is_same_file(database: Database, path: str) -> bool:
    try:
        return os.path.samefile(database.path, path)
    except OSError:
        return False


def _copy_untouched(original: Database, copy: Database) -> None:
    companions = [end for end in _COMPANIONS if os.path.exists(original.path + end)]
    try:
        with original.connection("ro") as source, closing(sqlite3.connect(copy.path)) as target:
            # backup() waits for a lock for ever, so meet any lock first, with the usual patience.
            source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            source.backup(target)
    except Unavailable as trouble:
        if trouble.cause != "read-only":
            raise
        # A crash left a change half made. Undoing it means writing, so that is done in the copy.
        for end in ("", *companions):
            _copy_bytes(original.path + end, copy.path + end)


def _check_tables(db: Connection) -> None:
    with closing(sqlite3.connect(":memory:")) as model:
        migrations.create(model)
        for table, column in model.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table'"
        ):
            db.execute(f"SELECT {column} FROM {table} LIMIT 0")


def _put_in_place(backup: Database, path: str, kept: str) -> None:
    for end in _COMPANIONS:
        try:
            if os.path.exists(path + end):  # left there, it would be played into the restored file
                os.replace(path + end, kept + end)
        except OSError as error:
            raise Refusal(f"{path + end} could not be moved away: {error.strerror}.") from error
    _copy_whole(backup, path)


def _copy_whole(source: Database, path: str) -> None:
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        open(draft, "wb").close()  # the system's reason for refusing is clearer than SQLite's
        source.copy_to(draft)
        with suppress(OSError):  # a USB stick has no permissions to copy
            shutil.copymode(path if os.path.isfile(path) else source.path, draft)
        os.replace(draft, path)
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}.") from error
    except Refusal as refusal:
        raise Refusal(str(refusal).replace(draft, path)) from refusal
    finally:
        with suppress(OSError):
            os.remove(draft)


def _copy_bytes(path: str, copy: str) -> None:
    try:
        shutil.copyfile(path, copy)
    except OSError as error:
        raise Refusal(f"{path} could not be copied: {error.strerror}.") from error
