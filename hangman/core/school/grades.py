"""Grades: what a pupil's sittings and the teacher's marks come to. Nothing else makes one."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG, Evidence, Result
from hangman.core.school.class_tests import PAPER, ClassTest, Kind, is_for, last_day_offered
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil

_key = lru_cache(maxsize=1 << 14)(key)  # a gradebook meets each word once for every pupil


class TeachersMark(NamedTuple):
    """What the teacher entered for a pupil: a marked paper, a bare score, or else an absence."""

    words: tuple[str, ...] = ()
    missed: frozenset[str] = frozenset()
    score: tuple[int, int] | None = None  # as 14 out of 17, when the words were not entered
    typed: tuple[str, ...] = ()  # for each word, if the test was sat under another child's name

    @property
    def is_absence(self) -> bool:
        return not self.words and self.score is None

    def respelled(self, spell: Callable[[str], str]) -> "TeachersMark":
        """The same mark, with each word as `spell` gives it. Typing the new spelling was right."""
        words = tuple(map(spell, self.words))
        missed = set(map(spell, self.missed))
        for old, new, typed in zip(self.words, words, self.typed, strict=False):
            if new != old and key(spell(typed)) == key(new):
                missed.discard(new)
        return self._replace(words=words, missed=frozenset(missed))

    def accepting(self, spellings: Collection[tuple[str, str]]) -> "TeachersMark":
        """The same mark, with these answers right. Each is the keys of a word and a spelling."""
        answers = zip(self.words, self.typed, strict=False)
        right = {word for word, typed in answers if (key(word), key(typed)) in spellings}
        return self._replace(missed=self.missed - right)

    def results(self, test: ClassTest, pupil_id: str, at: str) -> list[Result]:
        """The paper as answers, so that its missed words come back in practice."""
        sitting = f"{PAPER} {test.id} {pupil_id}"
        typed = dict(zip(self.words, self.typed, strict=False))
        return [
            Result(
                id=f"{sitting} {place:04}",
                sitting=sitting,
                pupil_id=pupil_id,
                at=at,
                day=test.day.isoformat(),
                activity=PAPER,
                unit=test.unit,
                word=word,
                typed=typed.get(word, ""),
                outcome=WRONG if word in self.missed else RIGHT,
                evidence=Evidence.RECALL,
                global_unit=test.global_unit,
                test_id=test.id,
            )
            for place, word in enumerate(self.words)
        ]


class Sitting(NamedTuple):
    """One go at a test on screen. One that is interrupted carries on as the same sitting."""

    id: str
    words: tuple[str, ...]  # in the order asked; unknown if an earlier release left it unfinished
    answered: frozenset[str] = frozenset()  # the keys of words
    missed: frozenset[str] = frozenset()  # the keys of those whose first answer was wrong
    at: str = ""  # when the last answer was given
    parts: int = 1

    def is_finished(self, test: ClassTest) -> bool:
        unanswered = set(map(_key, self.words)) - self.answered
        return bool(self.words and self.answered) and unanswered <= test.thrown_out


class GivenTest(NamedTuple):
    """The teacher gave a test to one pupil: as a make-up, a retake, or because they lacked it."""

    day: date
    on_screen: bool


class Work(NamedTuple):
    """All that is recorded of one pupil in one test, without what was struck or retaken."""

    sittings: tuple[Sitting, ...] = ()
    mark: TeachersMark | None = None
    given: GivenTest | None = None
    excused: bool = False

    @property
    def was_taken(self) -> bool:
        has_paper = self.mark is not None and not self.mark.is_absence
        return has_paper or any(sitting.answered for sitting in self.sittings)

    def respelled(self, spell: Callable[[str], str]) -> "Work":
        """The same work, with each word as `spell` gives it."""
        sittings = tuple(
            sitting._replace(
                words=tuple(dict.fromkeys(map(spell, sitting.words))),
                answered=frozenset(key(spell(word)) for word in sitting.answered),
            )
            for sitting in self.sittings
        )
        return self._replace(sittings=sittings, mark=self.mark and self.mark.respelled(spell))


NO_WORK = Work()


class State(str, Enum):
    """Only a scored test is in an average."""

    SCORED = "scored"
    UNFINISHED = "unfinished"
    ABSENT = "absent"
    EXCUSED = "excused"
    OWED = "owed"  # its time has passed, and there is no sitting and no mark
    NOT_TAKEN = "not taken"  # it is still to come or still open, or is only a pretest


class Grade(NamedTuple):
    """How one pupil stands in one test."""

    test: ClassTest
    work: Work
    state: State
    right: int = 0
    out_of: int = 0  # of an unfinished test, the words answered so far
    words: tuple[str, ...] = ()  # those that count; none for a bare score
    missed: tuple[str, ...] = ()
    sitting: Sitting | None = None  # the one that counts, unless the teacher's mark does

    @property
    def share(self) -> float | None:
        return self.right / self.out_of if self.state is State.SCORED else None

    @property
    def is_owed(self) -> bool:
        """Whether the teacher still has to get a grade, or to excuse the pupil."""
        lacking = self.state in (State.ABSENT, State.OWED, State.UNFINISHED)
        return lacking and self.test.kind is Kind.TEST

    @property
    def was_sat_twice(self) -> bool:
        """As on two computers that had not synced. The first sitting counts."""
        finished = sum(sitting.is_finished(self.test) for sitting in self.work.sittings)
        return self.sitting is not None and finished > 1

    @property
    def score(self) -> str:
        """As 14/17, or the reason why there is no score."""
        if self.state is State.SCORED:
            return f"{self.right}/{self.out_of}"
        if self.state is State.UNFINISHED:
            return f"unfinished: {self.right} of {self.out_of} so far"
        return str(self.state.value)

    @property
    def percent(self) -> str:
        """As 82%, or the reason why there is no score."""
        return percent(self.share) or self.state.value

    def has_make_up(self, today: date, breaks: Collection[date]) -> bool:
        """Whether the test has been opened on screen for this pupil alone, and still is."""
        given = self.work.given
        if given is None or not given.on_screen:
            return False
        return today <= last_day_offered(self.test.kind, given.day, breaks)


def grade_of(test: ClassTest, work: Work, is_over: bool) -> Grade:
    """The teacher's mark outranks any sitting. Otherwise the first finished sitting counts."""
    if work.excused:
        return Grade(test, work, State.EXCUSED)
    if work.mark and work.mark.score:
        return Grade(test, work, State.SCORED, *work.mark.score)
    if work.mark and work.mark.words:
        return _counted(test, work, work.mark.words, set(map(key, work.mark.missed)))
    begun = sorted((each for each in work.sittings if each.answered), key=lambda each: each.at)
    for sitting in begun:
        if sitting.is_finished(test):
            return _counted(test, work, sitting.words, sitting.missed)._replace(sitting=sitting)
    if begun:
        furthest = max(begun, key=lambda each: len(each.answered))
        so_far = _counted(test, work, sorted(furthest.answered), furthest.missed)
        return so_far._replace(state=State.UNFINISHED, sitting=furthest)
    if work.mark:
        return Grade(test, work, State.ABSENT)
    if is_over and test.kind is Kind.TEST:
        return Grade(test, work, State.OWED)
    return Grade(test, work, State.NOT_TAKEN)


