"""Pupils whose lists are too hard or too easy, and the move that This Week proposes for each."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from hangman.app import sequence
from hangman.app.teacher.tests.one_student import keeping_todays_tests
from hangman.app.teacher.this_week import year_plan
from hangman.bank.lessons import lesson_of
from hangman.bank.levels import level_of_list
from hangman.bank.list_patterns import SAMPLE, is_english
from hangman.core.learning.placement import LOWEST_LEVEL, Placement
from hangman.core.letters import key
from hangman.core.results import RIGHT, Evidence
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind, stand_in
from hangman.core.school.classes import Group
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import WEEK
from hangman.core.units import Unit
from hangman.report.class_work import ClassWork
from hangman.report.record import Record
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import answers, class_list, level_checks, units
from hangman.store.school.results import ResultReader

FEWEST_WORDS = 8  # in a score that says anything, unless the whole list is shorter
FAR_TOO_HARD = 0.2  # one score this low is enough
TOO_HARD = 0.5  # for two units in a row
TOO_EASY = 0.95  # over two units in a row
QUIET_WEEKS = 6  # after the teacher has chosen to leave a pupil where they are

_SETTLED_UNTIL = "level settled until"  # the stored answer is a day; work up to it is passed over
_UNITS_BACK = 3
_NEARLY_ALL = 0.9  # with a lower score than this, the words are not too easy
_LEAST_MOVE = 0.3  # years
_USUAL_MOVE = 1.0
_SHORTER_LIST = 8
_FRESH_LEVEL = 4 * WEEK


class Remedy(NamedTuple):
    """A change for one pupil: to a group, to a year of their own, or to a shorter list."""

    label: str
    group_id: str = ""
    level: float = 0
    word_limit: int = 0


class ProposedMove(NamedTuple):
    pupil: Pupil
    finding: str
    move: Remedy


class _Score(NamedTuple):
    """How much of a unit a pupil could spell before practicing it."""

    right: int
    out_of: int
    source: str

    @property
    def share(self) -> float:
        return self.right / self.out_of

    def __str__(self) -> str:
        return f"{self.right} of {self.out_of} {self.source}"


class MoveFinder:
    """For one transaction. It reads an earlier unit's work only where the latest raises a doubt."""

    def __init__(self, db: Connection, work: ClassWork) -> None:
        self._db = db
        self._work = work
        self._reader = ResultReader(db)
        self._settled = answers.load(db, _SETTLED_UNTIL)
        self._placements = level_checks.latest_placements(db, work.pupils)
        self._units = dict(work.units)

    def proposal_for(self, pupil: Pupil) -> ProposedMove | None:
        settled = tables.day_of(self._settled.get(pupil.id)) or date.min
        return self._newly_checked(pupil, settled) or self._misplaced(pupil, settled)

    def _newly_checked(self, pupil: Pupil, settled: date) -> ProposedMove | None:
        """A pupil with a new level and no group, in a class whose groups have their own units."""
        work = self._work
        found = self._placements.get(pupil.id)
        if not found or found.day <= max(settled, work.today - _FRESH_LEVEL):
            return None
        if pupil.group_id or work.timetable.plan_of(work.today, pupil.id):
            return None
        groups = self._group_levels()
        if not groups:
            return None
        nearest = min(groups, key=lambda group: abs(groups[group] - found.level))
        gap = abs(groups[nearest] - found.level)
        own = self._level_of(work.unit_now(pupil))
        if own is not None and abs(own - found.level) <= gap:
            return None
        finding = f"{pupil.name} has taken the level check, and is in no group yet."
        return ProposedMove(pupil, finding, Remedy(f"Move to {nearest.name}", group_id=nearest.id))

    def _misplaced(self, pupil: Pupil, settled: date) -> ProposedMove | None:
        scores = self._scores(pupil, settled)
        latest = next(scores, None)
        if latest is None or TOO_HARD <= latest.share < _NEARLY_ALL:
            return None
        found = [*islice(scores, 1), latest]
        pooled = sum(each.right for each in found) / sum(each.out_of for each in found)
        if len(found) == 2 and all(each.share < TOO_HARD for each in found):
            too_hard = True
        elif latest.share <= FAR_TOO_HARD and latest.out_of >= FEWEST_WORDS:
            too_hard = True
            found = [latest]
        elif len(found) == 2 and pooled >= TOO_EASY:
            too_hard = False
        else:
            return None
        move = self._move(pupil, too_hard)
        how = "hard" if too_hard else "easy"
        finding = f"{pupil.name}'s words look too {how}: {', then '.join(map(str, found))}."
        return ProposedMove(pupil, finding, move) if move else None

    def _scores(self, pupil: Pupil, settled: date) -> Iterator[_Score]:
        """In the last few units, the latest first, back to when the pupil was last moved."""
        work = self._work
        present = work.timetable.plan_on(pupil, work.today)
        had = work.timetable.units_of(pupil, work.today)
        for unit_id, since in islice(reversed(had.items()), _UNITS_BACK):
            plan = work.timetable.plan_on(pupil, since)
            if present is None or plan is None or plan.owner != present.owner:
                return
            pretests = list(self._pretests(pupil, unit_id, settled))
            yield from pretests or filter(None, [self._first_tries(pupil, unit_id, settled)])

    def _pretests(self, pupil: Pupil, unit_id: int, settled: date) -> Iterator[_Score]:
        for grade in reversed(self._work.marks(pupil)):
            test = grade.test
            is_its_pretest = test.kind is Kind.PRETEST and test.unit_id == unit_id
            if is_its_pretest and grade.share is not None and test.day > settled:
                yield _Score(grade.right, grade.out_of, "in a pretest")

    def _first_tries(self, pupil: Pupil, unit_id: int, settled: date) -> _Score | None:
        """Only words that the pupil wrote from memory in practice before they were ever shown."""
        work = self._work
        unit = self._unit(unit_id)
        if unit_id in work.units:
            record = work.record(pupil)
        else:
            record = Record(pupil, self._reader.of_words(pupil, [unit]), work.today, (), {}, "")
        words = pupil.support.words_of(unit)
        firsts = filter(None, (record.first_answers.get(key(word.text)) for word in words))
        marks = [
            first.outcome == RIGHT
            for first in firsts
            if first.evidence is Evidence.RECALL and not first.test_id and first.day > str(settled)
        ]
        if not marks or len(marks) < min(FEWEST_WORDS, len(words)):
            return None
        return _Score(sum(marks), len(marks), "at the first try")

    def _move(self, pupil: Pupil, too_hard: bool) -> Remedy | None:
        """To the next group in the right direction, if there is one."""
        unit = self._unit(self._work.unit_now(pupil))
        level = self._level_of(unit.id)
        direction = -1 if too_hard else 1
        if level is not None:
            steps = {g: direction * (other - level) for g, other in self._group_levels().items()}
            beyond = [group for group in steps if steps[group] >= _LEAST_MOVE]
            if beyond:
                nearest = min(beyond, key=steps.__getitem__)
                return Remedy(f"Move to {nearest.name}", group_id=nearest.id)
        year = (
            None if level is None else _own_year(level, direction, self._placements.get(pupil.id))
        )
        can_shorten = too_hard and len(pupil.support.words_of(unit)) > _SHORTER_LIST
        if can_shorten and not (year and unit.collection):  # she may want to keep to her own lists
            return Remedy(f"Give {_SHORTER_LIST} words of each list", word_limit=_SHORTER_LIST)
        return year

    def _group_levels(self) -> dict[Group, float]:
        """The level of each group that has a unit of its own today."""
        work = self._work
        found = {}
        for group in work.school.groups_of(work.audience.class_id):
            plan = work.timetable.plan_on(stand_in(Audience(group.class_id, group.id)), work.today)
            level = self._level_of(plan.unit_id) if plan and plan.owner == group.id else None
            if level is not None:
                found[group] = level
        return found

    def _level_of(self, unit_id: int) -> float | None:
        """A ready-made unit's place, or else the level of an English list's middle word."""
        unit = self._unit(unit_id)
        lesson = lesson_of(unit)
        if lesson:
            return lesson.place
        if not is_english(unit):
            return None
        return level_of_list(word.text for word in unit.words[:SAMPLE])

    def _unit(self, unit_id: int) -> Unit:
        if unit_id not in self._units:
            self._units[unit_id] = units.load(self._db, unit_id) or Unit("")
        return self._units[unit_id]


