"""Reading pupils' work in the teacher's tests, and the grades that it makes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.results import RIGHT
from hangman.core.school.class_tests import ClassTest, Kind, open_on_screen, past, with_takers
from hangman.core.school.grades import GivenTest, Grade, Sitting, State, Work, grades_of
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil
from hangman.core.school.routine import stints, within_plan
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
from hangman.store.school.results import ResultReader, fetch, keys_of_lines

# With min(), SQLite takes the other columns from the first part.
_SITTINGS_BEGUN = (
    "SELECT TestID, Sitting, Words, count(*), min(Part) FROM Sittings"
    f" WHERE PupilID = ? AND {tables.SITTINGS.sound('Sittings')} GROUP BY Sitting"
)
# All of this comes from one index, so a year's gradebook needs no result to be read.
_SITTINGS_ANSWERED = (
    "SELECT CAST(TestID AS TEXT), CAST(Sitting AS TEXT), CAST(max(At) AS TEXT), count(*),"
    " group_concat(Word, char(10)),"
    f" coalesce(group_concat(CASE WHEN Outcome != '{RIGHT}' THEN Word END, char(10)), '')"
    " FROM Results WHERE PupilID = ? AND TestID != '' GROUP BY TestID, Sitting"
)
_WITH_ACCEPTED_ANSWERS = (
    "SELECT Sitting FROM Results"
    f" WHERE ID IN (SELECT Subject FROM Rulings WHERE Ruling = '{rulings.ACCEPTED}')"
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
    breaks = holidays.load(db)
    tests = []
    for each in class_ids | {class_id}:
        owners = timetable.owners_in(each)
        planned = [stint for owner in owners for stint in stints(timetable, owner, today, breaks)]
        tests += [within_plan(test, planned) for test in class_tests.load(db, each)]
    reader = _WorkReader(db)
    work = {pupil.id: reader.of(pupil) for pupil in who}
    elsewhere = {test_id for own in work.values() for test_id in own} - {t.id for t in tests}
    tests = sorted(tests + class_tests.with_ids(db, elsewhere), key=class_tests.in_order)
    tests = [test for test in tests if test.kind is not Kind.LEVEL_CHECK]
    if any(test.upgraded for test in tests):
        roster = pupils.roster(db)
        tests = [with_takers(t, roster, timetable) if t.upgraded else t for t in tests]
    over = {test.id for test in past(tests, today, breaks)}
    by_pupil = {}
    for pupil in who:
        own = reader.ruled_on(pupil, work[pupil.id], tests)
        spared = reader.spared[pupil.id].difference(own)
        possible = [test for test in tests if test.id not in spared]
        by_pupil[pupil.id] = grades_of(pupil, possible, own, timetable, over)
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
        # The sittings whose stored outcomes do not tell which words were missed.
        self._to_reread = {sitting for (sitting,) in db.execute(_WITH_ACCEPTED_ANSWERS)}
        self.spared: defaultdict[str, set[str]] = defaultdict(set)  # test IDs, by pupil's ID
        for row in tables.RULINGS.rows(db, "Ruling = ?", rulings.SPARED):
            self.spared[self._ids.resolve(row.pupil_id)].add(row.subject)

    def of(self, pupil: Pupil) -> dict[str, Work]:
        """By test ID, as it is stored."""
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

    def ruled_on(
        self, pupil: Pupil, work: dict[str, Work], tests: Iterable[ClassTest]
    ) -> dict[str, Work]:
        """The pupil's work once corrected words and accepted answers are allowed for."""
        work = dict(work)
        for test in tests:
            if test.id not in work:
                continue
            own = work[test.id]
            is_corrected = bool(self._fixes.old_spellings(test.global_unit))
            if is_corrected:
                own = own.respelled(partial(self._fixes.word, test.global_unit))
            if is_corrected or test.accepted or any(s.id in self._to_reread for s in own.sittings):
                own = own._replace(sittings=self._reread(pupil, test, own.sittings))
            if own.mark and test.accepted:
                own = own._replace(mark=own.mark.accepting(test.accepted))
            work[test.id] = own
        return work

    def _reread(
        self, pupil: Pupil, test: ClassTest, sittings: Iterable[Sitting]
    ) -> tuple[Sitting, ...]:
        """The sittings with their misses found from the answers themselves."""
        answers = self._results.first_answers(pupil, test.id)
        found = []
        for sitting in sittings:
            wrong = (each.word for each in answers.get(sitting.id, ()) if each.outcome != RIGHT)
            found.append(sitting._replace(missed=frozenset(map(key, wrong))))
        return tuple(found)

    def _sittings(self, pupil: Pupil, finished: set[str]) -> dict[str, list[Sitting]]:
        """By test ID. `finished` holds those that an earlier release finished."""
        ids = self._ids.stored(pupil.id)
        found = self._begun(ids)
        for stored_id in ids:
            for row in fetch(self._db, _SITTINGS_ANSWERED, stored_id):
                test_id, sitting_id, at, count, answered, missed = row
                known = found.get((test_id, sitting_id)) or Sitting(sitting_id, ())
                keys = keys_of_lines(answered)
                if known.answered or count > len(keys):  # a word may have been answered twice
                    self._to_reread.add(sitting_id)
                    keys |= known.answered
                words = known.words
                if sitting_id in finished:
                    words = tuple(dict.fromkeys(answered.splitlines()))
                last = max(at, known.at)
                sitting = Sitting(sitting_id, words, keys, keys_of_lines(missed), last, known.parts)
                found[test_id, sitting_id] = sitting
        by_test = defaultdict(list)
        for test_id, sitting_id in sorted(found):
            if sitting_id not in self._void:
                by_test[test_id].append(found[test_id, sitting_id])
        return by_test

    def _begun(self, ids: Sequence[str]) -> dict[tuple[str, str], Sitting]:
        """A pupil's sittings without their answers, by the test's ID and their own."""
        found: dict[tuple[str, str], Sitting] = {}
        for stored_id in ids:
            for test_id, sitting_id, words, parts, _ in fetch(self._db, _SITTINGS_BEGUN, stored_id):
                earlier = found.get((test_id, sitting_id))
                if earlier:
                    found[test_id, sitting_id] = earlier._replace(parts=earlier.parts + parts)
                else:
                    given = tuple(words.splitlines())
                    found[test_id, sitting_id] = Sitting(sitting_id, given, parts=parts)
        return found
