"""Turn any format's rows into a reading, by these steps in order.

running      a list between commas is freed of labels, remarks and stray periods
delimiters   text that is really a table becomes cells
tables       cells become records, by what their columns hold, or go back to being lines
labels       lines that say what they are become headings and tips, or are left out
lines        the others become items, each read by the habits that most of them share
neighbors    an item whose look is unlike the others' becomes a heading, or is left out
exercises    words under a heading that is not the list's are left out
runs         and so are words that stand in no run, on a page of prose
pairs        a meaning that is its word's homophone or plural becomes a word
restarts     numbers that start again begin another list
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice, pairwise
from typing import TypeVar, cast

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

_Row = Line | Cells | Piece  # each step turns more of the lines and cells into pieces
_Kind = TypeVar("_Kind")


def read(rows: list[Row], columns: Columns, on_progress: Callable[[], None]) -> Reading:
    """Give every piece of the rows a role. This empties the list, to free a long file's text."""
    notices = list(dict.fromkeys(row for row in rows if isinstance(row, Notice)))
    exported = [row for row in rows if isinstance(row, ExportedWord)]
    skipped = [row for row in rows if isinstance(row, Skipped)]
    visible = [row for row in rows if isinstance(row, (Line, Cells, Heading))]
    rows.clear()
    if exported:
        return Reading(list(_exported_pieces(exported)), [], notices)
    table_reader = tables.TableReader(columns)
    level, heading_count = _commonest_heading_level(visible)
    unstyled = []
    if heading_count > 3:
        unstyled = [_without_heading_style(row, level) for row in visible]
    pieces = _pieces(visible, table_reader, columns, on_progress)
    if unstyled and heading_count > 2 * len(with_role(pieces, Role.WORD)):
        # With so many headings to so few words, the words themselves have a heading's style.
        pieces = _pieces(unstyled, table_reader, columns, on_progress)
    pieces += [left_out(row.place, row.text, row.reason) for row in skipped]
    return Reading(pieces, list(table_reader.readings.values()), notices)


def _commonest_heading_level(rows: list[Line | Cells | Heading]) -> tuple[int, int]:
    """The level that most headings below the title have, and how many have it."""
    levels = Counter(row.level for row in rows if isinstance(row, Heading) and row.level > TITLE)
    if not levels:
        return TITLE, 0
    return levels.most_common(1)[0]


def _without_heading_style(row: Line | Cells | Heading, level: int) -> Line | Cells | Heading:
    if isinstance(row, Heading) and row.level == level:
        return Line(row.place, row.text)
    return row


def _pieces(
    visible: list[Line | Cells | Heading],
    table_reader: tables.TableReader,
    columns: Columns,
    on_progress: Callable[[], None],
) -> list[Piece]:
    """Take the rows through every step. The list is emptied, so each step frees what it read."""
    rows: list[_Row] = [
        Piece(row.place, row.text, Role.HEADING, level=row.level)
        if isinstance(row, Heading)
        else row
        for row in visible
    ]
    visible.clear()
    rows = _each_run(rows, Cells, cells.one_column_as_lines, on_progress)
    if not columns:
        rows = _each_run(rows, Line, running.mend, on_progress)
    rows = _each_run(rows, Line, lambda run: delimiters.tabulate(run, columns), on_progress)
    if columns.header and not any(isinstance(row, Cells) for row in rows):
        _leave_out_first_line(rows)
    rows = _each_run(rows, Cells, table_reader.read, on_progress)
    rows = _each_run(rows, Line, labels.sort_out, on_progress)
    sections = _sections(cast(list[Line | Piece], rows), columns, on_progress)
    if columns:
        pieces = _collect(chain.from_iterable(map(neighbors.flattened, sections)), on_progress)
    else:
        pieces = _guess_what_belongs(sections, on_progress)
    _mark_groups(pieces)
    listed = with_role(pieces, Role.WORD)
    if len(listed) > limits.MOST_WORDS:
        raise limits.TooManyWords
    _lower_true_and_false(listed)
    return pieces


