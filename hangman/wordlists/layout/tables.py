"""Rows of cells cut into tables. Each is records, or lists side by side that go back to lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hangman.core.letters import tidy
from hangman.core.units import has_letters
from hangman.wordlists.layout import cells, clues, headers, headings, phrases, words
from hangman.wordlists.layout.cells import Found
from hangman.wordlists.layout.columns import (
    ColumnSample,
    Roles,
    Script,
    guessed_roles,
    named_roles,
    sample,
)
from hangman.wordlists.layout.records import read_records
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, Columns, Piece, Role, TableReading, left_out
from hangman.wordlists.rows import Cells, Line

_MOST_TITLES = 6
_NAMELESS = re.compile(r"(?i)(unnamed:|column|field|col) ?\d+")  # as a program heads a column


class TableReader:
    """Reads runs of rows, and keeps a note of how the columns of each table were taken."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.readings: dict[str, TableReading] = {}  # by the place of the table's first row

    def read(self, rows: list[Cells]) -> Iterator[Found]:
        for row in rows:
            _tidy_cells(row)
        if rows[0].filled and all(map(_NAMELESS.fullmatch, rows[0].filled)):
            yield left_out(rows[0].place, rows[0].as_written, SkipReason.HEADER)
            rows = rows[1:]
        yield from self._tables(rows, self._columns.header)

    def _tables(self, rows: list[Cells], has_header: bool = False) -> Iterator[Found]:
        """Cut the rows at each header or banner, and read each part."""
        starts = list(self._header_indexes(rows, has_header))
        above = rows[: starts[0]] if starts else rows
        if starts and sum(any(row.cells) for row in above[:50]) <= _MOST_TITLES:
            yield from cells.titles(above)
        else:
            yield from self._between_headings(above)
        for start, stop in pairwise([*starts, len(rows)]):
            end = stop
            while stop < len(rows) and end > start + 1 and cells.is_gap_or_heading(rows[end - 1]):
                end -= 1
            header, body = rows[start], rows[start + 1 : end]
            if self._is_banner(header):
                yield from self._side_by_side(header, body)
            else:
                yield from self._table(header, body)
            for row in rows[end:stop]:
                yield Line(row.place, row.text, row.text if row.bold else "")

    def _header_indexes(self, rows: list[Cells], has_header: bool) -> Iterator[int]:
        """Where each header or banner is: near the top, after a break, or repeated on a page."""
        header: Cells | None = None
        is_under_banner = has_seen_data = False
        for index, row in enumerate(rows):
            above = rows[index - 1]
            follows_break = index < headers.WITHIN or len(above.cells) - above.cells.count("") < 2
            is_repeat = header and row.cells == header.cells
            if not (follows_break or is_under_banner or row.bold or is_repeat) or not row.filled:
                continue
            if has_header and not header:
                is_start = True
            elif self._is_banner(row):
                # One directly below another is its second line, as dates are below weeks.
                is_start = not (is_under_banner and above is header)
                is_under_banner = True
            else:
                is_first = not (has_seen_data or header)
                is_start = not is_under_banner and self._is_header(rows, index, is_first)
            if is_start:
                header = row
                yield index
            elif not has_seen_data:
                has_seen_data = _is_data(row) and not headings.is_numbered(row.text)

    def _is_banner(self, row: Cells) -> bool:
        return not self._columns.roles and headers.is_banner(row.cells)

    def _is_header(self, rows: list[Cells], index: int, is_first: bool) -> bool:
        row = rows[index]
        if headers.is_sure(row.cells):
            return not (self._columns.all_words and row.text.islower())
        below = [other for other in rows[index + 1 : index + 50] if any(other.cells)]
        if not (is_first and below and headers.is_likely(row.cells)):
            return False
        is_grid = len(row.filled) > 2 and all(column.is_words for column in sample(below))
        return not row.text.islower() or not (self._columns or is_grid)  # word, sword, world

    def _between_headings(self, rows: list[Cells]) -> Iterator[Found]:
        """Read rows with no header, where each stretch between two headings is its own table."""
        has_unit_column = Role.HEADING in self._columns.roles or _rows_name_their_units(rows)
        start = 0
        for index, row in enumerate(rows):
            if cells.is_heading(row) and (len(row.filled) == 1 or not has_unit_column):
                yield from self._without_known_header(rows[start:index])
                yield Line(row.place, _heading_text(row))
                start = index + 1
        yield from self._without_known_header(rows[start:])

    def _without_known_header(self, rows: list[Cells]) -> Iterator[Found]:
        """Read a table whose first row is a header only if it is unlike the rows below it."""
        top = next((index for index, row in enumerate(rows) if _is_data(row)), len(rows))
        body = [row for row in rows[top + 1 : top + SAMPLE] if any(row.cells)]
        if self._columns or not body or not _stands_out(rows[top], body):
            yield from self._table(None, rows)
            return
        for row in rows[:top]:
            yield from cells.as_lines(row)
        header, below = rows[top], rows[top + 1 :]
        if all(column.is_single_words for column in sample(body)):
            yield from self._side_by_side(header, below, is_guess=True)
        else:
            yield left_out(header.place, header.as_written, SkipReason.HEADER, Doubt.NOT_KEPT)
            yield from self._table(None, below)

    def _side_by_side(
        self, banner: Cells, rows: list[Cells], is_guess: bool = False
    ) -> Iterator[Found]:
        """Read lists side by side. A name in the banner heads the columns up to the next name."""
        roles = {column: Role.WORD for column, name in enumerate(banner.cells) if name}
        if not is_guess:
            roles = {column: headers.role_of(banner.cells[column]) or Role.WORD for column in roles}
        is_ragged = any(0 < len(row.cells) < len(banner.cells) for row in rows[:SAMPLE])
        is_doubtful = is_guess or (is_ragged and banner.on_page)
        self._note_reading([banner], roles, Doubt.COLUMNS_OF_LISTS if is_doubtful else None)
        starts = sorted({0, *(column for column, role in roles.items() if role not in OF_A_WORD)})
        for start, part in zip(starts, _cut_at_columns(rows, starts), strict=True):
            if roles.get(start) is Role.WORD:
                name, *more_lines = banner.cells[start].split("\n")
                yield Piece(banner.place, name, Role.HEADING)
                yield from (Line(banner.place, line) for line in more_lines)
                yield from self._tables(part)
            else:  # the rows' numbers, or notes
                lettered = (row for row in part if has_letters(row.text))
                yield from (left_out(row.place, row.text, SkipReason.NO_COLUMN) for row in lettered)

    def _table(self, header: Cells | None, rows: list[Cells]) -> Iterator[Found]:
        """Read one table as records, as a grid of words, or as boxes that hold lines."""
        is_stated = bool(self._columns.roles)
        data = rows if header else list(filter(_is_data, rows))
        if header:
            yield left_out(header.place, header.as_written, SkipReason.HEADER)
        elif not data or (not is_stated and _is_page_layout(data)):
            for row in rows:
                yield from cells.cell_by_cell(row)
            return
        roles, doubt = self._roles(header, data)
        self._note_reading([header, *data[:SAMPLE]] if header else data[:SAMPLE], roles, doubt)
        kinds = set(roles.values()) - {Role.LEFT_OUT}
        if Role.WORD not in kinds:
            unread = (row for row in rows if any(row.cells))
            yield from (left_out(row.place, row.as_written, SkipReason.NO_WORD) for row in unread)
        elif kinds == {Role.WORD} and len(roles) > 1 and not header and not is_stated:
            yield from cells.grid(rows, data, roles)
        else:
            yield from read_records(header, rows, roles, is_stated)

    def _roles(self, header: Cells | None, data: list[Cells]) -> tuple[Roles, Doubt | None]:
        """What each column holds: as the teacher says, as the header says, or by a guess."""
        stated = self._columns.roles
        if not header and not stated:
            _drop_alignment_cells(data)
        if self._columns.all_words:
            lettered = [column for column in sample(data) if not column.is_numbers]
            return {column.index: Role.WORD for column in lettered}, None
        if stated:  # a sheet's table need not start in column A
            left = min((column.index for column in sample(data[:SAMPLE])), default=0)
            shift = 0 if header or stated.index(Role.WORD) >= left else left
            return dict(enumerate(stated, shift)), None
        if header:
            return named_roles([cell.replace("\n", " ") for cell in header.cells], data), None
        roles = guessed_roles(data, may_be_one_list=data[0].on_page)
        return roles, _doubt_about_guess(roles, data)

    def _note_reading(self, rows: list[Cells], roles: Roles, doubt: Doubt | None) -> None:
        top_cells = {column.index: column.cells[0] for column in sample(rows)}
        columns = range(max(top_cells) + 1)
        reading = TableReading(
            place=rows[0].place,
            tops=tuple(top_cells.get(column, "") for column in columns),
            roles=tuple(roles.get(column, Role.LEFT_OUT) for column in columns),
            doubt=doubt,
        )
        self.readings.setdefault(reading.place, reading)


