"""What the results say about each pupil: read from the store once, then asked many questions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from hangman.core.english.mashing import credible, is_a_try
from hangman.core.learning.schedule import Standing, standings
from hangman.core.letters import key
from hangman.core.results import LOST, RIGHT, WON, WRONG, Evidence, Result
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit, distinct_words
from hangman.report.cohort import Cohort
from hangman.report.marks import PupilMark
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import summaries, units
from hangman.store.school.results import ResultReader
from hangman.store.school.summaries import Attendance, Span

_UNTRIED = Standing()
_key = lru_cache(maxsize=1 << 14)(key)


class PracticeTest(NamedTuple):
    """A test that a pupil started alone. It is never a grade."""

    day: str
    global_unit: str
    words: frozenset[str]  # the keys of those that were answered
    right: int
    seen: int  # words that had just been shown


@dataclass(frozen=True)
class Record:
    """One pupil's results, summed up. Words are held by their keys."""

    pupil: Pupil
    standings: dict[str, Standing]
    wrong: dict[str, list[str]]  # what was typed for each word that was missed, oldest first
    missed: dict[str, str]  # how each of those words is written
    first_tries: dict[str, Result]  # the last at each word that was typed wrong
    rounds: dict[tuple[str, str], int]  # of hangman, by word and outcome
    practiced: dict[str, Result]  # the last answer to each word, outside the teacher's tests
    practice_tests: list[PracticeTest]  # oldest first
    answered: dict[int, Span]  # by unit ID
    last_day: str

    def standing(self, word: str) -> Standing:
        return self.standings.get(_key(word), _UNTRIED)

    def misspellings(self, word: str) -> list[str]:
        return self.wrong.get(_key(word), [])

    def hangman(self, words: Iterable[str]) -> tuple[int, int]:
        """Rounds won and rounds played."""
        won = lost = 0
        for word in map(_key, words):
            won += self.rounds.get((word, WON), 0)
            lost += self.rounds.get((word, LOST), 0)
        return won, won + lost


