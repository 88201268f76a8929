"""Reading results, as the teacher's rulings and corrections make them read today."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property, lru_cache, partial
from itertools import repeat
from operator import attrgetter
from sqlite3 import OperationalError
from typing import Any

from hangman.core.letters import key
from hangman.core.results import LOST, RIGHT, WON, Evidence, Result
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import PaperRow
from hangman.store.school import class_tests, corrections, identities, marks, rulings
from hangman.store.school.units import UnitFinder

COLUMNS = ", ".join(tables.RESULTS.columns)
_READ_COLUMNS = COLUMNS.replace(" PupilID,", "")
_READ_FIELDS = [field for field in tables.RESULTS.row._fields if field != "pupil_id"]
# Many results are read quicker as one JSON array for each column than row by row.
_AS_ARRAYS = ", ".join(f"json_group_array({column})" for column in _READ_COLUMNS.split(", "))
_MOST_VALUES = 900  # an old SQLite takes 999 in one statement
_EVIDENCE = {kind.value: kind for kind in Evidence}
# A row that a hand has put a blob or an unknown kind in is passed over. Blobs sort after all text.
# The index OddResults has this very condition, so finding such rows takes no time.
ODD = f"NOT (Evidence IN ({', '.join(map(repr, _EVIDENCE))}) AND max({_READ_COLUMNS}) < x'')"
_SOUND = f"rowid NOT IN (SELECT rowid FROM Results WHERE {ODD})"
_ANY_DAY = "Day >= ''"  # by this index, results come much as they lie in the file
_NOT_STRUCK = f"Sitting NOT IN (SELECT Subject FROM Rulings WHERE Ruling = '{rulings.STRUCK}')"

# Result._make without its Python frame, which a report would pay for 100,000 times.
_make_result = partial(tuple.__new__, Result)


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
        self._todays_unit = cache(lambda global_unit, name: finder.find(global_unit, name)[1])
        self.struck = rulings.subjects(db, rulings.STRUCK)  # the IDs of sittings
        self.accepted = rulings.subjects(db, rulings.ACCEPTED)  # the IDs of results
        self._hidden = set() if with_struck else self.struck
        self._tests: dict[str, ClassTest | None] = {}  # None for one that has been deleted
        self._papers: dict[str, dict[str, PaperRow]] = {}

    def of(self, pupil: Pupil, with_rounds: bool = True) -> list[Result]:
        """All that a pupil has done, with or without their rounds of hangman."""
        where = _ANY_DAY if with_rounds else f"{_ANY_DAY} AND Outcome NOT IN ('{WON}', '{LOST}')"
        on_paper = self._on_paper(pupil, self.papers(pupil).values())
        return self._ruled_on(on_paper + self._on_screen(pupil, where))

    def of_words(self, pupil: Pupil, wanted: Collection[Unit]) -> list[Result]:
        """At least what they have done with these units' words, in any unit or none."""
        words = {word.text for unit in wanted for word in unit.words}
        for unit in wanted:
            words.update(self._corrections.old_spellings(unit.global_id))
        if len(words) > _MOST_VALUES:
            return self.of(pupil)
        keys = set(map(key, words))
        papers = self.papers(pupil).values()
        with_words = [row for row in papers if not keys.isdisjoint(keys_of_lines(row.words))]
        where = f"Word COLLATE NOCASE IN ({tables.marks(words)})"
        found = self._on_paper(pupil, with_words) + self._on_screen(pupil, where, *words)
        return self._ruled_on(found)

    def between(self, pupil: Pupil, first: str, last: str) -> list[Result]:
        """What they did on screen from one day to another, both included."""
        return self._ruled_on(self._on_screen(pupil, "Day BETWEEN ? AND ?", first, last))

    def in_test(self, pupil: Pupil, test_id: str) -> list[Result]:
        """What they did in one of the teacher's tests, on screen and on paper."""
        papers = [row for row in self.papers(pupil).values() if row.test_id == test_id]
        on_screen = self._on_screen(pupil, "TestID != '' AND TestID = ?", test_id)
        return self._ruled_on(self._on_paper(pupil, papers) + on_screen)

    def first_answers(self, pupil: Pupil, test_id: str) -> dict[str, list[Result]]:
        """In one test, their first answer to each word, in order, by the ID of its sitting.

        A sitting that was carried on at two computers can have two answers to a word.
        """
        firsts: defaultdict[str, dict[str, Result]] = defaultdict(dict)
        for result in sorted(self.in_test(pupil, test_id), key=attrgetter("at", "id")):
            firsts[result.sitting].setdefault(key(result.word), result)
        return {sitting: list(answers.values()) for sitting, answers in firsts.items()}

    def last_answers(self, pupil: Pupil) -> list[Result]:
        """What they did on the last day on which they answered a word of any unit."""
        day = self._last_day(pupil, f"Evidence != '{Evidence.GAME.value}' AND GlobalUnit != ''")
        return self.between(pupil, day, day)

    def last_day(self, pupil: Pupil) -> str:
        """When they last did anything on screen; empty if never."""
        return self._last_day(pupil, "1")

    def papers(self, pupil: Pupil) -> dict[str, PaperRow]:
        """Their marks as stored, by test ID."""
        if pupil.id not in self._papers:
            self._papers[pupil.id] = marks.latest_papers(self._db, self._ids.stored(pupil.id))
        return self._papers[pupil.id]

    def _last_day(self, pupil: Pupil, where: str) -> str:
        query = (
            f"SELECT CAST(Day AS TEXT) FROM Results WHERE PupilID = ? AND {where}"
            f" AND {_NOT_STRUCK} ORDER BY Day DESC LIMIT 1"
        )
        days = [""]
        for stored_id in self._ids.stored(pupil.id):
            days += (day for (day,) in self._db.execute(query, (stored_id,)))
        return max(days)

    def _on_screen(self, pupil: Pupil, where: str, *values: object) -> list[Result]:
        """A pupil's results that meet a condition, whichever ID they were stored with."""
        query = f"SELECT {_AS_ARRAYS} FROM Results WHERE PupilID IS ? AND {where} AND {_SOUND}"
        found = []
        for stored_id in self._ids.stored(pupil.id):
            (arrays,) = fetch(self._db, query, stored_id or None, *values)
            found += self._from_columns(pupil, map(json.loads, arrays))
        return found

    def _from_columns(self, pupil: Pupil, stored: Iterable[list[str]]) -> list[Result]:
        """Results from the values of each of _READ_FIELDS."""
        columns: dict[str, Iterable[Any]] = dict(zip(_READ_FIELDS, stored, strict=True))
        columns["pupil_id"] = repeat(pupil.id or None)
        columns["evidence"] = map(_EVIDENCE.get, columns["evidence"])
        columns["global_unit"] = map(self._todays_unit, columns["global_unit"], columns["unit"])
        rows = zip(*(columns[field] for field in Result._fields), strict=False)
        return list(map(_make_result, rows))

    def _on_paper(self, pupil: Pupil, papers: Collection[PaperRow]) -> list[Result]:
        self._load_tests(row.test_id for row in papers)
        found = []
        for row in papers:
            test = self._tests[row.test_id]
            if test:
                found += marks.mark_of(row).results(test, pupil.id, row.at)
        return found

    def _load_tests(self, test_ids: Iterable[str]) -> None:
        new = set(test_ids) - self._tests.keys()
        self._tests |= dict.fromkeys(new)
        self._tests |= {test.id: test for test in class_tests.with_ids(self._db, new)}

    @cached_property
    def _accepted_spellings(self) -> dict[str, frozenset[tuple[str, str]]]:
        """By the ID of each test that has any."""
        rows = tables.WORD_RULINGS.rows(self._db, "Ruling = ?", class_tests.ACCEPTED)
        tests = class_tests.with_ids(self._db, {row.test_id for row in rows})
        return {test.id: test.accepted for test in tests}

    def _ruled_on(self, found: list[Result]) -> list[Result]:
        if self._corrections:
            found = list(map(self._corrections.applied, found))
        if self._hidden:
            found = [result for result in found if result.sitting not in self._hidden]
        if self.accepted or self._accepted_spellings:
            found = [r._replace(outcome=RIGHT) if self._is_accepted(r) else r for r in found]
        return found

    def _is_accepted(self, result: Result) -> bool:
        if result.id in self.accepted:
            return True
        spellings = self._accepted_spellings.get(result.test_id)
        return spellings is not None and (key(result.word), key(result.typed)) in spellings


