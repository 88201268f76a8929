"""Rows of cells cut into tables. Each is records, or lists side by side that go back to lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hangman.core.letters import tidy
from hangman.core.units import has_letters
from hangman.wordlists.layout import cells, clues, headers, headings, phrases, words
from hangman.wordlists.layout.cells import Found
from hangman.wordlists.layout.columns import ColumnSample, Roles, guessed_roles, named_roles, sample
from hangman.wordlists.layout.records import read_records
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, Columns, Piece, Role, TableReading, left_out
from hangman.wordlists.rows import Cells, Line

_MOST_TITLES = 6
_NAMELESS = re.compile(r"(?i)(unnamed:|column|field|col) ?\d+")  # as a program heads a column


class TableReader:
    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.readings: dict[str, TableReading] = {}

    def read(self, rows: list[Cells]) -> Iterator[Found]:
        for row in rows:
            text = " ".join(filter(None, ("|", *row.cells, "|")))
            if not (text.isascii() and text.isprintable()) or "  " in text:
                row.cells = ["\n".join(filter(None, map(tidy, c.split("\n")))) for c in row.cells]
        if rows[0].filled and all(map(_NAMELESS.fullmatch, rows[0].filled)):
            yield left_out(rows[0].place, rows[0].as_written, SkipReason.HEADER)
            rows = rows[1:]
        yield from self._tables(rows, self._columns.header)

    def _tables(self, rows: list[Cells], has_header: bool = False) -> Iterator[Found]:
        starts = list(self._starts(rows, has_header))
        above = rows[: starts[0]] if starts else rows
        if starts and sum(any(row.cells) for row in above[:50]) <= _MOST_TITLES:
            yield from cells.titles(above)
        else:
            yield from self._between_headings(above)
        for start, stop in pairwise([*starts, len(rows)]):
            end = stop
            while stop < len(rows) and end > start + 1 and cells.leads_on(rows[end - 1]):
                end -= 1
            header, body = rows[start], rows[start + 1 : end]
            if not self._columns.roles and headers.is_banner(header.cells):
                yield from self._side_by_side(header, body)
            else:
                yield from self._table(header, body)
            yield from (Line(row.place, row.text, row.text * row.bold) for row in rows[end:stop])

    def _starts(self, rows: list[Cells], has_header: bool) -> Iterator[int]:
        """Where each header or banner is: near the top, after a break, or repeated on a page."""
        header: Cells | None = None
        in_banner = seen_data = False
        for at, row in enumerate(rows):
            above = rows[at - 1].cells
            after_break = at < headers.WITHIN or len(above) - above.count("") < 2
            is_repeat = header and row.cells == header.cells
            if not (after_break or in_banner or row.bold or is_repeat) or not any(row.cells):
                continue
            if has_header and not header:
                is_start = True
            elif not self._columns.roles and headers.is_banner(row.cells):
                # One directly below another is its second line, as dates are below weeks.
                is_start, in_banner = not (in_banner and rows[at - 1] is header), True
            else:
                is_first = not (seen_data or header)
                is_start = not in_banner and self._is_header(row, rows[at + 1 : at + 50], is_first)
            if is_start:
                header = row
                yield at
            elif len(row.filled) > 1 and not seen_data:
                seen_data = not (cells.is_boilerplate(row) or headings.is_numbered(row.text))

    def _is_header(self, row: Cells, below: list[Cells], is_first: bool) -> bool:
        if headers.is_sure(row.cells):
            return not (self._columns.all_words and row.text.islower())
        below = [other for other in below if any(other.cells)]
        if not (is_first and below and headers.is_likely(row.cells)):
            return False
        is_grid = len(row.filled) > 2 and all(column.is_words for column in sample(below))
        return not row.text.islower() or not (self._columns or is_grid)  # word, sword, world

    def _between_headings(self, rows: list[Cells]) -> Iterator[Found]:
        """With no header, each stretch between two headings is a table of its own."""
        firsts = [row.filled[0] for row in rows[:SAMPLE] if len(row.filled) > 1]
        names_rows = sum(map(headings.is_numbered, firsts)) >= max(1, 0.3 * len(firsts))
        names_rows |= Role.HEADING in self._columns.roles
        start = 0
        for at, row in enumerate(rows):
            if cells.is_heading(row) and (len(row.filled) == 1 or not names_rows):
                yield from self._headless(rows[start:at])
                joined = ": ".join(cell.rstrip(":") for cell in row.filled)
                text = row.as_written if row.delimiter else joined
                yield Line(row.place, cells.heading_in(row) if cells.is_boilerplate(row) else text)
                start = at + 1
        yield from self._headless(rows[start:])

    def _headless(self, rows: list[Cells]) -> Iterator[Found]:
        at = next((at for at, row in enumerate(rows) if _is_data(row)), len(rows))
        body = [row for row in rows[at + 1 : at + SAMPLE] if any(row.cells)]
        if self._columns or not body or not _stands_out(rows[at], body):
            yield from self._table(None, rows)
            return
        yield from (line for row in rows[:at] for line in cells.as_lines(row))
        if all(column.is_words and column.size == 1 for column in sample(body)):
            yield from self._side_by_side(rows[at], rows[at + 1 :], Doubt.COLUMNS_OF_LISTS)
        else:
            yield left_out(rows[at].place, rows[at].as_written, SkipReason.HEADER, Doubt.NOT_KEPT)
            yield from self._table(None, rows[at + 1 :])

    def _side_by_side(
        self, banner: Cells, rows: list[Cells], doubt: Doubt | None = None
    ) -> Iterator[Found]:
        """Each name in the banner heads the columns from its own up to the next name's."""
        named = [(at, name) for at, name in enumerate(banner.cells) if name]
        roles = {at: None if doubt else headers.role_of(name) for at, name in named}
        is_ragged = any(0 < len(row.cells) < len(banner.cells) for row in rows[:SAMPLE])
        doubt = Doubt.COLUMNS_OF_LISTS if is_ragged and banner.on_page else doubt
        held = {at: role or Role.WORD for at, role in roles.items()}
        self._record([banner], held, doubt)
        starts = sorted({0, *(at for at, role in roles.items() if role not in OF_A_WORD)})
        slices: list[list[Cells]] = [[] for _ in starts]
        for row in rows:
            spans = pairwise([*starts, len(row.cells)])
            for part, (start, stop) in zip(slices, spans, strict=True):
                if start >= len(row.cells):
                    break
                part.append(replace(row, cells=row.cells[start:stop]))
        for start, part in zip(starts, slices, strict=True):
            if roles.get(start, Role.LEFT_OUT) in (None, Role.WORD):
                name, *lines = banner.cells[start].split("\n")
                yield Piece(banner.place, name, Role.HEADING)
                yield from (Line(banner.place, line) for line in lines)
                yield from self._tables(part)
            else:  # the rows' numbers, or notes
                lettered = (row for row in part if has_letters(row.text))
                yield from (left_out(row.place, row.text, SkipReason.NO_COLUMN) for row in lettered)

    def _table(self, header: Cells | None, rows: list[Cells]) -> Iterator[Found]:
        data = rows if header else list(filter(_is_data, rows))
        if header:
            yield left_out(header.place, header.as_written, SkipReason.HEADER)
        elif not data or (not self._columns.roles and _is_page_layout(data)):
            yield from (line for row in rows for line in cells.cell_by_cell(row))
            return
        roles, doubt = self._roles(header, data)
        self._record([header, *data[:SAMPLE]] if header else data[:SAMPLE], roles, doubt)
        kinds = set(roles.values()) - {Role.LEFT_OUT}
        if Role.WORD not in kinds:
            unread = (row for row in rows if any(row.cells))
            yield from (left_out(row.place, row.as_written, SkipReason.NO_WORD) for row in unread)
        elif kinds == {Role.WORD} and len(roles) > 1 and not header and not self._columns.roles:
            yield from cells.grid(rows, data, roles)
        else:
            yield from read_records(header, rows, roles, bool(self._columns.roles))

    def _roles(self, header: Cells | None, data: list[Cells]) -> tuple[Roles, Doubt | None]:
        columns = self._columns
        if not header and not columns.roles:
            _close_up(data)
        if columns.all_words:
            return {c.at: Role.WORD for c in sample(data) if not c.is_numbers}, None
        if columns.roles:  # a sheet's table need not start in column A
            left = min((column.at for column in sample(data[:SAMPLE])), default=0)
            shift = 0 if header or columns.roles.index(Role.WORD) >= left else left
            return dict(enumerate(columns.roles, shift)), None
        if header:
            return named_roles([cell.replace("\n", " ") for cell in header.cells], data), None
        roles = guessed_roles(data, laid_out=data[0].on_page)
        seen = [column for column in sample(data[:SAMPLE]) if not column.is_filler]
        if any(c.is_words and roles.get(c.at) is not Role.WORD and c.script < 2 for c in seen):
            return roles, Doubt.COLUMN_OF_CLUES
        is_open = [*roles.values()] == [Role.WORD] * 2 and not all(c.runs_down for c in seen)
        return roles, Doubt.COLUMNS_OF_WORDS if is_open else None

    def _record(self, rows: list[Cells], roles: Roles, doubt: Doubt | None) -> None:
        tops = {column.at: column.cells[0] for column in sample(rows)}
        ats = range(max(tops) + 1)
        texts = tuple(tops.get(at, "") for at in ats)
        held = tuple(roles.get(at, Role.LEFT_OUT) for at in ats)
        self.readings.setdefault(rows[0].place, TableReading(rows[0].place, texts, held, doubt))


