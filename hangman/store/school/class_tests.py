"""The teacher's tests in the database: setting, changing and hiding them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from itertools import count

from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind, class_test_id, with_takers
from hangman.core.units import Unit
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import ClassTestRow, HiddenTestRow, WordRulingRow
from hangman.store.school import classes, corrections, plans, pupils, units

DELETED = "deleted"  # by the teacher
WITHDRAWN = "withdrawn"  # with its planned unit; it shows after all if anyone has sat it
THROWN_OUT = "thrown out"
ACCEPTED = "accepted"

_FOR_ALL = "all"  # in place of a day in UnitDay
_KINDS = {kind.value: kind for kind in Kind}
_HIDDEN_AS = "EXISTS (SELECT 1 FROM HiddenTests WHERE TestID = Tests.ID AND How = '{}')"
_IS_SAT = (
    "(EXISTS (SELECT 1 FROM Sittings WHERE TestID = Tests.ID)"
    " OR EXISTS (SELECT 1 FROM Papers WHERE TestID = Tests.ID))"
)
_NOT_WITHDRAWN = f"(NOT {_HIDDEN_AS.format(WITHDRAWN)} OR {_IS_SAT})"
_VISIBLE = f"NOT {_HIDDEN_AS.format(DELETED)} AND {_NOT_WITHDRAWN}"
_MOST_VALUES = 900  # an old SQLite takes 999 in one statement


def load(db: Connection, class_id: str = "", with_deleted: bool = False) -> list[ClassTest]:
    """A class's tests, or every class's, oldest first."""
    school = classes.load(db)
    stored = [stored_id for (stored_id,) in db.execute("SELECT DISTINCT ClassID FROM Tests")]
    wanted = [each for each in stored if class_id in ("", school.ids.resolve(each))]
    showing = _NOT_WITHDRAWN if with_deleted else _VISIBLE
    return _read(db, f"ClassID IN ({tables.marks(wanted)}) AND {showing}", *wanted)


def of_kind(db: Connection, kind: Kind) -> list[ClassTest]:
    """Every class's tests of one kind, oldest first."""
    return _read(db, f"Kind = ? AND {_VISIBLE}", kind.value)


def with_ids(db: Connection, ids: Collection[str]) -> list[ClassTest]:
    """Those of these tests that have not been deleted, oldest first."""
    if not ids:
        return []
    if len(ids) > _MOST_VALUES:
        return [test for test in load(db) if test.id in ids]
    return _read(db, f"ID IN ({tables.marks(ids)}) AND {_VISIBLE}", *ids)


def get(db: Connection, test_id: str) -> ClassTest:
    for test in with_ids(db, [test_id]):
        return test
    raise Refusal("That test has been deleted.")


def is_sat(db: Connection, test: ClassTest) -> bool:
    """Whether anyone has begun it on screen, or has a mark for it."""
    return bool(tables.TESTS.rows(db, f"ID = ? AND {_IS_SAT}", test.id))


def in_order(test: ClassTest) -> tuple[date, bool, str]:
    """Sorts tests oldest first, with a pretest before a test of the same day."""
    return test.day, test.kind is not Kind.PRETEST, test.id


def add(
    db: Connection,
    unit_id: int,
    day: date,
    audience: Audience | None = None,
    *,
    kind: Kind = Kind.TEST,
    on_paper: bool = False,
    today: date | None = None,
) -> ClassTest:
    """Set a test, by default for the first class and on the day itself.

    If the very same one is set already, it is opened again instead.
    """
    today = today or day
    class_id, group_id = audience or Audience("")
    audience = Audience(classes.load(db).class_id(class_id), group_id)
    for test in load(db, audience.class_id):
        if (test.audience, test.unit_id, test.kind, test.day) == (audience, unit_id, kind, day):
            return save(db, test._replace(on_paper=on_paper, closed=False))
    unit = units.load(db, unit_id)
    if unit is None:
        raise Refusal("That unit has been deleted.")
    test = draft(db, audience, unit, kind, day, today)._replace(on_paper=on_paper)
    return save(db, with_takers(test, pupils.roster(db), plans.timetable(db, today)))


def draft(
    db: Connection, audience: Audience, unit: Unit, kind: Kind, day: date, today: date
) -> ClassTest:
    """A test that is not stored yet, with an ID that no test here has ever had."""
    ids = (class_test_id(audience, unit, kind, day, number) for number in count())
    what = unit.id, unit.global_id, unit.name, kind, day
    return ClassTest(first_unused(db, ids), audience, *what, on_paper=False, ahead=day > today)


