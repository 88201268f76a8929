"""Sky, ground, plants and faces that the pictures share. Small things are drawn about 0,0."""

from collections.abc import Iterable
from typing import Literal

from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.shapes import (
    Oval,
    Shape,
    blend,
    box,
    disc,
    pair,
    patch,
    place,
    ring,
    stroke,
)

DARK = "#43323A"
WHITE = "#FFFFFF"
BLUSH = "#FFA69B"
RED = "#EE5D55"
ORANGE = "#FF9A3C"
YELLOW = "#FFD04D"
LEAF = "#4C9F5B"
TEAL = "#35B5AC"
BLUE = "#4D9DEB"
VIOLET = "#9B7BE8"
PINK = "#F783AC"
RAINBOW = (RED, ORANGE, YELLOW, "#6CCB6E", BLUE, VIOLET)
CORNER = 18

Mood = Literal["glad", "cheering", "glum"]


def sky(top: str, horizon: str) -> list[Shape]:
    """The top of the card, in arches that pale towards the horizon."""
    shapes: list[Shape] = [box(top, 0, 0, FIELD, 230, CORNER)]
    for step in range(1, 7):
        y = 18 + 22 * step
        arch = f"0,{y} Q 128,{y - 36} 256,{y} L 256,210 0,210"
        shapes.append(patch(blend(top, horizon, step / 6), arch))
    return shapes


def hill(color: str, skyline: str) -> Shape:
    """Land below a path that runs from the left edge to the right."""
    return patch(color, f"{skyline} L 256,212 0,212")


def ground(color: str) -> Shape:
    """The bottom of the card, on which the wrong letters are written. It goes in front."""
    edge = FIELD - CORNER
    return patch(
        color,
        f"0,205 Q 128,215 256,205 L 256,{edge} Q 256,256 {edge},256"
        f" L {CORNER},256 Q 0,256 0,{edge}",
    )


def face(blush: str = BLUSH, gap: float = 0, mood: Mood = "glad") -> list[Shape]:
    """Eyes, cheeks and mouth for a head of radius 22. The gap makes room for a long nose."""
    return [
        *pair(Oval(blush, 14, 6 + gap, 4.5, 3.2)),
        *eyes(8, -2, mood=mood),
        *place(mouth(mood), 0, 8 + gap),
    ]


def eyes(apart: float, y: float, size: float = 1, mood: Mood = "glad") -> list[Shape]:
    eye: list[Shape] = [Oval(DARK, 0, 0, 3, 4), disc(WHITE, 1, -1.5, 1.1)]
    if mood == "cheering":
        eye = [stroke(DARK, 2.2, "-3.5,1.5 Q 0,-5 3.5,1.5")]
    return place(eye, -apart, y, size) + place(eye, apart, y, size)


def mouth(mood: Mood = "glad") -> list[Shape]:
    if mood == "cheering":
        return [
            patch(DARK, "-7.5,-1 Q 0,1 7.5,-1 C 6,11 -6,11 -7.5,-1"),
            Oval(PINK, 0, 5.6, 3.4, 2),
        ]
    return [stroke(DARK, 2, "-6,0 Q 0,6 6,0" if mood == "glad" else "-4,3.5 Q 0,2 4,3.5")]


def in_the_rain(shapes: Iterable[Shape]) -> list[Shape]:
    """A picture on a gray, wet day."""
    drop = [stroke("#DCE6F0", 1.3, "0,0 L -2,8")]
    drops = ((12 + 234 * (n * 0.7549 % 1), 58 + 130 * (n * 0.5698 % 1)) for n in range(26))
    return [
        *(shape._replace(color=_dulled(shape.color)) for shape in shapes),
        *place(cloud("#B4BCC8"), 31, 30, 1.1),
        *place(cloud("#C3CAD4"), 196, 26, 1.1),
        *place(cloud("#A7B0BE"), 213, 44, 1.55, mirror=True),
        *(shape for x, y in drops for shape in place(drop, x, y)),
    ]


