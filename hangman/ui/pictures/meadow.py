"""A pupil's meadow, of any size, whose tree grows with the days of practice."""

import math
from collections.abc import Collection

from hangman.ui.kit.shapes import Oval, Shape, blend, box, disc, pair, patch, place, stroke
from hangman.ui.pictures import scenery
from hangman.ui.pictures.scenery import BLUE, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW

HIGH_SKY, SKY, GRASS = "#8FD3F4", "#B9E4F5", "#8ED078"
LAWN = "#E4F4CE"  # below the meadow
WOOD, BARK = "#D59A5E", "#9B6B43"
PETALS = (PINK, WHITE, YELLOW, VIOLET, RED, BLUE, ORANGE)
HORIZON = 90
_TREE = 74, 128
_MOST_WILDFLOWERS = 240  # The meadow is full by then.


def meadow(width: float, height: float, days: int, gifts: Collection[str]) -> list[Shape]:
    """The sky and the fence keep their places. A taller meadow has more grass in front."""

    def land(color: str, y: float, swell: float) -> Shape:
        skyline = f"0,{y} C {width * 0.3},{y - swell} {width * 0.6},{y + swell} {width},{y - 3}"
        return patch(color, f"{skyline} L {width},{height} 0,{height}")

    def gift(name: str, shapes: list[Shape], x: float, y: float) -> list[Shape]:
        return place(shapes, x, y) if name in gifts else []

    return [
        *(box(blend(HIGH_SKY, "#E6F7F6", band / 7), 0, 12 * band, width, 110) for band in range(8)),
        *gift("rainbow", scenery.rainbow(92, 5), width * 0.52, 106),
        *place(scenery.sun(), width - 38, 34, 0.95),
        *place(scenery.cloud(), width * 0.37, 30, 0.9),
        *place(scenery.cloud(), width * 0.76, 44, 0.75, mirror=True),
        *gift("hot-air balloon", _hot_air_balloon(), width * 0.68, 22),
        *gift("kite", _kite(), width * 0.22 + 84, 24),
        land("#B5E0B0", 84, 34),
        *gift("windmill", _windmill(), width - 84, 98),
        land("#A0D98B", 100, -14),
        *_fence(width),
        *gift("string of flags", _flags(width), 0, 97),
        land(GRASS, 112, 4),
        land("#7EC671", 160, -12),
        land("#8ED078", 215, 14),
        *gift("pond", _pond(), width - 66, 127),
        *gift("sailboat", _sailboat(), width - 84, 128),
        *place(_tree(days, gifts), *_TREE),
        *gift("birdhouse", _birdhouse(), width * 0.58, 117),
    ]


def wildflower(number: int) -> list[Shape]:
    petals = PETALS[(number - 1) % len(PETALS)]
    return scenery.plant(petals, WHITE if petals in (YELLOW, ORANGE) else YELLOW)


def wildflowers(count: int, width: float, height: float) -> list[tuple[int, complex, float]]:
    """The number, place and size of each flower, from the back to the front.

    Each keeps its place as more come, and fills a gap that the earlier ones left.
    """
    count = min(count, _MOST_WILDFLOWERS)
    size = next(size for most, size in ((12, 1.3), (30, 1), (count, 0.72)) if count <= most)
    flowers = []
    for number in range(1, count + 1):
        x = 10 + (width - 20) * ((0.6 + number * 0.618034) % 1)
        depth = (0.2 + number * number * 0.414214) % 1
        back = 156 if x > width - 122 else 136  # clear of the pond
        flowers.append((number, complex(x, back + (height - 8 - back) * depth), size))
    return sorted(flowers, key=lambda flower: flower[1].imag)


def sign(width: float) -> list[Shape]:
    """A wooden board to write on. The middle of its left end is at 0,0."""
    return [
        box(WOOD, 0, -13, width, 14, 8),
        box("#F7DDAE", 1.5, -12, width - 1.5, 11, 7),
        disc(BARK, 8, 0, 1.8),
        disc(BARK, width - 8, 0, 1.8),
    ]


def _kite() -> list[Shape]:
    return [
        stroke("#A08C90", 0.8, "0,14 C -10,34 10,44 -8,72"),
        patch(RED, "0,-14 L 11,-3 0,15 -11,-3"),
        patch(YELLOW, "0,-14 L 11,-3 0,-3"),
        patch(YELLOW, "0,15 L -11,-3 0,-3"),
        disc(BLUE, -3, 25, 2.2),
        disc(VIOLET, -1, 38, 2.2),
    ]


def _windmill() -> list[Shape]:
    sail: list[Shape] = [stroke(BARK, 1.4, "0,0 L 0,-22"), box(WHITE, 0.7, -22, 7, -6, 1)]
    return [
        patch("#F0937F", "-10,0 L -6,-30 6,-30 10,0"),
        patch("#8C5A32", "-8,-29 Q 0,-42 8,-29"),
        *(shape for turn in range(30, 390, 90) for shape in place(sail, 0, -29, turn=turn)),
        disc(YELLOW, 0, -29, 2.4),
    ]


