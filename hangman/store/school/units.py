"""Units and their words in the database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.ids import APART, Joins, new_id
from hangman.core.units import Unit, Word, content_id
from hangman.store import tables
from hangman.store.database import Connection

# Ties are not settled by ID, which differs between computers.
PLAY_ORDER = "ORDER BY Position IS NULL, Position, Word"
UNIT_ORDER = "ORDER BY Position IS NULL, Position, Description, GlobalID"
WORD_COLUMNS = "Word, Hint, Sentence, SayAs, Also, Heading"
_MANY_WORDS = 1000
CHANGES_OF_UNIT = f"TableName IN ('Units', 'Words') AND {tables.KEY_BEGINS}"


class Listing(NamedTuple):
    """A unit without its words."""

    id: int
    name: str
    size: int
    collection: str = ""
    global_id: str = ""


class UnitFinder:
    """Finds today's unit from the global ID that a result, a plan or a test was stored with."""

    def __init__(self, db: Connection) -> None:
        self._joins = joins(db)
        rows = db.execute(f"SELECT ID, {_text('GlobalID, Description')} FROM Units {UNIT_ORDER}")
        found = [(unit_id, global_id, key(name)) for unit_id, global_id, name in rows]
        self._by_id = {self._joins.leader(row[1]): row[:2] for row in found}
        self._by_name = {row[2]: row[:2] for row in reversed(found)}

    def find(self, global_id: str, name: str = "") -> tuple[int, str]:
        """Its ID, or 0, and its global ID. One that is not here goes by its name, if given."""
        by_id = self._by_id.get(leader := self._joins.leader(global_id))
        return by_id or self._by_name.get(key(name)) or (0, leader)


def joins(db: Connection) -> Joins:
    """Units that have become one cannot be parted again, so no row that parts them counts."""
    return Joins(db.execute(f"SELECT {_text('A, B')}, 1 FROM UnitJoins WHERE Joined"))


def listings(db: Connection) -> list[Listing]:
    rows = db.execute(
        f"SELECT ID, {_text('Description, Collection, GlobalID')},"
        f" (SELECT count(*) FROM Words WHERE UnitID = Units.ID) FROM Units {UNIT_ORDER}"
    )
    return [Listing(unit_id, tidy(name), size, *rest) for unit_id, name, *rest, size in rows]


def load(db: Connection, unit_id: int) -> Unit | None:
    """A unit in play order. Its text is tidied, as it may have been typed in any SQLite tool."""
    columns = _text("Description, Tip, Collection, GlobalID")
    row = db.execute(f"SELECT {columns} FROM Units WHERE ID = ?", (unit_id,)).fetchone()
    if row is None:
        return None
    words = tuple(words_of(db, unit_id).values())
    return Unit(tidy(row[0]), words, tidy(row[1]), unit_id, collection=row[2], global_id=row[3])


def words_of(db: Connection, unit_id: int) -> dict[int, Word]:
    """By ID, in play order."""
    rows = db.execute(
        f"SELECT ID, {_text(WORD_COLUMNS)} FROM Words WHERE UnitID = ? {PLAY_ORDER}", (unit_id,)
    )
    return {
        word_id: Word(
            tidy(text),
            tidy(hint),
            tidy(sentence),
            tidy(say_as),
            tuple(filter(None, map(tidy, also.splitlines()))) if also else (),
            heading and tidy(heading),
        )
        for word_id, text, hint, sentence, say_as, also, heading in rows
    }


def cells(word: Word) -> tuple[str, ...]:
    """In the order of WORD_COLUMNS."""
    return *word.texts, "\n".join(word.also), word.heading


def global_id(db: Connection, unit_id: int) -> str:
    row = db.execute("SELECT GlobalID FROM Units WHERE ID = ?", (unit_id,)).fetchone()
    if row is None:
        raise Refusal("That unit has been deleted.")
    return str(row[0])


def load_all(db: Connection) -> list[Unit]:
    return [unit for listing in listings(db) if (unit := load(db, listing.id))]


