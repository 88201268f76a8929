"""What an upgraded clone still has, though the first computer in the folder does not.

Format 1 kept no record of a deletion, so a typo, a unit or a paper that the teacher had removed
looks just like one that was added on the clone. The rows of the folder's first computer have the
stamp FOUNDER, and those that only a clone had are still at LOWEST.
"""

from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.corrections import looks_like_typo
from hangman.core.school.pupils import Pupil
from hangman.core.units import STARTER_COLLECTION, Unit
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import PaperRow
from hangman.store.school import answers, class_tests, corrections, identities, pupils, units

_KEEP_UNIT = "keep unit"
_KEEP_PAPER = "keep paper"
# Format 1 had the teacher's own units, and a starter year that comes before today's.
_FROM_FORMAT_1 = (
    f"Collection = '' OR (Collection = ? AND Position < {units.FIRST_READY_MADE_POSITION})"
)


class LeftoverUnit(NamedTuple):
    unit: Unit
    twin: Unit | None  # the first computer's unit of that name, if most of their words are the same


class LeftoverPaper(NamedTuple):
    paper: PaperRow
    pupil: Pupil
    test: ClassTest


def find_units(db: Connection) -> list[LeftoverUnit]:
    founders = _keys_at(db, "Units", tables.FOUNDER)
    if not founders:
        return []
    upgraded = tables.UNITS.rows(db, _FROM_FORMAT_1, STARTER_COLLECTION)
    unchosen = _keys_at(db, "Units", tables.LOWEST) & {row.global_id for row in upgraded}
    if not any(row.collection and row.global_id in founders for row in upgraded):
        unchosen -= {row.global_id for row in upgraded if row.collection}  # it never had those
    unchosen |= answers.taken_back(db, _KEEP_UNIT)
    unchosen -= set(answers.load(db, _KEEP_UNIT))
    listings = units.listings(db)
    chosen = [each for each in listings if each.global_id not in unchosen]
    found = []
    for listing in listings:
        unit = units.load(db, listing.id) if listing.global_id in unchosen else None
        if unit:
            found.append(LeftoverUnit(unit, _twin(db, unit, chosen)))
    return found


def keep_unit(db: Connection, leftover: LeftoverUnit) -> None:
    answers.save(db, _KEEP_UNIT, leftover.unit.global_id, "yes")


def drop_unit(db: Connection, leftover: LeftoverUnit) -> None:
    """Delete it. Work on it goes to its twin, by their name, with its typos corrected."""
    unit, twin = leftover
    answers.save(db, _KEEP_UNIT, unit.global_id, "no")
    units.remove(db, unit.id)
    if twin is None:
        return
    for old in words_only_in(unit, twin):
        near = [new for new in words_only_in(twin, unit) if looks_like_typo(old, new)]
        if len(near) == 1:
            corrections.record(db, twin.id, old, near[0])


def words_only_in(unit: Unit, other: Unit) -> list[str]:
    theirs = {key(word.text) for word in other.words}
    return [word.text for word in unit.words if key(word.text) not in theirs]


def find_papers(db: Connection) -> list[LeftoverPaper]:
    """Papers that the first computer lacks, of tests that it has."""
    tests = class_tests.with_ids(db, _keys_at(db, "Tests", tables.FOUNDER))
    if not tests:
        return []
    unchosen = _keys_at(db, "Papers", tables.LOWEST)
    ids = identities.of_pupils(db)
    roster = {pupil.id: pupil for pupil in pupils.roster(db)}
    found = []
    for test in tests:
        question = f"{_KEEP_PAPER} {test.id}"
        answered, undone = answers.load(db, question), answers.taken_back(db, question)
        for paper in tables.PAPERS.rows(db, "TestID = ?", test.id):
            pupil = roster.get(ids.resolve(paper.pupil_id))
            is_open = tables.PAPERS.key_text(paper) in unchosen or paper.pupil_id in undone
            if pupil and is_open and paper.pupil_id not in answered:
                found.append(LeftoverPaper(paper, pupil, test))
    return sorted(found, key=lambda each: (each.test.day, key(each.pupil.name)))


def keep_paper(db: Connection, leftover: LeftoverPaper) -> None:
    answers.save(db, f"{_KEEP_PAPER} {leftover.test.id}", leftover.paper.pupil_id, "yes")


def drop_paper(db: Connection, leftover: LeftoverPaper) -> None:
    """Leave the pupil absent from that test, which is what having no paper meant in format 1."""
    paper = leftover.paper
    answers.save(db, f"{_KEEP_PAPER} {paper.test_id}", paper.pupil_id, "no")
    tables.PAPERS.put(db, PaperRow(paper.pupil_id, paper.test_id, paper.at))


def _twin(db: Connection, unit: Unit, others: list[units.Listing]) -> Unit | None:
    for listing in others:
        other = units.load(db, listing.id) if key(listing.name) == key(unit.name) else None
        if other and 2 * len(words_only_in(unit, other)) <= len(unit.words):
            return other
    return None


def _keys_at(db: Connection, table: str, stamp: int) -> set[str]:
    query = "SELECT Key FROM Changes WHERE TableName = ? AND Stamp = ?"
    return {row_key for (row_key,) in db.execute(query, (table, stamp))}
