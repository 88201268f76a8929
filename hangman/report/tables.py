"""Reports as plain data, which the desk, the terminal and the browser each draw in their way."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hangman.core.learning.schedule import DAYS_TO_MASTER, MASTERED, NOT_TRIED, SEEN
from hangman.core.results import RIGHT, WRONG

NOT_GIVEN = "not given"
LONGEST_IN_FULL = 100  # of a longer unit, only the words that have been tried are listed


class Sign(NamedTuple):
    """How a grid shows a status. The shapes differ, so color is never needed."""

    symbol: str
    ascii: str
    meaning: str


SIGNS = {
    MASTERED: Sign("★", "*", f"mastered: right on {DAYS_TO_MASTER} days"),
    RIGHT: Sign("✓", "+", "right from memory"),
    SEEN: Sign("○", "o", "seen: only written just after seeing it"),
    WRONG: Sign("✗", "X", "wrong last time"),
    NOT_TRIED: Sign("·", ".", "not tried"),
    NOT_GIVEN: Sign("", " ", "blank: not given"),
}


class WeekScores(NamedTuple):
    """Shares of the words, from 0 to 1."""

    label: str
    pretest: float | None
    test: float | None


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    note: str = ""  # goes under the table, or in its place when there are no rows
    is_grid: bool = False  # each cell after a row's first is a key of SIGNS
    stressed: frozenset[str] = frozenset()  # the first cells of rows that should catch the eye
    chart: tuple[WeekScores, ...] = ()  # goes above the table
    is_wide: bool = False  # many columns of figures, under headings that may wrap
    in_halves: bool = False  # on paper, its rows are set in two columns
    of_patterns: bool = False  # each row starts with the name of a pattern, to make a unit of


class Page(NamedTuple):
    """Tables that belong together. On paper it starts a new sheet."""

    title: str
    subtitle: str
    tables: list[Table]
    one_sheet: bool = False  # it is set tightly where it would otherwise need a second sheet
    language: str = "en"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], most: int) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def long_date(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def day_name(day: date) -> str:
    return f"{day:%A}, {day:%B} {day.day}"


def short_date(day: str) -> str:
    try:
        parsed = date.fromisoformat(day)
    except ValueError:  # typed by hand in some SQLite tool
        return day
    return f"{parsed:%b} {parsed.day}"
