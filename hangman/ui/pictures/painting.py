"""Turns shapes into items on a Tk Canvas, which places every point on a whole pixel."""

import tkinter as tk
from collections.abc import Iterable

from hangman.ui.pictures.shapes import Curve, Oval, Patch, Shape, flatten

# How far, in pixels, a chord may stray from its curve. Any finer, and the rounding of the extra
# points would make a small smile wobble.
TOLERANCE = 0.4


def paint(canvas: tk.Canvas, shapes: Iterable[Shape], scale: float, tag: str) -> None:
    for shape in shapes:
        if isinstance(shape, Oval):
            # Rounding the size apart from the place keeps a pair of eyes alike.
            width, height = (max(1, round(2 * r * scale)) for r in (shape.rx, shape.ry))
            left, top = round(shape.x * scale - width / 2), round(shape.y * scale - height / 2)
            canvas.create_oval(
                left, top, left + width, top + height, fill=shape.colour, outline="", tags=tag
            )
        elif isinstance(shape, Patch):
            corners = _coordinates(shape.curve, scale)
            canvas.create_polygon(corners, fill=shape.colour, outline="", tags=tag)
        else:
            canvas.create_line(
                _coordinates(shape.curve, scale),
                fill=shape.colour,
                width=max(1, shape.width * scale),
                capstyle="round",
                tags=tag,
            )


def _coordinates(curve: Curve, scale: float) -> list[int]:
    points = flatten(curve, TOLERANCE / scale)
    return [round(part * scale) for point in points for part in (point.real, point.imag)]
