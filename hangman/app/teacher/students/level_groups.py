"""Groups by level: what the desk proposes, and making the groups that the teacher settles on."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from statistics import median_low
from typing import NamedTuple

from hangman.app import sequence
from hangman.app.teacher import overview
from hangman.app.teacher.tests.one_student import keeping_todays_tests
from hangman.app.teacher.this_week import level_news, planning, year_plan
from hangman.core.learning.grouping import level_groups
from hangman.core.learning.placement import Placement
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil, checked_name
from hangman.store.database import Connection
from hangman.store.school import class_list, classes, holidays, level_checks, plans, routine

COLORS = ("Blue", "Green", "Orange")  # so that a name tells a child nothing of their level
_MID_WEEK = (2, 3, 4)  # from Wednesday to Friday, this week's unit is left to finish
_USUAL_START = 3.0  # for a group in which nobody has a level


class GroupProposal(NamedTuple):
    pupils: list[Pupil]
    placements: dict[str, Placement]  # by pupil's ID
    groups: dict[str, int]  # by the ID of each pupil with a level, a place among COLORS
    has_own_lists: bool  # the teacher's own units are in use, or planned
    first: date
    last: date
    breaks: set[date]


class NewGroup(NamedTuple):
    name: str
    pupils: list[Pupil]
    start: float  # the place in the ready-made sequence of its first unit


def propose(db: Connection, class_id: str, today: date) -> GroupProposal:
    seen = overview.read(db, today, class_id)
    placements = {p.id: seen.levels[p.id] for p in seen.pupils if p.id in seen.levels}
    if not placements:
        raise Refusal("Nobody in this class has a level yet. Set a level check under Tests.")
    divided = level_groups([found.level for found in placements.values()])
    place_of = {level: place for place, levels in enumerate(divided) for level in levels}
    timetable = plans.timetable(db, today)
    owners = [seen.class_id, *(group.id for group in seen.groups)]
    ahead = {plan.unit_id for plan in timetable.plans_of(*owners) if plan.since > today}
    in_use = ahead.union(seen.weeks_units)
    is_mid_week = bool(seen.weeks_units) and today.weekday() in _MID_WEEK
    first = planning.next_monday(db, today) if is_mid_week else today
    return GroupProposal(
        pupils=seen.pupils,
        placements=placements,
        groups={pupil_id: place_of[found.level] for pupil_id, found in placements.items()},
        has_own_lists=any(unit.id in in_use and not unit.collection for unit in seen.units),
        first=first,
        last=year_plan.usual_last_day(first),
        breaks=holidays.load(db),
    )


def usual_start(members: Iterable[Pupil], placements: Mapping[str, Placement]) -> float:
    """The place of the unit that suits a group's middle pupil."""
    levels = [placements[pupil.id].level for pupil in members if pupil.id in placements]
    level = min(year_plan.LATEST_START, median_low(levels or [_USUAL_START]))
    return sequence.steps_from(level)[0].place


def make(
    db: Connection,
    class_id: str,
    groups: Sequence[NewGroup],
    year: tuple[date, date] | None,
    today: date,
) -> None:
    """Make the groups, or fill those of the same names. `year` is the days to plan between."""
    if not groups:
        raise Refusal("Put some students in a group first.")
    if len({key(checked_name(group.name)) for group in groups}) < len(groups):
        raise Refusal("Give each group a name of its own.")
    timetable = plans.timetable(db, today)
    everyone = [pupil for group in groups for pupil in group.pupils]
    with keeping_todays_tests(db, everyone, today), routine.following_plans(db, today):
        for group in groups:
            group_id = classes.add_group(db, class_id, group.name)
            class_list.move(db, group.pupils, class_id, group_id, today)
            if year:
                year_plan.plan_year(db, group_id, group.start, *year, today)
                for pupil in group.pupils:
                    if timetable.plans_of(pupil.id):
                        year_plan.end_own_units(db, pupil.id, year[0], today)
        if year and year[0] > today:
            _keep_units_until(db, everyone, timetable, year[0], today)
    checks = [check for check in level_checks.load(db) if check.audience.class_id == class_id]
    level_news.put_away(db, (check.id for check in checks if check.has_begun(today)))


def _keep_units_until(
    db: Connection, moved: Iterable[Pupil], before: Timetable, first: date, today: date
) -> None:
    """Those who have left a group go on with its unit, until their new group's year begins."""
    after = plans.timetable(db, today)
    for pupil in moved:
        plan = before.plan_on(pupil, today)
        if plan and plan.unit_id != after.unit_on(pupil, today):
            since = max(plan.since, before.membership_on(pupil, today).since)
            plans.schedule(db, plan.unit_id, since, pupil.id)
            year_plan.end_own_units(db, pupil.id, first, today)
