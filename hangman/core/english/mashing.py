"""Telling a try at a word from keys hit at random, by the text alone."""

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
    """Whether the text is an attempt at the word, even a poor one such as "sos" for sauce."""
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
    void = {result.id for misses in _runs_of_misses(results) for result in _wild(misses)}
    if not void:
        return results
    return [result for result in results if result.id not in void]


def _runs_of_misses(results: Iterable[Result]) -> list[list[Result]]:
    """Each run of wrong answers within one turn that is long enough to matter."""
    runs = []
    unbroken: dict[str, list[Result]] = {}  # by sitting
    for result in results:
        if result.outcome == WRONG:
            unbroken.setdefault(result.sitting, []).append(result)
        elif result.outcome == RIGHT and result.sitting in unbroken:
            runs.append(unbroken.pop(result.sitting))
    return [run for run in (*runs, *unbroken.values()) if len(run) >= RUN]


def _wild(misses: list[Result]) -> Iterator[Result]:
    """The misses that lie in a run of answers that are no tries at their words."""
    for tried, group in groupby(misses, key=lambda miss: is_a_try(miss.typed, miss.word)):
        run = list(group)
        # "I don't know" is an honest answer, and does not make a run by itself.
        if not tried and sum(bool(miss.typed.strip()) for miss in run) >= RUN:
            yield from run


def _in_order(one: str, other: str) -> int:
    """The most letters that the two have in the same order."""
    # What they start or end with alike needs no search.
    start = _alike_at_start(one, other)
    one, other = one[start:][::-1], other[start:][::-1]
    end = _alike_at_start(one, other)
    one, other = one[end:], other[end:]
    row = [0] * (len(other) + 1)
    for letter in one:
        previous = row[:]
        for place, theirs in enumerate(other, 1):
            if letter == theirs:
                row[place] = previous[place - 1] + 1
            elif row[place - 1] > row[place]:
                row[place] = row[place - 1]
    return start + end + row[-1]


def _alike_at_start(one: str, other: str) -> int:
    """How many letters the two start with alike."""
    for place, (ours, theirs) in enumerate(zip(one, other, strict=False)):
        if ours != theirs:
            return place
    return min(len(one), len(other))
