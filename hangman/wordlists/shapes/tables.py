"""Rows of cells cut into tables at their headers, and each read by its header or its banner."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hangman.core.letters import tidy
from hangman.core.units import has_letters
from hangman.wordlists.rows import UNSTYLED, Cells, Heading, Line, Note, Row, Skipped
from hangman.wordlists.shapes import furniture, headers, headings, headless
from hangman.wordlists.shapes.columns import guess_roles, sample
from hangman.wordlists.shapes.headless import filled
from hangman.wordlists.shapes.records import Records, joined
from hangman.wordlists.shapes.roles import Columns, Role, spell

_HEADER_WITHIN = 12
_MOST_TITLES = 6


def read(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    for row in rows:
        row.cells = [_tidy_lines(cell) if "\n" in cell else tidy(cell) for cell in row.cells]
    return _tables(rows, columns, may_have_banner=True)


def _tidy_lines(cell: str) -> str:
    return "\n".join(filter(None, map(tidy, cell.split("\n"))))


def _tables(rows: list[Cells], columns: Columns, may_have_banner: bool) -> Iterator[Row]:
    starts = list(_starts(rows, columns, may_have_banner))
    first = starts[0] if starts else len(rows)
    above = rows[:first]
    if starts and sum(any(row.cells) for row in above[:50]) <= _MOST_TITLES:
        yield from (_title(row) for row in above if any(row.cells))
    else:
        yield from _without_header(above, columns, may_have_banner)
    for start, stop in pairwise([*starts, len(rows)]):
        end = stop
        while end > start + 1 and _leads_on(rows[end - 1], stop == len(rows)):
            end -= 1
        if may_have_banner and headers.is_banner(rows[start].cells):
            yield from _under_banner(rows[start], rows[start + 1 : end], columns)
        else:
            yield from _under_header(rows[start], rows[start + 1 : end], columns)
        yield from (Line(row.place, joined(row), joined(row) * row.bold) for row in rows[end:stop])


def _starts(rows: list[Cells], columns: Columns, may_have_banner: bool) -> Iterator[int]:
    """Where each header or banner is: near the top, after a break, or repeated on a new page."""
    header: Cells | None = None
    in_banner = seen_data = False
    for at, row in enumerate(rows):
        after_break = at < _HEADER_WITHIN or sum(map(bool, rows[at - 1].cells)) < 2
        if not (after_break or in_banner or row.bold or (header and row.cells == header.cells)):
            continue
        if columns.header and not header and any(row.cells):
            header = row
            yield at
        elif len(filled(row)) < 2:
            continue
        elif may_have_banner and not columns.roles and headers.is_banner(row.cells):
            header, in_banner = row, True
            yield at
        elif not in_banner and _is_header(rows, at, columns, is_first=not (seen_data or header)):
            header = row
            yield at
        elif not headless.is_furniture(row) and not headings.is_numbered(joined(row)):
            seen_data = True


def _is_header(rows: list[Cells], at: int, columns: Columns, is_first: bool) -> bool:
    cells, below = rows[at].cells, rows[at + 1 : at + 50]
    if headers.is_sure(cells):
        return not (columns.all_words and joined(rows[at]).islower())
    if not is_first or not any(any(row.cells) for row in below) or not headers.is_likely(cells):
        return False
    if any(headers.is_sure(row.cells) for row in below[:_MOST_TITLES]):
        return False
    if joined(rows[at]).islower():  # word, sword, world
        is_grid = len(filled(rows[at])) > 2 and all(
            c.is_words for c in sample(below) if not c.is_numbers
        )
        return not columns and not (
            is_grid and not any(c.is_numbers or c.repeats for c in sample(below))
        )
    return True


def _leads_on(row: Cells, is_last_table: bool) -> bool:
    """Whether a row at the end of a table is really a gap, or the heading of the next table."""
    cells = filled(row)
    if len(cells) != 1 or is_last_table:
        return not cells
    text = cells[0]
    return "\n" not in text and (row.bold or headings.is_numbered(text) or headings.is_label(text))


def _title(row: Cells) -> Row:
    text = joined(row)
    numbered = [cell for cell in filled(row) if headings.is_numbered(cell.replace("\n", " "))]
    if len(filled(row)) == 1 and (tip := furniture.tip(text)):
        return Line(row.place, f"Tip: {tip}")
    if numbered or headings.is_numbered(text) or (row.bold and len(filled(row)) == 1):
        is_mixed = numbered and headless.is_furniture(row)
        return Heading(row.place, numbered[0] if is_mixed else text, UNSTYLED)
    if headings.is_dated(text):
        return Heading(row.place, text, UNSTYLED)
    return Skipped(row.place, text, "is above the table's header")


def _under_banner(banner: Cells, rows: list[Cells], columns: Columns) -> Iterator[Row]:
    """Each name in the banner heads the columns from its own up to the next name's."""
    starts = [
        at for at, cell in enumerate(banner.cells) if cell and not (at == 0 and _is_corner(cell))
    ]
    slices: list[list[Cells]] = [[] for _ in starts]
    for row in rows:
        if has_letters(left := " ".join(row.cells[: starts[0]]).strip()):
            yield Skipped(row.place, left, "is in a column with no heading")
        for part, (start, stop) in zip(slices, pairwise([*starts, len(row.cells)]), strict=True):
            if start >= len(row.cells):
                break
            part.append(replace(row, cells=row.cells[start:stop]))
    for start, part in zip(starts, slices, strict=True):
        yield Heading(banner.place, banner.cells[start].replace("\n", " "), UNSTYLED)
        yield from _tables(part, columns, may_have_banner=False)


