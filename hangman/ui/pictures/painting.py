"""Turns shapes into items on a Tk Canvas."""

import tkinter as tk
from collections.abc import Iterable

from hangman.ui.pictures.shapes import Oval, Patch, Shape


def paint(canvas: tk.Canvas, shapes: Iterable[Shape], scale: float, tag: str) -> None:
    for shape in shapes:
        if isinstance(shape, Oval):
            # Rounding the size apart from the place keeps a pair of eyes alike.
            width, height = (max(1, round(2 * r * scale)) for r in (shape.rx, shape.ry))
            left, top = round(shape.x * scale - width / 2), round(shape.y * scale - height / 2)
            canvas.create_oval(
                left, top, left + width, top + height, fill=shape.colour, outline="", tags=tag
            )
            continue
        coordinates = [part * scale for point in shape.curve for part in (point.real, point.imag)]
        if isinstance(shape, Patch):
            canvas.create_polygon(
                coordinates, smooth="raw", fill=shape.colour, outline="", tags=tag
            )
        else:
            canvas.create_line(
                coordinates,
                smooth="raw",
                fill=shape.colour,
                width=max(1, shape.width * scale),
                capstyle="round",
                tags=tag,
            )
