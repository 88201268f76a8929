"""What a sync file holds, and its JSON in sync formats 1 and 2.

Sync 2 names every value's column, so that releases with different columns understand each other.
Sync 1 gave the values of database format 2 in a fixed order.
"""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.store import changes
from hangman.store.changes import Fact
from hangman.store.migrations import format_2
from hangman.store.rows import ResultRow
from hangman.store.tables import RESULTS

VERSION = 2


class Contents(NamedTuple):
    circles: list[str]  # an ID for each time that one of these computers started a folder
    heard: dict[str, str]  # when each computer last published, by its name
    facts: list[Fact]
    results: list[ResultRow]
    result_extras: dict[str, str]  # by result ID: the values that only a later release understands
    old_rows: Sequence[format_2.OldRow] = ()  # sync 1 has these in place of facts
    version: int = VERSION

    @property
    def size(self) -> int:
        return len(self.facts) + len(self.old_rows) + len(self.results)

    @property
    def owners(self) -> set[str]:
        """The IDs of the pupils of whom it holds anything."""
        owners = {fact.owner for fact in self.facts} | {old.owner for old in self.old_rows}
        return (owners | {result.pupil_id for result in self.results}) - {""}

    def todays_facts(self, db: Connection) -> list[Fact]:
        """Its facts, with a sync 1 file's rows converted for merging into this database."""
        return self.facts + [fact for old in self.old_rows for fact in format_2.convert(db, old)]


def encode(contents: Contents) -> bytes:
    stored: dict[str, object] = {"circles": contents.circles, "heard": contents.heard}
    if contents.version == 1:
        stored["facts"] = [[old.table, old.key, old.stamp, old.values] for old in contents.old_rows]
        stored["results"] = []
    else:
        stored["facts"] = [_encode_fact(fact) for fact in contents.facts]
        stored["results"] = _encode_results(contents.results, contents.result_extras)
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode("utf-8")


def decode(version: int, text: bytes) -> Contents:
    """All of a file, or an error: a file that was read may later be deleted, so no part will do.

    Raises ValueError, TypeError, KeyError or AttributeError for what no release writes.
    """
    stored = json.loads(text)
    if b"\\ud" in text or b"\\uD" in text:  # perhaps half a character, which SQLite would refuse
        json.dumps(stored, ensure_ascii=False).encode("utf-8")
    circles, heard = list(stored["circles"]), stored["heard"]
    if not all(type(label) is str for label in (*circles, *heard.keys(), *heard.values())):
        raise ValueError("a circle or a computer is not named by text")
    if version == 1:
        old_rows = [format_2.old_row(*row) for row in stored["facts"]]
        results, _ = _decode_results(format_2.RESULT_COLUMNS, stored["results"])
        return Contents(circles, heard, [], results, {}, old_rows, version)
    facts = [
        changes.from_named(fact["table"], fact["key"], fact["stamp"], fact["values"], fact["pupil"])
        for fact in stored["facts"]
    ]
    results, extras = _decode_results(stored["results"]["columns"], stored["results"]["rows"])
    return Contents(circles, heard, facts, results, extras)


def _encode_fact(fact: Fact) -> dict[str, object]:
    return {
        "table": fact.table,
        "key": fact.key,
        "stamp": fact.stamp,
        "pupil": fact.owner,
        "values": fact.named_values(),
    }


def _encode_results(results: list[ResultRow], extras: dict[str, str]) -> dict[str, object]:
    """The columns are named once. A result that lacks an extra column has null there."""
    if not extras:
        return {"columns": RESULTS.columns, "rows": results}
    named = {result_id: json.loads(text) for result_id, text in extras.items()}
    added = sorted({column for values in named.values() for column in values})
    rows = [[*result, *map(named.get(result.id, {}).get, added)] for result in results]
    return {"columns": [*RESULTS.columns, *added], "rows": rows}


def _decode_results(
    columns: Sequence[str], rows: Sequence[Any]
) -> tuple[list[ResultRow], dict[str, str]]:
    """The results, and by ID the values that only a later release understands."""
    types = tuple(RESULTS.types.values())
    if tuple(columns) == RESULTS.columns and {tuple(map(type, row)) for row in rows} <= {types}:
        return list(map(ResultRow._make, rows)), {}  # the usual case, and five times as quick
    results, extras = [], {}
    for row in rows:
        named = {name: cell for name, cell in zip(columns, row, strict=True) if cell is not None}
        if type(named["ID"]) is not str:
            raise ValueError("a result's ID is not text")
        result = RESULTS.make([named["ID"], *RESULTS.values_by_name(named)])
        results.append(result)
        unknown = {name: cell for name, cell in named.items() if name not in RESULTS.types}
        if unknown:
            extras[result.id] = changes.as_extra(unknown)
    return results, extras
