"""Tables with no header: words with their meanings, grids of words, or mere page layout."""

from collections.abc import Iterator
from dataclasses import replace

from hangman.wordlists.rows import Cells, Line, Note, Row, Skipped
from hangman.wordlists.shapes import furniture, headings, meanings, phrases, words
from hangman.wordlists.shapes.columns import SAMPLE, guess_roles, sample
from hangman.wordlists.shapes.records import Records, joined
from hangman.wordlists.shapes.roles import Columns, Role, spell


def filled(row: Cells) -> list[str]:
    return [cell for cell in row.cells if cell]


def is_furniture(row: Cells) -> bool:
    """Whether the row is like "Name: ____ | Date: ____", or a sentence cut at its commas."""
    first = next(filter(None, row.cells), "a")
    if first[0].islower() or "\n" in first or (first.isalpha() and not row.delimiter.endswith(" ")):
        return (
            first != "a"
            and "__" in joined(row)
            and bool(first[0].isupper() and furniture.reason(joined(row)))
        )
    text = (row.delimiter.strip("\t") or " ").join(filled(row))
    is_cut_prose = row.delimiter == ", " and phrases.is_prose(first) and row.cells[1][:1].islower()
    return is_cut_prose or bool(furniture.reason(text) or furniture.reason(first))


def unknown_header(rows: list[Cells]) -> int | None:
    """Where a header is that has no known names, but looks unlike the rows below it."""
    wide = (at for at, row in enumerate(rows[:12]) if len(filled(row)) > 1)
    at = next((at for at in wide if not is_furniture(rows[at])), None)
    if at is None:
        return None
    first, body = rows[at], [row for row in rows[at + 1 : at + SAMPLE] if any(row.cells)]
    names = filled(first)
    if len(body) < 2 or any(phrases.is_meaning(name) or not name[0].isalpha() for name in names):
        return None
    if headings.is_numbered(names[0]) or any("\n" in name for name in names):
        return None
    below = [c for c in sample(body) if c.at < len(first.cells) and first.cells[c.at]]
    stands_out = first.bold and not any(row.bold for row in body[:2])
    is_over_numbers = any(
        c.share(lambda x: x[0].isdigit()) == 1 and len(c.cells) > 1 and c.is_numbers for c in below
    )
    lower = [c for c in below if c.is_words and c.share(lambda x: x[0].islower()) > 0.8]
    has_capitals = all(name[0].isupper() for name in names) and (
        len(lower) == len(below) > 1 or (bool(lower) and any(c.size > 3 for c in below))
    )
    return at if stands_out or is_over_numbers or has_capitals else None


