"""The teacher's changes to who is in which class and group, and to who is who."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple

from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.school.classes import ALWAYS, Group, Membership, day_of_change
from hangman.core.school.ids import APART, JOINED, JOINED_BY_NAME, new_id
from hangman.core.school.pupils import GUEST, Pupil, checked_name
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import classes, identities, pupil_settings, pupils


class Added(NamedTuple):
    new: list[str]
    known: list[str]  # already in the class, or earlier in the same list


class Alias(NamedTuple):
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
    """Add the names that the class lacks. One who was removed from it comes back."""
    class_id = classes.load(db).class_id(class_id)
    listed = [pupil for pupil in pupils.everyone(db) if pupil.class_id == class_id]
    taken = {key(pupil.name) for pupil in listed if not pupil.removed}
    removed = {key(pupil.name): pupil for pupil in listed if pupil.removed}
    added = Added([], [])
    for name in map(_own_name, names):
        if key(name) in taken:
            added.known.append(name)
            continue
        if pupil := removed.get(key(name)):
            _set_membership(db, pupil, Membership(now.date(), class_id, group_id or pupil.group_id))
        else:
            own_id = new_id()
            tables.put(db, "Pupils", own_id, name, stamp(now), pupils.school_year(db)[1])
            tables.put(db, "Memberships", own_id, ALWAYS.isoformat(), class_id, group_id, 0)
        taken.add(key(name))
        added.new.append(name)
    return added


def move(db: Connection, who: Iterable[Pupil], class_id: str, group_id: str, today: date) -> None:
    """Put pupils in a class, and in one of its groups or none, from today on."""
    for pupil in _as_stored(db, who):
        if (pupil.class_id, pupil.group_id, pupil.removed) != (class_id, group_id, False):
            _check_free(db, pupil.name, pupil._replace(class_id=class_id))
            _set_membership(db, pupil, Membership(today, class_id, group_id))


def remove(db: Connection, who: Iterable[Pupil], today: date) -> None:
    """Take pupils off their class's list. Their results are kept, and bring_back undoes it."""
    for pupil in _as_stored(db, who):
        _set_membership(db, pupil, Membership(today, pupil.class_id, pupil.group_id, True))


def bring_back(db: Connection, who: Iterable[Pupil], today: date) -> None:
    """One whose name has been typed again meanwhile is joined with that pupil."""
    for pupil in _as_stored(db, who):
        _set_membership(db, pupil, Membership(today, pupil.class_id, pupil.group_id))
    pupils.join_namesakes(db, pupils.roster(db))


def delete_group(db: Connection, group: Group, today: date) -> None:
    """Its pupils stay in the class. Which units they had in it is not forgotten."""
    members = [pupil for pupil in pupils.everyone(db) if pupil.group_id == group.id]
    for pupil in members:
        _set_membership(db, pupil, Membership(today, pupil.class_id, "", pupil.removed))
    ids = classes.load(db).ids.stored(group.id)
    db.execute(f"DELETE FROM ClassGroups WHERE ID IN ({tables.marks(ids)})", ids)


def delete_class(db: Connection, class_id: str) -> None:
    school = classes.load(db)
    if len(school.classes) == 1:
        raise Refusal("The only class cannot be deleted.")
    if pupils.roster(db, class_id):
        raise Refusal("That class still has pupils. Move or remove them first.")
    ids = [*school.ids.stored(class_id), *(group.id for group in school.groups_of(class_id))]
    for table, column in (
        ("Classes", "ID"),
        ("ClassGroups", "ClassID"),
        ("Plans", "Owner"),
        ("Settings", "ClassID"),
        ("Tests", "ClassID"),
    ):
        db.execute(f"DELETE FROM {table} WHERE {column} IN ({tables.marks(ids)})", ids)


def rename(db: Connection, pupil: Pupil, text: str) -> None:
    name, (pupil,) = _own_name(text), _as_stored(db, [pupil])
    _check_free(db, name, pupil)
    _name(db, _stored_ids(db, pupil), name)


