"""Whom an import is for: keeping its units apart from others' of one name, and giving them out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import count
from typing import NamedTuple

from hangman.app.teacher.this_week import planning
from hangman.core.letters import key
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import LONGEST_NAME
from hangman.core.units import Unit
from hangman.store.database import Connection
from hangman.store.school import classes, plans, pupils, units


class Delivery(NamedTuple):
    """What the teacher said of whom the words are for, and from when."""

    today: date
    audience: Audience | None = None
    start: date | None = None  # with one, several units take a week each


class Given(NamedTuple):
    who: str  # empty for the only class
    unit: str
    start: date | None = None  # None: from now on
    stays: bool = False  # a group that keeps this unit, though the class has a new one


class Assignment:
    """For one import, within its transaction. A list's headings may make new groups."""

    def __init__(
        self,
        db: Connection,
        delivery: Delivery,
        incoming: Sequence[Unit] = (),
        headings: Mapping[str, str] | None = None,
    ) -> None:
        """`headings` has, by a unit's name, the group that the list says it is for."""
        self._db, self._delivery = db, delivery
        self._school = classes.load(db)
        class_id, group_id = delivery.audience or Audience()
        self.audience = Audience(self._school.class_id(class_id), group_id)
        self._headed = {} if group_id else self._groups_of(incoming, headings or {})
        self._school = classes.load(db)
        self._timetable = plans.timetable(db, delivery.today)

    def name_for(self, unit: Unit, known: Mapping[str, units.Listing], replace: bool) -> str:
        """The name to store it under: its own, unless that would add words to another's unit."""
        return next(
            name
            for name in self._names(unit)
            if key(name) not in known or self._may_join(unit, known[key(name)], replace)
        )

    def give_out(self, stored: Sequence[tuple[Unit, int, bool]]) -> list[Given]:
        """Each incoming unit comes with the ID that it now has, and whether that is new."""
        shares: defaultdict[Audience, list[int]] = defaultdict(list)
        for unit, unit_id, is_new in stored:
            audience = self._audience_of(unit)
            was_named = self._delivery.audience is not None or unit.name in self._headed
            is_news = was_named and audience.owner not in self._owners[unit_id]
            if is_new or is_news or self._delivery.start:
                shares[audience].append(unit_id)
        in_groups = any(p.group_id for p in pupils.roster(self._db, self.audience.class_id))
        if shares and not in_groups:  # or nobody would get any of these words
            shares.setdefault(self.audience, next(iter(shares.values())))
        return self.give(shares)

    def give(self, shares: Mapping[Audience, Sequence[int]]) -> list[Given]:
        today, _, start = self._delivery
        names = {listing.id: listing.name for listing in units.listings(self._db)}
        given = []
        for audience, unit_ids in shares.items():
            wanted = unit_ids if start else unit_ids[:1]
            for plan in planning.lay_out(self._db, audience.owner, wanted, start or today, today):
                given.append(
                    Given(self._label(audience), names[plan.unit_id], start and plan.since)
                )
        if not start and shares and not self.audience.group_id:
            for group in self._school.groups_of(self.audience.class_id):
                audience = Audience(group.class_id, group.id)
                if audience not in shares and (own := self._timetable.plan_of(today, group.id)):
                    given.append(Given(self._label(audience), names[own.unit_id], stays=True))
        return given

    def _label(self, audience: Audience) -> str:
        school = self._school
        names = [c.label for c in school.classes if c.id == audience.class_id]
        groups = [group.name for group in school.groups if group.id == audience.group_id]
        return " in ".join(groups + names * (len(school.classes) > 1))

    def _audience_of(self, unit: Unit) -> Audience:
        return self.audience._replace(group_id=self._headed.get(unit.name, self.audience.group_id))

    def _groups_of(self, incoming: Sequence[Unit], headings: Mapping[str, str]) -> dict[str, str]:
        """Groups' IDs by units' names. Any heading that names a group the class has is one."""
        class_id = self.audience.class_id
        known = {_bare(group.name): group.id for group in self._school.groups_of(class_id)}
        found = {}
        for unit in incoming if known and len(incoming) > 1 else ():
            parts = (_bare(part) for part in re.split(r"[:,()/–—]| - ", unit.name))
            if group_id := next((known[part] for part in parts if part in known), ""):
                found[unit.name] = group_id
        for name, heading in headings.items():
            if name not in found and any(map(str.isalnum, heading[:LONGEST_NAME])):
                if _bare(heading) not in known:
                    made = classes.add_group(self._db, class_id, heading[:LONGEST_NAME])
                    known[_bare(heading)] = made
                found[name] = known[_bare(heading)]
        return found

    def _names(self, unit: Unit) -> Iterator[str]:
        day = self._delivery.start or self._delivery.today
        if unit.name in self._headed:
            mark = f"{day:%b} {day.day}"
        else:
            mark = self._label(self.audience) or "class"
        yield unit.name
        yield f"{unit.name} ({mark})"
        yield from (f"{unit.name} ({mark}, {number})" for number in count(2))

    def _may_join(self, unit: Unit, stored: units.Listing, replace: bool) -> bool:
        audience, owners = self._audience_of(unit), self._owners[stored.id]
        if audience.owner in owners or stored.name.endswith(")"):
            # A class's own unit stays its own though one of its groups has it too.
            is_ours = owners <= {audience.owner, *self._inside(audience)}
        else:
            is_ours = not owners
        shared_school = self._delivery.audience and len(self._school.classes) > 1
        unclaimed = not owners and (audience.group_id or shared_school)
        if is_ours and not unclaimed and (replace or unit.name not in self._headed):
            return True
        theirs = {key(word.text) for word in units.words_of(self._db, stored.id).values()}
        ours = {key(word.text) for word in unit.words}
        # A heading such as "Red Group" comes every week, over new words.
        return ours == theirs or (is_ours and (not theirs or 2 * len(ours & theirs) > len(ours)))

    def _inside(self, audience: Audience) -> list[str]:
        groups = [] if audience.group_id else self._school.groups_of(audience.class_id)
        return [group.id for group in groups]

    @cached_property
    def _owners(self) -> defaultdict[int, set[str]]:
        """The classes and groups that each unit has been planned for."""
        real = {each.id for each in self._school.classes} | {g.id for g in self._school.groups}
        owners = defaultdict(set)
        for plan in self._timetable.plans:
            if plan.owner in real:
                owners[plan.unit_id].add(plan.owner)
        return owners


def _bare(name: str) -> str:
    """The Red Group's, Group Red and red are one."""
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", key(name)))
    return " ".join(word for word in words if word not in ("the", "group", "team")) or key(name)
