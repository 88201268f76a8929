"""Reading results."""

from hangman.core.pupils import Pupil
from hangman.core.results import Result
from hangman.store.database import Connection

COLUMNS = "ID, Sitting, PupilID, At, Day, Activity, Unit, Word, Typed, Outcome, Unaided, Seen"


def of_pupil(db: Connection, pupil: Pupil) -> list[Result]:
    """Everything that a pupil has done, in no special order."""
    query = f"SELECT {COLUMNS} FROM Results WHERE PupilID = ?"
    return [Result._make(row) for alias in pupil.ids for row in db.execute(query, (alias,))]
