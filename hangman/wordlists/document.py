"""A teacher's text laid out to be shown, with the position of every word that can be clicked."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

_EMOJI = "\U0001f000-\U0001faff"
_LETTER = (
    r"[^\s\x00-@\[-`{-\xbf×÷\u2000-\u2bff\u3000-\u303f\ue000-\uf8ff\ufe00-\ufe0f\ufeff-\uff20"
    f"{_EMOJI}]"
)
_INSIDE_WORDS = "'’‘`´·•‧\xad\u200b\u200c\u200d"
WORD = re.compile(rf"{_LETTER}(?:[{_INSIDE_WORDS}]?{_LETTER}|\d)*")
# Tk counts some of these as two characters, and may crash on others. Each is shown as one space.
_UNSHOWABLE = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u2300-\u24ff\u2600-\u27bf\u2b00-\u2bff\ud800-\uf8ff\ufe0f"
    "\U00010000-\U0010ffff]"
)
_CELL_WIDTH = 32  # characters, after which a cell goes on in the line below
_LONGEST_LINE = 2000  # Tk is slow to lay out longer ones


class Place(NamedTuple):
    source: int  # which of several files
    name: str  # such as "line 12"


class Passage(NamedTuple):
    """A cell of a table, or a whole line of running text."""

    text: str
    place: Place
    row: int  # the cells of one row share this number, which rises through the document
    table: int | None = None
    column: int = 0


class Token(NamedTuple):
    """A run of letters. Elsewhere a token is known by its index, and a span is a range of those."""

    cell: Passage
    start: int  # in the cell's text
    line: int  # in the document's lines
    left: int  # in that line
    text: str

    @property
    def stop(self) -> int:
        return self.start + len(self.text)


class TableLayout(NamedTuple):
    head_line: int  # an empty line above it, where the columns' heads go
    rows: list[range]  # the lines that each row takes
    longest: list[list[str]]  # each column's longest texts, to measure its width by


class Column(NamedTuple):
    table: int
    number: int


@dataclass(eq=False)
class Document:
    lines: list[str] = field(default_factory=list)  # a table's cells are parted by tabs
    tokens: list[Token] = field(default_factory=list)
    tables: list[TableLayout] = field(default_factory=list)
    styles: dict[int, str] = field(default_factory=dict)  # "heading" or "muted", by line
    written: list[str] = field(default_factory=list)  # each row as text, for editing

    def add_line(self, text: str, place: Place, style: str = "") -> None:
        cell = Passage(text, place, len(self.lines))
        parts = [(0, text)] if len(text) <= _LONGEST_LINE else _wrapped(text, _LONGEST_LINE)
        for start, part in parts:
            if style:
                self.styles[len(self.lines)] = style
            self._add_tokens(cell, start, part, len(self.lines), 0)
            self.lines.append(_UNSHOWABLE.sub(" ", part))
        if style != "muted":
            self.written.append(text)

    def add_table(self, rows: Sequence[tuple[Place, Sequence[str]]]) -> None:
        """Add rows of cells. Every row has the same number of them."""
        columns = zip(*(texts for _, texts in rows), strict=True)
        table = TableLayout(len(self.lines), [], [_longest(column) for column in columns])
        self.lines.append("")
        for place, texts in rows:
            first_line = len(self.lines)
            self._add_row(place, texts)
            table.rows.append(range(first_line, len(self.lines)))
            self.written.append("\t".join(texts).replace("\n", " ").rstrip("\t"))
        self.tables.append(table)

    def column_of(self, token: int) -> Column | None:
        cell = self.tokens[token].cell
        return None if cell.table is None else Column(cell.table, cell.column)

    def tokens_in(self, column: Column) -> list[int]:
        rows = self.tables[column.table].rows
        in_table = self.tokens_on(rows[0].start, rows[-1].stop)
        return [token for token in in_table if self.tokens[token].cell.column == column.number]

    def tokens_on(self, first_line: int, stop_line: int) -> range:
        """The tokens of the rows that start on these lines."""
        start = bisect_left(self.tokens, first_line, key=lambda token: token.cell.row)
        stop = bisect_left(self.tokens, stop_line, key=lambda token: token.cell.row)
        return range(start, stop)

    def between(self, one: int, other: int) -> list[int]:
        """The tokens from one to the other. Within a table, only those of the columns between."""
        span = range(min(one, other), max(one, other) + 1)
        first, last = self.tokens[span[0]].cell, self.tokens[span[-1]].cell
        if first.table is None or first.table != last.table or first is last:
            return list(span)
        left, right = sorted((first.column, last.column))
        in_rows = self.tokens_on(first.row, last.row + 1)
        return [token for token in in_rows if left <= self.tokens[token].cell.column <= right]

    def text_of(self, span: range) -> str:
        """The text of a span that lies within one cell."""
        first, last = self.tokens[span[0]], self.tokens[span[-1]]
        return first.cell.text[first.start : last.stop]

    def _add_row(self, place: Place, texts: Sequence[str]) -> None:
        first_line = len(self.lines)
        wrapped = [_wrapped(text, _CELL_WIDTH) or [(0, "")] for text in texts]
        lines = [[part for _, part in line] for line in zip_longest(*wrapped, fillvalue=(0, ""))]
        for column, parts in enumerate(wrapped):
            cell = Passage(texts[column], place, first_line, len(self.tables), column)
            for depth, (start, part) in enumerate(parts):
                left = sum(map(len, lines[depth][:column])) + column
                self._add_tokens(cell, start, part, first_line + depth, left)
        for line in lines:
            shown = "\t".join(part.replace("\t", " ") for part in line)
            self.lines.append(_UNSHOWABLE.sub(" ", shown))

    def _add_tokens(self, cell: Passage, start: int, part: str, line: int, left: int) -> None:
        for match in WORD.finditer(part):
            offset = match.start()
            self.tokens.append(Token(cell, start + offset, line, left + offset, match[0]))


def _wrapped(text: str, width: int) -> list[tuple[int, str]]:
    """The text cut at line breaks and spaces, each part with the index at which it starts."""
    parts = re.finditer(rf"\S[^\n]{{0,{width - 1}}}(?=\s|$)|\S{{1,{2 * width}}}", text)
    return [(part.start(), part[0]) for part in parts]


def _longest(cells: Iterable[str]) -> list[str]:
    candidates = sorted(set(cells), key=len)[-20:]
    parts = (part for cell in candidates for _, part in _wrapped(cell[:500], _CELL_WIDTH))
    return [_UNSHOWABLE.sub(" ", part) for part in sorted(parts, key=len)[-20:]]
