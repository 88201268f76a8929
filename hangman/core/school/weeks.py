"""School weeks: laying units out a week apart, round the holidays."""

import re
from collections.abc import Collection, Iterator
from datetime import date, timedelta

from hangman.core.refusal import Refusal

DAY = timedelta(1)
WEEK = timedelta(7)
_SATURDAY = 5
_YEARS = range(1970, 3000)


def monday(day: date) -> date:
    return day - timedelta(day.weekday())


def is_school_day(day: date, holidays: Collection[date]) -> bool:
    """`holidays` holds the Monday of each week that has no school."""
    return day.weekday() < _SATURDAY and monday(day) not in holidays


def school_day_from(day: date, holidays: Collection[date]) -> date:
    """That day if it is a school day, or else the next that is."""
    while not is_school_day(day, holidays):
        day += DAY
    return day


def read_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            day = date.fromisoformat(text.strip())
            if day.year in _YEARS:
                return day
    except ValueError:
        pass
    raise Refusal(f"{text!a} is not a date. Write the year, month and day, as in 2026-09-14.")


def school_week(start: date) -> date:
    """The Monday of the week that a unit is for. One that starts at a weekend is for the next."""
    return monday(start + timedelta(2))


def starts(first: date, holidays: Collection[date]) -> Iterator[date]:
    """That day, then the same weekday of each later week whose Monday is not among the holidays."""
    yield first
    while True:
        first += WEEK
        if school_week(first) not in holidays:
            yield first


def run_from(planned: Collection[date], week: date, holidays: Collection[date]) -> list[date]:
    """The weeks from this one up to the first free one, holidays aside. All are Mondays."""
    run = []
    for each in starts(week, holidays):
        run.append(each)
        if each not in planned:
            break
    return run