def first_unused(db: Connection, ids: Iterable[str]) -> str:
    """The first of these IDs that no test here has ever had."""
    known = "SELECT 1 FROM Changes WHERE TableName = 'Tests' AND Key = ?"
    return next(each for each in ids if not db.execute(known, (each,)).fetchone())


def save(db: Connection, test: ClassTest) -> ClassTest:
    if test.upgraded:
        unit_day = ""
    elif test.unit_day:
        unit_day = test.unit_day.isoformat()
    else:
        unit_day = _FOR_ALL
    row = ClassTestRow(
        id=test.id,
        class_id=test.audience.class_id,
        group_id=test.audience.group_id,
        global_unit=test.global_unit,
        unit=test.unit,
        day=test.day.isoformat(),
        kind=test.kind.value,
        on_paper=test.on_paper,
        unit_day=unit_day,
        ahead=test.ahead,
        closed=test.closed,
        routine=test.routine,
    )
    if tables.TESTS.rows(db, "ID = ?", test.id) != [row]:  # or it would undo a change elsewhere
        tables.TESTS.put(db, row)
    return test


def delete(db: Connection, test_id: str, how: str = DELETED) -> None:
    """Hide a test. Its marks and answers are kept."""
    tables.HIDDEN_TESTS.put(db, HiddenTestRow(test_id, how))


def keep(db: Connection, test_id: str) -> None:
    """Unhide a test, also on a computer where it has been deleted meanwhile."""
    if not tables.TESTS.rows(db, "ID = ?", test_id):
        raise Refusal("That test has been taken back with Undo.")
    tables.HIDDEN_TESTS.put(db, HiddenTestRow(test_id, ""))


def rule_on_word(
    db: Connection, test: ClassTest, word: str, ruling: str, spelling: str, stands: bool
) -> None:
    """Throw out a word or accept a spelling of it, for everyone, or take that back."""
    fixes = corrections.load(db)
    if stands:
        tables.WORD_RULINGS.put(db, WordRulingRow(test.id, word, ruling, key(spelling)))
        return
    same = "TestID = ? AND Ruling = ? AND Spelling = ?"
    for row in tables.WORD_RULINGS.rows(db, same, test.id, ruling, key(spelling)):
        if key(fixes.word(test.global_unit, row.word)) == key(word):
            values = test.id, ruling, row.spelling, row.word
            tables.WORD_RULINGS.delete(db, f"{same} AND Word = ?", *values)


def _read(db: Connection, where: str, *values: object) -> list[ClassTest]:
    rows = tables.TESTS.rows(db, where, *values)
    if not rows:
        return []
    school = classes.load(db)
    finder = units.UnitFinder(db)
    found = []
    for row in rows:
        day = tables.day_of(row.day)
        if day is None or row.kind not in _KINDS:  # edited by hand, or from a later release
            continue
        unit_id, global_unit = finder.find(row.global_unit, row.unit)
        test = ClassTest(
            id=row.id,
            audience=Audience(school.ids.resolve(row.class_id), school.ids.resolve(row.group_id)),
            unit_id=unit_id,
            global_unit=global_unit,
            unit=row.unit,
            kind=_KINDS[row.kind],
            day=day,
            on_paper=row.on_paper,
            unit_day=tables.day_of(row.unit_day),
            for_all=row.unit_day == _FOR_ALL,
            ahead=row.ahead,
            closed=row.closed,
            routine=row.routine,
            upgraded=not row.unit_day,
        )
        found.append(test)
    return sorted(_with_word_rulings(db, found), key=in_order)


def _with_word_rulings(db: Connection, tests: list[ClassTest]) -> list[ClassTest]:
    by_test = defaultdict(list)
    for row in tables.WORD_RULINGS.rows(db):
        by_test[row.test_id].append(row)
    if not by_test:
        return tests
    fixes = corrections.load(db)
    found = []
    for test in tests:
        thrown_out = set()
        accepted = set()
        for row in by_test[test.id]:
            word = key(fixes.word(test.global_unit, row.word))
            if row.ruling == THROWN_OUT:
                thrown_out.add(word)
            elif row.ruling == ACCEPTED:
                accepted.add((word, row.spelling))
        found.append(test._replace(thrown_out=frozenset(thrown_out), accepted=frozenset(accepted)))
    return found
