"""The teacher's tests that are waiting for one pupil, counting what is not yet on disk."""

from collections.abc import Sequence

from hangman.app.classroom import Classroom
from hangman.core.letters import key
from hangman.core.results import Result
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.grades import Sitting
from hangman.core.school.ids import new_id
from hangman.core.school.pupils import Pupil
from hangman.store.rows import SittingRow
from hangman.store.school import grades
from hangman.store.school.grades import WaitingTest


class WaitingTests:
    def __init__(self, classroom: Classroom, pupil: Pupil) -> None:
        self._classroom = classroom
        self._pupil = pupil
        self._put_off: set[str] = set()
        # The sitting and word of each extra try, so that leaving and coming back earns no other.
        self.extra_tries: set[tuple[str, str]] = set()

    def offers(self) -> list[WaitingTest]:
        """The newest first. A guest has none."""
        if not self._pupil.id:
            return []
        # The queue is read first, so that nothing is missed that is saved between the two reads.
        parts = self._classroom.writer.waiting_of(SittingRow)
        answers = self._classroom.writer.waiting_of(Result)
        today = self._classroom.today
        found = []
        for test, stored in self._classroom.read(grades.offers, self._pupil, today, otherwise=[]):
            sitting = self._with_unsaved(test, stored, parts, answers)
            if test.id not in self._put_off and not (sitting and sitting.is_finished(test)):
                found.append(WaitingTest(test, sitting))
        return found

    def begin_part(self, test: ClassTest, sitting_id: str, words: Sequence[str]) -> None:
        """Record that the pupil is beginning a sitting, or carrying one on, with these words."""
        row = SittingRow(self._pupil.id, sitting_id, new_id(), test.id, "\n".join(words))
        self._classroom.writer.put(row)

    def put_off(self, test: ClassTest) -> None:
        """Stop offering a test that cannot be finished here, so that it blocks no practice."""
        self._put_off.add(test.id)

    def _with_unsaved(
        self,
        test: ClassTest,
        sitting: Sitting | None,
        parts: list[SittingRow],
        answers: list[Result],
    ) -> Sitting | None:
        for part in parts:
            if (part.pupil_id, part.test_id) == (self._pupil.id, test.id):
                if sitting is None or (sitting.id != part.sitting and not sitting.answered):
                    sitting = Sitting(part.sitting, ())
                sitting = sitting._replace(words=sitting.words or tuple(part.words.splitlines()))
        if sitting is None:
            return None
        unsaved = {key(answer.word) for answer in answers if answer.sitting == sitting.id}
        return sitting._replace(answered=sitting.answered | unsaved)
