"""What the teacher does for one pupil in a test."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime

from hangman.app.teacher.tests import answers
from hangman.app.teacher.tests.paper_test import words_of
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.results import RIGHT
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind
from hangman.core.school.grades import NO_WORK, State, TeachersMark, Work, grade_of
from hangman.core.school.pupils import Pupil
from hangman.report.cohort import Cohort
from hangman.store.database import Connection
from hangman.store.school import class_tests, marks, rulings

_SCORE = re.compile(r"([0-9]{1,4}) ?(?:(?:/|of|out of) ?([0-9]{1,4})|(%))?")


def type_score(db: Connection, test_id: str, pupil: Pupil, text: str, now: datetime) -> str:
    """Enter 14/17, 14, 82%, absent or excused. Returns the score as it now reads.

    A number alone is out of the words that the pupil is given.
    """
    test = class_tests.get(db, test_id)
    typed = key(text)
    if typed in ("e", "ex", "excused"):
        marks.excuse(db, test, pupil)
        return "excused"
    if typed in ("a", "abs", "absent"):
        mark_absent(db, test_id, pupil, now)
        return "absent"
    match = _SCORE.fullmatch(typed)
    if not match:
        raise Refusal(f"“{text[:30]}” is not a score. Type it as 14/17, 14, 82% or absent.")
    points = int(match[1])
    if match[3]:
        out_of = 100
    elif match[2]:
        out_of = int(match[2])
    else:
        out_of = _words_given(db, test, pupil, now.date())
    if points > out_of or not out_of:
        raise Refusal(f"{points} out of {out_of} cannot be a score.")
    marks.save(db, test, pupil, TeachersMark(score=(points, out_of)), now)
    return f"{points}/{out_of}"


def mark_absent(db: Connection, test_id: str, pupil: Pupil, now: datetime) -> None:
    test = class_tests.get(db, test_id)
    if any(each.is_finished(test) for each in _work(db, test, pupil, now.date()).sittings):
        raise Refusal(
            f"{pupil.name} finished this test on screen. If that was another student, choose "
            "This Was Another Student."
        )
    marks.save(db, test, pupil, TeachersMark(), now)


def remove_mark(db: Connection, test_id: str, pupil: Pupil, now: datetime) -> None:
    marks.save(db, class_tests.get(db, test_id), pupil, None, now)


def excuse(db: Connection, test_id: str, who: Iterable[Pupil], excused: bool = True) -> None:
    """An excused pupil owes nothing, and any score of theirs is in no average."""
    test = class_tests.get(db, test_id)
    for pupil in who:
        marks.excuse(db, test, pupil, excused)


def give_make_up(db: Connection, test_id: str, who: Iterable[Pupil], today: date) -> None:
    """Open the test on screen for these pupils, whether it is on paper, closed or past."""
    test = _with_words(db, test_id)
    for pupil in who:
        marks.give(db, test, pupil, today, on_screen=True)


@contextmanager
def keeping_todays_tests(db: Connection, who: Iterable[Pupil], today: date) -> Iterator[None]:
    """Put this around a move. A child keeps today's test, and does not get the new group's too."""
    before = {pupil: _tests_on(db, pupil, today) for pupil in who}
    yield
    for pupil, tests in before.items():
        if not tests:
            continue
        # A group's test can hide the same one for the class, which shows once it is spared.
        spared: set[str] = set()
        while gained := _tests_on(db, pupil, today).keys() - tests.keys() - spared:
            for test_id in gained:
                rulings.rule(db, pupil, rulings.SPARED, test_id)
            spared |= gained
        for test_id in tests.keys() - _tests_on(db, pupil, today).keys():
            marks.give(db, tests[test_id], pupil, today, on_screen=False)


def _tests_on(db: Connection, pupil: Pupil, day: date) -> dict[str, ClassTest]:
    """The pupil's tests of that day, by their IDs. Pretests are left out."""
    tests = (grade.test for grade in Cohort.of_pupil(db, day, pupil).grades(pupil))
    return {test.id: test for test in tests if test.kind is Kind.TEST and test.day == day}


def add_student(db: Connection, test_id: str, pupil: Pupil, today: date) -> None:
    """Give the test to a pupil who does not have it, on paper or on screen as it was set."""
    test = class_tests.get(db, test_id)
    marks.give(db, test, pupil, today, on_screen=not test.on_paper)


def allow_retake(db: Connection, test_id: str, pupil: Pupil, today: date) -> None:
    """Set the pupil's score aside, and open the test on screen for them."""
    test = _with_words(db, test_id)
    sittings = [sitting.id for sitting in _work(db, test, pupil, today).sittings]
    marks.set_aside(db, test, pupil, sittings)
    marks.give(db, test, pupil, today, on_screen=True)


def give_to_another(
    db: Connection, test_id: str, pupil: Pupil, sitting_id: str, other: Pupil, now: datetime
) -> str:
    """A finished sitting, or with no ID the teacher's mark, was really another pupil's.

    It becomes the other's mark, with the answers as typed, and counts for nothing for the first.
    Returns what to tell the teacher.
    """
    test = class_tests.get(db, test_id)
    work = _work(db, test, pupil, now.date())
    others_work = _work(db, test, other, now.date())
    theirs = others_work.mark
    if other.id == pupil.id:
        raise Refusal("Choose the student who really took it.")
    if theirs and not theirs.is_absence:
        raise Refusal(f"{other.name} has your mark for this test already. Remove that mark first.")
    if sitting_id:
        mark = _as_mark(db, test, pupil, work, sitting_id)
        rulings.rule(db, pupil, rulings.STRUCK, sitting_id)
    elif work.mark and not work.mark.is_absence:
        mark = work.mark
        marks.save(db, test, pupil, None, now)
    else:
        raise Refusal(f"{pupil.name} has no mark for this test.")
    marks.save(db, test, other, mark, now)
    news = f"The score is now {other.name}'s."
    before = grade_of(test, others_work, is_over=False)
    if before.state is State.SCORED:
        news += f" It counts in place of the {before.score} that they had."
    return news


def _as_mark(
    db: Connection, test: ClassTest, pupil: Pupil, work: Work, sitting_id: str
) -> TeachersMark:
    if not any(each.id == sitting_id and each.is_finished(test) for each in work.sittings):
        raise Refusal(
            "Only a finished test can go to another student. "
            f"Allow {pupil.name} a retake, and let the other student take it under their own name."
        )
    given = answers.by_sitting(db, test, pupil)[sitting_id]
    return TeachersMark(
        words=tuple(answer.word for answer in given),
        missed=frozenset(answer.word for answer in given if answer.outcome != RIGHT),
        typed=tuple(" ".join(answer.typed.split()) for answer in given),
    )


def _work(db: Connection, test: ClassTest, pupil: Pupil, today: date) -> Work:
    grade = Cohort.of_pupil(db, today, pupil).grade(pupil, test.id)
    return grade.work if grade else NO_WORK


def _words_given(db: Connection, test: ClassTest, pupil: Pupil, today: date) -> int:
    unit = words_of(db, Cohort(db, today, Audience(test.audience.class_id)), test)
    return sum(key(word.text) not in test.thrown_out for word in pupil.support.words_of(unit))


def _with_words(db: Connection, test_id: str) -> ClassTest:
    test = class_tests.get(db, test_id)
    if not test.unit_id:
        raise Refusal("This test's unit has been deleted, so it cannot be given on screen.")
    return test
