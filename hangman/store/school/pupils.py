"""Reading who the pupils are, where they belong, and how far each has come."""

from collections import defaultdict
from collections.abc import Iterable

from hangman.core.letters import key, tidy
from hangman.core.school.classes import Membership
from hangman.core.school.ids import JOINED_BY_NAME
from hangman.core.school.pupils import Pupil, Support
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import classes, identities
from hangman.store.school.pupil_settings import PupilSettings
from hangman.store.school.units import UnitFinder

_PRESENT = "ID NOT IN (SELECT PupilID FROM Departures)"


def roster(db: Connection, class_id: str = "") -> list[Pupil]:
    """The pupils of a class, or of every class, in alphabetical order."""
    return [p for p in everyone(db) if not p.removed and class_id in ("", p.class_id)]


def everyone(db: Connection) -> list[Pupil]:
    """In alphabetical order, with those who have been removed from their class."""
    ids = identities.of_pupils(db)
    names = defaultdict(list)
    for pupil_id, name, *_ in tables.rows(db, "Pupils", _PRESENT):
        names[ids.resolve(pupil_id)].append(tidy(name))
    settings = PupilSettings(db)
    moves, school = memberships(db), classes.load(db)
    groups = {group.id for group in school.groups}
    found = []
    for own_id, known_as in names.items():
        where = moves.get(own_id, [Membership()])[-1]
        pupil = Pupil(
            _latest_name(known_as),
            own_id,
            settings.of(ids.stored(own_id), Support()),
            school.class_id(where.class_id),
            where.group_id if where.group_id in groups else "",
            where.removed,
            merged=len(known_as) > 1,
        )
        found.append(pupil)
    return sorted(found, key=lambda pupil: (key(pupil.name), ids.shared(pupil.id)))


def current(db: Connection, pupil: Pupil) -> Pupil:
    """A pupil who was read earlier, as they are now. One who is not stored is given back."""
    own_id = identities.of_pupils(db).resolve(pupil.id)
    return next((each for each in everyone(db) if each.id == own_id), pupil)


def _latest_name(names: list[str]) -> str:
    """The last of these names, in a spelling that does not depend on the order of merging."""
    spellings = [name for name in names if key(name) == key(names[-1])]
    return min(spellings, key=lambda name: (name.isupper(), name))


def joined_by_name(db: Connection) -> list[Pupil]:
    """Those whom only an equal name made one, until the teacher confirms or undoes it."""
    ids = identities.of_pupils(db)
    unconfirmed = {
        ids.resolve(a)
        for a, b, how in tables.rows(db, "PupilJoins")
        if how == JOINED_BY_NAME and ids.resolve(a) == ids.resolve(b)
    }
    return [pupil for pupil in roster(db) if pupil.merged and pupil.id in unconfirmed]


def join_namesakes(db: Connection, among: Iterable[Pupil]) -> None:
    """Join pupils of one name and class, unless the teacher has parted them."""
    joins = identities.pupil_joins(db)
    namesakes: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for pupil in among:
        own_id = joins.leader(pupil.id)
        earlier = namesakes[pupil.class_id, key(pupil.name)]
        for other_id in earlier:
            if joins.join(other_id, own_id):
                tables.put_by_default(db, "PupilJoins", *sorted([other_id, own_id]), JOINED_BY_NAME)
                break
        earlier.append(own_id)


def memberships(db: Connection) -> dict[str, list[Membership]]:
    """By pupil's ID, oldest first."""
    ids, school = identities.of_pupils(db), classes.load(db)
    found = defaultdict(list)
    for pupil_id, text, class_id, group_id, removed in tables.rows(db, "Memberships"):
        if since := tables.day_of(text):
            where = school.class_id(class_id), school.ids.resolve(group_id), bool(removed)
            found[ids.resolve(pupil_id)].append(Membership(since, *where))
    return {
        # A name typed at another computer must not take a child out of their group.
        own_id: sorted(moves, key=lambda move: (move.since, move.removed, bool(move.group_id)))
        for own_id, moves in found.items()
    }


def places(db: Connection, pupil: Pupil) -> dict[tuple[str, int], int]:
    """A pupil's place by track and unit. On the track "unit", the place is a unit's ID."""
    ids, finder = identities.of_pupils(db).stored(pupil.id), UnitFinder(db)
    rows = tables.rows(db, "Places", f"PupilID IN ({tables.marks(ids)})", *ids)
    return {
        (track, unit_id): finder.find(reached)[0] if reached else place
        for _, track, unit, place, reached in rows
        if (unit_id := finder.find(unit)[0]) or not unit
    }


def school_year(db: Connection) -> tuple[int, str]:
    """How many new years have been begun, and when the last was."""
    return max(((number, at) for at, number, *_ in tables.rows(db, "Years")), default=(0, ""))
