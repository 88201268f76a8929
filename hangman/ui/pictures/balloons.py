"""A bear at the fair holds one balloon for each miss that is left. The others float off.

On a win he goes up in the biggest balloon of all.
"""

import math
from functools import cache

from hangman.core.learning.building import STEPS
from hangman.ui.kit.shapes import Oval, Shape, blend, box, disc, pair, patch, place, stroke
from hangman.ui.pictures import creatures, scenery
from hangman.ui.pictures.actors import Actor, actor, arrive, confetti, hop
from hangman.ui.pictures.scenery import DARK, ORANGE, RED, WHITE, YELLOW, Mood

COLORS = (RED, "#35B5AC", YELLOW, "#9B7BE8", ORANGE, "#4D9DEB", "#F783AC")
FUR = "#BC8352"
PALE_FUR = "#F6DDB8"
STRING = "#A08C90"
SAND = "#FFF0CE"
PAW = complex(108, 146)
BUNCH = complex(104, 58)
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def scene(misses: int, allowed: int) -> list[Shape]:
    held = allowed - misses
    return [
        *_fair(),
        *_drifting(misses, allowed),
        *_bunch(held, allowed),
        *place(_bear("glad" if held else "glum"), 72, 203),
        scenery.ground(SAND),
    ]


def building(step: int) -> list[Shape]:
    """A balloon takes two steps: it is half filled in the first."""
    balloons = (step + 1) // 2
    return [
        *_fair(),
        *_bunch(balloons, STEPS // 2, newest_size=0.62 if step % 2 else 1),
        *place(_bear("cheering" if step == STEPS else "glad"), 72, 203),
        scenery.ground(SAND),
    ]


def win() -> list[Actor]:
    spots = ((24, 40), (52, 76), (20, 122), (232, 34), (204, 100), (238, 118), (196, 22))
    tail = stroke(STRING, 0.8, "0,13 C -4,18 3,22 -2,28")
    return [
        actor(_fair()),
        *(
            actor(
                place([tail, *_balloon(index)], x, y, 1.25 - index % 3 * 0.12),
                arrive((222 - y) * 1j, 0.06 * index, 0.6 + 0.06 * index),
            )
            for index, (x, y) in enumerate(spots)
        ),
        actor(place(creatures.fox(), 40, 206, 0.8), hop(10, 6)),
        actor(place(_hot_air_balloon(), 126, 62), arrive(62j, 0, 1)),
        *confetti(),
        actor([scenery.ground(SAND)]),
    ]


def _hot_air_balloon() -> list[Shape]:
    """The middle of its envelope is at 0,0."""
    envelope = [
        patch(
            color,
            f"0,-56 C {72 * wide},-56 {70 * wide},12 {17 * wide},50 L {-17 * wide},50"
            f" C {-70 * wide},12 {-72 * wide},-56 0,-56",
        )
        for color, wide in ((RED, 1.08), (YELLOW, 0.86), (scenery.TEAL, 0.58), ("#FFFAF0", 0.22))
    ]
    weave = [stroke("#B97D42", 1.2, f"-25,{y} L 25,{y}") for y in (111, 117)]
    flags = (place([patch(COLORS[n], "-5,0 L 5,0 0,10")], 11 * n - 22, 105) for n in range(5))
    return [
        *pair(stroke("#8C6A48", 1.4, "17,50 L 30,102")),
        *envelope,
        stroke("#FFFFFF", 3, "-46,-22 Q -43,-36 -32,-43"),
        *place(scenery.star(ORANGE), 0, -10, 0.95),
        box("#C9483F", -20, 47, 20, 54, 3),
        *place(_bear("cheering"), 0, 116, 0.68),
        patch("#D9A05F", "-30,103 L 30,103 26,120 Q 25,124 20,124 L -20,124 Q -25,124 -26,120"),
        *weave,
        *(shape for flag in flags for shape in flag),
        stroke("#A06A3B", 5, "-30,103 L 30,103"),
    ]


@cache
def _fair() -> list[Shape]:
    tent = [
        stroke("#B98A86", 1.2, "0,-38 L 0,-49"),
        patch(YELLOW, "0,-50 L 10,-46.5 0,-43"),
        patch("#FFFAF0", "-21,-20 L 21,-20 24,0 -24,0"),
        *pair(patch("#F28B82", "10,-20 L 16,-20 18,0 11,0")),
        patch("#A8626B", "0,-17 Q 2,-6 7,0 L -7,0 Q -2,-6 0,-17"),
        patch("#F28B82", "0,-40 Q 10,-26 26,-20 Q 0,-14 -26,-20 Q -10,-26 0,-40"),
        patch("#FFFAF0", "0,-40 Q 3,-27 9,-17.5 Q 0,-16.5 -9,-17.5 Q -3,-27 0,-40"),
    ]
    return [
        *scenery.sky("#A9E4E4", "#FFF7D6"),
        *place(scenery.cloud(), 27, 108, 0.75),
        *place(scenery.cloud(), 212, 72, 1.2, mirror=True),
        *place(scenery.cloud(), 160, 116, 0.6),
        scenery.hill("#C5E3B4", "0,156 C 40,142 90,164 130,162 C 180,158 210,146 256,154"),
        *place(scenery.tree("#8ECD8E"), 18, 166),
        *place(scenery.tree("#8ECD8E"), 238, 168, 1.05),
        *place(scenery.tree("#A2D49A"), 150, 170, 0.7),
        scenery.hill("#A5D98C", "0,172 C 70,164 150,178 256,166"),
        *place(tent, 196, 180),
        scenery.hill("#88CB78", "0,186 C 60,178 160,194 256,186"),
        *place(scenery.plant(WHITE), 18, 203, 0.9),
        *place(scenery.plant("#FF9EB5"), 134, 205, 0.85),
        *place(scenery.plant(WHITE), 152, 205, 0.7),
        *place(scenery.plant("#FF9EB5"), 236, 204, 0.9),
    ]


@cache
def _balloon(index: int) -> list[Shape]:
    """A balloon of radius 10, with its knot at 0,13."""
    color = COLORS[index % len(COLORS)]
    shade = blend(color, DARK, 0.14)
    return [
        patch(shade, "0,10 L 2.2,14 -2.2,14"),
        Oval(shade, 0, 0, 10, 11.8),
        Oval(color, -0.6, -0.7, 9.2, 10.9),
        stroke(blend(color, WHITE, 0.7), 1.8, "-6.3,-3 Q -5.8,-6.6 -3,-7.8"),
    ]


def _bunch(held: int, allowed: int, newest_size: float = 1) -> list[Shape]:
    """Packed like a sunflower's seeds and let go from the outside, so each gap is plain to see."""
    scale = min(2.1, 4.9 / math.sqrt(allowed + 1))
    strings: list[Shape] = []
    balloons: list[Shape] = []
    for index in reversed(range(held)):
        reach = 10.6 * scale * math.sqrt(index + 0.35)
        angle = 1.2 + index * GOLDEN_ANGLE
        x, y = (
            BUNCH.real + 1.2 * reach * math.cos(angle),
            BUNCH.imag + 0.8 * reach * math.sin(angle),
        )
        size = scale * newest_size if index == held - 1 else scale
        knot = y + 13 * size
        strings.append(
            stroke(STRING, 1, f"{x},{knot} Q {x},{(knot + PAW.imag) / 2} {PAW.real},{PAW.imag}")
        )
        balloons += place(_balloon(index), x, y, size)
    return strings + balloons


def _drifting(misses: int, allowed: int) -> list[Shape]:
    """Each keeps its own place in the sky, small and far away."""
    scale = 0.95 if allowed <= 10 else 0.62
    shapes: list[Shape] = []
    for gone in range(misses):
        x = 180 + 62 * ((0.85 + gone * 0.618) % 1)
        y = 20 + 92 * (gone + 0.5) / allowed
        tail = stroke(STRING, 1, "0,13 C -4,18 3,22 -2,28")
        shapes += place([tail, *_balloon(allowed - 1 - gone)], x, y, scale, turn=8)
    return shapes


@cache
def _bear(mood: Mood) -> list[Shape]:
    """He stands on 0,0."""
    jumper = "#5B7FD9"
    raised: list[Shape] = [stroke(jumper, 11, "13,-38 Q 27,-41 33,-52"), disc(FUR, 36, -57, 6.5)]
    resting: list[Shape] = [stroke(jumper, 11, "13,-38 Q 22,-34 24,-27"), disc(FUR, 25, -21, 6)]
    head = [
        *pair(disc(FUR, 17, -16, 8.5), disc("#F2B8A0", 17.5, -16.5, 4.6)),
        Oval(FUR, 0, 0, 24, 21),
        Oval(PALE_FUR, 0, 8.5, 11.5, 9),
        *pair(Oval("#F0937F", 16, 6, 4, 3)),
        *scenery.eyes(10, -3, mood=mood),
        Oval(DARK, 0, 4.5, 3.8, 2.7),
        *place(scenery.mouth(mood), 0, 9.5, 0.85),
    ]
    return [
        *pair(stroke(FUR, 13, "9,-18 L 10,-8"), Oval("#A87040", 12, -4.5, 9, 4.5)),
        *(resting if mood == "glum" else raised),
        *place(raised if mood == "cheering" else resting, mirror=True),
        Oval(FUR, 0, -22, 18, 13),
        patch(jumper, "-14,-46 L 14,-46 Q 19,-34 19,-21 Q 0,-15 -19,-21 Q -19,-34 -14,-46"),
        *place(scenery.star(YELLOW), 0, -29, 0.7),
        *place(head, 0, -61),
    ]
