"""The file through which reports and printables reach the browser."""

import contextlib
import os
from pathlib import Path

from hangman.core.refusal import Refusal
from hangman.store.backups.backup import is_same_file
from hangman.store.database import Database
from hangman.store.files import write_whole


def write(html: str) -> Path:
    """The file may name children. It is written over each time, so nothing piles up."""
    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder {path.parent} could not be made: {error.strerror}.") from error
    write_whole(str(path), html.encode())
    return path


def save_as(database: Database, path: str, data: bytes) -> str:
    """Write a file where the teacher chose, and say so."""
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself. Choose another name.")
    write_whole(path, data)
    return f"Saved {path}"


def remove_report() -> None:
    with contextlib.suppress(OSError):
        _path().unlink()


def _path() -> Path:
    # A Snap browser sees neither the temporary folder nor hidden ones, and does not say so.
    return Path(os.path.expanduser("~"), "Hangman", "Print", "report.html").absolute()
