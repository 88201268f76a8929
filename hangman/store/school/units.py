"""Units and their words in the database. A deleted unit is only hidden, and keeps its words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.ids import APART, Joins, new_id
from hangman.core.units import Unit, Word, content_id
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import UnitJoinRow

# Ties are not settled by ID, which differs between computers.
PLAY_ORDER = "ORDER BY Position IS NULL, Position, Word"
SHOWN_UNITS = "Units WHERE NOT Hidden ORDER BY Position IS NULL, Position, Description, GlobalID"
WORD_COLUMNS = "Word, Hint, Sentence, SayAs, Also, Heading"
CHANGES_OF_UNIT = f"TableName IN ('Units', 'Words') AND {tables.KEY_BEGINS}"
DELETED = "That unit has been deleted."
_MANY_WORDS = 1000
# Each statement that runs a trigger has a cost of its own. Old SQLite takes 999 values in one.
_ROWS_IN_AN_INSERT = 100
# Earlier releases numbered a different starter year from 0. When a new computer joins such a lab,
# its starter units must follow the lab's own, and not alternate with them.
FIRST_READY_MADE_POSITION = 1000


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
        self._by_id: dict[str, tuple[int, str]] = {}
        self._by_name: dict[str, tuple[int, str]] = {}
        query = f"SELECT ID, {_text('GlobalID, Description')} FROM {SHOWN_UNITS}"
        for unit_id, own_id, name in db.execute(query):
            self._by_id[self._joins.leader(own_id)] = unit_id, own_id
            self._by_name.setdefault(key(name), (unit_id, own_id))

    def find(self, global_id: str, name: str = "") -> tuple[int, str]:
        """The unit's ID, or 0, and its global ID. One that is gone goes by its name, if given."""
        leader = self._joins.leader(global_id)
        return self._by_id.get(leader) or self._by_name.get(key(name)) or (0, leader)


def joins(db: Connection) -> Joins:
    """Which global IDs are one unit. Units that have become one cannot be parted again."""
    return Joins(db.execute(f"SELECT {_text('A, B')}, 1 FROM UnitJoins WHERE Joined"))


def listings(db: Connection) -> list[Listing]:
    rows = db.execute(
        f"SELECT ID, {_text('Description, Collection, GlobalID')},"
        f" (SELECT count(*) FROM Words WHERE UnitID = Units.ID) FROM {SHOWN_UNITS}"
    )
    return [
        Listing(unit_id, tidy(name), size, collection, own_id)
        for unit_id, name, collection, own_id, size in rows
    ]


def load(db: Connection, unit_id: int) -> Unit | None:
    """A unit in play order. Its text is tidied, as it may have been typed in any SQLite tool."""
    columns = _text("Description, Tip, Collection, GlobalID")
    query = f"SELECT {columns} FROM Units WHERE ID = ? AND NOT Hidden"
    row = db.execute(query, (unit_id,)).fetchone()
    if row is None:
        return None
    name, tip, collection, own_id = row
    words = tuple(words_of(db, unit_id).values())
    return Unit(tidy(name), words, tidy(tip), unit_id, collection=collection, global_id=own_id)


def words_of(db: Connection, unit_id: int) -> dict[int, Word]:
    """A unit's words by their IDs, in play order."""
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
    """A word's cells, in the order of WORD_COLUMNS."""
    return *word.texts, "\n".join(word.also), word.heading


def global_id(db: Connection, unit_id: int) -> str:
    """A unit's ID on every computer. A deleted unit is refused."""
    query = "SELECT GlobalID FROM Units WHERE ID = ? AND NOT Hidden"
    row = db.execute(query, (unit_id,)).fetchone()
    if row is None:
        raise Refusal(DELETED)
    return str(row[0])


def load_all(db: Connection) -> list[Unit]:
    loaded = (load(db, listing.id) for listing in listings(db))
    return [unit for unit in loaded if unit]


def by_name(db: Connection, preferred: Collection[int] = ()) -> dict[str, Listing]:
    """Units by the keys of their names. Of two with one name, the preferred or else the first."""
    found: dict[str, Listing] = {}
    for listing in listings(db):
        earlier = found.get(key(listing.name))
        if earlier is None or (listing.id in preferred and earlier.id not in preferred):
            found[key(listing.name)] = listing
    return found


def find(db: Connection, name: str, preferred: Collection[int] = ()) -> Listing:
    """The unit of that name, in any case. An unknown name is refused with the nearest one."""
    known = by_name(db, preferred)
    if key(name) in known:
        return known[key(name)]
    from difflib import get_close_matches

    containing = [other for other in known if key(name) in other]
    nearest = containing or get_close_matches(key(name), known, n=1, cutoff=0.5)
    if nearest:
        advice = f'Did you mean "{known[nearest[0]].name}"?'
    else:
        advice = "The seed script's --list shows them all."
    raise Refusal(f'There is no unit called "{name}". {advice}')


