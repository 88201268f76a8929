"""The term as a grid, with weeks down and groups across, and the changes made in its cells."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from hangman.app import ready_made
from hangman.app.teacher.this_week import planning
from hangman.core.letters import key
from hangman.core.school.audience import Audience
from hangman.core.school.plans import Plan, Timetable
from hangman.core.school.weeks import WEEK, school_week
from hangman.core.units import Unit
from hangman.store.database import Connection
from hangman.store.school import classes, holidays, plans, routine, units

WEEKS_AHEAD = 44
_MOST_WEEKS_BACK = 44
_FRIDAY = timedelta(4)


class PlanCell(NamedTuple):
    text: str
    is_planned: bool  # something starts here; otherwise the text tells what carries on
    unit_id: int  # the unit that they have by Friday, or 0


class PlanWeek(NamedTuple):
    monday: date
    is_break: bool
    cells: list[PlanCell]


class TermPlan(NamedTuple):
    columns: list[tuple[Audience, str]]  # the class, then its groups, each with its heading
    weeks: list[PlanWeek]
    this_week: int  # its place among the weeks


class UnitOffer(NamedTuple):
    """A unit that can be planned: one that is stored, or a ready-made one that is not yet."""

    name: str
    size: int
    collection: str
    unit_id: int = 0
    ready_made: Unit | None = None


def read(db: Connection, class_id: str, today: date) -> TermPlan:
    """The weeks from the first that was planned, within the past year, to a year ahead."""
    timetable = plans.timetable(db, today)
    breaks = holidays.load(db)
    names = {listing.id: listing.name for listing in units.listings(db)}
    columns = [(Audience(class_id), "The class")]
    for group in classes.load(db).groups_of(class_id):
        columns.append((Audience(class_id, group.id), group.name))
    starting: defaultdict[tuple[str, date], list[Plan]] = defaultdict(list)
    for plan in timetable.plans_of(*(audience.owner for audience, _ in columns)):
        starting[plan.owner, school_week(plan.since)].append(plan)
    now = school_week(today)  # at a weekend, the week that is about to begin
    earliest = now - _MOST_WEEKS_BACK * WEEK
    first = min((week for _, week in starting if earliest <= week <= now), default=now)
    weeks_back = (now - first) // WEEK
    weeks = []
    for number in range(weeks_back + WEEKS_AHEAD):
        week = first + number * WEEK
        cells = [
            _cell(timetable, names, audience, week, starting[audience.owner, week])
            for audience, _ in columns
        ]
        weeks.append(PlanWeek(week, week in breaks, cells))
    return TermPlan(columns, weeks, weeks_back)


def _cell(
    timetable: Timetable,
    names: dict[int, str],
    audience: Audience,
    week: date,
    starting: list[Plan],
) -> PlanCell:
    own = timetable.plan_of(week + _FRIDAY, audience.owner)
    plan = own or timetable.plan_of(week + _FRIDAY, audience.class_id)
    unit_id = plan.unit_id if plan else 0
    parts = []
    for each in starting:
        if each.unit_id:
            day = "" if each.since == week else f", from {each.since:%A}"
            parts.append(names[each.unit_id] + day)
    if parts and own:
        return PlanCell("; ".join(reversed(parts)), True, unit_id)
    if plan is None or school_week(plan.since) < week - WEEK:
        return PlanCell("", False, unit_id)  # saying it week after week would only be clutter
    return PlanCell(f"still {names[unit_id]}" if own else "with the class", False, unit_id)


def offers(db: Connection) -> list[UnitOffer]:
    """The teacher's own units, then the collections that she has added, then the others."""
    listings = [listing for listing in units.listings(db) if listing.size]
    stored = {
        key(each.name): UnitOffer(each.name, each.size, each.collection, each.id)
        for each in listings
    }
    shipped = []
    for collection in ready_made.COLLECTIONS:
        for unit in ready_made.units_of(collection):
            new = UnitOffer(unit.name, len(unit.words), collection.name, ready_made=unit)
            shipped.append(stored.pop(key(unit.name), new))
    in_use = {listing.collection for listing in listings}
    shipped.sort(key=lambda offer: offer.collection not in in_use)
    return [*stored.values(), *shipped]


def series(offered: Sequence[UnitOffer], first: UnitOffer) -> list[UnitOffer]:
    """A unit, and those that follow it among the teacher's own or in its collection."""
    later = offered[offered.index(first) :]
    return [offer for offer in later if offer.collection == first.collection][:WEEKS_AHEAD]


def give(
    db: Connection, audience: Audience, chosen: Sequence[UnitOffer], start: date, today: date
) -> None:
    """Plan the units a school week apart, in place of whatever was to start in those weeks."""
    ready_made.add(db, [offer.ready_made for offer in chosen if offer.ready_made])
    stored = {key(listing.name): listing.id for listing in units.listings(db)}
    unit_ids = [offer.unit_id or stored[key(offer.name)] for offer in chosen]
    week = school_week(start)
    with routine.following_plans(db, today):
        planning.clear(db, audience.owner, today, week, week)
        planning.lay_out(db, audience.owner, unit_ids, start, today)


def give_now(db: Connection, audience: Audience, unit_id: int, today: date) -> None:
    """Give a unit from today. For the whole class, its groups then follow the class again."""
    with routine.following_plans(db, today):
        planning.lay_out(db, audience.owner, [unit_id], today, today)
        if not audience.group_id:
            for group in classes.load(db).groups_of(audience.class_id):
                planning.lay_out(db, group.id, [0], today, today)


def clear(db: Connection, audience: Audience, week: date, onward: bool, today: date) -> None:
    """Cancel what is to start in a week, or from it onward.

    In the present week, with nothing yet to start in it, the unit in use ends today.
    """
    cancelled = planning.clear(db, audience.owner, today, week, date.max if onward else week)
    if week == school_week(today) and (onward or not cancelled):
        planning.lay_out(db, audience.owner, [0], today, today)


def follow_class(db: Connection, group: Audience, start: date, today: date) -> None:
    """Let a group have the class's units from that day, until its own next one."""
    week = school_week(start)
    planning.clear(db, group.owner, today, week, week)
    planning.lay_out(db, group.owner, [0], start, today)
