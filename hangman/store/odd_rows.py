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
    """The odd rows of each table that has any."""
    found = []
    for table in (*tables.TABLES.values(), tables.RESULTS):
        odd = results.ODD if table is tables.RESULTS else f"NOT ({table.sound(table.name)})"
        column = "ID" if table in (tables.UNITS, tables.WORDS) else table.key[0]
        rows = db.execute(f"SELECT CAST({column} AS TEXT) FROM {table.name} WHERE {odd}")
        keys = [key for (key,) in rows]
        if keys:
            found.append(OddRows(table.name, column, keys[:MOST_NAMED], len(keys)))
    return found
