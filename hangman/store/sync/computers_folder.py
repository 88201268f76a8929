"""Giving a database the sync folder that a technician set for the whole computer.

The folder is noted at once and joined by the next sync that can reach it.
"""

from hangman.store import location, notes
from hangman.store.database import Connection, Database


def adopt(database: Database, creating: bool) -> bool:
    """Note the computer's folder in a database that should have it, and return whether it did.

    That is the game's own database, or one that the command is `creating`, unless it has a folder
    or has stopped syncing. A missing database is made empty: its words will come from the folder.
    """
    folder = location.computers_sync_folder()
    if not folder:
        return False
    is_new = database.is_new()
    if database.path != location.database_path() and not (is_new and creating):
        return False
    if not is_new:
        with database.reading() as db:
            if _has_chosen(db):
                return False
    with database.writing(create=True) as db:
        notes.put(db, notes.FOLDER_TO_JOIN, folder)
        if is_new:
            notes.put(db, notes.AWAITS_FIRST_SYNC, "yes")
    return True


def never_adopt(db: Connection) -> None:
    """Keep the computer's folder from a backup, an archive or a database that stopped syncing."""
    notes.put(db, notes.SYNC_STOPPED, "yes")
    notes.put(db, notes.FOLDER_TO_JOIN, "")
    notes.put(db, notes.AWAITS_FIRST_SYNC, "")


def syncs(db: Connection) -> bool:
    """Whether the database has a sync folder, or one that it is still to join."""
    return bool(notes.get(db, notes.SYNC_FOLDER) or notes.get(db, notes.FOLDER_TO_JOIN))


def awaits_first_sync(db: Connection) -> bool:
    """Whether the database began empty, and may still lack the teacher's words, tests and PIN."""
    return bool(notes.get(db, notes.AWAITS_FIRST_SYNC))


def _has_chosen(db: Connection) -> bool:
    """Whether the database syncs, has synced, or was told not to."""
    names = (notes.SYNC_FOLDER, notes.SYNC_ORIGINS, notes.SYNC_STOPPED)
    return any(notes.get(db, name) for name in names)
