"""Making a new database, and the ordered steps that bring an earlier one up to date."""

from collections.abc import Callable
from sqlite3 import Connection

from hangman.store import tables
from hangman.store.migrations import schema

APPLICATION_ID = int.from_bytes(b"HANG", "big")
VERSION = 3  # as user_version in db/schema.sql


def create(db: Connection) -> None:
    schema.run(db, schema.CURRENT)
    begin_stamping(db)


def migrate(db: Connection) -> None:
    """Bring a file of any earlier format up to the current one, inside the open transaction."""
    from hangman.store.migrations import format_1, format_2

    # By the format that each starts from. A step leaves the file in some later format.
    steps: dict[int, Callable[[Connection], None]] = {
        1: format_1.upgrade,
        2: format_2.upgrade,
    }
    for version, step in steps.items():
        if db.execute("PRAGMA user_version").fetchone() == (version,):
            step(db)
    begin_stamping(db)


def begin_stamping(db: Connection) -> None:
    """Give each row that has no stamp the lowest, unless changes are being stamped already."""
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


def erase_from_earlier_format(db: Connection, version: int, pupil_id: str) -> None:
    """Erase a pupil from the copy that was kept at an upgrade, which stays in its own format."""
    from hangman.store.migrations import format_1, format_2

    if version == 1:
        format_1.erase(db, pupil_id)
    else:
        format_2.erase(db, pupil_id)
