"""Small pictures for buttons, so that a child who reads little English can tell them apart."""

import tkinter as tk

from hangman.ui.kit import raster, sprite
from hangman.ui.kit.shapes import Shape, disc, patch, place, ring, stroke
from hangman.ui.kit.zoom import Zoom

_SIDE = 24  # of the square that each is drawn on
_GAP = 6  # between an icon and its text
_INK = "#000000"  # stands for the button's own color


def _lines(*paths: str) -> list[Shape]:
    return [stroke(_INK, 2.6, path) for path in paths]


_EYE = [*_lines("2,12 Q 12,0 22,12 Q 12,24 2,12"), disc(_INK, 12, 12, 3.2)]
_PETALS = ((12, 4), (16.8, 7.5), (15, 13), (9, 13), (7.2, 7.5))
ICONS: dict[str, list[Shape]] = {
    "check": _lines("3,13 L 9,19 21,5"),
    "next": _lines("3,12 L 21,12", "13,4 L 21,12 13,20"),
    "back": _lines("3,12 L 21,12", "11,4 L 3,12 11,20"),
    "more": _lines("4,12 L 20,12", "12,4 L 12,20"),
    "question": [*_lines("6,8 C 6,0 18,0 18,8 C 18,12 12,11 12,16"), disc(_INK, 12, 21.5, 1.9)],
    "speaker": [
        patch(_INK, "1,8 L 6,8 12,3 12,21 6,16 1,16"),
        *_lines("16,9 Q 18,12 16,15", "19.5,5 Q 25,12 19.5,19"),
    ],
    "turtle": [
        patch(_INK, "1,16 C 1,3 18,3 18,16"),
        disc(_INK, 20.5, 12.5, 3.2),
        *_lines("5,16 L 5,19", "14,16 L 14,19"),
    ],
    "show": _EYE,
    "cover": [*_EYE, *_lines("4,21 L 20,3")],
    "flower": [*(disc(_INK, x, y, 3.2) for x, y in _PETALS), *_lines("12,14 L 12,22.5")],
    "pencil": [patch(_INK, "17,1 L 23,7 9,21 1,23 3,15")],
    "play": [patch(_INK, "5,2 L 22,12 5,22")],
    "bulb": [ring(_INK, 2.6, 12, 9, 7, 7), *_lines("9,18.5 L 15,18.5", "10.5,22 L 13.5,22")],
    "star": [patch(_INK, "12,1 L 15.5,8 23,9.2 17.5,14.6 19,22 12,18.5 5,22 6.5,14.6 1,9.2 8.5,8")],
    "heart": [patch(_INK, "12,22 C -9,8 4,-5 12,6 C 20,-5 33,8 12,22")],
    "house": [patch(_INK, "12,1 L 24,12 20,12 20,22 14.5,22 14.5,15 9.5,15 9.5,22 4,22 4,12 0,12")],
    "flag": [patch(_INK, "6,2 L 21,8 6,14"), *_lines("6,2.5 L 6,22")],
    "door": _lines("12,3 L 3,3 3,21 12,21", "10,12 L 22,12", "17,7 L 22,12 17,17"),
}


def icon_image(widget: tk.Misc, zoom: Zoom, name: str, color: str, points: int) -> tk.PhotoImage:
    """An icon to stand before text of this size."""
    wanted = name, color, points
    if wanted not in zoom.images:
        scale = zoom.px(1.6 * points) / _SIDE
        shapes = place((shape._replace(color=color) for shape in ICONS[name]), scale=scale)
        area = raster.Area(0, 0, round((_SIDE + _GAP) * scale), round(_SIDE * scale))
        zoom.images[wanted] = sprite.from_bitmap(widget, raster.render(shapes, area)).image
    return zoom.images[wanted]
