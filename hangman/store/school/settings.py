"""Settings in the database: those that every class shares, and each class's own."""

from typing import Annotated, NamedTuple

from hangman.core.game.round import USUAL_MISSES
from hangman.store import changes, tables
from hangman.store.database import Connection
from hangman.store.rows import SettingRow
from hangman.store.school import classes
from hangman.store.setting_text import as_text, with_stored

PER_CLASS = "each class has its own"
_PIN_KEY = tables.SETTINGS.key_text(SettingRow("pin", "", ""))


class Settings(NamedTuple):
    """A field here, with its default, is all that it takes to store and sync a setting."""

    pin: str = ""  # salted hash; empty for no PIN
    picture: str = ""  # the picture that everyone must use; empty lets pupils choose
    misses: int = USUAL_MISSES
    voice: str = "en-US"
    minesweeper: str = "earned"  # earned, always or off
    locked: Annotated[bool, PER_CLASS] = False  # pupils cannot add their names
    by_surname: Annotated[bool, PER_CLASS] = False
    ignore_accents: Annotated[bool, PER_CLASS] = False
    ignore_capitals: Annotated[bool, PER_CLASS] = False
    routine_test: Annotated[bool, PER_CLASS] = False  # change these through store.school.routine
    routine_pretest: Annotated[bool, PER_CLASS] = False
    routine_on_paper: Annotated[bool, PER_CLASS] = True


def load(db: Connection, class_id: str = "") -> Settings:
    """The settings of one class, or of the first."""
    owners = ["", *_ids_of_class(db, class_id)]
    rows = tables.SETTINGS.rows(db, f"ClassID IN ({tables.marks(owners)})", *owners)
    return with_stored(Settings(), ((row.name, row.value) for row in rows))


def save(db: Connection, class_id: str = "", **chosen: int | str) -> None:
    """Change the named settings only, so that two programs do not undo each other."""
    for name, value in chosen.items():
        if name not in Settings._fields:
            raise TypeError(f"there is no setting called {name}")
        owners = _ids_of_class(db, class_id) if _is_per_class(name) else ("",)
        for owner in owners:
            tables.SETTINGS.put(db, SettingRow(name, owner, as_text(value)))


def has_chosen_pin(db: Connection) -> bool:
    """Whether a PIN has ever been set in this database, even if it was then removed."""
    return changes.stored(db, "Settings", _PIN_KEY) is not None


def give_way_on_pin(db: Connection) -> None:
    """Let any other computer's PIN outrank this one's, so that a newcomer locks nobody out."""
    own = changes.stored(db, "Settings", _PIN_KEY)
    if own:
        changes.set_stamp(db, own._replace(stamp=tables.LOWEST))


def _is_per_class(name: str) -> bool:
    return PER_CLASS in getattr(Settings.__annotations__[name], "__metadata__", ())


def _ids_of_class(db: Connection, class_id: str) -> tuple[str, ...]:
    school = classes.load(db)
    return school.ids.stored(school.class_id(class_id))
