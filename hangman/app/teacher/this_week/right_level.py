"""Pupils whose pretests say that their lists are too hard or too easy, and what can be done."""

from datetime import date
from typing import NamedTuple

from hangman.app import ready_made
from hangman.app.teacher.this_week import planning
from hangman.core.letters import key
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import Grade
from hangman.core.school.pupils import Pupil
from hangman.report.cohort import Cohort
from hangman.store.database import Connection
from hangman.store.school import class_list, units

IN_A_ROW = 2


class Misfit(NamedTuple):
    pupil: Pupil
    too_hard: bool
    pretests: list[Grade]  # the latest run, oldest first

    @property
    def finding(self) -> str:
        scores = ", ".join(mark.score for mark in self.pretests[-4:])
        how = "under half" if self.too_hard else "at full marks"
        return f"{self.pupil.name}'s pretests stay {how}: {scores}."


def misfit(cohort: Cohort, pupil: Pupil) -> Misfit | None:
    """Only pretests at the pupil's present level count, so the remark ends when that changes."""
    limit, level = pupil.support.word_limit, _level(cohort, pupil, cohort.today)
    run: list[Grade] = []
    for mark in reversed(cohort.marks(pupil)):
        if mark.test.kind is not Kind.PRETEST or mark.share is None:
            continue
        is_extreme = mark.share == 1 or mark.share < 0.5
        same_way = not run or (mark.share == 1) == (run[0].share == 1)
        same_level = _level(cohort, pupil, mark.test.day) == level
        if not (is_extreme and same_way and same_level) or 0 < limit < len(mark.words):
            break
        run.append(mark)
    if len(run) < IN_A_ROW:
        return None
    had = cohort.timetable.unit_on(pupil, run[0].test.day)
    if had not in (0, run[0].test.unit_id) and run[0].test.day == cohort.today:
        return None  # they were moved on the day of that pretest, which was at the old level
    return Misfit(pupil, run[0].share != 1, run[::-1])


def move(db: Connection, pupil: Pupil, group_id: str, today: date) -> None:
    """To another group, and to its units: any of the pupil's own would outrank them."""
    class_list.move(db, [pupil], pupil.class_id, group_id, today)
    planning.clear(db, pupil.id, today, date.min)
    planning.lay_out(db, pupil.id, [0], today, today)


def give_year(db: Connection, pupil: Pupil, collection: ready_made.Collection, today: date) -> int:
    """Its first unit now, and another each Monday. Gives how many there are."""
    wanted = ready_made.units_of(collection)
    ready_made.add(db, wanted)
    stored = {key(listing.name): listing.id for listing in units.listings(db)}
    first, *rest = (stored[key(unit.name)] for unit in wanted)
    planning.clear(db, pupil.id, today, date.min)
    planning.lay_out(db, pupil.id, [first], today, today)
    planning.lay_out(db, pupil.id, rest, planning.next_monday(db, today), today)
    return len(wanted)


def _level(cohort: Cohort, pupil: Pupil, day: date) -> tuple[str, str]:
    """The pupil's group, and the collection of any unit of their own."""
    group_id = cohort.timetable.membership_on(pupil, day).group_id
    own = cohort.timetable.plan_of(day, pupil.id)
    return group_id, f"own {cohort.listings[own.unit_id].collection}" if own else ""
