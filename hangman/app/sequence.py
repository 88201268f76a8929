"""The ready-made years as one sequence of units, in which each unit has its place.

A place is a number: 3.5 is halfway through Grade 3, and Stretch counts as Grade 7. A bank word's
level is on the same scale.
"""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from hangman import bank
from hangman.app import ready_made
from hangman.bank import dealing, files
from hangman.bank.lessons import lesson_of
from hangman.core.english.patterns import Pattern
from hangman.core.letters import key
from hangman.core.units import Unit

YEARS = ("Grade 1", "Grade 2", "Grade 3", "Grade 4", "Grade 5", "Grade 6", "Stretch")


class Step(NamedTuple):
    place: float
    unit: Unit  # as shipped; `ready_made.add` stores it
    patterns: tuple[Pattern, ...]  # what it teaches, the main one first


@cache
def steps() -> tuple[Step, ...]:
    """Every unit of every year, in teaching order. The Challenge words teach no lesson."""
    found = []
    for name in YEARS:
        for unit in ready_made.units_of(ready_made.find(name)):
            lesson = lesson_of(unit)
            if lesson:
                found.append(Step(lesson.place, unit, lesson.patterns))
    return tuple(found)


def steps_from(level: float) -> tuple[Step, ...]:
    """The rest of the sequence, beginning with the unit that is taught at that level."""
    reached = sum(step.place <= level for step in steps())
    return steps()[max(0, reached - 1) :]


def untaught_words(lowest: float, highest: float, rng: Random, language: str) -> Iterator[str]:
    """As `dealing.deal`, but without homophones, or any word of a ready-made list."""
    for word in dealing.deal(lowest, highest, rng, language):
        entry = bank.entry(word)
        if entry and not entry.sounds_like and word.isalpha() and word not in _listed_words():
            yield word


@cache
def _listed_words() -> frozenset[str]:
    """With the US spelling of each word of the England lists."""
    listed: set[str] = set()
    for collection in ready_made.COLLECTIONS:
        for unit in ready_made.units_of(collection):
            listed.update(key(word.text) for word in unit.words)
    american = files.american_spellings()
    return frozenset(listed | {american[word] for word in listed if word in american})
