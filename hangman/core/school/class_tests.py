"""The teacher's tests: what one is, who has it, and when it is offered on screen."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, timedelta
from enum import Enum
from typing import NamedTuple

from hangman.core.school.audience import Audience
from hangman.core.school.ids import derived_id
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import DAY, WEEK, school_day_from
from hangman.core.units import Unit, content_id

PAPER = "paper"  # the activity of a marked paper's results


class Kind(str, Enum):
    PRETEST = "pretest"
    TEST = "test"
    LEVEL_CHECK = "level check"  # it has no unit and makes no grade: see level_checks.py

    @property
    def label(self) -> str:
        return self.value.capitalize()


class ClassTest(NamedTuple):
    id: str
    audience: Audience
    unit_id: int  # 0 if the unit has been deleted
    global_unit: str
    unit: str  # its name when the test was set
    kind: Kind
    day: date
    on_paper: bool
    # It is for those who had the unit on this day. That is the test's own day, unless the test
    # comes before or after the unit's time.
    unit_day: date | None = None
    for_all: bool = False  # the unit was in no plan, so it is for the whole class or group
    ahead: bool = False  # set for a later day; any other opens at once, whatever a clock says
    closed: bool = False
    routine: bool = False  # set by the class's routine, and so kept on its unit's first or last day
    upgraded: bool = False  # set by an earlier release, which did not record whom it is for
    thrown_out: frozenset[str] = frozenset()  # the keys of words that count for nobody
    accepted: frozenset[tuple[str, str]] = frozenset()  # a word's key, and a spelling's

    def has_begun(self, today: date) -> bool:
        return self.day <= today or not self.ahead

    def is_repeated_by(self, other: "ClassTest") -> bool:
        """Whether a pupil who has both takes only one, as when a group's is set for the class too.

        An earlier release made a make-up by setting the test again within a week.
        """
        same = self.kind is other.kind and self.global_unit == other.global_unit
        reach = WEEK if self.upgraded else DAY
        return same and self.id != other.id and abs(self.day - other.day) < reach


def class_test_id(audience: Audience, unit: Unit, kind: Kind, day: date, number: int) -> str:
    """The same on every computer. `number` counts such tests before it, deleted ones included.

    The unit goes by its name and words, since each computer may have been given the list apart.
    """
    words = content_id(unit.name, (word.text for word in unit.words))
    return derived_id("test", *audience, unit.name, words, kind.value, day, number)


def members(
    audience: Audience, day: date, pupils: Iterable[Pupil], timetable: Timetable
) -> list[Pupil]:
    """Those who were in a class or a group on that day."""
    return [pupil for pupil in pupils if audience.holds(timetable.membership_on(pupil, day))]


def with_takers(test: ClassTest, pupils: Sequence[Pupil], timetable: Timetable) -> ClassTest:
    """Record whom a test is for: those who have its unit on the nearest day that anyone does."""
    there = members(test.audience, test.day, pupils, timetable) or [stand_in(test.audience)]
    for day in _days_to_try(test, timetable):
        if any(timetable.unit_on(pupil, day) == test.unit_id for pupil in there):
            return test._replace(unit_day=day, for_all=False)
    return test._replace(unit_day=None, for_all=True)


def _days_to_try(test: ClassTest, timetable: Timetable) -> Iterator[date]:
    """The test's day, then each on which a plan for its unit begins or ends, the nearest first."""
    yield test.day
    days: set[date] = set()
    for plan in timetable.plans:
        if plan.unit_id == test.unit_id:
            following = (other.since for other in timetable.plans_of(plan.owner))
            last = next((since - DAY for since in following if since > plan.since), plan.since)
            days.update((plan.since, last))
    yield from sorted(days, key=lambda day: (abs(day - test.day), day))


def stand_in(audience: Audience) -> Pupil:
    """A pupil who has whatever a class or a group has, for when it has no real ones yet."""
    return Pupil("", "", class_id=audience.class_id, group_id=audience.group_id)


def is_for(test: ClassTest, pupil: Pupil, timetable: Timetable) -> bool:
    """Whether the pupil was in the test's class or group on its day, and had its unit."""
    if not test.unit_id or not test.audience.holds(timetable.membership_on(pupil, test.day)):
        return False
    return test.for_all or timetable.unit_on(pupil, test.unit_day or test.day) == test.unit_id


def last_day_offered(kind: Kind, first: date, breaks: Collection[date]) -> date:
    """A test is offered on screen for a week, and a pretest for two school days."""
    if kind is Kind.PRETEST:
        return school_day_from(school_day_from(first, breaks) + DAY, breaks)
    return first + timedelta(6)


def open_on_screen(
    tests: Sequence[ClassTest], today: date, breaks: Collection[date]
) -> list[ClassTest]:
    """Those of these tests that a pupil may begin today."""
    begun = [test for test in tests if test.has_begun(today)]
    latest = max((test.day for test in begun), default=today)
    found = []
    for test in begun:
        # A test from the future means that this clock is slow. The latest test tells the date.
        now = latest if test.day > today else today
        in_time = now <= last_day_offered(test.kind, test.day, breaks)
        if in_time and not (test.on_paper or test.closed or _is_overtaken(test, begun)):
            found.append(test)
    return found


def past(tests: Sequence[ClassTest], today: date, breaks: Collection[date]) -> list[ClassTest]:
    """Those of these tests whose time is over: on paper their day, and on screen their week."""
    still_open = {test.id for test in open_on_screen(tests, today, breaks)}
    return [
        test
        for test in tests
        if test.has_begun(today)
        and test.id not in still_open
        and (test.day < today or not test.on_paper)
    ]


def _is_overtaken(test: ClassTest, begun: Iterable[ClassTest]) -> bool:
    """Whether this is a pretest, and its unit's test has opened, unless for another group."""
    return test.kind is Kind.PRETEST and any(
        other.kind is Kind.TEST
        and other.global_unit == test.global_unit
        and other.day >= test.day
        and len({other.audience.group_id, test.audience.group_id} - {""}) < 2
        for other in begun
    )
