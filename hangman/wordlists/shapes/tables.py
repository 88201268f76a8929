"""Rows of cells cut into tables, each at its header or at a banner that names a unit a column."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from hangman.core.letters import tidy
from hangman.core.units import has_letters
from hangman.wordlists.rows import UNSTYLED, Cells, Heading, Line, Note, Row, Skipped
from hangman.wordlists.shapes import furniture, headed, headers, headings, headless, oddities
from hangman.wordlists.shapes.columns import sample
from hangman.wordlists.shapes.roles import Columns, Role

_MOST_TITLES = 6


def one_column_as_text(rows: list[Cells], columns: Columns) -> Sequence[Row]:
    """A single column is lines. It may even be CSV, which Excel did not know to split."""
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    if len(used) != 1:
        return rows
    texts = ((row, text) for row in rows for text in "".join(row.cells).strip().split("\n"))
    return [Line(row.place, text, text * row.bold, row.on_page) for row, text in texts]


def read(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    for row in rows:
        text = " ".join(filter(None, ("|", *row.cells, "|")))
        if not (text.isascii() and text.isprintable()) or "  " in text:
            row.cells = [_tidy_lines(cell) if "\n" in cell else tidy(cell) for cell in row.cells]
    return _tables(rows, columns)


def _tidy_lines(cell: str) -> str:
    return "\n".join(filter(None, map(tidy, cell.split("\n"))))


def _tables(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    starts = list(_starts(rows, columns))
    above = rows[: starts[0]] if starts else rows
    if starts and sum(any(row.cells) for row in above[:50]) <= _MOST_TITLES:
        yield from _titles(above)
    else:
        yield from _without_header(above, columns)
    for start, stop in pairwise([*starts, len(rows)]):
        end = stop
        while stop < len(rows) and end > start + 1 and _leads_on(rows[end - 1]):
            end -= 1
        read_table = _under_banner if _is_banner(rows[start], columns) else headed.read
        yield from read_table(rows[start], rows[start + 1 : end], columns)
        yield from (Line(row.place, row.text, row.text * row.bold) for row in rows[end:stop])


def _starts(rows: list[Cells], columns: Columns) -> Iterator[int]:
    """Where each header or banner is: near the top, after a break, or repeated on a new page."""
    header: Cells | None = None
    in_banner = seen_data = False
    for at, row in enumerate(rows):
        above = rows[at - 1].cells
        after_break = at < headers.WITHIN or len(above) - above.count("") < 2
        if not (after_break or in_banner or row.bold or (header and row.cells == header.cells)):
            continue
        if len(row.cells) < 2 and not columns.header:
            continue
        if columns.header and not header and any(row.cells):
            is_start = True
        elif _is_banner(row, columns):
            # One directly below another is its second line, as dates are below weeks.
            is_start, in_banner = not (in_banner and rows[at - 1] is header), True
        else:
            is_start = not in_banner and _is_header(rows, at, columns, not (seen_data or header))
        if is_start:
            header = row
            yield at
        elif len(row.filled) > 1 and not seen_data:
            seen_data = not (oddities.is_furniture(row) or headings.is_numbered(row.text))


def _is_banner(row: Cells, columns: Columns) -> bool:
    return not columns.roles and headers.is_banner(row.cells)


def _is_header(rows: list[Cells], at: int, columns: Columns, is_first: bool) -> bool:
    row = rows[at]
    if headers.is_sure(row.cells):
        return not (columns.all_words and row.text.islower())
    if not (is_first and headers.is_likely(row.cells)):
        return False
    below = [other for other in rows[at + 1 : at + 50] if any(other.cells)]
    if not below or any(headers.is_sure(other.cells) for other in below[:_MOST_TITLES]):
        return False
    if not row.text.islower():
        return True
    is_grid = len(row.filled) > 2 and all(column.is_varied_words for column in sample(below))
    return not columns and not is_grid  # word, sword, world


def _leads_on(row: Cells) -> bool:
    """Whether a row at the end of a table is really a gap, or the heading of the next table."""
    if len(row.filled) != 1 or "\n" in row.filled[0]:
        return not row.filled
    return row.bold or headings.is_numbered(row.text) or headings.is_label(row.text)


def _titles(rows: list[Cells]) -> Iterator[Row]:
    """The few rows above a header."""
    for row in filter(lambda row: row.filled, rows):
        is_alone = len(row.filled) == 1
        if is_alone and (furniture.tip(row.text) or (row.text.isalpha() and row.text.islower())):
            yield Line(row.place, row.text)
        elif heading := oddities.heading_in(row):
            yield Heading(row.place, heading, UNSTYLED)
        elif is_alone and not furniture.reason(row.text):
            yield Heading(row.place, row.text, UNSTYLED)
        else:
            yield Skipped(row.place, row.text, "is above the table's header")


def _under_banner(banner: Cells, rows: list[Cells], columns: Columns) -> Iterator[Row]:
    """Each name in the banner heads the columns from its own up to the next name's."""
    roles = {at: headers.role_of(cell) for at, cell in enumerate(banner.cells) if cell}
    if not headers.is_banner(banner.cells):
        roles = dict.fromkeys(roles)  # only its look made it one, so "Monday" names a unit too
    starts = [at for at, role in roles.items() if role not in (Role.HINT, Role.SENTENCE)]
    starts = sorted({0, *starts})
    slices: list[list[Cells]] = [[] for _ in starts]
    for row in rows:
        for part, (start, stop) in zip(slices, pairwise([*starts, len(row.cells)]), strict=True):
            if start >= len(row.cells):
                break
            part.append(replace(row, cells=row.cells[start:stop]))
    for start, part in zip(starts, slices, strict=True):
        if roles.get(start, Role.SKIP) in (None, Role.WORD):
            name, *lines = banner.cells[start].split("\n")
            yield Heading(banner.place, name, UNSTYLED)
            yield from (Line(banner.place, line) for line in lines)
            yield from _tables(part, replace(columns, header=False))
        else:  # the rows' numbers, or notes
            lettered = (row for row in part if has_letters(row.text))
            yield from (
                Skipped(row.place, row.text, "is not in a unit's column") for row in lettered
            )


def _without_header(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    at = None if columns else oddities.unknown_header(rows)
    if at is None:
        yield from headless.read(rows, columns)
        return
    header, body = rows[at], rows[at + 1 :]
    yield from _titles(rows[:at])
    if all(column.is_varied_words for column in sample(body)):
        yield Note(
            f"Each column was read as a list, headed in {header.place}. "
            "For words and meanings, use --columns header,word,hint."
        )
        yield from _under_banner(header, body, columns)
    else:
        yield Skipped(header.place, header.text, "is a header; to keep it, use --columns")
        yield from headless.read(body, columns)
