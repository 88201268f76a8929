"""From the command's options to the first visit."""

import os
from random import Random

from hangman.app.classroom import Classroom
from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import GUEST
from hangman.store.database import Damaged
from hangman.store.location import database_path
from hangman.store.school import units

_NEWS_PATIENCE = 0.4  # seconds that the window waits for the first sync


def first_visit(
    db: str | None,
    unit: str | None,
    pupil: str | None,
    seed: int | None,
    patience: float = 1.0,
    class_name: str | None = None,
) -> Visit:
    path = database_path(db)
    if os.path.isfile(path) and not os.path.getsize(path):
        from hangman.store.backups import copies

        if copies.automatic(path):  # so it is no new one, half made
            raise Damaged(path, f"The database {path} is damaged: the file is empty.")
    classroom = Classroom(path, patience=patience)
    classroom.upkeep.sync_soon()
    if patience > 1 or (unit, pupil, class_name) != (None,) * 3:
        # Other computers' news may decide what these names mean, and text mode deals at once.
        classroom.upkeep.settle(patience if patience > 1 else _NEWS_PATIENCE)
    classroom.upkeep.copy_soon()
    try:
        if class_name is not None:
            classroom.class_id = classroom.school().class_called(class_name).id
        listing = None if unit is None else classroom.read(units.find, unit)
        if listing and not listing.size:
            raise Refusal(f'The unit "{listing.name}" has no words yet.')
        player = GUEST if pupil is None else classroom.pupil_called(pupil)
    except Refusal:
        classroom.close()
        raise
    return Visit(classroom, Random(seed), player, listing.id if listing else 0)
