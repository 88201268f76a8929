"""Reading results, and the teacher's rulings on them."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property, partial
from sqlite3 import OperationalError
from typing import Any

from hangman.core.letters import key
from hangman.core.results import RIGHT, Evidence, Result
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.school import class_tests, corrections, identities
from hangman.store.school.units import UnitFinder

COLUMNS = (
    "ID, Sitting, PupilID, At, Day, Activity, Unit, Word, Typed, Outcome, Evidence,"
    " GlobalUnit, TestID"
)
_MOST_VALUES = 900  # an old SQLite takes 999 in one statement
_EVIDENCE = {kind.value: kind for kind in Evidence}
# A row that a hand has put a blob or an unknown kind in is passed over. Blobs sort after all text.
SOUND = (
    f"Evidence IN ({', '.join(map(repr, _EVIDENCE))})"
    f" AND max({COLUMNS.replace(' PupilID,', '')}) < x''"
)

# Result._make without its Python frame, which a report would pay for 100,000 times.
_result = partial(tuple.__new__, Result)


class ResultReader:
    """For one transaction. Results come in no special order, and all guests share one history.

    A marked paper comes as a result for each word, an accepted answer as right, and a struck turn
    not at all. `global_unit` is that of today's unit.
    """

    def __init__(self, db: Connection, with_struck: bool = False) -> None:
        self._db = db
        self._ids = identities.of_pupils(db)
        self._corrections = corrections.load(db)
        finder = UnitFinder(db)
        self._home = cache(lambda unit, name: finder.find(unit, name)[1])
        self.struck = class_tests.ruled(db, "struck")  # sittings
        self.accepted = class_tests.ruled(db, "accepted")  # results' IDs
        self._hidden = set() if with_struck else self.struck

    def of(self, pupil: Pupil) -> list[Result]:
        """All that a pupil has done."""
        return self._ruled_on(self._papers(pupil) + self._read(pupil, "1"))

    def of_words(self, pupil: Pupil, wanted: Collection[Unit]) -> list[Result]:
        """At least what they have done with these units' words, anywhere, and with no unit's."""
        words = {word.text for unit in wanted for word in unit.words}
        homes = ["", *(unit.global_id for unit in wanted)]
        if len(words) + len(homes) > _MOST_VALUES:
            return self.of(pupil)
        keys = set(map(key, words))
        for unit in wanted:
            keys.update(self._corrections.old_spellings(unit.global_id))
        found = self._papers(pupil, lambda word: key(word) in keys)
        where = (
            f"Word COLLATE NOCASE IN ({tables.marks(words)})"
            f" OR GlobalUnit IN ({tables.marks(homes)})"
        )
        found += self._read(pupil, where, *words, *homes)
        return self._ruled_on(found)

    def in_tests(self, pupil: Pupil) -> list[Result]:
        """What a pupil has done in the teacher's tests, on screen and on paper."""
        return self._ruled_on(self._papers(pupil) + self._read(pupil, "TestID != ''"))

    def _read(self, pupil: Pupil, where: str, *values: object) -> list[Result]:
        """A pupil's results that meet a condition, whichever ID they were stored with."""
        query = f"SELECT {COLUMNS} FROM Results WHERE PupilID IS ? AND ({where}) AND {SOUND}"
        home, kinds, own_id = self._home, _EVIDENCE, pupil.id or None
        return [
            _result((*row[:2], own_id, *row[3:10], kinds[row[10]], home(row[11], row[6]), row[12]))
            for stored_id in self._ids.stored(pupil.id)
            for row in quickly(self._db, query, stored_id or None, *values)
        ]

    def _papers(self, pupil: Pupil, wanted: Callable[[str], bool] = bool) -> list[Result]:
        ids = self._ids.stored(pupil.id)
        rows = tables.rows(self._db, "Papers", f"PupilID IN ({tables.marks(ids)})", *ids)
        latest = {row[1]: row for row in rows}
        return [
            result
            for _, test_id, at, words, missed in latest.values()
            if (test := self._tests.get(test_id)) and any(map(wanted, words.splitlines()))
            for result in class_tests.paper_of(words, missed).results(test, pupil.id, at)
        ]

    @cached_property
    def _tests(self) -> dict[str, ClassTest]:
        return {test.id: test for test in class_tests.load(self._db)}

    def _ruled_on(self, found: list[Result]) -> list[Result]:
        if self._corrections:
            found = list(map(self._corrections.applied, found))
        if not self._hidden and not self.accepted:
            return found
        return [
            result._replace(outcome=RIGHT) if result.id in self.accepted else result
            for result in found
            if result.sitting not in self._hidden
        ]


def of_pupil(db: Connection, pupil: Pupil) -> list[Result]:
    return ResultReader(db).of(pupil)


def exists(db: Connection, result_id: str) -> bool:
    return db.execute("SELECT 1 FROM Results WHERE ID = ?", (result_id,)).fetchone() is not None


def strike(db: Connection, pupil: Pupil, sitting: str, struck: bool = True) -> None:
    """Make a turn count for nothing, or count again."""
    _rule(db, pupil, "struck", sitting, struck)


def accept(db: Connection, pupil: Pupil, result_id: str, accepted: bool = True) -> None:
    """Make a wrong answer count as right, or as wrong again."""
    _rule(db, pupil, "accepted", result_id, accepted)


def quickly(db: Connection, query: str, *values: object) -> Iterable[Any]:
    """The rows. The forgiving decoder is slow, so it is used only if some text is not UTF-8."""
    forgiving, db.text_factory = db.text_factory, str
    try:
        return db.execute(query, values).fetchall()
    except OperationalError:
        db.text_factory = forgiving
        return db.execute(query, values).fetchall()
    finally:
        db.text_factory = forgiving


def _rule(db: Connection, pupil: Pupil, ruling: str, subject: str, stands: bool) -> None:
    if stands:
        tables.put(db, "Rulings", identities.of_pupils(db).shared(pupil.id), ruling, subject)
    else:
        db.execute("DELETE FROM Rulings WHERE Ruling = ? AND Subject = ?", (ruling, subject))