def read(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    """Each stretch between two headings is a table of its own."""
    leading = [cells[0] for row in rows[:SAMPLE] if len(cells := filled(row)) > 1]
    in_column = _units_have_a_column(rows[:SAMPLE], leading) or Role.UNIT in columns.roles
    part: list[Cells] = []
    for row in rows:
        first = next(filter(None, row.cells), "")
        is_wide = len(filled(row)) > 1 if not first.isalpha() else False
        is_heading = (
            not first.isalpha()
            and "\n" not in first
            and (headings.is_numbered(first) or headings.is_label(first))
        )
        if is_heading and not (in_column and (is_wide or headings.is_numbered(first))):
            yield from _part(part, columns)
            part = []
            kept = [cell for cell in filled(row) if not furniture.reason(cell)] or [first]
            yield Line(row.place, (row.delimiter.strip("\t") or " ").join(kept))
        else:
            part.append(row)
    yield from _part(part, columns)


def _units_have_a_column(rows: list[Cells], leading: list[str]) -> bool:
    firsts = [row.cells[0] for row in rows if len(filled(row)) > 1 and row.cells[0]]
    named = [cell for cell in firsts or leading if headings.is_numbered(cell)]
    return len(named) > 0.7 * len(firsts or leading)


def _part(rows: list[Cells], columns: Columns) -> Iterator[Row]:
    is_data = [sum(map(bool, row.cells)) > 1 and not is_furniture(row) for row in rows]
    data = [row for row, wanted in zip(rows, is_data, strict=True) if wanted]
    if not data or (not columns.roles and _is_layout(data)):
        yield from _as_lines(rows)
        return
    if _is_letter_grid(data):
        yield from (
            Skipped(r.place, joined(r), "is a grid of letters") for r in rows if any(r.cells)
        )
        return
    if not columns.roles:
        _close_up(data)
    roles = _roles(data, columns)
    word_columns = [at for at, role in roles.items() if role is Role.WORD]
    if not word_columns:
        yield from _as_lines(rows, whole=True)
        return
    if not columns:
        yield from _notes(roles, data)
    records = Records(roles, variants=len(word_columns) == 1 and not columns.all_words)
    has_units = Role.UNIT in roles.values()
    stretch: list[Cells] = []
    for at, row in enumerate(rows):
        follows_data = bool(stretch) and any(rows[at - 1].cells)
        if is_data[at] or _is_short_row(
            row, word_columns, follows_data or bool(columns), has_units
        ):
            stretch.append(_with_overflow(row, roles))
        elif any(row.cells) or not stretch:
            yield from records.read(stretch)
            stretch = []
            yield from _as_lines([row], whole=True)
    yield from records.read(stretch)


def _roles(data: list[Cells], columns: Columns) -> dict[int, Role]:
    if columns.all_words:
        return {c.at: Role.NUMBER if c.is_numbers else Role.WORD for c in sample(data)}
    if columns.roles:
        used = [column.at for column in sample(data)]
        shift = 0 if columns.roles.index(Role.WORD) >= used[0] else used[0]
        return dict(enumerate(columns.roles, shift))
    roles = guess_roles(data, {})
    if data[0].delimiter.strip("\t").endswith(" ") and Role.HINT in roles.values():
        # "brisk, quick, lively": all that follows the word is its meaning.
        first, *others = sorted(roles)
        if roles[first] is Role.WORD and Role.SENTENCE not in roles.values():
            return {first: Role.WORD, others[0]: Role.HINT}
    return roles


def _with_overflow(row: Cells, roles: dict[int, Role]) -> Cells:
    last = max(roles)
    if len(row.cells) <= last + 1 or not row.delimiter.strip("\t"):
        return row
    if roles[last] not in (Role.HINT, Role.SENTENCE):
        return row
    return replace(
        row, cells=[*row.cells[:last], row.delimiter.join(filter(None, row.cells[last:]))]
    )


def _is_short_row(row: Cells, word_columns: list[int], follows_data: bool, has_units: bool) -> bool:
    """Whether a row of one cell belongs to the table, as a word with no meaning does."""
    cells = filled(row)
    if len(cells) != 1:
        return False
    if row.cells.index(cells[0]) not in word_columns:
        return has_units or follows_data
    is_plain = phrases.size(words.unmark(cells[0])[1]) <= 2 and not cells[0].endswith((":", ","))
    return is_plain and (cells[0][0].islower() or (follows_data and not row.bold))


def _is_layout(data: list[Cells]) -> bool:
    """Whether the cells are boxes that each hold lines of their own."""
    cells = [cell for row in data[:SAMPLE] for cell in filled(row)]
    tall = [cell.split("\n") for cell in cells if "\n" in cell]
    holds_lists = any(
        sum(not phrases.is_meaning(words.unmark(line)[1]) for line in lines)
        > max(1, len(lines) / 2)
        or len(lines) > 3
        for lines in tall
    )
    first_is_word = all("\n" not in filled(row)[0] for row in data[:SAMPLE])
    has_pairs = sum(_is_pair(cell) for cell in cells) > 0.7 * len(cells)
    return (holds_lists and not first_is_word) or (holds_lists and len(data) == 1) or has_pairs


def _is_pair(cell: str) -> bool:
    pair = meanings.split(words.unmark(cell.replace("\n", " - "))[1])
    return (
        pair is not None
        and phrases.size(pair[0]) < 3
        and phrases.size(pair[1]) > 1
        and "\n" not in cell
    )


def _is_letter_grid(data: list[Cells]) -> bool:
    cells = [cell for row in data[:SAMPLE] for cell in filled(row)]
    return len(cells) > 15 and sum(len(c) == 1 and c.isalpha() for c in cells) > 0.9 * len(cells)


def _close_up(data: list[Cells]) -> None:
    """Where tabs were pressed until the columns lined up, the empty cells mean nothing."""
    patterns = {tuple(map(bool, row.cells[:40])) for row in data[:SAMPLE]}
    starts = {pattern.index(True) for pattern in patterns if True in pattern}
    is_typed = all(row.delimiter in ("", "\t") for row in data[:SAMPLE])
    spans = {tuple(at for at, cell in enumerate(pattern) if cell) for pattern in patterns}
    if is_typed and len(spans) > 1 and len({len(span) for span in spans}) == len(starts) == 1:
        for row in data:
            row.cells = filled(row)


def _as_lines(rows: list[Cells], whole: bool = False) -> Iterator[Row]:
    for row in rows:
        cells = filled(row)
        if len(cells) > 1 and (is_furniture(row) or (whole and row.delimiter.strip("\t"))):
            text = (row.delimiter.strip("\t") or " ").join(cells)
            is_known = whole and not is_furniture(row)
            yield (
                Line(row.place, text)
                if is_known or (headings.is_numbered(text) and furniture.reason(text) is None)
                else Skipped(row.place, text, furniture.reason(text) or "is a remark, not a word")
            )
            continue
        for cell in cells or [""]:
            lines = cell.split("\n")
            yield from (
                Line(row.place, line, line * (row.bold and len(lines) == 1)) for line in lines
            )
            if len(lines) > 1:
                yield Line(row.place, "")


def _notes(roles: dict[int, Role], data: list[Cells]) -> Iterator[Note]:
    in_order = [roles.get(at, Role.SKIP) for at in range(max(roles) + 1)]
    if in_order.count(Role.WORD) > 1 and Role.HINT not in in_order:
        if Role.NUMBER not in in_order and words.unmark(filled(data[0])[-1])[0] is None:
            yield Note("Every cell was read as a word. For meanings, use --columns word,hint.")
    else:
        yield Note(
            f"There is no header, so it was read as --columns {spell(in_order)}. "
            "If every cell is a word, use --columns words."
        )
