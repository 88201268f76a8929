"""One file of a sync folder: written once, whole, under a name that no other will ever have.

Its first line names the format, its second is the SHA-256 of the rest, and the rest is JSON,
compressed with zlib.
"""

import hashlib
import os
import re
import time
import zlib
from contextlib import suppress
from enum import Enum, auto

from hangman.core.refusal import Refusal
from hangman.core.school.ids import new_id
from hangman.store.sync import file_contents
from hangman.store.sync.file_contents import VERSION, Contents

EXTENSION = ".hangman-sync"
_MAGIC = b"Hangman sync "
_OWN_NAME = re.compile(rf"[0-9a-f]{{32}}{re.escape(EXTENSION)}")
_LARGEST = 1 << 29  # bytes, unpacked
_ABANDONED_SECONDS = 3600


class Flaw(Enum):
    """What is the matter with a file."""

    INCOMPLETE = auto()
    UNREADABLE = auto()  # as an online-only placeholder is without its service
    NEWER = auto()
    COPY = auto()  # whole, and read like any other, but the service gave it this name
    UNDELETABLE = auto()


class FlawedFile(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


def new_name() -> str:
    return new_id() + EXTENSION


def is_copy(name: str) -> bool:
    return not _OWN_NAME.fullmatch(name)


def listing(folder: str) -> dict[str, int]:
    """Each file's size, by its name. Drafts, ours or a service's, are not yet files."""
    sizes = {}
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):  # another computer has just deleted it
                    if EXTENSION not in entry.name or not entry.is_file():
                        continue
                    if not entry.name.endswith(".tmp"):
                        if entry.name.isprintable():
                            sizes[entry.name] = entry.stat().st_size
                    elif not is_copy(entry.name[:-4]) and _is_abandoned(entry):
                        remove(folder, entry.name)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Refusal(
            f"The sync folder {folder} is not there. Is its stick or network drive connected?"
        ) from error
    except OSError as error:
        raise Refusal(f"The sync folder {folder} cannot be read: {error.strerror}.") from error
    return sizes


def pack(contents: Contents) -> bytes:
    body = zlib.compress(file_contents.encode(contents), 3)
    checksum = hashlib.sha256(body).hexdigest().encode()
    return b"%s%d\n%s\n%s" % (_MAGIC, contents.version, checksum, body)


def write(folder: str, name: str, data: bytes) -> None:
    path = os.path.join(folder, name)
    try:
        with open(path + ".tmp", "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(path + ".tmp", path)
    except OSError as error:
        remove(folder, name + ".tmp")
        raise _unwritable(folder, error) from error


def check_writable(folder: str) -> None:
    name = new_name() + ".tmp"
    try:
        open(os.path.join(folder, name), "xb").close()
    except OSError as error:
        raise _unwritable(folder, error) from error
    remove(folder, name)


def remove(folder: str, name: str) -> bool:
    """Whether it is gone."""
    try:
        os.remove(os.path.join(folder, name))
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def read(folder: str, name: str) -> Contents:
    try:
        with open(os.path.join(folder, name), "rb") as file:
            first, checksum = file.readline(100), file.readline(100)
            body = file.read() if first.startswith(_MAGIC) else b""
    except OSError as error:
        raise FlawedFile(Flaw.UNREADABLE) from error
    version = re.fullmatch(_MAGIC + rb"(\d+)\n", first)
    if version and int(version[1]) > VERSION:
        raise FlawedFile(Flaw.NEWER)
    if not version or checksum.strip() != hashlib.sha256(body).hexdigest().encode():
        raise FlawedFile(Flaw.INCOMPLETE)
    try:
        text = zlib.decompressobj().decompress(body, _LARGEST)
        return file_contents.decode(int(version[1]), text)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error) as error:
        raise FlawedFile(Flaw.INCOMPLETE) from error


def _is_abandoned(draft: os.DirEntry[str]) -> bool:
    return time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS


def _unwritable(folder: str, error: OSError) -> Refusal:
    return Refusal(
        f"The sync folder {folder} cannot be written: {error.strerror}. "
        "This computer's changes are kept, and will be sent when it can."
    )
