"""The class's settings in the database."""

from typing import Any, NamedTuple

from hangman.core.round import USUAL_MISSES
from hangman.store.database import Connection


class Settings(NamedTuple):
    this_week: int = 0  # a unit's ID; 0 or a deleted unit means that none is set
    pin: str = ""  # salted hash; empty for no PIN
    picture: str = ""  # the picture that everyone must use; empty lets pupils choose
    misses: int = USUAL_MISSES
    voice: str = "en-US"
    minesweeper: str = "earned"  # earned, always or off
    year_start: str = ""  # UTC, as Results.At; earlier results are archived and not merged back


def load(db: Connection) -> Settings:
    values: dict[str, Any] = {}
    for name, value in db.execute("SELECT Name, Value FROM Settings"):
        default = Settings._field_defaults.get(name)
        if isinstance(default, str):
            values[name] = value
        elif default is not None and value.isdecimal() and int(value) > 0:
            values[name] = int(value)
    return Settings(**values)


def save(db: Connection, **changes: int | str) -> None:
    """Change the named settings only, so that two programs do not undo each other."""
    db.executemany("INSERT OR REPLACE INTO Settings (Name, Value) VALUES (?, ?)", changes.items())
