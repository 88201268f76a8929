"""A pupil's garden, from their results. Nothing in it is ever taken away by a later result."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from hangman.core.english.mashing import credible
from hangman.core.letters import key
from hangman.core.results import RIGHT, Evidence, Result

# In the order in which they come.
CREATURES = (
    "rabbit", "hedgehog", "frog", "fox", "ladybug", "owl",
    "duckling", "snail", "bee", "turtle", "mouse", "butterfly",
)  # fmt: skip
_NAMES = (
    "Pip", "Hazel", "Ziggy", "Maple", "Dot", "Otis", "Waddles", "Swirl", "Buzz", "Pebble",
    "Nibbles", "Flutter", "Clover", "Conker", "Puddle", "Ginger", "Button", "Moon", "Sunny",
    "Doodle", "Honey", "Noodle", "Biscuit", "Tango", "Waffles",
)  # fmt: skip
# What stands in the garden after so many days of practice.
GIFTS = {3: "birdhouse", 7: "pond", 15: "swing", 30: "rainbow", 60: "tree house"}

_key = lru_cache(maxsize=4096)(key)


class Plant(NamedTuple):
    word: str
    growth: int  # the days on which it was written right; 0 for a seed, which has only been tried

    @property
    def variety(self) -> int:
        """A word is the same plant on every computer."""
        return zlib.crc32(_key(self.word).encode("utf-8", "replace"))


class Creature(NamedTuple):
    number: int  # 1 for the first that came

    @property
    def kind(self) -> str:
        return CREATURES[(self.number - 1) % len(CREATURES)]

    @property
    def generation(self) -> int:
        """How many of its kind came before it."""
        return (self.number - 1) // len(CREATURES)

    @property
    def name(self) -> str:
        return f"{_NAMES[(self.number - 1) % len(_NAMES)]} the {self.kind}"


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
        return sorted(bed.creature for bed in self.beds if bed.creature)

    @property
    def gifts(self) -> list[str]:
        return [gift for days, gift in GIFTS.items() if days <= self.days]


def garden(results: Iterable[Result], plots: Mapping[str, Plot], current: str = "") -> Garden:
    """`plots` are by global ID. The current unit's bed comes first, even if it is empty."""
    ordered = sorted(results, key=lambda result: (result.at, result.id))
    work = [result for result in credible(ordered) if result.evidence is not Evidence.GAME]
    texts: dict[str, str] = {}
    right_days: defaultdict[str, set[str]] = defaultdict(set)
    # For each word that was written in each unit, its first right answer, or else its first.
    firsts: defaultdict[str, dict[str, Result]] = defaultdict(dict)
    for result in work:
        if result.evidence is not Evidence.RECOGNITION:
            word, right = _key(result.word), result.outcome == RIGHT
            texts[word] = result.word
            first = firsts[result.global_unit].setdefault(word, result)
            if right:
                right_days[word].add(result.day)
                if first.outcome != RIGHT:
                    firsts[result.global_unit][word] = result
    plants = {word: Plant(text, len(right_days[word])) for word, text in texts.items()}
    creatures = _creatures(firsts, plots, plants)
    beds = []
    for unit in dict.fromkeys([*filter(None, [current]), *reversed(firsts)]):
        met = firsts.get(unit, {})
        plot = plots.get(unit, Plot("", ()))
        name = plot.name or next((result.unit for result in met.values()), "")
        listed = {_key(text): text for text in plot.words}
        planted = [plants[word] for word in {**listed, **met} if word in plants]
        unplanted = [text for word, text in listed.items() if word not in plants]
        beds.append(Bed(unit, name, planted, unplanted, creatures.get(unit)))
    turns = {r.sitting for r in work if r.outcome == RIGHT or r.typed.strip()}
    return Garden(beds, plants, len({result.day for result in work}), len(turns))


def _creatures(
    firsts: Mapping[str, Mapping[str, Result]], plots: Mapping[str, Plot], plants: dict[str, Plant]
) -> dict[str, Creature]:
    """A unit that the pupil has worked at is finished once each word has been written right."""
    known = {unit: Creature(plot.creature) for unit, plot in plots.items() if plot.creature > 0}
    finished = []
    for unit in (firsts.keys() & plots.keys()) - known.keys():
        words = map(_key, plots[unit].words or firsts[unit])
        moments = [result.at for result in firsts[unit].values() if result.outcome == RIGHT]
        if moments and all(word in plants and plants[word].growth for word in words):
            finished.append((max(moments), unit))
    taken = set(known.values())
    free = (creature for creature in map(Creature, count(1)) if creature not in taken)
    return known | {unit: next(free) for _, unit in sorted(finished)}


class Growth(NamedTuple):
    """What one garden has that an earlier one had not."""

    plants: list[Plant]  # the tallest first, and new seeds last
    finished: list[Bed]  # those whose creature has come
    gifts: list[str]
    wildflower: int  # its number, or 0 for none

    @property
    def line(self) -> str:
        """In a child's words. Empty if nothing grew."""
        grown = sum(plant.growth > 0 for plant in self.plants)
        seeds = len(self.plants) - grown
        news = [f"{bed.creature.name} moved in!" for bed in self.finished if bed.creature]
        news += [f"You have a new {gift}!" for gift in self.gifts]
        if grown:
            news.append(f"{counted(grown, 'plant')} grew in your garden.")
        elif seeds:
            news.append(f"You planted {counted(seeds, 'seed')} in your garden.")
        if self.wildflower and len(news) < 2:
            news.append(f"A new wildflower opened{'' if news else ' in your garden'}.")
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
