"""The garden's plants. Each is rooted at 0,0, and fills at most 84 across and 80 up."""

from collections.abc import Callable

from hangman.ui.kit.shapes import (
    Oval,
    Patch,
    Shape,
    blend,
    disc,
    ellipse,
    pair,
    patch,
    place,
    stroke,
)
from hangman.ui.pictures import creatures, scenery
from hangman.ui.pictures.scenery import BLUE, DARK, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW

STEM = "#3E9150"
LEAVES = ("#58B763", "#3FA276", "#7ABD4B")
SOIL = "#7C5437"
# Where each bloom opens in its turn, and its size.
_BLOOMS = ((0, -58, 1), (-22, -43, 0.72), (22, -45, 0.72), (-29, -21, 0.58), (29, -22, 0.58))

Bloom = Callable[[str], list[Shape]]  # From its color to shapes about 0,0, with a radius of 15.


def plant(variety: int, growth: int) -> list[Shape]:
    """A seed, a seedling with one small bloom, then a bloom a step, and then a visitor a step."""
    bloom, color = VARIETIES[variety % len(VARIETIES)]
    green = LEAVES[variety % len(LEAVES)]
    if growth == 0:
        return [
            stroke(STEM, 2, "0,-12 Q 0,-18 2,-20"),
            *_leaf(green, 2, -19, 0.5, 0),
            Oval("#C99A57", 0, -9, 6.4, 7.4),
            Oval("#F5D9A6", 0, -9, 5.5, 6.5),
            *place(_smile(), 0, -10.5, 0.85),
            *mound(),
        ]
    if growth == 1:
        seedling = [stroke(STEM, 2.4, "0,-2 L 0,-28"), *pair(*_leaf(green, 0, -7, 0.8, 6))]
        return [*seedling, *place(bloom(color), 0, -31, 0.72), *mound()]
    spots = _BLOOMS[:growth]  # The last is only a bud, until the next step.
    shapes: list[Shape] = [
        stroke(STEM, 2.8 * s, f"0,-2 Q {x * 0.15},{y * 0.7} {x},{y}") for x, y, s in spots
    ]
    shapes += pair(*_leaf(green, 0, -5, 1.1, 14), *_leaf(green, 0, -27, 0.8, -8))
    for index, (x, y, size) in reversed(list(enumerate(spots))):
        head = bloom(color) if index < growth - 1 else place(_bud(color), scale=0.8)
        shapes += place(head, x, y, size * 1.1, turn=x * 0.8)
    visitors = _visitors()[: max(0, growth - 1 - len(_BLOOMS))]
    return [*shapes, *mound(), *(shape for visitor in visitors for shape in visitor)]


def height(growth: int) -> float:
    return (28, 46)[growth] if growth < 2 else 78


def mound() -> list[Shape]:
    return [
        patch(SOIL, "-17,1 C -11,-9 11,-9 17,1 Q 0,4 -17,1"),
        disc("#A97C57", -5, -2, 1.3),
        disc("#A97C57", 6, -1, 1),
    ]


def _visitors() -> list[list[Shape]]:
    toadstool: list[Shape] = [
        stroke("#FFF3E0", 5, "0,-2 L 0,-7"),
        patch(RED, "-8,-7 C -8,-18 8,-18 8,-7"),
        *(disc(WHITE, x, y, 1.4) for x, y in ((-3.5, -10), (1, -12.5), (4, -9.5))),
    ]
    glints = ((-39, -40, 0.45), (39, -41, 0.45), (-13, -77, 0.4), (15, -76, 0.5), (0, -34, 0.5))
    return [
        place(creatures.ladybug(), -26, 2, 0.42),
        place(creatures.butterfly(), 30, -60, 0.42, turn=15),
        place(toadstool, 26, 2),
        place(creatures.bee(), -30, -60, 0.42),
        [s for x, y, size in glints for s in place(scenery.sparkle("#F5B82E"), x, y, size)],
    ]


def _leaf(color: str, x: float, y: float, size: float, turn: float) -> list[Shape]:
    leaf: list[Shape] = [
        patch(color, "0,0 Q 3,-14 18,-11 Q 15,2 0,0"),
        stroke(blend(color, WHITE, 0.35), 0.9, "3,-2 L 12,-7.5"),
    ]
    return place(leaf, x, y, size, turn)


def _bud(color: str) -> list[Shape]:
    return [
        patch(_shade(color), "0,-10 C 9,-3 8,6 0,6 C -8,6 -9,-3 0,-10"),
        patch(color, "0,-10 C 5,-3 4,6 0,6 C -4,6 -5,-3 0,-10"),
        patch(STEM, "-6.5,0 L -2.5,2.5 0,0 2.5,2.5 6.5,0 C 6,9 -6,9 -6.5,0"),
    ]


def _shade(color: str) -> str:
    return blend(color, "#B0452E" if color in (YELLOW, ORANGE) else "#4B2A6B", 0.22)


