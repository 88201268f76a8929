"""What the teacher enters for one pupil in one test: a mark, a make-up or a retake."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time

from hangman.core.results import stamp
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.grades import TeachersMark
from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import GivenTestRow, PaperRow
from hangman.store.school import class_tests, identities, rulings

_NOON = time(12)


def latest_papers(db: Connection, stored_ids: Sequence[str]) -> dict[str, PaperRow]:
    """One pupil's, by test ID. Of two for one test, as after a join, the later stands."""
    rows = tables.PAPERS.rows(db, f"PupilID IN ({tables.marks(stored_ids)})", *stored_ids)
    return {row.test_id: row for row in rows}


def mark_of(row: PaperRow) -> TeachersMark:
    return TeachersMark(
        words=tuple(row.words.splitlines()),
        missed=frozenset(row.missed.splitlines()),
        score=(row.points, row.out_of) if row.out_of > 0 else None,
        typed=tuple(row.typed.split("\n")) if row.typed else (),
    )


def save(
    db: Connection, test: ClassTest, pupil: Pupil, mark: TeachersMark | None, now: datetime
) -> None:
    """Store or correct a pupil's mark, which also ends their being excused. None removes it."""
    ids = identities.of_pupils(db)
    own = ids.stored(pupil.id)
    before = latest_papers(db, own).get(test.id)
    tables.PAPERS.delete(db, f"TestID = ? AND PupilID IN ({tables.marks(own)})", test.id, *own)
    if mark is None:
        return
    if before and not before.replaced:
        at = before.at  # so that a correction does not outrank practice done since
    elif test.day >= now.date():
        at = stamp(now)
    else:
        at = stamp(datetime.combine(test.day, _NOON))
    points, out_of = mark.score or (0, 0)
    row = PaperRow(
        pupil_id=ids.shared(pupil.id),
        test_id=test.id,
        at=at,
        words="\n".join(mark.words),
        missed="\n".join(sorted(mark.missed)),
        typed="\n".join(mark.typed),
        points=points,
        out_of=out_of,
    )
    tables.PAPERS.put(db, row)
    class_tests.keep(db, test.id)
    excuse(db, test, pupil, excused=False)


def excuse(db: Connection, test: ClassTest, pupil: Pupil, excused: bool = True) -> None:
    rulings.rule(db, pupil, rulings.EXCUSED, test.id, excused)


def give(db: Connection, test: ClassTest, pupil: Pupil, today: date, on_screen: bool) -> None:
    """Give one pupil a test. On screen, it is offered to them as if it had been set today."""
    pupil_id = identities.of_pupils(db).shared(pupil.id)
    day = max(today, test.day)
    tables.GIVEN_TESTS.put(db, GivenTestRow(pupil_id, test.id, day.isoformat(), on_screen))
    excuse(db, test, pupil, excused=False)


def end_make_ups(db: Connection, test: ClassTest) -> None:
    for row in tables.GIVEN_TESTS.rows(db, "TestID = ? AND OnScreen", test.id):
        tables.GIVEN_TESTS.put(db, row._replace(on_screen=False))


def set_aside(db: Connection, test: ClassTest, pupil: Pupil, sittings: Iterable[str]) -> None:
    """For a retake, make these sittings and any marked paper count for no grade. They are kept."""
    for sitting in sittings:
        rulings.rule(db, pupil, rulings.RETAKEN, sitting)
    paper = latest_papers(db, identities.of_pupils(db).stored(pupil.id)).get(test.id)
    if paper and not paper.replaced:
        tables.PAPERS.put(db, paper._replace(replaced=True))
