"""Reports for a spreadsheet: a row for each pupil and word, the gradebook, or the levels."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hangman.core.learning.placement import Placement
from hangman.core.letters import tidy
from hangman.core.school.grades import State
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report.class_work import ClassWork
from hangman.report.gradebook import Gradebook, WeekColumn
from hangman.report.levels import BY_CLUES
from hangman.report.record import Record
from hangman.wordlists.export import escape

HEADER = (
    *("pupil", "unit", "word", "attempts", "correct", "status"),
    *("given", "last_misspelling", "hangman_rounds", "hangman_wins"),
)
AVERAGES = ("pretest_average", "test_average")
# A gradebook cell holds a percentage, absent, unfinished or nothing.
_RELEASED_WORDS = {State.EXCUSED.value: State.ABSENT.value, State.OWED.value: ""}


def words(work: ClassWork, only: Pupil | None = None) -> str:
    return _text(HEADER, _word_rows(work, only))


def gradebook(book: Gradebook, only: Pupil | None = None) -> str:
    """Grades are percentages, as a spreadsheet would take 5/10 for a date.

    Every week that has a grade has both a pretest and a test column, even if one is empty.
    """
    weeks = {column.week for column in book.columns}
    pairs = {WeekColumn(week, is_test) for week in weeks for is_test in (False, True)}
    columns = sorted(pairs.union(book.columns))
    header = ("pupil", "group", *(f"{column.week} {column.kind}" for column in columns), *AVERAGES)
    rows = []
    for pupil in [only] if only else book.rows:
        who = escape(pupil.name), escape(book.cohort.group_name(pupil.group_id))
        cells = (_RELEASED_WORDS.get(cell, cell) for cell in book.cells(pupil, columns))
        rows.append((*who, *cells, *book.averages([pupil])))
    return _text(header, rows)


def levels(pupils: Iterable[Pupil], latest: Mapping[str, Placement]) -> str:
    """`latest` is by pupil's ID. A pupil who has finished no level check has blank cells."""
    rows = []
    for pupil in pupils:
        found = latest.get(pupil.id)
        cells = "", "", ""
        if found:
            cells = f"{found.level:.1f}", str(found.day), BY_CLUES if found.by_clues else ""
        rows.append((escape(pupil.name), *cells))
    return _text(("pupil", "level", "checked", "note"), rows)


def _word_rows(work: ClassWork, only: Pupil | None) -> Iterator[tuple[object, ...]]:
    listed = {unit.id: set(work.records_of(unit)) for unit in work.units.values()}
    for record in [work.record(only)] if only else work.records:
        for unit in work.units.values():
            if record in listed[unit.id]:
                yield from _rows_of(record, unit, set(work.given(record, unit)))


def _rows_of(record: Record, unit: Unit, given: set[str]) -> Iterator[tuple[object, ...]]:
    who = escape(tidy(record.pupil.name)), escape(unit.name)
    for word in (word.text for word in unit.words):
        standing = record.standing(word)
        typed = record.misspellings(word)
        won, played = record.hangman([word])
        spelling = standing.attempts, standing.correct, standing.status
        last = escape(tidy(typed[-1])) if typed else ""
        yield *who, escape(word), *spelling, "yes" if word in given else "no", last, played, won


def _text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue()