def _around(petal: list[Shape], count: int, first: float = 0) -> list[Shape]:
    return [s for n in range(count) for s in place(petal, turn=first + 360 * n / count)]


def _smile() -> list[Shape]:
    return [*scenery.eyes(2.6, -1, 0.33), *place(scenery.mouth(), 0, 1.8, 0.36)]


def _sunflower(color: str) -> list[Shape]:
    path = "0,-5 Q 6,-11 0,-17 Q -6,-11 0,-5"
    return [
        *_around([patch(_shade(color), path)], 9, 20),
        *_around([patch(color, path)], 9),
        disc("#B9793F", 0, 0, 7.5),
        *_smile(),
    ]


def _daisy(color: str) -> list[Shape]:
    petal: list[Shape] = [Patch(color, ellipse(0, -9.5, 3.8, 6.4))]
    return [*_around(petal, 8), disc(YELLOW, 0, 0, 6.2), *_smile()]


def _tulip(color: str) -> list[Shape]:
    return [
        patch(_shade(color), "0,-16 C 12,-6 9,10 0,10 C -9,10 -12,-6 0,-16"),
        patch(blend(color, WHITE, 0.2), "12,-13 C 16,4 8,12 0,11 C -7,4 0,-9 12,-13"),
        patch(color, "-12,-13 C -16,4 -8,12 2,11 C 8,4 0,-9 -12,-13"),
    ]


def _rose(color: str) -> list[Shape]:
    swirl = "0,0 C 4,-2 4,4 -0.5,4 C -7,3 -5,-6 1,-6 C 9,-5 9,6 2,8"
    return [
        *_around([disc(_shade(color), 0, -7.5, 7)], 6),
        disc(color, 0, 0, 11),
        stroke(blend(color, WHITE, 0.55), 1.6, swirl),
    ]


def _lily(color: str) -> list[Shape]:
    petal: list[Shape] = [
        patch(color, "0,0 Q 10,-8 0,-18 Q -10,-8 0,0"),
        stroke(blend(color, WHITE, 0.6), 1.5, "0,-4 L 0,-11"),
    ]
    return [*_around(petal, 6), disc("#FFF0B8", 0, 0, 3.4)]


def _lupine(color: str) -> list[Shape]:
    rows = ((9, 7, 5), (2, 6, 4.8), (-5, 4.2, 4.2), (-11, 2.2, 3.4))
    return [
        *pair(*(disc(_shade(color), x, y, r) for y, x, r in rows)),
        *(disc(blend(color, WHITE, n * 0.13), 0, y - 3, r) for n, (y, _, r) in enumerate(rows)),
    ]


def _poppy(color: str) -> list[Shape]:
    return [
        *_around([disc(_shade(color), 0, -7.5, 7.6)], 5),
        *_around([disc(color, 0, -6.6, 6.6)], 5),
        disc(DARK, 0, 0, 4),
        *_around([disc("#FFF0B8", 0, -5.6, 0.9)], 8),
    ]


def _bell(color: str) -> list[Shape]:
    return [
        disc(YELLOW, 0, 12, 3),
        patch(
            color,
            "0,-13 C 12,-13 7,2 15,9 Q 9,13 5,8 Q 0,14 -5,8 Q -9,13 -15,9 C -7,2 -12,-13 0,-13",
        ),
        stroke(blend(color, WHITE, 0.55), 1.6, "-3,-8 Q -6,-6 -6,1"),
        Oval(STEM, 0, -13, 4.5, 2.4),
    ]


def _berry(color: str) -> list[Shape]:
    seeds = ((-6, -3), (0, -2), (6, -3), (-3.5, 3.5), (3.5, 3.5), (0, 9))
    return [
        patch(color, "0,-10 C 20,-14 13,9 0,15 C -13,9 -20,-14 0,-10"),
        *(Oval("#FFF0B8", x, y, 0.9, 1.4) for x, y in seeds),
        patch(STEM, "0,-15 L 3,-12 10,-12 6,-8.5 6,-5.5 0,-8 -6,-5.5 -6,-8.5 -10,-12 -3,-12"),
    ]


def _primrose(color: str) -> list[Shape]:
    heart: list[Shape] = [patch(color, "0,0 C -13,-14 -4,-21 0,-14 C 4,-21 13,-14 0,0")]
    return [*_around(heart, 5), *place(scenery.star("#FFF0B8"), scale=0.6)]


VARIETIES: tuple[tuple[Bloom, str], ...] = (
    (_sunflower, YELLOW),
    (_sunflower, ORANGE),
    *((_berry, color) for color in (RED, VIOLET)),
    *(
        (bloom, color)
        for bloom in (_daisy, _tulip, _rose, _lily, _lupine, _poppy, _bell, _primrose)
        for color in (RED, PINK, VIOLET, BLUE, ORANGE)
    ),
)
