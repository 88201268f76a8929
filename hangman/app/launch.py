"""From the command's options to the first visit."""

import os
import time
from collections.abc import Callable
from random import Random

from hangman.app.classroom import Classroom
from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import GUEST
from hangman.store.database import Damaged
from hangman.store.location import database_path
from hangman.store.school import plans

_NEWS_TIMEOUT = 0.4  # seconds that the window waits for a sync that may explain a name
STALL_TIMEOUT = 20.0  # seconds that an empty account waits for its first sync to make progress


def first_visit(
    db: str | None,
    unit: str | None,
    pupil: str | None,
    seed: int | None,
    timeout: float = 1.0,
    class_name: str | None = None,
    on_progress: Callable[[float], object] = lambda _: None,
) -> Visit:
    """Open the database, and seat the named pupil or a guest.

    `timeout` is the seconds to wait for a locked database. While an account that began empty takes
    in its class, `on_progress` is called again and again with the part that is done, from 0 to 1.
    """
    path = database_path(db)
    _refuse_emptied_file(path)
    classroom = Classroom(path, timeout=timeout)
    try:
        classroom.upkeep.sync_soon()
        if classroom.awaits_first_sync():
            _wait_for_first_sync(classroom, on_progress)
        elif timeout > 1:  # text mode, which deals a word at once
            classroom.upkeep.settle(timeout)
        elif (unit, pupil, class_name) != (None, None, None):
            classroom.upkeep.settle(_NEWS_TIMEOUT)
        classroom.upkeep.copy_soon()
        if class_name is not None:
            classroom.class_id = classroom.school().class_called(class_name).id
        unit_id = 0 if unit is None else _playable_unit(classroom, unit)
        player = GUEST if pupil is None else classroom.pupil_called(pupil)
    except Refusal:
        classroom.close()
        raise
    return Visit(classroom, Random(seed), player, unit_id)


def _refuse_emptied_file(path: str) -> None:
    """An empty file that has automatic copies is a lost database, and not a new one half made."""
    if os.path.isfile(path) and not os.path.getsize(path):
        from hangman.store.backups import copies

        if copies.automatic(path):
            raise Damaged(path, f"The database {path} is damaged: the file is empty.")


def _wait_for_first_sync(classroom: Classroom, on_progress: Callable[[float], object]) -> None:
    upkeep = classroom.upkeep
    part, moved_at = 0.0, time.monotonic()
    while upkeep.busy and time.monotonic() < moved_at + STALL_TIMEOUT:
        if upkeep.progress != part:
            part, moved_at = upkeep.progress, time.monotonic()
        on_progress(part)
        upkeep.settle(0.05)


def _playable_unit(classroom: Classroom, name: str) -> int:
    listing = classroom.read(plans.find_unit, name, classroom.class_id)
    if not listing.size:
        raise Refusal(f'The unit "{listing.name}" has no words yet.')
    return listing.id
