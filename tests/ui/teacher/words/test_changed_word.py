"""Changing a word that students have had, and its second spellings."""

import pytest

from hangman.core.units import Word
from hangman.store.school import corrections, units


@pytest.fixture
def answered(teacher, sql):
    """The Words page, with "herons" typed over "heron", which Ada has answered."""
    sql(
        "INSERT INTO Results (PupilID, GlobalUnit, Word) SELECT Pupils.ID, GlobalID, 'heron'"
        " FROM Pupils, Units WHERE Name = 'Ada' AND Description = 'Birds'"
    )
    teacher.tap_cell(teacher.open("Words").page.words.table, 0, times=2)
    teacher.type("s")
    return teacher


def first_word(teacher):
    return teacher.read(units.load, 1).words[0]


def test_a_corrected_spelling_keeps_its_clues(answered):
    answered.press("Return")
    assert "1 student already had “heron”." in answered.text
    answered.press("Return")
    assert first_word(answered) == Word("herons", "A wading bird", "A herons stood still.")
    assert answered.read(corrections.load)


def test_a_different_word_starts_fresh(answered):
    answered.press("Return")
    answered.click("Different Word")
    assert (first_word(answered), bool(answered.read(corrections.load))) == (Word("herons"), False)


def test_cancel_leaves_the_word_as_it_was(answered):
    answered.press("Return", "Escape")
    assert answered.cells(answered.page.words.table, 1)[0] == first_word(answered).text == "heron"


def test_closing_the_desk_does_not_drop_a_change_that_needs_the_question(answered):
    answered.desk.close()
    answered.settle()
    answered.click("Corrected Spelling")
    assert first_word(answered).text == "herons"


def test_second_spellings_are_shown_and_edited(teacher):
    table = teacher.open("Words").page.words.table
    teacher.tap_cell(table, 1, column=1, times=2)
    teacher.page.words.editor.fields[-1].insert(0, "egrit, Egret ,eagret")
    teacher.press("Return")
    assert teacher.read(units.load, 1).words[1] == Word("egret", also=("egrit", "eagret"))
    assert teacher.read(units.load, 1).words[1].also == tuple(table.rows[1].cells[5].split(", "))
