"""One game as a pupil plays it: the board, its clock, help taken, and whether it was earned."""

import time
from collections.abc import Callable

from hangman.core.game.stopwatch import Stopwatch
from hangman.core.minesweeper.board import Board, Tile
from hangman.core.minesweeper.solver import Move, next_move
from hangman.core.refusal import Refusal

NOT_EARNED = "That was your break for now. Finish another turn of practice to earn the next!"


class MinesweeperGame:
    def __init__(
        self,
        board: Board,
        may_start: Callable[[], bool],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`may_start` is asked at the first reveal, so that choosing a size costs no board."""
        self.board = board
        self.watch = Stopwatch(clock)
        self.helped = False
        self._may_start = may_start

    @property
    def scored_level(self) -> str | None:
        """The high-score table for this game: only an unaided win at a level has one."""
        return self.board.size.level if self.board.won and not self.helped else None

    def reveal(self, tile: int) -> None:
        if not self.board.targets(tile):
            return
        if not self.board.started and not self._may_start():
            raise Refusal(NOT_EARNED)
        self.watch.start()
        self.board.reveal(tile)
        if self.board.over:
            self.watch.stop()

    def advise(self) -> Move:
        self.helped = True
        return next_move(self.board, self.board.flags)

    def play(self, move: Move) -> None:
        """Make the solver's move, whatever mark the player has put on its tile."""
        if move.is_mine:
            self.board.mark(move.tile, Tile.FLAG)
        else:
            self.board.mark(move.tile, Tile.COVERED)
            self.reveal(move.tile)