class ClassWork(Cohort):
    """A cohort with its work on some units. Nothing is read of other classes or other words."""

    def __init__(
        self,
        db: Connection,
        today: date,
        audience: Audience | None = None,
        unit_id: int = 0,
        whole: bool = False,
        only: Pupil | None = None,
    ) -> None:
        """Reads one unit, or with none this week's; `whole` adds every other that is in use."""
        super().__init__(db, today, audience, only)
        self.whole = whole
        self._had = {pupil.id: self.timetable.units_of(pupil, today) for pupil in self.members}
        finder = units.UnitFinder(db)
        days = {
            p.id: self._with_papers(p, summaries.attendance(db, p, finder)) for p in self.members
        }
        # When anyone last answered each unit, the latest first.
        self.last_days = self._last_days(days)
        self._weeks_ids = self._this_weeks()
        wanted = [unit_id] if unit_id else self._weeks_ids
        wanted = [*wanted, *self._weeks_ids, *self.last_days] if whole else wanted
        loaded = filter(None, (units.load(db, each) for each in dict.fromkeys(wanted)))
        self.units = {u.id: replace(u, words=distinct_words(u.words)) for u in loaded}
        reader = ResultReader(db)
        self.records = [
            self._record(p, reader.of(p) if whole else self._results(reader, p), days[p.id])
            for p in self.members
        ]

    @property
    def weeks_units(self) -> list[Unit]:
        """The class's or the group's unit, then those that some pupils have instead of it."""
        return [self.units[unit_id] for unit_id in self._weeks_ids if unit_id in self.units]

    @cached_property
    def present(self) -> list[Record]:
        """Without those who have moved to another class or group."""
        return [record for record in self.records if self.held(record.pupil, self.today)]

    @cached_property
    def this_week(self) -> int:
        """The ID of the unit that the teacher has set for the class or the group, or 0."""
        class_id, group_id = self.audience
        plan = self.timetable.plan_of(self.today, group_id)
        plan = plan or self.timetable.plan_of(self.today, class_id)
        return plan.unit_id if plan else 0

    @cached_property
    def running(self) -> set[int]:
        """The IDs of the units that its pupils have today."""
        return set(map(self.unit_now, self.pupils))

    def record(self, pupil: Pupil) -> Record:
        return next(record for record in self.records if record.pupil.id == pupil.id)

    def records_of(self, unit: Unit) -> list[Record]:
        """Whoever answered a unit stays in its report."""
        return [
            record
            for record in self.records
            if self.held(record.pupil, self.today) or self._answered_here(record, unit.id)
        ]

    def unit_now(self, pupil: Pupil) -> int:
        return self.timetable.unit_on(pupil, self.today)

    def given(self, record: Record, unit: Unit) -> list[str]:
        """The words of a unit that this pupil is, or once was, expected to learn."""
        pupil = record.pupil
        if unit.id in self._planned:
            passed_on = unit.id in self.running and self.unit_now(pupil) != unit.id
            expected = unit.id in self._had[pupil.id] and (
                not passed_on or unit.id in record.answered
            )
        else:
            expected = self.unit_now(pupil) == self.this_week
        return [word.text for word in pupil.support.words_of(unit)] if expected else []

    def began(self, pupil: Pupil, unit: Unit) -> date:
        plan = self.timetable.plan_on(pupil, self.today)
        if plan and plan.unit_id == unit.id:
            return plan.since
        return self._had[pupil.id].get(unit.id, date.min)

    def marks_on(self, pupil: Pupil, unit: Unit) -> list[PupilMark]:
        own = (mark for mark in self.marks(pupil) if mark.test.unit_id == unit.id)
        return [mark for mark in own if self._still_has(unit, mark.words)]

    def practice_tests(self, record: Record, unit: Unit) -> list[PracticeTest]:
        own = (test for test in record.practice_tests if test.global_unit == unit.global_id)
        return [test for test in own if self._still_has(unit, test.words)]

    def _still_has(self, unit: Unit, words: Iterable[str]) -> bool:
        """Scores do not pass to new words under an old name."""
        there = [_key(word) in self._keys[unit.id] for word in words]
        return 2 * sum(there) >= len(there)

    @cached_property
    def _keys(self) -> dict[int, set[str]]:
        return {unit.id: {_key(word.text) for word in unit.words} for unit in self.units.values()}

    @cached_property
    def _planned(self) -> set[int]:
        """The units that anyone in the class has been given."""
        class_id = self.audience.class_id
        owners = [class_id, *(group.id for group in self.school.groups_of(class_id))]
        owners += [pupil.id for pupil in self._roster if pupil.class_id == class_id]
        begun = {
            plan.unit_id for plan in self.timetable.plans_of(*owners) if plan.since <= self.today
        }
        return begun.union(*self._had.values())

    def _answered_here(self, record: Record, unit_id: int) -> bool:
        day = unit_id in record.answered and tables.day_of(record.answered[unit_id].first)
        return bool(day and self.held(record.pupil, day))

    def _with_papers(self, pupil: Pupil, days: Attendance) -> Attendance:
        for mark in self.marks(pupil):
            if mark.on_paper and mark.words and (unit_id := mark.test.unit_id):
                day = mark.test.day.isoformat()
                days.answered[unit_id] = days.answered.get(unit_id, Span(day, day)).with_day(day)
        return days

    def _last_days(self, days: dict[str, Attendance]) -> dict[int, str]:
        last: dict[int, str] = {}
        for pupil in self.members:
            for unit_id, span in days[pupil.id].answered.items():
                began = tables.day_of(span.first) or self.today
                if self.held(pupil, self.today) or self.held(pupil, began):
                    last[unit_id] = max(span.last, last.get(unit_id, ""))
        with_words = (item for item in last.items() if self.listings[item[0]].size)
        return dict(sorted(with_words, key=lambda item: item[::-1], reverse=True))

    def _this_weeks(self) -> list[int]:
        """For pupils who have no unit set: the one answered last, or else the first."""
        theirs = dict.fromkeys(map(self.unit_now, self.pupils))
        with_words = (listing.id for listing in self.listings.values() if listing.size)
        spare = next((each for each in self.last_days if each not in theirs), 0)
        first = self.this_week or spare or next(with_words, 0)
        if theirs and self.this_week not in theirs:
            first = 0
        others = (unit_id for unit_id in self.listings if unit_id in theirs)
        return list(filter(None, dict.fromkeys([first, *others])))

    def _results(self, reader: ResultReader, pupil: Pupil) -> list[Result]:
        found = reader.of_words(pupil, list(self.units.values()))
        # Whether wild answers are a run of them depends on the rest of their turn.
        if any(r.outcome == WRONG and r.typed and not is_a_try(r.typed, r.word) for r in found):
            turns = {result.sitting for result in found}
            return [result for result in reader.of(pupil) if result.sitting in turns]
        return found

    def _record(self, pupil: Pupil, history: list[Result], days: Attendance) -> Record:
        history.sort(key=attrgetter("at", "id"))
        graded = {sitting for mark in self.marks(pupil) for sitting in mark.sittings[:1]}
        wrong: defaultdict[str, list[str]] = defaultdict(list)
        missed: dict[str, str] = {}
        first_tries: dict[str, Result] = {}
        rounds: defaultdict[tuple[str, str], int] = defaultdict(int)
        practiced: dict[str, Result] = {}
        sittings: defaultdict[tuple[str, str], dict[str, Result]] = defaultdict(dict)
        answers = []  # rounds of hangman have no bearing on a status
        for result in credible(history):
            word = _key(result.word)
            if result.outcome not in (RIGHT, WRONG):
                rounds[word, result.outcome] += 1
                continue
            answers.append(result)
            if result.outcome == WRONG and result.evidence is not Evidence.RECOGNITION:
                missed[word] = result.word
                if result.typed:
                    wrong[word].append(result.typed)
                    if result.evidence is not Evidence.RETRY:
                        first_tries[word] = result
            if not result.test_id:
                practiced[word] = result
            if result.activity == "test" and result.sitting not in graded:
                sittings[result.sitting or result.day, result.global_unit].setdefault(word, result)
        tests = [_practice_test(each) for each in sittings.values()]
        known = standings(answers, self.today)
        return Record(pupil, known, wrong, missed, first_tries, rounds, practiced, tests, *days)


def _practice_test(answers: dict[str, Result]) -> PracticeTest:
    first = next(iter(answers.values()))
    right = [answer.outcome for answer in answers.values()].count(RIGHT)
    seen = sum([answer.evidence is Evidence.JUST_SEEN for answer in answers.values()])
    return PracticeTest(first.day, first.global_unit, frozenset(answers), right, seen)
