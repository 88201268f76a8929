"""The board on screen: one Canvas that scales to its window and redraws only what changed."""

import tkinter as tk
from collections import defaultdict, deque
from collections.abc import Collection, Mapping

from hangman.core.minesweeper.board import Board, Tile
from hangman.core.minesweeper.solver import Move
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.minesweeper.sprites import Light, paint, tile_shapes

BORDER = 0.7  # Spare room across and down, in tiles.
_LARGEST_TILE = 96
_TINY_TILE = 20
_WAVES = 12
_WAVE_SECONDS = 0.03


class Minefield(tk.Canvas):
    def __init__(self, parent: tk.Misc, board: Board) -> None:
        super().__init__(parent, background=theme.BAR, takefocus=True)
        self._sprites: dict[tuple[Tile | int, Light], tk.PhotoImage] = {}
        self._side = 0
        self._corner = (0, 0)
        self._alarm = Alarm(self, self._next_wave)
        self.start(board)
        self.bind("<Configure>", lambda _: self._lay_out())
        # Left to the garbage collector, images could be freed on the writer's thread.
        self.bind("<Destroy>", lambda _: self._sprites.clear(), add=True)

    @property
    def rippling(self) -> bool:
        return self._alarm.is_set

    def start(self, board: Board) -> None:
        """Show a new board, all at once."""
        self.board = board
        self._looks = [board.look(tile) for tile in board.size.tiles]  # These trail in a ripple.
        self._waves: deque[list[int]] = deque()
        # Lights by their cause. Where two fall on one tile, the earlier cause shows.
        self._lights: dict[str, Mapping[int, Light]] = {
            cause: {} for cause in ("wave", "press", "hint", "pointer")
        }
        self._cursor: int | None = None
        self._hinted: int | None = None
        self._lay_out()

    def show(self, origin: int) -> None:
        """Catch up with the board, in a ripple from the tile that was played."""
        size = self.board.size
        changed = {
            tile: size.distance(origin, tile)
            for tile, look in enumerate(self._looks)
            if self.board.look(tile) != look
        }
        pace = max(max(changed.values(), default=0) / _WAVES, 1)
        waves = defaultdict(list)
        for tile, distance in changed.items():
            waves[round(distance / pace)].append(tile)
        self._waves = deque(waves[step] for step in sorted(waves))
        self._next_wave()

    def point_at(self, tile: int | None) -> None:
        self._shine("pointer", {} if tile is None else {tile: Light.POINTED})

    def press(self, tiles: Collection[int]) -> None:
        self._shine("press", dict.fromkeys(tiles, Light.PRESSED))

    def highlight(self, move: Move | None) -> None:
        """Light a move's tile and circle the numbers that prove it."""
        lights = {}
        if move:
            lights = dict.fromkeys(move.because, Light.CIRCLED) | {move.tile: light_of(move)}
        self._shine("hint", lights)
        self._hinted = move.tile if move else None
        self._draw_frames()

    def show_cursor(self, tile: int | None) -> None:
        """Frame the tile that the keys would play, or none."""
        self._cursor = tile
        self._draw_frames()

    def center(self, tile: int) -> tuple[int, int]:
        row, column = self.board.size.place(tile)
        left, top = self._corner
        half = self._side // 2
        return left + column * self._side + half, top + row * self._side + half

    def tile_at(self, x: int, y: int) -> int | None:
        size, (left, top) = self.board.size, self._corner
        row, column = (y - top) // self._side, (x - left) // self._side
        inside = 0 <= row < size.rows and 0 <= column < size.columns
        return row * size.columns + column if inside else None

    def _next_wave(self) -> None:
        wave = self._waves.popleft() if self._waves else []
        for tile in wave:
            self._looks[tile] = self.board.look(tile)
        self._shine("wave", {tile: Light.OPENING for tile in wave if tile in self.board.numbers})
        for tile in wave:
            self._draw(tile)
        if wave:
            self._alarm.set(_WAVE_SECONDS)

    def _shine(self, cause: str, lights: Mapping[int, Light]) -> None:
        before, self._lights[cause] = self._lights[cause], lights
        for tile in {*before, *lights}:
            self._draw(tile)

    def _lay_out(self) -> None:
        size, width, height = self.board.size, self.winfo_width(), self.winfo_height()
        fit = min(width / (size.columns + BORDER), height / (size.rows + BORDER))
        side = max(min(int(fit), theme.px(self, _LARGEST_TILE)), 1)
        self.delete("all")
        if side != self._side:
            self._sprites.clear()
        self._side = side
        self._corner = (width - side * size.columns) // 2, (height - side * size.rows) // 2
        # A negative size is in pixels. On the smallest tiles a digit needs nearly all of them.
        self._font = theme.font(
            self, -max(round(side * 0.6), min(side, theme.px(self, 14))), bold=True
        )
        self._items = [self.create_image(self.center(tile)) for tile in size.tiles]
        self._drawn: dict[int, tuple[Tile | int, Light]] = {}
        self._numbered: set[int] = set()
        for tile in size.tiles:
            self._draw(tile)
        self._draw_frames()

    def _draw(self, tile: int) -> None:
        look = self._looks[tile]
        light = next((lit[tile] for lit in self._lights.values() if tile in lit), Light.NONE)
        key = (0 if isinstance(look, int) else look, light)
        if key not in self._sprites:
            self._sprites[key] = paint(self, tile_shapes(*key), self._side)
        if self._drawn.get(tile) != key:
            self._drawn[tile] = key
            self.itemconfigure(self._items[tile], image=self._sprites[key])
        if isinstance(look, int) and look and tile not in self._numbered:
            self._numbered.add(tile)
            color = theme.TILE_NUMBERS[look - 1]
            self.create_text(self.center(tile), text=look, fill=color, font=self._font)

    def _draw_frames(self) -> None:
        self.delete("cursor", "finder")
        if self._cursor is not None:
            self._frame(self._cursor, self._side // 2, theme.INK, "cursor")
        # One tiny tile among thousands is hard to find by its color alone.
        if self._hinted is not None and self._side < theme.px(self, _TINY_TILE):
            self._frame(self._hinted, self._side * 5 // 2, theme.GOLD_DARK, "finder")

    def _frame(self, tile: int, reach: int, color: str, tag: str) -> None:
        x, y = self.center(tile)
        corners = x - reach, y - reach, x + reach, y + reach
        self.create_rectangle(corners, outline=color, width=max(reach // 7, 2), tags=tag)


def light_of(move: Move) -> Light:
    """The light that shows a move as a mine, a guess or a safe tile."""
    if move.is_mine:
        return Light.MINED
    if move.risk:
        return Light.GUESS
    return Light.SAFE
