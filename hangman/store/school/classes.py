"""Classes and their groups in the database."""

from collections import defaultdict
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.classes import FIRST_CLASS, Group, SchoolClass
from hangman.core.school.ids import derived_id
from hangman.core.school.pupils import checked_name
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school.identities import Identities


class School(NamedTuple):
    classes: list[SchoolClass]  # never empty; the first is the default
    groups: list[Group]
    ids: Identities  # of classes and groups, for the store's own use

    def class_id(self, stored: str = "") -> str:
        """An unknown class, or none, is the first."""
        own_id = self.ids.resolve(stored)
        known = any(each.id == own_id for each in self.classes)
        return own_id if known else self.classes[0].id

    def groups_of(self, class_id: str) -> list[Group]:
        return [group for group in self.groups if group.class_id == self.class_id(class_id)]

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
        raise Refusal(f'There is no group called "{name}"' + (f", only {known}." if known else "."))


ONE_CLASS = School([SchoolClass(FIRST_CLASS, "")], [], Identities())


def load(db: Connection) -> School:
    """Classes of one name are one, wherever they were made, and so are a class's groups."""
    classes: dict[str, SchoolClass] = {}
    same = {}
    for own_id, name, *_ in sorted(tables.CLASSES.rows(db), key=lambda row: row[::-1]):
        same[own_id] = classes.setdefault(key(name), SchoolClass(own_id, tidy(name))).id
    listed = list(classes.values()) or ONE_CLASS.classes
    same.setdefault(FIRST_CLASS, listed[0].id)
    groups: dict[tuple[str, str], Group] = {}
    for own_id, class_id, name, *_ in sorted(tables.GROUPS.rows(db), key=lambda r: r[::-1]):
        if class_id in same:
            group = Group(own_id, same[class_id], tidy(name))
            same[own_id] = groups.setdefault((group.class_id, key(name)), group).id
    sets = defaultdict(list)
    for stored_id, own_id in same.items():
        sets[own_id].append(stored_id)
    return School(listed, list(groups.values()), Identities(sets.values()))


def add_class(db: Connection, text: str) -> str:
    """The ID of the class of that name, which is made if there is none.

    A first class that has neither a name nor a pupil becomes this one, with its plans.
    """
    name, school = checked_name(text), load(db)
    if found := [each.id for each in school.classes if key(each.label) == key(name)]:
        return found[0]
    if not tables.rows(db, "Classes") and tables.rows(db, "Pupils"):
        tables.put_by_default(db, "Classes", FIRST_CLASS, "", 0)
    own_id = _free_id(school, "class", key(name))
    tables.put(db, "Classes", own_id, name, _next_position(db, "Classes"))
    return own_id


def add_group(db: Connection, class_id: str, text: str) -> str:
    """The ID of the class's group of that name, which is made if there is none."""
    name, school = checked_name(text), load(db)
    class_id = school.class_id(class_id)
    if found := [each.id for each in school.groups_of(class_id) if key(each.name) == key(name)]:
        return found[0]
    own_id = _free_id(school, "group", class_id, key(name))
    tables.put(db, "ClassGroups", own_id, class_id, name, _next_position(db, "ClassGroups"))
    return own_id


def rename_class(db: Connection, class_id: str, text: str) -> None:
    name, school = checked_name(text), load(db)
    if any(key(each.label) == key(name) and each.id != class_id for each in school.classes):
        raise Refusal(f"There is already a class called “{name}”.")
    if not tables.rows(db, "Classes"):
        tables.put(db, "Classes", FIRST_CLASS, name, 0)
    renamed = ((name, stored_id) for stored_id in school.ids.stored(class_id))
    db.executemany("UPDATE Classes SET Name = ? WHERE ID = ?", renamed)


def rename_group(db: Connection, group: Group, text: str) -> None:
    name, school = checked_name(text), load(db)
    if any(key(g.name) == key(name) and g.id != group.id for g in school.groups_of(group.class_id)):
        raise Refusal(f"There is already a group called “{name}”.")
    renamed = ((name, stored_id) for stored_id in school.ids.stored(group.id))
    db.executemany("UPDATE ClassGroups SET Name = ? WHERE ID = ?", renamed)


def _free_id(school: School, *parts: str) -> str:
    own_id = derived_id(*parts)
    used = [each.id for each in school.classes] + [each.id for each in school.groups]
    while school.ids.resolve(own_id) in used:  # the one that had this name has been renamed
        own_id = derived_id(own_id)
    return own_id


def _next_position(db: Connection, table: str) -> int:
    return int(max((row.position for row in tables.rows(db, table)), default=0)) + 1
