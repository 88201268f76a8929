import pytest

from hangman import bank
from hangman.core.english.analysis import analyze
from hangman.core.english.describing import sound_name, spoken


@pytest.mark.parametrize("said", ["ho-ping", "hop-ping", "ex-ci-ted-ly", "mov-ing", "lem-on"])
def test_syllables_that_are_read_aloud_give_the_word(said):
    assert spoken(analyze(said.replace("-", ""), bank.entry)) == said


@pytest.mark.parametrize(
    ("word", "name"), [("knowledge", "the vowel sound"), ("caught", "the “aw” sound")]
)
def test_a_short_o_is_not_called_aw(word, name):
    assert sound_name(analyze(word, bank.entry).chunks[1]) == name
