"""Hiding words in a square of letters."""

import codecs
from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from hangman.core.letters import characters, letter_of

SMALLEST, LARGEST = 10, 24
# Never backwards: this is spelling practice, and the word should look as it is written.
DIRECTIONS = ((0, 1), (1, 0), (1, 1))
# Chance must not spell these. They are in ROT13, so that the source can be read in class.
_RUDE = codecs.decode(
    "nff nefr nahf obbo ohgg pbpx pbba penc phz phag qnza qvpx qvr snt shpx tnl uryy xvxr xvyy "
    "xxx anmv avt cravf cvff cbea encr frk fuvg fyhg fcvp gvg gjng juber",
    "rot13",
).split()

Cell = tuple[int, int]  # row and column
Letters = tuple[str, ...]


class Puzzle(NamedTuple):
    grid: list[list[str]]
    hidden: dict[str, list[Cell]]  # each word, in the order given, and the cells that spell it
    left_out: list[str]  # too long for a page, or with fewer than two letters


def spelling(word: str) -> Letters:
    """A word as the grid shows it: small letters with their accents, and nothing else."""
    return tuple(character.lower() for character in characters(word) if letter_of(character))


def make(words: Sequence[str], rng: Random) -> Puzzle:
    """A puzzle in the smallest square that takes the words with room to hide them."""
    fitting = {word: spelling(word) for word in words if 2 <= len(spelling(word)) <= LARGEST}
    lengths = [len(letters) for letters in fitting.values()]
    size = max(SMALLEST, min(LARGEST, ceil(sqrt(1.8 * sum(lengths)))), *lengths)
    while True:
        filled, places = _place(fitting, size, rng)
        if len(places) == len(fitting) or size == LARGEST:
            break
        size += 1
    grid = _fill(filled, size, [fitting[word] for word in places], rng)
    hidden = {word: places[word] for word in words if word in places}
    return Puzzle(grid, hidden, [word for word in words if word not in places])


def _place(
    words: dict[str, Letters], size: int, rng: Random
) -> tuple[dict[Cell, str], dict[str, list[Cell]]]:
    """The letter in each filled cell, and the cells of each word that found room."""
    filled: dict[Cell, str] = {}
    places: dict[str, list[Cell]] = {}
    for word, letters in sorted(words.items(), key=lambda item: -len(item[1])):
        for direction in rng.sample(DIRECTIONS, len(DIRECTIONS)):
            free = [
                cells
                for cells in _lines(size, len(letters), direction)
                if all(filled.get(c, s) == s for c, s in zip(cells, letters, strict=True))
                and sum(cell in filled for cell in cells) <= len(letters) // 3
            ]
            if free:
                crossing = [cells for cells in free if not filled.keys().isdisjoint(cells)]
                places[word] = rng.choice(crossing or free)
                filled.update(zip(places[word], letters, strict=True))
                break
    return filled, places


def _lines(size: int, length: int, direction: Cell) -> Iterator[list[Cell]]:
    down, across = direction
    for row in range(size - down * (length - 1)):
        for column in range(size - across * (length - 1)):
            yield [(row + down * step, column + across * step) for step in range(length)]


def _fill(filled: dict[Cell, str], size: int, words: list[Letters], rng: Random) -> list[list[str]]:
    """Fill the gaps with the words' own letters, spelling nothing rude and no word again."""
    stock = [letter for letters in words for letter in letters]
    if len(set(stock)) < 8:
        stock += "bcdfghlmnprstw"
    unwanted = [*words, *map(tuple, _RUDE), *(tuple(reversed(word)) for word in _RUDE)]
    through: dict[str, list[tuple[Letters, int]]] = {}
    for letters in unwanted:
        for place, letter in enumerate(letters):
            through.setdefault(letter, []).append((letters, place))
    grid = dict(filled)

    def completes_one(row: int, column: int) -> bool:
        return any(
            all(
                grid.get((row + down * step, column + across * step)) == letter
                for step, letter in enumerate(letters, -place)
            )
            for letters, place in through.get(grid[row, column], ())
            for down, across in (*DIRECTIONS, (-1, 1))
        )

    for cell in product(range(size), range(size)):
        if cell not in filled:
            for letter in rng.sample(stock, len(stock)):
                grid[cell] = letter
                if not completes_one(*cell):
                    break
    return [[grid[row, column] for column in range(size)] for row in range(size)]
