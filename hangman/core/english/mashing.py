"""Telling a try at a word from keys hit at random, by the text alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from hangman.core.english.spelling import unaccented
from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG, Result

RUN = 3  # this many in a row are no accident
# Letters that a beginner writes for one another.
_ALIKE = str.maketrans("ckqzxgdvmeiouy", "sssssjbfnaaaaa")


@lru_cache(maxsize=8192)
def is_a_try(typed: str, word: str) -> bool:
    """A poor attempt is still one: "sos" for sauce, "tokeg" for talking."""
    answer, right = (unaccented(key(text)) for text in (typed, word))
    if not answer or len(answer) > 2 * len(right) + 2:
        return False
    if sorted(answer) == sorted(right):
        return True
    if len(set(answer)) == 1 and len(set(right)) > 2:
        return False
    shared = _in_order(answer.translate(_ALIKE), right.translate(_ALIKE))
    return 2 * shared > len(answer) and 3 * shared >= len(right)


def credible(results: Iterable[Result]) -> list[Result]:
    """One pupil's results, in order, without any run of answers that are nothing like the words."""
    results = list(results)
    turns: defaultdict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.outcome in (RIGHT, WRONG):
            turns[result.sitting].append(result)
    void: set[str] = set()
    for answers in turns.values():
        for wrong, group in groupby(answers, key=lambda answer: answer.outcome == WRONG):
            if wrong and len(misses := list(group)) >= RUN:
                void.update(result.id for result in _wild(misses))
    return [result for result in results if result.id not in void] if void else results


def _wild(misses: list[Result]) -> Iterator[Result]:
    for tried, group in groupby(misses, key=lambda miss: is_a_try(miss.typed, miss.word)):
        run = list(group)
        # "I don't know" is an honest answer, and does not make a run by itself.
        if not tried and sum(bool(miss.typed.strip()) for miss in run) >= RUN:
            yield from run


def _in_order(one: str, other: str) -> int:
    """The most letters that the two have in the same order."""
    row = [0] * (len(other) + 1)
    for letter in one:
        previous = row[:]
        for place, theirs in enumerate(other, 1):
            if letter == theirs:
                row[place] = previous[place - 1] + 1
            elif row[place - 1] > row[place]:
                row[place] = row[place - 1]
    return row[-1]
