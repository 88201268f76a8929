"""What the This Week page shows, as plain data."""

from datetime import date
from typing import NamedTuple

from hangman.app.teacher.this_week.level_news import LevelNews
from hangman.app.teacher.this_week.right_level import ProposedMove
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.report.class_report import Difficulty
from hangman.store.school.units import Listing


class TestLine(NamedTuple):
    """One test, in a line."""

    test_id: str
    title: str  # as "Test, Friday, September 11"
    progress: str  # as "On paper: 22 of 24 marked, 2 absent, average 85%"
    needs_marking: bool


class OwedTest(NamedTuple):
    """A test that still lacks a grade. It has either a sentence, or the pupils who owe it."""

    test_id: str
    title: str
    progress: str  # as "No paper is marked."
    debts: dict[str, list[Pupil]]  # by the reason, such as "Absent"


class Share(NamedTuple):
    """The pupils who have one unit for one reason: the class's plan, a group's, or their own."""

    who: str
    audience: Audience | None  # None for pupils with a unit of their own
    pupils: list[Pupil]
    unit: Listing | None
    since: date | None
    coming: tuple[str, date] | None  # the name of the next unit, and its first day
    warning: str
    nobody_started: bool  # nobody has practiced the unit or been tested on it
    days_practiced: dict[str, int]  # this week, by pupil's ID
    needs_help: list[Difficulty]
    tests: list[TestLine]  # of this unit, the planned ones too
    proposed_moves: list[ProposedMove]


class Week(NamedTuple):
    today: date
    is_break: bool
    shares: list[Share]
    owed: list[OwedTest]  # earlier tests that still lack a grade, the latest first
    joined: list[Pupil]  # whom only an equal name made one
    levels: LevelNews
