"""Finding the files that the teacher means, and loading each within the size limit."""

import glob
import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.wordlists import limits
from hangman.wordlists.rows import Source

STANDARD_INPUT = "-"
_CLUTTER = re.compile(r"\.|~\$|~.*\.tmp$|(thumbs\.db|desktop\.ini|__macosx|icon\r)$", re.I)
_PACKAGES = (".pages", ".numbers", ".key")  # folders that macOS shows as one document


class Origin(NamedTuple):
    """Where a list at the desk comes from: files, or else text."""

    paths: tuple[str, ...] = ()
    text: str = ""
    encoding: str | None = None


def files_in(path: str) -> list[str]:
    """The file itself, or a folder's files with week2 before week10."""
    if path == STANDARD_INPUT:
        return [path]
    matches = [] if os.path.lexists(path) else glob.glob(path)
    if matches:
        # The Windows command line leaves *.docx for the program to expand.
        names = sorted((name for name in matches if not _is_clutter(name)), key=_natural)
        return [file for name in names for file in _walk(name)]
    files = list(_walk(path))
    if not files:
        raise Refusal(f"The folder {path} has no files in it.")
    return files


def load(path: str) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limits.LARGEST_FILE + 1)
        elif os.path.isdir(path):
            raise Refusal(
                f"{path} is an Apple document, which cannot be read. "
                "Open it and use File > Export To > Word or Excel."
            )
        else:
            with open(path, "rb") as file:
                data = file.read(limits.LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Refusal(
            f"There is no file named {path}. To add words themselves, put --words before them."
        ) from None
    except OSError as error:
        raise _unreadable(path, error) from error
    if len(data) > limits.LARGEST_FILE:
        raise limits.too_large(name_of(path))
    return data


def pasted(text: str, on_progress: Callable[[], None] = lambda: None) -> Source:
    data = text.encode("utf-8", "replace")
    if len(data) > limits.LARGEST_FILE:
        raise limits.too_large("The pasted text")
    return Source("the pasted text", data, "utf-8", on_progress)


def name_of(path: str) -> str:
    """What messages call the file."""
    return "standard input" if path == STANDARD_INPUT else _printable(path)


def unit_name_of(path: str) -> str:
    """The name of a unit that has no other."""
    return "" if path == STANDARD_INPUT else _printable(Path(path).stem)


def _printable(name: str) -> str:
    return name.encode("utf-8", "replace").decode("utf-8")


def _walk(path: str) -> Iterator[str]:
    if not os.path.isdir(path) or path.lower().rstrip("/").endswith(_PACKAGES):
        yield path
        return
    try:
        children = sorted(os.scandir(path), key=lambda child: _natural(child.name))
    except OSError as error:
        raise _unreadable(path, error) from error
    for child in children:
        # A saved web page keeps its pictures and scripts in a folder named after it.
        is_folder = child.is_dir(follow_symlinks=False) and not child.name.endswith("_files")
        if (is_folder or child.is_file()) and not _is_clutter(child.name):
            yield from _walk(child.path)


def _is_clutter(path: str) -> bool:
    return bool(_CLUTTER.match(os.path.basename(path)))


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), os.path.splitext(name)[0].lower())


def _unreadable(path: str, error: OSError) -> Refusal:
    advice = " If another program has it open, close it." if os.name == "nt" else ""
    return Refusal(f"{path} cannot be read: {error.strerror or error}.{advice}")
