"""What the Tests page shows: each of a class's tests, with everyone's score in it."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind, last_day_offered, open_on_screen
from hangman.core.school.grades import Grade, Sitting, State, average, percent
from hangman.core.school.pupils import Pupil
from hangman.core.school.routine import Routine
from hangman.report.cohort import Cohort
from hangman.report.tables import day_name, listed
from hangman.store.database import Connection
from hangman.store.school import routine


class Phase(Enum):
    PLANNED = "planned"
    OPEN = "open"  # on screen, or on paper today
    PAST = "past"


class PupilScore(NamedTuple):
    """One pupil's line."""

    pupil: Pupil
    grade: Grade
    has_make_up: bool  # it is open on screen for them alone
    has_left: bool  # for another class, so that they owe nothing here
    is_planned: bool  # the test's day has not come
    words_due: int  # how many of the unit's words are theirs today

    @property
    def is_owed(self) -> bool:
        return self.grade.is_owed and not self.has_left

    @property
    def awaits_mark(self) -> bool:
        """Whether the pupil should have a paper, and it has not been looked at."""
        unmarked = self.grade.state in (State.OWED, State.NOT_TAKEN)
        return self.grade.test.on_paper and unmarked and not (self.has_make_up or self.has_left)

    @property
    def text(self) -> str:
        """The score, or in a word or two why there is none."""
        if self.grade.state is State.SCORED:
            return self.grade.score
        if self.is_planned and self.grade.state is State.NOT_TAKEN:
            return ""
        if self.has_make_up and self.grade.state in (State.NOT_TAKEN, State.OWED):
            return "still to take"  # it may be a retake, of which "not taken" would be false
        return "not marked" if self.awaits_mark else self.grade.state.value

    @property
    def note(self) -> str:
        grade = self.grade
        notes = []
        if self.has_make_up:
            notes.append("Open on screen for them.")
        if grade.state is State.UNFINISHED:
            notes.append(f"{grade.right} of {grade.out_of} right so far.")
        if grade.sitting:
            notes += self._notes_on_sitting(grade.sitting)
        elif grade.state is State.SCORED and grade.work.mark:
            if grade.work.mark.typed:
                notes.append("Taken under another name.")
            if any(sitting.answered for sitting in grade.work.sittings):
                notes.append("Your mark counts, not their test on screen.")
        if grade.missed:
            notes.append(f"Missed: {listed(grade.missed, 20)}")
        return " ".join(notes)

    def _notes_on_sitting(self, sitting: Sitting) -> list[str]:
        notes = []
        if sitting.parts > 1:
            notes.append(f"Taken in {sitting.parts} parts.")
        if self.grade.was_sat_twice:
            notes.append("Taken twice. The first counts.")
        counting = self.words_due - len(self.grade.test.thrown_out)
        if self.grade.state is State.SCORED and self.grade.out_of < counting:
            notes.append(f"Was asked only {self.grade.out_of} of the {counting} words.")
        return notes


class ScoreSheet(NamedTuple):
    """One test, with the score of each pupil who has it."""

    test: ClassTest
    unit: str  # its name today
    who: str  # empty if it is for the whole class
    phase: Phase
    open_until: date
    scores: list[PupilScore]

    @property
    def title(self) -> str:
        whose = f" ({self.who})" if self.who else ""
        return f"{self.test.kind.label} of {self.unit}{whose}, {day_name(self.test.day)}"

    @property
    def is_open_on_screen(self) -> bool:
        """For everyone who has it, or as someone's make-up."""
        for_all = self.phase is Phase.OPEN and not self.test.on_paper
        return for_all or any(score.has_make_up for score in self.scores)

    @property
    def needs_marking(self) -> bool:
        return self.phase is not Phase.PLANNED and any(score.awaits_mark for score in self.scores)

    @property
    def lacking(self) -> list[PupilScore]:
        """Those who are still in the class, and have neither a score nor an excuse."""
        settled = State.SCORED, State.EXCUSED
        return [s for s in self.scores if not (s.has_left or s.grade.state in settled)]

    @property
    def owing(self) -> list[PupilScore]:
        return [score for score in self.scores if score.is_owed]

    @property
    def average(self) -> str:
        return percent(average(score.grade for score in self.scores))

    @property
    def status(self) -> str:
        """A word or two, for the list of tests."""
        if self.phase is Phase.PLANNED:
            return "planned"
        if self.needs_marking:
            return "to mark"
        if self.phase is Phase.OPEN and not self.test.on_paper:
            return "open"
        if self.owing:
            return f"{len(self.owing)} owed"
        return "done" if self.average else "not taken"

    @property
    def progress(self) -> str:
        """As "On paper: 22 of 24 marked, 2 absent, average 85%"."""
        how = "on paper" if self.test.on_paper else "on screen"
        if self.phase is Phase.PLANNED:
            return f"Planned, {how}"
        lead = how.capitalize()
        if self.phase is Phase.OPEN and not self.test.on_paper:
            lead = f"Open on screen until {day_name(self.open_until)}"
        if not self.scores:
            return f"{lead}: no student has it"
        states = [score.grade.state for score in self.scores]
        done = "marked" if self.test.on_paper else "finished"
        parts = [f"{states.count(State.SCORED)} of {len(states)} {done}"]
        for state in (State.ABSENT, State.UNFINISHED, State.EXCUSED):
            if state in states:
                parts.append(f"{states.count(state)} {state.value}")
        if self.average:
            parts.append(f"average {self.average}")
        return f"{lead}: {', '.join(parts)}"

    @property
    def is_untouched(self) -> bool:
        """Whether nobody has taken it, or has a mark or a make-up for it."""
        work = (score.grade.work for score in self.scores)
        return not any(each.was_taken or each.mark or each.given for each in work)

    @property
    def debts(self) -> dict[str, list[Pupil]]:
        """The pupils who owe it, by the reason, such as "Absent"."""
        reasons: dict[str, list[Pupil]] = {}
        for score in self.owing:
            reasons.setdefault(_reason(score), []).append(score.pupil)
        return reasons