def _dulled(color: str) -> str:
    red, green, blue = bytes.fromhex(color[1:])
    gray = "#" + f"{(3 * red + 6 * green + blue) // 10:02X}" * 3
    return blend(blend(color, gray, 0.4), "#A3B1C9", 0.24)


def rainbow(radius: float, width: float) -> list[Shape]:
    """Half of one, about 0,0."""
    shapes: list[Shape] = []
    for index, color in enumerate(RAINBOW):
        r = radius - width * index
        whole = ring(blend(color, WHITE, 0.15), width + 0.6, 0, 0, r, r)
        shapes.append(whole._replace(curve=whole.curve[6:]))
    return shapes


def sparkle(color: str = WHITE) -> list[Shape]:
    """A glint of radius 10."""
    return [patch(color, "0,-10 Q 1.5,-1.5 10,0 Q 1.5,1.5 0,10 Q -1.5,1.5 -10,0 Q -1.5,-1.5 0,-10")]


def sun() -> list[Shape]:
    """A contented sun whose rays reach 30 from its center."""
    ray = [stroke("#FFE28A", 4, "0,-23 L 0,-28")]
    return [
        *(shape for turn in range(0, 360, 30) for shape in place(ray, turn=turn)),
        disc(YELLOW, 0, 0, 19),
        *pair(Oval("#FFAB6B", 12, 5, 3.6, 2.6), stroke("#9A5B1E", 2, "4,-2 Q 7,-7 10,-2")),
        stroke("#9A5B1E", 2, "-5,6 Q 0,12 5,6"),
    ]


def cloud(color: str = WHITE) -> list[Shape]:
    return [
        stroke(color, 12, "-19,2 L 19,2"),
        disc(color, -7, -5, 11),
        disc(color, 8, -3, 8.5),
    ]


def tree(color: str) -> list[Shape]:
    return [
        stroke("#9B7653", 3, "0,0 L 0,-12"),
        *pair(disc(color, 5, -14, 7)),
        disc(color, 0, -21, 8),
    ]


def flower(petals: str, heart: str = YELLOW) -> list[Shape]:
    """Five petals, with no stem."""
    petal = [disc(petals, 0, -4, 3.1)]
    return [
        *(shape for turn in range(0, 360, 72) for shape in place(petal, turn=turn)),
        disc(heart, 0, 0, 2.5),
    ]


def plant(petals: str, heart: str = YELLOW) -> list[Shape]:
    """A flower on a stem that is rooted at 0,0."""
    return [
        stroke(LEAF, 1.8, "0,0 L 0,-14"),
        *pair(patch(LEAF, "0,-1 Q 1,-8 7,-7 Q 6,-1 0,-1")),
        *place(flower(petals, heart), 0, -15),
    ]


def star(color: str) -> list[Shape]:
    """A five-pointed star of radius 10."""
    points = "0,-10 L 3,-4 9.5,-3.1 4.8,1.5 5.9,8.1 0,5 -5.9,8.1 -4.8,1.5 -9.5,-3.1 -3,-4"
    return [patch(color, points)]


def heart() -> list[Shape]:
    """A heart of radius 10."""
    return [patch(RED, "0,9 C -18,-3 -7,-14 0,-5 C 7,-14 18,-3 0,9")]


def bird(color: str) -> list[Shape]:
    """A round bird that stands on 0,0 and looks to the right."""
    shade = blend(color, DARK, 0.25)
    return [
        *pair(stroke("#D9822B", 1.4, "2,0 L 2,-4")),
        patch(shade, "-5,-11 L -15,-14 Q -14,-6 -5,-5"),
        patch(ORANGE, "8,-15 L 14.5,-12.5 8,-10"),
        Oval(color, 0, -9, 8.5, 6.5),
        disc(color, 4, -13, 5.5),
        Oval("#FFEFD6", 3.5, -6.5, 4.2, 3.2),
        patch(shade, "-7,-10 Q -2,-13 1,-9 Q -3,-3 -7,-10"),
        disc(DARK, 5.5, -14, 1.3),
    ]
