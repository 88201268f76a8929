"""Settings in the database: those that every class shares, and each class's own."""

from typing import Any, NamedTuple

from hangman.core.game.round import USUAL_MISSES
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import classes


class Settings(NamedTuple):
    pin: str = ""  # salted hash; empty for no PIN
    picture: str = ""  # the picture that everyone must use; empty lets pupils choose
    misses: int = USUAL_MISSES
    voice: str = "en-US"
    minesweeper: str = "earned"  # earned, always or off
    holidays: str = ""  # the Mondays of weeks with no school, with spaces between
    # Each class has its own of these.
    locked: bool = False  # pupils cannot add their names
    by_surname: bool = False
    ignore_accents: bool = False
    ignore_capitals: bool = False


_PER_CLASS = Settings._fields[Settings._fields.index("locked") :]


def load(db: Connection, class_id: str = "") -> Settings:
    """As they are for one class, or the first."""
    school = classes.load(db)
    wanted = "", *school.ids.stored(school.class_id(class_id))
    values: dict[str, Any] = {}
    for name, whose, value in tables.rows(db, "Settings"):
        default = Settings._field_defaults.get(name) if whose in wanted else None
        if isinstance(default, str):
            values[name] = value
        elif isinstance(default, bool):
            values[name] = value == "1"
        elif default is not None and value.isdecimal() and int(value[:9]) > 0:
            values[name] = int(value[:9])
    return Settings(**values)


def save(db: Connection, class_id: str = "", **changes: int | str) -> None:
    """Change the named settings only, so that two programs do not undo each other."""
    school = classes.load(db)
    for name, value in changes.items():
        if name not in Settings._fields:
            raise TypeError(f"there is no setting called {name}")
        for whose in school.ids.stored(school.class_id(class_id)) if name in _PER_CLASS else [""]:
            tables.put(db, "Settings", name, whose, value)
