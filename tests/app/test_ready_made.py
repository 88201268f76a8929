import re
from collections import Counter

import pytest

from hangman import bank
from hangman.app import ready_made
from hangman.core.refusal import Refusal
from hangman.store.school import units

NEW = [found for found in ready_made.COLLECTIONS if found != ready_made.STARTER]
UNITS = [unit for collection in NEW for unit in ready_made.units_of(collection)]


def test_every_word_has_a_meaning_and_a_sentence_that_no_other_of_its_unit_has():
    for unit in UNITS:
        clued = [bank.with_clues(word, unit.words) for word in unit.words]
        clues = Counter(text for word in clued for text in (word.hint, word.sentence))
        assert [text for text, count in clues.items() if count > 1 or not text] == [], unit.name


def test_units_of_all_collections_have_different_names():
    names = [unit.name for found in ready_made.COLLECTIONS for unit in ready_made.units_of(found)]
    assert len(set(names)) == len(names)


def test_a_grade_is_a_year_of_units_with_tips_and_its_words_are_longer_than_the_last():
    years = [ready_made.units_of(ready_made.find(f"grade {grade}")) for grade in (1, 2, 3, 4, 6)]
    assert [len(year) for year in years] == [30] * 5
    assert all(unit.tip for year in years for unit in year)
    words = [[word.text for unit in year for word in unit.words] for year in years]
    lengths = [len("".join(year)) / len(year) for year in words]
    assert lengths == sorted(lengths)


def test_a_name_or_a_tip_gives_away_none_of_its_units_words():
    def shown(unit):
        return set(re.findall(r"[\w']+", f"{unit.name} {unit.tip}".lower()))

    given = [
        (u.name, w.text) for u in UNITS if u.tip for w in u.words if w.text.lower() in shown(u)
    ]
    assert given == []


def test_the_public_lists_are_whole():
    def size(name):
        return len(
            {w.text for unit in ready_made.units_of(ready_made.find(name)) for w in unit.words}
        )

    assert [size("dolch"), size("years 3-4"), size("England Years 5 6")] == [220, 109, 104]


@pytest.mark.parametrize("name", ["grade", "grade 9", ""])
def test_a_name_that_is_not_one_collections_is_refused_with_the_names(name):
    with pytest.raises(Refusal, match="Grade 1, Grade 2"):
        ready_made.find(name)


def test_adding_twice_makes_no_twins(database):
    wanted = ready_made.units_of(ready_made.find("stretch"))
    with database.writing() as db:
        assert [len(ready_made.add(db, some)) for some in (wanted[:2], wanted, wanted)] == [
            2,
            16,
            0,
        ]
        assert {unit.collection for unit in units.listings(db)} == {"Stretch"}
