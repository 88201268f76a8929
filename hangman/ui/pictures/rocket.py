"""A cat waits in a rocket, which goes back to its blueprint piece by piece. A win launches it."""

import math
from functools import cache
from itertools import pairwise

from hangman.core.learning.building import STEPS
from hangman.ui.kit.shapes import (
    Oval,
    Patch,
    Shape,
    blend,
    box,
    curve,
    disc,
    pair,
    patch,
    place,
    ring,
    stroke,
)
from hangman.ui.pictures import scenery
from hangman.ui.pictures.actors import Actor, actor, arrive, confetti, share
from hangman.ui.pictures.parts import Part, built, stacked
from hangman.ui.pictures.scenery import DARK, ORANGE, RED, TEAL, WHITE, YELLOW, Mood

HULL = "#FFF9F0"
STEEL = "#8E97BD"
BLUEPRINT = "#5561B8"
CHALK = "#9FAAEB"
NIGHT = "#2F3577"
# The hull's right side, from its base to its tip.
SIDE = curve("18,0 C 38,-45 38,-104 0,-140")
FIN = "22,-34 C 39,-23 42,-6 38,12 Q 31,-2 17,-4"
MIDDLE = 134
STANDING = 180
DUST = "#E9E4F8"
IN_SPACE = 0.45  # The share of the win scene at which the launch site is left behind.


def scene(misses: int, allowed: int) -> list[Shape]:
    playing = misses < allowed
    rocket = [
        *_plan(),
        *built(_parts(), allowed - misses, allowed),
        *_window("glad" if playing else "glum"),
    ]
    return [*_launch_site(playing), *place(rocket, MIDDLE, STANDING), scenery.ground(DUST)]


def building(step: int) -> list[Shape]:
    """A step for each part of the rocket. Then its engine smokes, and then it is lit."""
    parts = _parts()
    is_lit = step == STEPS
    flame = _flame() if is_lit else []
    smoke = _smoke() if step > len(parts) else []
    rocket = [*flame, *_plan(), *stacked(parts[:step]), *_window("cheering" if is_lit else "glad")]
    return [
        *_launch_site(True),
        *place(rocket, MIDDLE, STANDING),
        *place(smoke, MIDDLE, 156),
        scenery.ground(DUST),
    ]


def win() -> list[Actor]:
    def at_the_site(time: float) -> complex | None:
        return 0 if time < IN_SPACE else None

    def lifting(time: float) -> complex | None:
        if time >= IN_SPACE:
            return None
        rumble = math.sin(150 * time) if time < 0.2 else 0
        return rumble - 250j * math.pow(share(time, 0.08, IN_SPACE), 2.2)

    def billowing(time: float) -> complex | None:
        return 26j * (1 - share(time, 0, 0.15)) ** 2 if time < IN_SPACE else None

    rocket = [*_flame(), *stacked(_parts()), *_window("cheering")]
    trail = [
        patch(color, f"{4 * n - 12},20 L {4 * n - 7.6},20 {11 * n - 21.6},118 {11 * n - 33},118")
        for n, color in enumerate(scenery.RAINBOW)
    ]
    flying = place([*trail, *rocket], 108, 138, 0.84, turn=32)
    return [
        actor(_space()),
        actor(_launch_site(True), at_the_site),
        actor(place(rocket, MIDDLE, STANDING), lifting),
        actor(place(_smoke(), MIDDLE, 156), billowing),
        actor(flying, arrive(-100 + 160j, IN_SPACE, 1)),
        *confetti(IN_SPACE),
        actor([scenery.ground(DUST)]),
    ]


def _space() -> list[Shape]:
    orbit = ring("#FFE9A8", 4, 0, 0, 36, 9)
    saturn: list[Shape] = [
        orbit,
        disc(scenery.PINK, 0, 0, 21),
        stroke("#FBB1CB", 4, "-15,-9 Q 0,-5 15,-9"),
        orbit._replace(curve=orbit.curve[:7]),
    ]
    earth: list[Shape] = [
        disc(scenery.BLUE, 0, 0, 19),
        patch("#7ED68A", "-13,-11 Q -4,-19 1,-12 Q 3,-6 -4,-4 Q -3,6 -9,7 Q -18,-2 -13,-11"),
        patch("#7ED68A", "7,-2 Q 14,-8 17,0 Q 16,10 8,14 Q 1,8 7,-2"),
    ]
    alien = [
        disc("#CDEFFB", 0, -7, 13),
        Oval("#8EDB6B", 0, -6, 8.5, 8),
        *scenery.eyes(3.6, -8.5, 0.55),
        *place(scenery.mouth(), 0, -4.5, 0.45),
        Oval(scenery.VIOLET, 0, 4, 23, 6.5),
        *(disc(YELLOW, x, 4.5, 2) for x in (-13, 0, 13)),
    ]
    stars = (
        (10 + 236 * (n * 0.7549 % 1), 10 + 186 * (n * 0.5698 % 1), n % 4) for n in range(1, 40)
    )
    return [
        *scenery.sky("#1F2463", "#5A429E"),
        *(
            shape
            for x, y, size in stars
            for shape in place(scenery.sparkle("#FFF0B8"), x, y, 0.18 + 0.11 * size)
        ),
        *place(saturn, 50, 44, turn=-18),
        *place(earth, 26, 122, 0.85),
        *place(alien, 208, 160, 1.25, turn=-10),
        *place(_moon(), 224, 84, 0.9),
    ]


