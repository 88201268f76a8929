"""Printables at the desk: one unit's or each group's in one go, and each child's homework."""

from datetime import date
from pathlib import Path

from hangman import bank
from hangman.app.teacher import overview
from hangman.app.teacher.printing import printouts
from hangman.app.teacher.tests.paper_test import unit_for_paper
from hangman.bank.list_patterns import word_sort
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.units import Word
from hangman.report import printables
from hangman.report.class_work import ClassWork
from hangman.report.pupil_report import still_wrong
from hangman.store.database import Connection
from hangman.store.school import units

MOST_FOR_HOMEWORK = 15
NO_SORT = "These words do not fall into groups, so they make no sort."


def printable(db: Connection, kind: str, class_id: str, unit_id: int, today: date) -> Path:
    """Of one unit, or with 0 of each that the class has today."""
    wanted = _wanted(db, class_id, unit_id, today)
    if not wanted:
        raise Refusal("No unit is set for this week. Add words, or choose a unit.")
    if kind == printables.SORT and not can_sort(db, class_id, unit_id, today):
        raise Refusal(NO_SORT)
    html = printables.for_each(kind, ((who, unit_for_paper(db, n)) for n, who in wanted.items()))
    # A sheet for a pupil with a unit of their own names them.
    return printouts.write(printouts.REPORT if len(wanted) > 1 else printouts.SHEET, html)


def can_sort(db: Connection, class_id: str, unit_id: int, today: date) -> bool:
    found = (units.load(db, each) for each in _wanted(db, class_id, unit_id, today))
    return any(word_sort(unit) for unit in found if unit)


def homework(db: Connection, class_id: str, today: date) -> Path:
    """A sheet for each child who has a word wrong, with the latest of their own."""
    work = ClassWork(db, today, Audience(class_id), whole=True)
    homes = {key(w.text): (w, u.words) for u in reversed(work.units.values()) for w in u.words}
    sheets = []
    for record in work.present:
        wrong = still_wrong(record)[:MOST_FOR_HOMEWORK]
        if wrong:
            words = [bank.with_clues(*homes.get(key(text), (Word(text), ()))) for text in wrong]
            sheets.append(printables.homework(record.pupil.name, words))
    if not sheets:
        raise Refusal("Nobody has a missed word to practice.")
    return printouts.write(printouts.REPORT, printables.document(sheets))


def _wanted(db: Connection, class_id: str, unit_id: int, today: date) -> dict[int, str]:
    """Units' IDs, each with whom it is for."""
    return {unit_id: ""} if unit_id else overview.read(db, today, class_id).weeks_units
