"""A small chart of pretests and tests by week, as SVG that reads in black and white."""

from collections.abc import Sequence
from html import escape
from math import ceil

from hangman.report.tables import WeekScores

_WIDTH, _HEIGHT = 680, 128
_LEFT, _TOP, _BOTTOM = 36, 8, 92
_MOST_LABELS = 14
_WIDEST_WEEK = 70
_INK, _ACCENT, _RULE = "#2B2A33", "#0B6E75", "#C9C7CF"


def svg(weeks: Sequence[WeekScores], pretest_name: str, test_name: str) -> str:
    """Each week has a ring for the pretest and a dot for the test, joined by a line."""
    step = min(_WIDEST_WEEK, (_WIDTH - _LEFT) / len(weeks))
    parts = []
    for share in (0, 0.5, 1):
        y = _height(share)
        parts.append(f'<path d="M{_LEFT} {y}H{_LEFT + step * len(weeks):.1f}" stroke="{_RULE}"/>')
        parts.append(_text(_LEFT - 4, y + 3, f"{share:.0%}", "end"))
    every = ceil(len(weeks) / _MOST_LABELS)
    for place, (label, pretest, test) in enumerate(weeks):
        x = round(_LEFT + step * (place + 0.5), 1)
        if pretest is not None and test is not None:
            parts.append(f'<path d="M{x} {_height(pretest)}V{_height(test)}" stroke="{_INK}"/>')
        if pretest is not None:
            parts.append(_ring(x, _height(pretest)))
        if test is not None:
            parts.append(_dot(x, _height(test)))
        if place % every == 0:
            parts.append(_text(x, _BOTTOM + 16, label, "middle"))
    y = _HEIGHT - 7
    parts += [_dot(_LEFT + 6, y), _text(_LEFT + 16, y + 3, test_name, "start")]
    if any(pretest is not None for _, pretest, _ in weeks):
        parts += [_ring(_LEFT + 80, y), _text(_LEFT + 90, y + 3, pretest_name, "start")]
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" font-size="10"'
        f' aria-label="{escape(pretest_name)}, {escape(test_name)}">{"".join(parts)}</svg>'
    )


def _height(share: float) -> float:
    return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)


def _ring(x: float, y: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="5.5" fill="white" stroke="{_INK}" stroke-width="1.2"/>'


def _dot(x: float, y: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="3.8" fill="{_ACCENT}"/>'


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{_INK}">{escape(text)}</text>'
