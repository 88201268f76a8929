"""The level check's rules: how hard the next word should be, when to stop, and the level found.

Words and pupils share one scale, on which 3.5 is halfway through Grade 3. A pupil's *ability* is
the level of word that they spell right half the time. Their *level*, where teaching should start,
is a fixed step below that, so that they begin with lists in which they can succeed.
"""

import math
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import pairwise
from typing import NamedTuple

MOST_WORDS = 30
LOWEST_LEVEL, HIGHEST_LEVEL = 1.0, 7.9  # the first and last places of the ready-made sequence
START_BELOW_ABILITY = 0.5

_MOST_CLOSING_WORDS = 3  # easy ones, asked until one is right
_FEWEST_WORDS = 8  # even for a pupil who is plainly at one end of the scale
_FEWEST_WORDS_IF_SLOW = 16
_SECONDS = 600  # after which a slow writer's check is brought to an end
_LONGEST_PAUSE = 60  # seconds; a longer one was an interruption
_FIRST_WORD = 1.2
_LONGEST_STEP_UP = 1.0
_AIM_BELOW_ABILITY = 0.2  # so that more words go right than wrong
_CLOSE_BELOW_ABILITY = 2.5
_MOST_UNHEARD = 2  # with more words than this unheard, a level counts as found by clues

# The chance of a right answer falls from 90% to 10% over three years of words.
_SPREAD = 0.68
_SLIP = 0.05
_LUCK = 0.02
_ABILITIES = [tenths / 10 for tenths in range(101)]
_USUAL_ABILITY, _USUAL_SPREAD = 4.0, 3.0  # what is assumed before the first answer


class CheckAnswer(NamedTuple):
    word: str
    difficulty: float  # the word's level when it was asked
    typed: str
    right: bool
    heard: bool  # the voice said it; otherwise the pupil had only its clues
    at: str


class Estimate(NamedTuple):
    ability: float
    error: float  # one standard error, in years

    @property
    def level(self) -> float:
        level = self.ability - START_BELOW_ABILITY
        return round(min(HIGHEST_LEVEL, max(LOWEST_LEVEL, level)), 1)

    @property
    def is_off_the_scale(self) -> bool:
        """Whether the level will be the lowest or the highest, whatever else is asked."""
        level = self.ability - START_BELOW_ABILITY
        return level + self.error < LOWEST_LEVEL or level - self.error > HIGHEST_LEVEL


class Placement(NamedTuple):
    """What one finished check found. It is stored, so no later change to the bank moves it."""

    sitting: str
    test_id: str
    day: date
    level: float
    error: float
    by_clues: bool


class WantedWord(NamedTuple):
    difficulty: float
    is_gentle: bool  # it opens or closes the check, so the pupil should be able to spell it


def estimate(answers: Sequence[CheckAnswer]) -> Estimate:
    """For one answer or more."""
    return list(_estimates(answers))[-1]


def next_word(answers: Sequence[CheckAnswer]) -> WantedWord | None:
    """The kind of word to ask after these answers, or None when the check is over."""
    if not answers:
        return WantedWord(_FIRST_WORD, is_gentle=True)
    estimates = list(_estimates(answers))
    ability = estimates[-1].ability
    measured = _words_to_measure(answers, estimates)
    if measured is None:
        hardest_right = max((each.difficulty for each in answers if each.right), default=0)
        ceiling = max(_FIRST_WORD, hardest_right + _LONGEST_STEP_UP)
        aim = max(LOWEST_LEVEL, ability - _AIM_BELOW_ABILITY)
        return WantedWord(min(aim, ceiling), is_gentle=False)
    if answers[-1].right or len(answers) >= measured + _MOST_CLOSING_WORDS:
        return None
    return WantedWord(max(LOWEST_LEVEL, ability - _CLOSE_BELOW_ABILITY), is_gentle=True)


def was_by_clues(answers: Sequence[CheckAnswer]) -> bool:
    return sum(not answer.heard for answer in answers) > _MOST_UNHEARD


def growth(before: Placement, after: Placement) -> float | None:
    """The change in years, or 0 if the two checks' errors could explain it.

    None if only one of them had a voice, since they then measured different things.
    """
    if before.by_clues != after.by_clues:
        return None
    change = round(after.level - before.level, 1)
    return change if abs(change) > 2 * math.hypot(before.error, after.error) else 0.0


def _estimates(answers: Sequence[CheckAnswer]) -> Iterator[Estimate]:
    """The estimate after each answer: the mean of all abilities, weighted by how well each fits."""
    weights = [
        math.exp(-(((each - _USUAL_ABILITY) / _USUAL_SPREAD) ** 2) / 2) for each in _ABILITIES
    ]
    for answer in answers:
        for place, ability in enumerate(_ABILITIES):
            chance = _chance_of_right(ability, answer.difficulty)
            weights[place] *= chance if answer.right else 1 - chance
        total = sum(weights)
        pairs = list(zip(weights, _ABILITIES, strict=True))
        mean = sum(weight * ability for weight, ability in pairs) / total
        variance = sum(weight * (ability - mean) ** 2 for weight, ability in pairs) / total
        yield Estimate(mean, math.sqrt(variance))


def _chance_of_right(ability: float, difficulty: float) -> float:
    knows = (1 + math.tanh((ability - difficulty) / (2 * _SPREAD))) / 2
    return _LUCK + (1 - _SLIP - _LUCK) * knows


def _words_to_measure(answers: Sequence[CheckAnswer], estimates: list[Estimate]) -> int | None:
    """After how many words the check had enough, or None if it needs more."""
    seconds = 0.0
    for count, (earlier, answer) in enumerate(pairwise(answers), start=2):
        seconds += _seconds_between(earlier.at, answer.at)
        if count == MOST_WORDS - _MOST_CLOSING_WORDS:
            return count
        if count >= _FEWEST_WORDS and estimates[count - 1].is_off_the_scale:
            return count
        if count >= _FEWEST_WORDS_IF_SLOW and seconds >= _SECONDS:
            return count
    return None


def _seconds_between(earlier: str, later: str) -> float:
    try:
        pause = datetime.fromisoformat(later[:19]) - datetime.fromisoformat(earlier[:19])
    except ValueError:  # edited by hand in some SQLite tool
        return 0
    return min(_LONGEST_PAUSE, max(0, pause.total_seconds()))
