"""Whom an import is for: naming its units apart from other people's, and giving them out."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import count
from typing import NamedTuple

from hangman.app.teacher.this_week import planning
from hangman.core.letters import key
from hangman.core.school.audience import Audience
from hangman.core.school.plans import Plan
from hangman.core.school.pupils import LONGEST_NAME
from hangman.core.school.weeks import school_week
from hangman.core.units import Unit
from hangman.store.database import Connection
from hangman.store.school import classes, plans, pupils, units


class Delivery(NamedTuple):
    """What the teacher said of whom the words are for, and from when."""

    today: date
    audience: Audience | None = None
    start: date | None = None  # with one, several units take a week each
    gives_old_units: bool = False  # otherwise a unit that exists only gains the words
    includes_groups: bool = False  # otherwise a group with a plan of its own keeps to it


class Given(NamedTuple):
    who: str  # empty for the only class
    unit: str
    start: date | None = None  # None: from now on
    stays: bool = False  # a group that keeps this unit, though the class has a new one
    replaces: str = ""  # the unit that they would otherwise have that week


class StoredUnit(NamedTuple):
    incoming: Unit
    id: int
    is_new: bool


class Assignment:
    """Names and plans one import's units, within its transaction. It may make new groups."""

    def __init__(
        self,
        db: Connection,
        delivery: Delivery,
        incoming: Sequence[Unit] = (),
        headings: Mapping[str, str] | None = None,
    ) -> None:
        """`headings` has, by a unit's name, the group that the list says it is for."""
        self._db = db
        self._delivery = delivery
        self._school = classes.load(db)
        class_id, group_id = delivery.audience or Audience()
        self.audience = Audience(self._school.class_id(class_id), group_id)
        self._group_ids: dict[str, str] = {}  # by the name of the unit that is for the group
        if not group_id:
            self._group_ids = self._groups_of(incoming, headings or {})
            self._school = classes.load(db)  # with any groups that were just made
        self._timetable = plans.timetable(db, delivery.today)

    def name_for(self, unit: Unit, known: Mapping[str, units.Listing], replace: bool) -> str:
        """The name to store it under: its own, unless that would add words to another's unit."""
        return next(
            name
            for name in self._names(unit)
            if key(name) not in known or self._may_join(unit, known[key(name)], replace)
        )

    def give_out(self, stored: Sequence[StoredUnit]) -> list[Given]:
        """Plan the stored units for those whom they are for."""
        shares: defaultdict[Audience, list[int]] = defaultdict(list)
        for unit in filter(self._is_to_be_given, stored):
            shares[self._audience_of(unit.incoming)].append(unit.id)
        roster = pupils.roster(self._db, self.audience.class_id)
        if shares and not any(pupil.group_id for pupil in roster):
            # The groups are empty, so nobody would get any of these words.
            shares.setdefault(self.audience, next(iter(shares.values())))
        return self.give(shares)

    def give(self, shares: Mapping[Audience, Sequence[int]]) -> list[Given]:
        """Plan units, by ID, for each audience: all from a start date, or else only the first."""
        today, start = self._delivery.today, self._delivery.start
        names = {listing.id: listing.name for listing in units.listings(self._db)}
        given = []
        for audience, unit_ids in shares.items():
            wanted = unit_ids if start else unit_ids[:1]
            for plan in planning.lay_out(self._db, audience.owner, wanted, start or today, today):
                replaced = names.get(self._replaced_by(plan, audience), "")
                since = plan.since if start else None
                who = self._label(audience)
                given.append(Given(who, names[plan.unit_id], since, replaces=replaced))
        if self._delivery.includes_groups and self.audience in shares:
            self._let_groups_follow(shares)
        elif shares and not start and not self.audience.group_id:
            given += self._groups_that_stay(shares, names)
        return given

    def _let_groups_follow(self, shares: Mapping[Audience, Sequence[int]]) -> None:
        """Groups that get no list of their own have the class's unit in each of its new weeks."""
        today, start = self._delivery.today, self._delivery.start
        weeks = len(shares[self.audience]) if start else 1
        for group in self._school.groups_of(self.audience.class_id):
            if Audience(group.class_id, group.id) not in shares:
                planning.lay_out(self._db, group.id, [0] * weeks, start or today, today)

    def _is_to_be_given(self, unit: StoredUnit) -> bool:
        """A unit that exists is given only on request, or to someone who has not had it."""
        delivery = self._delivery
        if unit.is_new or delivery.start or delivery.gives_old_units:
            return True
        was_named = delivery.audience is not None or unit.incoming.name in self._group_ids
        return was_named and self._audience_of(unit.incoming).owner not in self._owners[unit.id]

    def _replaced_by(self, plan: Plan, audience: Audience) -> int:
        """The ID of the unit that is in use now, or was planned for the new plan's week; or 0."""
        timetable = self._timetable
        old = timetable.plan_of(plan.since, audience.owner)
        old = old or timetable.plan_of(plan.since, audience.class_id)
        if old is None or old.unit_id == plan.unit_id:
            return 0
        is_now = plan.since <= self._delivery.today
        return old.unit_id if is_now or school_week(old.since) == school_week(plan.since) else 0

    def _groups_that_stay(
        self, served: Collection[Audience], names: Mapping[int, str]
    ) -> Iterator[Given]:
        for group in self._school.groups_of(self.audience.class_id):
            audience = Audience(group.class_id, group.id)
            own_plan = self._timetable.plan_of(self._delivery.today, group.id)
            if own_plan and audience not in served:
                yield Given(self._label(audience), names[own_plan.unit_id], stays=True)

    def _label(self, audience: Audience) -> str:
        """What to call an audience, such as "Red in 5A". A school's only class has no label."""
        school = self._school
        names = [group.name for group in school.groups if group.id == audience.group_id]
        if len(school.classes) > 1:
            names += [each.label for each in school.classes if each.id == audience.class_id]
        return " in ".join(names)

    def _audience_of(self, unit: Unit) -> Audience:
        group_id = self._group_ids.get(unit.name, self.audience.group_id)
        return self.audience._replace(group_id=group_id)

    def _groups_of(self, incoming: Sequence[Unit], headings: Mapping[str, str]) -> dict[str, str]:
        """Groups' IDs by units' names. Among several units, a name may also say the group."""
        class_id = self.audience.class_id
        known = {
            bare_group_name(group.name): group.id for group in self._school.groups_of(class_id)
        }
        found = {}
        if len(incoming) > 1:
            for unit in incoming:
                parts = map(bare_group_name, re.split(r"[:,()/–—]| - ", unit.name))
                named = [known[part] for part in parts if part in known]
                if named:
                    found[unit.name] = named[0]
        for name, heading in headings.items():
            group_name = heading[:LONGEST_NAME]
            if bare_group_name(heading) in known:
                found[name] = known[bare_group_name(heading)]
            elif name not in found and any(map(str.isalnum, group_name)):
                found[name] = classes.add_group(self._db, class_id, group_name)
                known[bare_group_name(heading)] = found[name]
        return found

    def _names(self, unit: Unit) -> Iterator[str]:
        """The unit's own name, and then ever more others to try."""
        day = self._delivery.start or self._delivery.today
        if unit.name in self._group_ids:
            mark = f"{day:%b} {day.day}"
        else:
            mark = self._label(self.audience) or "class"
        yield unit.name
        yield f"{unit.name} ({mark})"
        yield from (f"{unit.name} ({mark}, {number})" for number in count(2))

    def _may_join(self, unit: Unit, stored: units.Listing, replace: bool) -> bool:
        """Whether the incoming words may go into the stored unit of the same name."""
        audience = self._audience_of(unit)
        owners = self._owners[stored.id]
        if audience.owner in owners or stored.name.endswith(")"):
            # A class's own unit stays its own though one of its groups has it too.
            is_ours = owners <= {audience.owner, *self._groups_within(audience)}
        else:
            is_ours = not owners
        # A heading such as "Red Group" comes every week, over new words.
        may_recur = unit.name in self._group_ids and not replace
        may_be_anothers = not owners and self._is_one_of_several(audience)
        if is_ours and not may_recur and not may_be_anothers:
            return True
        theirs = {key(word.text) for word in units.words_of(self._db, stored.id).values()}
        ours = {key(word.text) for word in unit.words}
        is_mostly_the_same = not theirs or 2 * len(ours & theirs) > len(ours)
        return ours == theirs or (is_ours and is_mostly_the_same)

    def _is_one_of_several(self, audience: Audience) -> bool:
        """Whether the import is for a group, or for a named class among others."""
        is_named = self._delivery.audience is not None
        return bool(audience.group_id) or (is_named and len(self._school.classes) > 1)

    def _groups_within(self, audience: Audience) -> list[str]:
        """The IDs of a class's groups. A group has none within it."""
        if audience.group_id:
            return []
        return [group.id for group in self._school.groups_of(audience.class_id)]

    @cached_property
    def _owners(self) -> defaultdict[int, set[str]]:
        """The classes and groups that each unit has been planned for."""
        existing = {each.id for each in self._school.classes}
        existing.update(group.id for group in self._school.groups)
        owners = defaultdict(set)
        for plan in self._timetable.plans:
            if plan.owner in existing:
                owners[plan.unit_id].add(plan.owner)
        return owners


def bare_group_name(name: str) -> str:
    """A group's name to compare by: "The Red Group's", "Group Red" and "red" are all "red"."""
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", key(name)))
    return " ".join(word for word in words if word not in ("the", "group", "team")) or key(name)
