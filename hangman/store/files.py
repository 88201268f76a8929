"""Writing a whole file or none of it."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator

from hangman.core.refusal import Refusal

_DATABASE_HEADER = b"SQLite format 3\0"


def write_whole(path: str, data: bytes) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new one."""
    refuse_database(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # a printer or a pipe cannot be replaced
                device.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise _not_written(path, error) from error


def can_write(path: str) -> bool:
    """Whether a file can be changed, or files can be made in a folder."""
    if sys.platform != "win32":
        # Not by trying: closing a database's file would drop this process's locks on it.
        return os.access(path, os.W_OK)
    # Here os.access knows the read-only mark, but no permissions.
    flags = os.O_WRONLY
    if os.path.isdir(path):
        path = os.path.join(path, f"hangman-{os.urandom(6).hex()}.tmp")
        flags |= os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
    try:
        os.close(os.open(path, flags))
    except OSError:
        return False
    return True


def refuse_unwritable(path: str) -> None:
    """Refuse a path that write_whole could not write, before any work is done for it."""
    folder = os.path.dirname(os.path.abspath(path))
    if not can_write(folder) or (os.path.exists(path) and not can_write(path)):
        raise _not_written(path, PermissionError(errno.EACCES, "it or its folder is read-only"))
    refuse_database(path)


def _not_written(path: str, error: OSError) -> Refusal:
    if sys.platform == "win32" and isinstance(error, PermissionError):
        # Windows calls it a matter of permission when another program has the file open.
        folder = os.path.dirname(os.path.abspath(path))
        if os.path.isfile(path) and os.access(path, os.W_OK) and can_write(folder):
            return Refusal(
                f"{path} could not be written. If it is open in another program, such as Excel, "
                "close it there and try again. Or choose another name."
            )
    return Refusal(f"{path} could not be written: {error.strerror}.")


def refuse_database(path: str) -> None:
    """Refuse to write over a database, so that a slip in a name costs no class its results."""
    if os.path.isfile(path):
        with contextlib.suppress(OSError), open(path, "rb") as file:
            if file.read(len(_DATABASE_HEADER)) == _DATABASE_HEADER:
                raise Refusal(f"{path} is a database, so it was not replaced. Choose another name.")


def _replace(path: str, data: bytes) -> None:
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError:
        with contextlib.suppress(OSError):
            os.remove(draft)
        raise


@contextlib.contextmanager
def drafted(path: str, like: str) -> Iterator[str]:
    """Give a draft's name to write under, and rename the draft to path once it is whole.

    It gets the permissions of the file that it replaces, or else those of the file `like`.
    """
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        open(draft, "wb").close()  # the system's reason for refusing is clearer than SQLite's
        with contextlib.suppress(OSError):  # a USB stick has no permissions to copy
            os.chmod(draft, os.stat(path if os.path.isfile(path) else like).st_mode | 0o200)
        yield draft
        os.replace(draft, path)
    except OSError as error:
        raise _not_written(path, error) from error
    except Refusal as refusal:
        refusal.args = (str(refusal).replace(draft, path),)
        raise
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)


def free_name(path: str, label: str) -> str:
    """An unused name beside a file: class.db and "2026" give class-2026.db, or class-2026-2.db."""
    stem, extension = os.path.splitext(path)
    name, number = f"{stem}-{label}{extension}", 1
    while os.path.exists(name):
        number += 1
        name = f"{stem}-{label}-{number}{extension}"
    return name