def _is_corner(cell: str) -> bool:
    return headers.role_of(cell) in (Role.NUMBER, Role.SKIP, Role.UNIT)


def _without_header(rows: list[Cells], columns: Columns, may_have_banner: bool) -> Iterator[Row]:
    at = None if columns else headless.unknown_header(rows)
    if at is None:
        yield from headless.read(rows, columns)
        return
    header, body = rows[at], rows[at + 1 :]
    yield from (_title(row) for row in rows[:at] if any(row.cells))
    if may_have_banner and all(
        column.is_words and not column.is_numbers for column in sample(body)
    ):
        yield Note(
            f"Each column was read as a unit, named in {header.place}. "
            "For words and meanings, use --columns header,word,hint."
        )
        yield from _under_banner(header, body, columns)
    else:
        yield Skipped(header.place, joined(header), "is a header; to keep it, use --columns")
        yield from headless.read(body, columns)


def _under_header(header: Cells, rows: list[Cells], columns: Columns) -> Iterator[Row]:
    names = [cell.replace("\n", " ") for cell in header.cells]
    if columns.all_words:
        yield from headless.read(rows, columns)
        return
    named = list(columns.roles or headers.roles_in(names))
    roles = {at: role for at, role in enumerate(named) if role}
    if Role.WORD not in roles.values():
        roles = guess_roles(rows, roles or {len(names): Role.SKIP})
    if Role.WORD not in roles.values():
        yield Note("No column is named for words. Say which it is with --columns.")
        yield from (Skipped(r.place, joined(r), "has no word") for r in rows if any(r.cells))
        return
    if not columns:
        roles |= _unnamed_clue(roles, names, rows)
        yield _header_note(header, roles)
    width = len(columns.roles) or max(at for at, name in enumerate(names, 1) if name)
    fitted = [row if len(row.cells) <= width else _fitted(row, width, roles) for row in rows]
    yield from Records(roles, names).read([row for row in fitted if isinstance(row, Cells)])
    yield from (row for row in fitted if isinstance(row, Skipped))
    if not columns:
        for row in fitted:
            if isinstance(row, Cells) and has_letters(beyond := " ".join(row.cells[width:])):
                yield Skipped(row.place, beyond, "is in a column with no name")


def _unnamed_clue(roles: dict[int, Role], names: list[str], rows: list[Cells]) -> dict[int, Role]:
    """With no column named for hints, one of phrases whose name is unknown is taken for them."""
    if Role.HINT in roles.values():
        return {}
    for column in sample(rows[:200]):
        is_unknown = column.at < len(names) and not headers.role_of(names[column.at])
        if is_unknown and roles.get(column.at) in (None, Role.SKIP) and column.size > 2:
            if not (column.is_numbers or column.is_codes or column.repeats):
                return {column.at: Role.HINT}
    return {}


def _fitted(row: Cells, width: int, roles: dict[int, Role]) -> Cells | Skipped:
    """A row of text with too many cells has a delimiter, unquoted, in its last column."""
    if not row.delimiter.strip("\t") or not any(row.cells[width:]):
        return row
    word = max(at for at, role in roles.items() if role is Role.WORD)
    if any(role in (Role.HINT, Role.SENTENCE) for at, role in roles.items() if at < word):
        return Skipped(row.place, joined(row), "has more cells than the header; quote its commas")
    last = row.delimiter.join(filter(None, row.cells[width - 1 :]))
    return replace(row, cells=[*row.cells[: width - 1], last])


def _header_note(header: Cells, roles: dict[int, Role]) -> Note:
    in_order = [roles.get(at, Role.SKIP) for at in range(len(header.cells))]
    while in_order[-1] is Role.SKIP and not header.cells[len(in_order) - 1]:
        in_order.pop()
    return Note(
        f'"{", ".join(filled(header))[:80]}" was taken as a header, '
        f"and read as --columns {spell(in_order)}."
    )
