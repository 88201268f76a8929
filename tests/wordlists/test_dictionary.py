"""Warnings of likely slips, with a small dictionary in place of the system's."""

import pytest

from hangman.wordlists import dictionary


@pytest.fixture(autouse=True)
def small_dictionary(tmp_path, monkeypatch):
    path = tmp_path / "words"
    path.write_text("receive\nrelieve\nfriend\nWednesday\nGogol\nhope\nhoped\nwalk\ntable\n")
    monkeypatch.setattr(dictionary, "PATHS", (str(path), str(tmp_path / "missing")))


def warnings(*words):
    return dictionary.warnings(words, lambda: None)


@pytest.mark.parametrize(
    ("slip", "word"), [("recieve", "receive"), ("frend", "friend"), ("Wednsday", "Wednesday")]
)
def test_a_word_one_slip_from_the_dictionary_is_warned_of(slip, word):
    (warning,) = warnings(slip)
    assert f'"{slip}" is not in the dictionary, but "{word}" is' in warning


def test_known_words_their_plain_forms_and_rare_words_pass():
    assert warnings("Friend", "wednesday", "walks", "zyzzyva", "googol", "ice cream") == []


def test_a_list_in_another_language_is_not_checked():
    assert warnings("tabla", "perro", "gato", "casa", "mesa", "libro", "agua") == []


def test_a_list_that_is_mostly_wrong_spellings_of_its_own_words_is_checked():
    slips = ("recieve", "receeve", "receve", "freind", "frend", "frind")
    assert len(warnings("receive", "friend", *slips)) == len(slips)


def test_there_are_no_warnings_without_a_dictionary(monkeypatch):
    monkeypatch.setattr(dictionary, "PATHS", ())
    assert warnings("recieve") == []
