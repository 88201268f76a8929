"""The teacher's tests in the database: opening them, paper marks, and retakes."""

from collections.abc import Iterable
from datetime import date, datetime, time

from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.school.class_tests import ClassTest, MarkedPaper, class_test_id
from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import classes, identities, units


def load(db: Connection, class_id: str = "") -> list[ClassTest]:
    """A class's tests, or every class's, oldest first."""
    school, finder = classes.load(db), units.UnitFinder(db)
    found = [
        ClassTest(
            own_id,
            school.class_id(whose),
            school.ids.resolve(group_id),
            *finder.find(unit, name),
            name,
            day,
            *map(bool, switches),
        )
        for own_id, whose, group_id, unit, name, text, *switches in tables.rows(db, "Tests")
        if (day := tables.day_of(text))
    ]
    wanted = (test for test in found if class_id in ("", test.class_id))
    return sorted(wanted, key=lambda test: (test.day, not test.pretest, test.id))


def add(
    db: Connection,
    unit_id: int,
    day: date,
    class_id: str = "",
    group_id: str = "",
    *,
    pretest: bool = False,
    on_paper: bool = False,
) -> ClassTest:
    """Set a test, which is open if it is on screen. The same one on the same day is not doubled."""
    unit, class_id = units.global_id(db, unit_id), classes.load(db).class_id(class_id)
    (name,) = db.execute("SELECT Description FROM Units WHERE ID = ?", (unit_id,)).fetchone()
    tests = load(db)
    own_id = class_test_id(class_id, group_id, name, day, pretest)
    if any(test.id == own_id and test.unit_id != unit_id for test in tests):  # a namesake's
        own_id = class_test_id(class_id, group_id, unit, day, pretest)
    what = class_id, group_id, unit_id, day, pretest
    same = [t for t in tests if (t.class_id, t.group_id, t.unit_id, t.day, t.pretest) == what]
    own_id = same[0].id if same else own_id
    is_open = not on_paper or any(test.open for test in same)
    row = class_id, group_id, unit, name, day.isoformat(), pretest, on_paper, is_open
    tables.put(db, "Tests", own_id, *row)
    return next(test for test in load(db) if test.id == own_id)


def set_open(db: Connection, test_id: str, is_open: bool) -> None:
    db.execute("UPDATE Tests SET Open = ? WHERE ID = ?", (is_open, test_id))


def delete(db: Connection, test_id: str) -> None:
    """With its paper marks. Answers given on screen stay, as practice."""
    db.execute("DELETE FROM Papers WHERE TestID = ?", (test_id,))
    db.execute("DELETE FROM Tests WHERE ID = ?", (test_id,))


def papers(db: Connection, test_id: str) -> dict[str, MarkedPaper]:
    """Those that the teacher has looked at, absences included, by pupil's ID."""
    ids = identities.of_pupils(db)
    return {
        ids.resolve(pupil_id): paper_of(words, missed)
        for pupil_id, _, _, words, missed in tables.rows(db, "Papers", "TestID = ?", test_id)
    }


def paper_of(words: str, missed: str) -> MarkedPaper:
    return MarkedPaper(tuple(words.splitlines()), frozenset(missed.splitlines()))


def mark(
    db: Connection, test: ClassTest, pupil: Pupil, paper: MarkedPaper | None, now: datetime
) -> None:
    """Store or correct one paper. None makes it one that has not been looked at."""
    if not db.execute("SELECT 1 FROM Tests WHERE ID = ?", (test.id,)).fetchone():
        raise Refusal("That test has been deleted.")
    ids = identities.of_pupils(db).stored(pupil.id)
    theirs = f"TestID = ? AND PupilID IN ({tables.marks(ids)})"
    before = tables.rows(db, "Papers", theirs, test.id, *ids)
    if before and paper == paper_of(*before[-1][3:]):
        return  # saving a whole class again must not undo a correction made elsewhere
    db.execute(f"DELETE FROM Papers WHERE {theirs}", (test.id, *ids))
    if paper is not None:
        # A correction keeps the first time, so that it does not outrank practice done since.
        taken = now if test.day == now.date() else datetime.combine(test.day, time(12))
        at = min((row[2] for row in before), default=stamp(taken))
        words, missed = "\n".join(paper.words), "\n".join(sorted(paper.missed))
        tables.put(db, "Papers", min(ids), test.id, at, words, missed)


def allow_retake(db: Connection, pupil: Pupil, sittings: Iterable[str]) -> None:
    """Set these attempts aside. They stay among the pupil's results, but make no grade."""
    for sitting in sittings:
        tables.put(db, "Rulings", pupil.id, "retaken", sitting)


def retaken(db: Connection) -> set[str]:
    """The sittings that retakes have set aside."""
    return ruled(db, "retaken")


def finished(db: Connection) -> set[str]:
    """The sittings on screen that reached the test's last word."""
    return ruled(db, "finished")


def ruled(db: Connection, ruling: str) -> set[str]:
    return {subject for _, _, subject in tables.rows(db, "Rulings", "Ruling = ?", ruling)}
