import re
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from hangman import bank
from hangman.app import ready_made
from hangman.bank import files
from hangman.bank.lessons import lesson_of
from hangman.core.refusal import Refusal
from hangman.core.units import Word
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


def test_a_name_or_a_tip_gives_away_none_of_its_units_words():
    def shown(unit):
        return set(re.findall(r"[\w']+", f"{unit.name} {unit.tip}".lower()))

    given = []
    for unit in UNITS:
        lesson = lesson_of(unit)
        if lesson:
            taught = {word.text.lower() for word in unit.words if word.text not in lesson.by_heart}
            given += [(unit.name, word) for word in taught & shown(unit)]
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


@pytest.mark.parametrize("name", ["England Years 3-4", "England Years 5-6"])
def test_the_england_lists_have_british_clues_of_their_own(name):
    words = [word for unit in ready_made.units_of(ready_made.find(name)) for word in unit.words]
    assert [w.text for w in words if not w.hint or w.text.lower() not in w.sentence.lower()] == []
    clues = " ".join(f"{word.hint} {word.sentence}" for word in words).lower()
    american = {*files.american_spellings().values(), "mom", "cents", "dollar", "store", "math"}
    assert american & set(re.findall("[a-z]+", clues)) == set()


def digest(texts):
    return sha256("\n".join(texts).encode()).hexdigest()[:10]


def released_units():
    text = (Path(__file__).parent / "released_units.txt").read_text("utf-8")
    return [line.split("|") for line in text.splitlines()[1:]]


def test_a_unit_with_a_released_units_words_is_that_unit_exactly():
    """Computers take such units for one, so any difference would reach a class through sync."""
    released = {words: whole for _, words, whole in released_units()}
    same = 0
    for collection in ready_made.COLLECTIONS:
        for unit in ready_made.units_of(collection):
            words = digest(sorted(word.text.lower() for word in unit.words))
            cells = [text for word in unit.words for text in (*word.texts, word.heading)]
            if words in released:
                assert digest([unit.name, unit.tip, *cells]) == released[words], unit.name
                same += 1
    assert same > 50


@pytest.mark.parametrize("name", ["Grade 5", "Grade 6", "England Years 3-4", "England Years 5-6"])
def test_a_rewritten_collection_has_new_names_so_it_is_added_whole_beside_the_old(name):
    names = {unit.name for unit in ready_made.units_of(ready_made.find(name))}
    assert names & {old_name for old_name, _, _ in released_units()} <= {"Challenge words"}


def test_adding_a_collection_again_leaves_an_earlier_edition_of_a_unit_alone(database):
    year = ready_made.units_of(ready_made.find("Grade 1"))
    earlier = replace(year[0], words=(*year[0].words[:9], Word("rat")), tip="An earlier tip.")
    with database.writing() as db:
        (kept,) = ready_made.add(db, [earlier])
        added = ready_made.add(db, year)
        assert units.load(db, kept) == earlier
        assert ready_made.stored_ids(db, year) == [kept, *added]
