"""A pupil's garden, from their results. Nothing in it is ever taken away by a later result."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from hangman.core.english.mashing import credible
from hangman.core.learning.creatures import Creature, arrivals
from hangman.core.letters import key
from hangman.core.results import RIGHT, Evidence, Result

# What stands in the garden after so many days of practice.
GIFTS = {
    3: "birdhouse",
    7: "pond",
    15: "swing",
    30: "rainbow",
    45: "kite",
    60: "tree house",
    75: "windmill",
    90: "sailboat",
    105: "hot-air balloon",
    130: "string of flags",
}
DAYS_FOR_A_CREATURE = 3  # of work at a unit, for a pupil who does not reach all of its words
FULL_BLOOM, FULL_GROWN = 6, 11
# The growth of a word that was spelled from memory so many days after it was first written.
_GROWTH_BY_DAYS_KEPT = {0: FULL_BLOOM, 7: 8, 21: FULL_GROWN}

_Moment = tuple[str, bool, str, str]

_key = lru_cache(maxsize=4096)(key)


class Plant(NamedTuple):
    word: str
    growth: int  # 0 for a seed. Beyond FULL_GROWN, the days on which the word was written right.

    @property
    def variety(self) -> int:
        """A word is the same plant on every computer."""
        return zlib.crc32(_key(self.word).encode("utf-8", "replace"))


class Plot(NamedTuple):
    """A unit as it is today. One that has been deleted has no name and no words."""

    name: str
    words: tuple[str, ...]
    creature: int = 0  # the number of one that is known to have come, whatever the words are now


class Bed(NamedTuple):
    unit: str  # its global ID; empty for the words of no unit
    name: str
    plants: list[Plant]
    unplanted: list[str]
    creature: Creature | None


class Garden(NamedTuple):
    beds: list[Bed]  # the latest begun first
    plants: dict[str, Plant]  # by the word's key
    days: int  # of practice
    wildflowers: int  # one for each turn with a real try

    @property
    def creatures(self) -> list[Creature]:
        """In the order in which their units were begun."""
        return [bed.creature for bed in reversed(self.beds) if bed.creature]

    @property
    def gifts(self) -> list[str]:
        return [gift for days, gift in GIFTS.items() if days <= self.days]


@dataclass
class _WrittenWord:
    """What a pupil's answers to one word come to."""

    text: str
    first_day: str
    right_days: set[str] = field(default_factory=set)
    last_recalled: str = ""  # the latest day on which it was spelled from memory

    def plant(self) -> Plant:
        """It grows a step on each day that it is right, and blooms in full once it is recalled."""
        growth = len(self.right_days)
        if self.last_recalled:
            kept = _days_between(self.first_day, self.last_recalled)
            growth = max(growth, *(g for days, g in _GROWTH_BY_DAYS_KEPT.items() if days <= kept))
        return Plant(self.text, growth)


def garden(results: Iterable[Result], plots: Mapping[str, Plot], current: str = "") -> Garden:
    """`plots` are by global ID. The current unit's bed comes first, even if it is empty."""
    ordered = sorted(results, key=_moment)
    work = [result for result in credible(ordered) if result.evidence is not Evidence.GAME]
    written = [result for result in work if result.evidence is not Evidence.RECOGNITION]
    plants = _plants(written)
    firsts = _first_answers(written)
    creatures = _creatures(_finished_at(written, plots, plants), plots)
    units = list(reversed(firsts))
    if current:
        units = [current, *(unit for unit in units if unit != current)]
    beds = [
        _bed(unit, plots.get(unit, Plot("", ())), firsts.get(unit, {}), plants, creatures.get(unit))
        for unit in units
    ]
    days = {result.day for result in work}
    turns = {result.sitting for result in work if result.outcome == RIGHT or result.typed.strip()}
    return Garden(beds, plants, len(days), len(turns))


def _moment(result: Result) -> _Moment:
    """Sorts results from the earliest. One from a slow clock goes just after the work it follows.

    Today's date plays no part, so that a garden is the same on a computer whose clock is wrong.
    """
    return result.follows or result.at, bool(result.follows), result.at, result.id


def _plants(answers: Iterable[Result]) -> dict[str, Plant]:
    words: dict[str, _WrittenWord] = {}
    for answer in answers:
        word_key = _key(answer.word)
        if word_key not in words:
            words[word_key] = _WrittenWord(answer.word, answer.day)
        word = words[word_key]
        word.text = answer.word
        if answer.outcome == RIGHT:
            word.right_days.add(answer.day)
            if answer.evidence is Evidence.RECALL:
                word.last_recalled = max(word.last_recalled, answer.day)
    return {word_key: word.plant() for word_key, word in words.items()}


