"""Transactions on one database file, and what each way of failing means to the user."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import TypeVar

from hangman.core.refusal import Refusal
from hangman.store import own_locks
from hangman.store.files import can_write, drafted, free_name
from hangman.store.location import user_folder
from hangman.store.migrations import steps

Connection = sqlite3.Connection
T = TypeVar("T")

_OWN_LOCK_TIMEOUT = 60.0  # seconds
_CACHE_KILOBYTES = 24_000


class Unavailable(Refusal):
    """The file is locked, missing, read-only or on a full disk. It may work again later."""

    def __init__(self, path: str, cause: str, advice: str) -> None:
        super().__init__(f"The database {path} is {cause}. {advice}")
        self.cause = cause


class Occupied(Unavailable):
    """Another thread of this program holds the lock, which is no cause for alarm."""


class Damaged(Refusal):
    """The file cannot be read as a database. A good copy can take its place."""

    def __init__(self, path: str, sentence: str) -> None:
        super().__init__(sentence)
        self.path = path


class Database:
    """A file's address. It is open only during a transaction, so it can be replaced between two."""

    def __init__(self, path: str, timeout: float = 10.0, waits_for_itself: bool = True) -> None:
        self.path = os.path.abspath(path)
        self.timeout = timeout  # seconds to wait for another program's lock
        self.waits_for_itself = waits_for_itself

    def is_new(self) -> bool:
        """Whether there is no database here yet: no file, or one with nothing in it."""
        if not os.path.exists(self.path):
            return True
        with self.connection() as db:
            return self._retrying(lambda: self.version(db)) == 0

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(writing=False, create=False)

    def writing(self, create: bool = False) -> AbstractContextManager[Connection]:
        """One all-or-nothing change. With create, a new database is made as part of it."""
        return self._transaction(writing=True, create=create)

    def verify(self) -> None:
        """Read the whole file, and refuse it if any part is damaged."""
        with self.reading() as db:
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError("it fails SQLite's integrity check")

    def copy_to(self, path: str) -> None:
        """Make path a consistent copy of this file, whatever its format's version."""
        with self.connection() as source, Database(path, self.timeout).connection("rwc") as copy:
            # backup() waits for a lock for ever, so meet any lock first, with the usual timeout.
            copy.executescript("BEGIN EXCLUSIVE; ROLLBACK")
            source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            source.backup(copy)

    def copy_whole(self, path: str) -> None:
        """Copy this file to path. A file already there is replaced only by a whole copy."""
        with drafted(path, like=self.path) as draft:
            self.copy_to(draft)

    def is_writable(self) -> bool:
        return can_write(self.path) and can_write(os.path.dirname(self.path))

    @contextmanager
    def connection(self, mode: str = "rw") -> Iterator[Connection]:
        """A bare connection, with no transaction begun and the format not checked."""
        address = f"{_uri(self.path)}?mode={mode}"
        try:
            db = sqlite3.connect(address, timeout=self.timeout, isolation_level=None, uri=True)
            db.text_factory = decoded
            with closing(db):
                yield db
        except sqlite3.DatabaseError as error:
            if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
                raise  # a mistake in the program, not a state of the file
            raise self._explain(str(error)) from error

    @contextmanager
    def _transaction(self, writing: bool, create: bool) -> Iterator[Connection]:
        if create:
            self._make_user_folder()
        with self.connection("rwc" if create else "rw") as db:
            if not self._upgrade(db, writing):
                with closing(upgraded_copy(db)) as copy:
                    yield copy
                return
            begin = "BEGIN IMMEDIATE" if writing else "BEGIN"
            self._retrying(lambda: db.execute(begin))
            if self._retrying(lambda: self.version(db)) == 0:
                if not create:
                    raise self._missing()
                steps.create(db)
            if writing:  # a change that spills from memory locks readers out
                db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
            with own_locks.holding(self.path, writing):
                yield db
                self._retrying(lambda: db.execute("COMMIT"), blocked_by_writer=False)

    def _make_user_folder(self) -> None:
        """Make the user's own folder, if the file belongs there. No other folder is ever made."""
        if os.path.dirname(self.path) == user_folder():
            try:
                os.makedirs(user_folder(), exist_ok=True)
            except OSError as error:
                raise Refusal(f"{user_folder()} could not be made: {error.strerror}.") from error

    def _retrying(self, step: Callable[[], T], blocked_by_writer: bool = True) -> T:
        """Run a step, and retry it while one of this program's own threads holds the lock.

        The timeout is for other programs: one of our own threads is sure to finish. A commit is
        blocked by readers, and anything else by a writer.
        """
        deadline = time.monotonic() + _OWN_LOCK_TIMEOUT
        while True:
            began = time.monotonic()
            try:
                return step()
            except sqlite3.OperationalError as error:
                is_ours = own_locks.held_since(self.path, began, writing=blocked_by_writer)
                if "locked" not in str(error) or not is_ours:
                    raise
                if not self.waits_for_itself or began > deadline:
                    raise Occupied(self.path, "busy", "Try again in a moment.") from error
                time.sleep(0.005)

    def version(self, db: Connection) -> int:
        """The file's format, or 0 for an empty file. A foreign or newer one is refused."""
        owner, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        # SQLite takes a file of one byte for an empty one.
        if (owner, version, tables) == (0, 0, 0) and os.path.getsize(self.path) != 1:
            return 0
        if owner != steps.APPLICATION_ID or version < 1:
            raise Damaged(self.path, str(self._foreign()))
        if version > steps.VERSION:
            raise Refusal(
                f"The database {self.path} was made by a newer Hangman (format {version}). "
                "It was left as it is. Upgrade Hangman to open it."
            )
        return int(version)

    def _upgrade(self, db: Connection, writing: bool) -> bool:
        """Upgrade a file of an earlier format.

        Returns False for a read-only one that is only to be read, such as an old archive.
        """
        if self._retrying(lambda: self.version(db)) in (0, steps.VERSION):
            return True
        try:
            self._copy_aside_and_migrate(db)
        except (sqlite3.OperationalError, Refusal):
            if writing or self.is_writable():
                raise
            return False
        return True

    def _copy_aside_and_migrate(self, db: Connection) -> None:
        self._retrying(lambda: db.execute("BEGIN IMMEDIATE"))
        version = self.version(db)  # another program may have been first
        if version < steps.VERSION:
            # Write first, so that a file that cannot be written is not copied.
            db.execute(f"PRAGMA user_version = {version}")
            with own_locks.holding(self.path, writing=True):
                self.copy_whole(free_name(self.path, f"format-{version}"))
                steps.migrate(db)
        db.execute("COMMIT")

    def _explain(self, error: str) -> Refusal:
        """The refusal that tells the user what one of SQLite's error messages means."""
        if "locked" in error:
            return Unavailable(
                self.path, "locked by another program", "Close that program, or try again soon."
            )
        if "full" in error:
            return Unavailable(self.path, "on a full disk", "Free some space and try again.")
        if os.path.isdir(self.path):
            return Refusal(f"{self.path} is a folder, not a database file.")
        if not os.path.exists(self.path):
            return self._missing()
        if "readonly" in error or "unable to open" in error:
            cause = "read-only" if os.access(self.path, os.R_OK) else "not readable"
            return Unavailable(
                self.path, cause, "Check the permissions of the file and its folder."
            )
        if "I/O" in error:
            return Unavailable(self.path, "on a full or failing disk", "Check the disk.")
        if "not a database" in error:
            return Damaged(self.path, str(self._foreign()))
        return Damaged(
            self.path,
            f"The database {self.path} is damaged ({error}). It was left as it is. "
            "Hangman's window offers the latest good copy. Or put a backup in its place.",
        )

    def _missing(self) -> Refusal:
        folder = os.path.dirname(self.path)
        if folder != user_folder() and not os.path.isdir(folder):
            return Unavailable(self.path, "missing", f"The folder {folder} does not exist.")
        if os.path.isdir(folder) and not can_write(folder):
            return Unavailable(self.path, "missing", "Its folder is read-only.")
        return Unavailable(self.path, "missing", "Starting the game or adding words makes one.")

    def _foreign(self) -> Refusal:
        return Refusal(
            f"{self.path} is not a Hangman database, or is damaged. It was left as it is."
        )


