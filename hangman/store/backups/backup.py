"""Back Up and Restore, and reading another database without touching it."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.store import notes, tables
from hangman.store.backups import copies, restoring
from hangman.store.database import Connection, Damaged, Database, Unavailable, upgraded_copy
from hangman.store.files import drafted, free_name
from hangman.store.school import classes, pupils, units, years
from hangman.store.sync import computers_folder

# Files that SQLite keeps beside a database, and needs in order to read it after a crash.
_COMPANIONS = ("-journal", "-wal")


class RestorePreview(NamedTuple):
    units: int  # in the backup
    pupils: int
    erased: tuple[str, ...] = ()  # the names of its pupils who have been erased since
    undoes_new_year: bool = False
    syncs: bool = False
    newer_units: tuple[str, ...] = ()  # the names of those that it lacks
    moved: tuple[str, ...] = ()  # the names of the pupils who were in another class or group
    classes: tuple[str, ...] = ()  # all that there are now


class GoodCopy(NamedTuple):
    path: str
    last_day: date | None  # of the pupils' work in it


class _Work(NamedTuple):
    """How much has been done in one copy of the database."""

    results: dict[str, int]  # how many there are of each day
    stamps: float  # their sum, which every change raises
    year_began: str  # a day, or empty


def back_up(database: Database, path: str) -> None:
    """Make path a checked copy. A file that is already there is replaced only by a whole one."""
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself. Choose another name for the backup.")
    database.verify()
    with drafted(path, like=database.path) as draft:
        database.copy_to(draft)
        with Database(draft).writing() as copy:
            computers_folder.never_adopt(copy)


def preview(database: Database, path: str) -> RestorePreview:
    """What restoring a backup would do, beyond the usual. A file that is no backup is refused."""
    _check_is_another_file(database, path)
    with snapshot(path, database.timeout) as backup:
        found = RestorePreview(len(units.listings(backup)), len(pupils.roster(backup)))
        with suppress(Refusal), database.reading() as db:  # a damaged one can be restored too
            restoring.match_first_class(db, backup)
            return found._replace(
                newer_units=tuple(restoring.units_since(db, backup)),
                moved=tuple(restoring.moved_since(db, backup)),
                classes=tuple(each.label for each in classes.load(db).classes),
                erased=tuple(restoring.erased_since(db, backup)),
                undoes_new_year=bool(restoring.years_begun_since(db, backup)),
                syncs=bool(notes.get(db, notes.SYNC_FOLDER)),
            )
    return found


def restore(database: Database, path: str, now: datetime, with_erased: bool = True) -> str:
    """Restore a backup. Gives the path of a copy of what was there, if anything was.

    `with_erased` brings back the backup's pupils who have been erased since.
    """
    _check_is_another_file(database, path)
    damaged = free_name(database.path, f"damaged-{now.date()}")
    with snapshot(path, database.timeout) as backup:
        if not os.path.isfile(database.path) or not os.path.getsize(database.path):
            _put_in_place(backup, database.path, damaged)
            return ""
        kept = free_name(database.path, f"before-restore-{now.date()}")
        try:
            database.verify()
            with database.writing() as db:  # no result can arrive between the copy and the change
                database.copy_whole(kept)
                restoring.put_back(db, backup, now.date(), with_erased)
        except Refusal as refusal:
            with suppress(OSError):
                os.remove(kept)
            if not isinstance(refusal, Damaged):
                raise
            _copy_bytes(database.path, damaged)  # SQLite can neither copy nor write over it
            _put_in_place(backup, database.path, damaged)
            return damaged
    return kept


def latest_good_copy(database: Database, now: datetime) -> GoodCopy | None:
    """The automatic copy that has the most recent work, of those that can be restored.

    Neither a file's time nor its name can tell: erasing rewrites old copies, and clocks go wrong.
    But work only adds up, so the latest copy is the one with the most of this year's.
    """
    contents = {}
    for path in copies.automatic(database.path):
        with suppress(Refusal), snapshot(path, database.timeout) as copy:
            contents[path] = _work_in(copy, now)
    if not contents:
        return None
    year_began = max(work.year_began for work in contents.values())

    def amount(path: str) -> tuple[int, float]:
        work = contents[path]
        return sum(count for day, count in work.results.items() if day >= year_began), work.stamps

    best = max(contents, key=amount)
    past_days = [day for day in contents[best].results if day <= now.date().isoformat()]
    return GoodCopy(best, tables.day_of(max(past_days, default="")))


@contextmanager
def snapshot(path: str, timeout: float) -> Iterator[Connection]:
    """A checked, nameless copy of another database in today's format. That file is only read."""
    if not os.path.exists(path):
        raise Refusal(f"There is no file {path}.")
    original = Database(path, timeout)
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


def _check_is_another_file(database: Database, path: str) -> None:
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself, not a backup of it.")


def _work_in(copy: Connection, now: datetime) -> _Work:
    results = dict(copy.execute("SELECT CAST(Day AS TEXT), count(*) FROM Results GROUP BY 1"))
    (stamps,) = copy.execute("SELECT total(Stamp) FROM Changes").fetchone()
    began = [year.at[:10] for year in years.begun(copy) if year.at <= stamp(now)]
    return _Work(results, stamps, max(began, default=""))


def _checked_copy(original: Database, mode: str = "ro") -> Connection:
    with original.connection(mode) as source:
        if not original.version(source):
            raise Refusal(f"{original.path} is not a Hangman database. It was left as it is.")
        if source.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        copy = upgraded_copy(source)
        try:
            for table in (tables.RESULTS, *tables.TABLES.values()):
                copy.execute(f"SELECT {', '.join(table.columns)} FROM {table.name} LIMIT 0")
        except sqlite3.Error:
            copy.close()
            raise
    return copy


def _recovered_copy(original: Database) -> Connection:
    """Read a file that a crash left half changed. Mending it means writing, so a copy is mended."""
    import tempfile

    try:
        with tempfile.TemporaryDirectory(prefix="hangman-") as folder:
            copy = Database(os.path.join(folder, "copy.db"), original.timeout)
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
