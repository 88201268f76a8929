"""A unit's scores as tables: the teacher's tests, and apart from them the pupils' own."""

from collections.abc import Sequence

from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import Grade
from hangman.core.units import Unit
from hangman.report.class_work import ClassWork
from hangman.report.languages import ENGLISH, Language
from hangman.report.record import PracticeTest, Record
from hangman.report.tables import Table, short_date
from hangman.store.tables import day_of

PRACTICE_COLUMNS = ("First", "Latest", "Tries", "Date")
PRACTICE_NOTE = "Tests that a student starts alone are practice, and never a grade."


def of_unit(work: ClassWork, unit: Unit) -> list[Table]:
    found = [_teachers_tests(work, unit)]
    rows: list[tuple[str, ...]] = []
    for record in work.records_of(unit):
        cells = practice_cells(work, record, unit)
        if cells:
            rows.append((record.pupil.name, *cells))
    if rows:
        found.append(Table("Practice tests", ("Student", *PRACTICE_COLUMNS), rows, PRACTICE_NOTE))
    return found


def practice_cells(
    work: ClassWork, record: Record, unit: Unit, language: Language = ENGLISH
) -> tuple[str, ...]:
    """What goes under PRACTICE_COLUMNS; nothing if there was no such test."""
    tries = work.practice_tests(record, unit)
    if not tries:
        return ()
    size = len(record.pupil.support.words_of(unit))
    first = _practice_score(tries[0], size, language)
    latest = _practice_score(tries[-1], size, language)
    day = day_of(tries[-1].day)
    return first, latest, str(len(tries)), language.short_date(day) if day else tries[-1].day


def _mark_cells(grades: Sequence[Grade]) -> tuple[str, str]:
    """The pretests' scores, then the tests'."""
    pretests = (grade.score for grade in grades if grade.test.kind is Kind.PRETEST)
    tests = (grade.score for grade in grades if grade.test.kind is Kind.TEST)
    return ", ".join(pretests), ", ".join(tests)


def _teachers_tests(work: ClassWork, unit: Unit) -> Table:
    rows: list[tuple[str, ...]] = []
    untested = []
    twice = []
    for record in work.records_of(unit):
        name = record.pupil.name
        grades = work.marks_on(record.pupil, unit)
        if grades:
            rows.append((name, *_mark_cells(grades), short_date(grades[-1].test.day.isoformat())))
        elif work.given(record, unit):
            untested.append(name)
        if any(grade.was_sat_twice for grade in grades):
            twice.append(name)
    notes = []
    if untested:
        notes.append(f"No test yet: {', '.join(untested)}.")
    if twice:
        notes.append(f"Took a test twice, and the first counts: {', '.join(twice)}.")
    note = " ".join(notes) if rows else "Nobody has a grade from a teacher's test."
    return Table("Test scores", ("Student", "Pretest", "Test", "Date"), rows, note)


def _practice_score(test: PracticeTest, size: int, language: Language) -> str:
    """Out of the words that the pupil is given, so that stopping early cannot look perfect."""
    answered = len(test.words)
    caveats = []
    if answered < size:
        caveats.append(language.text("{count} answered", count=answered))
    if test.seen:
        caveats.append(language.text("{count} seen", count=test.seen))
    score = f"{test.right}/{max(size, answered)}"
    return f"{score} ({', '.join(caveats)})" if caveats else score
