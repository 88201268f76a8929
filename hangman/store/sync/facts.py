"""The one merge rule, which sync, --merge and Restore all use.

Results are a union. Of two versions of any other row, the one with the later stamp stands, and a
tombstone is a version too. Equal stamps are settled by content, so order makes no difference.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from hangman.store import changes, tables
from hangman.store.backups import erasing
from hangman.store.changes import Fact
from hangman.store.database import Connection
from hangman.store.rows import ResultRow
from hangman.store.school import units
from hangman.store.tables import RESULTS, SEPARATOR, TABLES

_RESULT_COLUMNS = ", ".join(RESULTS.columns)
# Guests' results stay on their own computer, and so does a row that a hand has put a blob in.
# Blobs sort after all text.
SHARED_RESULT = f"PupilID IS NOT NULL AND max({_RESULT_COLUMNS}) < x''"
_ADD_RESULT = (
    f"INSERT INTO Results ({_RESULT_COLUMNS}, File) VALUES ({tables.marks(RESULTS.columns)}, ?)"
    # Clones that were upgraded apart may disagree on an old result's unit.
    " ON CONFLICT (ID) DO UPDATE SET GlobalUnit = excluded.GlobalUnit, File = excluded.File"
    " WHERE excluded.GlobalUnit > GlobalUnit"
    " OR (excluded.GlobalUnit = GlobalUnit AND excluded.File IS NOT NULL)"
)


def read_results(db: Connection, where: str = "1", *given: object) -> Iterator[ResultRow]:
    """Pupils' results that meet an SQL condition, as they are stored."""
    query = f"SELECT {_RESULT_COLUMNS} FROM Results WHERE {SHARED_RESULT} AND {where}"
    return map(ResultRow._make, db.execute(query, given))


def take_results(
    db: Connection,
    rows: Iterable[Sequence[object]],
    file: int | None = None,
    extras: Mapping[str, str] | None = None,
) -> int:
    """Add the results that are not here yet, and return how many those were.

    `extras` has, by result ID, the values that only a later release understands.
    """
    (last,) = db.execute("SELECT coalesce(max(rowid), 0) FROM Results").fetchone()
    db.executemany(_ADD_RESULT, ((*row, file) for row in rows))
    if extras:
        db.executemany("UPDATE Results SET Extra = ?2 WHERE ID = ?1", extras.items())
    return int(db.execute("SELECT count(*) FROM Results WHERE rowid > ?", (last,)).fetchone()[0])


def take(db: Connection, facts: Iterable[Fact], file: int | None = None) -> int:
    """Merge another computer's facts, and return how many changed something here.

    `file` is the row of SyncFiles that holds them, if they came from the sync folder.
    """
    by_table: dict[str, list[Fact]] = {name: [] for name in TABLES}
    for fact in facts:
        by_table.setdefault(fact.table, []).append(fact)
    news = 0
    erased = erasing.erased(db)
    leader = units.joins(db).leader
    for name, offered in by_table.items():
        for fact in offered:
            if name in ("Units", "Words"):
                unit, separator, word = fact.key.partition(SEPARATOR)
                fact = fact._replace(key=leader(unit) + separator + word)
            if fact.owner not in erased and _take(db, fact, file):
                news += 1
        if offered and name == "Departures":
            before, erased = erased, erasing.erased(db)
            erasing.delete_rows(db, erased - before)
        elif offered and name == "UnitJoins":
            unite_units(db)
            leader = units.joins(db).leader
    return news


def unite_units(db: Connection) -> None:
    """Make each set of joined units one unit, by the same rule, under its leader's global ID."""
    joined = units.joins(db)
    stamped = db.execute("SELECT Key FROM Changes WHERE TableName = 'Units'").fetchall()
    for leader in {joined.leader(key) for (key,) in stamped if joined.leader(key) != key}:
        _unite(db, leader, sorted(joined.ids(leader)))


def _unite(db: Connection, leader: str, global_ids: list[str]) -> None:
    """Take the units apart into facts, and merge those again under the leader's global ID."""
    versions = []
    for global_id in global_ids:
        versions += changes.read(db, ["Units", "Words"], units.CHANGES_OF_UNIT, id=global_id)
    theirs = f"GlobalID IN ({tables.marks(global_ids)})"
    # The unit that was here first keeps its ID, which an open window may be using.
    (kept,) = db.execute(f"SELECT min(ID) FROM Units WHERE {theirs}", global_ids).fetchone()
    db.execute(f"DELETE FROM Units WHERE {theirs} AND ID != ?", (*global_ids, kept))
    db.execute("DELETE FROM Words WHERE UnitID = ?", (kept,))
    db.execute("UPDATE Units SET GlobalID = ? WHERE ID = ?", (leader, kept))
    for global_id in global_ids:
        db.execute(f"DELETE FROM Changes WHERE {units.CHANGES_OF_UNIT}", {"id": global_id})
    take(db, sorted(versions, key=lambda fact: -fact.stamp))


def _take(db: Connection, fact: Fact, file: int | None) -> bool:
    """Make the row as the fact says, unless this database's version stands. Returns whether."""
    own = changes.stored(db, fact.table, fact.key)
    if own and _rank(own) >= _rank(fact):
        if file is not None and _rank(own) == _rank(fact):
            changes.set_stamp(db, fact, file)
        return False
    orphans = []
    if fact.table == "Units" and fact.values is None:
        words = changes.read(db, ["Words"], tables.KEY_BEGINS, id=fact.key)
        orphans = [word for word in words if word.values]
    if changes.write(db, fact):
        changes.set_stamp(db, fact, file)
    else:
        orphans = [fact]
    # A word goes with its unit, by the least margin: a restore may be bringing both back.
    for word in orphans:
        changes.set_stamp(db, word._replace(stamp=word.stamp + 1, values=None))
    return True


def _rank(fact: Fact) -> tuple[int, bool, tuple[object, ...], str]:
    """Of two versions of a row, the one with the higher rank stands."""
    if fact.values is None:
        return fact.stamp, False, (), ""
    return fact.stamp, True, fact.values, fact.extra
