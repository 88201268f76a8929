"""Reading who the pupils are, where they belong, and how far each has come."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from hangman.core.letters import key, tidy
from hangman.core.school.classes import ALWAYS, Membership
from hangman.core.school.ids import JOINED_BY_NAME
from hangman.core.school.pupils import Pupil, Support
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import PupilJoinRow, PupilRow
from hangman.store.school import identities, memberships, years
from hangman.store.school.pupil_settings import PupilSettings
from hangman.store.school.units import UnitFinder


def roster(db: Connection, class_id: str = "") -> list[Pupil]:
    """The pupils of a class, or of every class, in alphabetical order."""
    listed = [pupil for pupil in everyone(db) if not pupil.removed]
    return [pupil for pupil in listed if class_id in ("", pupil.class_id)]


def everyone(db: Connection) -> list[Pupil]:
    """This year's pupils in alphabetical order, with those who were removed from their class."""
    return _read(db, memberships.PRESENT)


def last_years(db: Connection) -> list[Pupil]:
    """The pupils of earlier school years who have not been erased, in alphabetical order."""
    return _read(db, f"ID IN (SELECT PupilID FROM Departures WHERE How = '{years.ARCHIVED}')")


def current(db: Connection, pupil: Pupil) -> Pupil:
    """A pupil who was read earlier, as they are now. One who is not stored is given back."""
    stored_ids = identities.of_pupils(db).stored(pupil.id)
    return next(iter(_read(db, memberships.PRESENT, stored_ids)), pupil)


def joined_by_name(db: Connection) -> list[Pupil]:
    """Those whom only an equal name made one, until the teacher confirms or undoes it."""
    ids = identities.of_pupils(db)
    unconfirmed = {
        ids.resolve(row.a)
        for row in tables.PUPIL_JOINS.rows(db, "Joined = ?", JOINED_BY_NAME)
        if ids.resolve(row.a) == ids.resolve(row.b)
    }
    return [pupil for pupil in roster(db) if pupil.merged and pupil.id in unconfirmed]


def join_namesakes(db: Connection, among: Iterable[Pupil]) -> None:
    """Join pupils of one name, class and school year, unless the teacher has parted them."""
    joins = identities.pupil_joins(db)
    school_years = years.SchoolYears(db)
    namesakes: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
    for pupil in among:
        own_id = joins.leader(pupil.id)
        earlier = namesakes[key(pupil.name), pupil.class_id, school_years.of_pupil(pupil)]
        for other_id in earlier:
            if joins.join(other_id, own_id):
                first, second = sorted([other_id, own_id])
                tables.PUPIL_JOINS.put_by_default(db, PupilJoinRow(first, second, JOINED_BY_NAME))
                break
        earlier.append(own_id)


def histories(db: Connection) -> dict[str, list[Membership]]:
    """Where each pupil has been, oldest first. Before the day they were added, they are removed."""
    ids = identities.of_pupils(db)
    added: dict[str, date] = {}
    for stored_id, since in db.execute("SELECT ID, Since FROM Pupils"):
        own_id = ids.resolve(stored_id)
        added[own_id] = min(tables.day_of(since) or ALWAYS, added.get(own_id, date.max))
    found = {}
    for own_id, moves in memberships.load(db).items():
        first_day = added.get(own_id, ALWAYS)
        found[own_id] = [move._replace(since=max(move.since, first_day)) for move in moves]
        if first_day != ALWAYS:
            found[own_id].insert(0, moves[0]._replace(since=ALWAYS, removed=True))
    return found


def places(db: Connection, pupil: Pupil) -> dict[tuple[str, int], int]:
    """A pupil's place by track and unit. On the track "unit", the place is a unit's ID."""
    ids = identities.of_pupils(db).stored(pupil.id)
    finder = UnitFinder(db)
    found = {}
    for row in tables.PLACES.rows(db, f"PupilID IN ({tables.marks(ids)})", *ids):
        unit_id, _ = finder.find(row.global_unit)
        if unit_id or not row.global_unit:
            found[row.track, unit_id] = finder.find(row.reached)[0] if row.reached else row.place
    return found


def _read(db: Connection, where: str, only: Sequence[str] = ()) -> list[Pupil]:
    """The pupils whose rows in Pupils meet an SQL condition; with `only`, those with such IDs."""
    ids = identities.of_pupils(db)
    records = defaultdict(list)
    for row in tables.PUPILS.rows(db, f"{where} AND {memberships.among('ID', only)}", *only):
        records[ids.resolve(row.id)].append(row)
    settings, moves = PupilSettings(db), memberships.load(db, only)
    groups = {group.id for group in tables.GROUPS.rows(db, "NOT Hidden")}
    found = []
    for own_id, rows in records.items():
        latest = moves[own_id][-1]
        pupil = Pupil(
            name=_latest_name(rows),
            id=own_id,
            support=settings.of(ids.stored(own_id), Support()),
            class_id=latest.class_id,
            group_id=latest.group_id if latest.group_id in groups else "",
            removed=latest.removed,
            last_name=next((tidy(row.last_name) for row in reversed(rows) if row.last_name), ""),
            merged=len(rows) > 1,
        )
        found.append(pupil)
    return sorted(found, key=lambda pupil: (key(pupil.name), ids.shared(pupil.id)))


def _latest_name(rows: list[PupilRow]) -> str:
    """The name in the last row, in a spelling that does not depend on the order of merging."""
    spellings = [tidy(row.name) for row in rows if key(row.name) == key(rows[-1].name)]
    return min(spellings, key=lambda name: (name.isupper(), name))
