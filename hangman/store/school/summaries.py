"""What reports ask of many results at once, without reading each."""

from typing import NamedTuple

from hangman.core.results import Evidence
from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import identities
from hangman.store.school.units import UnitFinder


class Span(NamedTuple):
    first: str
    last: str

    def with_day(self, day: str) -> "Span":
        return Span(min(self.first, day), max(self.last, day))


class Attendance(NamedTuple):
    """The days of one pupil's work on screen."""

    answered: dict[int, Span]  # by unit ID; rounds of hangman are not answers
    last_day: str


def attendance(db: Connection, pupil: Pupil, finder: UnitFinder) -> Attendance:
    ids = identities.of_pupils(db).stored(pupil.id)
    rows = db.execute(
        "SELECT CAST(GlobalUnit AS TEXT), CAST(Unit AS TEXT), Evidence = ?,"
        " CAST(min(Day) AS TEXT), CAST(max(Day) AS TEXT) FROM Results"
        f" WHERE PupilID IN ({tables.marks(ids)})"
        " AND Sitting NOT IN (SELECT Subject FROM Rulings WHERE Ruling = 'struck')"
        " GROUP BY 1, 2, 3",
        (Evidence.GAME.value, *ids),
    ).fetchall()
    answered: dict[int, Span] = {}
    for global_id, name, is_game, first, last in rows:
        if not is_game and (unit_id := finder.find(global_id, name)[0]):
            before = answered.get(unit_id, Span(first, last))
            answered[unit_id] = before.with_day(first).with_day(last)
    return Attendance(answered, max((row[-1] for row in rows), default=""))


def absences(db: Connection) -> set[tuple[str, str]]:
    """Each pupil's ID and test's ID for which the teacher has marked an absence."""
    ids = identities.of_pupils(db)
    return {(ids.resolve(row[0]), row[1]) for row in tables.rows(db, "Papers", "Words = ''")}
