from statistics import median

import pytest

from hangman import bank
from hangman.app import sequence
from hangman.bank import files, levels


def test_every_headword_has_a_level():
    headwords = {word.lower() for word in bank.words()}
    assert headwords == set(levels.ratings()), "run python3 -m tools.rate_words"
    assert all(1 <= rating.level < 9 for rating in levels.ratings().values())


@pytest.mark.parametrize("grade", range(1, 7))
def test_a_years_middle_word_is_about_halfway_through_that_year(grade):
    year = [step.unit for step in sequence.steps() if int(step.place) == grade]
    found = median(levels.level_of(word.text) for unit in year for word in unit.words)
    assert found == pytest.approx(grade + 0.5, abs=0.2)


def test_words_in_no_list_are_in_the_order_that_a_teacher_would_expect():
    found = [levels.level_of(word) for word in ("rat", "sneeze", "lantern", "vicinity")]
    assert found == sorted(set(found))


def test_another_form_of_a_word_has_its_level():
    assert levels.level_of("Colour") == levels.level_of("color")
    assert levels.level_of("otters") == levels.level_of("otter")
    assert levels.level_of("grenouille") is None


def test_every_marked_word_is_a_headword():
    assert [word for word in levels.unfit_words() if not files.is_headword(word)] == []


@pytest.mark.parametrize("word", ["slave", "torture", "insane", "arouse", "mucus", "gun", "drunk"])
def test_an_unfit_word_keeps_its_clues(word):
    assert not levels.is_fit(word)
    assert bank.entry(word).sentence


@pytest.mark.parametrize("word", ["Mum", "learnt", "cheque", "maths"])
def test_british_words_have_entries(word):
    assert word in bank.entry(word).sentence
