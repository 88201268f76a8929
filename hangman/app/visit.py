"""One pupil's time at the computer: who they are, how far they have come, and what they did."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from hangman.app.choices import PupilChoices, load_choices
from hangman.app.classroom import Classroom
from hangman.app.waiting_tests import WaitingTests
from hangman.core.learning import schedule
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence, Result, stamp
from hangman.core.school.ids import new_id
from hangman.core.school.pupils import GUEST, Pupil
from hangman.store.school import plans, pupil_settings, pupils, results
from hangman.store.school.grades import WaitingTest
from hangman.store.school.settings import Settings
from hangman.store.writes import NewPlace, NewPupil

BREAK = timedelta(minutes=3)


class Visit:
    def __init__(
        self, classroom: Classroom, rng: Random, pupil: Pupil = GUEST, chosen_unit: int = 0
    ) -> None:
        self.id = new_id()
        self.classroom = classroom
        self.rng = rng
        self.pupil = pupil
        self.chosen_unit = chosen_unit  # by Choose Unit or --unit; 0 for none
        self.choices = PupilChoices()  # until read_choices(); a guest's last only for the visit
        self.first_creature = 0  # its number, once their garden has been worked out
        self.rounds_played = 0
        self.rounds_won = 0
        self.tests = WaitingTests(classroom, pupil)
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

    def read_choices(self) -> None:
        """Read the pupil's choices again, since a sync may have brought newer ones."""
        if self.pupil.id:
            self.choices = load_choices(self.classroom, [self.pupil.id])[self.pupil.id]

    @property
    def companion(self) -> int:
        """The number of the creature that they chose, or else of their first. 0 for none."""
        return self.choices.companion or self.first_creature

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
        """The newest of the teacher's tests that are open to the pupil and not finished."""
        return next(iter(self.tests.offers()), None)

    def refuse_in_test(self) -> None:
        """Nothing may show words between the first answer of a teacher's test and its last."""
        if any(offer.is_begun for offer in self.tests.offers()):
            raise Refusal("Finish your teacher's test first. If you left it, click Practice.")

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

    def count_round(self, won: bool) -> None:
        self.rounds_played += 1
        if won:
            self.rounds_won += 1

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