def upgraded_copy(source: Connection) -> Connection:
    """A copy of a database in the current format. It has no name, so a kill leaves no file."""
    copy = sqlite3.connect("", isolation_level=None)
    copy.text_factory = decoded
    try:
        # backup() waits for a lock for ever, so meet any lock first, with the usual timeout.
        source.rollback()
        source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        source.backup(copy)
        copy.execute("BEGIN")
        if copy.execute("PRAGMA user_version").fetchone()[0] < steps.VERSION:
            steps.migrate(copy)
        steps.begin_stamping(copy)
        copy.execute("COMMIT")
    except sqlite3.Error as error:
        copy.close()
        if "full" in str(error) or "unable to open" in str(error):
            raise Refusal(
                f"The temporary folder, {_temporary_folder()}, is full or cannot be written. "
                "Free some space there and try again."
            ) from error
        raise
    return copy


def _temporary_folder() -> str:
    """Where SQLite keeps its nameless files."""
    if os.name == "nt":
        return os.environ.get("TMP") or os.environ.get("TEMP", "")
    named = os.environ.get("SQLITE_TMPDIR"), os.environ.get("TMPDIR"), "/var/tmp", "/usr/tmp"
    return next((path for path in named if path and os.access(path, os.W_OK)), "/tmp")


def decoded(stored: bytes) -> str:
    """A cell's text. A SQLite tool in a Windows console may have stored it in Windows-1252."""
    try:
        return stored.decode("utf-8")
    except UnicodeDecodeError:
        return stored.decode("cp1252", "replace")


def _uri(path: str) -> str:
    """The path as SQLite wants it; a Windows share becomes file:////server/share."""
    path = path.replace(os.sep, "/")
    for character in "%?#":
        path = path.replace(character, f"%{ord(character):02X}")
    return "file://" + (path if path.startswith("/") else "/" + path)
