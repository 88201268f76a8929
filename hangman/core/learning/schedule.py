"""Where a pupil stands with each word, and when it comes back: from results and the date alone."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from hangman.core.english.mashing import credible
from hangman.core.letters import key
from hangman.core.results import LOST, RIGHT, WRONG, Evidence, Result

DAYS_TO_MASTER = 3
CHECK_DAYS = (7, 21)  # the waits of a word that was right at first sight, before it is retired
GROWTH = 3  # a word that was remembered for some days next waits this many times as long

NOT_TRIED, SEEN, MASTERED = "not tried", "seen", "mastered"

_FIRST_TRIES = (Evidence.RECALL, Evidence.JUST_SEEN)
WRITTEN = (*_FIRST_TRIES, Evidence.RETRY)  # the whole word was typed
_LONGEST_WAIT = 365
_word_key = lru_cache(maxsize=4096)(key)


class Standing(NamedTuple):
    wait: int = 0  # the days that the word should keep for; 0 before any whole-word answer
    due: date | None = None  # None before that too, and once it is retired
    right_days: int = 0  # different days on which it was recalled since the last miss
    last_recall: str = ""  # RIGHT or WRONG
    last_seen: str = ""  # the same, for a first try just after the word was shown
    attempts: int = 0  # whole-word answers; tiles, sorts and rounds of hangman are not counted
    correct: int = 0
    known: bool = False  # right at first sight, and never missed since
    last_day: str = ""  # when it was last met in any way

    @property
    def mastered(self) -> bool:
        return self.right_days >= DAYS_TO_MASTER

    @property
    def status(self) -> str:
        """NOT_TRIED, WRONG, RIGHT, MASTERED, or SEEN: spelled only just after seeing it."""
        if self.mastered:
            return MASTERED
        if self.last_recall:
            return self.last_recall
        if self.last_seen == WRONG:
            return WRONG
        return SEEN if self.attempts else NOT_TRIED

    @property
    def weakness(self) -> tuple[int, int, date]:
        """Sorts the weakest first: the shortest wait, the most misses, the longest overdue."""
        return self.wait, self.correct - self.attempts, self.due or date.max

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    def lateness(self, today: date) -> float:
        """How far past due, in its own waits. Near 0 it is about to be forgotten."""
        return (today - (self.due or today)).days / max(1, self.wait)


def standings(results: Iterable[Result], today: date) -> dict[str, Standing]:
    """One pupil's standing with each word that they have met, by the word's key."""
    histories = by_word(credible(oldest_first(results, today)))
    return {word: standing_after(history, today) for word, history in histories.items()}


def oldest_first(results: Iterable[Result], today: date) -> list[Result]:
    """One pupil's results in the order in which they happened."""
    now = today.isoformat()
    in_order = sorted(results, key=attrgetter("at", "id"))
    if any(result.follows or result.day > now for result in in_order):  # a clock was wrong
        in_order.sort(key=lambda result: _place_in_time(result, now))
    return in_order


def by_word(results: Iterable[Result]) -> dict[str, list[Result]]:
    """The results of each word, in the same order, by the word's key."""
    histories = defaultdict(list)
    for result in results:
        histories[_word_key(result.word)].append(result)
    return histories


def is_still_wrong(answers: list[Result]) -> bool:
    """Whether a word's status is WRONG after these answers, without working out its schedule."""
    for evidence in _FIRST_TRIES:
        for answer in reversed(answers):
            if answer.evidence is evidence:
                return answer.outcome == WRONG
    return False


def _place_in_time(result: Result, today: str) -> tuple[bool, str, bool, str, str]:
    """Sorts results from the earliest, whatever the computers' clocks said.

    One from the future means a wrong clock, then or now. It goes first, so that it cannot outrank
    today's. One from a slow clock goes just after the work that its computer had already seen.
    """
    is_moved = _had_slow_clock(result, today)
    moment = result.follows if is_moved else result.at
    return result.day <= today, moment, is_moved, result.at, result.id


