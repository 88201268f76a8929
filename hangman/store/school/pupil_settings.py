"""Pupils' own settings. Each is a field, with a default, of a named tuple such as Support."""

from collections.abc import Collection, Iterable

from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import PupilSettingRow
from hangman.store.setting_text import as_text, with_stored
from hangman.store.shared_table import Row


class PupilSettings:
    """Every pupil's settings, read once."""

    def __init__(self, db: Connection) -> None:
        self._rows: dict[str, list[tuple[int, PupilSettingRow]]] = {}
        for age, row in enumerate(tables.PUPIL_SETTINGS.rows(db)):
            self._rows.setdefault(row.pupil_id, []).append((age, row))

    def of(self, ids: Iterable[str], defaults: Row) -> Row:
        """One pupil's settings. Among their IDs, the latest change to each setting stands."""
        own = sorted(entry for pupil_id in ids for entry in self._rows.get(pupil_id, ()))
        return with_stored(defaults, ((row.name, row.value) for _, row in own))


def load(db: Connection, ids: Collection[str], defaults: Row) -> Row:
    """The settings of the pupil who has these IDs."""
    own = tables.PUPIL_SETTINGS.rows(db, f"PupilID IN ({tables.marks(ids)})", *ids)
    return with_stored(defaults, ((row.name, row.value) for row in own))


def rows(pupil_id: str, **changes: int | str) -> list[PupilSettingRow]:
    """The rows that change the named settings, to be given to the background writer."""
    return [PupilSettingRow(pupil_id, name, as_text(value)) for name, value in changes.items()]


def save(db: Connection, ids: Iterable[str], **changes: int | str) -> None:
    """Change the named settings of the pupil who has these IDs, and leave their others alone."""
    for pupil_id in ids:
        for row in rows(pupil_id, **changes):
            tables.PUPIL_SETTINGS.put(db, row)