def _sailboat() -> list[Shape]:
    return [
        stroke(BARK, 1.2, "0,-3 L 0,-24"),
        patch(WHITE, "1.5,-23 Q 11,-14 12,-6 L 1.5,-6"),
        patch(YELLOW, "-1.5,-20 L -9,-6 -1.5,-6"),
        patch(RED, "-12,-4 L 14,-4 Q 10,3 6,3 L -6,3 Q -10,3 -12,-4"),
    ]


def _hot_air_balloon() -> list[Shape]:
    return [
        *pair(stroke(BARK, 0.7, "4,14 L 3,21")),
        patch(VIOLET, "0,-15 C 20,-15 18,4 5,14 L -5,14 C -18,4 -20,-15 0,-15"),
        patch(YELLOW, "0,-15 C 8,-15 7,4 2,14 L -2,14 C -7,4 -8,-15 0,-15"),
        box(WOOD, -4, 20, 4, 26, 1.5),
    ]


def _flags(width: float) -> list[Shape]:
    shapes: list[Shape] = [stroke(BARK, 0.8, f"0,0 L {width},0")]
    for index, x in enumerate(range(13, int(width), 14)):
        color = scenery.RAINBOW[index % len(scenery.RAINBOW)]
        shapes += place([patch(color, "-5,0 L 5,0 0,11")], x)
    return shapes


def _fence(width: float) -> list[Shape]:
    cream = "#FFF8E8"
    picket = [patch(cream, "-3.5,116 L -3.5,96 0,91 3.5,96 3.5,116")]
    return [
        *(box("#EADBB8", 0, y, width, y + 2.6) for y in (98, 106)),
        *(shape for x in range(6, int(width), 14) for shape in place(picket, x)),
    ]


def _pond() -> list[Shape]:
    reed: list[Shape] = [
        stroke("#3E9150", 1.4, "0,0 L 1,-18"),
        stroke(BARK, 3.4, "1,-16 L 1.3,-22"),
    ]
    return [
        Oval("#62B3E4", 0, 0, 48, 12),
        Oval("#9ADAF7", 0, 1, 46, 10.5),
        stroke("#DFF4FD", 1.6, "-30,1 L -18,1"),
        stroke("#DFF4FD", 1.6, "-10,6 L 0,6"),
        Oval("#58B763", 18, 2, 9, 3.4),
        *place(scenery.flower(PINK), 18, -1, 0.75),
        *place(reed, 42, 2),
        *place(reed, 47, 3, 0.8, turn=12),
    ]


def _birdhouse() -> list[Shape]:
    return [
        stroke(BARK, 3, "0,0 L 0,-30"),
        patch("#7CC8E8", "-9,-28 L -9,-43 0,-51 9,-43 9,-28"),
        stroke(RED, 3.6, "-11.5,-42 L 0,-52 11.5,-42"),
        disc("#4B5578", 0, -39, 3.4),
        stroke(BARK, 2, "-11,-28 L 22,-28"),
        *place(scenery.bird("#F2766B"), 18, -29, 0.62, mirror=True),
    ]


def _tree(days: int, gifts: Collection[str]) -> list[Shape]:
    """Rooted at 0,0. It grows fast at first, and bears an apple for every five days."""
    leaves = ((-34, -72, 25), (34, -72, 25), (-18, -94, 25), (18, -94, 25), (0, -72, 28))
    shapes: list[Shape] = [
        patch(BARK, "-13,2 Q -5,-10 -6,-60 L 6,-60 Q 5,-10 13,2 Q 0,5 -13,2"),
        *pair(stroke(BARK, 5, "0,-38 L 22,-58")),
    ]
    if "swing" in gifts:
        shapes += [stroke("#FFF3E0", 1.4, f"{x},-56 L {x},-14") for x in (26, 44)]
        shapes.append(stroke(RED, 4, "23,-14 L 47,-14"))
    shapes += [disc("#3F9E58", x, y, r) for x, y, r in leaves]
    shapes += [disc("#5BBB68", x - 1, y - 3, r - 3) for x, y, r in leaves]
    for apple in range(min(days // 5, 36)):
        seed = (20 + apple * 11) % 36  # of a sunflower's spiral, taken in a scattered order
        angle, reach = seed * 2.39996, math.sqrt((seed + 1) / 36)
        x, y = 50 * reach * math.cos(angle), -80 + 29 * reach * math.sin(angle)
        shapes += [disc(RED, x, y, 3.8), disc("#FFC4BC", x - 1.2, y - 1.2, 1)]
    if "tree house" in gifts:
        shapes += [
            *(stroke("#F3D9A6", 1.6, f"{x},-54 L {x - 5},0") for x in (-24, -15)),
            *(
                stroke("#F3D9A6", 1.6, f"{-29 - y / 11},{y} L {-20 - y / 11},{y}")
                for y in range(-46, 0, 9)
            ),
            box(WOOD, -24, -82, 14, -56),
            patch(VIOLET, "-30,-80 L -5,-99 20,-80"),
            box("#7A5230", -19, -74, -8, -56, 3),
            disc("#FFF0B8", 3, -70, 5),
            stroke(BARK, 4, "-29,-55 L 19,-55"),
        ]
    return place(shapes, scale=1.03 - 0.68 * math.exp(-days / 11))