def find(db: Connection, name: str) -> Listing:
    """The unit of that name, in any case. An unknown name is refused with the nearest one."""
    known = {key(listing.name): listing for listing in reversed(listings(db))}
    if key(name) in known:
        return known[key(name)]
    from difflib import get_close_matches

    containing = [other for other in reversed(known) if key(name) in other]
    nearest = containing or get_close_matches(key(name), known, n=1, cutoff=0.5)
    advice = (
        f'Did you mean "{known[nearest[0]].name}"?'
        if nearest
        else "The seed script's --list shows them all."
    )
    raise Refusal(f'There is no unit called "{name}". {advice}')


def add(db: Connection, unit: Unit) -> int:
    """Store a new unit after all the others, and give its ID.

    A ready-made one is the same unit on every computer, and yields to any edit made elsewhere.
    """
    own_id = _ready_made_id(db, unit) if unit.collection else ""
    unchanged = own_id and not _stamped(db, own_id)
    own_id = own_id or new_id()
    namesakes = f"SELECT {_text('GlobalID')} FROM Units WHERE Description = ? COLLATE NOCASE"
    for (other_id,) in db.execute(namesakes, (unit.name,)).fetchall():  # as two groups may have
        tables.put(db, "UnitJoins", *sorted([own_id, other_id]), APART)
    added = db.execute(
        "INSERT INTO Units (Description, Tip, Collection, GlobalID) VALUES (?, ?, ?, ?)",
        (unit.name, unit.tip, unit.collection, own_id),
    )
    unit_id = added.lastrowid or 0
    append(db, unit_id, unit.words)
    if unchanged:
        db.execute(
            f"UPDATE Changes SET Stamp = {tables.LOWEST} WHERE {CHANGES_OF_UNIT}", {"id": own_id}
        )
    return unit_id


def append(db: Connection, unit_id: int, words: Sequence[Word]) -> None:
    last = "SELECT coalesce(max(Position) + 1, 0) FROM Words WHERE UnitID = ?"
    (start,) = db.execute(last, (unit_id,)).fetchone()
    with stamped_together(db, len(words)):
        db.executemany(
            f"INSERT INTO Words (UnitID, Position, {WORD_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            ((unit_id, place, *cells(word)) for place, word in enumerate(words, int(start))),
        )


def remove(db: Connection, unit_id: int) -> None:
    db.execute("DELETE FROM Units WHERE ID = ?", (unit_id,))


@contextmanager
def stamped_together(db: Connection, count: int) -> Iterator[None]:
    """Triggers that run for each word make a long list three times as slow to add.

    `count` is how many words will be added. None may be deleted meanwhile.
    """
    named = "SELECT name, sql FROM sqlite_master WHERE name IN ('WordsAdded', 'WordGoesLast')"
    if count < _MANY_WORDS or not (triggers := db.execute(named).fetchall()):
        yield
        return
    (last,) = db.execute("SELECT coalesce(max(ID), 0) FROM Words").fetchone()
    for name, _ in triggers:
        db.execute(f"DROP TRIGGER {name}")
    yield  # after a failure, the rollback brings them back
    for _, sql in triggers:
        db.execute(sql)
    changed = f"SELECT 'Words', {tables.TABLES['Words'].key_of('Words')} FROM Words WHERE ID > ?"
    db.execute(f"INSERT INTO Changed {changed}", (last,))


def _ready_made_id(db: Connection, unit: Unit) -> str:
    """Empty if it is in use, by a copy that the teacher has renamed."""
    wanted = joins(db).leader(content_id(unit.name, (word.text for word in unit.words)))
    used = db.execute("SELECT 1 FROM Units WHERE GlobalID = ?", (wanted,)).fetchone()
    return "" if used else wanted


def _stamped(db: Connection, own_id: str) -> bool:
    return bool(
        db.execute(f"SELECT 1 FROM Changes WHERE {CHANGES_OF_UNIT}", {"id": own_id}).fetchone()
    )


def _text(columns: str) -> str:
    return ", ".join(f"CAST({column} AS TEXT)" for column in columns.split(", "))
