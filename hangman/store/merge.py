"""Gathering other computers' pupils and results. It is a union, so order makes no difference."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from hangman.core.letters import key
from hangman.store import settings
from hangman.store.backup import is_same_file, snapshot
from hangman.store.class_list import bury, scrub
from hangman.store.database import Connection, Database
from hangman.store.pupils import roster
from hangman.store.results import COLUMNS
from hangman.store.writes import STATEMENTS

_PUPILS_RESULTS = "FROM Results WHERE +PupilID IN (SELECT ID FROM Pupils WHERE Name IS NOT NULL)"


class Merged(NamedTuple):
    files: int
    results: int  # that were not here before
    new_pupils: list[str]
    erased_pupils: int  # who were here, and had been erased on another computer
    last_year: int  # results left out as being from before the school year began
    unknown_units: dict[str, int]  # new results for words that are in no unit here, by their unit
    warning: str  # usually empty; see class_list.scrub


def merge(database: Database, paths: Sequence[str]) -> Merged:
    """Add what the other files know, or, if one of them is refused, nothing."""
    database.verify()
    with ExitStack() as copies:
        others = [
            copies.enter_context(snapshot(path, database.patience))
            for path in dict.fromkeys(paths)
            if not is_same_file(database, path)  # as *.db may well include it
        ]
        with database.writing() as db:
            year_start, before = settings.load(db).year_start, roster(db)
            buried = _merge_pupils(db, others, year_start)
            (last_row,) = db.execute("SELECT coalesce(max(rowid), 0) FROM Results").fetchone()
            added = sum(
                db.executemany(STATEMENTS["result"], _results(other, year_start)).rowcount
                for other in others
            )
            after, unknown = roster(db), _unknown_units(db, last_row)
            last_year = len({row for other in others for row in _earlier(other, year_start)})
    known = {alias for pupil in before for alias in pupil.ids}
    new = [pupil.name for pupil in after if known.isdisjoint(pupil.ids)]
    erased = sum(buried.issuperset(pupil.ids) for pupil in before)
    warning = scrub(database) if buried & known else ""
    return Merged(len(others), added, new, erased, last_year, unknown, warning)


def _merge_pupils(db: Connection, others: list[Database], year_start: str) -> set[str]:
    """Give each ID its latest name, or its tombstone. Gives the IDs that are newly buried."""
    here = dict(db.execute("SELECT ID, Name FROM Pupils").fetchall())
    namings, wanted, buried = [], set(here), set()
    for other in others:
        with other.reading() as source:
            rows = source.execute(
                "SELECT ID, Name, NamedAt, NamedAt >= :start OR EXISTS"
                " (SELECT 1 FROM Results WHERE PupilID = Pupils.ID AND At >= :start) FROM Pupils",
                {"start": year_start},
            ).fetchall()
        for alias, name, named_at, this_year in rows:
            if name is not None:
                namings.append((alias, name, named_at))
                wanted.update([alias] if this_year else [])
            elif here.get(alias, "") is not None:
                buried.add(alias)
    bury(db, buried)
    # A pupil's support is not taken over: it names a unit by an ID that is that computer's own.
    db.executemany(
        "INSERT INTO Pupils (ID, Name, NamedAt) VALUES (?, ?, ?) ON CONFLICT (ID) DO UPDATE"
        " SET Name = excluded.Name, NamedAt = excluded.NamedAt"
        " WHERE Name IS NOT NULL AND (excluded.NamedAt, excluded.Name) > (NamedAt, Name)",
        [naming for naming in namings if naming[0] in wanted],
    )
    return buried


def _results(other: Database, year_start: str) -> Iterator[tuple[object, ...]]:
    # Being a generator keeps a failure to write from being blamed on the file that is being read.
    with other.reading() as source:
        yield from source.execute(f"SELECT {COLUMNS} {_PUPILS_RESULTS} AND At >= ?", (year_start,))


def _earlier(other: Database, year_start: str) -> list[tuple[str]]:
    with other.reading() as source:
        return source.execute(f"SELECT ID {_PUPILS_RESULTS} AND At < ?", (year_start,)).fetchall()


def _unknown_units(db: Connection, after_row: int) -> dict[str, int]:
    words = {key(word) for (word,) in db.execute("SELECT Word FROM Words")}
    unknown: Counter[str] = Counter()
    for unit, word, count in db.execute(
        "SELECT Unit, Word, count(*) FROM Results WHERE rowid > ? GROUP BY Unit, Word", (after_row,)
    ):
        if key(word) not in words:
            unknown[unit] += count
    return dict(unknown)