def add(db: Connection, unit: Unit) -> int:
    """Store a new unit after all the others, and give its ID.

    A ready-made one is the same unit on every computer, and yields to any edit made elsewhere.
    """
    own_id = _ready_made_id(db, unit) if unit.collection else new_id()
    yields_to_edits = bool(unit.collection) and not _is_stamped(db, own_id)
    _keep_apart_from_namesakes(db, own_id, unit.name)
    db.execute("DELETE FROM Units WHERE GlobalID = ?", (own_id,))  # a ready-made one, hidden
    added = db.execute(
        "INSERT INTO Units (Description, Tip, Collection, GlobalID, Position)"
        " VALUES (?, ?, ?, ?, ?)",
        (unit.name, unit.tip, unit.collection, own_id, _next_position(db, unit)),
    )
    unit_id = added.lastrowid or 0
    append(db, unit_id, unit.words)
    if yields_to_edits:
        lower = f"UPDATE Changes SET Stamp = {tables.LOWEST} WHERE {CHANGES_OF_UNIT}"
        db.execute(lower, {"id": own_id})
    return unit_id


def _next_position(db: Connection, unit: Unit) -> int:
    (last,) = db.execute("SELECT coalesce(max(Position) + 1, 0) FROM Units").fetchone()
    return max(int(last), FIRST_READY_MADE_POSITION) if unit.collection else int(last)


def append(db: Connection, unit_id: int, words: Sequence[Word]) -> None:
    """Add words at the end of a unit."""
    withdraw_corrections(db, unit_id, (word.text for word in words))
    last = "SELECT coalesce(max(Position) + 1, 0) FROM Words WHERE UnitID = ?"
    (start,) = db.execute(last, (unit_id,)).fetchone()
    rows = [(unit_id, place, *cells(word)) for place, word in enumerate(words, int(start))]
    with stamped_together(db, len(words)):
        for first in range(0, len(rows), _ROWS_IN_AN_INSERT):
            batch = rows[first : first + _ROWS_IN_AN_INSERT]
            values = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?)"] * len(batch))
            db.execute(
                f"INSERT INTO Words (UnitID, Position, {WORD_COLUMNS}) VALUES {values}",
                [cell for row in batch for cell in row],
            )


def update_word(db: Connection, word_id: int, word: Word) -> None:
    change = f"UPDATE Words SET ({WORD_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE ID = ?"
    db.execute(change, (*cells(word), word_id))


def withdraw_corrections(db: Connection, unit_id: int, entered: Iterable[str]) -> None:
    """A spelling that is entered in a unit again is no longer a typo there."""
    corrections = tables.CORRECTIONS.rows(db)
    if not corrections:
        return
    own_ids = joins(db).ids(global_id(db, unit_id))
    spellings = set(map(key, entered))
    for row in corrections:
        if row.global_unit in own_ids and row.old in spellings:
            tables.CORRECTIONS.delete(db, "GlobalUnit = ? AND Old = ?", row.global_unit, row.old)


def remove(db: Connection, unit_id: int) -> None:
    db.execute("UPDATE Units SET Hidden = 1 WHERE ID = ?", (unit_id,))


def remove_collection(db: Connection, collection: str) -> int:
    """Delete every unit that came from a ready-made collection, and give how many there were."""
    hide = "UPDATE Units SET Hidden = 1 WHERE Collection = ? AND Collection != '' AND NOT Hidden"
    return db.execute(hide, (collection,)).rowcount


@contextmanager
def stamped_together(db: Connection, count: int) -> Iterator[None]:
    """Stamp many new words at once: triggers that run for each make it three times as slow.

    `count` is how many words will be added. None may be deleted meanwhile.
    """
    named = "SELECT name, sql FROM sqlite_master WHERE name IN ('WordsAdded', 'WordGoesLast')"
    triggers = db.execute(named).fetchall() if count >= _MANY_WORDS else []
    if not triggers:
        yield
        return
    (last,) = db.execute("SELECT coalesce(max(ID), 0) FROM Words").fetchone()
    for name, _ in triggers:
        db.execute(f"DROP TRIGGER {name}")
    yield  # after a failure, the rollback brings them back
    for _, sql in triggers:
        db.execute(sql)
    changed = f"SELECT 'Words', {tables.WORDS.key_of('Words')} FROM Words WHERE ID > ?"
    db.execute(f"INSERT INTO Changed {changed}", (last,))


def _ready_made_id(db: Connection, unit: Unit) -> str:
    """The ID that its words give it, unless a copy that the teacher has renamed is using that."""
    wanted = joins(db).leader(content_id(unit.name, (word.text for word in unit.words)))
    in_use = "SELECT 1 FROM Units WHERE GlobalID = ? AND NOT Hidden"
    return new_id() if db.execute(in_use, (wanted,)).fetchone() else wanted


def _keep_apart_from_namesakes(db: Connection, own_id: str, name: str) -> None:
    """Two units of one name that were made side by side, as for two groups, never become one."""
    for other in tables.UNITS.rows(db, "Description = ? COLLATE NOCASE AND NOT Hidden", name):
        first, second = sorted([own_id, other.global_id])
        tables.UNIT_JOINS.put(db, UnitJoinRow(first, second, APART))


def _is_stamped(db: Connection, own_id: str) -> bool:
    stamps = db.execute(f"SELECT 1 FROM Changes WHERE {CHANGES_OF_UNIT}", {"id": own_id})
    return stamps.fetchone() is not None


def _text(columns: str) -> str:
    return ", ".join(f"CAST({column} AS TEXT)" for column in columns.split(", "))
