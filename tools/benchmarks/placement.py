"""A simulation: made-up pupils take the real level check, twice each.

It shows that the check finds the ability that it was given. It cannot show that the bank's levels
are right for real children.
"""

import math
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import datetime, timedelta
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from hangman import bank
from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.practice import TODAYS_PRACTICE
from hangman.app.practice.steps import PASS, Question
from hangman.app.practice.turn import Turn
from hangman.app.teacher.tests.level_checks import set_check
from hangman.app.visit import Visit
from hangman.bank import levels
from hangman.core.english.prompts import words_in
from hangman.core.learning import placement
from hangman.core.learning.placement import Placement
from hangman.core.school.audience import Audience
from hangman.store.database import Database
from hangman.store.school import class_list, pupils
from hangman.store.school.level_checks import CheckReader

PUPILS = 130
SLIP = 0.05
LOWEST_ABILITY, HIGHEST_ABILITY = 1.5, 8.0
_START = datetime(2026, 9, 7, 9)
_SECONDS_A_WORD = 18

Difficulty = Callable[[str], float]


class Outcome(NamedTuple):
    """One pupil's two checks."""

    ability: float  # the difficulty at which they are right half the time
    placements: list[Placement]
    marks: list[list[bool]]  # whether each answer of each check was right


def measure() -> Iterator[tuple[str, str]]:
    for years in (2, 3):
        outcomes = simulate(_bank_level, years)
        model = f"90% to 10% over {years} years"
        yield f"{model}, placed within half a year", _share(list(_are_placed_well(outcomes)))
        yield from _common_figures(model, outcomes)
    outcomes = simulate(_by_length_and_frequency, 2)
    model = "length and frequency"
    yield f"{model}, pairs put in order", _share(list(_are_in_order(outcomes, apart=0)))
    yield f"{model}, of those a year apart", _share(list(_are_in_order(outcomes, apart=1)))
    yield from _common_figures(model, outcomes)


def simulate(difficulty: Difficulty, years: float, size: int = PUPILS) -> list[Outcome]:
    """Pupils spread evenly over the abilities, who fall from 90% right to 10% over `years`."""
    rng = Random(1)
    step = (HIGHEST_ABILITY - LOWEST_ABILITY) / (size - 1)
    abilities = [LOWEST_ABILITY + place * step for place in range(size)]
    with tempfile.TemporaryDirectory() as folder:
        paths = (str(Path(folder, f"{place}.db")) for place in range(size))
        return [
            _check_twice(path, ability, _speller(ability, difficulty, years, rng))
            for path, ability in zip(paths, abilities, strict=True)
        ]


def _speller(
    ability: float, difficulty: Difficulty, years: float, rng: Random
) -> Callable[[str], bool]:
    spread = years / (2 * math.log(9))
    # Slips come on top, so the pupil must know a word a little over half the time at `ability`.
    middle = ability - spread * math.log(1 - 2 * SLIP)

    def spells(word: str) -> bool:
        knows = 1 / (1 + math.exp((difficulty(word) - middle) / spread))
        return rng.random() < knows * (1 - SLIP)

    return spells


def _check_twice(path: str, ability: float, spells: Callable[[str], bool]) -> Outcome:
    now = _START
    database = Database(path)
    with database.writing(create=True) as db:
        class_list.add(db, ["Ada"], now)
        (pupil,) = pupils.roster(db)
    marks: list[list[bool]] = []
    with closing(Classroom(path, lambda: now)) as classroom:
        for _ in range(2):
            now += timedelta(1)
            with database.writing() as db:
                set_check(db, Audience(), now.date(), now.date())
            visit = Visit(classroom, Random(), pupil)
            turn = Turn(TODAYS_PRACTICE, visit, Dealer(visit))
            marks.append([])
            while isinstance(turn.step, Question):
                word = turn.step.card.word.text
                marks[-1].append(spells(word))
                now += timedelta(seconds=_SECONDS_A_WORD)
                turn.reply(turn.step, word if marks[-1][-1] else PASS)
    with database.reading() as db:
        return Outcome(ability, CheckReader(db).placements(pupil), marks)


def _bank_level(word: str) -> float:
    return levels.ratings()[word].level


def _by_length_and_frequency(word: str) -> float:
    """A difficulty that never looks at a word's level, with a part that nothing could predict."""
    rarity = -math.log(1 + _counts_in_clues()[word])
    return 1.2 + 0.55 * len(word) + 0.4 * rarity + Random(word).gauss(0, 0.7)


@cache
def _counts_in_clues() -> Counter[str]:
    """The bank's own sentences and meanings are the only large English text at hand."""
    entries = filter(None, map(bank.entry, bank.words()))
    return Counter(word for each in entries for word in words_in(f"{each.meaning} {each.sentence}"))


def _are_placed_well(outcomes: list[Outcome]) -> Iterator[bool]:
    for outcome in outcomes:
        truth = outcome.ability - placement.START_BELOW_ABILITY
        for found in outcome.placements:
            yield abs(found.level - truth) <= 0.5


def _are_in_order(outcomes: list[Outcome], apart: float) -> Iterator[bool]:
    """A tie counts as out of order."""
    for lower, higher in combinations(outcomes, 2):
        if higher.ability - lower.ability >= apart:
            yield lower.placements[0].level < higher.placements[0].level


def _common_figures(model: str, outcomes: list[Outcome]) -> Iterator[tuple[str, str]]:
    pairs = [outcome.placements for outcome in outcomes]
    agree = [round(abs(first.level - second.level), 1) <= 0.5 for first, second in pairs]
    changed = [bool(placement.growth(first, second)) for first, second in pairs]
    checks = [marks for outcome in outcomes for marks in outcome.marks]
    lengths = [len(marks) for marks in checks]
    yield f"{model}, two checks agree within half a year", _share(agree)
    yield f"{model}, a change is claimed where there was none", _share(changed)
    yield f"{model}, words", f"median {statistics.median(lengths):.0f}, at most {max(lengths)}"
    yield f"{model}, answers right", _share([right for marks in checks for right in marks])
    yield f"{model}, ends on a right answer", _share([marks[-1] for marks in checks])


def _share(cases: Sequence[bool]) -> str:
    return f"{sum(cases) / len(cases):.1%} of {len(cases):,}"
