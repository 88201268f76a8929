"""Turns shapes into items on a Tk Canvas, which places every point on a whole pixel."""

import tkinter as tk
from collections.abc import Iterable
from functools import lru_cache

from hangman.ui.pictures.shapes import Oval, Patch, Shape, flatten

# How far, in pixels, a chord may stray from its curve. Any finer, and the rounding of the extra
# points would make a small smile wobble.
TOLERANCE = 0.4


def paint(canvas: tk.Canvas, shapes: Iterable[Shape], scale: float, tag: str) -> None:
    # Straight to Tcl: create_oval() and its kin spend much of a repaint on their arguments.
    call, name = canvas.tk.call, str(canvas)
    for shape in shapes:
        call(name, "create", *_item(shape, scale), "-fill", shape.colour, "-tags", tag)


@lru_cache(maxsize=512)  # Most shapes stay as they are from one miss to the next.
def _item(shape: Shape, scale: float) -> tuple[object, ...]:
    if isinstance(shape, Oval):
        # Rounding the size apart from the place keeps a pair of eyes alike.
        width, height = max(1, round(2 * shape.rx * scale)), max(1, round(2 * shape.ry * scale))
        left, top = round(shape.x * scale - width / 2), round(shape.y * scale - height / 2)
        return "oval", left, top, left + width, top + height, "-outline", ""
    points = flatten(shape.curve, TOLERANCE / scale)
    corners = [round(part * scale) for point in points for part in (point.real, point.imag)]
    if isinstance(shape, Patch):
        return "polygon", corners, "-outline", ""
    return "line", corners, "-width", max(1, shape.width * scale), "-capstyle", "round"
