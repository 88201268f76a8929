"""Small animals. Each stands on 0,0, and is about 44 wide and as tall."""

from collections.abc import Callable

from hangman.ui.kit.shapes import (
    Oval,
    Patch,
    Shape,
    disc,
    ellipse,
    pair,
    patch,
    place,
    stroke,
)
from hangman.ui.pictures import scenery
from hangman.ui.pictures.scenery import (
    BLUE,
    BLUSH,
    DARK,
    ORANGE,
    PINK,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    eyes,
    mouth,
)

CREAM = "#FFF3E0"
_YOUNG_SIZE = 0.76


def creature(kind: str, generation: int = 0) -> list[Shape]:
    """After the first of a kind come its young ones, each with a balloon of its own color."""
    if not generation:
        return CREATURES[kind]()
    color = RAINBOW[(generation + list(CREATURES).index(kind)) % len(RAINBOW)]
    return [
        stroke("#A08C90", 0.8, "5,-8 Q 20,-18 20,-34"),
        Oval(color, 20, -41, 6.5, 7.5),
        stroke(WHITE, 1.2, "16.5,-42 Q 16.8,-45 19,-46"),
        *place(CREATURES[kind](), scale=_YOUNG_SIZE),
    ]


def _face(x: float, y: float, size: float = 1) -> list[Shape]:
    face = [*pair(Oval(BLUSH, 8.5, 4, 2.6, 1.8)), *eyes(5, 0, 0.6), *place(mouth(), 0, 4.4, 0.48)]
    return place(face, x, y, size)


def _tilted(color: str, x: float, y: float, rx: float, ry: float, turn: float) -> Shape:
    return place([Patch(color, ellipse(0, 0, rx, ry))], x, y, turn=turn)[0]


def rabbit() -> list[Shape]:
    fur, shade = "#FBF4EE", "#D9CBC4"
    return [
        disc(shade, 13, -6, 5.2),
        disc(WHITE, 13, -6, 4.4),
        *pair(_tilted(shade, 6.5, -38, 5, 11.6, 12), _tilted(fur, 6.5, -38, 4.2, 10.8, 12)),
        *pair(_tilted("#F9B9C4", 6.6, -38, 2, 7.5, 12)),
        Oval(shade, 0, -10, 11.8, 10),
        Oval(fur, 0, -10, 11, 9.2),
        *pair(Oval(shade, 7, -2.4, 5.4, 2.8), Oval(WHITE, 7, -2.6, 4.6, 2)),
        Oval(shade, 0, -23, 13.3, 11),
        Oval(fur, 0, -23.2, 12.5, 10.2),
        *_face(0, -24),
        Oval(PINK, 0, -21.4, 1.6, 1.1),
    ]


def hedgehog() -> list[Shape]:
    spine = [patch("#7A5238", "-5,-14 L 0,-24 5,-14")]
    return [
        *(s for turn in range(-104, 105, 16) for s in place(spine, 0, -10, turn=turn)),
        Oval("#966746", 0, -14, 18, 13.5),
        *pair(disc("#E9BE90", 10, -20, 3.4), Oval("#D9A574", 7, -1.8, 4, 2.2)),
        Oval("#F8DDB4", 0, -12, 13, 10.5),
        *_face(0, -14),
        Oval(DARK, 0, -11.6, 1.9, 1.4),
        disc(RED, 9, -31, 4.6),
        _tilted("#5DB85F", 11.5, -36.5, 3, 1.5, -30),
    ]


def fox() -> list[Shape]:
    fur = "#F58A3C"
    return [
        patch(fur, "6,-2 C 26,0 28,-16 23,-27 C 12,-24 16,-12 6,-11"),
        patch(CREAM, "23,-27 Q 26,-20 24.8,-15 L 21,-18 15.4,-17.5 Q 16.5,-24.5 23,-27"),
        Oval(fur, 0, -10, 10.5, 10),
        Oval(CREAM, 0, -10, 5.5, 7),
        *pair(Oval("#6B4430", 5.5, -1.8, 4, 2.2)),
        *pair(patch(fur, "3,-34 L 13,-44 14,-27"), patch("#6B4430", "7.5,-34 L 11.8,-39.5 12,-31")),
        patch(fur, "-16,-23 C -14,-41 14,-41 16,-23 Q 0,-9 -16,-23"),
        patch(CREAM, "-16,-23 Q -6,-28 0,-22 Q 6,-28 16,-23 Q 0,-8.5 -16,-23"),
        *_face(0, -26, 1.05),
        Oval(DARK, 0, -22.6, 1.9, 1.4),
    ]


