"""New School Year at the desk, and erasing last year's pupils once it is under way."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from hangman.app.teacher import questions
from hangman.app.teacher.printing import printouts
from hangman.core.school.classes import SchoolClass
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed
from hangman.store import notes, undo
from hangman.store.backups import school_year
from hangman.store.database import Connection, Database
from hangman.store.school import classes, pupils


class Reach(NamedTuple):
    """Whom a new school year could reach."""

    classes: list[SchoolClass]
    roster: list[Pupil]
    syncs: bool
    last_years: list[Pupil]  # who can be erased

    def sentence(self, class_id: str = "") -> str:
        """How far a new year reaches, for one class or for all."""
        reached = [each for each in self.classes if class_id in ("", each.id)]
        students = counted(
            sum(class_id in ("", pupil.class_id) for pupil in self.roster), "student"
        )
        if len(self.classes) == 1:
            whom = f"the whole class ({students})"
        elif class_id:
            whom = f"only {reached[0].label} ({students})"
        else:
            whom = f"every class: {listed([each.label for each in reached], 8)} ({students})"
        where = ", on every computer that syncs with this one" if self.syncs else ""
        return f"It reaches {whom}{where}."


def reach(db: Connection, now: datetime) -> Reach:
    syncs = bool(notes.get(db, notes.SYNC_FOLDER))
    return Reach(classes.load(db).classes, pupils.roster(db), syncs, erasable(db, now))


def begin(database: Database, now: datetime, class_id: str = "") -> str:
    """Begin a new year for one class or for all, as one step for Undo. Gives the archive's path."""
    archive = school_year.begin(undo.recorded(database, "New School Year"), now, class_id)
    printouts.remove_report()
    return archive


def erasable(db: Connection, now: datetime) -> list[Pupil]:
    """Last year's pupils. None while a question is open, as it may be about their work."""
    return [] if questions.pending(db, now) else pupils.last_years(db)


def due_for_erasing(db: Connection, now: datetime) -> list[Pupil]:
    """Last year's pupils, if it is time to offer to erase them."""
    return erasable(db, now) if school_year.is_time_to_erase(db, now.date()) else []


def erase_last_year(database: Database, who: Collection[Pupil]) -> str:
    """Erase these pupils of last year for good. Gives a warning, which is usually empty."""
    warning = school_year.erase_last_year(database, who)
    printouts.remove_report()
    return warning
