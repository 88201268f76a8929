"""Reports for a spreadsheet: a row for each pupil and word, or the gradebook."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from hangman.core.letters import tidy
from hangman.core.school.pupils import Pupil
from hangman.report.class_work import ClassWork
from hangman.report.gradebook import Gradebook
from hangman.wordlists.export import escape

HEADER = (
    *("pupil", "unit", "word", "attempts", "correct", "status"),
    *("given", "last_misspelling", "hangman_rounds", "hangman_wins"),
)
AVERAGES = ("pretest_average", "test_average")


def words(work: ClassWork, only: Pupil | None = None) -> str:
    return _text(HEADER, _word_rows(work, only))


def gradebook(book: Gradebook, only: Pupil | None = None) -> str:
    """Marks are percentages, as a spreadsheet would take 5/10 for a date."""
    header = (
        "pupil",
        "group",
        *(f"{column.week} {column.kind}" for column in book.columns),
        *AVERAGES,
    )
    rows = (
        (
            escape(pupil.name),
            escape(book.cohort.group_name(pupil.group_id)),
            *book.cells(pupil, book.columns),
            *book.averages([pupil]),
        )
        for pupil in ([only] if only else book.rows)
    )
    return _text(header, rows)


def _word_rows(work: ClassWork, only: Pupil | None) -> Iterator[tuple[object, ...]]:
    units = work.units.values()
    listed = {unit.id: {record.pupil for record in work.records_of(unit)} for unit in units}
    for record in [work.record(only)] if only else work.records:
        for unit in (unit for unit in units if record.pupil in listed[unit.id]):
            who = escape(tidy(record.pupil.name)), escape(unit.name)
            given = len(work.given(record, unit))
            for place, word in enumerate(word.text for word in unit.words):
                at, typed = record.standing(word), record.misspellings(word)
                won, played = record.hangman([word])
                spelling = at.attempts, at.correct, at.status, "yes" if place < given else "no"
                last = escape(tidy(typed[-1])) if typed else ""
                yield *who, escape(word), *spelling, last, played, won


def _text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue()
