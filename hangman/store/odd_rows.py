"""Naming the rows that are passed over because a cell was edited to something of no use."""

from typing import NamedTuple

from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import results

MOST_NAMED = 5


class OddRows(NamedTuple):
    table: str
    column: str  # by which a row is found
    examples: list[str]  # of that column's values
    total: int


def find(db: Connection) -> list[OddRows]:
    checks = [(name, table.key[0], table.sound(name)) for name, table in tables.TABLES.items()]
    found = []
    for name, column, sound in [*checks, ("Results", "ID", results.SOUND)]:
        column = "ID" if name in ("Units", "Words") else column
        rows = db.execute(f"SELECT CAST({column} AS TEXT) FROM {name} WHERE NOT ({sound})")
        if keys := [key for (key,) in rows]:
            found.append(OddRows(name, column, keys[:MOST_NAMED], len(keys)))
    return found
