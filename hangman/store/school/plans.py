"""Dated plans in the database. An owner is the ID of a class, a group or a pupil."""

from collections import defaultdict
from datetime import date

from hangman.core.school.classes import day_of_change
from hangman.core.school.plans import Plan, Timetable
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import PlanRow
from hangman.store.school import classes, identities, pupils, units


def timetable(db: Connection, today: date) -> Timetable:
    """What began when it was made has begun, even if a wrong clock dates it after today."""
    school, finder = classes.load(db), units.UnitFinder(db)
    with_words = "SELECT ID FROM Units WHERE EXISTS (SELECT 1 FROM Words WHERE UnitID = Units.ID)"
    playable = {unit_id for (unit_id,) in db.execute(with_words)}
    pupil_ids = identities.of_pupils(db)
    plans = []
    for row in sorted(tables.PLANS.rows(db), key=lambda row: row.since):
        since = tables.day_of(row.since)
        if since:
            unit_id, _ = finder.find(row.global_unit)
            since = since if row.ahead else min(since, today)
            owner = pupil_ids.resolve(school.ids.resolve(row.owner))
            plans.append(Plan(owner, since, unit_id if unit_id in playable else 0))
    moves = {
        pupil_id: [move._replace(since=min(move.since, today)) for move in own]
        for pupil_id, own in pupils.histories(db).items()
    }
    return Timetable(sorted(plans, key=lambda plan: plan.since), moves)


def this_week(db: Connection, today: date, owner: str = "") -> int:
    """The ID of the unit that an owner, or the first class, has of its own today; or 0."""
    plan = timetable(db, today).plan_of(today, _stored_ids(db, owner)[0])
    return plan.unit_id if plan else 0


def class_of_owners(db: Connection) -> dict[str, str]:
    """The ID of the class that each class, group and pupil belongs to, by its own ID."""
    school = classes.load(db)
    class_of = {each.id: each.id for each in school.classes}
    class_of |= {group.id: group.class_id for group in school.groups}
    class_of |= {pupil.id: pupil.class_id for pupil in pupils.roster(db)}
    return class_of


def units_by_class(db: Connection) -> defaultdict[str, set[int]]:
    """The IDs of the units that were ever planned for a class, its groups or its pupils."""
    class_of = class_of_owners(db)
    found = defaultdict(set)
    for plan in timetable(db, date.max).plans:
        if plan.owner in class_of:
            found[class_of[plan.owner]].add(plan.unit_id)
    return found


def find_unit(db: Connection, name: str, class_id: str = "") -> units.Listing:
    """The unit of that name. If two teachers each have one, it is this class's."""
    return units.find(db, name, units_by_class(db)[classes.load(db).class_id(class_id)])


def use_now(db: Connection, unit_id: int, today: date, owner: str = "") -> None:
    """Give an owner, or the first class, a unit from now on; with 0, none of its own.

    Weeks that are planned ahead stay.
    """
    ids = _stored_ids(db, owner)
    theirs = f"Owner IN ({tables.marks(ids)})"
    rows = sorted(tables.PLANS.rows(db, theirs, *ids), key=lambda row: row.since)
    begun = [row for row in rows if not row.ahead or row.since <= today.isoformat()]
    if begun and _gives(db, begun[-1], unit_id):
        return
    if begun or unit_id:
        days = list(filter(None, (tables.day_of(row.since) for row in begun)))
        since = day_of_change(days, today).isoformat()
        db.execute(f"DELETE FROM Plans WHERE {theirs} AND NOT Ahead AND Since > ?", (*ids, since))
        _put(db, ids, since, unit_id, ahead=False)


def _gives(db: Connection, row: PlanRow, unit_id: int) -> bool:
    """Whether a plan gives that unit, or, with 0, gives none on purpose."""
    if not unit_id:
        return not row.global_unit
    found_id, _ = units.UnitFinder(db).find(row.global_unit)
    return found_id == unit_id


def schedule(db: Connection, unit_id: int, since: date, owner: str = "") -> None:
    """Give an owner a unit from any day, in place of any plan that starts on that day."""
    _put(db, _stored_ids(db, owner), since.isoformat(), unit_id, ahead=True)


def cancel(db: Connection, plan: Plan) -> None:
    _clear(db, _stored_ids(db, plan.owner), plan.since.isoformat())


def _put(db: Connection, ids: list[str], since: str, unit_id: int, ahead: bool) -> None:
    unit = units.global_id(db, unit_id) if unit_id else ""
    _clear(db, ids[1:], since)
    tables.PLANS.put(db, PlanRow(ids[0], since, unit, ahead))


def _clear(db: Connection, ids: list[str], since: str) -> None:
    theirs = f"Owner IN ({tables.marks(ids)})"
    db.execute(f"DELETE FROM Plans WHERE {theirs} AND Since = ?", (*ids, since))


def _stored_ids(db: Connection, owner: str) -> list[str]:
    """Every ID under which an owner's plans may be stored, beginning with its own."""
    school = classes.load(db)
    owner = owner or school.class_id()
    pupil_ids = identities.of_pupils(db).stored(owner)
    return list(pupil_ids if len(pupil_ids) > 1 else school.ids.stored(owner))
