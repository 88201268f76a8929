"""The gradebook: pupils by weeks, with each week's pretest and test, and their averages."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import monday
from hangman.report.cohort import Cohort
from hangman.report.marks import PupilMark, average, percent
from hangman.report.tables import Page, Table, WeekScores, long_date, short_date

_COLUMNS_ON_PAPER = 10
_NEAREST_DAYS = sorted(range(-14, 15), key=abs)
_NOTE = (
    "Only the teacher's tests count, each alike. "
    "An absence and an unfinished test are in no average."
)


class Term(NamedTuple):
    """The days whose tests are wanted, both ends included."""

    first: date = date.min
    last: date = date.max

    def __str__(self) -> str:
        ends = ("from", self.first, date.min), ("to", self.last, date.max)
        return " ".join(
            f"{word} {long_date(day)}" for word, day, open_end in ends if day != open_end
        )


WHOLE_YEAR = Term()


class WeekColumn(NamedTuple):
    """A pupil's second test of one kind in a week goes in a second column."""

    week: date
    is_test: bool
    number: int = 1

    @property
    def kind(self) -> str:
        return ("test" if self.is_test else "pretest") + f" {self.number}" * (self.number > 1)

    @property
    def heading(self) -> str:
        return f"{short_date(self.week.isoformat())} {self.kind}"


class Gradebook:
    def __init__(self, cohort: Cohort, term: Term = WHOLE_YEAR, unit_id: int = 0) -> None:
        self.cohort, self.term, self._unit_id = cohort, term, unit_id
        self.rows = {pupil: self._columns(pupil) for pupil in cohort.pupils}
        used = {column for row in self.rows.values() for column in row}
        self.columns = sorted(
            used | {WeekColumn(s.week, kind) for s in used for kind in (False, True)}
        )

    def averages(self, pupils: Iterable[Pupil]) -> tuple[str, str]:
        """Of their pretests, and of their tests."""
        marks = [mark for pupil in pupils for mark in self.rows[pupil].values()]
        pretests = percent(average(mark for mark in marks if mark.test.pretest))
        return pretests, percent(average(mark for mark in marks if not mark.test.pretest))

    def cells(self, pupil: Pupil, columns: Iterable[WeekColumn]) -> list[str]:
        row = self.rows[pupil]
        return [row[column].percent if column in row else "" for column in columns]

    def weeks_of(self, pupil: Pupil) -> dict[date, list[PupilMark]]:
        weeks = defaultdict(list)
        for column, mark in sorted(self.rows[pupil].items()):
            weeks[column.week].append(mark)
        return weeks

    def chart_of(self, pupil: Pupil) -> tuple[WeekScores, ...]:
        return tuple(
            WeekScores(
                short_date(week.isoformat()),
                average(mark for mark in marks if mark.test.pretest),
                average(mark for mark in marks if not mark.test.pretest),
            )
            for week, marks in self.weeks_of(pupil).items()
        )

    def table(self, columns: list[WeekColumn] | None = None) -> Table:
        columns = self.columns if columns is None else columns
        if not columns:
            return Table("Gradebook", (), [], "There is no mark from a teacher's test here yet.")
        rows = [(p.name, *self.averages([p]), *self.cells(p, columns)) for p in self.rows]
        marks = ([row[column] for row in self.rows.values() if column in row] for column in columns)
        rows.append(("Average", *self.averages(self.rows), *(percent(average(c)) for c in marks)))
        headings = (
            "Pupil",
            "Pretest average",
            "Test average",
            *(column.heading for column in columns),
        )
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

    def _units(self, columns: list[WeekColumn]) -> str:
        names: defaultdict[date, dict[str, None]] = defaultdict(dict)
        for column in columns:
            for row in self.rows.values():
                if column in row:
                    names[column.week][self.cohort.unit_name(row[column].test)] = None
        weeks = (
            f"{short_date(week.isoformat())}: {', '.join(its)}." for week, its in names.items()
        )
        return " ".join(weeks)

    def _columns(self, pupil: Pupil) -> dict[WeekColumn, PupilMark]:
        row: dict[WeekColumn, PupilMark] = {}
        for mark in self.cohort.marks(pupil):
            in_term = self.term.first <= mark.test.day <= self.term.last
            if in_term and self._unit_id in (0, mark.test.unit_id):
                column = WeekColumn(self._week(pupil, mark), not mark.test.pretest)
                while column in row:
                    column = column._replace(number=column.number + 1)
                row[column] = mark
        return row

    def _week(self, pupil: Pupil, mark: PupilMark) -> date:
        """A pretest on the Friday before, or a test made up later, goes with its unit's week."""
        test = mark.test
        if test.unit_id and date.min.year < test.day.year < date.max.year:
            for offset in _NEAREST_DAYS:
                day = test.day + timedelta(offset)
                if self.cohort.timetable.unit_on(pupil, day) == test.unit_id:
                    # A unit that starts at a weekend is the next week's.
                    return monday(day + timedelta(2 * (offset > 0)))
        return monday(test.day)
