"""Reading who the pupils are and how far each has come."""

from hangman.core.letters import key
from hangman.core.pupils import Pupil, Support
from hangman.store.database import Connection


def roster(db: Connection) -> list[Pupil]:
    """The pupils in alphabetical order, each with all the IDs that share their name."""
    aliases: dict[str, list[tuple[str, str, Support]]] = {}
    for pupil_id, name, unit_id, limit, large, no_flash in db.execute(
        "SELECT ID, Name, UnitID, WordLimit, LargeText, NoFlash FROM Pupils"
        " WHERE Name IS NOT NULL ORDER BY rowid"
    ):
        support = Support(unit_id, limit, bool(large), bool(no_flash))
        aliases.setdefault(key(name), []).append((pupil_id, name, support))
    found = []
    for _, rows in sorted(aliases.items()):
        ids, names, supports = zip(*rows, strict=True)
        # The spelling shown must not depend on the order in which computers were merged.
        name = min(names, key=lambda name: (name.isupper(), name))
        found.append(Pupil(name, ids, supports[0]))
    return found


def places(db: Connection, pupil: Pupil) -> dict[tuple[str, int], int]:
    """A pupil's place by track and unit."""
    rows = db.execute("SELECT Track, UnitID, Place FROM Places WHERE PupilID = ?", (pupil.id,))
    return {(track, unit_id): place for track, unit_id, place in rows}
