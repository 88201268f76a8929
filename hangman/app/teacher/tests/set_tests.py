"""What the teacher does to a whole test: setting it, changing it, closing it and deleting it."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from hangman.app.teacher.tests import scores
from hangman.app.teacher.tests.paper_test import unit_for_paper
from hangman.app.teacher.tests.scores import Phase
from hangman.core.english import prompts
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind, members, stand_in, with_takers
from hangman.core.school.plans import Plan
from hangman.core.units import Unit
from hangman.report.cohort import Cohort
from hangman.report.tables import counted, day_name, listed
from hangman.store.database import Connection
from hangman.store.school import class_tests, classes, marks, plans, pupils

_WEDNESDAY = 2
_FIRST_DAYS = 2  # of a unit, in which a test is likelier to be a pretest


class Proposal(NamedTuple):
    """What setting a test would ask."""

    units: list[Unit]
    without_clue: list[str]  # left out on a computer that has no voice
    kind: Kind  # the likelier one

    @property
    def warning(self) -> str:
        """For a test on screen."""
        if not self.without_clue:
            return ""
        return (
            f"A computer with no voice leaves out {counted(len(self.without_clue), 'word')} with "
            f"no clue: {listed(self.without_clue, 12)}. You can add a meaning or a sentence "
            "under Words."
        )


def propose(db: Connection, audience: Audience, unit_id: int, day: date, today: date) -> Proposal:
    """A test of one unit, or with 0, of each that is in use on that day."""
    current = _plans_on(db, audience, day, today)
    wanted = [unit_id] if unit_id else [plan.unit_id for plan in current]
    if not wanted:
        raise Refusal(f"No unit is planned for {day_name(day)}, so there is nothing to test.")
    found = [unit_for_paper(db, each) for each in dict.fromkeys(wanted)]
    bare = [word.text for unit in found for word in unit.words if not prompts.clues(word)]
    tested = {test.unit_id for test in class_tests.load(db, audience.class_id) if test.day <= day}
    ages = [(day - plan.since).days for plan in current if plan.unit_id in wanted]
    is_early = day.weekday() <= _WEDNESDAY and all(age < _FIRST_DAYS for age in ages)
    kind = Kind.PRETEST if is_early and tested.isdisjoint(wanted) else Kind.TEST
    return Proposal(found, bare, kind)


def set_tests(
    db: Connection,
    audience: Audience,
    unit_id: int,
    kind: Kind | None,
    day: date,
    today: date,
    on_paper: bool = False,
) -> list[ClassTest]:
    """Set a test of one unit, or with 0, one for each unit that is in use on that day.

    With no kind, it is of the kind that is proposed for that day.
    """
    proposal = propose(db, audience, unit_id, day, today)
    kind = kind or proposal.kind
    return [
        class_tests.add(db, unit.id, day, audience, kind=kind, on_paper=on_paper, today=today)
        for unit in proposal.units
    ]


def for_command(
    db: Connection, audience: Audience, kind: Kind, day: date, today: date
) -> Iterator[str]:
    """Set a test on screen for each unit that is in use on that day, and say what came of it."""
    ids = {test.id for test in set_tests(db, audience, 0, kind, day, today)}
    for sheet in scores.sheets(Cohort(db, today, Audience(audience.class_id))):
        if sheet.test.id in ids:
            yield f"{sheet.title}: on screen, for {counted(len(sheet.scores), 'pupil')}."
            if sheet.phase is Phase.PAST:
                yield "Its time is already over, so no pupil is offered it."
    warning = propose(db, audience, 0, day, today).warning
    if warning:
        yield warning


def change(
    db: Connection, test_id: str, kind: Kind, day: date, on_paper: bool, today: date
) -> ClassTest:
    """Its marks and sittings stay with it."""
    test = class_tests.get(db, test_id)
    if day != test.day:
        moved = test._replace(day=day, ahead=day > today, closed=False, upgraded=False)
        moved = moved._replace(routine=False)
        test = with_takers(moved, pupils.roster(db), plans.timetable(db, today))
    if (kind, on_paper) != (test.kind, test.on_paper):
        test = test._replace(kind=kind, on_paper=on_paper, routine=False)
    return class_tests.save(db, test)


def close(db: Connection, test_id: str) -> None:
    """Stop offering it on screen, make-ups too. A pupil who has begun it can still finish."""
    test = class_tests.get(db, test_id)
    class_tests.save(db, test._replace(closed=True))
    marks.end_make_ups(db, test)


def delete(db: Connection, test_id: str) -> None:
    """Hide it from every page and average. Its marks and answers are kept."""
    class_tests.delete(db, class_tests.get(db, test_id).id)


def _plans_on(db: Connection, audience: Audience, day: date, today: date) -> list[Plan]:
    """The plans of the audience's pupils. Until it has any, those of the class and its groups."""
    school = classes.load(db)
    audience = audience._replace(class_id=school.class_id(audience.class_id))
    timetable = plans.timetable(db, today)
    there = members(audience, day, pupils.roster(db), timetable)
    if not there:
        groups = [] if audience.group_id else school.groups_of(audience.class_id)
        audiences = [audience, *(Audience(group.class_id, group.id) for group in groups)]
        there = list(map(stand_in, audiences))
    found = (timetable.plan_on(pupil, day) for pupil in there)
    return [plan for plan in found if plan]
