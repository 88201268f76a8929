"""Grades: what each pupil scored in the teacher's tests. Nothing else makes one."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hangman.core.results import RIGHT, Result
from hangman.core.school.class_tests import PAPER, ClassTest, attempts
from hangman.core.school.pupils import Pupil
from hangman.store.database import Connection
from hangman.store.school import class_tests, summaries
from hangman.store.school.results import ResultReader

ABSENT, UNFINISHED = "absent", "unfinished"


class PupilMark(NamedTuple):
    """A pupil's first attempt at a test. With no words, they were absent."""

    test: ClassTest
    words: tuple[str, ...] = ()  # those that were answered
    missed: tuple[str, ...] = ()
    finished: bool = False
    on_paper: bool = True
    at: str = ""  # of the last answer
    sittings: tuple[str, ...] = ()  # more than one if it was sat on computers that had not synced

    @property
    def absent(self) -> bool:
        return not self.words

    @property
    def right(self) -> int:
        return len(self.words) - len(self.missed)

    @property
    def share(self) -> float | None:
        """None for a test that was not sat to its end, which is in no average."""
        return self.right / len(self.words) if self.finished else None

    @property
    def score(self) -> str:
        if self.absent:
            return ABSENT
        counts = self.right, len(self.words)
        return ("{}/{}" if self.finished else f"{UNFINISHED}: {{}} of {{}} so far").format(*counts)

    @property
    def percent(self) -> str:
        return percent(self.share) or (ABSENT if self.absent else UNFINISHED)


def percent(share: float | None) -> str:
    """Only full marks are 100%."""
    return "" if share is None else f"{min(int(100 * share + 0.5), 99 + (share == 1))}%"


def average(marks: Iterable[PupilMark]) -> float | None:
    """Each finished test counts alike, however many words it had."""
    shares = [mark.share for mark in marks if mark.share is not None]
    return sum(shares) / len(shares) if shares else None


def read_marks(
    db: Connection, pupils: Iterable[Pupil], tests: list[ClassTest]
) -> dict[str, list[PupilMark]]:
    """By pupil's ID, in the order of the tests."""
    reader, absences = ResultReader(db), summaries.absences(db)
    retaken, finished = class_tests.retaken(db), class_tests.finished(db)
    found = {}
    for pupil in pupils:
        answers: defaultdict[str, list[Result]] = defaultdict(list)
        for result in reader.in_tests(pupil) if tests else ():
            answers[result.test_id].append(result)
        marks = []
        for test in tests:
            if test.id in answers and (tried := attempts(answers[test.id], retaken)):
                sitting, first = tried[0]
                on_paper = first[0].activity == PAPER
                marks.append(
                    PupilMark(
                        test,
                        tuple(answer.word for answer in first),
                        tuple(answer.word for answer in first if answer.outcome != RIGHT),
                        on_paper or sitting in finished,
                        on_paper,
                        first[-1].at,
                        tuple(attempt.sitting for attempt in tried),
                    )
                )
            elif (pupil.id, test.id) in absences:
                marks.append(PupilMark(test))
        found[pupil.id] = marks
    return found
