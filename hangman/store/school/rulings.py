"""The teacher's rulings on one pupil's sittings, answers and tests."""

from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import RulingRow
from hangman.store.school import identities

STRUCK = "struck"  # a sitting that counts for nothing
RETAKEN = "retaken"  # a sitting that makes no grade, because a retake replaces it
ACCEPTED = "accepted"  # a wrong answer that counts as right
EXCUSED = "excused"  # a test that the pupil need not take
SPARED = "spared"  # a test that is not theirs, since they moved on its day and kept their own
FINISHED = "finished"  # a sitting that an earlier release saw to its last word


def subjects(db: Connection, ruling: str) -> set[str]:
    """The IDs of all the sittings or answers that have this ruling."""
    return {row.subject for row in tables.RULINGS.rows(db, "Ruling = ?", ruling)}


def rule(db: Connection, pupil: Pupil, ruling: str, subject: str, stands: bool = True) -> None:
    """Make a ruling, or take it back."""
    ids = identities.of_pupils(db)
    if stands:
        tables.RULINGS.put(db, RulingRow(ids.shared(pupil.id), ruling, subject))
    elif ruling == EXCUSED:  # its subject is a test, which other pupils have too
        own = ids.stored(pupil.id)
        where = f"Ruling = ? AND Subject = ? AND PupilID IN ({tables.marks(own)})"
        tables.RULINGS.delete(db, where, ruling, subject, *own)
    else:
        tables.RULINGS.delete(db, "Ruling = ? AND Subject = ?", ruling, subject)
