"""Reading who the pupils are, where they belong, and how far each has come."""

from collections import defaultdict
from collections.abc import Iterable

from hangman.core.letters import key, tidy
from hangman.core.school.classes import Membership
from hangman.core.school.ids import JOINED_BY_NAME, Joins
from hangman.core.school.pupils import Pupil, Support
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import classes
from hangman.store.school.units import UnitFinder

_PRESENT = "ID NOT IN (SELECT PupilID FROM Departures)"


def roster(db: Connection, class_id: str = "") -> list[Pupil]:
    """The pupils of a class, or of every class, in alphabetical order."""
    return [p for p in everyone(db) if not p.removed and class_id in ("", p.class_id)]


def everyone(db: Connection) -> list[Pupil]:
    """In alphabetical order, with those who have been removed from their class."""
    joined = joins(db)
    names = defaultdict(list)
    for pupil_id, name, _, _ in tables.rows(db, "Pupils", _PRESENT):
        names[joined.leader(pupil_id)].append((pupil_id, tidy(name)))
    supports = {
        joined.leader(pupil_id): Support(max(0, limit), *map(bool, switches))
        for pupil_id, limit, *switches in tables.rows(db, "Supports")
    }
    moves, school = memberships(db), classes.load(db)
    groups = {group.id for group in school.groups}
    # Work goes under the ID that this computer knew first, so undoing a join parts it rightly.
    arrival = dict(db.execute("SELECT ID, rowid FROM Pupils"))
    found = []
    for leader, rows in names.items():
        # The latest name, in a spelling that does not depend on the order of merging.
        spellings = [name for _, name in rows if key(name) == key(rows[-1][1])]
        name = min(spellings, key=lambda name: (name.isupper(), name))
        ids = tuple(sorted((pupil_id for pupil_id, _ in rows), key=arrival.__getitem__))
        _, class_id, group_id, removed = moves.get(leader, [Membership()])[-1]
        where = school.class_id(class_id), group_id if group_id in groups else "", removed
        found.append(Pupil(name, ids, supports.get(leader, Support()), *where))
    return sorted(found, key=lambda pupil: (key(pupil.name), min(pupil.ids)))


def joins(db: Connection) -> Joins:
    return Joins(tables.rows(db, "PupilJoins"))


def joined_by_name(db: Connection) -> list[Pupil]:
    """Those whom only an equal name made one, until the teacher confirms or undoes it."""
    pairs = [(a, b) for a, b, how in tables.rows(db, "PupilJoins") if how == JOINED_BY_NAME]
    return [p for p in roster(db) if any(a in p.ids and b in p.ids for a, b in pairs)]


def join_namesakes(db: Connection, among: Iterable[Pupil]) -> list[str]:
    """Join pupils of one name and class, unless the teacher has parted them. Gives their names."""
    joined, names = joins(db), []
    namesakes: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for pupil in among:
        own_id, earlier = min(pupil.ids), namesakes[pupil.class_id, key(pupil.name)]
        if other_id := next((other for other in earlier if joined.join(other, own_id)), ""):
            tables.put_by_default(db, "PupilJoins", *sorted([other_id, own_id]), JOINED_BY_NAME)
            names.append(pupil.name)
        earlier.append(own_id)
    return list(dict.fromkeys(names))


def memberships(db: Connection) -> dict[str, list[Membership]]:
    """Oldest first, under each of a pupil's IDs."""
    joined, school = joins(db), classes.load(db)
    found = defaultdict(list)
    for pupil_id, text, class_id, group_id, removed in tables.rows(db, "Memberships"):
        if since := tables.day_of(text):
            where = school.class_id(class_id), school.same.get(group_id, group_id), bool(removed)
            found[joined.leader(pupil_id)].append(Membership(since, *where))
    return {
        # A name typed at another computer must not take a child out of their group.
        alias: sorted(moves, key=lambda move: (move.since, move.removed, bool(move.group_id)))
        for leader, moves in found.items()
        for alias in joined.ids(leader)
    }


def places(db: Connection, pupil: Pupil) -> dict[tuple[str, int], int]:
    """A pupil's place by track and unit. On the track "unit", the place is a unit's ID."""
    ids, finder = pupil.ids or ("",), UnitFinder(db)
    rows = tables.rows(db, "Places", f"PupilID IN ({tables.marks(ids)})", *ids)
    return {
        (track, unit_id): finder.find(reached)[0] if reached else place
        for _, track, unit, place, reached in rows
        if (unit_id := finder.find(unit)[0]) or not unit
    }


def school_year(db: Connection) -> tuple[int, str]:
    """How many new years have been begun, and when the last was."""
    return max(((number, at) for at, number, _ in tables.rows(db, "Years")), default=(0, ""))
