"""A pupil's turns as the teacher sees them, struck ones included."""

from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

from hangman.core.english.mashing import credible
from hangman.core.results import LOST, RIGHT, WON, WRONG, Result
from hangman.core.school.class_tests import PAPER
from hangman.core.school.pupils import Pupil
from hangman.store.database import Connection
from hangman.store.school import class_tests, rulings
from hangman.store.school.results import ResultReader

_ACTIVITIES = {
    "practice": "Today's Practice",
    "sort": "Word Sort",
    "test": "Practice test",
    "play": "Hangman",
    "level": "Hangman",
}


class PastTurn(NamedTuple):
    sitting: str
    what: str
    results: list[Result]  # in order
    struck: bool
    set_aside: bool  # for a retake
    accepted: frozenset[str]  # the IDs of results
    wild: frozenset[str]  # and of those in a run that is nothing like the words

    @property
    def on_paper(self) -> bool:
        return self.results[0].activity == PAPER

    @property
    def score(self) -> str:
        outcomes = [result.outcome for result in self.results]
        if answers := outcomes.count(RIGHT) + outcomes.count(WRONG):
            return f"{outcomes.count(RIGHT)} of {answers} right"
        return f"{outcomes.count(WON)} of {outcomes.count(WON) + outcomes.count(LOST)} won"

    @property
    def units(self) -> list[str]:
        return list(dict.fromkeys(result.unit for result in self.results if result.unit))


def of_pupil(db: Connection, pupil: Pupil) -> list[PastTurn]:
    """The latest first."""
    reader = ResultReader(db, with_struck=True)
    retaken = rulings.subjects(db, rulings.RETAKEN)
    kinds = {test.id: f"Teacher's {test.kind.value}" for test in class_tests.load(db)}
    sittings: defaultdict[str, list[Result]] = defaultdict(list)
    for result in sorted(reader.of(pupil), key=attrgetter("at", "id")):
        sittings[result.sitting].append(result)
    found = []
    for sitting, results in reversed(sittings.items()):
        first, ids = results[0], frozenset(result.id for result in results)
        what = kinds.get(first.test_id) or _ACTIVITIES.get(first.activity, first.activity.title())
        what += " on paper" * (first.activity == PAPER)
        ruled = sitting in reader.struck, sitting in retaken, ids & reader.accepted
        wild = ids.difference(result.id for result in credible(results))
        found.append(PastTurn(sitting, what, results, *ruled, wild))
    return found
