"""Reading results."""

from hangman.core.pupils import Pupil
from hangman.core.results import Result
from hangman.store.database import Connection

COLUMNS = "ID, Sitting, PupilID, At, Day, Activity, Unit, Word, Typed, Outcome, Unaided, Seen"


def of_pupil(db: Connection, pupil: Pupil) -> list[Result]:
    """Everything that a pupil has done, in no special order. All guests share one history."""
    query = f"SELECT {COLUMNS} FROM Results WHERE PupilID IS ?"
    aliases = pupil.ids or (None,)
    return [Result._make(row) for alias in aliases for row in db.execute(query, (alias,))]
