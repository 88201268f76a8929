"""The one interpreter: any format's rows to units, in passes that each apply a few rules.

delimiters   text that is really a table becomes cells
tables       cells become entries, by their header or by what their columns hold
lines        text becomes entries, headings, or lines skipped with a reason
order        a list numbered down several columns is put in number order
strays       entries that their surroundings show to be titles or exercises are taken out
naming       headings and entries become units
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice
from typing import TypeVar, cast

from hangman.wordlists import limits
from hangman.wordlists.rows import Cells, Entry, Line, Note, Row, Skipped
from hangman.wordlists.shapes import asides, delimiters, lines, naming, order, strays, tables
from hangman.wordlists.shapes.roles import Columns

_Kind = TypeVar("_Kind", Line, Cells)


def interpret(
    rows: list[Row],
    columns: Columns,
    default_unit: str,
    unit: str | None,
    pulse: Callable[[], None],
) -> naming.Found:
    """The units in the rows. The list is used up, so that a large file is not held twice."""
    remarks: list[Row] = [row for row in rows if isinstance(row, (Skipped, Note))]
    if remarks:
        rows[:] = [row for row in rows if not isinstance(row, (Skipped, Note))]
    if rows and all(isinstance(row, Entry) for row in rows):
        return naming.name_units(remarks + rows, default_unit, unit)
    rows[:] = _watched(_each_run(rows, Cells, tables.one_column_as_text, columns), pulse)
    rows[:] = _watched(_each_run(rows, Line, delimiters.tabulate, columns), pulse)
    rows[:] = _watched(_each_run(rows, Cells, tables.read, columns), pulse)
    rows[:] = _watched(_each_run(rows, Line, lines.read, columns), pulse)
    rows[:] = order.by_number(rows)
    if not columns:
        rows[:] = asides.without_asides(strays.without_strays(rows))
    _restore_booleans(rows)
    pulse()
    return naming.name_units(remarks + rows, default_unit, unit)


def _restore_booleans(rows: list[Row]) -> None:
    """A spreadsheet saves the words true and false in capitals."""
    entries = [row for row in rows if isinstance(row, Entry)]
    if not all(entry.text.isupper() for entry in entries):
        for entry in entries:
            if entry.text in ("TRUE", "FALSE"):
                entry.text = entry.text.lower()


def _each_run(
    rows: list[Row],
    kind: type[_Kind],
    read: Callable[[list[_Kind], Columns], Iterable[Row]],
    columns: Columns,
) -> Iterator[Row]:
    """The rows, with each run of one kind replaced by what is read from it."""
    return chain.from_iterable(
        read(cast("list[_Kind]", list(run)), columns) if its_kind is kind else run
        for its_kind, run in groupby(rows, type)
    )


def _watched(rows: Iterator[Row], pulse: Callable[[], None]) -> list[Row]:
    """One line can hold any number of words, so the limit is checked again as they come."""
    kept: list[Row] = []
    entries = 0
    while batch := list(islice(rows, 1024)):
        pulse()
        kept += batch
        entries += list(map(type, batch)).count(Entry)
        if entries > limits.MOST_WORDS or len(kept) > 3 * limits.MOST_ROWS:
            raise limits.TooManyWords
    return kept
