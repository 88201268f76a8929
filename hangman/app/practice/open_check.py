"""The level check that is waiting for a pupil, counting their answers that are not yet on disk."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.app.practice.open_test import OpenTest
from hangman.app.visit import Visit
from hangman.core.learning.placement import CheckAnswer
from hangman.core.school.class_tests import ClassTest
from hangman.store.rows import CheckAnswerRow, LevelRow
from hangman.store.school import level_checks


class OpenCheck(NamedTuple):
    test: ClassTest
    sitting: str  # the ID of the one to carry on with; empty if none has begun
    answers: Sequence[CheckAnswer]

    def goes_before(self, other: OpenTest | None) -> bool:
        """Whichever has been begun goes first, and otherwise the newer one."""
        if other is None:
            return True
        return not other.is_urgent and (bool(self.answers) or self.test.day > other.test.day)


def open_check(visit: Visit) -> OpenCheck | None:
    """The newest that is waiting. A guest has none."""
    classroom, pupil = visit.classroom, visit.pupil
    if not pupil.id or classroom.awaits_first_sync():
        return None
    # The queue is read first, so that nothing is missed that is saved between the two reads.
    unsaved = classroom.writer.waiting_of(CheckAnswerRow)
    finished = {(row.pupil_id, row.test_id) for row in classroom.writer.waiting_of(LevelRow)}
    offers = classroom.read(level_checks.offers, pupil, classroom.today, otherwise=[])
    if not offers:
        return None
    check, work = offers[-1]
    if (pupil.id, check.id) in finished:
        return None
    own = (row for row in unsaved if (row.pupil_id, row.test_id) == (pupil.id, check.id))
    newer = level_checks.by_sitting(own)
    sitting = next(iter(newer), work.sitting)
    answers = [*work.sittings.get(sitting, ()), *newer.get(sitting, ())]
    return OpenCheck(check, sitting, list({each.word: each for each in answers}.values()))
