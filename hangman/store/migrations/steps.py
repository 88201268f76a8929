"""The schema, and bringing an older file up to it."""

import sqlite3

from hangman import shipped
from hangman.store import tables

APPLICATION_ID = int.from_bytes(b"HANG", "big")
VERSION = 2  # as user_version in db/schema.sql


def create(db: sqlite3.Connection) -> None:
    _create_tables(db)
    begin_stamping(db)


def migrate(db: sqlite3.Connection) -> None:
    """Turn format 1 into the current one, inside the open transaction."""
    from hangman.store.migrations import format_1

    format_1.set_aside(db)
    _create_tables(db)
    format_1.carry_over(db)
    begin_stamping(db)


def begin_stamping(db: sqlite3.Connection) -> None:
    """Give the rows that are there the lowest stamp, unless changes are being stamped already."""
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'UnitsAdded'").fetchone():
        return
    for name, table in tables.TABLES.items():
        db.execute(
            "INSERT OR IGNORE INTO Changes (TableName, Key, Stamp)"
            f" SELECT ?, {table.key_of(name)}, ? FROM {name}",
            (name, tables.LOWEST),
        )
    for trigger in tables.triggers():
        db.execute(trigger)


def _create_tables(db: sqlite3.Connection) -> None:
    """A statement at a time, since executescript would commit the open transaction first."""
    statement = ""
    for line in shipped.read("db/schema.sql").decode("utf-8").splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""
