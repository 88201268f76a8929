"""Restore at the desk: what the teacher is told first, and the step that she can undo."""

from datetime import datetime

from hangman.report.tables import counted, listed
from hangman.store import undo
from hangman.store.backups import backup
from hangman.store.database import Database


def consequences(preview: backup.RestorePreview) -> list[str]:
    """What a restore will do, in paragraphs."""
    said = [
        f"It has {counted(preview.units, 'unit')} and {counted(preview.pupils, 'student')}. "
        "Words, plans, class lists and settings, with any PIN, go back to how they were.",
        "Students, answers and grades that came since are kept, and so are corrected spellings.",
    ]
    if len(preview.classes) > 1:
        said.append(f"It reaches every class: {listed(preview.classes, 6)}.")
    if preview.newer_units:
        said.append(f"These newer units are taken out: {listed(preview.newer_units, 6)}.")
    if preview.moved:
        said.append(f"These students go back to where they were: {listed(preview.moved, 6)}.")
    if preview.undoes_new_year:
        said.append("It is from before New School Year, so last year's students come back.")
    if preview.syncs:
        said.append("Every computer that syncs with this one will follow.")
    if preview.erased:
        names = listed(preview.erased, 40)
        said.append(f"It has students whom you have erased since: {names}.")
    return said


def restore(database: Database, path: str, now: datetime, with_erased: bool = True) -> str:
    """Restore a backup, as one step for Undo. Gives the path of a copy of what was there."""
    return backup.restore(undo.recorded(database, "Restore"), path, now, with_erased)
