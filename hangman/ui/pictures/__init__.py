"""The pictures that count a round's misses, and that a turn of practice builds.

A picture is a module here with functions `scene(misses, allowed)` and `win()`, and a line below.
One that practice can build also has `building(step)`. These tables are read before the first paint,
so this file imports nothing.
"""

PICTURES: dict[str, str] = {
    "gallows": "Gallows",
    "snowman": "Snowman",
    "balloons": "Balloons",
    "rocket": "Rocket",
}
BUILT_IN_PRACTICE = ("snowman", "balloons", "rocket")
