"""Reading pupils' work in the teacher's tests, and the grades that it makes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.school.class_tests import ClassTest, open_on_screen, past, with_takers
from hangman.core.school.grades import GivenTest, Grade, Sitting, State, Work, grades_of
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import (
    class_tests,
    corrections,
    holidays,
    identities,
    marks,
    plans,
    pupils,
    rulings,
)
from hangman.store.school.results import ResultReader, keys_of_lines

_ANSWERED = (
    "SELECT CAST(TestID AS TEXT), CAST(Sitting AS TEXT), CAST(max(At) AS TEXT),"
    " group_concat(Word, char(10)) FROM Results"
    " WHERE PupilID = ? AND TestID != '' GROUP BY TestID, Sitting"
)


class Grades(NamedTuple):
    tests: list[ClassTest]  # oldest first: those of each class that the pupils have been in
    by_pupil: dict[str, list[Grade]]  # by pupil's ID, in the order of the tests


class WaitingTest(NamedTuple):
    """A test that a pupil may take on screen now."""

    test: ClassTest
    sitting: Sitting | None  # the one to carry on with, if it has been opened before

    @property
    def is_begun(self) -> bool:
        return self.sitting is not None and bool(self.sitting.answered)


def read(
    db: Connection, who: Sequence[Pupil], class_id: str, timetable: Timetable, today: date
) -> Grades:
    """The grades of these pupils of a class. Those from an earlier class stay with them."""
    class_ids = {move.class_id for pupil in who for move in timetable.memberships_of(pupil)}
    tests = [test for each in class_ids | {class_id} for test in class_tests.load(db, each)]
    reader = _WorkReader(db)
    work = {pupil.id: reader.of(pupil) for pupil in who}
    elsewhere = {test_id for own in work.values() for test_id in own} - {t.id for t in tests}
    tests = sorted(tests + class_tests.with_ids(db, elsewhere), key=class_tests.in_order)
    if any(test.upgraded for test in tests):
        roster = pupils.roster(db)
        tests = [with_takers(t, roster, timetable) if t.upgraded else t for t in tests]
    over = {test.id for test in past(tests, today, holidays.load(db))}
    by_pupil = {
        pupil.id: grades_of(pupil, tests, reader.corrected(work[pupil.id], tests), timetable, over)
        for pupil in who
    }
    return Grades(tests, by_pupil)


def offers(db: Connection, pupil: Pupil, today: date) -> list[WaitingTest]:
    """The newest first."""
    if not db.execute("SELECT 1 FROM Tests").fetchone():
        return []
    pupil = pupils.current(db, pupil)
    timetable = plans.timetable(db, today)
    grades = read(db, [pupil], pupil.class_id, timetable, today).by_pupil[pupil.id]
    breaks = holidays.load(db)
    is_open = {test.id for test in open_on_screen([each.test for each in grades], today, breaks)}
    found = []
    for grade in reversed(grades):
        if grade.state in (State.SCORED, State.EXCUSED):
            continue
        sitting = grade.sitting or next(iter(grade.work.sittings), None)
        can_finish = sitting is not None and bool(sitting.answered and sitting.words)
        has_make_up = grade.test.has_begun(today) and grade.has_make_up(today, breaks)
        if can_finish or has_make_up or grade.test.id in is_open:
            found.append(WaitingTest(grade.test, sitting))
    return found


class _WorkReader:
    """For one transaction."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._ids = identities.of_pupils(db)
        self._results = ResultReader(db)
        self._fixes = corrections.load(db)
        self._void = self._results.struck | rulings.subjects(db, rulings.RETAKEN)

    def of(self, pupil: Pupil) -> dict[str, Work]:
        """By test ID."""
        ids = self._ids.stored(pupil.id)
        own = f"PupilID IN ({tables.marks(ids)})"
        ruled = defaultdict(set)
        for ruling in tables.RULINGS.rows(self._db, own, *ids):
            ruled[ruling.ruling].add(ruling.subject)
        sittings = self._sittings(pupil, ruled[rulings.FINISHED])
        papers = self._results.papers(pupil).values()
        marked = {row.test_id: marks.mark_of(row) for row in papers if not row.replaced}
        given = {
            row.test_id: GivenTest(tables.day_of(row.day) or date.min, row.on_screen)
            for row in tables.GIVEN_TESTS.rows(self._db, own, *ids)
        }
        excused = ruled[rulings.EXCUSED]
        return {
            test_id: Work(
                tuple(sittings.get(test_id, ())),
                marked.get(test_id),
                given.get(test_id),
                test_id in excused,
            )
            for test_id in {*sittings, *marked, *given, *excused}
        }

    def corrected(self, work: dict[str, Work], tests: Iterable[ClassTest]) -> dict[str, Work]:
        """The work with each word in the spelling that the teacher has corrected it to."""
        for test in tests:
            if test.id in work and self._fixes.old_spellings(test.global_unit):
                work[test.id] = work[test.id].respelled(partial(self._fixes.word, test.global_unit))
        return work

    def _sittings(self, pupil: Pupil, finished: set[str]) -> dict[str, list[Sitting]]:
        """By test ID. `finished` holds those that an earlier release finished."""
        ids = self._ids.stored(pupil.id)
        found: dict[tuple[str, str], Sitting] = {}
        parts = tables.SITTINGS.rows(self._db, f"PupilID IN ({tables.marks(ids)})", *ids)
        for part in sorted(parts, key=lambda part: part.part):
            which = part.test_id, part.sitting
            if which in found:
                found[which] = found[which]._replace(parts=found[which].parts + 1)
            else:
                found[which] = Sitting(part.sitting, tuple(part.words.splitlines()))
        missed = defaultdict(set)
        for result in self._results.missed_in_tests(pupil):
            missed[result.sitting].add(key(result.word))
        for stored_id in ids:
            for test_id, sitting_id, at, answered in self._db.execute(_ANSWERED, (stored_id,)):
                known = found.get((test_id, sitting_id)) or Sitting(sitting_id, ())
                found[test_id, sitting_id] = Sitting(
                    id=sitting_id,
                    words=_distinct(answered) if sitting_id in finished else known.words,
                    answered=known.answered | keys_of_lines(answered),
                    missed=frozenset(missed[sitting_id]),
                    at=max(at, known.at),
                    parts=known.parts,
                )
        by_test = defaultdict(list)
        for (test_id, sitting_id), sitting in sorted(found.items()):
            if sitting_id not in self._void:
                by_test[test_id].append(sitting)
        return by_test


def _distinct(lines: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(lines.splitlines()))
