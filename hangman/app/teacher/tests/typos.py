"""Papers that had a word marked wrong before the teacher corrected her typo in it.

Only she can tell what the students wrote, so she is asked whether to throw the word out.
"""

from collections import defaultdict
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.corrections import Corrections
from hangman.core.school.pupils import Pupil
from hangman.store.database import Connection
from hangman.store.rows import PaperRow
from hangman.store.school import answers, class_tests, corrections, identities, marks, pupils

QUESTION = "typo"


class MarkedTypo(NamedTuple):
    test: ClassTest
    word: str  # as it is spelled today
    pupils: list[Pupil]  # whose papers have it wrong

    @property
    def id(self) -> str:
        return f"{self.test.id} {key(self.word)}"


def find(db: Connection) -> list[MarkedTypo]:
    """Those that the teacher has not dealt with, from the earliest test."""
    fixes = corrections.load(db)
    if not fixes:
        return []
    tests = [test for test in class_tests.load(db) if fixes.old_spellings(test.global_unit)]
    ids = identities.of_pupils(db)
    papers = {pupil: marks.latest_papers(db, ids.stored(pupil.id)) for pupil in pupils.roster(db)}
    found = []
    for test in tests:
        missed_by = defaultdict(list)
        for pupil, own in papers.items():
            if test.id in own:
                for word in _missed_typos(own[test.id], test, fixes):
                    missed_by[word].append(pupil)
        found += [MarkedTypo(test, word, missed_by[word]) for word in sorted(missed_by)]
    kept = answers.load(db, QUESTION)
    return [typo for typo in found if typo.id not in kept]


def keep_marks(db: Connection, typo: MarkedTypo) -> None:
    answers.save(db, QUESTION, typo.id, "keep")


def _missed_typos(paper: PaperRow, test: ClassTest, fixes: Corrections) -> set[str]:
    """The corrected words that were marked wrong in their old spelling, and that still count."""
    if paper.replaced or paper.typed:  # What was typed is marked again without the teacher.
        return set()
    missed = marks.mark_of(paper).missed
    corrected = {fixes.word(test.global_unit, word) for word in missed} - missed
    return {word for word in corrected if key(word) not in test.thrown_out}