def _days_between(first: str, last: str) -> int:
    try:
        return max(0, (date.fromisoformat(last) - date.fromisoformat(first)).days)
    except ValueError:  # a date typed by hand in some SQLite tool
        return 0


def _first_answers(answers: Iterable[Result]) -> dict[str, dict[str, Result]]:
    """By unit and then by word, in the order in which they were begun."""
    firsts: defaultdict[str, dict[str, Result]] = defaultdict(dict)
    for answer in answers:
        firsts[answer.global_unit].setdefault(_key(answer.word), answer)
    return firsts


def _bed(
    unit: str,
    plot: Plot,
    answers: Mapping[str, Result],
    plants: Mapping[str, Plant],
    creature: Creature | None,
) -> Bed:
    name = plot.name or next((answer.unit for answer in answers.values()), "")
    listed = {_key(text): text for text in plot.words}
    planted = [plants[word] for word in {**listed, **answers} if word in plants]
    unplanted = [text for word, text in listed.items() if word not in plants]
    return Bed(unit, name, planted, unplanted, creature)


def _finished_at(
    answers: Iterable[Result], plots: Mapping[str, Plot], plants: Mapping[str, Plant]
) -> dict[str, _Moment]:
    """When each finished unit was finished.

    That is once each of its words has been written right, or some have been on enough days.
    """
    by_unit: defaultdict[str, list[Result]] = defaultdict(list)
    for answer in answers:
        if answer.global_unit in plots:
            by_unit[answer.global_unit].append(answer)
    finished = {}
    for unit, in_unit in by_unit.items():
        right = [answer for answer in in_unit if answer.outcome == RIGHT]
        words = map(_key, plots[unit].words or [answer.word for answer in in_unit])
        moments = []
        if right and all(word in plants and plants[word].growth for word in words):
            moments.append(_first_moments(right, lambda answer: _key(answer.word))[-1])
        days_begun = _first_moments(right, lambda answer: answer.day)
        if len(days_begun) >= DAYS_FOR_A_CREATURE:
            moments.append(days_begun[DAYS_FOR_A_CREATURE - 1])
        if moments:
            finished[unit] = min(moments)
    return finished


def _first_moments(answers: Iterable[Result], kind_of: Callable[[Result], str]) -> list[_Moment]:
    """When the first answer of each kind was given, from the earliest."""
    firsts: dict[str, Result] = {}
    for answer in answers:
        firsts.setdefault(kind_of(answer), answer)
    return [_moment(answer) for answer in firsts.values()]


def _creatures(
    finished_at: Mapping[str, _Moment], plots: Mapping[str, Plot]
) -> dict[str, Creature]:
    """Each unit's creature: the one that is known to have come, or else the next to arrive."""
    creatures = {unit: Creature(plot.creature) for unit, plot in plots.items() if plot.creature > 0}
    taken = set(creatures.values())
    free = (creature for creature in arrivals() if creature not in taken)
    for unit in sorted(finished_at, key=lambda unit: (finished_at[unit], unit)):
        if unit not in creatures:
            creatures[unit] = next(free)
    return creatures


class Growth(NamedTuple):
    """What one garden has that an earlier one had not."""

    plants: list[Plant]  # the tallest first, and new seeds last
    finished: list[Bed]  # those whose creature has come
    gifts: list[str]
    wildflower: int  # its number, or 0 for none

    @property
    def line(self) -> str:
        """In a child's words. Empty if nothing grew."""
        grown = len([plant for plant in self.plants if plant.growth])
        seeds = len(self.plants) - grown
        news = [f"{bed.creature.name} moved in!" for bed in self.finished if bed.creature]
        news += [f"You have a new {gift}!" for gift in self.gifts]
        if grown:
            news.append(f"{counted(grown, 'plant')} grew in your garden.")
        elif seeds:
            news.append(f"You planted {counted(seeds, 'seed')} in your garden.")
        if self.wildflower and not news:
            news.append("A new wildflower opened in your garden.")
        elif self.wildflower and len(news) == 1:
            news.append("A new wildflower opened.")
        return " ".join(news)


def growth(before: Garden, after: Garden) -> Growth:
    plants = [
        plant for word, plant in after.plants.items() if _is_taller(plant, before.plants.get(word))
    ]
    settled = {bed.unit for bed in before.beds if bed.creature}
    return Growth(
        sorted(plants, key=lambda plant: -plant.growth),
        [bed for bed in after.beds if bed.creature and bed.unit not in settled],
        [gift for gift in after.gifts if gift not in before.gifts],
        after.wildflowers if after.wildflowers > before.wildflowers else 0,
    )


def _is_taller(plant: Plant, before: Plant | None) -> bool:
    return before is None or plant.growth > before.growth


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
