"""The gradebook: pupils by weeks, with each week's pretest and test, and their averages."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from hangman.core.school.class_tests import ClassTest, Kind
from hangman.core.school.grades import Grade, State, average, percent
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import monday, school_week
from hangman.report.cohort import Cohort
from hangman.report.tables import Page, Table, WeekScores, long_date, short_date

_COLUMNS_ON_PAPER = 10
_NEAREST_DAYS = [timedelta(days) for days in sorted(range(-14, 15), key=abs)]
_NOTE = (
    "Only the teacher's tests count, each alike. "
    "Absent, excused, owed and unfinished are in no average."
)


class Term(NamedTuple):
    """The days whose tests are wanted, both ends included."""

    first: date = date.min
    last: date = date.max

    def __str__(self) -> str:
        ends = []
        if self.first != date.min:
            ends.append(f"from {long_date(self.first)}")
        if self.last != date.max:
            ends.append(f"to {long_date(self.last)}")
        return " ".join(ends)


WHOLE_YEAR = Term()


class WeekColumn(NamedTuple):
    """A pupil's second test of one kind in a week goes in a second column."""

    week: date
    is_test: bool
    number: int = 1

    @property
    def kind(self) -> str:
        kind = "test" if self.is_test else "pretest"
        return kind if self.number == 1 else f"{kind} {self.number}"

    @property
    def heading(self) -> str:
        return f"{short_date(self.week.isoformat())} {self.kind}"


class Gradebook:
    def __init__(self, cohort: Cohort, term: Term = WHOLE_YEAR, unit_id: int = 0) -> None:
        self.cohort = cohort
        self.term = term
        self._unit_id = unit_id
        self.rows = {pupil: self._placed(pupil, cohort.marks(pupil), {}) for pupil in cohort.pupils}
        self.columns = sorted({column for row in self.rows.values() for column in row})

    def averages(self, pupils: Iterable[Pupil]) -> tuple[str, str]:
        """Of their pretests, and of their tests."""
        grades = [grade for pupil in pupils for grade in self.rows[pupil].values()]
        pretests, tests = averages_by_kind(grades)
        return percent(pretests), percent(tests)

    def cells(self, pupil: Pupil, columns: Iterable[WeekColumn]) -> list[str]:
        """Each is a percentage, the reason why there is none, or blank."""
        owed = [grade for grade in self.cohort.grades(pupil) if grade.state is State.OWED]
        row = self._placed(pupil, owed, self.rows[pupil])
        return [row[column].percent if column in row else "" for column in columns]

    def weeks_of(self, pupil: Pupil) -> dict[date, list[Grade]]:
        """By each week's Monday, oldest first."""
        weeks = defaultdict(list)
        for column in sorted(self.rows[pupil]):
            weeks[column.week].append(self.rows[pupil][column])
        return weeks

    def chart_of(self, pupil: Pupil) -> tuple[WeekScores, ...]:
        return tuple(
            WeekScores(short_date(week.isoformat()), *averages_by_kind(grades))
            for week, grades in self.weeks_of(pupil).items()
        )

    def table(self, columns: list[WeekColumn] | None = None) -> Table:
        columns = self.columns if columns is None else columns
        if not columns:
            return Table("Gradebook", (), [], "There is no grade from a teacher's test here yet.")
        rows = [
            (pupil.name, *averages, *self.cells(pupil, columns))
            for pupil, averages in self._pupils_averages.items()
        ]
        by_column = (percent(average(self._grades_in(column))) for column in columns)
        rows.append(("Average", *self._class_averages, *by_column))
        weeks = (column.heading for column in columns)
        headings = ("Student", "Pretest average", "Test average", *weeks)
        return Table("Gradebook", headings, rows, f"{self._units(columns)} {_NOTE}", is_wide=True)

    def pages(self) -> list[Page]:
        """As many weeks to a sheet as fit across it."""
        parts: list[list[WeekColumn]] = [[]]
        for column in self.columns:
            if len(parts[-1]) >= _COLUMNS_ON_PAPER and column.week != parts[-1][-1].week:
                parts.append([])
            parts[-1].append(column)
        facts = self.cohort.title, str(self.term), f"printed {long_date(self.cohort.today)}"
        subtitle = " - ".join(filter(None, facts))
        return [Page("Spelling", subtitle, [self.table(part)]) for part in parts]

    @cached_property
    def _pupils_averages(self) -> dict[Pupil, tuple[str, str]]:
        return {pupil: self.averages([pupil]) for pupil in self.rows}

    @cached_property
    def _class_averages(self) -> tuple[str, str]:
        return self.averages(self.rows)

    def _grades_in(self, column: WeekColumn) -> list[Grade]:
        return [row[column] for row in self.rows.values() if column in row]

    def _units(self, columns: list[WeekColumn]) -> str:
        """A sentence for each week, which names its units."""
        names: defaultdict[date, list[str]] = defaultdict(list)
        for column in columns:
            names[column.week] += (self.cohort.unit_name(g.test) for g in self._grades_in(column))
        return " ".join(
            f"{short_date(week.isoformat())}: {', '.join(dict.fromkeys(units))}."
            for week, units in names.items()
        )

    def _placed(
        self, pupil: Pupil, grades: Iterable[Grade], taken: dict[WeekColumn, Grade]
    ) -> dict[WeekColumn, Grade]:
        """A pupil's row: what is `taken` already, and each of these in the first free column."""
        row = dict(taken)
        for grade in grades:
            test = grade.test
            if self.term.first <= test.day <= self.term.last and self._unit_id in (0, test.unit_id):
                column = WeekColumn(self._week(pupil, test), test.kind is Kind.TEST)
                while column in row:
                    column = column._replace(number=column.number + 1)
                row[column] = grade
        return row

    def _week(self, pupil: Pupil, test: ClassTest) -> date:
        """A pretest on the Friday before, or a test given late, goes with its unit's week."""
        if test.unit_id and date.min.year < test.day.year < date.max.year:
            for offset in _NEAREST_DAYS:
                day = test.day + offset
                if self.cohort.timetable.unit_on(pupil, day) == test.unit_id:
                    return school_week(day) if day > test.day else monday(day)
        return monday(test.day)


def averages_by_kind(grades: list[Grade]) -> tuple[float | None, float | None]:
    """Of the pretests, and of the tests."""
    pretests = (grade for grade in grades if grade.test.kind is Kind.PRETEST)
    tests = (grade for grade in grades if grade.test.kind is Kind.TEST)
    return average(pretests), average(tests)