def _moon() -> list[Shape]:
    return [
        disc("#FFF0B8", 0, 0, 19),
        disc("#F3DC94", 8, -11, 3.5),
        disc("#F3DC94", -11, -9, 2.2),
        *pair(Oval("#FFC1A1", 12, 6, 3.4, 2.4), stroke("#96743A", 1.8, "4,0 Q 7,4 10,0")),
        stroke("#96743A", 1.8, "-3,9 Q 0,12 3,9"),
    ]


@cache
def _launch_site(clear: bool) -> list[Shape]:
    stars = ((22, 28, 5), (74, 18, 3.5), (92, 52, 3), (180, 22, 4), (238, 92, 4.5), (204, 112, 3))
    specks = ((46, 40), (108, 22), (14, 70), (188, 70), (242, 20), (84, 96), (226, 124), (16, 116))
    zigzag = " ".join(f"{(40, 60)[step % 2]},{194 - 17 * step}" for step in range(8))
    return [
        *scenery.sky(NIGHT, "#B57FB8"),
        *(shape for x, y, r in stars for shape in place(scenery.star("#FFE58F"), x, y, r / 9)),
        *(disc("#D9D8FA", x, y, 1.2) for x, y in specks),
        *place(_moon() if clear else [], 217, 48),
        scenery.hill("#7A64A8", "0,166 C 40,146 80,168 130,170 C 180,168 210,146 256,160"),
        scenery.hill("#5C5294", "0,186 C 70,174 170,190 256,178"),
        stroke("#E09A55", 2, zigzag),
        stroke("#F6B868", 3, "40,196 L 40,74 60,74 60,196"),
        stroke("#F6B868", 4, "34,73 L 82,73"),
        stroke(STEEL, 2, "50,70 L 50,61"),
        disc(RED, 50, 59, 3.5),
        *place(_robot(waving=clear), 229, 204),
        box(STEEL, 28, 194, 196, 208, 4),
        *(box(YELLOW, x, 197, x + 10, 200.5) for x in range(88, 180, 20)),
    ]


def _section(color: str, low: float, high: float, width: float = 1) -> Patch:
    """The hull between two shares of the way up its side, with a share of its width."""
    right = [
        _blossom(*shares)
        for shares in ((low, low, low), (low, low, high), (low, high, high), (high, high, high))
    ]
    left = [complex(-point.real, point.imag) for point in reversed(right)]
    right = [complex(point.real * (2 * width - 1), point.imag) for point in right]
    return Patch(color, (*right, right[-1], left[0], *left, left[-1], right[0], right[0]))


def _blossom(*shares: float) -> complex:
    """De Casteljau's steps, each with its own share: a control point of a piece of the side."""
    points = list(SIDE)
    for part in shares:
        points = [a + (b - a) * part for a, b in pairwise(points)]
    return points[0]


def _hull(color: str, low: float, high: float) -> list[Shape]:
    # Each section laps the one below, so that no sky shows through the seam.
    low = max(0, low - 0.006)
    return [_section(blend(color, NIGHT, 0.15), low, high), _section(color, low, high, 0.84)]


def _plan() -> list[Shape]:
    """A faint blueprint of what is to be built."""
    outline = "-16,-2 C -35.5,-45 -35.5,-103 0,-137 C 35.5,-103 35.5,-45 16,-2 L -16,-2"
    return [
        *pair(stroke(STEEL, 3, "14,1 L 20,14")),
        *pair(stroke(CHALK, 3, FIN), patch(BLUEPRINT, FIN)),
        stroke(CHALK, 3, outline),
        patch(BLUEPRINT, outline),
        *pair(*(stroke(CHALK, 2, f"4,{y} L 11,{y}") for y in (-14, -44, -110))),
    ]


