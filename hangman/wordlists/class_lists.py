"""A class list, pasted or in a file, as a grid of cells with one pupil on each row."""

import csv
import io
import re
from collections import Counter
from itertools import pairwise, zip_longest
from typing import NamedTuple

from hangman.core.letters import tidy
from hangman.core.refusal import Refusal
from hangman.core.school import name_columns, names
from hangman.wordlists import reading
from hangman.wordlists.notices import SkipReason, quoted
from hangman.wordlists.rows import SHEET, Cells, Heading, Line, Row, Skipped, Source

MOST_ROWS = 1000
_MOST_CHARACTERS = 2_000_000
_MOST_COLUMNS = 60  # any further ones are not read
_STATED_DELIMITER = re.compile(r'\s*"?sep=.*\n', re.I)
_AFTER_ADDRESS = re.compile(r"<[^<>\s]+@[^<>\s]+>[,; ]*")
_NEXT_NUMBER = re.compile(r"[,;]?\s+(?=\d+[.)]\s*[^\W\d])")
_SPACED_GAP = re.compile(r"(?<=[^\s,.)])  +")


class ClassTable(NamedTuple):
    grid: list[list[str]]
    remarks: list[str]  # what was not read


def read(source: Source) -> ClassTable:
    """Read the first sheet that has a header of names, or else the first that holds anything."""
    sheets = _sheets(reading.rows_of(source))
    grids = {name: _grid(rows, source) for name, rows in sheets.items()}
    filled = [name for name, grid in grids.items() if grid]
    if not filled:
        return ClassTable([], [])
    headed = [name for name in filled if name_columns.guess(grids[name]).header is not None]
    chosen = (headed or filled)[0]
    remarks = [f"The sheet {quoted(name)} was not read." for name in filled if name != chosen]
    skipped = [row for row in sheets[chosen] if isinstance(row, Skipped)]
    if any(row.reason in (SkipReason.HIDDEN_ROW, SkipReason.CROSSED_OUT) for row in skipped):
        remarks.append("Rows that are hidden or crossed out were not read.")
    return ClassTable(grids[chosen], remarks)


def _sheets(rows: list[Row]) -> dict[str, list[Row]]:
    """The rows of each sheet, by its name. A file with no sheets has one with an empty name."""
    sheets: dict[str, list[Row]] = {}
    name = ""
    for row in rows:
        if isinstance(row, Heading) and row.level == SHEET:
            name = row.text
        else:
            sheets.setdefault(name, []).append(row)
    return sheets


def _grid(rows: list[Row], source: Source) -> list[list[str]]:
    """A file's table, or else its text cut into cells."""
    written = [row for row in rows if isinstance(row, Line | Cells | Heading) and row.text.strip()]
    if len(written) > MOST_ROWS or sum(len(row.text) for row in written) > _MOST_CHARACTERS:
        raise _too_long(source)
    table = [list(row.cells) for row in written if isinstance(row, Cells)]
    if not any(map(_has_several_cells, table)):
        table = _text_as_table("\n".join(row.text for row in written))
    grid = _stacked(_rectangular(table))
    if _has_a_pupil_in_each_cell(grid):
        grid = [[cell] for column in zip(*grid, strict=True) for cell in column if cell]
    if len(grid) > MOST_ROWS:
        raise _too_long(source)
    return grid


def _has_several_cells(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1


def _rectangular(table: list[list[str]]) -> list[list[str]]:
    """Tidy rows of equal length, without the rows and columns that are empty."""
    rows = [[tidy(cell) for cell in cells[:_MOST_COLUMNS]] for cells in table]
    filled = [cells for cells in rows if any(cells)]
    columns = [column for column in zip_longest(*filled, fillvalue="") if any(column)]
    return [list(cells) for cells in zip(*columns, strict=True)]


def _stacked(grid: list[list[str]]) -> list[list[str]]:
    """Put lists that stand side by side, each with the same header, one below another."""
    for index, header in enumerate(grid[: name_columns.HEADER_WITHIN]):
        if not any(map(name_columns.part_named, header)) or header[0] not in header[1:]:
            continue
        width = header.index(header[0], 1)
        starts = range(0, len(header), width)
        if all(header[start : start + width] == header[:width] for start in starts):
            rows = [row[start : start + width] for start in starts for row in grid[index + 1 :]]
            return [header[:width], *filter(any, rows)]
    return grid


def _too_long(source: Source) -> Refusal:
    return Refusal(
        f"There is too much in {source.name} for a class list. Give at most {MOST_ROWS:,} names."
    )


def _has_a_pupil_in_each_cell(grid: list[list[str]]) -> bool:
    """Whether the grid is a class across one row, or whole names set out in columns."""
    cells = [names.without_marker(cell) for row in grid for cell in row if cell]
    if any(map(name_columns.part_named, cells)) or not all(map(name_columns.could_be_name, cells)):
        return False
    if len(grid) == 1:
        return len(cells) > 2
    return all(" " in cell for cell in cells) and len(set(cells)) == len(cells)


def _text_as_table(text: str) -> list[list[str]]:
    """Text as a table if a delimiter makes one of it, and otherwise as one column of names."""
    stated = _STATED_DELIMITER.match(text)
    if stated:
        text = text[stated.end() :]
    lines = text.splitlines()
    tabbed_lines = sum("\t" in line.strip() for line in lines)
    if lines and tabbed_lines >= len(lines) / 2:
        return _split(text, "\t")
    tables = {delimiter: _split(text, delimiter) for delimiter in "\t;,|"}
    for table in tables.values():
        if _has_header(table):
            return _with_names_whole(table)
    if _AFTER_ADDRESS.search(text):
        return [[name] for part in _AFTER_ADDRESS.split(text) for name in part.splitlines()]
    spaced = [_SPACED_GAP.split(line.strip()) for line in lines]
    if _has_header(spaced) or all(len(cells) > 2 for cells in spaced):
        return spaced  # any commas are those of "Brindle, Tola"
    for delimiter, table in tables.items():
        if _is_table(table, delimiter, text):
            return table
    if len(lines) > 1 and sum(len(cells) > 1 for cells in spaced) > len(lines) / 2:
        return spaced
    return [[name] for name in _running_names(lines)]


def _split(text: str, delimiter: str) -> list[list[str]]:
    """Split text as CSV. A quoted cell may hold line breaks; a quote never closed is only text."""
    rows = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL,
    )
    try:
        return [row for row in rows if row]
    except csv.Error:  # a cell is far too long
        return [[line] for line in text.splitlines()]


