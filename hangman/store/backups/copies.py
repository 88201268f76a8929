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
    """Every copy that the teacher did not save, the most recent first."""
    found = _matching(os.path.dirname(path), path, _BESIDE) + _dated(path)
    return sorted(found, key=_modified, reverse=True)


def keep_todays(database: Database, today: date) -> None:
    """Bring today's copy of a sound database up to date. A few days' and weeks' are kept."""
    stem, extension = os.path.splitext(os.path.basename(database.path))
    path = os.path.join(_folder(database.path), f"{stem}-{today}{extension}")
    remove_drafts(database.path)
    if os.path.exists(path) and _is_fresh(path, database.path):
        return
    database.verify()
    with database.reading() as db:
        # So that one who is being erased is not copied, and an empty file pushes out no copy.
        if (
            notes.get(db, notes.TO_SCRUB)
            or not db.execute(
                "SELECT 1 FROM Changes WHERE Stamp UNION ALL SELECT 1 FROM Pupils"
            ).fetchone()
        ):
            return
    try:
        os.makedirs(_folder(database.path), exist_ok=True)
    except OSError as error:
        raise Refusal(f"{_folder(database.path)} could not be made: {error.strerror}.") from error
    database.copy_whole(path)
    others = sorted(set(_dated(database.path)) - {path}, reverse=True)[DAILY_KEPT - 1 :]
    weeks = {_week(copy): copy for copy in others}  # the oldest of each
    for copy in set(others) - set(list(weeks.values())[:WEEKLY_KEPT]):
        with suppress(OSError):
            os.remove(copy)


def remove_drafts(path: str, older_than: float = 3600) -> None:
    """Half-made copies that a kill left behind."""
    for folder in (os.path.dirname(path), _folder(path)):
        for draft in _matching(folder, path, f"({_BESIDE}|{_DAY})", r"\.\d+\.tmp(-journal)?"):
            if time.time() - _modified(draft) >= older_than:
                with suppress(OSError):
                    os.remove(draft)


def _is_fresh(copy: str, path: str) -> bool:
    """The larger the file, the less often it is copied: one of 30 MB every ten minutes."""
    rest = (os.path.getsize(copy) - 1_000_000) / 50_000
    return _modified(path) < _modified(copy) or 0 <= time.time() - _modified(copy) < rest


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
