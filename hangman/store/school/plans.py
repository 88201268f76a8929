"""Dated plans in the database. An owner is the ID of a class, a group or a pupil."""

from datetime import date

from hangman.core.school.classes import day_of_change
from hangman.core.school.plans import Plan, Timetable
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import classes, identities, pupils, units


def timetable(db: Connection, today: date) -> Timetable:
    """What began when it was made has begun, even if a wrong clock dates it after today."""
    school, finder = classes.load(db), units.UnitFinder(db)
    with_words = "SELECT ID FROM Units WHERE EXISTS (SELECT 1 FROM Words WHERE UnitID = Units.ID)"
    playable = {unit_id for (unit_id,) in db.execute(with_words)}
    pupil_ids = identities.of_pupils(db)
    plans = []
    for owner, text, unit, ahead in sorted(tables.rows(db, "Plans"), key=lambda row: row[1]):
        if since := tables.day_of(text):
            unit_id, _ = finder.find(unit)
            since = since if ahead else min(since, today)
            owner = pupil_ids.resolve(school.ids.resolve(owner))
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


def use_now(db: Connection, unit_id: int, today: date, owner: str = "") -> None:
    """Give an owner, or the first class, a unit from now on; with 0, none of its own.

    Weeks that are planned ahead stay.
    """
    ids = _stored_ids(db, owner)
    theirs = f"Owner IN ({tables.marks(ids)})"
    rows, finder = tables.rows(db, "Plans", theirs, *ids), units.UnitFinder(db)
    begun = sorted(
        (row for row in rows if not row[3] or row[1] <= today.isoformat()), key=lambda r: r[1]
    )
    if begun and finder.find(begun[-1][2])[0] == unit_id and (unit_id or not begun[-1][2]):
        return
    if begun or unit_id:
        days = [day for row in begun if (day := tables.day_of(row[1]))]
        since = day_of_change(days, today).isoformat()
        db.execute(f"DELETE FROM Plans WHERE {theirs} AND NOT Ahead AND Since > ?", (*ids, since))
        _put(db, ids, since, unit_id, ahead=False)


def schedule(db: Connection, unit_id: int, since: date, owner: str = "") -> None:
    """The same from a chosen day, past or future. It replaces any plan that starts on that day."""
    _put(db, _stored_ids(db, owner), since.isoformat(), unit_id, ahead=True)


def cancel(db: Connection, plan: Plan) -> None:
    _clear(db, _stored_ids(db, plan.owner), plan.since.isoformat())


def _put(db: Connection, ids: list[str], since: str, unit_id: int, ahead: bool) -> None:
    unit = units.global_id(db, unit_id) if unit_id else ""
    _clear(db, ids[1:], since)
    tables.put(db, "Plans", ids[0], since, unit, ahead)


def _clear(db: Connection, ids: list[str], since: str) -> None:
    theirs = f"Owner IN ({tables.marks(ids)})"
    db.execute(f"DELETE FROM Plans WHERE {theirs} AND Since = ?", (*ids, since))


def _stored_ids(db: Connection, owner: str) -> list[str]:
    """Every ID under which an owner's plans may be stored, beginning with its own."""
    school = classes.load(db)
    owner = owner or school.class_id()
    pupil_ids = identities.of_pupils(db).stored(owner)
    return list(pupil_ids if len(pupil_ids) > 1 else school.ids.stored(owner))
