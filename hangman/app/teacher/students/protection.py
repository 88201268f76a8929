"""The offer, made once when the class list is added, to keep children from reading or adding."""

from hangman.app.teacher.settings import pin
from hangman.store import notes
from hangman.store.database import Connection
from hangman.store.school import settings

_OFFERED = "protection offered"


def is_time_to_offer(db: Connection, class_id: str) -> bool:
    """True the first time that it is asked while something is unprotected, and never again."""
    class_settings = settings.load(db, class_id)
    if notes.get(db, _OFFERED) or (class_settings.pin and class_settings.locked):
        return False
    notes.put(db, _OFFERED, "yes")
    return True


def protect(db: Connection, class_id: str, locked: bool, new_pin: str, again: str) -> None:
    """Turn New Name off or on, and set the PIN if one was typed."""
    settings.save(db, class_id, locked=locked)
    if new_pin or again:
        pin.save(db, new_pin, again)
