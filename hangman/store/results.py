"""Reading results."""

from functools import partial

from hangman.core.pupils import Pupil
from hangman.core.results import Result
from hangman.store.database import Connection

COLUMNS = "ID, Sitting, PupilID, At, Day, Activity, Unit, Word, Typed, Outcome, Unaided, Seen"

# Result._make without its Python frame, which a report would pay for 100,000 times.
_result = partial(tuple.__new__, Result)


def of_pupil(db: Connection, pupil: Pupil) -> list[Result]:
    """Everything that a pupil has done, in no special order. All guests share one history."""
    query = f"SELECT {COLUMNS} FROM Results WHERE PupilID IS ?"
    aliases = pupil.ids or (None,)
    # Only the program writes results, so they need no forgiving decoder, which is slow.
    forgiving, db.text_factory = db.text_factory, str
    try:
        return [_result(row) for alias in aliases for row in db.execute(query, (alias,))]
    finally:
        db.text_factory = forgiving


def exists(db: Connection, result_id: str) -> bool:
    return db.execute("SELECT 1 FROM Results WHERE ID = ?", (result_id,)).fetchone() is not None
