"""What every page of the desk starts from: one class, and the units that all classes share."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from hangman.core.learning.placement import Placement
from hangman.core.school.audience import Audience
from hangman.core.school.classes import FIRST_CLASS, Group
from hangman.core.school.name_order import in_order
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil
from hangman.report.tables import listed
from hangman.store import undo
from hangman.store.database import Connection
from hangman.store.school import classes, level_checks, plans, pupils, settings, units


class Overview(NamedTuple):
    units: list[units.Listing]
    school: classes.School
    class_id: str
    pupils: list[Pupil]
    removed: list[Pupil]
    settings: settings.Settings
    this_week: int  # the ID of the class's unit, or 0
    weeks_units: dict[int, str]  # each unit that its pupils have; if several, with who has it
    units_now: dict[str, int]  # each pupil's unit, by the pupil's ID
    own_units: dict[str, int]  # the unit of each pupil who has one of their own
    undo_name: str = ""  # of the change that Undo would take back
    levels: Mapping[str, Placement] = {}  # the latest of each pupil who has one
    has_group_plans: bool = False  # some group has a unit of its own, now or planned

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
    school = classes.load(db)
    timetable = plans.timetable(db, today)
    class_id = school.class_id(class_id)
    class_settings = settings.load(db, class_id)
    in_class = [pupil for pupil in pupils.everyone(db) if pupil.class_id == class_id]
    everyone = in_order(in_class, class_settings.by_surname)
    roster = [pupil for pupil in everyone if not pupil.removed]
    class_plan = timetable.plan_of(today, class_id)
    weeks_units = _weeks_units(school.groups_of(class_id), roster, timetable, today)
    if class_plan and not weeks_units:
        weeks_units = {class_plan.unit_id: ""}
    own_plans = {pupil.id: timetable.plan_of(today, pupil.id) for pupil in roster}
    return Overview(
        units=units.listings(db),
        school=school,
        class_id=class_id,
        pupils=roster,
        removed=[pupil for pupil in everyone if pupil.removed],
        settings=class_settings,
        this_week=class_plan.unit_id if class_plan else 0,
        weeks_units=weeks_units,
        units_now={pupil.id: timetable.unit_on(pupil, today) for pupil in roster},
        own_units={pupil_id: plan.unit_id for pupil_id, plan in own_plans.items() if plan},
        undo_name=undo.latest(db),
        levels=level_checks.latest_placements(db, everyone),
        has_group_plans=any(
            _has_plan(timetable, group.id, today) for group in school.groups_of(class_id)
        ),
    )


def _has_plan(timetable: Timetable, owner: str, today: date) -> bool:
    planned = any(plan.unit_id and plan.since > today for plan in timetable.plans_of(owner))
    return planned or timetable.plan_of(today, owner) is not None


def _weeks_units(
    groups: list[Group], roster: list[Pupil], timetable: Timetable, today: date
) -> dict[int, str]:
    """Today's units: the class's, then the groups', then those that single pupils have."""
    names = {"": "Class"} | {group.id: group.name for group in groups}
    rank = {group_id: place for place, group_id in enumerate(names)}
    holders: defaultdict[int, set[tuple[int, str]]] = defaultdict(set)
    for pupil in roster:
        plan = timetable.plan_on(pupil, today)
        if plan and plan.owner == pupil.id:
            holders[plan.unit_id].add((len(rank), pupil.name))
        elif plan:
            holders[plan.unit_id].add((rank[pupil.group_id], names[pupil.group_id]))
    if len(holders) == 1:
        return dict.fromkeys(holders, "")
    return {
        unit_id: listed([name for _, name in sorted(holders[unit_id])], 3)
        for unit_id in sorted(holders, key=lambda unit_id: min(holders[unit_id]))
    }
