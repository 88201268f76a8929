"""A simulated year of spelling, through the real activities. It says nothing of real children.

The pupil is a model of memory. A word that they know is right with chance 0.97. Any other is wrong
until it has been asked and corrected, and then fades with a half-life that each later success
lengthens. On the day that a word is seen the chance is 0.9, and nothing more is learned.
"""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from math import sqrt
from random import Random
from statistics import mean
from typing import NamedTuple

from hangman.app import ready_made
from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.practice import ACTIVITIES
from hangman.app.practice.progress import own_garden
from hangman.app.practice.steps import Guessing, Question, Study, Summary, Tiles, Verdict
from hangman.app.practice.turn import Turn
from hangman.app.visit import Visit
from hangman.core.game.levels import is_challenge
from hangman.store.database import Database
from hangman.store.school import plans, units

WEEKS = 36
MONDAY, TUESDAY, THURSDAY, FRIDAY = 0, 1, 3, 4
_START = datetime(2026, 9, 7, 9)
_BEST, _JUST_SEEN = 0.97, 0.9


class Ability(NamedTuple):
    knows: float  # the share of words, before any teaching
    half_life: float  # in days, after the first correction
    growth: float


class Pace(NamedTuple):
    """The seconds that each kind of step takes."""

    answer: float
    right: float
    correction: float
    tiles: float


# These are guesses, not measurements. A slow typist's turn often ends early.
USUAL_PACE = Pace(answer=10, right=2, correction=8, tiles=15)
SLOW_PACE = Pace(answer=25, right=3, correction=12, tiles=25)


@dataclass
class _Clock:
    moment: datetime = _START

    def __call__(self) -> datetime:
        self.moment += timedelta(milliseconds=1)  # so that results keep their order
        return self.moment


PUPILS = {"strong": Ability(0.75, 8, 4), "middle": Ability(0.5, 4, 3), "weak": Ability(0.2, 2, 2)}
# What is left of a memory after so many half-lives.
CURVES: dict[str, Callable[[float], float]] = {
    "power": lambda lives: 1 / sqrt(1 + 3 * lives),
    "exponential": lambda lives: 0.5**lives,
    "hyperbolic": lambda lives: 1 / (1 + lives),
}
THREE_TURNS = dict.fromkeys((MONDAY, TUESDAY, THURSDAY), "practice")
TWO_TURNS = dict.fromkeys((MONDAY, THURSDAY), "practice")
LEARN_LEARN_REVIEW = {MONDAY: "learn", TUESDAY: "learn", THURSDAY: "review"}


class Memory:
    def __init__(self, ability: Ability, curve: str, seed: int) -> None:
        self._ability, self._curve, self._seed = ability, CURVES[curve], seed
        self._rng = Random(seed)
        self._taught: dict[str, tuple[date, float]] = {}  # when last met, and the half-life

    def knows(self, word: str) -> bool:
        return Random(f"{self._seed} {word}").random() < self._ability.knows

    def chance(self, word: str, day: date) -> float:
        if self.knows(word):
            return _BEST
        if word not in self._taught:
            return 0
        met, half_life = self._taught[word]
        return _JUST_SEEN if met == day else _BEST * self._curve((day - met).days / half_life)

    def write(self, word: str, day: date, just_seen: bool, in_test: bool) -> bool:
        chance = self.chance(word, day)
        right = self._rng.random() < (max(chance, _JUST_SEEN) if just_seen else chance)
        first = self._ability.half_life * Random(f"{word} {self._seed}").lognormvariate(0, 0.4)
        met, before = self._taught.get(word, (None, 0.0))
        if met is None:
            after = first
        elif met == day or just_seen:
            after = before
        elif right:
            after = before * (1.3 + self._ability.growth * (1 - chance))
        else:
            after = max(first, 0.8 * before) + 0.5 * first
        if in_test and not right and after > before:
            after = (before + after) / 2  # a test's correction teaches half as much
        self._taught[word] = day, after
        return right


@dataclass
class SimulatedYear:
    fridays: list[float] = field(default_factory=list)
    typed: list[int] = field(default_factory=list)  # answers, in each turn of practice
    on_known: int = 0  # those of them for words that the pupil knew already
    mastered: list[int] = field(default_factory=list)  # newly, in each four weeks
    out_of_time: list[bool] = field(default_factory=list)  # for each turn of practice
    creatures: int = 0
    kept: float = 0  # the words that they would have right two weeks after the year


