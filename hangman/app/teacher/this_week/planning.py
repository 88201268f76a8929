"""Planned weeks: giving units from a day on, a week apart, and round the holidays.

Change plans through these functions, so that tests follow their units.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from itertools import islice, pairwise

from hangman.core.school.plans import Plan
from hangman.core.school.weeks import run_from, school_week, starts
from hangman.store.database import Connection
from hangman.store.school import holidays, plans, routine


def next_monday(db: Connection, today: date) -> date:
    """The Monday of the school week after the one that a unit given today is for."""
    days = starts(school_week(today), holidays.load(db))
    return next(islice(days, 1, None))


def lay_out(
    db: Connection, owner: str, unit_ids: Sequence[int], start: date, today: date
) -> list[Plan]:
    """Plan the first unit from `start`, and each other a school week later. Returns the plans."""
    days = starts(start, holidays.load(db))
    laid = [Plan(owner, day, unit_id) for unit_id, day in zip(unit_ids, days, strict=False)]
    with routine.following_plans(db, today):
        if len(laid) > 1:
            taken = {school_week(plan.since) for plan in laid}
            for old in _ahead(db, [owner], today):
                if school_week(old.since) in taken:
                    plans.cancel(db, old)
        for plan in laid:
            if plan.since == today:
                plans.use_now(db, plan.unit_id, today, owner)
            else:
                plans.schedule(db, plan.unit_id, plan.since, owner)
    return laid


def clear(db: Connection, owner: str, today: date, first: date, last: date = date.max) -> int:
    """Cancel what has not begun, from one week to another. Returns how many plans that was."""
    doomed = [p for p in _ahead(db, [owner], today) if first <= school_week(p.since) <= last]
    with routine.following_plans(db, today):
        for plan in doomed:
            plans.cancel(db, plan)
    return len(doomed)


def toggle_holiday(db: Connection, week: date, today: date) -> bool:
    """Give every class that week off, or back. Units move along as far as the first free week.

    Giving back a week that has begun moves nothing, so that no unit starts just before its test.
    """
    before = holidays.load(db)
    is_holiday = week not in before
    ahead: defaultdict[str, defaultdict[date, list[Plan]]] = defaultdict(lambda: defaultdict(list))
    if is_holiday or week > today:
        for plan in _ahead(db, None, today):
            ahead[plan.owner][school_week(plan.since)].append(plan)
    with routine.following_plans(db, today):
        holidays.set_week(db, week, is_holiday)
        for own in ahead.values():
            moves = _moves(own, week, before)
            moved = [(plan, plan.since + (new - old)) for old, new in moves for plan in own[old]]
            for plan, _ in moved:
                plans.cancel(db, plan)
            for plan, since in moved:
                plans.schedule(db, plan.unit_id, max(since, today), plan.owner)
    return is_holiday


def _moves(planned: Collection[date], week: date, before: set[date]) -> list[tuple[date, date]]:
    """Each planned week that moves, and where to, when a week joins the holidays or leaves them."""
    if week not in before:
        return list(pairwise(run_from(planned, week, before)))
    if week in planned:
        return []
    run = run_from({week, *planned}, week, before)[:-1]
    return [(old, new) for new, old in pairwise(run)]


def _ahead(db: Connection, owners: list[str] | None, today: date) -> list[Plan]:
    timetable = plans.timetable(db, today)
    found = timetable.plans if owners is None else timetable.plans_of(*owners)
    return [plan for plan in found if plan.since > today]
