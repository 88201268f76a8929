"""A document's runs of text gathered into paragraphs and tables, for any document format."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hangman.wordlists import limits
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.rows import BULLET, SUB_BULLET, Cells, Heading, Line, Row, Skipped

_WIDEST = 64


def is_footnote_mark(raised: str) -> bool:
    """Whether raised text marks a footnote. Letters, as in 1st or Mme, belong to their word."""
    return bool(raised.strip()) and not any(map(str.isalpha, raised))


@dataclass
class _Paragraph:
    parts: list[str] = field(default_factory=list)
    bold_parts: int = 0  # how many parts, from the first, are bold
    struck: list[str] = field(default_factory=list)


@dataclass
class _Table:
    number: int
    rows: int = 0
    cells: list[str] = field(default_factory=list)
    content: list[Row] = field(default_factory=list)  # of the cell that is open
    layout: list[Row] = field(default_factory=list)  # of the row's closed cells
    bold: bool = True
    merged: bool = False
    arranges: bool = False  # the row only lays out the page, and holds no record


class Flow:
    """Gathers what a format's reader writes into it, and gives back finished rows."""

    def __init__(self) -> None:
        self._done: list[Row] = []
        self._paragraph = _Paragraph()
        self._tables: list[_Table] = []
        self._interrupted: list[tuple[_Paragraph, list[_Table]]] = []
        self._paragraph_count = self._table_count = self._line_count = 0

    def take(self) -> Iterator[Row]:
        done, self._done = self._done, []
        return iter(done)

    def write(self, text: str, bold: bool = False, struck: bool = False) -> None:
        paragraph = self._paragraph
        if struck:
            paragraph.struck.append(text)
            return
        if paragraph.bold_parts == len(paragraph.parts) and (bold or text.isspace()):
            paragraph.bold_parts += 1
        paragraph.parts.append(text)

    def skip(self, text: str, reason: SkipReason) -> None:
        if text.strip():
            self._done.append(Skipped(self._place(), text, reason))

    def end_paragraph(self, level: int | None = None, depth: int = 0) -> None:
        """End a paragraph. `level` is a heading's, and `depth` counts the lists that it is in."""
        paragraph, self._paragraph = self._paragraph, _Paragraph()
        self.skip("".join(paragraph.struck), SkipReason.CROSSED_OUT)
        text, place = "".join(paragraph.parts), self._place()
        bold = "".join(paragraph.parts[: paragraph.bold_parts])
        if text.strip() and not self._tables:
            self._paragraph_count += 1
        if text:
            self._line_count += text.count("\n") + 1
        if self._line_count > limits.MOST_CELLS:
            raise limits.TooManyWords
        bullet = ("", BULLET, SUB_BULLET)[min(depth, 2)]
        rows: list[Row] = []
        for line in text.split("\n"):
            if not line.strip():
                rows.append(Line(place, ""))
            elif level is not None:
                rows.append(Heading(place, line, level))
            else:
                bold_start = bold[: len(line)].rstrip()
                if bold_start:
                    bold_start = bullet + bold_start
                rows.append(Line(place, bullet + line, bold_start, on_page=True))
                bullet = ""  # only the first line has one
            bold = bold[len(line) + 1 :]
        self._add(rows)

    def end_unfinished(self) -> None:
        """End a paragraph that was left to run on into another, when none follows."""
        if self._paragraph.parts or self._paragraph.struck:
            self.end_paragraph()

    def start_box(self) -> None:
        """Begin a text box, which is anchored in the middle of some other paragraph."""
        self._interrupted.append((self._paragraph, self._tables))
        self._paragraph, self._tables = _Paragraph(), []
        self._gap()

    def end_box(self) -> None:
        self._gap()
        if self._interrupted:
            self._paragraph, self._tables = self._interrupted.pop()

    def start_table(self) -> None:
        self._gap()
        self._table_count += 1
        self._tables.append(_Table(self._table_count))

    def end_cell(self, span: int = 1) -> None:
        if not self._tables:
            return
        table = self._tables[-1]
        content, table.content = table.content, []
        lines = [row for row in content if isinstance(row, Line | Heading) and row.text]
        table.cells.append("\n".join(line.text for line in lines))
        table.cells += [""] * (min(span, _WIDEST) - 1)
        if any(isinstance(row, Line) and row.bold != row.text.rstrip() for row in lines):
            table.bold = False
        # A heading with a whole list under it is a part of the page, not a value.
        if len(lines) > 3 and isinstance(lines[0], Heading) and isinstance(lines[1], Line):
            table.arranges = True
        if span > 1 and lines:
            table.merged = True
        table.layout += [*content, Line(self._place(), "")]
        if len(table.cells) > limits.MOST_WORDS:
            raise limits.TooManyWords

    def end_row(self, header: bool = False) -> None:
        if not self._tables:
            return
        place, table = self._place(), self._tables.pop()
        alone = table.merged and sum(map(bool, table.cells)) == 1
        if table.arranges or any(isinstance(row, Cells) for row in table.layout):
            self._add(table.layout)  # a table around a table only arranges the page
        else:
            self._add([Cells(place, table.cells, header or table.bold or alone, on_page=True)])
        self._tables.append(_Table(table.number, table.rows + 1))

    def end_table(self) -> None:
        if self._tables:
            unfinished = self._tables.pop()
            self._add(unfinished.layout + unfinished.content)
            self._gap()

    def _gap(self) -> None:
        self._add([Line(self._place(), "")])

    def _add(self, rows: list[Row]) -> None:
        if self._tables:
            self._tables[-1].content += rows
        else:
            self._done += rows

    def _place(self) -> str:
        if self._tables:
            return f"table {self._tables[-1].number}, row {self._tables[-1].rows + 1}"
        return f"paragraph {self._paragraph_count + 1}"