def _robot(waving: bool) -> list[Shape]:
    """The ground crew, who stands on 0,0."""
    metal = "#D5DAF0"
    raised: list[Shape] = [
        stroke(STEEL, 3.5, "-8,-19 Q -17,-20 -20,-29"),
        disc(YELLOW, -20, -30, 3.5),
    ]
    resting: list[Shape] = [stroke(STEEL, 3.5, "8,-19 Q 15,-17 15,-11"), disc(YELLOW, 15, -10, 3.5)]
    return [
        *pair(stroke(STEEL, 5, "5,-10 L 5,-3")),
        *(raised if waving else place(resting, mirror=True)),
        *resting,
        box(TEAL, -10, -25, 10, -7, 5),
        disc(YELLOW, 0, -15, 3),
        stroke(metal, 2, "0,-46 L 0,-52"),
        disc(RED, 0, -53, 3),
        box(metal, -14, -47, 14, -24, 9),
        *pair(Oval(DARK, 6, -37, 2, 3), Oval(scenery.BLUSH, 9, -31, 2.5, 2)),
        *place(scenery.mouth("glad" if waving else "glum"), 0, -31, 0.6),
    ]


def _window(mood: Mood) -> list[Shape]:
    fur = "#FFB45E"
    window = [
        disc(TEAL, 0, 0, 20),
        disc("#D5F1FB", 0, 0, 16),
        *pair(patch(fur, "3,-7 L 10,-12 11,-1"), patch("#F2857A", "6,-6.5 L 9,-9 9.5,-4")),
        Oval(fur, 0, 3, 12.5, 10.5),
        Oval("#FFF3E0", 0, 8, 6, 4.2),
        *scenery.eyes(6, 1.5, 0.66, mood),
        *place(scenery.mouth(mood), 0, 8, 0.5),
        Oval("#E2605C", 0, 5.4, 1.8, 1.3),
    ]
    return place(window, 0, -80)


def _flame() -> list[Shape]:
    return [
        patch(ORANGE, "-13,9 C -22,25 -6,36 0,52 C 6,36 22,25 13,9"),
        patch("#FFE680", "-7,9 C -12,20 -3,26 0,37 C 3,26 12,20 7,9"),
    ]


def _smoke() -> list[Shape]:
    puffs = ((10, 46, 9), (24, 41, 12), (42, 35, 17), (64, 40, 14), (82, 45, 10))
    return [
        *pair(*(disc("#D8D2F0", x + 1, y - 2, r) for x, y, r in puffs)),
        *pair(*(disc(WHITE, x, y, r - 1) for x, y, r in puffs)),
    ]


@cache
def _parts() -> list[Part]:
    fin: list[Shape] = [stroke(RED, 3, FIN), patch(RED, FIN)]
    booster = [box("#C9CEE8", 30, -62, 46, -18, 3), box(STEEL, 33, -19, 43, -13, 1)]
    cap = [patch(TEAL, "30,-60 Q 31,-74 38,-80 Q 45,-74 46,-60")]
    band = [box(YELLOW, 30, -36, 46, -28)]
    flag: list[Shape] = [
        stroke(HULL, 1.6, "0,-138 L 0,-152"),
        patch(YELLOW, "0,-153 L 15,-148.5 0,-144"),
    ]
    return [
        Part(11, [patch("#F6B868", "-11,-1 L 11,-1 15,11 -15,11")]),
        Part(12, _hull(TEAL, 0, 0.07)),
        Part(22, [stroke(RED, 6, "0,-10 L 0,8")], layer=1),
        Part(7, _hull(HULL, 0.07, 0.17)),
        Part(13, place(fin, mirror=True), layer=-2),
        Part(4, fin, layer=-2),
        Part(14, _hull(HULL, 0.17, 0.24)),
        Part(8, _hull(HULL, 0.24, 0.31)),
        Part(15, _hull(HULL, 0.31, 0.38)),
        Part(23, place(scenery.star(ORANGE), 0, -40), layer=1),
        Part(5, pair(disc(TEAL, 18, -40, 3.5)), layer=1),
        Part(16, _hull(HULL, 0.38, 0.46)),
        Part(9, _hull(HULL, 0.46, 0.54)),
        Part(25, _hull(HULL, 0.54, 0.62)),
        Part(2, _hull(HULL, 0.62, 0.71)),
        Part(24, _hull(YELLOW, 0.71, 0.76)),
        Part(10, _hull(RED, 0.76, 0.83)),
        Part(17, _hull(RED, 0.83, 0.9)),
        Part(26, _hull(RED, 0.9, 1)),
        Part(3, flag, layer=-1),
        Part(18, place(booster, mirror=True), layer=-1),
        Part(19, place(band, mirror=True), layer=-1),
        Part(6, place(cap, mirror=True), layer=-1),
        Part(20, booster, layer=-1),
        Part(21, band, layer=-1),
        Part(1, cap, layer=-1),
    ]