def simulate(
    ability: Ability,
    week: Mapping[int, str],
    curve: str = "power",
    seed: int = 1,
    weeks: int = WEEKS,
    pace: Pace = USUAL_PACE,
) -> SimulatedYear:
    memory, year, clock = Memory(ability, curve, seed), SimulatedYear(), _Clock()
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "year.db")
        with Database(path).writing(create=True) as db:
            ready_made.add_starter(db)
            lists = [unit for unit in units.load_all(db) if not is_challenge(unit.name)][:weeks]
            for number, unit in enumerate(lists):
                plans.schedule(db, unit.id, (_START + timedelta(weeks=number)).date())
        classroom = Classroom(path, clock)
        visit = Visit(classroom, Random(seed), classroom.pupil_called("Model"))
        words = [word.text for unit in lists for word in unit.words]
        mastered: set[str] = set()
        for number in range(weeks):
            for day, activity in {**week, FRIDAY: "test"}.items():
                clock.moment = _START + timedelta(weeks=number, days=day)
                turn = Turn(ACTIVITIES[activity], visit, Dealer(visit))
                answers = _take(turn, memory, clock, pace)
                classroom.writer.settle()
                if day == FRIDAY:
                    year.fridays.append(mean(right for _, right in answers))
                else:
                    year.typed.append(len(answers))
                    year.out_of_time.append(turn.is_out_of_time)
                    year.on_known += sum(memory.knows(word) for word, _ in answers)
            if number % 4 == 3:
                new = {word for word, at in visit.standings().items() if at.mastered} - mastered
                year.mastered.append(len(new))
                mastered |= new
        year.creatures = len(own_garden(visit, Dealer(visit)).creatures)
        classroom.close()
    year.kept = sum(memory.chance(word, clock.moment.date() + timedelta(14)) for word in words)
    return year


def _take(turn: Turn, memory: Memory, clock: _Clock, pace: Pace) -> list[tuple[str, bool]]:
    """Go through a turn. Gives each word that was written, and whether it was right."""
    answers = []
    while not isinstance(step := turn.step, Summary):
        clock.moment += timedelta(seconds=_seconds(step, pace))
        if isinstance(step, Question):
            word = step.card.word.text
            seen = step.just_shown or step.copying
            right = memory.write(word, turn.today, seen, turn.activity.is_test)
            answers.append((word, right))
            turn.reply(step, word if right else word[:-1])
        elif isinstance(step, Tiles):
            turn.reply(step, tuple(range(step.length)))
        else:
            # In this model, a round of hangman teaches nothing.
            assert isinstance(step, Guessing | Study | Verdict)
            turn.reply(step, None)
    return answers


def _seconds(step: object, pace: Pace) -> float:
    if isinstance(step, Question):
        return pace.answer
    if isinstance(step, Verdict):
        return pace.right if step.right else pace.correction
    return pace.tiles


def measure() -> Iterator[tuple[str, str]]:
    runs = [
        ("Today's Practice, 3 turns", THREE_TURNS, "power", 3),
        ("Learn, Learn, Review", LEARN_LEARN_REVIEW, "power", 3),
        ("Today's Practice, 2 turns", TWO_TURNS, "power", 1),
        *(
            (f"{name}, {curve} forgetting", week, curve, 1)
            for curve in ("exponential", "hyperbolic")
            for name, week in (
                ("Today's Practice", THREE_TURNS),
                ("Learn, Learn, Review", LEARN_LEARN_REVIEW),
            )
        ),
    ]
    for title, week, curve, seeds in runs:
        for name, ability in PUPILS.items():
            years = [simulate(ability, week, curve, seed) for seed in range(1, seeds + 1)]
            yield f"{title}, {name}", _described(years)
    for name, ability in PUPILS.items():
        years = [simulate(ability, THREE_TURNS, seed=seed, pace=SLOW_PACE) for seed in (1, 2, 3)]
        yield f"Today's Practice, 3 turns, slow typist, {name}", _described(years)


def _described(years: list[SimulatedYear]) -> str:
    typed = [count for year in years for count in year.typed]
    return (
        f"Friday {mean(score for year in years for score in year.fridays):.1%}; "
        f"{mean(typed):.0f} answers a turn, at most {max(typed)}, "
        f"{sum(year.on_known for year in years) / sum(typed):.0%} on known words; "
        f"{mean(late for year in years for late in year.out_of_time):.0%} of turns out of time; "
        f"{mean(year.creatures for year in years):.0f} creatures; "
        f"at least {min(min(year.mastered) for year in years)} mastered a month; "
        f"{mean(year.kept for year in years):.0f} words kept"
    )
