"""One pupil's time at the computer: who they are, how far they have come, and what they did."""

from datetime import date, datetime, timedelta
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from hangman.app.choices import PupilChoices, load_choices
from hangman.app.classroom import Classroom
from hangman.core.learning import schedule
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence, Result, stamp
from hangman.core.school.class_tests import PAPER, ClassTest, attempts, sitters
from hangman.core.school.ids import new_id
from hangman.core.school.pupils import GUEST, Pupil
from hangman.store.database import Connection
from hangman.store.rows import RulingRow
from hangman.store.school import class_tests, plans, pupil_settings, pupils, results
from hangman.store.school.settings import Settings
from hangman.store.writes import NewPlace, NewPupil

BREAK = timedelta(minutes=3)


class WaitingTest(NamedTuple):
    """A teacher's test that is open to the pupil, and that they have not finished."""

    test: ClassTest
    turn: str  # record its answers under this, so that an interrupted test carries on
    answers: tuple[Result, ...]  # those that they have given already


class Visit:
    def __init__(
        self, classroom: Classroom, rng: Random, pupil: Pupil = GUEST, chosen_unit: int = 0
    ) -> None:
        self.id = new_id()
        self.classroom = classroom
        self.rng = rng
        self.pupil = pupil
        self.chosen_unit = chosen_unit  # by Choose Unit or --unit; 0 for none
        self.rounds_played = 0
        self.rounds_won = 0
        self._break_earned = False
        self._break_ends = datetime.min
        self._moves: dict[tuple[str, int], int] = {}
        classroom.upkeep.sync_soon()

    def end(self) -> None:
        self.classroom.forget(results.of_pupil, self.pupil)

    @property
    def class_id(self) -> str:
        """A guest is in the class that was chosen last."""
        chosen = self.pupil.class_id if self.pupil.id else self.classroom.class_id
        return self.classroom.school().class_id(chosen)

    def settings(self) -> Settings:
        return self.classroom.settings(self.class_id)

    @cached_property
    def choices(self) -> PupilChoices:
        """The pupil's own choices. A guest's last only for the visit."""
        if not self.pupil.id:
            return PupilChoices()
        return load_choices(self.classroom, [self.pupil.id])[self.pupil.id]

    def choose(self, **changes: Any) -> None:
        changed = self.choices._replace(**changes)
        if changed != self.choices and self.pupil.id:
            self.classroom.writer.put(*pupil_settings.rows(self.pupil.id, **changes))
        self.choices = changed

    def planned_unit(self) -> int:
        """The ID of the unit that the teacher has given this pupil for today, or 0."""
        today = self.classroom.today
        return self.classroom.read(plans.timetable, today).unit_on(self._member(), today)

    def place(self, track: str, unit_id: int = 0) -> int:
        """How far the pupil has come on a track; db/schema.sql names the tracks."""
        stored = self.classroom.read(pupils.places, self.pupil, otherwise={})
        return (stored | self._moves).get((track, unit_id), 0)

    def move(self, track: str, unit_id: int, place: int) -> None:
        self._moves[track, unit_id] = place
        self.classroom.writer.put(NewPlace(self.pupil.id, track, unit_id, place))

    def record(
        self,
        activity: str,
        unit: str,
        word: str,
        typed: str,
        outcome: str,
        evidence: Evidence,
        *,
        global_unit: str = "",
        test_id: str = "",
        turn: str = "",
        result_id: str = "",
    ) -> None:
        now, pupil = self.classroom.now(), self.pupil
        if pupil.id:  # in case the database was replaced since they signed in
            self.classroom.writer.put(NewPupil(pupil.id, pupil.name, "", pupil.class_id))
        result = Result(
            id=result_id or new_id(),
            sitting=turn or self.id,
            pupil_id=pupil.id or None,
            at=stamp(now),
            day=now.date().isoformat(),
            activity=activity,
            unit=unit,
            word=word,
            typed=typed,
            outcome=outcome,
            evidence=evidence,
            global_unit=global_unit,
            test_id=test_id,
        )
        self.classroom.writer.put(result)

    def waiting_test(self) -> WaitingTest | None:
        """The oldest. A guest has none."""
        if not self.pupil.id:
            return None
        done = {ruling.subject for ruling in self.classroom.writer.waiting_of(RulingRow)}
        unsaved = self._own_waiting()
        tests, stored, finished, retaken = self.classroom.read(
            _open_tests, self.pupil, self.classroom.today, otherwise=([], [], set(), set())
        )
        for test in tests:
            tried = attempts((r for r in stored + unsaved if r.test_id == test.id), retaken)
            if not tried:
                return WaitingTest(test, new_id(), ())
            if not any(
                a.sitting in finished | done or a.answers[0].activity == PAPER for a in tried
            ):
                return WaitingTest(test, *tried[0])
        return None

    def refuse_in_test(self) -> None:
        """Nothing may show words between the first answer of a teacher's test and its last."""
        if (waiting := self.waiting_test()) and waiting.answers:
            raise Refusal("Finish your teacher's test first. It is waiting under Practice.")

    def finish_test(self, waiting: WaitingTest) -> None:
        self.classroom.writer.put(RulingRow(self.pupil.id, "finished", waiting.turn))

    def has_result(self, result_id: str) -> bool:
        if not result_id:
            return False
        waiting = any(result.id == result_id for result in self._waiting())
        return waiting or self.classroom.read(results.exists, result_id, otherwise=False)

    def history(self) -> list[Result]:
        """The pupil's results, with those that are not yet on disk, but no struck turn's."""
        unsaved = self._own_waiting()
        stored = self.classroom.read(results.of_pupil, self.pupil)
        return list({result.id: result for result in unsaved + stored}.values())

    def standings(self) -> dict[str, schedule.Standing]:
        return schedule.standings(self.history(), self.classroom.today)

    def earn_break(self) -> None:
        self._break_earned = True

    def has_board(self, settings: Settings) -> bool:
        """Whether the teacher's setting lets this pupil start a board of Minesweeper."""
        if settings.minesweeper == "earned":
            return self._break_earned or self.classroom.now() < self._break_ends
        return settings.minesweeper == "always"

    def start_board(self) -> bool:
        """The minutes of a break run from its first board. The last one may be finished."""
        allowed, now = self.has_board(self.settings()), self.classroom.now()
        if self._break_earned and now >= self._break_ends:
            self._break_earned, self._break_ends = False, now + BREAK
        return allowed

    def _waiting(self) -> list[Result]:
        return self.classroom.writer.waiting_of(Result)

    def _own_waiting(self) -> list[Result]:
        return [r for r in self._waiting() if r.pupil_id == (self.pupil.id or None)]

    def _member(self) -> Pupil:
        """The pupil as plans know them: the teacher may have merged them since they signed in."""
        pupil = self.pupil._replace(class_id=self.class_id)
        if not pupil.id:
            return pupil
        return self.classroom.read(pupils.current, pupil, otherwise=pupil)


def _open_tests(
    db: Connection, pupil: Pupil, today: date
) -> tuple[list[ClassTest], list[Result], set[str], set[str]]:
    """Those that the pupil sits, their answers in tests, and the sittings finished and retaken."""
    every_test = class_tests.load(db)
    tests = [test for test in every_test if test.open and test.unit_id]
    if not tests:
        return [], [], set(), set()
    roster, timetable = pupils.roster(db), plans.timetable(db, today)
    pupil = pupils.current(db, pupil)
    own = [test for test in tests if pupil in sitters(test, {*roster, pupil}, timetable)]
    answers, retaken = results.ResultReader(db).in_tests(pupil), class_tests.retaken(db)
    # A test that was set twice, as for a group and then for the class, is still sat once.
    begun = {answer.test_id for answer in answers if answer.sitting not in retaken}
    sat = [test for test in every_test if test.id in begun]
    own = [test for test in own if test.id in begun or not any(map(test.is_made_up_by, sat))]
    return own, answers, class_tests.finished(db), retaken