def _tidy_cells(row: Cells) -> None:
    """Tidy each line of each cell, unless one quick look at the whole row shows no need."""
    # Between bars, a space at either end of any cell shows as two spaces.
    text = " ".join(filter(None, ("|", *row.cells, "|")))
    if not (text.isascii() and text.isprintable()) or "  " in text:
        row.cells = ["\n".join(filter(None, map(tidy, cell.split("\n")))) for cell in row.cells]


def _is_data(row: Cells) -> bool:
    return len(row.filled) > 1 and not cells.is_boilerplate(row)


def _rows_name_their_units(rows: list[Cells]) -> bool:
    """Whether many rows start with a cell such as "Week 3"."""
    firsts = [row.filled[0] for row in rows[:SAMPLE] if len(row.filled) > 1]
    return sum(map(headings.is_numbered, firsts)) >= max(1, 0.3 * len(firsts))


def _heading_text(row: Cells) -> str:
    if cells.is_boilerplate(row):
        return cells.heading_in(row)
    if row.delimiter:
        return row.as_written
    return ": ".join(cell.rstrip(":") for cell in row.filled)


def _cut_at_columns(rows: list[Cells], starts: list[int]) -> list[list[Cells]]:
    """Cut a table into narrower ones, each beginning at one of these columns."""
    parts: list[list[Cells]] = [[] for _ in starts]
    for row in rows:
        spans = pairwise([*starts, len(row.cells)])
        for part, (start, stop) in zip(parts, spans, strict=True):
            if start >= len(row.cells):
                break
            part.append(replace(row, cells=row.cells[start:stop]))
    return parts


