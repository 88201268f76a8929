"""Dividing a class into a few groups by level."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from statistics import fmean

MOST_GROUPS = 3
_WIDEST_GROUP = 1.0  # years; the check cannot be trusted to tell apart children nearer than this


def level_groups(levels: Sequence[float]) -> list[list[float]]:
    """The levels in as few groups as keep each one close together, the lowest group first.

    Equal levels always share a group.
    """
    if not levels:
        return []
    ordered = sorted(levels)
    for count in range(1, MOST_GROUPS + 1):
        groups = min(_divisions(ordered, count), key=_scatter)
        if all(round(group[-1] - group[0], 1) <= _WIDEST_GROUP for group in groups):
            break
    return groups


def _divisions(ordered: list[float], count: int) -> Iterator[list[list[float]]]:
    gaps = [place for place in range(1, len(ordered)) if ordered[place - 1] < ordered[place]]
    for cuts in combinations(gaps, count - 1):
        yield [ordered[start:end] for start, end in pairwise((0, *cuts, len(ordered)))]


def _scatter(groups: list[list[float]]) -> float:
    """The sum of each level's squared distance from the mean of its group."""
    total = 0.0
    for group in groups:
        mean = fmean(group)
        total += sum((level - mean) ** 2 for level in group)
    return total
