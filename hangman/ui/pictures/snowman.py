"""Spring comes: with each miss the sun climbs, a flower opens and the snowman melts a little.

On a win the winter stays, and he goes sledding under the northern lights.
"""

from hangman.ui.kit.shapes import Oval, Shape, blend, box, disc, pair, patch, place, stroke
from hangman.ui.pictures import creatures, scenery
from hangman.ui.pictures.actors import Actor, actor, arrive, confetti, hop
from hangman.ui.pictures.scenery import ORANGE, RED, WHITE, YELLOW, Mood

SHADE = "#CFE3F5"
RIM = "#A9C8E6"
WATER = "#8FD0F2"
TWIG = "#86593A"
PETALS = ("#FF8FAB", YELLOW, "#B28DF0", "#FF8A5C")
FLAKES = [(12 + 232 * (n * 0.7549 % 1), 14 + 116 * (n * 0.5698 % 1)) for n in range(20)]
MIDDLE = 122
FEET = 196
# For each snowball: the steps that it takes to roll, where its bottom is, and its two radii.
_SNOWBALLS = ((6, -1, 41, 32), (5, -48, 31, 26), (4, -90, 25, 23))


def scene(misses: int, allowed: int) -> list[Shape]:
    thaw = misses / allowed
    return [
        *_landscape(thaw),
        *(_flowers(misses, allowed) if misses < allowed else ()),
        *place(_puddle(thaw), MIDDLE, FEET),
        *place(_snowman(thaw) if misses < allowed else _remains(), MIDDLE, FEET),
        scenery.ground(blend("#F4F9FF", "#E6F5CF", thaw)),
    ]


def building(step: int) -> list[Shape]:
    """Three snowballs are rolled, and then he is dressed. Penguins come to see him."""
    body: list[Shape] = [Oval(SHADE, 0, -2, 48, 7)]
    steps_left = step
    for steps, bottom, rx, ry in _SNOWBALLS:
        rolled = min(steps, steps_left)
        steps_left -= rolled
        if rolled:
            size = 0.3 + 0.7 * rolled / steps
            body += _snowball(bottom - ry * size, rx * size, ry * size)
    for trimming in _trimmings()[:steps_left]:
        body += trimming
    return [*_landscape(0), *place(body, MIDDLE, FEET), scenery.ground("#F4F9FF")]


def _trimmings() -> list[list[Shape]]:
    """What is added to three bare snowballs, in order. The snowman stands on 0,0."""
    buttons: list[list[Shape]] = [[disc("#4B5578", 0, y, 3.6)] for y in (-71, -58, -25)]
    arm = place(_arm(), 26, -76, turn=-32)
    return [
        scenery.eyes(8, -117),
        place(_carrot(), -1, -110, 0.85, turn=6),
        [*pair(Oval("#FFC2C2", 14, -106, 4.5, 3.2)), *place(scenery.mouth(), 0, -104)],
        place(arm, mirror=True),
        arm,
        *buttons,
        place(_scarf(), 0, -90),
        place(_hat(), -2, -132, turn=-8),
        place(scenery.bird("#F2766B"), -46, -89),
        place(creatures.penguin(), 78, 8),
        place(creatures.penguin(), -78, 8, 0.8),
    ]


def win() -> list[Actor]:
    sled: list[Shape] = [
        *pair(stroke(TWIG, 4, "26,0 L 26,11")),
        stroke("#F6B868", 4, "-52,12 L 48,12 C 68,12 68,-10 55,-7"),
        box(RED, -50, -4, 48, 4, 4),
    ]
    spray = [disc(WHITE, -58 - 7 * n, 10 - n * n * 1.2, 7 - n * 1.3) for n in range(4)]
    rider = [*spray, *place(_snowman(0, "cheering"), scale=0.92), *sled]
    return [
        actor(_northern_lights()),
        actor(place(rider, 118, 184, 0.95, turn=7), arrive(-200 - 32j, 0, 0.6)),
        actor(place(creatures.penguin(), 204, 206), hop(14, 5)),
        actor(place(creatures.penguin(), 236, 205, 0.7), hop(12, 7)),
        *confetti(0.25),
        actor([scenery.ground("#F4F9FF")]),
    ]


