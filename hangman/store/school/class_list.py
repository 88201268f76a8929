"""The teacher's changes to who is in which class and group, and to who is who."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.school.classes import ALWAYS, Group, Membership
from hangman.core.school.ids import APART, JOINED, new_id
from hangman.core.school.pupils import GUEST, Pupil, checked_name
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import PupilJoinRow, PupilRow
from hangman.store.school import (
    classes,
    identities,
    memberships,
    plans,
    pupil_settings,
    pupils,
    years,
)


class Added(NamedTuple):
    new: list[str]
    known: list[str]  # already in the class, or earlier in the same list


class PupilRecord(NamedTuple):
    """One of the records that a merged pupil is made of, with what tells it from the others."""

    id: str
    results: int
    first_day: str
    last_day: str


def add(
    db: Connection,
    names: Iterable[str],
    now: datetime,
    class_id: str = "",
    group_id: str = "",
    last_names: Mapping[str, str] | None = None,
) -> Added:
    """Add the names that the class lacks, from today on. One who was removed from it comes back.

    `last_names` gives, by name, the last name of any whose last name is known.
    """
    class_id = classes.load(db).class_id(class_id)
    listed = _this_years(db, class_id)
    known_last_names = {key(name): tidy(last) for name, last in (last_names or {}).items()}
    added = Added([], [])
    for name in map(_own_name, names):
        last_name = known_last_names.get(key(name), "")
        pupil = listed.get(key(name))
        if pupil is None:
            pupil = Pupil(name, new_id(), class_id=class_id, group_id=group_id, last_name=last_name)
            enroll(db, pupil, now)
            added.new.append(name)
        elif pupil.removed:
            back = Membership(now.date(), class_id, group_id or pupil.group_id)
            memberships.change(db, pupil.id, back)
            added.new.append(name)
        else:
            added.known.append(name)
        if last_name and not pupil.last_name:
            _name(db, _stored_ids(db, pupil), pupil.name, last_name)
        listed[key(name)] = pupil._replace(removed=False)
    return added


def enroll(db: Connection, pupil: Pupil, now: datetime) -> None:
    """Store a new pupil, who is in their class from today on."""
    since = now.date().isoformat()
    row = PupilRow(pupil.id, pupil.name, stamp(now), years.current(db), pupil.last_name, since)
    tables.PUPILS.put(db, row)
    first = Membership(ALWAYS, pupil.class_id, pupil.group_id)
    tables.MEMBERSHIPS.put(db, memberships.as_row(pupil.id, first))


def move(db: Connection, who: Iterable[Pupil], class_id: str, group_id: str, today: date) -> None:
    """Put pupils in a class, and in one of its groups or none, from today on."""
    for pupil in _as_stored(db, who):
        if (pupil.class_id, pupil.group_id, pupil.removed) == (class_id, group_id, False):
            continue
        if pupil.class_id != class_id or pupil.removed:
            _check_free(db, pupil.name, pupil._replace(class_id=class_id))
            years.place_in_this_year(db, pupil.id)
        memberships.change(db, pupil.id, Membership(today, class_id, group_id))


def remove(db: Connection, who: Iterable[Pupil], today: date) -> None:
    """Take pupils off their class's list. Their results are kept, and bring_back undoes it."""
    for pupil in _as_stored(db, who):
        memberships.change(db, pupil.id, Membership(today, pupil.class_id, pupil.group_id, True))


def bring_back(db: Connection, who: Iterable[Pupil], today: date) -> None:
    """Put removed pupils on the list again. One whose name is on it already is joined with them.

    If the two are from different school years, they are left as a question for the teacher.
    """
    for pupil in _as_stored(db, who):
        listed = {key(other.name) for other in pupils.roster(db, pupil.class_id)}
        memberships.change(db, pupil.id, Membership(today, pupil.class_id, pupil.group_id))
        if key(pupil.name) not in listed:
            years.place_in_this_year(db, pupil.id)
    pupils.join_namesakes(db, pupils.roster(db))


