"""Where a pupil stands with each word, and when it comes back: from results and the date alone."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from hangman.core.english.mashing import credible
from hangman.core.letters import key
from hangman.core.results import LOST, RIGHT, WRONG, Evidence, Result

DAYS_TO_MASTER = 3
CHECK_DAYS = (7, 21)  # the waits of a word that was right at first sight, before it is retired
GROWTH = 3  # a word that was remembered for some days next waits this many times as long

NOT_TRIED, SEEN, MASTERED = "not tried", "seen", "mastered"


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
    now = today.isoformat()
    by_word: defaultdict[str, list[Result]] = defaultdict(list)
    # Results from the future mean a wrong clock, then or now. They go first, so that they cannot
    # outrank today's.
    in_order = sorted(results, key=lambda result: (result.day <= now, result.at, result.id))
    for result in credible(in_order):
        by_word[_word_key(result.word)].append(result)
    return {word: _standing(history, today) for word, history in by_word.items()}


def _standing(history: list[Result], today: date) -> Standing:  # noqa: C901
    wait = attempts = correct = checks = 0
    due: date | None = None
    met = today
    known = False
    last_recall = last_seen = ""
    right_days: set[str] = set()
    for result in history:
        day = _date(result.day, today)
        kept, met = (day - met).days, day
        if result.outcome == LOST:
            due = day
        if result.outcome not in (RIGHT, WRONG) or result.evidence not in _WRITTEN:
            continue
        recalled = result.evidence is Evidence.RECALL
        if recalled:
            last_recall = result.outcome
        elif result.evidence is Evidence.JUST_SEEN:
            last_seen = result.outcome
        if result.outcome == WRONG:
            right_days.clear()
            known, wait, due = False, 1, day
        elif not recalled:
            wait = wait or 1
            if not attempts or (due and due <= day):
                due = day + timedelta(1)
        elif not attempts:
            known, wait, due = True, CHECK_DAYS[0], day + timedelta(CHECK_DAYS[0])
        elif not known:
            wait = max(wait, GROWTH * kept)
            due = day + timedelta(min(wait, _LONGEST_WAIT))
        elif due and due <= day:
            checks += 1
            retired = checks >= len(CHECK_DAYS)
            wait = wait if retired else CHECK_DAYS[checks]
            due = None if retired else day + timedelta(wait)
        if recalled and result.outcome == RIGHT:
            right_days.add(result.day)
        attempts += 1
        correct += result.outcome == RIGHT
    last_day = history[-1].day
    if due and last_day > today.isoformat():
        due = today
    right = len(right_days)
    return Standing(wait, due, right, last_recall, last_seen, attempts, correct, known, last_day)


@lru_cache(maxsize=4096)
def _date(day: str, today: date) -> date:
    try:
        return min(date.fromisoformat(day), today)
    except ValueError:  # a date typed by hand in some SQLite tool
        return today


_WRITTEN = (Evidence.RECALL, Evidence.JUST_SEEN, Evidence.RETRY)
_LONGEST_WAIT = 365
_word_key = lru_cache(maxsize=4096)(key)
