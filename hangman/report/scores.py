"""Spelling test scores, on screen and on paper alike."""

from typing import NamedTuple

from hangman.core.units import Unit
from hangman.report.gradebook import Gradebook, Record
from hangman.report.tables import short_date

COLUMNS = ("First", "Latest", "Tries", "Date")


class Score(NamedTuple):
    right: int
    answered: int
    out_of: int  # the words that the pupil was given, so that stopping early cannot look perfect
    day: str

    def __str__(self) -> str:
        unfinished = f" ({self.answered} answered)" if self.answered < self.out_of else ""
        return f"{self.right}/{self.out_of}{unfinished}"


def scores(book: Gradebook, record: Record, unit: Unit) -> list[Score]:
    """A pupil's tests on a unit, oldest first."""
    size = len(unit.words[: record.pupil.support.word_limit or None])
    return [
        Score(test.right, len(test.words), max(size, len(test.words)), test.day)
        for test in record.tests
        if (home := book.home(test.unit, test.words)) and home.id == unit.id
    ]


def cells(tries: list[Score]) -> tuple[str, ...]:
    """What goes under COLUMNS."""
    return str(tries[0]), str(tries[-1]), str(len(tries)), short_date(tries[-1].day)
