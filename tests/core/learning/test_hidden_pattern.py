import pytest

from hangman.core.learning.hidden_pattern import hide_pattern


@pytest.mark.parametrize(
    ("word", "heading", "shown"),
    [
        ("sketch", "tch", "ske___"),
        ("Monday", "ay", "Mond___"),
        ("cake", "a_e", "c___"),
        ("enjoy", "oi or oy", "enj___"),
        ("unfunny", "un-", "___funny"),
        ("singing", "Words that end in -ing", "sing___"),
        ("moon", "oo as in boot", "m___n"),
        ("lamb", "silent b", "lam___"),
        ("much", "ch last", "mu___"),
        ("cake", "Long a", "cake"),
        ("hopping", "double", "hopping"),
        ("at", "-at", "at"),
        ("otter", "(", "otter"),
    ],
)
def test_the_letters_that_the_heading_names_are_hidden(word, heading, shown):
    assert hide_pattern(word, heading) == shown