def delete_group(db: Connection, group: Group, today: date) -> None:
    """Hide a group. Its pupils stay in the class, and which units they had is not forgotten."""
    for pupil in pupils.everyone(db):
        if pupil.group_id == group.id:
            memberships.change(db, pupil.id, Membership(today, pupil.class_id, "", pupil.removed))
    classes.hide(db, group.id)


def delete_class(db: Connection, class_id: str) -> None:
    """Hide an empty class. Its tests stay in the grades of the pupils who sat them."""
    if len(classes.load(db).classes) == 1:
        raise Refusal("The only class cannot be deleted.")
    if pupils.roster(db, class_id):
        raise Refusal("That class still has students. Move or remove them first.")
    classes.hide(db, class_id)


def merge_classes(db: Connection, kept_id: str, other_id: str, today: date) -> None:
    """Make two classes one, with the kept one's name and unit. Pupils of one name are joined."""
    school = classes.load(db)
    by_id = {each.id: each for each in school.classes}
    kept = by_id.get(school.ids.resolve(kept_id))
    other = by_id.get(school.ids.resolve(other_id))
    if kept is None or other is None:
        raise Refusal("One of those classes has been deleted.")
    if kept == other:
        raise Refusal("Choose two different classes.")
    sure = [*_this_years(db, kept.id).values(), *_this_years(db, other.id).values()]
    unit_id = plans.this_week(db, today, kept.id)
    classes.join(db, kept, other)
    if unit_id:
        plans.use_now(db, unit_id, today, kept.id)
    school_years = years.SchoolYears(db)
    for pupil in _as_stored(db, sure):
        if school_years.is_in_doubt(pupil):  # only the other class had begun a new year
            years.place_in_this_year(db, pupil.id)
    pupils.join_namesakes(db, pupils.roster(db))


def rename(db: Connection, pupil: Pupil, text: str, last_name: str | None = None) -> None:
    """Unless a last name is given, the known one stays, if the new name has not dropped it."""
    name = _own_name(text)
    (pupil,) = _as_stored(db, [pupil])
    if key(name) != key(pupil.name):
        _check_free(db, name, pupil)
    if last_name is None:
        known = f" {key(pupil.last_name)} "
        was_dropped = known in f" {key(pupil.name)} " and known not in f" {key(name)} "
        last_name = "" if was_dropped else pupil.last_name
    elif tidy(last_name):
        checked_name(last_name)
    _name(db, _stored_ids(db, pupil), name, tidy(last_name))


def join(db: Connection, kept: Pupil, others: Iterable[Pupil]) -> None:
    """Make several pupils one, with all their results and the name, support and class of `kept`.

    With no others, it confirms a join that equal names made.
    """
    kept, *rest = _as_stored(db, [kept, *others])
    rest = [pupil for pupil in rest if pupil != kept]
    ids = [stored_id for pupil in (kept, *rest) for stored_id in _stored_ids(db, pupil)]
    among = tables.marks(ids)
    confirm = f"UPDATE PupilJoins SET Joined = {JOINED} WHERE A IN ({among}) AND B IN ({among})"
    db.execute(confirm, [*ids, *ids])
    if not rest:
        return
    for pupil in rest:
        record_join(db, kept.id, pupil.id, JOINED)
    _name(db, ids, kept.name, kept.last_name or max(pupil.last_name for pupil in rest))
    set_support(db, [kept], **kept.support._asdict())
    (joined,) = _as_stored(db, [kept])
    latest = memberships.load(db)[joined.id][-1]
    wanted = Membership(latest.since, kept.class_id, kept.group_id, kept.removed)
    if latest != wanted:
        memberships.change(db, joined.id, wanted)


def record_join(db: Connection, one_id: str, other_id: str, how: int) -> None:
    """Record that two IDs are one child (JOINED), or never are (APART)."""
    first, second = sorted([one_id, other_id])
    tables.PUPIL_JOINS.put(db, PupilJoinRow(first, second, how))


