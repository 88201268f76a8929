"""What Print… and the Tests page put on paper for a class."""

import re
from datetime import timedelta

import pytest

from hangman.app.teacher.printing import handouts
from hangman.app.teacher.printing.handouts import Handout, Order
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence
from hangman.store.school import class_list, corrections, plans, units


def printed(room, *kinds, **options):
    order = Order(kinds, "first", room.today, **options)
    return room.read(handouts.write, order).read_text("utf-8")


def headings(html):
    return re.findall("<h1>(.*?)</h1><p>(.*?)</p>", html)


def support(room, name, **changes):
    room.write(class_list.set_support, [room.pupil(name)], **changes)


def answer(room, name, unit_id, word, typed):
    unit = room.read(units.load, unit_id)
    outcome = "right" if typed == word else "wrong"
    room.visit(name).record(
        "review", unit.name, word, typed, outcome, Evidence.RECALL, global_unit=unit.global_id
    )
    room.classroom.writer.settle()


def test_one_go_prints_each_groups_sheets_and_each_childs_own(room):
    room.give("Red", 2, "Cleo")
    support(room, "Ben", word_limit=2)
    room.mark(1, Ada=["heron"])
    assert headings(printed(room, Handout.HOMEWORK, Handout.STUDY_LIST)) == [
        ("Birds", "The rest of the class - Study list"),
        ("Birds", "Ben - Study list"),
        ("Fish", "Red - Study list"),
        ("Ada", "Spelling homework: your own words to practice"),
    ]


def test_next_weeks_sheets_have_the_support_of_those_who_will_have_the_unit(room):
    unit_id = room.unit("Pets", "cat dog fish")
    red = room.give("Red", 2, "Cleo")
    next_week = room.today + timedelta(7)
    room.write(plans.schedule, unit_id, next_week, red.group_id)
    support(room, "Ben", large_text=True)
    support(room, "Cleo", word_limit=2)
    cleos = ("Pets", "Cleo - Study list")
    assert headings(printed(room, Handout.STUDY_LIST, unit_id=unit_id)) == [cleos]
    assert headings(printed(room, Handout.STUDY_LIST, units_day=next_week))[-1] == cleos


def test_homework_has_no_word_that_a_shortened_list_leaves_out(room):
    room.mark(1, Ada=["heron", "wren"], Ben=["wren"], Cleo=["wren"])
    support(room, "Ada", word_limit=2)
    support(room, "Ben", word_limit=2)
    sheets = printed(room, Handout.HOMEWORK).split("<article")[1:]
    found = [re.findall(r'(?:<h1>|"word">)(\w+)', sheet) for sheet in sheets]
    assert found == [["Ada", "heron"], ["Cleo", "wren"]]
    assert "wren" not in printed(room, Handout.FOR_HOME).split("<article")[1]


def test_a_corrected_typo_is_on_no_sheet(room):
    unit_id = room.unit("Week 2", "recieve field")
    room.write(plans.use_now, unit_id, room.today)
    room.mark(unit_id, pretest=True, Ada=["recieve"])
    answer(room, "Ben", unit_id, "recieve", "receive")
    answer(room, "Cleo", unit_id, "recieve", "receve")
    room.write(corrections.record, unit_id, "recieve", "receive")
    html = printed(room, *Handout) + room.read(handouts.page_for_practice, "first", unit_id)
    assert "receive" in html
    assert "recieve" not in html


def test_a_typo_that_was_taken_out_of_its_unit_is_not_homework(room):
    answer(room, "Ada", 1, "herron", "heron")
    with pytest.raises(Refusal, match="no homework"):
        printed(room, Handout.HOMEWORK)


def test_a_kind_with_no_sheets_is_named_and_the_rest_are_printed(room):
    with pytest.raises(Refusal, match="make no sort"):
        printed(room, Handout.SORT)
    assert "make no sort" in printed(room, Handout.SORT, Handout.STUDY_LIST)
    room.give("Blue", room.unit("Rain", "rain day paint play snail stay"), "Ben")
    found = headings(printed(room, Handout.SORT))
    assert found == [("Rain", "Blue - Word sort"), ("Rain", "Blue - Word sort: key")]


def test_a_test_is_printed_for_those_who_have_it(room):
    room.give("Red", 2, "Cleo")
    support(room, "Ben", word_limit=2)
    support(room, "Cleo", large_text=True)
    birds, fish = room.set_tests(on_paper=True)
    alone = room.read(handouts.write_tests, [birds.id], room.today).read_text("utf-8")
    assert ("Ben stops after this word" in alone, "Cleo" in alone) == (True, False)
    both = room.read(handouts.write_tests, [birds.id, fish.id], room.today).read_text("utf-8")
    assert re.findall('"word" lang="en">(.*?)<', both) == ["heron", "perch", "egret", "wren"]