def _is_data(row: Cells) -> bool:
    return len(row.filled) > 1 and not cells.is_boilerplate(row)


def _close_up(data: list[Cells]) -> None:
    """Where Tab was pressed until the columns lined up, the empty cells mean nothing."""
    spans = {tuple(at for at, cell in enumerate(row.cells) if cell) for row in data[:SAMPLE]}
    if len(spans) > 1 and len({(s[0], len(s)) for s in spans}) == 1 and not data[0].delimiter:
        for row in data:
            row.cells = row.filled


def _stands_out(first: Cells, body: list[Cells]) -> bool:
    """Whether a first row with no known names is a header, by being unlike the rows below it."""
    below = [column for column in sample(body) if any(first.cells[column.at : column.at + 1])]
    if sum(_is_sorted_by(first.cells[c.at], c) for c in below) > max(1, len(first.filled) / 2):
        return True
    if any("\n" in c or phrases.is_meaning(c) or not c[0].isalpha() for c in first.filled):
        return False
    if first.bold and not any(row.bold for row in body[:2]):
        return len(body) > 1
    if any(len(c.cells) > 1 and all(cell[0].isdigit() for cell in c.cells) for c in below):
        return not any(map(headings.is_numbered, first.filled))
    lower = [c for c in below if c.size < 3 and c.share(lambda cell: cell[0].islower()) > 0.8]
    is_unlike = len(lower) == len(below) > 1 or (lower and any(not c.is_words for c in below))
    is_named = all(name[0].isupper() and not headings.is_numbered(name) for name in first.filled)
    return is_named and bool(is_unlike) and (len(body) > 1 or " " in first.filled[0])


def _is_sorted_by(name: str, column: ColumnSample) -> bool:
    """As in a word sort, where "ai" heads rain and train."""
    is_in_all = len(column.cells) > 1 and all(name.lower() in cell[1:] for cell in column.cells)
    is_letters = bool(re.fullmatch(r"\w\w?( \w\w?){2,}", name))  # s a t p
    return headings.is_pattern(name) or (len(name) < 5 and is_in_all) or is_letters


def _is_page_layout(rows: list[Cells]) -> bool:
    """Whether the cells are boxes that each hold lines of their own."""
    texts = [cell for row in rows[:SAMPLE] for cell in row.filled]
    if sum("\n" not in c and clues.is_pair(words.unmark(c)[1]) for c in texts) > 0.7 * len(texts):
        return True
    if len(rows) > 1 and not any("\n" in row.filled[0] for row in rows[:SAMPLE]):
        return False
    boxes = [[words.unmark(line)[1] for line in cell.split("\n")] for cell in texts]
    short = [sum(not phrases.is_meaning(line) for line in box) for box in boxes]
    return any(len(b) > 3 or n > max(1, len(b) / 2) for b, n in zip(boxes, short, strict=True))
