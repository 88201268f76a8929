"""The weeks in which there is no school, for any class."""

from datetime import date

from hangman.core.school.weeks import monday
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import HolidayRow


def load(db: Connection) -> set[date]:
    """The Monday of each such week."""
    days = (tables.day_of(row.monday) for row in tables.HOLIDAYS.rows(db))
    return {monday(day) for day in days if day}


def set_week(db: Connection, day: date, is_holiday: bool) -> None:
    """Make the week of that day a holiday, or a school week again."""
    row = HolidayRow(monday(day).isoformat())
    if is_holiday:
        tables.HOLIDAYS.put(db, row)
    else:
        tables.HOLIDAYS.delete(db, "Monday = ?", row.monday)
