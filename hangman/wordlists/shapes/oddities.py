"""Rows and tables that are not what they seem: titles, unknown headers, page layout, puzzles."""

from hangman.wordlists.rows import Cells
from hangman.wordlists.shapes import furniture, headers, headings, meanings, phrases, words
from hangman.wordlists.shapes.columns import SAMPLE, Column, sample


def is_furniture(row: Cells) -> bool:
    """Whether the row is like "Name: | ____ | Date:", or a sentence that was cut at a comma."""
    first = next(filter(None, row.cells), "")
    if not first[:1].isupper() or "\n" in first:
        return False
    if row.delimiter == ", " and phrases.is_prose(first) and row.filled[-1][0].islower():
        return True
    if furniture.is_field(first, row.filled[-1]):
        return True
    if words.is_plain(first) and row.delimiter != ", " and "__" not in "".join(row.cells):
        return False
    if any("___" in cell and furniture.reason(cell) for cell in row.filled):
        return True
    is_one_line = row.delimiter == ", " or ":" in first or "__" in row.text
    return bool(furniture.reason(first) or (is_one_line and furniture.reason(row.as_written)))


def heading_in(row: Cells) -> str | None:
    """A numbered or dated heading that the row holds, without any "Name: ____" beside it."""
    cells = [cell.replace("\n", " ") for cell in row.filled]
    text = " ".join(cell for cell in cells if not furniture.reason(cell) and cell.strip("_"))
    for candidate in (row.text.replace(": ", " "), text, *cells):
        if headings.is_numbered(candidate) or headings.is_dated(candidate):
            return text if headings.is_numbered(text) else candidate
    return None


def unknown_header(rows: list[Cells]) -> int | None:
    """Where a header is that has no known names, but looks unlike the rows below it."""
    top = enumerate(rows[: headers.WITHIN])
    at = next((at for at, row in top if len(row.filled) > 1 and not is_furniture(row)), None)
    if at is None:
        return None
    first, body = rows[at], [row for row in rows[at + 1 : at + SAMPLE] if any(row.cells)]
    below = [column for column in sample(body) if any(first.cells[column.at : column.at + 1])]
    if sum(_is_sorted_by(first.cells[c.at], c) for c in below) > max(1, len(first.filled) / 2):
        return at
    if not all(map(_could_name_a_column, first.filled)):
        return None
    stands_out = first.bold and not any(row.bold for row in body[:2])
    is_over_numbers = any(column.is_numbers and _starts_with_digits(column) for column in below)
    has_capitals = all(name[0].isupper() for name in first.filled) and _is_lower_case(below)
    return at if len(body) > 1 and (stands_out or is_over_numbers or has_capitals) else None


def _is_sorted_by(name: str, column: Column) -> bool:
    """As in a word sort, where "ai" heads rain and train."""
    is_in_all = len(column.cells) > 1 and all(name.lower() in cell[1:] for cell in column.cells)
    return headings.is_pattern(name) or (len(name) < 5 and is_in_all)


def _could_name_a_column(cell: str) -> bool:
    is_short = "\n" not in cell and not phrases.is_meaning(cell)
    return is_short and cell[0].isalpha() and not headings.is_numbered(cell)


def _starts_with_digits(column: Column) -> bool:
    return len(column.cells) > 1 and all(cell[0].isdigit() for cell in column.cells)


def _is_lower_case(columns: list[Column]) -> bool:
    """Whether they are all words in lower case, or are such words beside meanings."""
    lower = [c for c in columns if c.is_words and c.share(lambda cell: cell[0].islower()) > 0.8]
    has_meanings = any(column.share(phrases.is_meaning) > 0.5 for column in columns)
    return len(lower) == len(columns) > 1 or (bool(lower) and has_meanings)


def is_layout(rows: list[Cells]) -> bool:
    """Whether the cells are boxes that each hold lines of their own."""
    rows = rows[:SAMPLE]
    cells = [cell for row in rows for cell in row.filled]
    if sum(map(_is_pair, cells)) > 0.7 * len(cells):
        return True
    starts_with_words = len(rows) > 1 and not any("\n" in row.filled[0] for row in rows)
    return not starts_with_words and any(_holds_a_list(cell) for cell in cells if "\n" in cell)


def _is_pair(cell: str) -> bool:
    pair = None if "\n" in cell else meanings.split(words.unmark(cell)[1])
    return pair is not None and phrases.size(pair[0]) < 3 and phrases.size(pair[1]) > 1


def _holds_a_list(cell: str) -> bool:
    lines = [words.unmark(line)[1] for line in cell.split("\n")]
    short = sum(not phrases.is_meaning(line) for line in lines)
    return len(lines) > 3 or short > max(1, len(lines) / 2)


def is_word_search(rows: list[Cells]) -> bool:
    cells = [cell for row in rows[:SAMPLE] for cell in row.filled]
    letters = sum(len(cell) == 1 and cell.isalpha() for cell in cells)
    return len(cells) > 15 and letters > 0.9 * len(cells)
