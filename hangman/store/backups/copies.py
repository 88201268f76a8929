"""The copies of a database that the program makes by itself: their names, and the dated ones."""

import os
import re
import time
from contextlib import suppress
from datetime import date

from hangman.core.refusal import Refusal
from hangman.store import notes
from hangman.store.database import Database

DAILY_KEPT, WEEKLY_KEPT = 3, 3
_DAY = r"\d{4}-\d\d-\d\d"
_BESIDE = rf"(before-restore-{_DAY}|archive-{_DAY}|format-\d)(-\d+)?"


def automatic(path: str) -> list[str]:
    """Every copy of the database at this path that the teacher did not save herself."""
    return sorted(_matching(os.path.dirname(path), path, _BESIDE) + _dated(path))


def keep_todays(database: Database, today: date) -> None:
    """Bring today's copy of a sound database up to date. A few days' and weeks' are kept."""
    folder = _folder(database.path)
    stem, extension = os.path.splitext(os.path.basename(database.path))
    path = os.path.join(folder, f"{stem}-{today}{extension}")
    remove_drafts(database.path)
    if os.path.exists(path) and _is_fresh(path, database.path):
        return
    database.verify()
    if not _is_worth_copying(database):
        return
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{folder} could not be made: {error.strerror}.") from error
    database.copy_whole(path)
    _remove_old([copy for copy in _dated(database.path) if copy != path])


def remove_drafts(path: str, older_than: float = 3600) -> None:
    """Remove the half-made copies that a kill left behind."""
    for folder in (os.path.dirname(path), _folder(path)):
        for draft in _matching(folder, path, f"({_BESIDE}|{_DAY})", r"\.\d+\.tmp(-journal)?"):
            if time.time() - _modified(draft) >= older_than:
                with suppress(OSError):
                    os.remove(draft)


def _is_worth_copying(database: Database) -> bool:
    """Not while someone is being erased, nor if it is empty and would push out a good copy."""
    with database.reading() as db:
        if notes.get(db, notes.TO_SCRUB):
            return False
        anything = "SELECT 1 FROM Changes WHERE Stamp UNION ALL SELECT 1 FROM Pupils"
        return db.execute(anything).fetchone() is not None


def _remove_old(earlier: list[str]) -> None:
    """Of the copies from before today, keep the last few days' and one from each of a few weeks."""
    older = sorted(earlier, reverse=True)[DAILY_KEPT - 1 :]
    oldest_of_week = {_week(copy): copy for copy in older}
    kept = list(oldest_of_week.values())[:WEEKLY_KEPT]
    for copy in older:
        if copy not in kept:
            with suppress(OSError):
                os.remove(copy)


def _is_fresh(copy: str, path: str) -> bool:
    """Whether a copy can wait. The larger, the longer: one of 30 MB is made every ten minutes."""
    if _modified(path) < _modified(copy):
        return True
    seconds_between = (os.path.getsize(copy) - 1_000_000) / 50_000
    return 0 <= time.time() - _modified(copy) < seconds_between


def _folder(path: str) -> str:
    return os.path.splitext(path)[0] + "-backups"


def _dated(path: str) -> list[str]:
    return _matching(_folder(path), path, _DAY)


def _matching(folder: str, path: str, label: str, ending: str = "") -> list[str]:
    stem, extension = map(re.escape, os.path.splitext(os.path.basename(path)))
    pattern = re.compile(f"{stem}-{label}{extension}{ending}")
    try:
        return [
            os.path.join(folder, name) for name in os.listdir(folder) if pattern.fullmatch(name)
        ]
    except OSError:
        return []


def _week(copy: str) -> object:
    try:
        return date.fromisoformat(re.findall(_DAY, copy)[-1]).isocalendar()[:2]
    except ValueError:
        return None


def _modified(path: str) -> float:
    try:
        return os.path.getmtime(path)
    except OSError:
        return 0