def frog() -> list[Shape]:
    skin, shade = "#6FCB5B", "#3F9E48"
    return [
        *pair(_tilted(shade, 14, -7, 5, 8, 28), Oval(shade, 15, -1.6, 6, 2)),
        Oval(shade, 0, -10, 12.6, 10),
        Oval("#EAF7B8", 0, -8, 7.5, 7),
        *pair(disc(shade, 8.5, -29, 6.8)),
        Oval(shade, 0, -20.5, 16.8, 10),
        *pair(disc(skin, 8.5, -29, 6)),
        Oval(skin, 0, -20.8, 16, 9.2),
        *pair(disc(WHITE, 8.5, -29, 4.2), Oval(BLUSH, 11.5, -19, 2.8, 1.9)),
        *eyes(8.2, -29, 0.7),
        stroke(DARK, 1.3, "-6.5,-20 Q 0,-13.5 6.5,-20"),
    ]


def owl() -> list[Shape]:
    coat, wing = "#A9784F", "#835634"
    feathers = ((-4, -13), (4, -13), (0, -8))
    return [
        *pair(patch(wing, "5,-35 L 15,-42 14,-28"), Oval(ORANGE, 5.5, -1.6, 3.8, 2)),
        Oval(coat, 0, -20, 15.5, 18),
        Oval("#F6DDB8", 0, -11, 9, 8),
        *(s for x, y in feathers for s in place([stroke(coat, 1, "-2,0 Q 0,3 2,0")], x, y)),
        *pair(_tilted(wing, 14, -15, 4, 9.5, 8), disc(CREAM, 6.5, -26, 7)),
        *eyes(6.3, -26, 0.95),
        patch(ORANGE, "-2.6,-22.5 L 2.6,-22.5 0,-17.5"),
    ]


def duckling() -> list[Shape]:
    return [
        *pair(Oval(ORANGE, 6, -1.6, 5, 2), _tilted("#F5BC2E", 13, -13, 4, 7.5, -35)),
        Oval(YELLOW, 0, -12, 13, 10.5),
        stroke(YELLOW, 2, "-3,-40 Q 0,-39 0,-35 Q 1,-41 4,-41"),
        Oval("#FFDC6B", 0, -27, 11.5, 10.5),
        *pair(Oval(BLUSH, 8, -24, 2.3, 1.7)),
        *eyes(5, -28.5, 0.6),
        Oval(ORANGE, 0, -23.6, 4.8, 2.4),
    ]


def snail() -> list[Shape]:
    skin = "#F6D491"
    feeler: list[Shape] = [stroke(skin, 1.6, "3,-6 L 5,-14"), disc("#E5A95C", 5, -14, 2)]
    return [
        patch(skin, "-23,0 Q -16,-7 4,-7 L 8,-20 21,-20 Q 23,0 12,0"),
        disc("#7E5FCF", -6, -17, 14),
        disc("#B49AF2", -6, -17.5, 12.5),
        stroke(
            "#7E5FCF", 1.8, "-6,-17 C -1,-19 0,-11 -6,-11 C -15,-12 -14,-24 -5,-24 Q 4,-23 5,-13"
        ),
        *place(pair(*feeler), 14, -20),
        disc(skin, 14, -19, 8.5),
        *_face(14, -20, 0.7),
    ]


def ladybug() -> list[Shape]:
    spots = ((-15, -11, 2.8), (-7, -21, 3.2), (-5, -10, 3), (3, -19, 2.4))
    feeler: list[Shape] = [stroke(DARK, 1.2, "3,-7 Q 3,-13 7,-15"), disc(DARK, 7, -15, 1.8)]
    return [
        *(stroke(DARK, 2, f"{x},-5 L {x - 1},-1") for x in (-14, -6, 2)),
        patch(RED, "-22,-4 C -23,-35 13,-35 12,-4"),
        *(disc(DARK, *spot) for spot in spots),
        *place(pair(*feeler), 12, -12),
        disc(DARK, 12, -12, 10),
        Oval(CREAM, 12, -10.8, 8.4, 7.4),
        *_face(12, -12, 0.72),
    ]


