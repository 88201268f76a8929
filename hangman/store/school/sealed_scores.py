"""Reading high scores."""

from hangman.store.database import Connection


def sealed(db: Connection) -> list[str]:
    return [text for (text,) in db.execute("SELECT CAST(Sealed AS TEXT) FROM Scores")]
