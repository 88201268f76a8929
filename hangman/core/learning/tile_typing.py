"""Choosing tiles by typing their letters."""

from collections.abc import Sequence


def tiles_for(text: str, tiles: Sequence[str]) -> tuple[list[int], str] | None:
    """The numbers of the tiles that spell the text, and any last letters that only begin a tile.

    It is None if the tiles cannot spell it. A way that leaves no letters over is preferred.
    """
    ways = _ways(text.lower(), [tile.lower() for tile in tiles], [])
    return min(ways, key=lambda way: len(way[1]), default=None)


def _ways(text: str, tiles: Sequence[str], taken: list[int]) -> list[tuple[list[int], str]]:
    if not text:
        return [(taken, "")]
    free = {
        tile: number for number, tile in reversed(list(enumerate(tiles))) if number not in taken
    }
    ways = []
    for tile, number in free.items():
        if text.startswith(tile):
            ways += _ways(text[len(tile) :], tiles, [*taken, number])
        elif tile.startswith(text):
            ways.append((taken, text))
    return ways
