"""Cells that are not records go back to being lines: titles, remarks and grids of words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman.wordlists.layout import boilerplate, headings, words
from hangman.wordlists.layout.columns import Roles, sample
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.pieces import Piece, Role, left_out
from hangman.wordlists.rows import Cells, Line

Found = Line | Piece


class _GridItem(NamedTuple):
    column: int
    line: Line


def one_column_as_lines(rows: list[Cells]) -> Sequence[Line | Cells]:
    """Turn a table of one column into lines. They may be CSV that Excel did not know to split."""
    used_columns = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    if len(used_columns) != 1:
        return rows
    return [
        Line(row.place, text, text if row.bold else "", row.on_page)
        for row in rows
        for text in "".join(row.cells).strip().split("\n")
    ]


def grid(rows: list[Cells], data: list[Cells], roles: Roles) -> Iterator[Found]:
    """Read a table in which every cell is an item: by rows, unless its columns run downward.

    `data` is those of the rows that have several cells of words.
    """
    first_cells = [cell for row in data[:SAMPLE] for cell in row.filled]
    if _is_word_search(first_cells):
        yield from (
            left_out(row.place, row.text, SkipReason.EXERCISE) for row in rows if row.filled
        )
        return
    word_columns = [column for column in sample(data[:SAMPLE]) if column.index in roles]
    has_second_spellings = any(cell.startswith("OR ") for cell in first_cells)
    runs_down = has_second_spellings or all(column.runs_down for column in word_columns)
    data_ids = set(map(id, data))
    waiting: list[_GridItem] = []
    for row in rows:
        is_lone_item = bool(waiting) and len(row.filled) == 1
        if id(row) in data_ids or (is_lone_item and not is_gap_or_heading(row)):
            waiting += _grid_items(row, roles, is_lone_item)
        elif row.filled or not runs_down:
            yield from _in_reading_order(waiting, runs_down)
            waiting = []
            yield from as_lines(row)
    yield from _in_reading_order(waiting, runs_down)


def _is_word_search(cells: list[str]) -> bool:
    letters = sum(len(cell) == 1 for cell in cells)
    return len(cells) > 15 and letters > 0.9 * len(cells)


def _grid_items(row: Cells, roles: Roles, is_lone_item: bool) -> Iterator[_GridItem]:
    """The lines in a row's cells, each after any number that stands in the cell to its left."""
    for column, cell in enumerate(row.cells):
        if not cell or not (column in roles or is_lone_item):
            continue
        text = cell
        if column > 0 and column - 1 not in roles:
            number = row.cells[column - 1].strip(".)")
            if number.isdecimal():
                text = f"{number}. {cell}"
        is_surely_item = not is_lone_item or words.is_plain(cell)
        for line in text.split("\n"):
            yield _GridItem(column, Line(row.place, line, in_grid=is_surely_item))


def _in_reading_order(grid_items: list[_GridItem], runs_down: bool) -> list[Line]:
    if runs_down:
        grid_items = sorted(grid_items, key=lambda item: item.column)
    return [item.line for item in grid_items]


def is_boilerplate(row: Cells) -> bool:
    """Whether the row is like "Name: | ____ | Date:"."""
    first = next(filter(None, row.cells), "")
    if not first[:1].isupper() or "\n" in first:
        return False
    if boilerplate.is_field(first) and boilerplate.reason(f"{first.rstrip(':')}: {row.filled[-1]}"):
        return True
    with_blanks = [cell for cell in row.filled if "___" in cell]
    return any(map(boilerplate.reason, [first, *with_blanks]))


def is_heading(row: Cells) -> bool:
    """Whether the row's first cell is like "Week 3" or "Challenge words"."""
    first = next(filter(None, row.cells), "")
    if not first or words.is_plain(first) or "\n" in first:
        return False
    return headings.starts_unit(first) or headings.is_label(first)


def heading_in(row: Cells) -> str:
    """The row's text, without any "Name: ____" in it."""
    cells = (cell.replace("\n", " ") for cell in row.filled)
    return " ".join(cell for cell in cells if not boilerplate.reason(cell) and cell.strip("_"))


def is_gap_or_heading(row: Cells) -> bool:
    """Whether a row at the end of a table is really a gap, or the heading of the next table."""
    if not row.filled:
        return True
    if len(row.filled) > 1 or "\n" in row.filled[0]:
        return False
    return row.bold or is_heading(row)


def titles(rows: list[Cells]) -> Iterator[Found]:
    """Read the few rows above a table's header as headings and tips, or leave them out."""
    for row in rows:
        if not row.filled:
            continue
        text = heading_in(row)
        if boilerplate.TIP.match(text) or (text.isalpha() and text.islower()):
            yield Line(row.place, text)
        elif (len(row.filled) == 1 and text) or headings.starts_unit(text):
            yield Piece(row.place, text, Role.HEADING)
        else:
            yield left_out(row.place, row.text, SkipReason.TITLE)


def as_lines(row: Cells) -> Iterator[Found]:
    """Give back the line that the row was cut from, or else a line for each of its cells."""
    if row.delimiter and len(row.filled) > 1 and not is_boilerplate(row):
        yield Line(row.place, row.as_written)
    else:
        yield from cell_by_cell(row)


def cell_by_cell(row: Cells) -> Iterator[Found]:
    """Make a line of each cell. A cell of several lines is followed by a gap."""
    if len(row.filled) > 1 and is_boilerplate(row):
        yield from titles([row])
        return
    for cell in row.filled or [""]:
        if "\n" in cell:
            yield from (Line(row.place, line) for line in [*cell.split("\n"), ""])
        else:
            yield Line(row.place, cell, cell if row.bold else "")
