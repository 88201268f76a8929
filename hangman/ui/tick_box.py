"""The mark of a check box. Tk's own is a cross, which everywhere else here means "wrong"."""

import tkinter as tk
from collections.abc import Sequence
from itertools import pairwise
from math import hypot
from tkinter import ttk
from typing import Any

from hangman.ui.pictures.shapes import blend
from hangman.ui.theme import ACCENT, CARD, GROUND, LINE

# Points and sizes are shares of the box's side. A point is a complex number.
_TICK = (0.26 + 0.52j, 0.43 + 0.69j, 0.75 + 0.32j)
_DASH = (0.28 + 0.5j, 0.72 + 0.5j)
_CORNER, _EDGE, _STROKE, _SPACE = 0.2, 0.09, 0.07, 0.45

# For each ttk state: the fill, the edge and the line. The first that matches is shown.
_LOOKS = {
    "disabled selected": (LINE, LINE, _TICK),
    "disabled": (GROUND, LINE, ()),
    "alternate": (ACCENT, ACCENT, _DASH),
    "selected": (ACCENT, ACCENT, _TICK),
    "!selected": (CARD, ACCENT, ()),
}


def fit(widget: tk.Misc, style: str, side: int) -> None:
    """Give the style's check boxes a mark of this many pixels."""
    names = [f"{style}.mark{at}" for at in range(len(_LOOKS))]
    is_new = names[0] not in widget.image_names()
    if not is_new and int(widget.tk.call("image", "height", names[0])) == side:
        return
    for name, look in zip(names, _LOOKS.values(), strict=True):
        rows = _pixels(side, *look)
        widget.tk.call("image", "create", "photo", name, "-width", len(rows[0]), "-height", side)
        widget.tk.call(name, "put", rows)
    styles = ttk.Style(widget)
    if is_new:
        looks = zip(_LOOKS, names, strict=True)
        styles.element_create(f"{style}.mark", "image", names[-1], *looks, sticky="")
    label: Any = ("Checkbutton.focus", {"side": "left", "children": [("Checkbutton.label", {})]})
    parts: Any = [(f"{style}.mark", {"side": "left"}), label]
    styles.layout(style, [("Checkbutton.padding", {"sticky": "nsew", "children": parts})])


def _pixels(side: int, fill: str, edge: str, line: Sequence[complex]) -> list[list[str]]:
    """The box, then the space before its label."""

    def color(x: float, y: float) -> str:
        across, down = abs(x - 0.5) - 0.5 + _CORNER, abs(y - 0.5) - 0.5 + _CORNER
        depth = _CORNER - hypot(max(across, 0), max(down, 0))
        box = blend(blend(GROUND, edge, depth * side + 0.5), fill, (depth - _EDGE) * side + 0.5)
        away = min((_distance(complex(x, y), *ends) for ends in pairwise(line)), default=1)
        return blend(box, CARD, (_STROKE - away) * side + 0.5)

    steps = [(at + 0.5) / side for at in range(side)]
    return [[color(x, y) for x in steps] + [GROUND] * round(_SPACE * side) for y in steps]


def _distance(point: complex, start: complex, end: complex) -> float:
    along = min(1, max(0, ((point - start) / (end - start)).real))
    return abs(start + along * (end - start) - point)