def _own_year(level: float, direction: int, checked: Placement | None) -> Remedy | None:
    """Ready-made units a year below or above, or from the checked level if that is further."""
    wanted = level + direction * _USUAL_MOVE
    if checked and direction * (checked.level - wanted) > 0:
        wanted = checked.level
    wanted = min(year_plan.LATEST_START, max(LOWEST_LEVEL, wanted))
    if direction * (wanted - level) < _LEAST_MOVE:
        return None
    first = sequence.steps_from(wanted)[0]
    return Remedy(f"Give ready-made units from “{first.unit.name}”", level=first.place)


def make_move(db: Connection, pupil: Pupil, move: Remedy, today: date) -> None:
    """It holds from today."""
    with keeping_todays_tests(db, [pupil], today):
        if move.group_id:
            class_list.move(db, [pupil], pupil.class_id, move.group_id, today)
            year_plan.end_own_units(db, pupil.id, today, today)
        elif move.level:
            last = year_plan.usual_last_day(today)
            year_plan.plan_year(db, pupil.id, move.level, today, last, today)
        else:
            class_list.set_support(db, [pupil], word_limit=move.word_limit)
    answers.save(db, _SETTLED_UNTIL, pupil.id, today.isoformat())


def leave(db: Connection, pupil: Pupil, today: date) -> None:
    """Leave the pupil where they are, and propose nothing for some weeks."""
    answers.save(db, _SETTLED_UNTIL, pupil.id, (today + QUIET_WEEKS * WEEK).isoformat())