def _has_header(table: list[list[str]]) -> bool:
    """Whether an early row of several cells names a column of names, and fits the next row."""
    if len(table) == 1:
        return len(table[0]) > 1 and any(map(name_columns.part_named, table[0]))
    for row, below in pairwise(table[: name_columns.HEADER_WITHIN]):
        is_in_brackets = "(" in row[0] and ")" not in row[0]  # Name (Last, First)
        has_columns = len(row) > 1 and len(below) > 1 and not is_in_brackets
        if has_columns and any(map(name_columns.part_named, row)):
            return True
    return False


def _with_names_whole(table: list[list[str]]) -> list[list[str]]:
    """Join "Brindle, Tola" again, where it had no quotes and so each row is a cell too long."""
    header, *rows = table
    named = [index for index, cell in enumerate(header) if name_columns.part_named(cell)]
    if len(named) != 1 or any(len(row) != len(header) + 1 for row in rows):
        return table
    start, stop = named[0], named[0] + 2
    if not all(name_columns.could_be_name(row[start + 1]) for row in rows):
        return table
    joined = [[*row[:start], ", ".join(row[start:stop]), *row[stop:]] for row in rows]
    return [header, *joined]


def _is_table(table: list[list[str]], delimiter: str, text: str) -> bool:
    """Whether rows of one width are records, and not names that run on from line to line."""
    columns = _columns_of_most_rows(table)
    if not columns:
        return False
    if any(not any(map(_starts_with_name, column)) for column in columns):
        return True  # it has IDs, dates or addresses
    height = len(columns[0])
    has_whole_names = [all(" " in cell.strip() for cell in column) for column in columns]
    if height < 2 or all(has_whole_names):
        return False
    is_spaced = f"{delimiter} " in text
    if delimiter == "," and len(columns) == 2:  # "Last, First", unless it is "Tola Brindle,Red"
        return has_whole_names[0] and not is_spaced
    return height > 3 or not is_spaced


def _columns_of_most_rows(table: list[list[str]]) -> list[list[str]]:
    """The columns of the rows that have the usual width, if most rows do."""
    widths = Counter(map(len, filter(_has_several_cells, table)))
    if not widths:
        return []
    width, count = widths.most_common(1)[0]
    if count < len(table) * 0.6:
        return []
    rows = [row for row in table if len(row) == width]
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    return [list(map(names.without_marker, column)) for column in columns]


def _starts_with_name(cell: str) -> bool:
    """Whether a cell is a name, or a name with an ID number after it."""
    return name_columns.could_be_name(cell) or bool(re.match(r"[^\W\d]{2,} +\d{3}", cell))


def _running_names(lines: list[str]) -> list[str]:
    """Names from lines, a numbered list, or a list between commas or semicolons."""
    entries = [
        names.without_marker(entry).strip(" ,\t")
        for line in lines
        for part in line.split(";")
        for entry in _NEXT_NUMBER.split(part)
    ]
    rows = [_between_commas(entry) for entry in entries if entry]
    if _are_last_then_first(rows):
        return [", ".join(row) for row in rows]
    cells = (cell for row in rows for cell in row)
    return [name for cell in cells for name in re.split(r"(?:^| )(?:and|&) ", cell) if name]


def _are_last_then_first(rows: list[list[str]]) -> bool:
    """Whether lines of two names are "Last, First", and not a running list or whole names."""
    pairs = [row for row in rows if len(row) == 2]
    if len(rows) < 2 or all(" " in last and " " in first for last, first in pairs):
        return False
    return all(len(row) <= 2 for row in rows) or len(pairs) > 0.7 * len(rows)


def _between_commas(entry: str) -> list[str]:
    return [tidy(cell) for row in _split(entry, ",") for cell in row if tidy(cell)]
