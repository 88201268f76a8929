"""Editing units and words by hand."""

import pytest

from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.store.school import editing, units


@pytest.fixture
def db(database):
    with database.writing() as db:
        units.add(db, Unit("Birds", tuple(map(Word, ["heron", "egret", "wren"]))))
        units.add(db, Unit("Fish", (Word("perch"),)))
        units.add(db, Unit("Trees", (Word("Épicéa"),)))
        yield db


def words(db, unit_id=1):
    return [word.text for word in units.load(db, unit_id).words]


def test_a_word_is_changed_in_its_place_and_tidied(db):
    editing.save_word(db, 1, 2, Word(" Egret ", "a  white bird", "An egret waded.", "ee-grit"))
    assert words(db) == ["heron", "Egret", "wren"]
    assert editing.open_unit(db, 1).words[2] == Word(
        "Egret", "a white bird", "An egret waded.", "ee-grit"
    )


@pytest.mark.parametrize(
    ("text", "why"),
    [("WREN", "already in"), (" ", "Type the word"), ("007", "no letters"), ("a" * 61, "longer")],
)
@pytest.mark.parametrize("word_id", [0, 1])
def test_a_word_that_cannot_be_played_or_is_there_already_is_refused(db, word_id, text, why):
    with pytest.raises(Refusal, match=why):
        editing.save_word(db, 1, word_id, Word(text))
    assert words(db) == ["heron", "egret", "wren"]


def test_an_edit_to_a_word_that_another_program_deleted_is_not_lost(db):
    editing.remove_words(db, [1])
    editing.save_word(db, 1, 1, Word("heron", "a wader"))
    assert words(db) == ["egret", "wren", "heron"]


def test_a_deleted_unit_takes_no_words_or_name(db):
    units.remove(db, 1)
    with pytest.raises(Refusal, match="deleted"):
        editing.save_word(db, 1, 0, Word("owl"))
    with pytest.raises(Refusal, match="deleted"):
        editing.describe_unit(db, 1, "Owls", "")


@pytest.mark.parametrize(
    ("places", "order"),
    [
        (-1, "egret heron wren"),
        (1, "heron wren egret"),
        (-9, "egret heron wren"),
        (9, "heron wren egret"),
    ],
)
def test_a_word_moves_no_further_than_an_end_and_new_words_follow(db, places, order):
    editing.move_word(db, 1, 2, places)
    editing.save_word(db, 1, 0, Word("owl"))
    assert words(db) == [*order.split(), "owl"]


def test_units_are_reordered_and_a_new_one_comes_last(db):
    editing.move_unit(db, 3, -2)
    editing.add_unit(db, "Moths", "")
    assert [unit.name for unit in units.listings(db)] == ["Trees", "Birds", "Fish", "Moths"]


def test_a_unit_may_change_its_capitals_but_not_take_anothers_name(db):
    editing.describe_unit(db, 1, "BIRDS", "Look up.")
    assert editing.open_unit(db, 1)[1:3] == ("BIRDS", "Look up.")
    for name, why in (("fish", "already a unit called “Fish”"), ("", "needs a name")):
        with pytest.raises(Refusal, match=why):
            editing.describe_unit(db, 1, name, "")
        with pytest.raises(Refusal, match=why):
            editing.add_unit(db, name, "")


@pytest.mark.parametrize(
    ("text", "found"), [("ER", {1, 2}), ("fish", {2}), ("épi", {3}), ("%", set())]
)
def test_search_looks_in_names_and_words_in_any_case(db, text, found):
    assert editing.search(db, text) == found