def _reason(score: PupilScore) -> str:
    if score.has_make_up:
        return "Make-up open"
    if score.awaits_mark:
        return "Not marked"
    if score.grade.state is State.OWED:
        return "Not taken"
    return "Absent" if score.grade.state is State.ABSENT else "Unfinished"


class AllTests(NamedTuple):
    sheets: list[ScoreSheet]  # oldest first
    routine: Routine


def read(db: Connection, class_id: str, today: date) -> AllTests:
    cohort = Cohort(db, today, Audience(class_id))
    return AllTests(sheets(cohort), routine.load(db, cohort.audience.class_id))


def sheets(cohort: Cohort) -> list[ScoreSheet]:
    """The class's tests, oldest first.

    One that nobody has is left out if the routine set it, or if its unit is gone.
    """
    scores: dict[str, list[PupilScore]] = {test.id: [] for test in cohort.tests}
    for pupil in cohort.members:
        has_left = not cohort.held(pupil, cohort.today)
        for grade in cohort.grades(pupil):
            if grade.test.id in scores:
                scores[grade.test.id].append(_score(cohort, pupil, grade, has_left))
    is_open = {test.id for test in open_on_screen(cohort.tests, cohort.today, cohort.breaks)}
    found = []
    for test in cohort.tests:
        is_idle = not test.unit_id or (test.routine and bool(cohort.pupils))
        if scores[test.id] or not is_idle:
            phase = _phase(test, test.id in is_open, cohort.today)
            until = last_day_offered(test.kind, test.day, cohort.breaks)
            who = _who(cohort, test, [score.pupil for score in scores[test.id]])
            found.append(
                ScoreSheet(test, cohort.unit_name(test), who, phase, until, scores[test.id])
            )
    return sorted(found, key=_in_order)


def _score(cohort: Cohort, pupil: Pupil, grade: Grade, has_left: bool) -> PupilScore:
    is_settled = grade.state in (State.SCORED, State.EXCUSED)
    has_make_up = not is_settled and grade.has_make_up(cohort.today, cohort.breaks)
    is_planned = not grade.test.has_begun(cohort.today)
    listing = cohort.listings.get(grade.test.unit_id)
    size = listing.size if listing else 0
    words_due = min(size, pupil.support.word_limit or size)
    return PupilScore(pupil, grade, has_make_up, has_left, is_planned, words_due)


def _in_order(sheet: ScoreSheet) -> tuple[date, bool, str, str]:
    return sheet.test.day, sheet.test.kind is not Kind.PRETEST, sheet.who, sheet.unit


def _phase(test: ClassTest, is_open_on_screen: bool, today: date) -> Phase:
    if not test.has_begun(today):
        return Phase.PLANNED
    if is_open_on_screen or (test.on_paper and test.day >= today):
        return Phase.OPEN
    return Phase.PAST


def _who(cohort: Cohort, test: ClassTest, takers: list[Pupil]) -> str:
    """The groups or the few pupils that have a test, if they are not the whole class."""
    if test.audience.group_id:
        return cohort.group_name(test.audience.group_id)
    if len(takers) == len(cohort.members):
        return ""
    on_its_day = {
        pupil: cohort.timetable.membership_on(pupil, test.day) for pupil in cohort.members
    }
    there = [pupil for pupil, where in on_its_day.items() if test.audience.holds(where)]
    if not takers or len(takers) >= len(there):
        return ""
    group_ids = {on_its_day[pupil].group_id for pupil in takers}
    names = [group.name for group in cohort.school.groups if group.id in group_ids]
    if len(names) == len(group_ids):
        return listed(names, 3)
    return listed([pupil.name for pupil in takers], 2) if len(takers) <= 2 else ""
