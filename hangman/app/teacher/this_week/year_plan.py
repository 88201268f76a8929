"""Planning a year of ready-made units for a group or a pupil, from a level onward."""

from collections.abc import Collection
from datetime import date
from itertools import islice, takewhile

from hangman.app import ready_made, sequence
from hangman.app.teacher.this_week import planning
from hangman.core.refusal import Refusal
from hangman.core.school.weeks import WEEK, school_day_from, school_week, starts
from hangman.store.database import Connection
from hangman.store.school import holidays, routine

UNITS_IN_A_YEAR = 30
LATEST_START = 7.0  # from any later place, the sequence would run out within weeks
_LAST_MONTH, _LAST_DAY = 6, 15
_LATE_IN_THE_WEEK = (3, 4)  # Thursday and Friday
_SHORTEST_YEAR = 4 * WEEK


def usual_last_day(first: date) -> date:
    """The middle of June, or of the next June if that leaves hardly any time."""
    last = date(first.year, _LAST_MONTH, _LAST_DAY)
    return last if last - first >= _SHORTEST_YEAR else last.replace(year=first.year + 1)


def unit_days(first: date, last: date, breaks: Collection[date]) -> list[date]:
    """The day on which each unit starts: the first day, then each Monday that is not in a break.

    A unit that starts late in a week has the next week too.
    """
    if school_week(first) in breaks:
        first = school_day_from(first, breaks)
    weeks = 2 if first.weekday() in _LATE_IN_THE_WEEK else 1
    mondays = islice(starts(school_week(first), breaks), weeks, weeks + UNITS_IN_A_YEAR - 1)
    return list(takewhile(lambda day: day <= last, [first, *mondays]))


def plan_year(
    db: Connection, owner: str, level: float, first: date, last: date, today: date
) -> None:
    """Plan a unit for each school week, in place of what the owner had planned from `first` on."""
    days = unit_days(first, last, holidays.load(db))
    if first < today or not days:
        raise Refusal("Choose a first day from today on, and a last day after it.")
    wanted = [step.unit for step in sequence.steps_from(level)[: len(days)]]
    ready_made.add(db, wanted)
    opening, *rest = ready_made.stored_ids(db, wanted)
    with routine.following_plans(db, today):
        planning.clear(db, owner, today, school_week(days[0]))
        planning.lay_out(db, owner, [opening], days[0], today)
        if rest:
            planning.lay_out(db, owner, rest, days[1], today)


def end_own_units(db: Connection, pupil_id: str, day: date, today: date) -> None:
    """From that day the pupil has their group's units, which any of their own would outrank."""
    with routine.following_plans(db, today):
        planning.clear(db, pupil_id, today, school_week(day))
        planning.lay_out(db, pupil_id, [0], day, today)
