"""The pictures on Minesweeper's help page, made of the game's own tiles and faces."""

from hangman.core.minesweeper.board import Tile
from hangman.ui.kit import theme
from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.shapes import Shape, place, stroke
from hangman.ui.minesweeper.sprites import Face, Light, face_shapes, tile_shapes

_SCALE = 0.3
_TILES: dict[str, tuple[Tile | int, Light]] = {
    "#": (Tile.COVERED, Light.NONE),
    "S": (Tile.COVERED, Light.SAFE),
    "!": (Tile.COVERED, Light.MINED),
    "G": (Tile.COVERED, Light.GUESS),
    "F": (Tile.FLAG, Light.NONE),
    "M": (Tile.MINE, Light.NONE),
    "X": (Tile.EXPLODED, Light.NONE),
    "W": (Tile.WRONG_FLAG, Light.NONE),
    ".": (0, Light.POINTED),  # tinted, since the page is as white as an open tile
    "1": (1, Light.POINTED),
    "2": (2, Light.POINTED),
    "3": (3, Light.POINTED),
    "O": (1, Light.CIRCLED),
}
_DIGITS = {
    1: "104,88 L 132,72 L 132,184",
    2: "94,96 C 104,56 176,64 160,116 L 96,184 L 166,184",
    3: "96,82 C 150,52 190,116 122,126 C 196,134 156,210 94,176",
}


def illustration(name: str) -> list[Shape]:
    """A face by its name, such as "WON", or rows of tiles, such as "##M #1# ###"."""
    if name in Face.__members__:
        return place(face_shapes(Face[name]), scale=_SCALE)
    side = FIELD * _SCALE
    shapes: list[Shape] = []
    for row, symbols in enumerate(name.split()):
        for column, symbol in enumerate(symbols):
            shapes += place(_tile(*_TILES[symbol]), column * side, row * side, _SCALE)
    return shapes


def _tile(look: Tile | int, light: Light) -> list[Shape]:
    shapes = tile_shapes(look, light)
    if isinstance(look, int) and look > 0:
        shapes.append(stroke(theme.TILE_NUMBERS[look - 1], 26, _DIGITS[look]))
    return shapes
