"""Telling one teacher's first class from another's, when their computers first meet.

Every database begins with a class whose ID is "first". Before it is shared, that class is given an
ID of its own if it has a name, or if another class that has one is using "first" already.
"""

from collections import Counter
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.school.classes import FIRST_CLASS, SchoolClass
from hangman.core.school.pupils import Pupil
from hangman.store import notes, tables
from hangman.store.database import Connection
from hangman.store.rows import ClassJoinRow
from hangman.store.school import classes, pupils, renumbering


class Stray(NamedTuple):
    """A class that nobody has named, beside the named class that it is most like."""

    unnamed: SchoolClass
    pupils: list[Pupil]
    nearest: SchoolClass
    shared_names: int


def is_in_use(db: Connection) -> bool:
    """Whether a database has any pupil or class, and so anything to tell apart."""
    return db.execute("SELECT 1 FROM Pupils UNION ALL SELECT 1 FROM Classes").fetchone() is not None


def give_real_id(db: Connection, other: Connection) -> None:
    """Prepare a database that has never synced to meet the classes of another."""
    new_id = _real_id(db, other)
    if new_id != FIRST_CLASS:
        renumbering.renumber_first_class(db, new_id)
    notes.put(db, classes.OWN_CLASS, classes.load(db).class_id())


def note_own(db: Connection) -> None:
    """A computer that joined empty keeps to the class that it has, when another class arrives."""
    if not notes.get(db, classes.OWN_CLASS) and is_in_use(db):
        notes.put(db, classes.OWN_CLASS, classes.load(db).class_id())


def strays(db: Connection) -> list[Stray]:
    school = classes.load(db)
    named = [each for each in school.classes if each.name]
    unnamed = classes.strays(db, school)
    if not named or not unnamed:
        return []
    roster = pupils.roster(db)
    found = []
    for stray in unnamed:
        theirs = [pupil for pupil in roster if pupil.class_id == stray.id]
        names = {key(pupil.name) for pupil in theirs}
        shared = Counter(pupil.class_id for pupil in roster if key(pupil.name) in names)
        nearest = max(named, key=lambda each: shared[each.id])
        found.append(Stray(stray, theirs, nearest, shared[nearest.id]))
    return found


def join_strays(db: Connection) -> None:
    """A class with no name is a named one if most of its pupils' names are on that one's list."""
    for stray in strays(db):
        join = ClassJoinRow(*sorted([stray.unnamed.id, stray.nearest.id]))
        if 2 * stray.shared_names > len({key(pupil.name) for pupil in stray.pupils}):
            tables.CLASS_JOINS.put_by_default(db, join)


def _real_id(db: Connection, other: Connection) -> str:
    ours, theirs = classes.load(db), classes.load(other)
    own_rows = tables.CLASSES.rows(db, "ID = ?", FIRST_CLASS)
    if not own_rows and ours.ids.resolve(FIRST_CLASS) != FIRST_CLASS:
        return ours.ids.resolve(FIRST_CLASS)
    here, there = _first_classes(db), _first_classes(other)
    members = [pupil_id for pupil_id, class_id in here.items() if class_id == FIRST_CLASS]
    known_as = Counter(there[pupil_id] for pupil_id in sorted(members) if pupil_id in there)
    if known_as:  # one is a copy of the other, whatever the class has been called since
        return known_as.most_common(1)[0][0]
    name = key(own_rows[0].name) if own_rows else ""
    if name:
        namesakes = [each.id for each in theirs.classes if key(each.name) == name]
        return namesakes[0] if namesakes else classes.free_id(db, "class", name)
    their_first = tables.CLASSES.rows(other, "ID = ?", theirs.ids.resolve(FIRST_CLASS))
    if members and any(row.name for row in their_first):
        return classes.free_id(other, "class with no name")
    return FIRST_CLASS


def _first_classes(db: Connection) -> dict[str, str]:
    """The class that each pupil was first put in, by their stored IDs."""
    found = {row.id: FIRST_CLASS for row in tables.PUPILS.rows(db)}
    latest_first = sorted(tables.MEMBERSHIPS.rows(db), key=lambda row: row.since, reverse=True)
    found.update((row.pupil_id, row.class_id) for row in latest_first)
    return found
