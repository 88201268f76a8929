"""Who has a level check, and when it is offered. It has no unit, and never makes a grade."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from hangman.core.learning.placement import CheckAnswer, Placement
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind, last_day_offered, open_on_screen
from hangman.core.school.plans import Timetable
from hangman.core.school.pupils import Pupil


class CheckWork(NamedTuple):
    """All that is recorded of one pupil in one level check, without what was set aside."""

    sittings: Mapping[str, Sequence[CheckAnswer]] = {}  # the answers in order, by sitting's ID
    placement: Placement | None = None  # from the first sitting that was finished
    given_on: date | None = None  # when the teacher gave the check to this pupil alone
    is_given_open: bool = False  # she has not closed it since

    @property
    def sitting(self) -> str:
        """The ID of the sitting that counts, or else of the furthest. Empty if there is none."""
        if self.placement:
            return self.placement.sitting
        return max(sorted(self.sittings), key=lambda each: len(self.sittings[each]), default="")

    @property
    def answers(self) -> Sequence[CheckAnswer]:
        return self.sittings.get(self.sitting, ())


def checks_of(
    pupil: Pupil,
    checks: Sequence[ClassTest],
    work: Mapping[str, CheckWork],
    timetable: Timetable,
) -> list[ClassTest]:
    """Those of the checks that the pupil has. `work` is the pupil's, by test ID."""
    return [check for check in checks if check.id in work or _is_for(check, pupil, timetable)]


def offered(
    own: Sequence[ClassTest], work: Mapping[str, CheckWork], today: date, breaks: Collection[date]
) -> list[ClassTest]:
    """Those of a pupil's checks that they may begin or carry on today, oldest first.

    Finishing a check also settles any other of its day or earlier, as when one was set twice.
    """
    is_open = {check.id for check in open_on_screen(own, today, breaks)}
    finished = [check.day for check in own if work.get(check.id, CheckWork()).placement]
    found = []
    for check in own:
        theirs = work.get(check.id, CheckWork())
        if theirs.placement or not check.has_begun(today):
            continue
        is_settled = any(day >= check.day for day in finished)
        can_sit = bool(theirs.answers) or check.id in is_open
        if _has_make_up(theirs, today) or (can_sit and not is_settled):
            found.append(check)
    return found


def _has_make_up(work: CheckWork, today: date) -> bool:
    if work.given_on is None or not work.is_given_open:
        return False
    return today <= last_day_offered(Kind.LEVEL_CHECK, work.given_on, ())


def _is_for(check: ClassTest, pupil: Pupil, timetable: Timetable) -> bool:
    """Whether the pupil was in the check's class or group on its day, or came during its week."""
    if not check.for_all:
        return False
    where = timetable.membership_on(pupil, check.day)
    if not Audience(check.audience.class_id).holds(where):
        where = timetable.membership_on(pupil, last_day_offered(check.kind, check.day, ()))
    return check.audience.holds(where)
