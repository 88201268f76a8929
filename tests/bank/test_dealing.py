import re
from itertools import islice
from random import Random

import pytest

from hangman import bank
from hangman.app import sequence
from hangman.bank import dealing, files, levels
from hangman.core.units import Unit, Word

UNITS = {step.unit.name: step.unit for step in sequence.steps()}


def harder(unit, count=8, language="en-US"):
    return list(islice(dealing.harder_than(unit, Random(1), language), count))


def test_no_marked_word_name_or_phrase_is_ever_dealt():
    words = set(dealing.deal(0, 99, Random(1), "en-US"))
    assert len(words) > 10_000
    assert words & {*levels.unfit_words(), "alabama", "ice cream", "yo-yo", "wind"} == set()


def test_a_british_class_is_dealt_no_us_spelling_in_a_word_or_its_clues():
    entries = map(bank.entry, dealing.deal(0, 99, Random(1), "en-GB"))
    text = " ".join(f"{entry.word} {entry.meaning} {entry.sentence}" for entry in entries)
    seen = set(re.findall("[a-z]+", text.lower()))
    assert len(seen) > 9000
    assert seen & {*files.american_spellings().values(), "mom", "math", "cents"} == set()


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Grade 1: The oo sounds", "oo"),
        ("Grade 1: The sh sound", "sh"),
        ("Grade 2: Vowel pairs (oi and oy)", "o[iy]"),
        ("Grade 3: Prefixes (un- and re-)", "^(un|re)"),
        ("Verbs that lead to -sion", "sion"),
    ],
)
def test_harder_words_have_the_units_pattern_a_little_above_its_level(name, letters):
    unit = UNITS[name]
    level = levels.level_of_list(word.text for word in unit.words)
    words = harder(unit)
    assert len(words) == 8
    assert [word for word in words if not re.search(letters, word)] == []
    assert all(level + 0.3 < levels.level_of(word) < level + 2 for word in words)


def test_a_teachers_own_list_gets_harder_words_and_a_foreign_one_gets_none():
    own = Unit("Week 1", tuple(map(Word, ["night", "light", "high", "bright", "sight"])))
    assert ["igh" in word for word in harder(own, 5)] == [True] * 5
    assert harder(Unit("French", tuple(map(Word, ["été", "chien", "pain", "maison"])))) == []


def test_a_missed_word_comes_back_only_if_it_is_fit_and_harder():
    unit = UNITS["Grade 3: Long a"]
    (word,) = harder(unit, 1)
    assert dealing.harder_among(["cat", "torture", word, "zzz"], unit, "en-US") == [word]
