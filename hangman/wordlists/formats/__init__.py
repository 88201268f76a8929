"""File formats. Each is a module that recognises its files by content and yields their rows."""

from collections.abc import Iterator
from typing import Protocol

from hangman.wordlists.formats import (
    anki,
    docx,
    exported,
    kvtml,
    mail,
    ods,
    odt,
    rtf,
    text,
    unreadable,
    webpage,
    xlsx,
)
from hangman.wordlists.rows import Row, Source


class Format(Protocol):
    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Row]: ...


# The first that recognises a file reads it. Whatever is left is plain text.
FORMATS: tuple[Format, ...] = (
    xlsx,
    docx,
    ods,
    odt,
    rtf,
    kvtml,
    mail,
    webpage,
    exported,
    anki,
    unreadable,
    text,
)


def rows_of(source: Source) -> Iterator[Row]:
    return next(kind for kind in FORMATS if kind.recognises(source)).read(source)
