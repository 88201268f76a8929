"""What one database knows of itself. Nothing here is merged, synced or restored."""

from hangman.store.database import Connection

SYNC_FOLDER = "sync folder"
SYNC_ORIGINS = "circles"  # see sync_state.origins
SYNC_STOPPED = "sync stopped"  # set once it was told not to sync, and in backups and archives
FOLDER_TO_JOIN = "folder to join"  # the computer's sync folder, until it is first reached
AWAITS_FIRST_SYNC = "awaits first sync"  # set in a database that began empty, to be filled by sync
# Set while an erased pupil may still be in the file's unused space, or in its copies.
TO_SCRUB = "to scrub"


def get(db: Connection, name: str) -> str:
    """A note's value, which is empty if there is no such note."""
    row = db.execute("SELECT CAST(Value AS TEXT) FROM Notes WHERE Name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def put(db: Connection, name: str, value: str) -> None:
    """Set a note. An empty value removes it."""
    if value:
        db.execute("REPLACE INTO Notes VALUES (?, ?)", (name, value))
    else:
        db.execute("DELETE FROM Notes WHERE Name = ?", (name,))
