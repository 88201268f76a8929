"""The straight lines that a page draws, and the boxes that they make around its text."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[Point, Point]

_THICKEST = 3.5  # points: a filled shape that is thicker is a background
_SLACK = 2.5  # points by which lines may miss each other and still meet
_NEAREST = 200  # lines tried on each side, as a picture can have any number


class _Border(NamedTuple):
    at: float
    start: float
    end: float


class Box(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float


def segments(shape: list[Point], is_stroked: bool) -> Iterable[Segment]:
    """The lines that a painted shape shows. Most programs draw a border as a thin rectangle."""
    if is_stroked or len(shape) < 3:
        return pairwise(shape)
    xs, ys = zip(*shape, strict=True)
    x0, x1, y0, y1 = min(xs), max(xs), min(ys), max(ys)
    if x1 - x0 < _THICKEST:
        return [((x0, y0), (x0, y1))]
    return [((x0, y0), (x1, y0))] if y1 - y0 < _THICKEST else []


class Borders:
    def __init__(self, lines: list[Segment]) -> None:
        self._upright = _joined(lines)
        self._level = _joined([((y0, x0), (y1, x1)) for (x0, y0), (x1, y1) in lines])

    def is_between(self, left: float, right: float, y: float) -> bool:
        at = bisect_left(self._upright, (left - 1,))
        for border in self._upright[at : at + 8]:
            if border.at > right + 1:
                break
            if border.start < y < border.end:
                return True
        return False

    def around(self, x: float, y: float) -> Box | None:
        """The box around a place. A table that runs over pages may be open at the top or bottom."""
        left, right = _nearest(self._upright, x, y, y)
        if not left or not right:
            return None
        top, bottom = _nearest(self._level, y, left.at + 2 * _SLACK, right.at - 2 * _SLACK)
        return Box(
            left.at, right.at, top.at if top else left.start, bottom.at if bottom else left.end
        )


def _nearest(
    borders: list[_Border], at: float, start: float, end: float
) -> tuple[_Border | None, _Border | None]:
    """The border on each side that reaches all the way from `start` to `end`."""
    middle = bisect_left(borders, (at,))
    sides = (
        reversed(borders[max(middle - _NEAREST, 0) : middle]),
        borders[middle : middle + _NEAREST],
    )
    before, after = (
        next((b for b in side if b.start <= start and end <= b.end), None) for side in sides
    )
    return before, after


def _joined(lines: list[Segment]) -> list[_Border]:
    """The upright lines. Those drawn a cell at a time, or in dashes, become one."""
    tracks: list[list[_Border]] = []
    for part in sorted(
        _Border(a[0], *sorted((a[1], b[1]))) for a, b in lines if abs(a[0] - b[0]) < 0.5
    ):
        if not tracks or part.at - tracks[-1][0].at > _SLACK:
            tracks.append([])
        tracks[-1].append(part)
    joined: list[_Border] = []
    for track in tracks:
        at = track[0].at
        for _, start, end in sorted(track, key=lambda part: part.start):
            if joined and joined[-1].at == at and start < joined[-1].end + _SLACK:
                joined[-1] = _Border(at, joined[-1].start, max(end, joined[-1].end))
            else:
                joined.append(_Border(at, start, end))
    return [border for border in joined if border.end - border.start > 4 * _SLACK]