def _leave_out_first_line(rows: list[_Row]) -> None:
    for index, row in enumerate(rows):
        if isinstance(row, Line) and row.text:
            rows[index] = left_out(row.place, row.text, SkipReason.HEADER)
            return


def _sections(
    rows: list[Line | Piece], columns: Columns, on_progress: Callable[[], None]
) -> list[neighbors.Section]:
    """Cut the rows at each heading, and read the lines of each part as items."""
    heading = Role.HEADING  # looking up a member of an enum is slow
    starts = [index for index, row in enumerate(rows) if type(row) is Piece and row.role is heading]
    sections = []
    for start, stop in pairwise([0, *starts, len(rows)]):
        part = rows[start:stop]
        if Line in map(type, part):
            sections.append(_collect(LineReader(part, columns).read(), on_progress))
        else:
            sections.append(cast(neighbors.Section, part))
    return sections


def _guess_what_belongs(
    sections: list[neighbors.Section], on_progress: Callable[[], None]
) -> list[Piece]:
    """Take the steps that are needed only when the teacher has not said what the columns hold."""
    pieces = _collect(neighbors.pieces_in(sections), on_progress)
    exercises.leave_out(pieces)
    runs.leave_out(pieces)
    # A header would have said which column holds meanings.
    if SkipReason.HEADER not in (piece.reason for piece in pieces):
        pieces = list(pairs.as_words(pieces))
    return list(restarts.with_headings(pieces))


def _mark_groups(pieces: list[Piece]) -> None:
    """Give a heading such as "Red Group" the role of a group."""
    for piece in with_role(pieces, Role.HEADING):
        if piece.level < STATED and headings.group_in(piece.text):
            piece.role = Role.GROUP


def _lower_true_and_false(listed: list[Piece]) -> None:
    """A spreadsheet saves the words "true" and "false" in capitals. Undo that."""
    if all(piece.text.isupper() for piece in listed):
        return
    for piece in listed:
        if piece.text in ("TRUE", "FALSE"):
            piece.text = piece.text.lower()


def _each_run(
    rows: list[_Row],
    kind: type[_Kind],
    read_run: Callable[[list[_Kind]], Iterable[_Row]],
    on_progress: Callable[[], None],
) -> list[_Row]:
    """The rows, with each run of one kind replaced by what is read from it."""
    if kind not in set(map(type, rows)):
        return rows
    replaced = (
        read_run(cast(list[_Kind], list(run))) if run_kind is kind else run
        for run_kind, run in groupby(rows, type)
    )
    return _collect(chain.from_iterable(replaced), on_progress)


def _collect(rows: Iterator[_Kind], on_progress: Callable[[], None]) -> list[_Kind]:
    """Make a list of the rows, and stop at the limit: one line can hold any number of words."""
    kept: list[_Kind] = []
    while batch := list(islice(rows, 1024)):
        on_progress()
        kept += batch
        if len(kept) > 4 * limits.MOST_ROWS:
            raise limits.TooManyWords
    return kept


def _exported_pieces(rows: list[ExportedWord]) -> Iterator[Piece]:
    """The pieces of the program's own export, in which nothing is guessed."""
    unit = heading = ""
    for row in rows:
        if row.unit != unit:
            unit, heading = row.unit, ""
            yield Piece(row.place, unit, Role.HEADING, level=STATED)
        if row.heading != heading:
            heading = row.heading
            yield Piece(row.place, heading, Role.SORT_HEADING)
        reason = words.unplayable(row.word)
        if reason:
            yield Piece(row.place, row.word, Role.LEFT_OUT, reason, was_word=True)
        else:
            yield Piece(row.place, row.word, Role.WORD)
        for spelling in row.also:
            yield Piece(row.place, spelling, Role.SPELLING)
        if row.hint:
            yield Piece(row.place, row.hint, Role.MEANING)
        if row.sentence:
            yield Piece(row.place, row.sentence, Role.SENTENCE)
        if row.tip:
            yield Piece(row.place, row.tip, Role.TIP)
