"""The one merge rule, which sync, --merge and the archive all use.

Results are a union. Of two versions of any other row, the one with the later stamp stands, and a
tombstone is a version too. Equal stamps are settled by content, so order makes no difference.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from hangman.store import tables
from hangman.store.backups import erasing
from hangman.store.database import Connection
from hangman.store.school import results, units
from hangman.store.tables import SEPARATOR, TABLES, SharedTable

_UNIT_ID = "(SELECT ID FROM Units WHERE GlobalID = ?)"
_CHANGE = "TableName = ? AND Key = ?"
_ADD_RESULT = (
    f"INSERT INTO Results ({results.COLUMNS}, File) VALUES ({', '.join('?' * 14)})"
    # Clones that were upgraded apart may disagree on an old result's unit.
    " ON CONFLICT (ID) DO UPDATE SET GlobalUnit = excluded.GlobalUnit, File = excluded.File"
    " WHERE excluded.GlobalUnit > GlobalUnit"
    " OR (excluded.GlobalUnit = GlobalUnit AND excluded.File IS NOT NULL)"
)


class Fact(NamedTuple):
    """One version of one row."""

    table: str
    key: str
    stamp: int
    values: tuple[Any, ...] | None  # None for a tombstone

    @property
    def owner(self) -> str:
        """The pupil whose row it may be."""
        return self.key.partition(SEPARATOR)[0] if TABLES[self.table].personal else ""


def read(
    db: Connection, names: Iterable[str] = TABLES, where: str = "1", **given: str
) -> list[Fact]:
    """The rows and tombstones whose Changes meet a condition. An unsound row is neither."""
    found = []
    for name in names:
        table = TABLES[name]
        chosen = f"TableName = '{name}' AND ({where})"
        stamps = dict(db.execute(f"SELECT Key, Stamp FROM Changes WHERE {chosen}", given))
        if not stamps:
            continue
        for key, sound, *values in db.execute(
            f"SELECT {', '.join(['Key', table.sound(name), *table.values])} FROM {name}"
            f" CROSS JOIN Changes ON Key = {table.key_of(name)} WHERE {chosen}",
            given,
        ):
            if (stamp := stamps.pop(key, None)) is not None and sound:
                found.append(Fact(name, key, stamp, tuple(values)))
        found += [Fact(name, key, stamp, None) for key, stamp in stamps.items()]
    return list(filter(is_sound, found))


def is_sound(fact: Fact) -> bool:
    table = TABLES.get(fact.table)
    if not table or type(fact.key) is not str or fact.key.count(SEPARATOR) + 1 < len(table.key):
        return False
    kinds = [int if column in tables.NUMBERS else str for column in table.values]
    shaped = fact.values is None or list(map(type, fact.values)) == kinds
    small = all(abs(n) < 2**63 for n in fact.values or () if type(n) is int)
    return shaped and small and type(fact.stamp) is int and 0 <= fact.stamp < 2**62


def read_results(db: Connection, where: str = "1", *given: object) -> Iterator[Sequence[Any]]:
    """Pupils' results, as they are stored. Guests' stay on their own computer."""
    yield from db.execute(
        f"SELECT {results.COLUMNS} FROM Results"
        f" WHERE typeof(PupilID) = 'text' AND {results.SOUND} AND {where}",
        given,
    )


def take_results(db: Connection, rows: Iterable[Sequence[Any]], file: int | None = None) -> int:
    """Gives how many were new."""
    (last,) = db.execute("SELECT coalesce(max(rowid), 0) FROM Results").fetchone()
    db.executemany(_ADD_RESULT, ((*row, file) for row in rows))
    return int(db.execute("SELECT count(*) FROM Results WHERE rowid > ?", (last,)).fetchone()[0])


def take(db: Connection, facts: Iterable[Fact], file: int | None = None) -> int:
    """Merge another computer's facts, from a row of SyncFiles or none. Gives how many were news."""
    by_table: dict[str, list[Fact]] = {name: [] for name in TABLES}
    for fact in facts:
        by_table[fact.table].append(fact)
    news, erased, leader = 0, erasing.erased(db), units.joins(db).leader
    for name, offered in by_table.items():
        for fact in offered:
            if name in ("Units", "Words"):
                unit, *rest = fact.key.partition(SEPARATOR)
                fact = fact._replace(key="".join([leader(unit), *rest]))
            if fact.owner not in erased:
                news += _take(db, fact, file)
        if offered and name == "Departures":
            before, erased = erased, erasing.erased(db)
            erasing.bury(db, erased - before)
        elif offered and name == "UnitJoins":
            unite_units(db)
            leader = units.joins(db).leader
    return news