def _had_slow_clock(result: Result, today: str) -> bool:
    """If the work that a result follows is still in the future, that work's clock was fast."""
    return bool(result.follows) and result.follows[:10] <= today


@dataclass
class _WordSchedule:
    """One word's schedule, while its results are gone through from the oldest."""

    wait: int = 0
    due: date | None = None
    due_after_loss: date | None = None  # A loss at hangman only ever brings the word forward.
    known: bool = False
    checks_passed: int = 0
    attempts: int = 0
    correct: int = 0
    last_recall: str = ""
    last_seen: str = ""
    right_days: set[str] = field(default_factory=set)

    def add_answer(self, answer: Result, day: date, days_unseen: int) -> None:
        if answer.evidence is Evidence.RECALL:
            self.last_recall = answer.outcome
        elif answer.evidence is Evidence.JUST_SEEN:
            self.last_seen = answer.outcome
        if answer.outcome == WRONG:
            self._missed(day)
        elif answer.evidence is Evidence.RECALL:
            self._recalled(day, days_unseen)
            self.right_days.add(answer.day)
        else:
            self._written_with_help(day)
        self.attempts += 1
        if answer.outcome == RIGHT:
            self.correct += 1

    def _missed(self, day: date) -> None:
        self.right_days.clear()
        self.known = False
        self.wait = 1
        self.due = day
        self.due_after_loss = None

    def _written_with_help(self, day: date) -> None:
        tomorrow = day + timedelta(1)
        self.wait = max(self.wait, 1)
        if not self.attempts or self._is_due(day):
            self.due = tomorrow
        if self.due_after_loss:
            self.due_after_loss = tomorrow

    def _recalled(self, day: date, days_unseen: int) -> None:
        was_asked_early = self.due_after_loss is not None and not self._is_due(day)
        self.due_after_loss = None
        if not self.attempts:
            self.known = True
            self._wait_for(CHECK_DAYS[0], day)
        elif self.known:
            self._check(day)
        elif not was_asked_early:
            self._wait_for(max(self.wait, GROWTH * days_unseen), day)

    def _check(self, day: date) -> None:
        """A known word has been recalled. That is one of its checks only if one was due."""
        if not self._is_due(day):
            return
        self.checks_passed += 1
        if self.checks_passed < len(CHECK_DAYS):
            self._wait_for(CHECK_DAYS[self.checks_passed], day)
        else:
            self.due = None

    def _wait_for(self, days: int, since: date) -> None:
        self.wait = days
        self.due = since + timedelta(min(days, _LONGEST_WAIT))

    def _is_due(self, day: date) -> bool:
        return self.due is not None and self.due <= day


def standing_after(history: list[Result], today: date) -> Standing:
    """The standing with one word, from its results, oldest first. There is at least one."""
    word = _WordSchedule()
    last_met = today
    for result in history:
        is_moved = result.follows and _had_slow_clock(result, today.isoformat())
        day = _date(result.follows[:10] if is_moved else result.day, today)
        if result.outcome == LOST:
            word.due_after_loss = day
        elif result.outcome in (RIGHT, WRONG) and result.evidence in WRITTEN:
            word.add_answer(result, day, (day - last_met).days)
        last_met = day
    due = min(filter(None, (word.due, word.due_after_loss)), default=None)
    last_day = history[-1].day
    if due and last_day > today.isoformat():
        due = today
    return Standing(
        wait=word.wait,
        due=due,
        right_days=len(word.right_days),
        last_recall=word.last_recall,
        last_seen=word.last_seen,
        attempts=word.attempts,
        correct=word.correct,
        known=word.known,
        last_day=last_day,
    )


@lru_cache(maxsize=4096)
def _date(day: str, today: date) -> date:
    try:
        return min(date.fromisoformat(day), today)
    except ValueError:  # a date typed by hand in some SQLite tool
        return today
