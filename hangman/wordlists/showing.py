"""Adding a file's rows to a document: its text as text, and its tables as tables."""

from collections.abc import Iterator
from itertools import groupby

from hangman.wordlists.document import Document, Place
from hangman.wordlists.layout import delimiters
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.pieces import Columns
from hangman.wordlists.rows import Cells, ExportedWord, Heading, Line, Row, Skipped

_MOST_COLUMNS = 60
_NOT_TEXT = (SkipReason.PICTURE, SkipReason.PAGE_MARGIN, SkipReason.HIDDEN_SHEET)


def add_rows(document: Document, source: int, rows: list[Row]) -> None:
    """Add a file's rows. What it hides or crosses out comes last, so that it can still be taken."""
    for is_table, run in groupby(_shown(rows), lambda row: isinstance(row, Cells)):
        if is_table:
            _add_cells(document, source, [row for row in run if isinstance(row, Cells)])
            continue
        for row in run:
            style = "heading" if isinstance(row, Heading) else ""
            document.add_line(row.text, Place(source, row.place), style)
    skipped = [row for row in rows if isinstance(row, Skipped) and row.reason not in _NOT_TEXT]
    for hidden in skipped:
        document.add_line(hidden.text, Place(source, hidden.place), "muted")


def _shown(rows: list[Row]) -> Iterator[Line | Cells | Heading]:
    visible = (row for row in rows if not isinstance(row, Skipped))
    for is_text, run in groupby(visible, lambda row: isinstance(row, Line)):
        if is_text:
            yield from _with_tables([row for row in run if isinstance(row, Line)])
            continue
        for row in run:
            if isinstance(row, ExportedWord):
                also = "; ".join(row.also)
                yield Cells(row.place, [row.unit, row.word, row.hint, row.sentence, row.tip, also])
            elif isinstance(row, Cells | Heading):
                yield row


def _with_tables(lines: list[Line]) -> list[Line | Cells]:
    """The lines, with those that are a typed table as cells. Prose with a few gaps stays as is."""
    rows = list(delimiters.tabulate(lines, Columns()))
    filled = [len(row.filled) for row in rows if isinstance(row, Cells) and row.filled]
    wide = [count for count in filled if count > 1]
    if len(wide) < max(2, len(filled) / 3):
        return list(lines)
    return rows


def _add_cells(document: Document, source: int, rows: list[Cells]) -> None:
    """Titles above a table are lines. So is a table of one column, or of very many."""
    wide = [index for index, row in enumerate(rows) if len(row.filled) > 1]
    start = wide[0] if wide else len(rows)
    used = sorted({index for row in rows[start:] for index, cell in enumerate(row.cells) if cell})
    if len(used) > _MOST_COLUMNS:
        start = len(rows)
    for row in rows[:start]:
        for line in ", ".join(row.filled).split("\n"):
            document.add_line(line, Place(source, row.place))
    body = rows[start:]
    while body and not body[-1].filled:
        body.pop()
    if body:
        table = [(Place(source, row.place), [row.cell(index) for index in used]) for row in body]
        document.add_table(table)