def unite_units(db: Connection) -> None:
    """Make each set of joined units one unit, by the same rule, under its leader's global ID."""
    joined = units.joins(db)
    stamped = db.execute("SELECT Key FROM Changes WHERE TableName = 'Units'").fetchall()
    for leader in {joined.leader(key) for (key,) in stamped if joined.leader(key) != key}:
        ids = sorted(joined.ids(leader))
        versions = [f for own in ids for f in read(db, TABLES, units.CHANGES_OF_UNIT, id=own)]
        theirs = f"GlobalID IN ({tables.marks(ids)})"
        # The unit that was here first keeps its ID, which an open window may be using.
        (kept,) = db.execute(f"SELECT min(ID) FROM Units WHERE {theirs}", ids).fetchone()
        db.execute(f"DELETE FROM Units WHERE {theirs} AND ID != ?", (*ids, kept))
        db.execute("DELETE FROM Words WHERE UnitID = ?", (kept,))
        db.execute("UPDATE Units SET GlobalID = ? WHERE ID = ?", (leader, kept))
        db.executemany(
            f"DELETE FROM Changes WHERE {units.CHANGES_OF_UNIT}", ({"id": own} for own in ids)
        )
        take(db, sorted(versions, key=lambda fact: -fact.stamp))


def write(db: Connection, fact: Fact) -> bool:
    """Make the row so, as a change made here and now. False for a word whose unit is gone."""
    table = TABLES[fact.table]
    where, key = _finding(table, fact.key)
    if fact.values is None:
        db.execute(f"DELETE FROM {table.name} WHERE {where}", key)
        return True
    if table.name == "Words" and not db.execute(f"SELECT {_UNIT_ID}", key[:1]).fetchone()[0]:
        return False
    # Not REPLACE, which would give a unit or a word a new ID.
    changes = ", ".join([f"{c} = ?" for c in table.values] or [f"{table.key[0]} = {table.key[0]}"])
    if not db.execute(
        f"UPDATE {table.name} SET {changes} WHERE {where}", (*fact.values, *key)
    ).rowcount:
        cells = ", ".join(_UNIT_ID if column == "UnitID" else "?" for column in table.columns)
        db.execute(
            f"INSERT INTO {table.name} ({', '.join(table.columns)}) VALUES ({cells})",
            (*key, *fact.values),
        )
    return True


def set_stamp(db: Connection, fact: Fact, file: int | None = None) -> None:
    db.execute("REPLACE INTO Changes VALUES (?, ?, ?, ?)", (*fact[:3], file))


def _take(db: Connection, fact: Fact, file: int | None) -> bool:
    own = db.execute(f"SELECT Stamp FROM Changes WHERE {_CHANGE}", fact[:2]).fetchone()
    if own and own[0] > fact.stamp:
        return False
    if own and own[0] == fact.stamp:
        ours, theirs = _content(_stored(db, fact)), _content(fact)
        if ours == theirs and file is not None:
            set_stamp(db, fact, file)
        if ours >= theirs:
            return False
    orphans = []
    if fact.table == "Units" and fact.values is None:
        orphans = [w for w in read(db, ["Words"], tables.KEY_BEGINS, id=fact.key) if w.values]
    if write(db, fact):
        set_stamp(db, fact, file)
    else:
        orphans = [fact]
    # A word goes with its unit, by the least margin: a restore may be bringing both back.
    for word in orphans:
        set_stamp(db, word._replace(stamp=word.stamp + 1))
    return True


def _stored(db: Connection, like: Fact) -> Fact:
    table = TABLES[like.table]
    where, key = _finding(table, like.key)
    columns = ", ".join(["1", *table.values])
    sound = table.sound(table.name)
    row = db.execute(
        f"SELECT {columns} FROM {table.name} WHERE {where} AND {sound}", key
    ).fetchone()
    return like._replace(values=row and row[1:])


def _content(fact: Fact) -> tuple[bool, tuple[Any, ...]]:
    return fact.values is not None, fact.values or ()


def _finding(table: SharedTable, key: str) -> tuple[str, list[str]]:
    where = " AND ".join(f"{c} = {_UNIT_ID if c == 'UnitID' else '?'}" for c in table.key)
    return where, key.split(SEPARATOR, len(table.key) - 1)
