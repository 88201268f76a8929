from random import Random

import pytest

from hangman.app import ready_made
from hangman.core.english.wordsearch import LARGEST, make


def readings(grid):
    """Every row, column and downward slant, as text."""
    size = len(grid)
    lines = [*grid, *zip(*grid, strict=True)]
    lines += [
        [grid[row][row + shift] for row in range(size) if 0 <= row + shift < size]
        for shift in range(-size, size)
    ]
    return " ".join(map("".join, lines))


@pytest.mark.parametrize(
    "unit", ready_made.units_of(ready_made.STARTER)[:36:4], ids=lambda unit: unit.name
)
def test_every_word_reads_forwards_just_where_the_key_says(unit):
    words = [word.text for word in unit.words]
    puzzle = make(words, Random(1))
    assert list(puzzle.hidden) == words
    for word, cells in puzzle.hidden.items():
        letters = "".join(filter(str.isalpha, word.lower()))
        assert "".join(puzzle.grid[row][column] for row, column in cells) == letters
        assert letters in readings(puzzle.grid)


def test_accents_stay_and_spaces_and_apostrophes_go():
    text = readings(make(["Café", "ice cream", "don't", "Straße", "ёжик"], Random(1)).grid)
    for letters in ("café", "icecream", "dont", "straße", "ёжик"):
        assert letters in text


def test_a_word_that_cannot_be_hidden_is_named():
    too_long = "ab" * LARGEST
    puzzle = make(["I", "cat", too_long], Random(1))
    assert (list(puzzle.hidden), puzzle.left_out) == (["cat"], ["I", too_long])


def test_the_square_grows_to_take_long_words():
    words = [letter * 18 for letter in "abcdefghijklmnopqrst"]
    assert not make(words, Random(1)).left_out


@pytest.mark.parametrize("seed", range(20))
def test_the_filler_spells_neither_the_word_again_nor_a_rude_one(seed):
    text = readings(make(["sat", "hex", "rim"], Random(seed)).grid)
    assert (text.count("sat"), text.count("sex"), text.count("ass")) == (1, 0, 0)
