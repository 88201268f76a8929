"""One file's bytes to its reading: the format's reader, the limits, then the layout."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from hangman.wordlists import formats, layout, limits
from hangman.wordlists.pieces import Columns, Reading
from hangman.wordlists.rows import Cells, Line, Row, Source


def read(source: Source, columns: Columns) -> Reading:
    return interpret(source, rows_of(source), columns)


def rows_of(source: Source) -> list[Row]:
    """The file's lines, headings and rows of cells, as it has them."""
    with guarded(source):
        return _within_limits(formats.rows_of(source), source)


def interpret(source: Source, rows: list[Row], columns: Columns) -> Reading:
    """Give each piece of the rows its role. This uses up the rows, and empties the list."""
    with guarded(source):
        return layout.read(rows, columns, source.on_progress)


@contextmanager
def guarded(source: Source) -> Iterator[None]:
    """Work on a file's rows quickly, and refuse the file by name if it has too many words."""
    try:
        with collector_paused():
            yield
    except limits.TooManyWords:
        raise limits.too_many_words(source.name) from None


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector. Rows hold no cycles, and its searches slow an import."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _within_limits(rows: Iterable[Row], source: Source) -> list[Row]:
    """The rows, with each stretch of gaps as one."""
    kept: list[Row] = []
    filled = cells = characters = 0
    after_gap = False
    for row in rows:
        size = _size(row)
        if isinstance(row, Cells):
            cells += len(row.cells)
        if size > limits.MOST_WORDS and _has_too_many_parts(row):
            raise limits.TooManyWords
        if size or not (after_gap and type(kept[-1]) is type(row)):
            kept.append(row)
            if len(kept) % 256 == 0:
                source.on_progress()
        after_gap = size == 0
        if size:
            filled += 1
            characters += size
        if filled > limits.MOST_ROWS or cells > limits.MOST_CELLS:
            raise limits.TooManyWords
        if characters > limits.LARGEST_UNPACKED:
            raise limits.too_large_unpacked(source.name)
    return kept


def _size(row: Row) -> int:
    """How many characters a line or a row of cells has. Any other row counts as one."""
    if isinstance(row, Line):
        return len(row.text)
    if isinstance(row, Cells):
        return sum(map(len, row.cells))
    return 1


def _has_too_many_parts(row: Row) -> bool:
    """Whether a row holds too many words. Splitting it to see would take far more memory."""
    if not isinstance(row, Line | Cells):
        return False
    texts = row.cells if isinstance(row, Cells) else [row.text]
    counts = (sum(text.count(mark) for text in texts) for mark in (" ", ",", ";", "\t", "\n"))
    return max(counts) > 2 * limits.MOST_WORDS