def _counted(test: ClassTest, work: Work, words: Sequence[str], missed: Collection[str]) -> Grade:
    if test.thrown_out:
        words = [word for word in words if key(word) not in test.thrown_out]
    if not words:
        return Grade(test, work, State.EXCUSED)
    wrong = tuple([word for word in words if _key(word) in missed])
    return Grade(test, work, State.SCORED, len(words) - len(wrong), len(words), tuple(words), wrong)


def grades_of(
    pupil: Pupil,
    tests: Iterable[ClassTest],
    work: Mapping[str, Work],
    timetable: Timetable,
    over: Collection[str],
) -> list[Grade]:
    """A grade for each test that the pupil has, in the order of the tests.

    `work` is the pupil's, by test ID. `over` holds the IDs of the tests whose time has passed.
    """
    own = [test for test in tests if test.id in work or is_for(test, pupil, timetable)]
    by_unit = defaultdict(list)
    for test in own:
        by_unit[test.global_unit].append(test)
    return [
        grade_of(test, work.get(test.id, NO_WORK), test.id in over)
        for test in own
        if not _is_spare(test, by_unit[test.global_unit], work)
    ]


def _is_spare(test: ClassTest, of_unit: list[ClassTest], work: Mapping[str, Work]) -> bool:
    """Whether the pupil has this test twice over, and the other one is the one to go by."""
    if work.get(test.id, NO_WORK).was_taken:
        return False
    for other in filter(test.is_repeated_by, of_unit):
        if work.get(other.id, NO_WORK).was_taken:
            return True
        goes_first = other.id in work or other.id < test.id
        if goes_first and other.day == test.day and test.id not in work:
            return True
    return False


def percent(share: float | None) -> str:
    """Rounded to a whole number, except that only full marks are 100%."""
    if share is None:
        return ""
    rounded = int(100 * share + 0.5)
    if rounded == 100 and share < 1:
        rounded = 99
    return f"{rounded}%"


def average(grades: Iterable[Grade]) -> float | None:
    """Each scored test counts alike, however many words it had."""
    shares = [grade.share for grade in grades if grade.share is not None]
    return sum(shares) / len(shares) if shares else None
