import pytest

from hangman import bank
from hangman.core.english.analysis import analyze
from hangman.core.english.sorts import shared_pattern, word_sort
from hangman.core.units import Word


def analyses(words):
    return [analyze(word, bank.entry) for word in words.split()]


def sort(words):
    return word_sort([Word(word) for word in words.split()], analyses(words))


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("rain play cake snail stay plate", "Long a"),
        ("running hopped swimming bigger stopping", "Doubling before a suffix"),
        ("visible washable terrible enjoyable possible", "Endings -able and -ible"),
    ],
)
def test_a_list_has_the_pattern_that_its_words_share(words, name):
    assert shared_pattern(analyses(words)).name == name


def test_a_mixed_list_has_no_pattern_and_no_sort():
    words = "because friend island ocean Tuesday busy people laugh"
    assert (shared_pattern(analyses(words)), sort(words)) == (None, None)


def test_words_sort_by_their_patterns_spellings_and_one_with_two_places_is_left_out():
    found = sort("rain play snail stay paint tray railway")
    assert found.headings == ("ai", "ay")
    assert (found.columns["stay"], "railway" in found.columns) == (1, False)


def test_words_sort_by_what_happens_to_the_base():
    found = sort("hopping running sitting hoping making smiling jumping helping reading")
    assert found.headings == ("Doubling before a suffix", "Dropping e", "Keeping the base word")


def test_the_teachers_headings_come_first():
    words = [Word("rain", heading="wet"), Word("spray", heading="wet"), Word("hay", heading="dry")]
    found = word_sort(words, analyses("rain spray hay"))
    assert (found.headings, found.columns) == (("wet", "dry"), {"rain": 0, "spray": 0, "hay": 1})
