"""Find the next move from what a player sees, the plainest reasoning first."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol

from hangman.core.minesweeper.guess import best_guess, rough_guess
from hangman.core.minesweeper.odds import WORK, Census, Clue, TooMuchWork
from hangman.core.minesweeper.size import Size


class View(Protocol):
    """All that the solver knows. There are no flags in it, since a player's may be wrong."""

    @property
    def size(self) -> Size: ...

    @property
    def numbers(self) -> Mapping[int, int]: ...


class Reason(Enum):
    FIRST = auto()  # The first tile is always safe.
    ONE_NUMBER = auto()
    TWO_NUMBERS = auto()
    EVERY_LAYOUT = auto()
    GUESS = auto()
    ROUGH_GUESS = auto()  # Counting reached its bound, so the risk is an estimate.


class Move(NamedTuple):
    tile: int
    risk: float  # The chance of a mine. It is 0 or 1 only when that is certain.
    reason: Reason
    because: tuple[int, ...] = ()  # The open tiles whose numbers prove it.

    @property
    def is_mine(self) -> bool:
        return self.risk == 1


def next_move(view: View, flags: Collection[int]) -> Move:
    """The move to make in an unfinished game. Flags only say which proven mines are old news."""
    return next(move for move in moves(view) if not (move.is_mine and move.tile in flags))


def moves(view: View, work: int = WORK) -> Iterator[Move]:
    """Proven mines, with tiles proven safe or else one guess. Each rests only on those before."""
    if not view.numbers:
        yield Move(view.size.step(0, 3, 3), 0, Reason.FIRST)
        return
    proof = _Proof(view)
    while True:
        found = list(proof.by_one_number()) or list(proof.by_two_numbers())
        if not found:
            yield from proof.by_counting(Census(work))
            return
        yield from found
        if not all(move.is_mine for move in found):
            return


class _Proof:
    """The numbers' clues, less the mines proven so far."""

    def __init__(self, view: View) -> None:
        self._size = view.size
        self._mines = view.size.mines
        self._covered = set(view.size.tiles).difference(view.numbers)
        self._clues: dict[int, Clue] = {}
        for tile, number in view.numbers.items():
            around = self._covered.intersection(view.size.neighbors[tile])
            if around:
                self._clues[tile] = Clue(frozenset(around), number)

    def by_one_number(self) -> Iterator[Move]:
        """A number with no tile to spare shows mines; one that has its mines shows safe tiles."""
        # The newest numbers come first, so that play carries on where the player is looking.
        for source in reversed(list(self._clues)):
            clue = self._clues.get(source)
            if clue and clue.mines == len(clue.tiles):
                yield from self._prove_mines(clue.tiles, Reason.ONE_NUMBER, (source,))
                for near in sorted({n for tile in clue.tiles for n in self._size.neighbors[tile]}):
                    yield from self._safe_around(near)
            else:
                yield from self._safe_around(source)

    def by_two_numbers(self) -> Iterator[Move]:
        """One number needs so many mines that it fills its own tiles and satisfies the other."""
        touching = defaultdict(set)
        for source, clue in self._clues.items():
            for tile in clue.tiles:
                touching[tile].add(source)
        for first, needy in reversed(list(self._clues.items())):
            for second in sorted({source for tile in needy.tiles for source in touching[tile]}):
                other = self._clues.get(second)
                if not other or self._clues.get(first) != needy:
                    continue  # A mine proven in this pass has changed it; the next pass sees it.
                own = needy.tiles - other.tiles
                if needy.mines - other.mines == len(own):
                    for tile in sorted(other.tiles - needy.tiles):
                        yield Move(tile, 0, Reason.TWO_NUMBERS, (first, second))
                    yield from self._prove_mines(own, Reason.TWO_NUMBERS, (first, second))

    def by_counting(self, census: Census) -> Iterator[Move]:
        clues = list(self._clues.values())
        try:
            odds = census.odds(clues, self._covered, self._mines)
        except TooMuchWork:
            tile, risk = rough_guess(clues, self._covered, self._mines)
            yield Move(tile, risk, Reason.ROUGH_GUESS)
            return
        safe = sorted(tile for tile, mined in odds.mined.items() if mined == 0)
        mines = sorted(tile for tile, mined in odds.mined.items() if mined == odds.layouts)
        for tile in safe + mines:
            around = tuple(near for near in self._size.neighbors[tile] if near in self._clues)
            yield Move(tile, odds.risk(tile), Reason.EVERY_LAYOUT, around)
        if not safe:
            tile = best_guess(self._size, clues, self._mines, odds, census)
            yield Move(tile, odds.risk(tile), Reason.GUESS)

    def _safe_around(self, source: int) -> Iterator[Move]:
        clue = self._clues.get(source)
        if clue and clue.mines == 0:
            for tile in sorted(clue.tiles):
                yield Move(tile, 0, Reason.ONE_NUMBER, (source,))

    def _prove_mines(
        self, tiles: Collection[int], reason: Reason, because: tuple[int, ...]
    ) -> Iterator[Move]:
        for tile in sorted(tiles):
            self._covered.remove(tile)
            self._mines -= 1
            for near in self._size.neighbors[tile]:
                clue = self._clues.get(near)
                if clue and len(clue.tiles) == 1:
                    del self._clues[near]
                elif clue:
                    self._clues[near] = Clue(clue.tiles - {tile}, clue.mines - 1)
            yield Move(tile, 1, reason, because)