def join(db: Connection, kept: Pupil, others: Iterable[Pupil]) -> None:
    """Make several pupils one, with all their results and the name and support of `kept`.

    With no others, it confirms a join that equal names made.
    """
    kept, *rest = _as_stored(db, [kept, *others])
    ids = [each for pupil in (kept, *rest) for each in _stored_ids(db, pupil)]
    inside = f"A IN ({tables.marks(ids)}) AND B IN ({tables.marks(ids)})"
    changed = f"Joined IN ({APART}, {JOINED_BY_NAME}) AND {inside}"
    db.execute(f"UPDATE PupilJoins SET Joined = {JOINED} WHERE {changed}", ids * 2)
    for pupil in rest:
        if pupil != kept:
            tables.put(db, "PupilJoins", *sorted([kept.id, pupil.id]), JOINED)
    if rest:
        _name(db, ids, kept.name)
        set_support(db, [kept], **kept.support._asdict())
        (joined,) = _as_stored(db, [kept])
        moves = pupils.memberships(db).get(joined.id)
        where = kept.class_id, kept.group_id, kept.removed
        if moves and (joined.class_id, joined.group_id, joined.removed) != where:
            _set_membership(db, joined, Membership(moves[-1].since, *where))


def aliases(db: Connection, pupil: Pupil) -> list[Alias]:
    """What a join can be undone into."""
    query = (
        "SELECT count(*), coalesce(min(Day), ''), coalesce(max(Day), '') FROM Results"
        " WHERE PupilID = ?"
    )
    return [
        Alias(record_id, *db.execute(query, (record_id,)).fetchone())
        for record_id in _stored_ids(db, pupil)
    ]


def separate(db: Connection, pupil: Pupil, record_id: str, text: str) -> None:
    """Undo a join: one ID becomes a child of its own, with a new name, never to be joined again."""
    name, (pupil,) = _own_name(text), _as_stored(db, [pupil])
    ids = _stored_ids(db, pupil)
    rest = [other for other in ids if other != record_id]
    if not rest or record_id not in ids:
        raise Refusal(f"{pupil.name} is not joined with anyone.")
    _check_free(db, name, pupil._replace(id=""))
    moves = pupils.memberships(db).get(pupil.id, [])
    for other in rest:
        tables.put(db, "PupilJoins", *sorted([record_id, other]), APART)
    for other in rest[1:]:
        tables.put(db, "PupilJoins", *sorted([rest[0], other]), JOINED)
    for own_id in (record_id, rest[0]):  # both stay where they have been
        for since, *where in moves:
            tables.put(db, "Memberships", own_id, since.isoformat(), *where)
    _name(db, [record_id], name)
    _name(db, rest, pupil.name)


def set_support(db: Connection, who: Iterable[Pupil], **changes: Any) -> None:
    """Change the named fields of Support for each pupil, and leave the others as they are."""
    for pupil in _as_stored(db, who):
        support = pupil.support._replace(**changes)
        if not 0 <= support.word_limit < 2**31:
            raise Refusal(f"A pupil cannot be given {support.word_limit} words.")
        pupil_settings.save(db, _stored_ids(db, pupil), **changes)


def _own_name(text: str) -> str:
    name = checked_name(text)
    if key(name) == key(GUEST.name):
        raise Refusal(f'"{name}" is kept for those who play without giving a name.')
    return name


def _check_free(db: Connection, name: str, pupil: Pupil) -> None:
    for other in pupils.roster(db, pupil.class_id):
        if key(other.name) == key(name) and other.id != pupil.id:
            raise Refusal(
                f"There is already a pupil called {other.name}. If they are one child, merge them."
            )


def _as_stored(db: Connection, who: Iterable[Pupil]) -> list[Pupil]:
    """The pupils as they are now: another program may have merged in more of their IDs."""
    ids = identities.of_pupils(db)
    by_id = {each: pupil for pupil in pupils.everyone(db) for each in ids.stored(pupil.id)}
    found = []
    for pupil in who:
        if pupil.id not in by_id:
            raise Refusal(f"{pupil.name} is no longer in the class.")
        found.append(by_id[pupil.id])
    return found


def _stored_ids(db: Connection, pupil: Pupil) -> tuple[str, ...]:
    return identities.of_pupils(db).stored(pupil.id)


def _name(db: Connection, ids: Iterable[str], name: str) -> None:
    db.executemany(
        "UPDATE Pupils SET Name = ? WHERE ID = ?", ((name, record_id) for record_id in ids)
    )


def _set_membership(db: Connection, pupil: Pupil, new: Membership) -> None:
    moves = pupils.memberships(db).get(pupil.id, [])
    since = day_of_change([move.since for move in moves], new.since).isoformat()
    if not moves:  # where they were until now
        tables.put_by_default(
            db, "Memberships", pupil.id, ALWAYS.isoformat(), pupil.class_id, "", 0
        )
    for record_id in _stored_ids(db, pupil):
        db.execute("DELETE FROM Memberships WHERE PupilID = ? AND Since >= ?", (record_id, since))
    tables.put(db, "Memberships", min(_stored_ids(db, pupil)), since, *new[1:])
