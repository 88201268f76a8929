"""The teacher's tests: who sits one, and which attempt counts."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG, Evidence, Result
from hangman.core.school.ids import derived_id
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil

PAPER = "paper"  # the activity of a marked paper's results


class ClassTest(NamedTuple):
    id: str
    class_id: str
    group_id: str  # empty for the whole class
    unit_id: int  # 0 if the unit has been deleted
    global_unit: str
    unit: str  # its name
    day: date
    pretest: bool
    on_paper: bool
    open: bool  # pupils may take it on screen now

    def is_made_up_by(self, other: "ClassTest") -> bool:
        """Whether sitting the other is sitting this: one kind, one unit, under a week apart."""
        same = (self.global_unit, self.pretest) == (other.global_unit, other.pretest)
        return same and abs((self.day - other.day).days) < 7


class MarkedPaper(NamedTuple):
    """One pupil's paper, once the teacher has looked at it."""

    words: tuple[str, ...] = ()  # that they were given; none for a pupil who was absent
    missed: frozenset[str] = frozenset()

    @property
    def absent(self) -> bool:
        return not self.words

    def results(self, test: ClassTest, pupil_id: str, at: str) -> list[Result]:
        sitting = paper_sitting(test.id, pupil_id)
        where = sitting, pupil_id, at, test.day.isoformat(), PAPER, test.unit
        return [
            Result(
                f"{sitting} {place:04}",
                *where,
                word,
                "",
                WRONG if word in self.missed else RIGHT,
                Evidence.RECALL,
                test.global_unit,
                test.id,
            )
            for place, word in enumerate(self.words)
        ]


class Attempt(NamedTuple):
    """One sitting of a test. One that was interrupted carries on under the same sitting."""

    sitting: str
    answers: tuple[Result, ...]  # the first for each word

    @property
    def right(self) -> int:
        return sum(answer.outcome == RIGHT for answer in self.answers)


def attempts(results: Iterable[Result], retaken: Collection[str] = ()) -> list[Attempt]:
    """One pupil's attempts at one test, but for those that a retake set aside.

    The first counts. A second means that it was sat on two computers that had not synced.
    """
    sittings: dict[str, dict[str, Result]] = {}
    for result in sorted(results, key=lambda result: (result.at, result.id)):
        if result.sitting not in retaken:
            sittings.setdefault(result.sitting, {}).setdefault(key(result.word), result)
    return [Attempt(sitting, tuple(answers.values())) for sitting, answers in sittings.items()]


def sitters(test: ClassTest, pupils: Iterable[Pupil], timetable: Timetable) -> list[Pupil]:
    """Those of the test's class or group who had its unit that day.

    For a test before or after the unit's week, those who have it at any time; failing them, all.
    """
    there = [
        pupil
        for pupil in pupils
        if not (where := timetable.membership_on(pupil, test.day)).removed
        and where.class_id == test.class_id
        and test.group_id in ("", where.group_id)
    ]
    return (
        [pupil for pupil in there if timetable.unit_on(pupil, test.day) == test.unit_id]
        or [pupil for pupil in there if test.unit_id in timetable.units_of(pupil, date.max)]
        or there
    )


def class_test_id(class_id: str, group_id: str, unit: str, day: object, pretest: bool) -> str:
    """One test, though it is opened twice or on two computers."""
    return derived_id("test", class_id, group_id, key(unit), day, pretest)


def paper_sitting(test_id: str, pupil_id: str) -> str:
    return f"{PAPER} {test_id} {pupil_id}"
