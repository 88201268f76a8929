"""How tests follow the plan: a class's routine, and what happens when a unit moves."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman.core.school.class_tests import ClassTest, Kind
from hangman.core.school.plans import Timetable
from hangman.core.school.weeks import DAY, is_school_day, monday, school_day_from

_FRIDAY = timedelta(4)  # after Monday
_TIME_TO_LEARN = timedelta(2)


class Routine(NamedTuple):
    """The tests that a class gets for every planned unit, with no further click."""

    test: bool = False  # on the unit's last day
    pretest: bool = False  # on its first, as well
    on_paper: bool = True

    @property
    def kinds(self) -> list[Kind]:
        if not self.test:
            return []
        return [Kind.PRETEST, Kind.TEST] if self.pretest else [Kind.TEST]

    @property
    def description(self) -> str:
        if not self.test:
            return "The routine is off, so each test is set by hand."
        how = "on paper" if self.on_paper else "on screen"
        if self.pretest:
            return f"Every planned unit gets a pretest and a test, {how}."
        return f"Every planned unit gets a test on its last day, {how}."


class Stint(NamedTuple):
    """The days for which a class, a group or a pupil has one unit."""

    owner: str
    unit_id: int
    first: date
    last: date  # date.max if nothing is planned after it
    pretest_day: date | None  # None if the stint has no school day to spare for it
    test_day: date | None

    def day_of(self, kind: Kind) -> date | None:
        return self.pretest_day if kind is Kind.PRETEST else self.test_day

    def covers(self, test: ClassTest) -> bool:
        """Whether the test is of this unit, in this time."""
        day = test.unit_day or test.day
        return test.unit_id == self.unit_id and self.first <= day <= self.last


def stints(timetable: Timetable, owner: str, today: date, breaks: Collection[date]) -> list[Stint]:
    """An owner's, oldest first."""
    units = {plan.since: plan.unit_id for plan in timetable.plans_of(owner)}
    lasts = [since - DAY for since in list(units)[1:]] + [date.max]
    found = []
    for (first, unit_id), last in zip(units.items(), lasts, strict=False):
        if unit_id:
            test_day = _test_day(first, last, today, breaks)
            opening = school_day_from(first, breaks)
            pretest_day = opening if test_day and opening < test_day else None
            found.append(Stint(owner, unit_id, first, last, pretest_day, test_day))
    return found


def _test_day(first: date, last: date, today: date, breaks: Collection[date]) -> date | None:
    """The last school day. With no end planned, the first Friday that leaves time to learn.

    A stint that is too short to learn the words has none.
    """
    if last == date.max:
        return monday(school_day_from(max(first + _TIME_TO_LEARN, today), breaks)) + _FRIDAY
    day = last
    while day > first and not is_school_day(day, breaks):
        day -= DAY
    if not is_school_day(day, breaks) or day - first < _TIME_TO_LEARN:
        return None
    return day


def within_plan(test: ClassTest, planned: Iterable[Stint]) -> ClassTest:
    """A test that is outside its unit's time is for those who had the unit on the nearest day.

    This is worked out at each reading, since another computer may have ended the unit early.
    """
    if test.for_all or test.routine:
        return test
    day = test.unit_day or test.day
    of_unit = (stint for stint in planned if stint.unit_id == test.unit_id)
    days = [min(max(day, stint.first), stint.last) for stint in of_unit]
    nearest = min(days, key=lambda each: (abs(each - day), each), default=day)
    return test if nearest == day else test._replace(unit_day=nearest)


def successor(old: Stint, new: Iterable[Stint]) -> Stint | None:
    """Which of the stints that a change has made is the old one, moved or cut short."""
    same_unit = (stint for stint in new if stint.unit_id == old.unit_id)
    return min(
        same_unit,
        key=lambda stint: (stint.owner != old.owner, abs(stint.first - old.first)),
        default=None,
    )


def followed(
    test: ClassTest, old: Stint, new: Stint | None, is_sat: bool, today: date
) -> ClassTest | None:
    """The test once its unit's stint has changed, or None if it goes.

    One that has been sat keeps its day. So does one whose day is past, as its papers may be
    waiting to be marked.
    """
    is_fixed = is_sat or test.day < today
    if new is None:
        return test if is_fixed else None
    day: date | None = test.day
    if not is_fixed and (new.first != old.first or test.day > today):
        day = new.day_of(test.kind) if test.routine else test.day + (new.first - old.first)
    if day is None or (day != test.day and day < today and test.routine):
        return None
    if day == test.day and new.first == old.first and not test.routine:
        return test
    if day != test.day:
        day = max(day, today)
        test = test._replace(day=day, ahead=day > today)
    return test._replace(unit_day=min(max(day, new.first), new.last))