def _doubt_about_guess(roles: Roles, data: list[Cells]) -> Doubt | None:
    """Doubt a column like words that was not read so, and two columns that both were."""
    columns = [column for column in sample(data[:SAMPLE]) if not column.is_filler]
    for column in columns:
        could_be_words = column.is_words and column.script is not Script.OTHER_ALPHABET
        if could_be_words and roles.get(column.index) is not Role.WORD:
            return Doubt.COLUMN_OF_CLUES
    are_two_of_words = list(roles.values()) == [Role.WORD, Role.WORD]
    if are_two_of_words and not all(column.runs_down for column in columns):
        return Doubt.COLUMNS_OF_WORDS
    return None


def _drop_alignment_cells(data: list[Cells]) -> None:
    """Drop the empty cells that come of pressing Tab until the columns line up."""
    shapes = {
        tuple(column for column, cell in enumerate(row.cells) if cell) for row in data[:SAMPLE]
    }
    starts_and_counts = {(shape[0], len(shape)) for shape in shapes}
    if len(shapes) > 1 and len(starts_and_counts) == 1 and not data[0].delimiter:
        for row in data:
            row.cells = row.filled


def _stands_out(first: Cells, body: list[Cells]) -> bool:
    """Whether a first row with no known names is a header, by being unlike the rows below it."""
    below = [column for column in sample(body) if first.cell(column.index)]
    sorted_columns = sum(_is_sorted_by(first.cell(column.index), column) for column in below)
    if sorted_columns > max(1, len(first.filled) / 2):
        return True
    if not all(map(_could_be_a_name, first.filled)):
        return False
    if first.bold and not any(row.bold for row in body[:2]):
        return len(body) > 1
    if any(map(headings.is_numbered, first.filled)):
        return False
    if any(map(_is_all_figures, below)):
        return True
    is_enough_to_tell = len(body) > 1 or " " in first.filled[0]
    return is_enough_to_tell and _has_capitals_over_lower_case(first, below)


def _could_be_a_name(cell: str) -> bool:
    return cell[0].isalpha() and "\n" not in cell and not phrases.is_meaning(cell)


def _is_all_figures(column: ColumnSample) -> bool:
    return len(column.cells) > 1 and all(cell[0].isdigit() for cell in column.cells)


def _has_capitals_over_lower_case(first: Cells, below: list[ColumnSample]) -> bool:
    if not all(name[0].isupper() for name in first.filled):
        return False
    lower_case = sum(
        column.size < 3 and column.share(lambda cell: cell[0].islower()) > 0.8 for column in below
    )
    if lower_case == len(below) > 1:
        return True
    return lower_case > 0 and not all(column.is_words for column in below)


def _is_sorted_by(name: str, column: ColumnSample) -> bool:
    """Whether the name heads a column of a word sort, as "ai" heads rain and train."""
    is_in_all = len(column.cells) > 1 and all(name.lower() in cell[1:] for cell in column.cells)
    is_letters = bool(re.fullmatch(r"\w\w?( \w\w?){2,}", name))  # s a t p
    return headings.is_pattern(name) or (len(name) < 5 and is_in_all) or is_letters


def _is_page_layout(rows: list[Cells]) -> bool:
    """Whether the cells are boxes that each hold lines of their own."""
    texts = [cell for row in rows[:SAMPLE] for cell in row.filled]
    pairs = sum("\n" not in text and clues.is_pair(words.without_marker(text)) for text in texts)
    if pairs > 0.7 * len(texts):
        return True
    if len(rows) > 1 and not any("\n" in row.filled[0] for row in rows[:SAMPLE]):
        return False
    return any(map(_holds_a_list, texts))


def _holds_a_list(cell: str) -> bool:
    """Whether a cell has many lines, or several that are mostly short."""
    lines = [words.without_marker(line) for line in cell.split("\n")]
    short = sum(not phrases.is_meaning(line) for line in lines)
    return len(lines) > 3 or short > max(1, len(lines) / 2)
