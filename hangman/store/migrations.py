"""The schema, and the steps that bring an older file up to it."""

import sqlite3

from hangman import shipped

APPLICATION_ID = int.from_bytes(b"HANG", "big")

# STEPS[0] is the SQL that turns format 1 into format 2, and so on. A change to db/schema.sql adds
# a step here and raises user_version there.
STEPS: list[str] = []


def current_version() -> int:
    return len(STEPS) + 1


def create(db: sqlite3.Connection) -> None:
    _run(db, shipped.read("db/schema.sql").decode("utf-8"))


def migrate(db: sqlite3.Connection, version: int) -> None:
    for step in STEPS[version - 1 :]:
        _run(db, step)
    db.execute(f"PRAGMA user_version = {current_version()}")


def _run(db: sqlite3.Connection, script: str) -> None:
    """Run a script inside the open transaction, which executescript would commit first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""
    db.execute(statement)
