import pytest

from hangman.core.learning.tile_typing import tiles_for

TILES = ("tch", "a", "ch", "t", "c")


@pytest.mark.parametrize(
    ("typed", "found"),
    [("Ca", ([4, 1], "")), ("cat", ([4, 1, 3], "")), ("catc", ([4, 1, 3], "c")), ("caa", None)],
)
def test_typed_letters_take_tiles_and_each_tile_serves_once(typed, found):
    assert tiles_for(typed, TILES) == found


def test_a_whole_word_is_spelled_by_the_tiles_that_it_takes():
    numbers, left_over = tiles_for("catch", TILES)
    assert ("".join(TILES[number] for number in numbers), left_over) == ("catch", "")
