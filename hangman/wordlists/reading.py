"""One file's bytes to its units: the format's reader, the limits, then the interpreter."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from hangman.core.refusal import Refusal
from hangman.wordlists import formats, limits, shapes
from hangman.wordlists.rows import Cells, Line, Row, Source
from hangman.wordlists.shapes.naming import Found
from hangman.wordlists.shapes.roles import Columns

_EXAMPLE = """A good file has one word on each line, with a meaning if you like:

    Week 3
    otter - a river animal
    heron"""
_SKIPPED_SHOWN = 10


def read(source: Source, default_unit: str, unit: str | None, columns: Columns) -> Found:
    """The file's units. `unit` names the only one, or else the words before any heading."""
    try:
        with _collector_paused():
            rows = _within_limits(formats.rows_of(source), source)
            found = shapes.interpret(rows, columns, default_unit, unit, source.pulse)
    except limits.TooManyWords:
        raise limits.too_many_words(source.name) from None
    if not found.units:
        raise _no_words(source, found)
    return found


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Rows hold no cycles, and searching them for some again and again is a fifth of the work."""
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
    filled = cells = characters = size = 0
    for row in rows:
        after_gap, size = not size, 1
        if isinstance(row, Line):
            size = len(row.text)
        elif isinstance(row, Cells):
            cells += len(row.cells)
            size = sum(map(len, row.cells))
        if size > limits.MOST_WORDS and _has_too_many_parts(row):
            raise limits.TooManyWords
        if size or not (after_gap and kept and type(kept[-1]) is type(row)):
            kept.append(row)
            filled += size > 0
            characters += size
            if not len(kept) % 256:
                source.pulse()
        if filled > limits.MOST_ROWS or cells > limits.MOST_CELLS:
            raise limits.TooManyWords
        if characters > limits.LARGEST_UNPACKED:
            raise limits.too_large_unpacked(source.name)
    return kept


def _has_too_many_parts(row: Row) -> bool:
    """Found by counting, since splitting such a line would take far more memory."""
    texts = row.cells if isinstance(row, Cells) else [row.text]
    counts = (sum(text.count(mark) for text in texts) for mark in (" ", ",", ";", "\t", "\n"))
    return max(counts) > 2 * limits.MOST_WORDS


def _no_words(source: Source, found: Found) -> Refusal:
    lines = [f"No words were found in {source.name}."]
    lines += [f"  {skipped}" for skipped in found.skipped[:_SKIPPED_SHOWN]]
    if len(found.skipped) > _SKIPPED_SHOWN:
        lines.append(f"  and {len(found.skipped) - _SKIPPED_SHOWN:,} more lines")
    lines += [f"  {note}" for note in found.notes]
    return Refusal("\n".join([*lines, _EXAMPLE]))
