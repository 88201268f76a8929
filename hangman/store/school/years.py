"""Which school year each class is in, and whether a pupil was added in that year."""

from datetime import date, timedelta

from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import YearRow
from hangman.store.school import identities

ARCHIVED = "archived"  # the departure of a pupil who is last year's
_SAME_YEAR = timedelta(90)  # two computers that began a year this close together mean the same one


def begun(db: Connection) -> list[YearRow]:
    """Each new school year, the latest last."""
    return sorted(tables.YEARS.rows(db), key=lambda year: (year.number, year.at))


def current(db: Connection) -> str:
    """What a pupil who is added now gets as their Year."""
    years = begun(db)
    return years[-1].at if years else ""


def any_was_undone(db: Connection) -> bool:
    """Whether some pupil was added in a new year that has since been taken back."""
    query = "SELECT 1 FROM Pupils WHERE Year != '' AND Year NOT IN (SELECT At FROM Years)"
    return db.execute(query).fetchone() is not None


def place_in_this_year(db: Connection, pupil_id: str) -> None:
    ids = identities.of_pupils(db).stored(pupil_id)
    change = f"UPDATE Pupils SET Year = ? WHERE ID IN ({tables.marks(ids)})"
    db.execute(change, (current(db), *ids))


class SchoolYears:
    """A pupil's Year is the latest new year that their computer knew of when they were added."""

    def __init__(self, db: Connection) -> None:
        self._years = {year.at: year for year in begun(db)}
        self._class_ids = identities.of_classes(db)
        self._known_to: dict[str, list[str]] = {}
        pupil_ids = identities.of_pupils(db)
        for stored_id, known in db.execute("SELECT ID, CAST(Year AS TEXT) FROM Pupils"):
            self._known_to.setdefault(pupil_ids.resolve(stored_id), []).append(known)

    def of_class(self, class_id: str) -> YearRow | None:
        """The latest new year that reached this class."""
        for year in reversed(self._years.values()):
            if not year.classes or class_id in map(self._class_ids.resolve, year.classes.split()):
                return year
        return None

    def is_in_doubt(self, pupil: Pupil) -> bool:
        """Whether they were added on a computer that had not heard of their class's new year."""
        year = self.of_class(pupil.class_id)
        if year is None:
            return False
        return all(self._is_before(known, year) for known in self._known_to[pupil.id])

    def of_pupil(self, pupil: Pupil) -> str:
        """Empty for one of this year's pupils. Otherwise, text that pupils of one year share."""
        known = max(self._known_to[pupil.id])
        was_undone = bool(known) and known not in self._years
        return f"year {known}" if was_undone or self.is_in_doubt(pupil) else ""

    def _is_before(self, known: str, year: YearRow) -> bool:
        theirs = self._years.get(known)
        if theirs and theirs.number != year.number:
            return theirs.number < year.number
        return _day(year.at) - _day(known) > _SAME_YEAR


def _day(moment: str) -> date:
    return tables.day_of(moment[:10]) or date.min
