"""Keeping tests in step with the plan.

Only an action that changes the plan or the routine writes tests. A launch, a sync or a new day
never does, so a computer that has not heard of a change cannot work against it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.routine import Routine, Stint, followed, stints, successor, within_plan
from hangman.store.database import Connection
from hangman.store.school import class_tests, holidays, plans, settings, units

_following: set[Connection] = set()  # those inside following_plans


def load(db: Connection, class_id: str) -> Routine:
    chosen = settings.load(db, class_id)
    return Routine(chosen.routine_test, chosen.routine_pretest, chosen.routine_on_paper)


def save(db: Connection, class_id: str, routine: Routine, today: date) -> None:
    """Choose a class's routine, and set, change or withdraw its tests from today on.

    Today's test on paper is never opened on screen, since its papers may be waiting to be marked.
    """
    settings.save(
        db,
        class_id,
        routine_test=routine.test,
        routine_pretest=routine.pretest,
        routine_on_paper=routine.on_paper,
    )
    for test in class_tests.load(db, class_id):
        if not test.routine or test.day < today or class_tests.is_sat(db, test):
            continue
        if test.kind not in routine.kinds:
            class_tests.delete(db, test.id, class_tests.WITHDRAWN)
        elif test.day > today or routine.on_paper:
            class_tests.save(db, test._replace(on_paper=routine.on_paper))
    _add_routine_tests(db, class_id, _stints(db, today).get(class_id, []), today)


@contextmanager
def following_plans(db: Connection, today: date) -> Iterator[None]:
    """Put this around a whole change to plans or breaks.

    Afterwards, the unsat tests of a unit that has moved or gone do likewise, and a class with a
    routine gets tests for its newly planned units.
    """
    if db in _following:  # this is a part of a larger change
        yield
        return
    before = _stints(db, today)
    _following.add(db)
    try:
        yield
    finally:
        _following.remove(db)
    for class_id, now in _stints(db, today).items():
        earlier = before.get(class_id, [])
        if now != earlier:
            new = [stint for stint in now if stint not in earlier]
            _follow(db, class_id, earlier, now, new, today)
            _add_routine_tests(db, class_id, new, today)


def _stints(db: Connection, today: date) -> dict[str, list[Stint]]:
    """Those of each class, its groups and its pupils, by the class's ID."""
    timetable = plans.timetable(db, today)
    breaks = holidays.load(db)
    found: dict[str, list[Stint]] = {}
    for owner, class_id in plans.class_of_owners(db).items():
        found.setdefault(class_id, []).extend(stints(timetable, owner, today, breaks))
    return found


def _follow(
    db: Connection,
    class_id: str,
    earlier: list[Stint],
    now: list[Stint],
    new: list[Stint],
    today: date,
) -> None:
    deleted = _deleted_ids(db, class_id)
    for test in class_tests.load(db, class_id, with_deleted=True):
        placed = within_plan(test, earlier)
        homes = [stint for stint in earlier if stint.covers(placed)]
        if test.for_all or not homes or any(stint in now for stint in homes):
            continue
        is_sat = class_tests.is_sat(db, test)
        moved = followed(test, homes[0], successor(homes[0], new), is_sat, today)
        if moved:
            class_tests.save(db, moved)
        elif test.id not in deleted:
            class_tests.delete(db, test.id, class_tests.WITHDRAWN)


def _deleted_ids(db: Connection, class_id: str) -> set[str]:
    every = {test.id for test in class_tests.load(db, class_id, with_deleted=True)}
    return every - {test.id for test in class_tests.load(db, class_id)}


def _add_routine_tests(db: Connection, class_id: str, wanted: list[Stint], today: date) -> None:
    """Each is for the whole class, and so reaches whoever has its unit on its day.

    A stint gets none if it has such a test already, or had one that the teacher deleted.
    """
    routine = load(db, class_id)
    if not routine.kinds:
        return
    tests = class_tests.load(db, class_id, with_deleted=True)
    for stint in wanted:
        for kind in routine.kinds:
            day = stint.day_of(kind)
            if (
                day is None
                or day < today
                or any(_serves(t, stint) for t in tests if t.kind is kind)
            ):
                continue
            unit = units.load(db, stint.unit_id)
            if unit:
                test = class_tests.draft(db, Audience(class_id), unit, kind, day, today)
                test = test._replace(on_paper=routine.on_paper, unit_day=day, routine=True)
                tests.append(class_tests.save(db, test))


def _serves(test: ClassTest, stint: Stint) -> bool:
    return stint.covers(test) and test.audience.group_id in ("", stint.owner)