def records(db: Connection, pupil: Pupil) -> list[PupilRecord]:
    """What a join can be undone into."""
    query = (
        "SELECT count(Results.ID), coalesce(min(Day), ''), coalesce(max(Day), '') FROM Results"
        " WHERE PupilID = ?"
    )
    return [
        PupilRecord(stored_id, *db.execute(query, (stored_id,)).fetchone())
        for stored_id in _stored_ids(db, pupil)
        if tables.PUPILS.rows(db, "ID = ?", stored_id)
    ]


def separate(db: Connection, pupil: Pupil, record_id: str, text: str) -> None:
    """Undo a join: one record becomes a child with a new name, never to be joined again."""
    name = _own_name(text)
    (pupil,) = _as_stored(db, [pupil])
    ids = _stored_ids(db, pupil)
    if not pupil.merged or record_id not in ids:
        raise Refusal(f"{pupil.name} is not joined with anyone.")
    _check_free(db, name, pupil._replace(id=""))
    rest = [other_id for other_id in ids if other_id != record_id]
    moves = memberships.load(db)[pupil.id]
    for other_id in rest:
        record_join(db, record_id, other_id, APART)
    for other_id in rest[1:]:
        record_join(db, rest[0], other_id, JOINED)
    for own_id in (record_id, rest[0]):  # both stay where they have been
        for each in moves:
            tables.MEMBERSHIPS.put(db, memberships.as_row(own_id, each))
        years.place_in_this_year(db, own_id)
    _name(db, [record_id], name, "")
    _name(db, rest, pupil.name, pupil.last_name)


def set_support(db: Connection, who: Iterable[Pupil], **changes: Any) -> None:
    """Change the named fields of Support for each pupil, and leave the others as they are."""
    for pupil in _as_stored(db, who):
        support = pupil.support._replace(**changes)
        if not 0 <= support.word_limit < 2**31:
            raise Refusal(f"A student cannot be given {support.word_limit} words.")
        pupil_settings.save(db, _stored_ids(db, pupil), **changes)


def _this_years(db: Connection, class_id: str) -> dict[str, Pupil]:
    """A class's pupils, by the key of their name, without any who may be last year's.

    One who is on the list comes before a namesake who was removed from it.
    """
    school_years = years.SchoolYears(db)
    removed_first = sorted(pupils.everyone(db), key=lambda pupil: not pupil.removed)
    return {
        key(pupil.name): pupil
        for pupil in removed_first
        if pupil.class_id == class_id and not school_years.is_in_doubt(pupil)
    }


def _own_name(text: str) -> str:
    name = checked_name(text)
    if key(name) == key(GUEST.name):
        raise Refusal(f'"{name}" is kept for those who play without giving a name.')
    return name


def _check_free(db: Connection, name: str, pupil: Pupil) -> None:
    """Refuse a name that someone else in this pupil's class has."""
    for other in pupils.roster(db, pupil.class_id):
        if key(other.name) == key(name) and other.id != pupil.id:
            raise Refusal(
                f"There is already a student called {other.name}. "
                "If they are one child, merge them."
            )


def _as_stored(db: Connection, who: Iterable[Pupil]) -> list[Pupil]:
    """The pupils as they are now, since another program may have changed them."""
    ids = identities.of_pupils(db)
    by_id = {pupil.id: pupil for pupil in pupils.everyone(db)}
    found = []
    for pupil in who:
        if ids.resolve(pupil.id) not in by_id:
            raise Refusal(f"{pupil.name} is no longer in the class.")
        found.append(by_id[ids.resolve(pupil.id)])
    return found


def _stored_ids(db: Connection, pupil: Pupil) -> tuple[str, ...]:
    return identities.of_pupils(db).stored(pupil.id)


def _name(db: Connection, ids: Collection[str], name: str, last_name: str) -> None:
    change = f"UPDATE Pupils SET Name = ?, LastName = ? WHERE ID IN ({tables.marks(ids)})"
    db.execute(change, (name, last_name, *ids))
