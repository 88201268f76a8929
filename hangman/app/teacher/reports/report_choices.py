"""Which of the reports' tables the desk shows together, and what it prints or saves."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hangman.app.teacher.printing import printouts
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report import (
    as_csv,
    as_html,
    class_report,
    hardest,
    missed_patterns,
    pupil_report,
    score_tables,
)
from hangman.report.class_work import ClassWork
from hangman.report.cohort import Cohort
from hangman.report.gradebook import WHOLE_YEAR, Gradebook, Term
from hangman.report.pattern_unit import PatternUnit, pattern_unit
from hangman.report.tables import Page, Table
from hangman.store.database import Connection, Database
from hangman.store.school import units

GRADEBOOK, EVERY_UNIT, PATTERNS = "Gradebook", "Every unit", "Spelling patterns"

_OF_A_UNIT: dict[str, Callable[[ClassWork, Unit], list[Table]]] = {
    "Who needs help": lambda work, unit: [
        class_report.needs_help(work, unit),
        class_report.not_practiced(work, unit),
    ],
    "Pupils and words": lambda work, unit: [class_report.grid(work, unit)],
    "Hardest words": lambda work, unit: [hardest.table(work, unit)],
    "Test scores": score_tables.of_unit,
}
VIEWS = (*_OF_A_UNIT, GRADEBOOK, EVERY_UNIT, PATTERNS)


class ReportChoice(NamedTuple):
    """What the teacher is looking at. Each request reads just what it needs."""

    today: date
    audience: Audience
    view: str | Pupil = VIEWS[0]
    unit_id: int = 0  # 0: the week's, which may be several
    term: Term = WHOLE_YEAR

    @property
    def pupil(self) -> Pupil | None:
        return self.view if isinstance(self.view, Pupil) else None

    @property
    def is_of_every_unit(self) -> bool:
        return self.view in (EVERY_UNIT, PATTERNS)

    def work(self, db: Connection, whole: bool = False) -> ClassWork:
        work = ClassWork(db, self.today, self.audience, self.unit_id, whole, self.pupil)
        if self.unit_id and self.unit_id not in work.units:
            raise Refusal("That unit has been deleted.")
        return work

    def gradebook(self, db: Connection) -> Gradebook:
        return Gradebook(Cohort(db, self.today, self.audience), self.term)


def tables(db: Connection, choice: ReportChoice) -> list[Table]:
    if isinstance(choice.view, Pupil):
        work = choice.work(db, whole=not choice.unit_id)
        pages = _for_home(work, choice)
        first, *rest = pages[0].tables if pages else [Table("not given", (), [])]
        patterns = (missed_patterns.pupils_table(work, r) for r in work.present if work.whole)
        rest[:0] = (table for table in patterns if table.rows)
        return [first._replace(title=f"{choice.view.name} – {first.title}"), *rest]
    if choice.view == GRADEBOOK:
        return [choice.gradebook(db).table()]
    work = choice.work(db, choice.is_of_every_unit)
    if choice.view == PATTERNS:
        return missed_patterns.page(work).tables
    if choice.view == EVERY_UNIT:
        return [class_report.overview(work, work.units.values())]
    found = []
    for unit in work.units.values():
        made = _OF_A_UNIT[choice.view](work, unit)
        several = len(work.units) > 1
        found += [t._replace(title=f"{t.title}, in {unit.name}") if several else t for t in made]
    if len(found) > 1 and found[0].is_grid:
        return [class_report.side_by_side(found)]
    return found


def print_report(db: Connection, choice: ReportChoice) -> Path:
    if choice.view == GRADEBOOK:
        pages = choice.gradebook(db).pages()
    elif choice.view == PATTERNS:
        pages = [missed_patterns.page(choice.work(db, whole=True))]
    else:
        whole = choice.view == EVERY_UNIT
        work = choice._replace(view=VIEWS[0]).work(db, whole)
        pages = class_report.pages(work, None if whole else work.units.get(choice.unit_id))
    return printouts.write(printouts.REPORT, as_html.render(pages))


def print_for_home(db: Connection, choice: ReportChoice) -> Path:
    """One pupil's page, or everyone's."""
    if not (pages := _for_home(choice.work(db, whole=not choice.unit_id), choice)):
        raise Refusal("Nobody here has been given that unit.")
    return printouts.write(printouts.REPORT, as_html.render(pages))


def save_csv(database: Database, choice: ReportChoice, path: str) -> str:
    """The gradebook; or the chosen unit's words first, then those of every other in use."""
    with database.reading() as db:
        if choice.view == GRADEBOOK:
            text = as_csv.gradebook(choice.gradebook(db))
        else:
            text = as_csv.words(choice._replace(view=VIEWS[0]).work(db, whole=True))
    return printouts.save_as(database, path, text.encode("utf-8-sig"))  # Excel needs the BOM


def add_missed_most(database: Database, choice: ReportChoice) -> Unit:
    """Store a unit of the hardest words."""
    with database.reading() as db:
        work = choice._replace(view=VIEWS[0]).work(db, choice.is_of_every_unit)
    return _add_once(database, hardest.missed_most(work))


def add_pattern_unit(database: Database, choice: ReportChoice, pattern: str) -> PatternUnit:
    """Store a unit for a pattern that the pupil on show, or else the class, keeps missing."""
    with database.reading() as db:
        work = choice.work(db, whole=True)
    made = pattern_unit(work, pattern)
    return made._replace(unit=_add_once(database, made.unit))


def _add_once(database: Database, new: Unit) -> Unit:
    """A second click makes no twin."""
    with database.writing() as db:
        stem = new.name.partition(" (")[0]
        namesakes = (each.id for each in units.listings(db) if each.name.startswith(stem))
        for other in filter(None, (units.load(db, unit_id) for unit_id in namesakes)):
            if other.words == new.words:
                return other
        return replace(new, id=units.add(db, new))


def _for_home(work: ClassWork, choice: ReportChoice) -> list[Page]:
    only = work.pupils[0] if choice.pupil and work.pupils else None
    return pupil_report.pages(work, work.units.get(choice.unit_id), choice.term, only)
