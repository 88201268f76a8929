"""The teacher's week at a glance: for the class or each group, its unit and how it is going."""

from collections import defaultdict
from datetime import date

from hangman.app.teacher.tests import scores
from hangman.app.teacher.tests.scores import Phase, ScoreSheet
from hangman.app.teacher.this_week import level_news
from hangman.app.teacher.this_week.right_level import MoveFinder
from hangman.app.teacher.this_week.week import OwedTest, Share, TestLine, Week
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind, stand_in
from hangman.core.school.classes import ALWAYS
from hangman.core.school.plans import Plan
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import WEEK, monday, school_week
from hangman.core.units import Unit
from hangman.report import class_report
from hangman.report.class_work import ClassWork
from hangman.report.record import Record
from hangman.report.tables import day_name, listed
from hangman.store.database import Connection
from hangman.store.school import pupils


def read(db: Connection, class_id: str, today: date) -> Week:
    work = ClassWork(db, today, Audience(class_id))
    sheets = scores.sheets(work)
    finder = MoveFinder(db, work)
    shares = [_share(work, sheets, finder, *each) for each in _divisions(work)]
    shown = {line.test_id for share in shares for line in share.tests}
    earlier = [sheet for sheet in reversed(sheets) if sheet.test.id not in shown]
    owed = [line for line in map(_owed_line, earlier) if line]
    joined = [p for p in pupils.joined_by_name(db) if p.class_id == work.audience.class_id]
    levels = level_news.read(db, work.audience.class_id, work.pupils, today)
    return Week(today, work.is_break, shares, owed, joined, levels)


def _divisions(work: ClassWork) -> list[tuple[str, Audience | None, list[Pupil]]]:
    """The class, each group, and those with a unit of their own: a name, an audience and pupils."""
    by_group = defaultdict(list)
    by_own_unit = defaultdict(list)
    for pupil in work.pupils:
        own = work.timetable.plan_of(work.today, pupil.id)
        if own:
            by_own_unit[own.unit_id].append(pupil)
        else:
            by_group[pupil.group_id].append(pupil)
    groups = work.school.groups_of(work.audience.class_id)
    found: list[tuple[str, Audience | None, list[Pupil]]] = []
    for group in groups:
        found.append((group.name, Audience(group.class_id, group.id), by_group[group.id]))
    if by_group[""] or not groups:
        is_everyone = len(by_group[""]) == len(work.pupils)
        who = "The whole class" if is_everyone else "The rest of the class"
        # A child or two in no group must not push a whole group off the screen.
        are_few = all(len(by_group[""]) < len(by_group[group.id]) for group in groups)
        found.insert(len(found) if are_few else 0, (who, work.audience, by_group[""]))
    for own_pupils in by_own_unit.values():
        found.append((listed([pupil.name for pupil in own_pupils], 3), None, own_pupils))
    return found


def _share(
    work: ClassWork,
    sheets: list[ScoreSheet],
    finder: MoveFinder,
    who: str,
    audience: Audience | None,
    members: list[Pupil],
) -> Share:
    typical = stand_in(audience) if audience else members[0]
    plan = work.timetable.plan_on(typical, work.today)
    records = [work.record(pupil) for pupil in members]
    share = Share(
        who=who,
        audience=audience,
        pupils=members,
        unit=work.listings[plan.unit_id] if plan else None,
        since=plan.since if plan and plan.since != ALWAYS else None,
        coming=_coming(work, typical, plan),
        warning="" if work.is_break else _warning(work, audience, plan),
        nobody_started=False,
        days_practiced={
            record.pupil.id: _days_practiced(record, plan, work.today) for record in records
        },
        needs_help=[],
        tests=[],
        proposed_moves=list(filter(None, map(finder.proposal_for, members))),
    )
    if plan is None or plan.unit_id not in work.units:
        return share
    own_sheets = _sheets_of(sheets, share, plan)
    share = share._replace(tests=[_line(sheet) for sheet in own_sheets])
    return _with_progress(share, work, work.units[plan.unit_id], records, own_sheets)


def _sheets_of(sheets: list[ScoreSheet], share: Share, plan: Plan) -> list[ScoreSheet]:
    """The tests of the unit that these pupils are on, each with their scores only."""
    ids = {pupil.id for pupil in share.pupils}
    until = share.coming[1] + WEEK if share.coming else date.max
    found = []
    for sheet in sheets:
        test = sheet.test
        if test.unit_id == plan.unit_id and plan.since - test.day < WEEK and test.day < until:
            ours = [score for score in sheet.scores if score.pupil.id in ids]
            if ours or not (ids or sheet.scores):
                found.append(sheet._replace(scores=ours))
    return found


def _with_progress(
    share: Share, work: ClassWork, unit: Unit, records: list[Record], sheets: list[ScoreSheet]
) -> Share:
    was_taken = any(score.grade.work.was_taken for sheet in sheets for score in sheet.scores)
    if not was_taken and not any(work.has_practiced(record, unit) for record in records):
        return share._replace(nobody_started=True)
    difficulties = class_report.difficulties(work, unit, records)
    return share._replace(needs_help=[each for each in difficulties if each.needs_help])


def _days_practiced(record: Record, plan: Plan | None, today: date) -> int:
    """Since Monday, or since the unit began if that was less than a week ago and before Monday."""
    first = monday(today)
    if plan and today - plan.since < WEEK:
        first = min(first, plan.since)
    days = {answer.day for answer in record.practice}
    return sum(first.isoformat() <= day <= today.isoformat() for day in days)


def _line(sheet: ScoreSheet) -> TestLine:
    title = f"{sheet.test.kind.label}, {day_name(sheet.test.day)}"
    return TestLine(sheet.test.id, title, sheet.progress, sheet.needs_marking)


def _owed_line(sheet: ScoreSheet) -> OwedTest | None:
    """For a test that is on no card: one that is owed, or is still open and not done."""
    if sheet.phase is Phase.OPEN and sheet.test.kind is Kind.TEST and sheet.lacking:
        return OwedTest(sheet.test.id, sheet.title, sheet.progress, {})
    if not sheet.owing:
        return None
    if sheet.is_untouched:
        progress = "No paper is marked." if sheet.test.on_paper else "Nobody took it."
        return OwedTest(sheet.test.id, sheet.title, progress, {})
    return OwedTest(sheet.test.id, sheet.title, "", sheet.debts)


def _coming(work: ClassWork, pupil: Pupil, plan: Plan | None) -> tuple[str, date] | None:
    """The name of the pupil's next unit, and its first day."""
    current = plan.unit_id if plan else 0
    for later in work.timetable.plans_of(pupil.id, pupil.group_id, pupil.class_id):
        if later.since > work.today:
            unit_id = work.timetable.unit_on(pupil, later.since)
            if unit_id not in (0, current):
                return work.listings[unit_id].name, later.since
    return None


def _warning(work: ClassWork, audience: Audience | None, plan: Plan | None) -> str:
    if plan is None:
        return "Nothing is planned, so they work through all the units in order."
    if plan.since != ALWAYS and school_week(plan.since) < monday(work.today):
        return f"Still on the unit that began on {day_name(plan.since)}."
    if audience is None:
        return ""
    owners = [audience.class_id, *(group.id for group in work.school.groups_of(audience.class_id))]
    for owner in owners:
        other = work.timetable.plan_of(work.today, owner)
        if other and other.unit_id != plan.unit_id and (other.since - plan.since).days > 2:
            return "Still on this unit, though others have a new one."
    return ""
