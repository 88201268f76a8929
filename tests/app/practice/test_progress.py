from random import Random

import pytest

from hangman.app.dealer import Dealer
from hangman.app.practice.progress import just_grew, progress
from hangman.app.visit import Visit
from hangman.core.results import RIGHT, WRONG, Evidence
from hangman.store.school import class_tests, units


@pytest.fixture
def birds(add_unit):
    return add_unit("Birds", "heron", "wren")


@pytest.fixture
def ana(classroom, birds):
    return Visit(classroom, Random(1), classroom.pupil_called("Ana"))


def write(visit, turn, **answers):
    unit = Dealer(visit).unit()
    for word, typed in answers.items():
        what = "review", unit.name, word, typed, RIGHT if typed == word else WRONG, Evidence.RECALL
        visit.record(*what, global_unit=unit.global_id, turn=turn)


def shown(visit):
    return progress(visit, Dealer(visit))


def test_the_garden_has_the_words_tried_those_to_come_and_the_tricky_ones(ana):
    write(ana, "one", wren="ren")
    (bed,) = shown(ana).garden.beds
    assert (bed.plants, bed.unplanted, shown(ana).tricky) == ([("wren", 0)], ["heron"], ["wren"])


def test_only_the_pupils_own_units_are_shown_or_even_read(ana, add_unit, monkeypatch):
    others = {add_unit(f"Other {n}", "wren", this_week=False) for n in range(5)}
    write(ana, "one", wren="wren")
    read, load = set(), units.load
    monkeypatch.setattr(units, "load", lambda db, unit_id: read.add(unit_id) or load(db, unit_id))
    assert [bed.name for bed in shown(ana).garden.beds] == ["Birds"]
    assert read
    assert not read & others


def test_a_creature_stays_when_its_unit_gains_a_word_or_is_deleted(ana, birds, sql):
    write(ana, "one", heron="heron", wren="wren")
    assert just_grew(ana, "one").line == "Pip the rabbit moved in! 2 plants grew in your garden."
    ana.classroom.writer.settle()
    for statement in (
        "INSERT INTO Words (UnitID, Word) VALUES (?, 'owl')",
        "DELETE FROM Units WHERE ID = ?",
    ):
        sql(statement, birds)
        (bed,) = shown(Visit(ana.classroom, Random(1), ana.pupil)).garden.beds
        assert (bed.name, bed.creature.name, len(bed.plants)) == ("Birds", "Pip the rabbit", 2)


def test_words_are_hidden_while_a_test_waits(ana, birds, database):
    write(ana, "one", wren="ren")
    with database.writing() as db:
        class_tests.add(db, birds, ana.classroom.today)
    assert shown(ana)[1:] == ([], "Your words are hidden until you finish your test.")


def test_a_first_creature_is_the_companion_but_never_overrules_a_choice_made_elsewhere(ana):
    write(ana, "one", heron="heron", wren="wren")
    elsewhere = Visit(ana.classroom, Random(1), ana.pupil)
    elsewhere.choose(companion=7)
    shown(ana)
    assert ana.companion == 1
    ana.classroom.writer.settle()
    ana.read_choices()
    assert ana.companion == 7
