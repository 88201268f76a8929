"""One file's bytes to its units: the format's reader, the limits, then the interpreter."""

from collections.abc import Iterable

from hangman.core.refusal import Refusal
from hangman.wordlists import formats, limits, shapes
from hangman.wordlists.rows import Cells, Entry, Line, Row, Source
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
        rows = _within_limits(formats.rows_of(source), source)
        found = shapes.interpret(rows, columns, default_unit, unit, source.pulse)
    except limits.TooManyWords:
        raise limits.too_many_words(source.name) from None
    if not found.units:
        raise _no_words(source, found)
    return found


def _within_limits(rows: Iterable[Row], source: Source) -> list[Row]:
    """The rows, with each stretch of gaps as one."""
    kept: list[Row] = []
    filled = cells = characters = 0
    previous_gap: type | None = None
    for count, row in enumerate(rows):
        if not count % 1024:
            source.pulse()
        size = 1
        if isinstance(row, Cells):
            cells += len(row.cells)
            size = sum(map(len, row.cells))
        elif isinstance(row, Line | Entry):
            size = len(row.text)
        if size or previous_gap is not type(row):
            kept.append(row)
        previous_gap = None if size else type(row)
        filled += bool(size)
        characters += size
        if filled > limits.MOST_ROWS or cells > limits.MOST_CELLS:
            raise limits.TooManyWords
        if characters > limits.LARGEST_UNPACKED:
            raise limits.too_large_unpacked(source.name)
    return kept


def _no_words(source: Source, found: Found) -> Refusal:
    lines = [f"No words were found in {source.name}."]
    lines += [f"  {skipped}" for skipped in found.skipped[:_SKIPPED_SHOWN]]
    if len(found.skipped) > _SKIPPED_SHOWN:
        lines.append(f"  and {len(found.skipped) - _SKIPPED_SHOWN:,} more lines")
    lines += [f"  {note}" for note in found.notes]
    return Refusal("\n".join([*lines, _EXAMPLE]))
