"""What follows a pupil between computers: their own choices, and when they last practiced."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman.app.classroom import Classroom
from hangman.store.database import Connection
from hangman.store.rows import PupilSettingRow
from hangman.store.school import identities, pupil_settings
from hangman.store.setting_text import with_stored


class PupilChoices(NamedTuple):
    picture: str = ""  # empty until they choose one
    companion: int = 0  # a creature's number; 0 until they choose one
    practiced_on: str = ""  # the last day on which they finished a word, as 2026-09-14


def load_choices(classroom: Classroom, pupil_ids: Iterable[str]) -> dict[str, PupilChoices]:
    """The choices of these pupils, with the changes that are not on disk yet."""
    unsaved = classroom.writer.waiting_of(PupilSettingRow)
    wanted = tuple(pupil_ids)
    stored = classroom.read(_stored, wanted, otherwise={})
    return {
        pupil_id: with_stored(
            stored.get(pupil_id, PupilChoices()),
            [(row.name, row.value) for row in unsaved if row.pupil_id == pupil_id],
        )
        for pupil_id in wanted
    }


def _stored(db: Connection, pupil_ids: tuple[str, ...]) -> dict[str, PupilChoices]:
    settings, ids = pupil_settings.PupilSettings(db), identities.of_pupils(db)
    return {pupil_id: settings.of(ids.stored(pupil_id), PupilChoices()) for pupil_id in pupil_ids}
