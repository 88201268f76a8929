"""Any format's rows to a reading.

running      a list between commas is freed of labels, remarks and stray periods
delimiters   text that is really a table becomes cells
tables       cells become records, by what their columns hold, or go back to being lines
labels       lines that say what they are become headings and tips, or are left out
lines        the others become items, each read the way that most of them are written
neighbors    an item that is unlike the others becomes a heading, or is left out
exercises    words under a heading that is not the list's are left out
runs         and so are words that stand in no run, on a page of prose
pairs        a meaning that is its word's homophone or plural becomes a word
restarts     numbers that start again begin another list
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice, pairwise
from typing import Any, TypeVar

from hangman.wordlists import limits
from hangman.wordlists.layout import (
    cells,
    delimiters,
    exercises,
    headings,
    labels,
    neighbors,
    pairs,
    restarts,
    running,
    runs,
    tables,
    words,
)
from hangman.wordlists.layout.lines import LineReader
from hangman.wordlists.notices import Notice, SkipReason
from hangman.wordlists.pieces import STATED, Columns, Piece, Reading, Role, left_out, with_role
from hangman.wordlists.rows import TITLE, Cells, ExportedWord, Heading, Line, Row, Skipped

_Kind = TypeVar("_Kind")


def read(rows: list[Row], columns: Columns, on_progress: Callable[[], None]) -> Reading:
    notices = list(dict.fromkeys(row for row in rows if isinstance(row, Notice)))
    unseen = [left_out(row.place, row.text, row.reason) for row in rows if isinstance(row, Skipped)]
    if exported := [row for row in rows if isinstance(row, ExportedWord)]:
        return Reading(list(_exactly(exported)), [], notices)
    seen = [row for row in rows if isinstance(row, Line | Cells | Heading)]
    reader = tables.TableReader(columns)
    pieces = _pieces(seen, reader, columns, on_progress)
    levels = Counter(row.level for row in seen if isinstance(row, Heading) and row.level > TITLE)
    level, count = max(levels.items(), key=lambda each: each[1], default=(0, 0))
    if count > 3 and count > 2 * sum(piece.role is Role.WORD for piece in pieces):
        # With so many headings and so few words, the words themselves have a heading's style.
        seen = [
            Line(row.place, row.text) if isinstance(row, Heading) and row.level == level else row
            for row in seen
        ]
        pieces = _pieces(seen, reader, columns, on_progress)
    return Reading(pieces + unseen, list(reader.readings.values()), notices)


def _pieces(
    seen: list[Line | Cells | Heading],
    reader: tables.TableReader,
    columns: Columns,
    on_progress: Callable[[], None],
) -> list[Piece]:
    rows: list[Any] = [
        Piece(row.place, row.text, Role.HEADING, level=row.level)
        if isinstance(row, Heading)
        else row
        for row in seen
    ]
    rows = _each_run(rows, Cells, cells.one_column_as_lines, on_progress)
    if not columns:
        rows = _each_run(rows, Line, running.mend, on_progress)
    rows = _each_run(rows, Line, lambda run: delimiters.tabulate(run, columns), on_progress)
    if columns.header and not any(isinstance(row, Cells) for row in rows):
        written = ((at, row) for at, row in enumerate(rows) if type(row) is Line and row.text)
        for at, row in islice(written, 1):
            rows[at] = left_out(row.place, row.text, SkipReason.HEADER)
    rows = _each_run(rows, Cells, reader.read, on_progress)
    rows = _each_run(rows, Line, labels.sort_out, on_progress)
    heading = Role.HEADING  # an enum is slow to look in
    starts = [at for at, row in enumerate(rows) if type(row) is Piece and row.role is heading]
    parts = (rows[start:stop] for start, stop in pairwise([0, *starts, len(rows)]))
    sections = [
        _watched(LineReader(part, columns).read(), on_progress) if Line in map(type, part) else part
        for part in parts
    ]
    if columns:
        pieces = _watched(chain.from_iterable(map(neighbors.flattened, sections)), on_progress)
    else:
        pieces = _watched(neighbors.pieces_in(sections), on_progress)
        exercises.leave_out(pieces)
        runs.leave_out(pieces)
        if not any(piece.reason is SkipReason.HEADER for piece in pieces):
            pieces = list(pairs.as_words(pieces))  # a header has said what is a meaning
        pieces = list(restarts.with_headings(pieces))
    for piece in with_role(pieces, Role.HEADING):
        if piece.level < STATED and headings.group_in(piece.text):
            piece.role = Role.GROUP
    listed = with_role(pieces, Role.WORD)
    if len(listed) > limits.MOST_WORDS:
        raise limits.TooManyWords
    if not all(piece.text.isupper() for piece in listed):
        for piece in listed:  # a spreadsheet saves these two words in capitals
            if piece.text in ("TRUE", "FALSE"):
                piece.text = piece.text.lower()
    return pieces


def _each_run(
    rows: list[Any],
    kind: type[_Kind],
    read: Callable[[list[_Kind]], Iterable[object]],
    on_progress: Callable[[], None],
) -> list[Any]:
    """The rows, with each run of one kind replaced by what is read from it."""
    if kind not in set(map(type, rows)):
        return rows
    found = (read(list(run)) if its is kind else run for its, run in groupby(rows, type))
    return _watched(chain.from_iterable(found), on_progress)


def _watched(rows: Iterator[_Kind], on_progress: Callable[[], None]) -> list[_Kind]:
    """One line can hold any number of words, so the limit is checked again as they come."""
    kept: list[_Kind] = []
    while batch := list(islice(rows, 1024)):
        on_progress()
        kept += batch
        if len(kept) > 4 * limits.MOST_ROWS:
            raise limits.TooManyWords
    return kept


def _exactly(rows: list[ExportedWord]) -> Iterator[Piece]:
    unit = heading = ""
    for row in rows:
        if row.unit != unit:
            unit, heading = row.unit, ""
            yield Piece(row.place, unit, Role.HEADING, level=STATED)
        if row.heading != heading:
            heading = row.heading
            yield Piece(row.place, heading, Role.SORT_HEADING)
        reason = words.unplayable(row.word)
        role = Role.LEFT_OUT if reason else Role.WORD
        yield Piece(row.place, row.word, role, reason, was_word=bool(reason))
        yield from (Piece(row.place, spelling, Role.SPELLING) for spelling in row.also)
        more = (row.hint, Role.MEANING), (row.sentence, Role.SENTENCE), (row.tip, Role.TIP)
        yield from (Piece(row.place, text, role) for text, role in more if text)
