"""The writes that play makes. Each is plain data, and doing it twice is the same as once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.store.database import Connection
from hangman.store.results import COLUMNS

STATEMENTS = {
    "result": f"INSERT OR IGNORE INTO Results ({COLUMNS}) VALUES ({', '.join('?' * 12)})",
    "pupil": "INSERT OR IGNORE INTO Pupils (ID, Name, NamedAt) VALUES (?, ?, ?)",
    "place": "INSERT OR REPLACE INTO Places (PupilID, Track, UnitID, Place) VALUES (?, ?, ?, ?)",
    "score": "INSERT OR IGNORE INTO Scores (Sealed) VALUES (?)",
}


class Write(NamedTuple):
    kind: str  # a key of STATEMENTS
    values: Sequence[str | int | None]


def apply(db: Connection, writes: Iterable[Write]) -> None:
    for kind, values in writes:
        db.execute(STATEMENTS[kind], values)
