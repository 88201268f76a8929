"""The program's own export. Nothing in it is guessed at, so it imports back exactly."""

import csv
import io
from collections.abc import Iterator

from hangman.core.letters import tidy
from hangman.wordlists import limits
from hangman.wordlists.export import BETWEEN_SPELLINGS, HEADER, TRAILING, unescape
from hangman.wordlists.formats import decoding, text
from hangman.wordlists.rows import ExportedWord, Row, Source


def recognizes(source: Source) -> bool:
    headers = (",".join(HEADER + TRAILING[:count]) for count in range(len(TRAILING) + 1))
    first_lines = tuple(header + end for header in headers for end in "\r\n")
    return decoding.opening(source).startswith(first_lines)


def read(source: Source) -> Iterator[Row]:
    content = yield from decoding.decode(source)
    try:
        yield from list(_words(content, source))
    except (csv.Error, ValueError):
        # Someone has edited it into something that --export never writes.
        yield from text.rows_in(content)


def _words(content: str, source: Source) -> Iterator[Row]:
    # A text wrapper reads in pieces; StringIO would hold it all at four bytes a character.
    stream = io.TextIOWrapper(io.BytesIO(content.lstrip().encode()), "utf-8", newline="")
    reader = csv.reader(stream, strict=True)
    absent = [""] * (len(HEADER + TRAILING) - len(next(reader)))
    for count, cells in enumerate(filter(any, reader)):
        if not count % 1024:
            source.on_progress()
        if count > limits.MOST_WORDS:
            raise limits.TooManyWords
        unit, word, hint, sentence, tip, also, heading = (
            tidy(unescape(cell) if cell[:1] == "'" else cell) for cell in cells + absent
        )
        if not unit:
            raise ValueError("no unit")
        place = f"line {reader.line_num}"
        spellings: tuple[str, ...] = ()
        if also:
            spellings = tuple(filter(None, map(str.strip, also.split(BETWEEN_SPELLINGS))))
        yield ExportedWord(place, unit, word, hint, sentence, tip, spellings, heading)