def _northern_lights() -> list[Shape]:
    night = "#2B3A86"
    glows = ("#3D5FA6", "#3F97B0", "#55D0B0", "#A5F2C4", "#6FA8CE", "#A586D6")
    curtains = [
        patch(
            color,
            f"0,{y} C 70,{y - 56} 150,{y + 44} 256,{y - 30} L 256,{y - 17}"
            f" C 150,{y + 57} 70,{y - 43} 0,{y + 13}",
        )
        for color, y in zip(glows, range(52, 112, 10), strict=True)
    ]
    lights = ((-1, -27), (5, -21), (-6, -20), (-9, -9), (0, -12), (9, -9))
    tree = [
        *_fir(0),
        *(disc(color, x, y, 1.9) for color, (x, y) in zip(scenery.RAINBOW, lights, strict=True)),
        *place(scenery.star(YELLOW), 0, -46, 0.5),
    ]
    return [
        *scenery.sky(night, "#7C83D2"),
        *curtains,
        *(
            shape
            for index, (x, y) in enumerate(FLAKES)
            for shape in place(scenery.sparkle("#FFF6C8"), x, y, 0.25 + index % 3 * 0.12)
        ),
        scenery.hill("#B9C9F0", "0,140 C 50,128 90,156 130,158 C 180,156 210,138 256,148"),
        *place(tree, 26, 160, 1.45),
        *place(tree, 226, 166, 1.3),
        scenery.hill("#DDE8FB", "0,164 C 80,166 170,192 256,184"),
    ]


def _landscape(thaw: float) -> list[Shape]:
    sun, cloud = (scenery.sun(), scenery.cloud()) if thaw < 1 else ([], [])
    return [
        *scenery.sky(blend("#7FA9E0", "#84D0F5", thaw), blend("#CFE3FA", "#EAFBF0", thaw)),
        *(disc(WHITE, x, y, 3) for x, y in FLAKES[: round(len(FLAKES) * max(0, 1 - 2 * thaw))]),
        *place(sun, 220 - 12 * thaw, 76 - 28 * thaw, 0.7 + 0.6 * thaw),
        *place(cloud, 44, 42, 1.15 - 0.4 * thaw),
        scenery.hill(
            blend("#DCE9FA", "#AEDDA8", thaw),
            "0,146 C 50,124 90,150 130,152 C 180,150 210,128 256,142",
        ),
        *place(_fir(thaw), 22, 158, 1.15),
        *place(_fir(thaw), 48, 154, 0.75),
        *place(_fir(thaw), 238, 156, 0.8),
        scenery.hill(blend("#EAF2FD", "#8CCE7A", thaw), "0,164 C 80,152 170,172 256,160"),
    ]


def _fir(thaw: float) -> list[Shape]:
    snow = WHITE if thaw < 0.5 else "#6DB98A"
    return [
        box(TWIG, -2.5, -8, 2.5, 0),
        patch("#3F8F72", "0,-34 L 15,-7 Q 0,-2 -15,-7"),
        patch("#4FA17E", "0,-42 L 11.5,-19 Q 0,-14 -11.5,-19"),
        patch(snow, "0,-45 L 7.5,-29 Q 4,-26 2,-30 Q -3,-24 -7.5,-29"),
    ]