def bee() -> list[Shape]:
    feeler: list[Shape] = [stroke(DARK, 1.1, "3,-7 Q 3,-12 6,-14"), disc(DARK, 6, -14, 1.6)]
    wings = ((-10, -32, -28), (-1, -34, 10))
    return [
        *(_tilted("#A9D8F2", x, y, 6, 10, turn) for x, y, turn in wings),
        *(_tilted("#EAF8FF", x, y, 5, 9, turn) for x, y, turn in wings),
        patch(DARK, "-18,-19 L -24,-16 -18,-13"),
        Oval("#F9C32F", -4, -16, 15.5, 11.5),
        stroke(DARK, 3.6, "-11,-24.3 Q -15,-16 -11,-7.7"),
        stroke(DARK, 3.6, "-3,-25.7 Q -7,-16 -3,-6.3"),
        *place(pair(*feeler), 11, -18),
        disc("#FFDC6B", 11, -18, 10),
        *_face(11, -19, 0.8),
    ]


def butterfly() -> list[Shape]:
    wing = [
        _tilted(VIOLET, 10, -11, 7.5, 9.5, -35),
        _tilted(PINK, 13, -27, 9.5, 12.5, 40),
        disc(CREAM, 15, -29, 4.6),
        disc(BLUE, 15, -29, 2.2),
        disc(YELLOW, 11, -10, 3.2),
        stroke(DARK, 1, "2,-32 Q 2,-39 6,-41"),
        disc(DARK, 6, -41, 1.4),
    ]
    return [
        *pair(*wing),
        Oval("#7A5AA8", 0, -15, 3.4, 10),
        disc("#FFDC9B", 0, -27, 7),
        *_face(0, -28, 0.58),
    ]


def turtle() -> list[Shape]:
    skin, plate = "#B7DE7A", "#7CCBB0"
    return [
        *(Oval("#8FBF55", x, -3.6, 4.2, 4) for x in (-14, 3)),
        patch(skin, "-19,-9 L -25,-5 -18,-5"),
        patch("#2E8F7C", "-21,-7 C -21,-35 11,-35 11,-7"),
        *(
            Oval(plate, x, y, 4.2, 3.6)
            for x, y in ((-14, -13), (-5, -12.5), (4, -13), (-9.5, -21), (-0.5, -21))
        ),
        stroke("#F3DC94", 3.4, "-20,-7 L 10,-7"),
        disc(skin, 15, -16, 9),
        *_face(15, -17, 0.72),
    ]


def mouse() -> list[Shape]:
    fur = "#B7B2C4"
    return [
        stroke("#F2A9B4", 1.6, "8,-4 C 24,-1 14,-18 23,-19"),
        Oval(fur, 0, -10, 10, 10),
        *pair(
            disc(fur, 12, -33, 8.5), disc("#F9C4CC", 12, -33, 5.6), Oval("#F2A9B4", 6, -1.4, 4, 1.8)
        ),
        Oval("#CBC7D6", 0, -24, 12, 10),
        *_face(0, -25),
        disc(PINK, 0, -22.2, 1.6),
        patch(YELLOW, "-7,-5 L -7,-10 7,-14 7,-5"),
        *(disc("#E5A92C", x, y, 1.3) for x, y in ((-2, -8), (3.5, -10))),
    ]


def penguin() -> list[Shape]:
    coat = "#3B4468"
    return [
        *pair(Oval(ORANGE, 6, -1.6, 5, 2.2), _tilted(coat, 16, -24, 3.6, 9, 48)),
        Oval(coat, 0, -20, 14, 18),
        Oval(WHITE, 0, -13, 10, 10.5),
        *pair(disc(WHITE, 4.8, -27, 6), Oval(BLUSH, 8, -24, 2.2, 1.6)),
        *eyes(4.6, -28, 0.6),
        patch(ORANGE, "-3,-25 L 3,-25 0,-21"),
        stroke(RED, 3.4, "-12,-19.5 Q 0,-15 12,-19.5"),
        stroke(RED, 3.4, "7,-17 L 8,-10"),
    ]


def kitten() -> list[Shape]:
    fur, stripe = "#FFB45E", "#E08A35"
    return [
        stroke(fur, 4.5, "8,-4 C 24,-3 16,-16 22,-22"),
        Oval(fur, 0, -10, 10.5, 10),
        Oval(CREAM, 0, -9, 5.5, 7),
        *pair(Oval(CREAM, 5.5, -1.9, 4, 2.3)),
        *pair(patch(fur, "3,-34 L 12,-42 13.5,-27"), patch(PINK, "7,-33 L 11,-38 11.6,-31")),
        Oval(fur, 0, -25, 14, 11),
        *(stroke(stripe, 1.6, f"{x},-35 L {x},-31.5") for x in (-3.5, 0, 3.5)),
        *_face(0, -26),
        Oval(PINK, 0, -23.3, 1.6, 1.1),
        *pair(stroke(DARK, 0.6, "11,-24 L 19,-25.5"), stroke(DARK, 0.6, "11,-22 L 19,-21")),
    ]