def of_pupil(db: Connection, pupil: Pupil) -> list[Result]:
    return ResultReader(db).of(pupil)


def exists(db: Connection, result_id: str) -> bool:
    return db.execute("SELECT 1 FROM Results WHERE ID = ?", (result_id,)).fetchone() is not None


def strike(db: Connection, pupil: Pupil, sitting: str, struck: bool = True) -> None:
    """Make a turn count for nothing, or count again."""
    rulings.rule(db, pupil, rulings.STRUCK, sitting, struck)


def accept(db: Connection, pupil: Pupil, result_id: str, accepted: bool = True) -> None:
    """Make a wrong answer count as right, or as wrong again."""
    rulings.rule(db, pupil, rulings.ACCEPTED, result_id, accepted)


@lru_cache(maxsize=4096)
def keys_of_lines(lines: str) -> frozenset[str]:
    """The keys of words that stand one on each line. A whole class has the same lines."""
    return frozenset(map(key, lines.splitlines()))


def fetch(db: Connection, query: str, *values: object) -> list[tuple[Any, ...]]:
    """A query's rows. The slow, forgiving decoder is used only if some text is not UTF-8."""
    forgiving = db.text_factory
    db.text_factory = str
    try:
        return db.execute(query, values).fetchall()
    except OperationalError:
        db.text_factory = forgiving
        return db.execute(query, values).fetchall()
    finally:
        db.text_factory = forgiving
