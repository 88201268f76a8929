"""The teacher's week at a glance: for the class or each group, its unit and how it is going."""

from collections import defaultdict
from datetime import date

from hangman.app.teacher.tests import set_tests
from hangman.app.teacher.tests.set_tests import Headway
from hangman.app.teacher.this_week import right_level
from hangman.app.teacher.this_week.week import Share, TestLine, Week
from hangman.core.school.audience import Audience
from hangman.core.school.classes import ALWAYS
from hangman.core.school.plans import Plan
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import monday, school_week
from hangman.report import class_report
from hangman.report.class_work import ClassWork
from hangman.report.tables import day_name, listed
from hangman.store.database import Connection
from hangman.store.school import holidays, pupils


def read(db: Connection, class_id: str, today: date) -> Week:
    work = ClassWork(db, today, Audience(class_id))
    is_holiday = monday(today) in holidays.load(db)
    by_group: defaultdict[str, list[Pupil]] = defaultdict(list)
    by_own_unit: defaultdict[int, list[Pupil]] = defaultdict(list)
    for pupil in work.pupils:
        own = work.timetable.plan_of(today, pupil.id)
        (by_own_unit[own.unit_id] if own else by_group[pupil.group_id]).append(pupil)
    class_id = work.audience.class_id
    groups = work.school.groups_of(class_id)
    shares = [
        _share(work, g.name, Audience(class_id, g.id), by_group[g.id], is_holiday) for g in groups
    ]
    if by_group[""] or not groups:
        who = "In no group" if any(share.pupils for share in shares) else "The class"
        shares.insert(0, _share(work, who, work.audience, by_group[""], is_holiday))
    for own_pupils in by_own_unit.values():
        who = listed([pupil.name for pupil in own_pupils], 3)
        shares.append(_share(work, who, None, own_pupils, is_holiday))
    shown = {each.test_id for share in shares for each in share.tests}
    recent = [t for t in work.tests if t.open or (today - t.day).days < 14]
    others = (set_tests.headway(work, test) for test in recent if test.id not in shown)
    pressing = [each for each in others if each.twice or (each.test.open and not each.is_done)]
    joined = [pupil for pupil in pupils.joined_by_name(db) if pupil.class_id == class_id]
    owed = [_line(each, each.title) for each in pressing]
    return Week(today, is_holiday, shares, owed, joined)


def _line(headway: Headway, title: str) -> TestLine:
    needs_marking = headway.test.on_paper and not headway.is_done
    return TestLine(headway.test.id, title, headway.summary, needs_marking)


def _share(
    work: ClassWork, who: str, audience: Audience | None, members: list[Pupil], is_holiday: bool
) -> Share:
    # A group with nobody in it yet has a unit all the same.
    pupil = members[0] if members else Pupil("", "", class_id=work.audience.class_id)
    pupil = pupil._replace(group_id=audience.group_id) if audience else pupil
    plan = work.timetable.plan_on(pupil, work.today)
    coming = _coming(work, pupil, plan)
    unit = work.units.get(plan.unit_id) if plan else None
    records = [work.record(each) for each in members]
    idle, stuck, tests = [], [], []
    if plan and unit:
        idle = [r.pupil.name for r in records if not class_report.has_practiced(work, r, unit)]
        stuck = [d for d in class_report.difficulties(work, unit, records) if d.needs_help]
        for test in work.tests:
            if test.unit_id == unit.id and (plan.since - test.day).days < 7:
                whole = set_tests.headway(work, test)
                if ours := [entry for entry in whole.sitters if entry[0] in members]:
                    tests.append(whole._replace(sitters=ours))
    return Share(
        who,
        audience,
        members,
        work.listings[plan.unit_id] if plan else None,
        plan.since if plan and plan.since != ALWAYS else None,
        coming,
        "" if is_holiday else _warning(work, audience, plan),
        any(each.test.pretest and any(mark for _, mark in each.sitters) for each in tests),
        not any(unit and unit.id in record.answered for record in records),
        [] if is_holiday else idle,
        {r.pupil.id: len({answer.day for answer in r.practiced.values()}) for r in records},
        stuck,
        [_line(each, f"{each.kind}, {day_name(each.test.day)}") for each in tests],
        [found for each in members if (found := right_level.misfit(work, each))],
    )


def _coming(work: ClassWork, pupil: Pupil, plan: Plan | None) -> tuple[str, date] | None:
    owners = pupil.id, pupil.group_id, pupil.class_id
    for day in (p.since for p in work.timetable.plans_of(*owners) if p.since > work.today):
        unit_id = work.timetable.unit_on(pupil, day)
        if unit_id and unit_id != (plan.unit_id if plan else 0):
            return work.listings[unit_id].name, day
    return None


def _warning(work: ClassWork, audience: Audience | None, plan: Plan | None) -> str:
    if plan is None:
        return "Nothing is planned, so they work through all the units in order."
    if plan.since != ALWAYS and school_week(plan.since) < monday(work.today):
        return f"Still on the unit that began on {day_name(plan.since)}."
    class_id = work.audience.class_id
    owners = [class_id, *(group.id for group in work.school.groups_of(class_id))]
    others = filter(None, (work.timetable.plan_of(work.today, owner) for owner in owners))
    newer = [p for p in others if (p.since - plan.since).days > 2 and p.unit_id != plan.unit_id]
    return "Still on this unit, though others have a new one." if audience and newer else ""
