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
LARGEST = 64_000_000  # bytes, packed or unpacked
_MAGIC = b"Hangman sync "
_OWN_NAME = re.compile(rf"[0-9a-f]{{32}}{re.escape(EXTENSION)}")
_DRAFT = ".tmp"
_MAC_METADATA = "._"  # a Mac puts such a file beside each that it copies to a stick
_ABANDONED_SECONDS = 3600


class Flaw(Enum):
    """What is the matter with a file."""

    INCOMPLETE = auto()
    UNREADABLE = auto()  # as an online-only placeholder is without its service
    NEWER = auto()
    TOO_LARGE = auto()
    COPY = auto()  # whole, and read like any other, but the service gave it this name
    UNDELETABLE = auto()


class FlawedFile(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


def new_name() -> str:
    return new_id() + EXTENSION


def is_copy(name: str) -> bool:
    """Whether a file's name is not one that Hangman gives, as with a conflicted copy."""
    return not _OWN_NAME.fullmatch(name)


def listing(folder: str) -> dict[str, int]:
    """Each sync file's size, by its name. Drafts that a kill left behind are deleted on the way."""
    sizes = {}
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):  # another computer has just deleted it
                    if _is_sync_file(entry):
                        sizes[entry.name] = entry.stat().st_size
                    elif _is_abandoned_draft(entry):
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
    return b"%s%d\n%s\n%s" % (_MAGIC, contents.version, _checksum(body), body)


def write(folder: str, name: str, data: bytes) -> None:
    path = os.path.join(folder, name)
    try:
        with open(path + _DRAFT, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(path + _DRAFT, path)
    except OSError as error:
        remove(folder, name + _DRAFT)
        raise _unwritable(folder, error) from error


def check_writable(folder: str) -> None:
    """Refuse a folder in which no file can be made."""
    name = new_name() + _DRAFT
    try:
        open(os.path.join(folder, name), "xb").close()
    except OSError as error:
        raise _unwritable(folder, error) from error
    remove(folder, name)


def remove(folder: str, name: str) -> bool:
    """Try to delete a file, and return whether it is gone."""
    try:
        os.remove(os.path.join(folder, name))
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def read(folder: str, name: str) -> Contents:
    """All that a file holds. Raises FlawedFile if any of it cannot be used."""
    version, body = _checked_body(folder, name)
    try:
        return file_contents.decode(version, _unpacked(body))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error) as error:
        raise FlawedFile(Flaw.INCOMPLETE) from error


def is_spoiled(folder: str, name: str) -> bool:
    """Whether a file can be opened but fails its checksum, as when a stick was pulled too soon."""
    try:
        _checked_body(folder, name)
    except FlawedFile as trouble:
        return trouble.flaw is Flaw.INCOMPLETE
    return False


def _checked_body(folder: str, name: str) -> tuple[int, bytes]:
    """A file's sync format, and its compressed part."""
    try:
        with open(os.path.join(folder, name), "rb") as file:
            if os.fstat(file.fileno()).st_size > LARGEST:
                raise FlawedFile(Flaw.TOO_LARGE)
            first_line, checksum, body = file.readline(100), file.readline(100), file.read()
    except OSError as error:
        raise FlawedFile(Flaw.UNREADABLE) from error
    version = re.fullmatch(_MAGIC + rb"([1-9]\d*)\n", first_line)
    if version and int(version[1]) > VERSION:
        raise FlawedFile(Flaw.NEWER)
    if not version or checksum.strip() != _checksum(body):
        raise FlawedFile(Flaw.INCOMPLETE)
    return int(version[1]), body


def _unpacked(body: bytes) -> bytes:
    text = zlib.decompressobj().decompress(body, LARGEST + 1)
    if len(text) > LARGEST:
        raise FlawedFile(Flaw.TOO_LARGE)
    return text


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()


def _is_sync_file(entry: os.DirEntry[str]) -> bool:
    name = entry.name
    if name.endswith(_DRAFT) or name.startswith(_MAC_METADATA):
        return False
    return EXTENSION in name and name.isprintable() and entry.is_file()


def _is_abandoned_draft(entry: os.DirEntry[str]) -> bool:
    if not entry.name.endswith(_DRAFT) or is_copy(entry.name.removesuffix(_DRAFT)):
        return False
    return time.time() - entry.stat().st_mtime > _ABANDONED_SECONDS


def _unwritable(folder: str, error: OSError) -> Refusal:
    return Refusal(
        f"The sync folder {folder} cannot be written: {error.strerror}. "
        "This computer's changes are kept, and will be sent when it can."
    )
