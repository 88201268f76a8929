"""Syncing before and after one of the teacher's commands."""

from datetime import datetime

from hangman.core.refusal import Refusal
from hangman.store.database import Database
from hangman.store.sync import computers_folder


def before_command(database: Database, creating: bool) -> list[str]:
    """Join the computer's sync folder if that is due, so that the command sees what is in it."""
    if computers_folder.adopt(database, creating):
        return after_command(database)
    return []


def after_command(database: Database) -> list[str]:
    """Send a change on its way, if this computer syncs. The change stands even if that fails."""
    try:
        with database.reading() as db:
            if not computers_folder.syncs(db):
                return []
        from hangman.report import as_text, sync_summary
        from hangman.store.sync.exchange import sync

        synced = sync(database, datetime.now())
    except Refusal as refusal:
        return [f"Not synced yet. {refusal}"]
    said = *sync_summary.sentences(synced), str(synced.unsent or "")
    return list(map(as_text.safe, filter(None, said)))
