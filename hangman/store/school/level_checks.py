"""Level checks in the database: setting one, pupils' answers in them, and the levels found.

The answers are not results, so nothing that reads results (review, the garden, a grade or a page
for home) can meet them.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import count

from hangman.core.learning.placement import CheckAnswer, Placement
from hangman.core.letters import key
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind
from hangman.core.school.ids import derived_id
from hangman.core.school.level_checks import CheckWork, checks_of, offered
from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import CheckAnswerRow, LevelRow
from hangman.store.school import class_tests, holidays, identities, plans, pupils, rulings

PER_YEAR = 100  # levels and errors are stored as whole hundredths of a year


def add(db: Connection, audience: Audience, day: date, today: date, for_all: bool) -> ClassTest:
    """Set a check for a class or group, or without `for_all` for those who are then given it.

    If the very same one is set already, it is opened again instead.
    """
    for check in load(db):
        if (check.audience, check.day, check.for_all) == (audience, day, for_all):
            return class_tests.save(db, check._replace(closed=False))
    ids = (derived_id("level check", *audience, day, for_all, number) for number in count())
    check = ClassTest(
        id=class_tests.first_unused(db, ids),
        audience=audience,
        unit_id=0,
        global_unit="",
        unit="",
        kind=Kind.LEVEL_CHECK,
        day=day,
        on_paper=False,
        unit_day=None if for_all else day,
        for_all=for_all,
        ahead=day > today,
    )
    return class_tests.save(db, check)


def load(db: Connection) -> list[ClassTest]:
    """Every class's level checks, oldest first."""
    return class_tests.of_kind(db, Kind.LEVEL_CHECK)


class CheckReader:
    """For one transaction. A deleted check, and a sitting that was set aside, count for nothing."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._ids = identities.of_pupils(db)
        self._set_aside = rulings.subjects(db, rulings.RETAKEN)
        self.checks = load(db)
        self._check_ids = {check.id for check in self.checks}

    def placements(self, pupil: Pupil) -> list[Placement]:
        """One for each check that the pupil has finished, oldest first."""
        if not self.checks:
            return []
        rows = tables.LEVELS.rows(self._db, *self._whose(pupil))
        firsts: dict[str, Placement] = {}
        for row in sorted(filter(self._counts, rows), key=lambda row: (row.at, row.sitting)):
            day = tables.day_of(row.day)
            if day and row.test_id not in firsts:
                measures = row.level / PER_YEAR, row.error / PER_YEAR, row.by_clues
                firsts[row.test_id] = Placement(row.sitting, row.test_id, day, *measures)
        return list(firsts.values())

    def work(self, pupil: Pupil) -> dict[str, CheckWork]:
        """By test ID."""
        if not self.checks:
            return {}
        found: defaultdict[str, CheckWork] = defaultdict(CheckWork)
        by_test = defaultdict(list)
        for row in filter(self._counts, tables.CHECK_ANSWERS.rows(self._db, *self._whose(pupil))):
            by_test[row.test_id].append(row)
        for test_id, rows in by_test.items():
            found[test_id] = CheckWork(by_sitting(rows))
        for placement in self.placements(pupil):
            found[placement.test_id] = found[placement.test_id]._replace(placement=placement)
        for given in tables.GIVEN_TESTS.rows(self._db, *self._whose(pupil)):
            if given.test_id in self._check_ids:
                found[given.test_id] = found[given.test_id]._replace(
                    given_on=tables.day_of(given.day), is_given_open=given.on_screen
                )
        return dict(found)

    def answers(self, pupil: Pupil) -> list[CheckAnswer]:
        """In all their checks."""
        return [answer for work in self.work(pupil).values() for answer in work.answers]

    def _whose(self, pupil: Pupil) -> tuple[str, ...]:
        """An SQL condition for a pupil's rows, followed by its values."""
        ids = self._ids.stored(pupil.id)
        return f"PupilID IN ({tables.marks(ids)})", *ids

    def _counts(self, row: CheckAnswerRow | LevelRow) -> bool:
        return row.test_id in self._check_ids and row.sitting not in self._set_aside


def by_sitting(rows: Iterable[CheckAnswerRow]) -> dict[str, list[CheckAnswer]]:
    """The answers of each sitting, in the order in which they were asked."""
    found = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row.number, row.word)):
        answer = CheckAnswer(
            row.word, row.level / PER_YEAR, row.typed, row.correct, row.heard, row.at
        )
        found[row.sitting].append(answer)
    return dict(found)


def latest_placements(db: Connection, who: Iterable[Pupil]) -> dict[str, Placement]:
    """By the ID of each of these pupils who has finished a check."""
    reader = CheckReader(db)
    return {pupil.id: found for pupil in who for found in reader.placements(pupil)}


def offers(db: Connection, pupil: Pupil, today: date) -> list[tuple[ClassTest, CheckWork]]:
    """The checks that a pupil may begin or carry on now, oldest first, with their work so far."""
    reader = CheckReader(db)
    if not reader.checks:
        return []
    pupil = pupils.current(db, pupil)
    work = reader.work(pupil)
    own = checks_of(pupil, reader.checks, work, plans.timetable(db, today))
    waiting = offered(own, work, today, holidays.load(db))
    return [(check, work.get(check.id, CheckWork())) for check in waiting]


def is_new(db: Connection, pupil: Pupil, since: date) -> bool:
    """Whether the pupil did nothing on screen before that day."""
    ids = identities.of_pupils(db).stored(pupil.id)
    query = f"SELECT 1 FROM Results WHERE PupilID IN ({tables.marks(ids)}) AND Day < ?"
    return db.execute(query, (*ids, since.isoformat())).fetchone() is None


def familiar_words(db: Connection, pupil: Pupil) -> set[str]:
    """The keys of the words that are in any unit, or that the pupil has had in any check."""
    ids = identities.of_pupils(db).stored(pupil.id)
    query = (
        "SELECT CAST(Word AS TEXT) FROM Words UNION"
        f" SELECT CAST(Word AS TEXT) FROM CheckAnswers WHERE PupilID IN ({tables.marks(ids)})"
    )
    return {key(word) for (word,) in db.execute(query, ids)}
