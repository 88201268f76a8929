"""What the teacher does with a level check, and what the Tests page shows of one."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from hangman.core.english.mashing import is_a_try
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind, last_day_offered
from hangman.core.school.level_checks import CheckWork, checks_of, offered
from hangman.core.school.name_order import in_order
from hangman.core.school.pupils import Pupil
from hangman.report import levels
from hangman.report.tables import counted, day_name, listed
from hangman.store.database import Connection
from hangman.store.school import (
    class_tests,
    classes,
    holidays,
    level_checks,
    marks,
    plans,
    pupils,
    settings,
)
from hangman.store.school.level_checks import CheckReader

_WILD_SHARE = 1 / 3  # with this many answers unlike their words, a level is in doubt


class CheckLine(NamedTuple):
    """One pupil in one check."""

    pupil: Pupil
    work: CheckWork
    is_waiting: bool  # they are offered it at their next click on Practice
    growth: str

    @property
    def text(self) -> str:
        if self.work.placement:
            return levels.level_text(self.work.placement)
        return "unfinished" if self.work.answers else "not taken"

    @property
    def note(self) -> str:
        answers = self.work.answers
        if not self.work.placement:
            return f"{counted(len(answers), 'word')} so far." if answers else ""
        wild = [each for each in answers if each.typed and not is_a_try(each.typed, each.word)]
        if len(wild) > _WILD_SHARE * len(answers):
            return "Many answers were nothing like the words. It may be worth taking again."
        return self.growth


class CheckSheet(NamedTuple):
    """One level check, with a line for each pupil who has it."""

    test: ClassTest
    who: str  # empty if it is for the whole class
    today: date
    lines: list[CheckLine]

    @property
    def title(self) -> str:
        whose = f" ({self.who})" if self.who else ""
        return f"Level check{whose}, {day_name(self.test.day)}"

    @property
    def is_planned(self) -> bool:
        return not self.test.has_begun(self.today)

    @property
    def is_open(self) -> bool:
        """Whether anyone can still take it, or could if the class had pupils."""
        if self.lines:
            return any(line.is_waiting for line in self.lines)
        is_in_time = self.today <= _last_day(self.test.day)
        return is_in_time and not (self.is_planned or self.test.closed)

    @property
    def lacking(self) -> list[Pupil]:
        return [line.pupil for line in self.lines if not line.work.placement]

    @property
    def status(self) -> str:
        """A word or two, for the list of tests."""
        if self.is_planned:
            return "planned"
        if self.is_open:
            return "open"
        return "done" if len(self.lacking) < len(self.lines) else "not taken"

    @property
    def progress(self) -> str:
        if self.is_planned:
            return "Planned, on screen"
        if not self.lines:
            return "No student has it"
        finished = f"{len(self.lines) - len(self.lacking)} of {len(self.lines)} finished"
        return f"Open on screen: {finished}" if self.is_open else finished


def sheets(db: Connection, class_id: str, today: date) -> list[CheckSheet]:
    """The class's level checks, oldest first."""
    reader = CheckReader(db)
    checks = [check for check in reader.checks if check.audience.class_id == class_id]
    if not checks:
        return []
    timetable = plans.timetable(db, today)
    breaks = holidays.load(db)
    lines: dict[str, list[CheckLine]] = {check.id: [] for check in reader.checks}
    for pupil in in_order(pupils.roster(db, class_id), settings.load(db, class_id).by_surname):
        work = reader.work(pupil)
        placements = reader.placements(pupil)
        own = checks_of(pupil, reader.checks, work, timetable)
        waiting = offered(own, work, today, breaks)
        for check in own:
            theirs = work.get(check.id, CheckWork())
            growth = levels.growth_up_to(placements, theirs.placement) if theirs.placement else ""
            lines[check.id].append(CheckLine(pupil, theirs, check in waiting, growth))
    group_names = {group.id: group.name for group in classes.load(db).groups}
    found = []
    for check in checks:
        who = group_names.get(check.audience.group_id, "")
        if not check.for_all:
            who = listed([line.pupil.name for line in lines[check.id]], 2)
        found.append(CheckSheet(check, who, today, lines[check.id]))
    return found


def set_check(
    db: Connection, audience: Audience, day: date, today: date, only: Sequence[Pupil] = ()
) -> ClassTest:
    """Set the check for a class or a group, or else for `only` these pupils of a class."""
    _refuse_if_over(day, today)
    audience = audience._replace(class_id=classes.load(db).class_id(audience.class_id))
    check = level_checks.add(db, audience, day, today, for_all=not only)
    for pupil in only:
        marks.give(db, check, pupil, today, on_screen=True)
    return check


def for_command(db: Connection, audience: Audience, day: date, today: date) -> Iterator[str]:
    """Set the check, and say what came of it."""
    check = set_check(db, audience, day, today)
    for sheet in sheets(db, check.audience.class_id, today):
        if sheet.test.id == check.id:
            yield f"{sheet.title}: on screen, for {counted(len(sheet.lines), 'pupil')}."
            finished = len(sheet.lines) - len(sheet.lacking)
            if finished:
                yield f"It was set already, and is not asked again of the {finished} who finished."
    yield levels.NO_VOICE_WARNING


def change_day(db: Connection, test_id: str, day: date, today: date) -> ClassTest:
    """Its levels stay with it."""
    _refuse_if_over(day, today)
    check = class_tests.get(db, test_id)._replace(day=day, ahead=day > today, closed=False)
    return class_tests.save(db, check)


def open_for(db: Connection, test_id: str, who: Iterable[Pupil], today: date) -> None:
    """Offer the check to these pupils for a week, even if it is closed or past."""
    check = class_tests.get(db, test_id)
    for pupil in who:
        marks.give(db, check, pupil, today, on_screen=True)


def take_again(db: Connection, test_id: str, pupil: Pupil, today: date) -> None:
    """Set aside what the pupil did in the check, and offer it to them with other words."""
    work = CheckReader(db).work(pupil).get(test_id, CheckWork())
    marks.set_aside(db, class_tests.get(db, test_id), pupil, {*work.sittings, work.sitting} - {""})
    open_for(db, test_id, [pupil], today)


def _last_day(first: date) -> date:
    return last_day_offered(Kind.LEVEL_CHECK, first, ())


def _refuse_if_over(day: date, today: date) -> None:
    if _last_day(day) < today:
        earliest = today - (_last_day(day) - day)
        raise Refusal(
            "A level check is open for a week from its day, and that week is over. "
            f"Choose {day_name(earliest)} or later."
        )
