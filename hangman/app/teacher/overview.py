"""What every page of the desk starts from: one class, and the units that all classes share."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from hangman.core.school.audience import Audience
from hangman.core.school.classes import FIRST_CLASS, Group
from hangman.core.school.name_order import in_order
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil
from hangman.report.tables import listed
from hangman.store.database import Connection
from hangman.store.school import classes, plans, pupils, settings, units


class Overview(NamedTuple):
    units: list[units.Listing]
    school: classes.School
    class_id: str
    pupils: list[Pupil]
    removed: list[Pupil]
    settings: settings.Settings
    this_week: int  # the ID of the class's unit, or 0
    weeks_units: dict[int, str]  # each that its pupils have; if several, with who has it
    units_now: dict[str, int]  # by pupil's ID
    own_units: dict[str, int]  # the same, for those who have one of their own

    @property
    def groups(self) -> list[Group]:
        return self.school.groups_of(self.class_id)

    @property
    def audiences(self) -> list[tuple[Audience, str]]:
        """The class, then its groups."""
        groups = ((Audience(self.class_id, group.id), group.name) for group in self.groups)
        return [(Audience(self.class_id), "The whole class"), *groups]


UNREAD = Overview([], classes.ONE_CLASS, FIRST_CLASS, [], [], settings.Settings(), 0, {}, {}, {})


def read(db: Connection, today: date, class_id: str = "") -> Overview:
    school, timetable = classes.load(db), plans.timetable(db, today)
    class_id = school.class_id(class_id)
    rules = settings.load(db, class_id)
    everyone = [
        p for p in in_order(pupils.everyone(db), rules.by_surname) if p.class_id == class_id
    ]
    roster = [pupil for pupil in everyone if not pupil.removed]
    plan = timetable.plan_of(today, class_id)
    return Overview(
        units.listings(db),
        school,
        class_id,
        roster,
        [pupil for pupil in everyone if pupil.removed],
        rules,
        plan.unit_id if plan else 0,
        _weeks_units(school.groups_of(class_id), roster, timetable, today)
        or ({plan.unit_id: ""} if plan else {}),
        {pupil.id: timetable.unit_on(pupil, today) for pupil in roster},
        {p.id: own.unit_id for p in roster if (own := timetable.plan_of(today, p.id))},
    )


def _weeks_units(
    groups: list[Group], roster: list[Pupil], timetable: Timetable, today: date
) -> dict[int, str]:
    names = {"": "Class"} | {group.id: group.name for group in groups}
    rank = {group_id: place for place, group_id in enumerate(names)}
    who: defaultdict[int, set[tuple[int, str]]] = defaultdict(set)
    for pupil in roster:
        if plan := timetable.plan_on(pupil, today):
            in_group = rank[pupil.group_id], names[pupil.group_id]
            who[plan.unit_id].add((len(rank), pupil.name) if plan.owner == pupil.id else in_group)
    return {
        unit_id: listed([name for _, name in sorted(theirs)], 3) * (len(who) > 1)
        for unit_id, theirs in sorted(who.items(), key=lambda item: min(item[1]))
    }
