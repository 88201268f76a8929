"""What This Week says of level checks: who might take one, and how the latest are going."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from hangman.app.teacher.tests import level_checks
from hangman.app.teacher.tests.level_checks import CheckSheet
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import WEEK
from hangman.store.database import Connection
from hangman.store.school import answers
from hangman.store.school import level_checks as stored_checks

_NEW_FOR = 3 * WEEK  # a pupil is new until they have work older than this
_NEWS_FOR = 3 * WEEK  # from a check's day
_PUT_AWAY = "level news put away"  # stored under a pupil's ID, or a check's


class LevelNews(NamedTuple):
    new_pupils: list[Pupil]  # who have no level, and no check to come
    checks: list[CheckSheet]  # the recent and the planned, until the teacher has dealt with them


def read(db: Connection, class_id: str, pupils: Sequence[Pupil], today: date) -> LevelNews:
    put_away = answers.load(db, _PUT_AWAY)
    recent = {check.id for check in stored_checks.load(db) if today - check.day <= _NEWS_FOR}
    placed = stored_checks.latest_placements(db, pupils)
    unplaced = [pupil for pupil in pupils if pupil.id not in placed and pupil.id not in put_away]
    new_pupils = [pupil for pupil in unplaced if stored_checks.is_new(db, pupil, today - _NEW_FOR)]
    if not recent or (not new_pupils and recent.issubset(put_away)):
        return LevelNews(new_pupils, [])
    sheets = level_checks.sheets(db, class_id, today)
    to_come = {
        line.pupil.id
        for sheet in sheets
        for line in sheet.lines
        if line.is_waiting or sheet.is_planned
    }
    shown = [sheet for sheet in sheets if sheet.test.id in recent.difference(put_away)]
    return LevelNews([pupil for pupil in new_pupils if pupil.id not in to_come], shown)


def put_away(db: Connection, ids: Iterable[str]) -> None:
    """Stop suggesting a check for these pupils, or telling of these checks."""
    for each in ids:
        answers.save(db, _PUT_AWAY, each, "yes")
