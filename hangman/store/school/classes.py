"""Classes and their groups in the database. A deleted one is only hidden."""

from collections.abc import Collection
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.classes import FIRST_CLASS, Group, SchoolClass
from hangman.core.school.ids import derived_id
from hangman.core.school.pupils import checked_name
from hangman.store import notes, tables
from hangman.store.database import Connection
from hangman.store.rows import ClassJoinRow, ClassRow, GroupRow
from hangman.store.school import identities, memberships, renumbering
from hangman.store.school.identities import Identities

OWN_CLASS = "own class"  # a note: the first class that this computer had


class School(NamedTuple):
    classes: list[SchoolClass]  # never empty
    groups: list[Group]
    ids: Identities  # of classes and groups, for the store's own use
    own_class: str = ""

    def class_id(self, wanted: str = "") -> str:
        """The class to show: the one that is wanted, else this computer's own, else the first.

        Not for an ID from a stored row, which must stay its own even if its class is deleted.
        """
        listed = [each.id for each in self.classes]
        for candidate in map(self.ids.resolve, (wanted, self.own_class)):
            if candidate in listed:
                return candidate
        return listed[0]

    def groups_of(self, class_id: str) -> list[Group]:
        own_id = self.class_id(class_id)
        return [group for group in self.groups if group.class_id == own_id]

    def label_of(self, class_id: str) -> str:
        """What a class is called. Empty for one that has been deleted."""
        return next((each.label for each in self.classes if each.id == class_id), "")

    def class_called(self, name: str) -> SchoolClass:
        for each in self.classes:
            if key(each.label) == key(name):
                return each
        known = ", ".join(f'"{each.label}"' for each in self.classes)
        raise Refusal(f'There is no class called "{name}", only {known}.')

    def group_called(self, class_id: str, name: str) -> Group:
        for each in self.groups_of(class_id):
            if key(each.name) == key(name):
                return each
        known = ", ".join(f'"{each.name}"' for each in self.groups_of(class_id))
        if known:
            raise Refusal(f'There is no group called "{name}", only {known}.')
        raise Refusal(f'There is no group called "{name}".')


ONE_CLASS = School([SchoolClass(FIRST_CLASS, "")], [], Identities())


def load(db: Connection) -> School:
    ids = identities.of_classes(db)
    listed = _listed_classes(db, ids) or ONE_CLASS.classes
    listed_ids = {each.id for each in listed}
    groups = [
        Group(row.id, ids.resolve(row.class_id), tidy(row.name))
        for row in identities.in_order(tables.GROUPS.rows(db, "NOT Hidden"))
        if ids.resolve(row.id) == row.id and ids.resolve(row.class_id) in listed_ids
    ]
    return School(listed, groups, ids, notes.get(db, OWN_CLASS))


def strays(db: Connection, school: School) -> list[SchoolClass]:
    """The classes that nobody made: they are there only because some pupils are in them."""
    made = {row.id for row in tables.CLASSES.rows(db)}
    return [each for each in school.classes if each.id not in made]


def add_class(db: Connection, text: str) -> str:
    """The ID of the class of that name, which is made if there is none.

    A first class that has neither a name nor a pupil becomes this one, with its plans and groups.
    """
    name, school = checked_name(text), load(db)
    for each in school.classes:
        if key(each.label) == key(name):
            return each.id
    own_id = free_id(db, "class", key(name))
    if school.classes == strays(db, school):
        if memberships.classes_ever_joined(db):
            confirm(db, school.classes[0].id)
        else:
            renumbering.move_rows(db, FIRST_CLASS, own_id)
    tables.CLASSES.put(db, ClassRow(own_id, name, _next_position(tables.CLASSES.rows(db))))
    return own_id


def confirm(db: Connection, class_id: str) -> None:
    """Record that a class with no name is a class of its own."""
    position = _next_position(tables.CLASSES.rows(db))
    tables.CLASSES.put_by_default(db, ClassRow(class_id, "", position))


