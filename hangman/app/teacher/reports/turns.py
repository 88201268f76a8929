"""Each time that a pupil practiced, played or was tested, even those that no longer count."""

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
    struck: bool  # the teacher has said that it does not count
    set_aside: bool  # for a retake
    accepted: frozenset[str]  # the IDs of the answers that the teacher counts as right
    wild: frozenset[str]  # the IDs of the answers in a run that is nothing like the words

    @property
    def on_paper(self) -> bool:
        return self.results[0].activity == PAPER

    @property
    def score(self) -> str:
        outcomes = [result.outcome for result in self.results]
        answers = outcomes.count(RIGHT) + outcomes.count(WRONG)
        if answers:
            return f"{outcomes.count(RIGHT)} of {answers} right"
        return f"{outcomes.count(WON)} of {outcomes.count(WON) + outcomes.count(LOST)} won"


def of_pupil(db: Connection, pupil: Pupil) -> list[PastTurn]:
    """All of a pupil's turns, the latest first."""
    reader = ResultReader(db, with_struck=True)
    retaken = rulings.subjects(db, rulings.RETAKEN)
    kinds = {test.id: test.kind.value.capitalize() for test in class_tests.load(db)}
    sittings: defaultdict[str, list[Result]] = defaultdict(list)
    for result in sorted(reader.of(pupil), key=attrgetter("at", "id")):
        sittings[result.sitting].append(result)
    found = []
    for sitting, results in reversed(sittings.items()):
        first = results[0]
        ids = frozenset(result.id for result in results)
        what = kinds.get(first.test_id) or _ACTIVITIES.get(first.activity, first.activity.title())
        if first.activity == PAPER:
            what += " on paper"
        turn = PastTurn(
            sitting,
            what,
            results,
            struck=sitting in reader.struck,
            set_aside=sitting in retaken,
            accepted=ids & reader.accepted,
            wild=ids.difference(result.id for result in credible(results)),
        )
        found.append(turn)
    return found
