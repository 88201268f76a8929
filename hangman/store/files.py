"""Writing a whole file or none of it."""

import contextlib
import os

from hangman.core.refusal import Refusal


def write_whole(path: str, data: bytes) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new one."""
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as error:
        with contextlib.suppress(OSError):
            os.remove(draft)
        raise Refusal(f"{path} could not be written: {error.strerror}.") from error


def free_name(path: str, label: str) -> str:
    """An unused name beside a file: class.db and "2026" give class-2026.db, or class-2026-2.db."""
    stem, extension = os.path.splitext(path)
    name, number = f"{stem}-{label}{extension}", 1
    while os.path.exists(name):
        number += 1
        name = f"{stem}-{label}-{number}{extension}"
    return name
