"""Reports as text for a terminal."""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from hangman.report.tables import SIGNS, Page, Table

WIDTH = 100
_GAP = "  "
_GRID_WORDS = 25
_NARROWEST = 16


def render(pages: Sequence[Page]) -> str:
    lines = []
    for page in pages:
        title = safe(page.title)
        lines += [title, "=" * _width(title), safe(page.subtitle), ""]
        for table in page.tables:
            lines += [safe(table.title), "-" * _width(safe(table.title))]
            if table.rows:
                lines += _grid(table) if table.is_grid else _table(table)
            lines += [*_wrap(safe(table.note), WIDTH), ""]
    return "\n".join(line.rstrip() for line in lines)


def safe(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(c) == "Cc" else c for c in text)


def _table(table: Table) -> Iterator[str]:
    rows = [[safe(cell) for cell in row] for row in (table.columns, *table.rows)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + len(_GAP) * (len(widths) - 1) > WIDTH and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    for row in rows:
        cells = [_wrap(cell, width) for cell, width in zip(row, widths, strict=True)]
        for line in zip_longest(*cells, fillvalue=""):
            yield _GAP.join(map(_padded, line, widths))


def _grid(table: Table) -> Iterator[str]:
    """Words are too wide to head columns, so they are numbered, and listed underneath."""
    names = [safe(row[0]) for row in table.rows]
    margin = max(map(_width, names))
    for start in range(1, len(table.columns), _GRID_WORDS):
        numbers = range(start, min(start + _GRID_WORDS, len(table.columns)))
        step = max(3, len(str(numbers[-1])) + 1)
        yield " " * margin + "".join(f"{number:>{step}}" for number in numbers)
        for name, row in zip(names, table.rows, strict=True):
            signs = "".join(f"{SIGNS[row[number]].ascii:>{step}}" for number in numbers)
            yield _padded(name, margin) + signs
        yield ""
        yield from _flowed([f"{number} {safe(table.columns[number])}" for number in numbers])
        yield ""
    yield from _flowed([f"{sign.ascii} {sign.meaning}".strip() for sign in SIGNS.values()])


def _flowed(items: list[str]) -> Iterator[str]:
    """Lines of items, none of which is split between two."""
    line = items[0]
    for item in items[1:]:
        if _width(line + item) + 3 > WIDTH:
            yield line
            line = item
        else:
            line += "   " + item
    yield line


def _wrap(text: str, width: int) -> list[str]:
    if _width(text) <= width:
        return [text] if text else []
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """In a terminal's columns: an accent takes none, and a Chinese character two."""
    if text.isascii():
        return len(text)
    seen = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in seen)
