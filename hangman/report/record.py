"""One pupil's results, summed up for the reports."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from hangman.core.english.mashing import credible
from hangman.core.learning import schedule
from hangman.core.learning.schedule import WRITTEN, Standing
from hangman.core.letters import key
from hangman.core.results import LOST, RIGHT, WON, WRONG, Evidence, Result
from hangman.core.school.pupils import Pupil

_UNTRIED = Standing()
_key = lru_cache(maxsize=1 << 14)(key)


class Span(NamedTuple):
    """Two days, as 2026-09-14."""

    first: str
    last: str


class PracticeTest(NamedTuple):
    """A test that a pupil started alone. It is never a grade."""

    day: str
    global_unit: str
    words: frozenset[str]  # the keys of those that were answered
    right: int
    seen: int  # words that had just been shown


class Record:
    """Words are held by their keys. Each figure is worked out when it is first asked for."""

    def __init__(
        self,
        pupil: Pupil,
        history: Collection[Result],
        today: date,
        graded: Collection[str],
        answered: dict[int, Span],
        last_day: str,
    ) -> None:
        """`graded` holds the IDs of the sittings that make a grade."""
        self.pupil = pupil
        self.answered = answered  # the days on which they answered each unit, by its ID
        self.last_day = last_day  # on which they did anything on screen
        self._today = today
        self._graded = graded
        self._standings: dict[str, Standing] = {}
        self.count_rounds(history)
        answers = [result for result in history if result.outcome in (RIGHT, WRONG)]
        self._answers = credible(schedule.oldest_first(answers, today))

    @cached_property
    def standings(self) -> dict[str, Standing]:
        """With every word that they have answered. Rounds of hangman have no bearing on them."""
        return {word: self.standing(word) for word in self._histories}

    @cached_property
    def still_wrong(self) -> set[str]:
        """The words whose status is WRONG."""
        return {word for word in self.missed if schedule.is_still_wrong(self._histories[word])}

    @cached_property
    def wrong(self) -> dict[str, list[str]]:
        """What was typed for each word that was missed, oldest first."""
        found = defaultdict(list)
        for miss in self._misses:
            if miss.typed:
                found[_key(miss.word)].append(miss.typed)
        return found

    @cached_property
    def missed(self) -> dict[str, str]:
        """How each word that was missed is written."""
        return {_key(miss.word): miss.word for miss in self._misses}

    @cached_property
    def first_answers(self) -> dict[str, Result]:
        """The very first answer to each word."""
        return {_key(answer.word): answer for answer in reversed(self._answers)}

    @cached_property
    def practice(self) -> list[Result]:
        """Their answers outside the teacher's tests, oldest first."""
        return [answer for answer in self._answers if not answer.test_id]

    @cached_property
    def practice_tests(self) -> list[PracticeTest]:
        """Oldest first."""
        sittings: defaultdict[tuple[str, str], dict[str, Result]] = defaultdict(dict)
        for answer in self._answers:
            is_teachers = answer.test_id or answer.sitting in self._graded
            if answer.activity == "test" and not is_teachers:
                firsts = sittings[answer.sitting or answer.day, answer.global_unit]
                firsts.setdefault(_key(answer.word), answer)
        return [_practice_test(firsts) for firsts in sittings.values()]

    def recalled(self) -> Iterator[Result]:
        """Their first tries from memory, the latest first."""
        return (each for each in reversed(self._answers) if each.evidence is Evidence.RECALL)

    def standing(self, word: str) -> Standing:
        word = _key(word)
        if word not in self._standings and word in self._histories:
            self._standings[word] = schedule.standing_after(self._histories[word], self._today)
        return self._standings.get(word, _UNTRIED)

    def misspellings(self, word: str) -> list[str]:
        return self.wrong.get(_key(word), [])

    def has_tried(self, word: str) -> bool:
        """Whether they have ever typed the word whole."""
        return any(answer.evidence in WRITTEN for answer in self._histories.get(_key(word), ()))

    def has_answered_in(self, word: str, global_unit: str) -> bool:
        """Whether they have answered it as a word of this unit, and not only of another."""
        answers = self._histories.get(_key(word), ())
        return any(answer.global_unit == global_unit for answer in answers)

    def count_rounds(self, results: Iterable[Result]) -> None:
        """From now on, go by the rounds of hangman that are among these results."""
        rounds = (result for result in results if result.outcome in (WON, LOST))
        self._round_counts = Counter((_key(each.word), each.outcome) for each in rounds)

    def hangman(self, words: Iterable[str]) -> tuple[int, int]:
        """Rounds won and rounds played."""
        won = lost = 0
        for word in map(_key, words):
            won += self._round_counts[word, WON]
            lost += self._round_counts[word, LOST]
        return won, won + lost

    @cached_property
    def _histories(self) -> dict[str, list[Result]]:
        return schedule.by_word(self._answers)

    @cached_property
    def _misses(self) -> list[Result]:
        wrong = [answer for answer in self._answers if answer.outcome == WRONG]
        return [answer for answer in wrong if answer.evidence in WRITTEN]


def _practice_test(answers: dict[str, Result]) -> PracticeTest:
    first = next(iter(answers.values()))
    right = sum(answer.outcome == RIGHT for answer in answers.values())
    seen = sum(answer.evidence is Evidence.JUST_SEEN for answer in answers.values())
    return PracticeTest(first.day, first.global_unit, frozenset(answers), right, seen)
