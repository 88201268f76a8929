"""The teacher's edits by hand, to units and their words."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word, check_word
from hangman.store.database import Connection
from hangman.store.school import units


class OpenUnit(NamedTuple):
    """A unit, with the IDs by which its words are edited."""

    id: int
    name: str
    tip: str
    words: dict[int, Word]  # in play order


def open_unit(db: Connection, unit_id: int) -> OpenUnit:
    query = "SELECT Description, Tip FROM Units WHERE ID = ? AND NOT Hidden"
    row = db.execute(query, (unit_id,)).fetchone()
    if row is None:
        raise Refusal(units.DELETED)
    name, tip = row
    return OpenUnit(unit_id, tidy(name), tidy(tip), units.words_of(db, unit_id))


def search(db: Connection, text: str) -> set[int]:
    """The IDs of the units that have the text in their name or in one of their words."""
    wanted = key(text)
    rows = db.execute(
        "SELECT ID, Description FROM Units WHERE NOT Hidden UNION ALL"
        " SELECT UnitID, Word FROM Words JOIN Units ON Units.ID = UnitID WHERE NOT Hidden"
    )
    return {unit_id for unit_id, found in rows if wanted in key(found)}


def add_unit(db: Connection, name: str, tip: str) -> int:
    return units.add(db, Unit(_free_name(db, name), tip=tidy(tip)))


def describe_unit(db: Connection, unit_id: int, name: str, tip: str) -> int:
    _check_unit(db, unit_id)
    values = _free_name(db, name, unit_id), tidy(tip), unit_id
    db.execute("UPDATE Units SET Description = ?, Tip = ? WHERE ID = ?", values)
    return unit_id


def move_unit(db: Connection, unit_id: int, places: int) -> None:
    """Move a unit so many places later, or earlier if negative, but no further than an end."""
    order = db.execute(f"SELECT ID, Position FROM {units.SHOWN_UNITS}")
    db.executemany("UPDATE Units SET Position = ? WHERE ID = ?", _moved(order, unit_id, places))


def checked_word(word: Word) -> Word:
    """A typed word with each part tidied, unless it cannot be played."""
    text, hint, sentence, say_as = map(tidy, word.texts)
    if not text:
        raise Refusal("Type the word itself too.")
    check_word(text)
    also = [other for other in map(tidy, word.also) if other and key(other) != key(text)]
    for other in also:
        check_word(other)
    return Word(text, hint, sentence, say_as, tuple(dict.fromkeys(also)), word.heading)


def save_word(db: Connection, unit_id: int, word_id: int, word: Word) -> int:
    """Make a word just as it is given, and give its ID. One that the unit lacks goes at the end."""
    word = checked_word(word)
    _check_unit(db, unit_id)
    spellings = dict(db.execute("SELECT ID, Word FROM Words WHERE UnitID = ?", (unit_id,)))
    alike = [other_id for other_id, other in spellings.items() if key(other) == key(word.text)]
    if alike and word_id not in alike:
        raise Refusal(f"“{word.text}” is already in this unit.")
    if word_id in spellings:
        units.withdraw_corrections(db, unit_id, [word.text])
        units.update_word(db, word_id, word)
        return word_id
    units.append(db, unit_id, [word])
    return int(db.execute("SELECT max(ID) FROM Words").fetchone()[0])


def move_word(db: Connection, unit_id: int, word_id: int, places: int) -> None:
    query = f"SELECT ID, Position FROM Words WHERE UnitID = ? {units.PLAY_ORDER}"
    order = db.execute(query, (unit_id,))
    db.executemany("UPDATE Words SET Position = ? WHERE ID = ?", _moved(order, word_id, places))


def remove_words(db: Connection, word_ids: Iterable[int]) -> None:
    db.executemany("DELETE FROM Words WHERE ID = ?", ((word_id,) for word_id in word_ids))


def _check_unit(db: Connection, unit_id: int) -> None:
    if not db.execute("SELECT 1 FROM Units WHERE ID = ? AND NOT Hidden", (unit_id,)).fetchone():
        raise Refusal(units.DELETED)


def _free_name(db: Connection, text: str, unit_id: int = 0) -> str:
    name = tidy(text)
    if not name:
        raise Refusal("A unit needs a name.")
    alike = {other.id: other.name for other in units.listings(db) if key(other.name) == key(name)}
    if alike and unit_id not in alike:
        raise Refusal(f"There is already a unit called “{min(alike.values())}”.")
    return name


def _moved(order: Iterable[tuple[int, int]], moving: int, places: int) -> list[tuple[int, int]]:
    """From each row's ID and position, the new position and ID of those that change."""
    positions = dict(order)
    if moving not in positions:
        return []
    ids = list(positions)
    first = positions[ids[0]] if isinstance(positions[ids[0]], int) else 0
    place = ids.index(moving)
    ids.insert(max(0, place + places), ids.pop(place))
    return [(new, row) for new, row in enumerate(ids, first) if positions[row] != new]
