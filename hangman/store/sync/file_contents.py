"""What a sync file holds, and its JSON in sync formats 1 and 2.

Sync 2 names every value's column, so that releases with different columns understand each other.
Sync 1 gave the values of database format 2 in a fixed order.
"""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.store import changes
from hangman.store.changes import Fact
from hangman.store.migrations import format_2
from hangman.store.rows import ResultRow
from hangman.store.sync import computers
from hangman.store.sync.computers import Computers
from hangman.store.tables import RESULTS

VERSION = 2


class Contents(NamedTuple):
    origins: list[str]  # see sync_state.origins
    heard: Computers
    writer: str = ""  # the computer's name
    facts: Sequence[Fact] = ()
    results: Sequence[ResultRow] = ()
    # By result ID: the values that only a later release understands.
    result_extras: Mapping[str, str] = {}
    replaces: Sequence[str] = ()  # the files that are no longer needed once this one has arrived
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
        converted = [fact for old in self.old_rows for fact in format_2.convert(db, old)]
        return [*self.facts, *converted]


def encode(contents: Contents) -> bytes:
    """A file's JSON. Sync 1 is written only to tell of erasures, so it holds nothing but rows."""
    stored: dict[str, object]
    if contents.version == 1:
        rows = [[old.table, old.key, old.stamp, old.values] for old in contents.old_rows]
        stored = {"circles": contents.origins, "heard": {}, "facts": rows, "results": []}
    else:
        stored = {
            "origins": contents.origins,
            "heard": computers.as_stored(contents.heard),
            "writer": contents.writer,
            "replaces": contents.replaces,
            "facts": [_encode_fact(fact) for fact in contents.facts],
            "results": _encode_results(contents.results, contents.result_extras),
        }
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode("utf-8")


def decode(version: int, text: bytes) -> Contents:
    """All of a file, or an error: a file that was read may later be deleted, so no part will do.

    Raises ValueError, TypeError, KeyError or AttributeError for what no release writes.
    """
    stored = json.loads(text)
    if b"\\ud" in text or b"\\uD" in text:  # perhaps half a character, which SQLite would refuse
        json.dumps(stored, ensure_ascii=False).encode("utf-8")
    contents = _decode_sync_1(stored) if version == 1 else _decode_sync_2(stored)
    if {type(name) for name in (contents.writer, *contents.origins, *contents.replaces)} != {str}:
        raise ValueError("a computer, an origin or a file is not named by text")
    return contents


def _decode_sync_1(stored: Mapping[str, Any]) -> Contents:
    results, _ = _decode_results(format_2.RESULT_COLUMNS, stored["results"])
    return Contents(
        origins=list(stored["circles"]),
        heard=computers.from_stored(stored["heard"]),
        results=results,
        old_rows=[format_2.old_row(*row) for row in stored["facts"]],
        version=1,
    )


def _decode_sync_2(stored: Mapping[str, Any]) -> Contents:
    results, extras = _decode_results(stored["results"]["columns"], stored["results"]["rows"])
    return Contents(
        origins=list(stored["origins"]),
        heard=computers.from_stored(stored["heard"]),
        writer=stored["writer"],
        facts=[_decode_fact(fact) for fact in stored["facts"]],
        results=results,
        result_extras=extras,
        replaces=list(stored["replaces"]),
    )


def _decode_fact(fact: Mapping[str, Any]) -> Fact:
    return changes.from_named(
        fact["table"], fact["key"], fact["stamp"], fact["values"], fact["pupil"]
    )


def _encode_fact(fact: Fact) -> dict[str, object]:
    return {
        "table": fact.table,
        "key": fact.key,
        "stamp": fact.stamp,
        "pupil": fact.owner,
        "values": fact.named_values(),
    }


def _encode_results(results: Sequence[ResultRow], extras: Mapping[str, str]) -> dict[str, object]:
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
    if tuple(columns) == RESULTS.columns[: len(columns)]:  # the usual case, which must be quick
        types = tuple(RESULTS.types[column] for column in columns)
        if {tuple(map(type, row)) for row in rows} <= {types}:
            return [ResultRow(*row) for row in rows], {}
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
