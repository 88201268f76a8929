"""The SQL of an import: changing a unit's words in place, and rehearsing a change."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from hangman.core.units import Word
from hangman.store.database import Connection, Database
from hangman.store.migrations import steps
from hangman.store.school import units
from hangman.store.school.units import words_of as words_of

_BATCH = 5000


@contextmanager
def rehearsal(database: Database, create: bool) -> Iterator[Connection]:
    """A copy in memory, on which a dry run does all that a real one would."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        if create and database.is_new():
            steps.create(copy)
        else:
            with database.reading() as db:
                db.backup(copy)
        copy.execute("BEGIN")
        yield copy


def append(
    db: Connection, unit_id: int, words: Sequence[Word], on_progress: Callable[[], None]
) -> None:
    for start in range(0, len(words), _BATCH):
        on_progress()
        units.append(db, unit_id, words[start : start + _BATCH])


def update(db: Connection, word_id: int, word: Word) -> None:
    db.execute(
        f"UPDATE Words SET ({units.WORD_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE ID = ?",
        (*units.cells(word), word_id),
    )


def delete(db: Connection, word_ids: Sequence[int]) -> None:
    db.executemany("DELETE FROM Words WHERE ID = ?", ((word_id,) for word_id in word_ids))


def arrange(db: Connection, word_ids: Sequence[int]) -> None:
    db.executemany("UPDATE Words SET Position = ? WHERE ID = ?", enumerate(word_ids))


def set_tip(db: Connection, unit_id: int, tip: str) -> bool:
    """Whether that changed it."""
    change = "UPDATE Units SET Tip = :tip WHERE ID = :id AND Tip != :tip"
    return db.execute(change, {"tip": tip, "id": unit_id}).rowcount > 0
