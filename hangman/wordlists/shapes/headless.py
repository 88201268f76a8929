"""A table with no header: words with their meanings, a grid of words, or mere page layout."""

from collections.abc import Iterator

from hangman.wordlists.rows import Cells, Line, Note, Row, Skipped
from hangman.wordlists.shapes import furniture, headings, oddities, phrases, words
from hangman.wordlists.shapes.columns import SAMPLE, guess_all_roles, sample
from hangman.wordlists.shapes.records import Records
from hangman.wordlists.shapes.roles import Columns, Role, spell


def read(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    """Each stretch between two headings is a table of its own."""
    units_have_a_column = Role.UNIT in columns.roles or _units_have_a_column(rows[:SAMPLE])
    part: list[Cells] = []
    for row in rows:
        if _is_heading(row, units_have_a_column):
            yield from _part(part, columns)
            part = []
            is_mixed = any(map(furniture.reason, row.filled[1:]))
            text = row.as_written if row.delimiter else ": ".join(c.rstrip(":") for c in row.filled)
            yield Line(row.place, (is_mixed and oddities.heading_in(row)) or text)
        else:
            part.append(row)
    yield from _part(part, columns)


def _units_have_a_column(rows: list[Cells]) -> bool:
    wide = [row for row in rows if len(row.filled) > 1]
    left = _leftmost(wide)
    firsts = [row.cells[left] for row in wide if row.cells[left]]
    return sum(map(headings.is_numbered, firsts)) > 0.7 * len(firsts)


def _leftmost(rows: list[Cells]) -> int:
    return min((row.cells.index(row.filled[0]) for row in rows), default=0)


def _is_heading(row: Cells, units_have_a_column: bool) -> bool:
    first = next(filter(None, row.cells), "")
    if not first or words.is_plain(first) or "\n" in first:
        return False
    if headings.is_numbered(first):
        return not units_have_a_column
    return headings.is_label(first) and (len(row.filled) == 1 or not units_have_a_column)


def _part(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    is_data = [len(row.filled) > 1 and not oddities.is_furniture(row) for row in rows]
    data = [row for row, wanted in zip(rows, is_data, strict=True) if wanted]
    if not data or (not columns.roles and oddities.is_layout(data)):
        yield from (line for row in rows for line in _cell_by_cell(row))
        return
    if oddities.is_word_search(data):
        yield from (Skipped(row.place, row.text, "is a puzzle") for row in rows if row.filled)
        return
    roles = _roles(data, rows, columns)
    if Role.WORD not in roles.values():
        yield from (line for row in rows for line in _whole(row))
        return
    if not columns and (note := _note(roles, data[0])):
        yield note
    records = Records(roles, all_spellings=columns.all_words)
    last, is_stated = max(roles), bool(columns)
    ends_in_clue = roles[last] in (Role.HINT, Role.SENTENCE)
    stretch: list[Cells] = []
    for at, row in enumerate(rows):
        carries_on = is_stated or (bool(stretch) and any(rows[at - 1].cells))
        if is_data[at] or _is_short_record(row, roles, carries_on):
            if ends_in_clue and row.delimiter:
                row.join_from(last)
            stretch.append(row)
        elif any(row.cells) or not stretch:
            yield from records.read(stretch)
            stretch = []
            yield from _whole(row)
    yield from records.read(stretch)


def _roles(data: list[Cells], rows: list[Cells], columns: Columns) -> dict[int, Role]:
    if columns.roles:
        first_used = _leftmost(data[:SAMPLE])  # a sheet's table need not start in column A
        shift = 0 if columns.roles.index(Role.WORD) >= first_used else first_used
        return dict(enumerate(columns.roles, shift))
    _close_up(data)
    if columns.all_words:
        return {c.at: Role.NUMBER if c.is_numbers else Role.WORD for c in sample(data)}
    last = next(row for row in reversed(rows) if any(row.cells))
    ends_short = len(last.filled) == 1 and last.text.isalpha() and last.text.islower()
    roles = guess_all_roles(data, laid_out=data[0].on_page or ends_short)
    is_one_meaning = Role.HINT in roles.values() and Role.SENTENCE not in roles.values()
    if data[0].delimiter.endswith(" ") and is_one_meaning and roles.get(0) is Role.WORD:
        return {0: Role.WORD, 1: Role.HINT}  # brisk, quick, lively
    return roles


def _close_up(data: list[Cells]) -> None:
    """Where Tab was pressed until the columns lined up, the empty cells mean nothing."""
    spans = {tuple(at for at, cell in enumerate(row.cells) if cell) for row in data[:SAMPLE]}
    is_alike = len({(span[0], len(span)) for span in spans}) == 1
    if len(spans) > 1 and is_alike and not data[0].delimiter:
        for row in data:
            row.cells = row.filled


def _is_short_record(row: Cells, roles: dict[int, Role], carries_on: bool) -> bool:
    """Whether a row of one cell belongs to the table, as a word with no meaning does."""
    if len(row.filled) != 1:
        return False
    (cell,) = row.filled
    if roles.get(row.cells.index(cell)) is not Role.WORD:
        return carries_on or Role.UNIT in roles.values()
    is_plain = phrases.size(words.unmark(cell)[1]) <= 2 and not cell.endswith((":", ","))
    return is_plain and (cell[0].islower() or (carries_on and not row.bold))


def _whole(row: Cells) -> Iterator[Row]:
    """The row as the line that it was cut from, if it was."""
    if row.delimiter and len(row.filled) > 1:
        yield Line(row.place, row.as_written)
    else:
        yield from _cell_by_cell(row)


def _cell_by_cell(row: Cells) -> Iterator[Row]:
    if len(row.filled) > 1 and oddities.is_furniture(row):
        if heading := oddities.heading_in(row):
            yield Line(row.place, heading)
        else:
            yield Skipped(row.place, row.text, furniture.reason(row.text) or "is a remark")
        return
    for cell in row.filled or [""]:
        if "\n" in cell:
            yield from (Line(row.place, line) for line in [*cell.split("\n"), ""])
        else:
            yield Line(row.place, cell, cell * row.bold)


def _note(roles: dict[int, Role], first: Cells) -> Note | None:
    kinds = list(roles.values())
    if kinds.count(Role.WORD) == 1 or Role.HINT in kinds:
        return Note(
            f"There is no header, so it was read as --columns {spell(roles, max(roles) + 1)}. "
            "If every cell is a word, use --columns words."
        )
    if Role.NUMBER in kinds or words.unmark(first.filled[-1])[0] is not None:
        return None
    return Note("Every cell was read as a word. For meanings, use --columns word,hint.")
