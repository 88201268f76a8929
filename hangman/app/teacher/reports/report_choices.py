"""What each of the desk's reports shows, and what it prints, saves or makes into a unit."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hangman.app.teacher.printing import printouts
from hangman.app.teacher.reports import child_level
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report import as_csv, as_html, class_report, hardest, missed_patterns, pupil_report
from hangman.report.class_work import ClassWork
from hangman.report.cohort import Cohort
from hangman.report.gradebook import WHOLE_YEAR, Gradebook, Term
from hangman.report.pattern_unit import PatternUnit, pattern_unit
from hangman.report.tables import Table
from hangman.store.database import Connection, Database
from hangman.store.school import units

WORDS = "Words"
PATTERNS = "Patterns"
GRADEBOOK = "Gradebook"
REPORTS = (WORDS, PATTERNS, GRADEBOOK)


class ReportChoice(NamedTuple):
    """What the teacher is looking at. Each request reads just what it needs."""

    today: date
    audience: Audience
    report: str = WORDS
    pupil: Pupil | None = None  # whose own page shows in place of the report
    unit_id: int = 0  # 0 for this week's, which may be several
    term: Term = WHOLE_YEAR

    @property
    def spans_the_year(self) -> bool:
        return self.pupil is not None or self.report != WORDS

    def work(self, db: Connection, whole: bool = False) -> ClassWork:
        """The work on the chosen unit, or with `whole` on every unit."""
        work = ClassWork(db, self.today, self.audience, self.unit_id, whole, self.pupil)
        if self.unit_id and self.unit_id not in work.units:
            raise Refusal("That unit has been deleted.")
        return work

    def gradebook(self, db: Connection) -> Gradebook:
        return Gradebook(Cohort(db, self.today, self.audience), self.term)


def tables(db: Connection, choice: ReportChoice) -> list[Table]:
    """The tables to show. For Words they are the grid, then the hardest words."""
    if choice.pupil:
        of_level = child_level.tables(db, choice.pupil)  # the last is long, so it goes at the end
        return of_level[:-1] + _pupil_tables(db, choice) + of_level[-1:]
    if choice.report == GRADEBOOK:
        return [choice.gradebook(db).table()]
    if choice.report == PATTERNS:
        return missed_patterns.page(choice.work(db, whole=True)).tables
    work = choice.work(db)
    unit = next(iter(work.units.values()), None)
    if unit is None:
        return []
    return [class_report.grid(work, unit), hardest.table(work, unit)]


def _pupil_tables(db: Connection, choice: ReportChoice) -> list[Table]:
    """The page that goes home, with the patterns that the pupil misses after its first table."""
    work = choice.work(db, whole=True)
    unit = work.units.get(choice.unit_id)
    found = []
    for record in work.present:
        found += pupil_report.tables_for_teacher(work, record, unit, choice.term)
    patterns = (missed_patterns.pupils_table(work, record) for record in work.present)
    return [*found[:1], *(table for table in patterns if table.rows), *found[1:]]


def print_report(db: Connection, choice: ReportChoice) -> Path:
    """Write the page for what is on show, and return its file."""
    if choice.pupil:
        return print_for_home(db, choice)
    if choice.report == GRADEBOOK:
        pages = choice.gradebook(db).pages()
    elif choice.report == PATTERNS:
        pages = [missed_patterns.page(choice.work(db, whole=True))]
    else:
        work = choice.work(db)
        pages = class_report.pages(work, work.units.get(choice.unit_id))
    return printouts.write(as_html.render(pages))


def print_for_home(db: Connection, choice: ReportChoice) -> Path:
    """Write one pupil's page, or everyone's, and return its file."""
    work = choice.work(db, whole=not choice.unit_id)
    only = work.pupils[0] if choice.pupil and work.pupils else None
    pages = pupil_report.pages(work, work.units.get(choice.unit_id), choice.term, only)
    if not pages:
        raise Refusal("Nobody here has been given that unit.")
    return printouts.write(as_html.render(pages))


def save_csv(database: Database, choice: ReportChoice, path: str) -> str:
    """Save the gradebook, or else everyone's words with the chosen unit's first, and say so."""
    with database.reading() as db:
        if choice.report == GRADEBOOK:
            text = as_csv.gradebook(choice.gradebook(db))
        else:
            text = as_csv.words(choice._replace(pupil=None).work(db, whole=True))
    return printouts.save_as(database, path, text.encode("utf-8-sig"))  # Excel needs the BOM


def add_missed_most(db: Connection, choice: ReportChoice) -> Unit:
    """Store a unit of the words missed most in what is on show."""
    return _add_once(db, hardest.missed_most(choice.work(db, choice.spans_the_year)))


def add_pattern_unit(db: Connection, choice: ReportChoice, pattern: str) -> PatternUnit:
    """Store a unit for a pattern that the pupil on show, or else the class, keeps missing."""
    made = pattern_unit(choice.work(db, whole=True), pattern)
    return made._replace(unit=_add_once(db, made.unit))


def _add_once(db: Connection, new: Unit) -> Unit:
    """Store a unit, unless an earlier click has stored the same one."""
    stem = new.name.partition(" (")[0]
    for listing in units.listings(db):
        other = units.load(db, listing.id) if listing.name.startswith(stem) else None
        if other and other.words == new.words:
            return other
    return replace(new, id=units.add(db, new))
