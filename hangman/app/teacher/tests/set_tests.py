"""The tests that the teacher sets: opening one, how far it has come, and retakes."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from hangman.app.teacher.tests.paper_test import unit_for_paper
from hangman.core.english import prompts
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report.cohort import Cohort
from hangman.report.marks import PupilMark, average, percent
from hangman.report.tables import counted, day_name, listed
from hangman.store.database import Connection
from hangman.store.school import class_tests, plans, pupils, units


class Proposal(NamedTuple):
    """What opening a test would ask."""

    units: list[Unit]
    without_clue: list[str]  # left out on a computer that has no voice
    pretest: bool  # the likelier kind


class Headway(NamedTuple):
    """A test, and those who sit it."""

    test: ClassTest
    unit: str
    group: str
    sitters: list[tuple[Pupil, PupilMark | None]]

    @property
    def kind(self) -> str:
        return "Pretest" if self.test.pretest else "Test"

    @property
    def title(self) -> str:
        whose = f" ({self.group})" * bool(self.group)
        return f"{self.kind} of {self.unit}{whose}, {day_name(self.test.day)}"

    @property
    def twice(self) -> list[str]:
        return [pupil.name for pupil, mark in self.sitters if mark and len(mark.sittings) > 1]

    @property
    def is_done(self) -> bool:
        return all(mark and (mark.finished or mark.absent) for _, mark in self.sitters)

    @property
    def summary(self) -> str:
        marks = [mark for _, mark in self.sitters if mark]
        done, absent = sum(m.finished for m in marks), sum(m.absent for m in marks)
        how = "open on screen" if self.test.open else "on paper" if self.test.on_paper else "closed"
        parts = [
            f"{done} of {len(self.sitters)} {'marked' if self.test.on_paper else 'finished'}",
            f"{absent} absent" * bool(absent),
            f"{len(marks) - done - absent} unfinished" * (len(marks) > done + absent),
            f"average {percent(average(marks))}" * bool(done),
        ]
        return f"{how}: {', '.join(filter(None, parts))}"


def propose(db: Connection, audience: Audience, today: date, unit_id: int = 0) -> Proposal:
    """One unit, or else each that the audience's pupils have today."""
    timetable = plans.timetable(db, today)
    there = [p for p in pupils.roster(db) if audience.holds(timetable.membership_on(p, today))]
    if not there:
        raise Refusal("There are no pupils to test. Add them under Pupils first.")
    current = [plan for pupil in there if (plan := timetable.plan_on(pupil, today))]
    if not (wanted := [unit_id] if unit_id else [plan.unit_id for plan in current]):
        raise Refusal("No unit is set for this week. Choose one to test.")
    found = [unit_for_paper(db, each) for each in dict.fromkeys(wanted)]
    bare = [word.text for unit in found for word in unit.words if not prompts.clues(word)]
    tested = {test.unit_id for test in class_tests.load(db, audience.class_id)}
    is_early = all((today - p.since).days < 2 for p in current if p.unit_id in wanted)
    return Proposal(found, bare, is_early and today.weekday() < 3 and tested.isdisjoint(wanted))


def open_tests(
    db: Connection, audience: Audience, unit_id: int, pretest: bool, on_paper: bool, today: date
) -> list[ClassTest]:
    """Each pupil gets their own unit's. One that was set in the last week is opened again."""
    earlier = class_tests.load(db, audience.class_id)
    opened = []
    for unit in propose(db, audience, today, unit_id).units:
        what = (*audience, unit.id, unit.global_id, unit.name)
        wanted = ClassTest("", *what, today, pretest, on_paper, open=not on_paper)
        ours = [
            t for t in earlier if t.unit_id == unit.id and audience.group_id in ("", t.group_id)
        ]
        again = [t for t in ours if t.group_id == audience.group_id and wanted.is_made_up_by(t)]
        day = again[-1].day if again and not on_paper else today
        opened.append(
            class_tests.add(db, unit.id, day, *audience, pretest=pretest, on_paper=on_paper)
        )
        for test in ours:  # or one who missed it would be given it in the test's place
            if test.pretest and test.open and not pretest:
                class_tests.set_open(db, test.id, False)
    return opened


def headway(cohort: Cohort, test: ClassTest) -> Headway:
    group = cohort.group_name(test.group_id)
    return Headway(test, cohort.unit_name(test), group, cohort.sitters(test))


class ScoreSheet(NamedTuple):
    tests: list[Headway]  # the latest first, without their sitters
    chosen: Headway | None
    notes: dict[str, str]  # by pupil's ID


def score_sheet(db: Connection, class_id: str, test_id: str, today: date) -> ScoreSheet:
    """One test's scores, or the latest's, and the others that there are to choose."""
    cohort = Cohort(db, today, Audience(class_id))
    tests = [
        Headway(test, cohort.unit_name(test), cohort.group_name(test.group_id), [])
        for test in reversed(cohort.tests)
    ]
    if not tests:
        return ScoreSheet([], None, {})
    chosen = headway(cohort, next((t for t in tests if t.test.id == test_id), tests[0]).test)
    unit = units.load(db, chosen.test.unit_id) or Unit(chosen.unit)
    notes = {pupil.id: _note(chosen.test, unit, pupil, mark) for pupil, mark in chosen.sitters}
    return ScoreSheet(tests, chosen, notes)


def allow_retake(db: Connection, pupil: Pupil, mark: PupilMark) -> None:
    class_tests.allow_retake(db, pupil, mark.sittings)
    class_tests.set_open(db, mark.test.id, True)


def left_out_warning(words: Iterable[str]) -> str:
    if not (bare := list(words)):
        return ""
    return (
        f"A computer with no voice leaves out {counted(len(bare), 'word')} with no clue: "
        f"{listed(bare, 12)}. You can add a meaning or a sentence under Words."
    )


def _note(test: ClassTest, unit: Unit, pupil: Pupil, mark: PupilMark | None) -> str:
    if mark is None:
        return ""
    asked = set(map(key, mark.words))
    unasked = [word.text for word in pupil.support.words_of(unit) if key(word.text) not in asked]
    notes = (
        "Sat it twice; the first counts." * (len(mark.sittings) > 1),
        f"On {day_name(mark.test.day)}." * (mark.test.id != test.id),
        f"Not asked: {listed(unasked, 8)}." * bool(unasked and mark.finished),
        f"Missed: {listed(mark.missed, 20)}." * bool(mark.missed),
    )
    return " ".join(filter(None, notes))