def add_group(db: Connection, class_id: str, text: str) -> str:
    """The ID of the class's group of that name, which is made if there is none."""
    name, school = checked_name(text), load(db)
    class_id = school.class_id(class_id)
    for each in school.groups_of(class_id):
        if key(each.name) == key(name):
            return each.id
    own_id = free_id(db, "group", class_id, key(name))
    position = _next_position(tables.GROUPS.rows(db))
    tables.GROUPS.put(db, GroupRow(own_id, class_id, name, position))
    return own_id


def rename_class(db: Connection, class_id: str, text: str) -> None:
    name, school = checked_name(text), load(db)
    class_id = school.class_id(class_id)
    if any(key(each.label) == key(name) and each.id != class_id for each in school.classes):
        raise Refusal(f"There is already a class called “{name}”.")
    if not tables.CLASSES.rows(db, "ID = ?", class_id):
        tables.CLASSES.put(db, ClassRow(class_id, name, _next_position(tables.CLASSES.rows(db))))
    _name_class(db, school.ids.stored(class_id), name)


def rename_group(db: Connection, group: Group, text: str) -> None:
    name, school = checked_name(text), load(db)
    others = [each for each in school.groups_of(group.class_id) if each.id != group.id]
    if any(key(each.name) == key(name) for each in others):
        raise Refusal(f"There is already a group called “{name}”.")
    ids = school.ids.stored(group.id)
    db.execute(f"UPDATE ClassGroups SET Name = ? WHERE ID IN ({tables.marks(ids)})", (name, *ids))


def join(db: Connection, kept: SchoolClass, other: SchoolClass) -> None:
    """Make two classes one, with the name of `kept` if it has one."""
    tables.CLASS_JOINS.put(db, ClassJoinRow(*sorted([kept.id, other.id])))
    _name_class(db, identities.of_classes(db).stored(kept.id), kept.name or other.name)


def hide(db: Connection, class_or_group_id: str) -> None:
    ids = identities.of_classes(db).stored(class_or_group_id)
    for table in ("Classes", "ClassGroups"):
        db.execute(f"UPDATE {table} SET Hidden = 1 WHERE ID IN ({tables.marks(ids)})", ids)


def free_id(db: Connection, *parts: str) -> str:
    """An ID that every computer derives alike from these parts, and that nothing here has."""
    rows = db.execute(
        "SELECT ID FROM Classes UNION SELECT ID FROM ClassGroups"
        " UNION SELECT A FROM ClassJoins UNION SELECT B FROM ClassJoins"
    )
    used = {stored_id for (stored_id,) in rows}
    own_id = derived_id(*parts)
    while own_id in used:  # the one that had this name has been renamed or deleted
        own_id = derived_id(own_id)
    return own_id


def _listed_classes(db: Connection, ids: Identities) -> list[SchoolClass]:
    """The classes that are not deleted, then any other that has pupils in it."""
    rows = identities.in_order(tables.CLASSES.rows(db))
    names = {row.id: tidy(row.name) for row in rows}
    listed = [row.id for row in rows if not row.hidden and ids.resolve(row.id) == row.id]
    others = set(map(ids.resolve, memberships.classes_ever_joined(db))).difference(listed)
    if others and (listed or others != {FIRST_CLASS}):
        listed += sorted(others & memberships.occupied_classes(db))
    found = []
    unnamed = 0
    for class_id in listed:
        if names.get(class_id):
            found.append(SchoolClass(class_id, names[class_id]))
        else:
            unnamed += 1
            found.append(SchoolClass(class_id, "", unnamed))
    return found


def _name_class(db: Connection, ids: Collection[str], name: str) -> None:
    db.execute(f"UPDATE Classes SET Name = ? WHERE ID IN ({tables.marks(ids)})", (name, *ids))


def _next_position(rows: list[ClassRow] | list[GroupRow]) -> int:
    return max((row.position for row in rows), default=-1) + 1
