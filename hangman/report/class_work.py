"""A class's work on some units: read from the store once, then asked many questions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property, lru_cache

from hangman.core.english.mashing import is_a_try
from hangman.core.learning.placement import CheckAnswer
from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG, Result
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import Grade
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import DAY, monday
from hangman.core.units import Unit, distinct_words
from hangman.report.cohort import Cohort
from hangman.report.record import PracticeTest, Record, Span
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import units
from hangman.store.school.level_checks import CheckReader
from hangman.store.school.results import ResultReader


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
        old_rounds: bool = True,
    ) -> None:
        """Reads one unit, or with none this week's; `whole` adds every other that is in use.

        Without `old_rounds`, rounds of hangman are read only of this week's units.
        """
        super().__init__(db, today, audience, only)
        self.whole = whole
        self._had = {pupil.id: self.timetable.units_of(pupil, today) for pupil in self.members}
        self._unit_ids = {listing.global_id: listing.id for listing in self.listings.values()}
        reader = ResultReader(db)
        self.check_answers: dict[str, list[CheckAnswer]] = {}  # by pupil's ID, if read whole
        if whole:
            checks = CheckReader(db)
            self.check_answers = {pupil.id: checks.answers(pupil) for pupil in self.pupils}
            self.records = [
                self._record(reader, pupil, reader.of(pupil, old_rounds)) for pupil in self.members
            ]
            self._weeks_ids = self._this_weeks(self.last_days)
            self.units = _load(db, [unit_id, *self._weeks_ids, *self.last_days])
            if not old_rounds:
                for record in self.records:
                    record.count_rounds(reader.of_words(record.pupil, self.weeks_units))
        else:
            self._weeks_ids = self._this_weeks(self._answered_lately(reader))
            self.units = _load(db, [unit_id] if unit_id else self._weeks_ids)
            self.records = [
                self._record(reader, pupil, self._results(reader, pupil)) for pupil in self.members
            ]

    @property
    def weeks_units(self) -> list[Unit]:
        """The class's or the group's unit, then those that some pupils have instead of it."""
        return [self.units[unit_id] for unit_id in self._weeks_ids if unit_id in self.units]

    @cached_property
    def last_days(self) -> dict[int, str]:
        """When anyone last answered each unit that was read, by its ID, the latest first."""
        return self._latest_first((record.pupil, record.answered) for record in self.records)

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

    @property
    def is_break(self) -> bool:
        return monday(self.today) in self.breaks

    def record(self, pupil: Pupil) -> Record:
        return next(record for record in self.records if record.pupil.id == pupil.id)

    def records_of(self, unit: Unit) -> list[Record]:
        """Whoever answered a unit stays in its report."""
        present = set(self.present)
        return [r for r in self.records if r in present or self._answered_here(r, unit.id)]

    def unit_now(self, pupil: Pupil) -> int:
        return self.timetable.unit_on(pupil, self.today)

    def given(self, record: Record, unit: Unit) -> list[str]:
        """The words of a unit that this pupil is, or once was, expected to learn."""
        pupil = record.pupil
        if unit.id not in self._planned:
            is_expected = self.unit_now(pupil) == self.this_week
        elif unit.id in self.running and self.unit_now(pupil) != unit.id:  # they were moved off it
            is_expected = unit.id in self._had[pupil.id] and unit.id in record.answered
        else:
            is_expected = unit.id in self._had[pupil.id]
        return [word.text for word in pupil.support.words_of(unit)] if is_expected else []

    def had(self, record: Record, unit: Unit) -> bool:
        """Whether the pupil was given the unit or, if it is in nobody's plan, has answered it."""
        if unit.id in self._planned:
            return bool(self.given(record, unit))
        return unit.id in record.answered

    def began(self, pupil: Pupil, unit: Unit) -> date:
        """The day from which the unit has been the pupil's, or date.min if it never was."""
        plan = self.timetable.plan_on(pupil, self.today)
        if plan and plan.unit_id == unit.id:
            return plan.since
        return self._had[pupil.id].get(unit.id, date.min)

    def marks_on(self, pupil: Pupil, unit: Unit) -> list[Grade]:
        own = self._marks_by_unit.get((pupil.id, unit.id), [])
        return [grade for grade in own if self._still_has(unit, grade.words)]

    def practice_tests(self, record: Record, unit: Unit) -> list[PracticeTest]:
        own = (test for test in record.practice_tests if test.global_unit == unit.global_id)
        return [test for test in own if self._still_has(unit, test.words)]

    def has_practiced(self, record: Record, unit: Unit) -> bool:
        """Whether they have practiced since their pretest, or with none, since the unit began.

        While the unit is theirs, any honest turn counts, whichever words it chose. At other times,
        only the unit's own words do. The teacher's tests and rounds of hangman never count.
        An answer from before the pupil came, or from after today, was dated by a wrong clock. It
        counts for the unit whose word it was.
        """
        pupil = record.pupil
        since, after = self._practice_starts(pupil, unit)
        moves = self.timetable.memberships_of(pupil)
        came = min((move.since for move in moves if not move.removed), default=date.min)
        possible = Span(came.isoformat(), self.today.isoformat())
        for answer in reversed(record.practice):
            is_own_word = key(answer.word) in self._keys[unit.id]
            if not possible.first <= answer.day <= possible.last:
                if is_own_word and answer.global_unit == unit.global_id:
                    return True
            elif answer.day < since or answer.at <= after:
                continue
            elif is_own_word or self._had_on(pupil, unit, answer.day):
                return True
        return False

    def _practice_starts(self, pupil: Pupil, unit: Unit) -> tuple[str, str]:
        """The day from which practice counts, and the time of a pretest that it must follow."""
        since = self.began(pupil, unit).isoformat()
        after = ""
        for grade in self.marks_on(pupil, unit):
            is_pretest = grade.test.kind is Kind.PRETEST and grade.work.was_taken
            if is_pretest and grade.test.day <= self.today:
                since = max(since, grade.test.day.isoformat())
                # A paper may be marked hours after it was sat, so only its day is known.
                after = grade.sitting.at if grade.sitting else ""
        # Times are in UTC, where it may be tomorrow already. Any later one is by a fast clock.
        is_possible = after < (self.today + 2 * DAY).isoformat()
        return since, after if is_possible else ""

    def _had_on(self, pupil: Pupil, unit: Unit, text: str) -> bool:
        """Whether the unit was theirs on that day. With no plan, this week's is, for this week."""
        day = tables.day_of(text)
        if day is None:
            return False
        unit_id = self.timetable.unit_on(pupil, day)
        if unit_id:
            return unit_id == unit.id
        if self.unit_now(pupil) == unit.id:  # they had none that day, so no other can claim it
            return True
        return unit.id in self._weeks_ids and day >= monday(self.today)

    def _still_has(self, unit: Unit, words: tuple[str, ...] | frozenset[str]) -> bool:
        """Scores do not pass to new words under an old name."""
        keys = _keys_of(words)
        return 2 * len(keys & self._keys[unit.id]) >= len(keys)

    @cached_property
    def _marks_by_unit(self) -> dict[tuple[str, int], list[Grade]]:
        found = defaultdict(list)
        for pupil in self.members:
            for grade in self.marks(pupil):
                found[pupil.id, grade.test.unit_id].append(grade)
        return found

    @cached_property
    def _keys(self) -> dict[int, set[str]]:
        return {unit.id: {key(word.text) for word in unit.words} for unit in self.units.values()}

    @cached_property
    def _planned(self) -> set[int]:
        """The units that anyone in the class has been given."""
        class_id = self.audience.class_id
        owners = [class_id, *(group.id for group in self.school.groups_of(class_id))]
        owners += [pupil.id for pupil in self._roster if pupil.class_id == class_id]
        plans = self.timetable.plans_of(*owners)
        begun = {plan.unit_id for plan in plans if plan.since <= self.today}
        return begun.union(*self._had.values())

    def _answered_here(self, record: Record, unit_id: int) -> bool:
        if unit_id not in record.answered:
            return False
        day = tables.day_of(record.answered[unit_id].first)
        return day is not None and self.held(record.pupil, day)

    def _answered_lately(self, reader: ResultReader) -> Iterable[int]:
        """The IDs of the units that pupils answered last. It is read only if it is gone through."""
        spans = ((p, self._spans(p, reader.last_answers(p))) for p in self.members)
        yield from self._latest_first(spans)

    def _latest_first(self, spans: Iterable[tuple[Pupil, dict[int, Span]]]) -> dict[int, str]:
        last: dict[int, str] = {}
        for pupil, answered in spans:
            is_here = self.held(pupil, self.today)
            for unit_id, span in answered.items():
                if is_here or self.held(pupil, tables.day_of(span.first) or self.today):
                    last[unit_id] = max(span.last, last.get(unit_id, ""))
        with_words = [unit_id for unit_id in last if self.listings[unit_id].size]
        with_words.sort(key=lambda unit_id: (last[unit_id], unit_id), reverse=True)
        return {unit_id: last[unit_id] for unit_id in with_words}

    def _this_weeks(self, answered_lately: Iterable[int]) -> list[int]:
        """Pupils who have no unit set count as on the one answered last, or else on the first."""
        ids = [unit_id for unit_id in self.listings if unit_id in self.running]
        if self.running and self.this_week not in self.running:
            return ids
        if self.this_week:
            return list(dict.fromkeys([self.this_week, *ids]))
        spare = next((each for each in answered_lately if each not in self.running), 0)
        with_words = (listing.id for listing in self.listings.values() if listing.size)
        first = spare or next(with_words, 0)
        return list(dict.fromkeys([first, *ids])) if first else ids

    def _results(self, reader: ResultReader, pupil: Pupil) -> list[Result]:
        """Their results with the units' words, and all that they did in those units' time."""
        found = reader.of_words(pupil, list(self.units.values()))
        # Whether wild answers are a run of them depends on the rest of their turn.
        misses = (result for result in found if result.outcome == WRONG and result.typed)
        days = {miss.day for miss in misses if not is_a_try(miss.typed, miss.word)}
        periods = [Span(day, day) for day in days]
        periods += [self._period(pupil, unit) for unit in self.units.values()]
        for first, last in set(periods):
            found += reader.between(pupil, first, last)
        return list({result.id: result for result in found}.values())

    def _period(self, pupil: Pupil, unit: Unit) -> Span:
        """The days for which a unit was the pupil's, with all of this week unless it is past."""
        had = self._had[pupil.id]
        this_week = monday(self.today)
        if unit.id not in had:
            return Span(this_week.isoformat(), date.max.isoformat())
        began = self.began(pupil, unit)
        if self.unit_now(pupil) == unit.id:
            return Span(min(began, this_week).isoformat(), date.max.isoformat())
        ended = min((day for day in had.values() if day > began), default=date.max)
        return Span(began.isoformat(), ended.isoformat())

    def _spans(self, pupil: Pupil, history: Iterable[Result]) -> dict[int, Span]:
        """When they first and last answered each unit, by its ID. Hangman is not an answer."""
        pairs = {(r.global_unit, r.day) for r in history if r.outcome in (RIGHT, WRONG)}
        for grade in self.grades(pupil):
            if grade.work.mark and not grade.work.mark.is_absence:
                pairs.add((grade.test.global_unit, grade.test.day.isoformat()))
        days = defaultdict(list)
        for global_unit, day in pairs:
            if global_unit in self._unit_ids:
                days[self._unit_ids[global_unit]].append(day)
        return {unit_id: Span(min(own), max(own)) for unit_id, own in days.items()}

    def _record(self, reader: ResultReader, pupil: Pupil, history: list[Result]) -> Record:
        graded = {grade.sitting.id for grade in self.grades(pupil) if grade.sitting}
        spans = self._spans(pupil, history)
        return Record(pupil, history, self.today, graded, spans, reader.last_day(pupil))


@lru_cache(maxsize=1024)
def _keys_of(words: tuple[str, ...] | frozenset[str]) -> frozenset[str]:
    """A whole class has the same words in a test."""
    return frozenset(map(key, words))


def _load(db: Connection, unit_ids: Iterable[int]) -> dict[int, Unit]:
    found = (units.load(db, unit_id) for unit_id in dict.fromkeys(unit_ids))
    return {unit.id: replace(unit, words=distinct_words(unit.words)) for unit in found if unit}