def squirrel() -> list[Shape]:
    fur = "#C9693C"
    return [
        stroke("#A9502B", 12, "7,-8 C 24,-12 8,-34 19,-36"),
        stroke("#E39460", 5, "10,-9 C 24,-14 9,-33 19,-36"),
        Oval(fur, -3, -10, 10, 10),
        *place(pair(Oval(fur, 6, -1.8, 4.4, 2.2), _tilted(fur, 8, -35, 3, 6, 14)), -3),
        Oval(CREAM, -3, -10, 5.5, 7),
        Oval(fur, -3, -25, 12, 10),
        Oval(CREAM, -3, -20.5, 6.5, 4.6),
        *_face(-3, -26, 0.95),
        Oval(DARK, -3, -23.2, 1.6, 1.2),
        Oval("#D9A574", -3, -8, 3.4, 4),
        Oval("#7A5238", -3, -11, 4.2, 2.2),
    ]


def lamb() -> list[Shape]:
    skin = "#F6D2B4"
    curls = ((-11, -12), (11, -12), (-9, -20), (9, -20), (-4, -11), (4, -11))
    return [
        *pair(stroke("#8A7468", 4, "6,-8 L 6,-2")),
        *(disc("#D9CBC4", x, y, 7.6) for x, y in curls),
        *(disc(WHITE, x, y, 6.8) for x, y in curls),
        *pair(_tilted(skin, 13, -28, 6, 3, 25), _tilted(PINK, 13.5, -28, 3.4, 1.3, 25)),
        Oval(skin, 0, -26, 10.5, 10),
        *(disc("#D9CBC4", x, y, 5) for x, y in ((-6, -35), (0, -37), (6, -35))),
        *(disc(WHITE, x, y, 4.3) for x, y in ((-6, -35), (0, -37), (6, -35))),
        *_face(0, -26, 0.85),
    ]


def panda() -> list[Shape]:
    coat = "#454055"
    return [
        Oval("#D9D4DE", 0, -11, 12.8, 10.8),
        Oval(WHITE, 0, -11, 12, 10),
        *pair(Oval(coat, 9, -3.4, 5.4, 3.6), _tilted(coat, 11.5, -14, 3.6, 6.5, -20)),
        *pair(disc(coat, 11, -36, 5)),
        Oval("#D9D4DE", 0, -27, 14.8, 11.8),
        Oval(WHITE, 0, -27, 14, 11),
        *pair(_tilted(coat, 6, -28, 3.7, 4.8, -25), Oval(BLUSH, 10, -22.5, 2.3, 1.6)),
        *pair(disc(WHITE, 5.6, -28.4, 2), disc(DARK, 5.4, -28.4, 1.2)),
        Oval(coat, 0, -23.6, 2, 1.4),
        *place(mouth(), 0, -21.4, 0.45),
    ]


def dragon() -> list[Shape]:
    skin = "#A98BF0"
    return [
        *pair(patch(PINK, "8,-16 L 17,-33 24,-17 Q 19,-20 18,-14 Q 13,-17 10,-10")),
        stroke(skin, 4.5, "7,-4 Q 17,-1 19,-7"),
        patch(YELLOW, "16,-8 L 22,-13 23,-5"),
        Oval(skin, 0, -11, 10.5, 10.5),
        Oval("#FFE9A8", 0, -10, 6, 7.5),
        *pair(Oval("#8566D6", 6.5, -2, 4.6, 2.4), patch(YELLOW, "3.5,-35 L 8,-45 10,-33")),
        Oval(skin, 0, -27, 12.5, 10.5),
        Oval("#C9B6FA", 0, -22.5, 7.5, 5),
        *_face(0, -29),
    ]


def bird() -> list[Shape]:
    """It keeps a pupil company until their first creature comes."""
    return place(scenery.bird("#F2766B"), scale=1.7)


CREATURES: dict[str, Callable[[], list[Shape]]] = {
    draw.__name__: draw
    for draw in (
        rabbit,
        hedgehog,
        frog,
        fox,
        ladybug,
        owl,
        duckling,
        snail,
        bee,
        turtle,
        mouse,
        butterfly,
        penguin,
        kitten,
        squirrel,
        lamb,
        panda,
        dragon,
    )
}