def _flowers(misses: int, allowed: int) -> list[Shape]:
    """One for each miss, to the left and right by turns. The fewer there can be, the larger."""
    spots = []
    for index in range(misses):
        turn = index // 2
        inset = 12 + 40 * ((0.5 + turn * 0.618) % 1)
        y = 203 - 32 * turn / max(1, (allowed - 1) // 2)
        spots.append((y, 256 - inset if index % 2 else inset, PETALS[(index + turn) % 4]))
    size = 1.15 if allowed <= 10 else 0.85
    return [
        shape
        for y, x, color in sorted(spots)
        for shape in place(scenery.plant(color, WHITE if color == YELLOW else YELLOW), x, y, size)
    ]


def _puddle(thaw: float) -> list[Shape]:
    if not thaw:
        return [Oval(SHADE, 0, -2, 48, 7)]
    width, depth = 48 + 18 * thaw, 7 + 15 * thaw
    y = 6 + 3 * thaw - depth
    return [
        Oval("#6DB9E8", 0, y - 1, width, depth),
        Oval(WATER, 0, y, width - 1, depth - 1),
    ]


def _snowball(y: float, rx: float, ry: float) -> list[Shape]:
    return [
        Oval(RIM, 0, y, rx + 1.2, ry + 1.2),
        Oval(SHADE, 0, y, rx, ry),
        Oval(WHITE, rx * 0.06, y - ry * 0.08, rx * 0.92, ry * 0.9),
    ]


def _snowman(thaw: float, mood: Mood = "glad") -> list[Shape]:
    left = 1 - thaw
    base, chest, head = 8 + 24 * left, 5 + 21 * left, 0.82 + 0.18 * left
    base_y = -base - 1 - 5 * thaw
    chest_y = base_y - base * 0.75 * left - chest * 0.65
    neck_y = chest_y - chest * 0.72
    arm_angle = -50 if mood == "cheering" else -32 + 50 * thaw
    shapes = [
        *_snowball(base_y, 41 + 3 * thaw, base),
        *pair(*place(_arm(), 26, chest_y - 2, turn=arm_angle)),
        *_snowball(chest_y, 31, chest),
        *(disc("#4B5578", 0, chest_y + chest * share, 2.8) for share in (0.1, 0.55) if left > 0.3),
        disc("#4B5578", 0, base_y + base * 0.3, 2.8),
        *place(_head(thaw, mood), 3 * thaw, neck_y - 20 * head, head, turn=10 * thaw),
        *place(_scarf(), 0, neck_y + 3, head),
    ]
    if thaw:
        drop = [patch("#5FB4EA", "0,-6 C 8,4 -8,4 0,-6")]
        shapes += place(drop, -34, neck_y - 14) + place(drop, 37, neck_y - 22, 0.85)
    return shapes


def _arm() -> list[Shape]:
    return [stroke(TWIG, 3, "0,0 L 32,0"), stroke(TWIG, 2.5, "29,-8 L 22,0 29,7")]


def _scarf() -> list[Shape]:
    return [
        stroke(RED, 9, "12,3 Q 18,12 16,22"),
        stroke("#FFE9D6", 2, "13.5,17 L 19.5,17"),
        stroke("#D94A47", 9, "-17,-2 Q 0,7 17,-2"),
    ]


def _head(thaw: float, mood: Mood) -> list[Shape]:
    return [
        *_snowball(0, 25, 23),
        *place(scenery.face("#FFC2C2", 3, mood), 0, -2),
        *place(_carrot(), -1, 3, 0.85, turn=6 + 6 * thaw),
        *place(_hat(), -2 - 5 * thaw, -19, turn=-8 - 16 * thaw),
    ]


def _carrot() -> list[Shape]:
    return [patch(ORANGE, "0,-3 Q 9,-3 17,0.5 Q 9,3 0,3 C -3,3 -3,-3 0,-3")]


def _hat() -> list[Shape]:
    return [
        patch("#414A6B", "-14,0 L -16,-22 Q 0,-28 16,-22 L 14,0"),
        patch("#2FB3A8", "-14,0 L -14.8,-9 14.8,-9 14,0"),
        stroke("#414A6B", 5, "-22,0 L 22,0"),
    ]


def _remains() -> list[Shape]:
    """His things wait in a puddle for the next snow."""
    return [
        stroke("#D6F0FD", 2, "-52,-10 L -40,-10"),
        stroke(RED, 8, "6,-18 Q 18,-27 30,-19 Q 40,-12 50,-17"),
        *place(_carrot(), -4, -5, turn=6),
        *(disc("#4B5578", x, y, 2.8) for x, y in ((-20, -4), (26, -5), (-12, -11))),
        *place(_hat(), -26, -22, turn=-7),
    ]
