"""Copy Scores: one column for the school's gradebook, with a row for every pupil."""

from datetime import date
from typing import NamedTuple

from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.grades import Grade, State
from hangman.core.school.name_order import in_order
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import monday
from hangman.report.cohort import Cohort
from hangman.store.database import Connection
from hangman.store.school import class_tests
from hangman.wordlists.export import escape


class CopiedLine(NamedTuple):
    pupil: Pupil
    grade: Grade | None
    other_unit: str  # for a pupil who has another test that week in place of this one

    def value(self, as_percent: bool, with_others: bool = True) -> str:
        """A bare number, as a gradebook takes it, or nothing where there is no score."""
        if self.grade is None or self.grade.state is not State.SCORED:
            return ""
        if self.other_unit and not with_others:
            return ""
        return self.grade.percent.removesuffix("%") if as_percent else str(self.grade.right)


def lines(db: Connection, test_id: str, today: date) -> list[CopiedLine]:
    """Every pupil who is in the test's class today, by last name."""
    test = class_tests.get(db, test_id)
    cohort = Cohort(db, today, Audience(test.audience.class_id))
    return [_line(cohort, pupil, test) for pupil in in_order(cohort.pupils, by_surname=True)]


def as_text(found: list[CopiedLine], as_percent: bool, with_others: bool, with_names: bool) -> str:
    """For the clipboard: a line for each pupil, with a tab after any name."""
    text = ""
    for line in found:
        if with_names:
            text += escape(line.pupil.name) + "\t"
        text += line.value(as_percent, with_others) + "\n"
    return text


def _line(cohort: Cohort, pupil: Pupil, test: ClassTest) -> CopiedLine:
    own = cohort.grade(pupil, test.id)
    if own:
        return CopiedLine(pupil, own, "")
    others = [
        grade
        for grade in cohort.grades(pupil)
        if grade.test.kind is test.kind and monday(grade.test.day) == monday(test.day)
    ]
    if not others:
        return CopiedLine(pupil, None, "")
    nearest = min(others, key=lambda grade: abs(grade.test.day - test.day))
    return CopiedLine(pupil, nearest, cohort.unit_name(nearest.test))
