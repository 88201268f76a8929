"""Tests that set themselves, and follow their units. Today is Monday, September 7."""

from datetime import date

import pytest

from hangman.app.teacher.tests import set_tests
from hangman.app.teacher.this_week import planning
from hangman.core.school.class_tests import Kind
from hangman.core.school.routine import Routine
from hangman.store import undo
from hangman.store.school import routine, units

NEXT_MONDAY = date(2026, 9, 14)


@pytest.fixture
def trees(room):
    return room.unit("Trees", "oak elm")


def plan(room, *unit_ids, start=NEXT_MONDAY, owner="first"):
    room.write(planning.lay_out, owner, unit_ids, start, room.today)


def choose(room, **how):
    room.write(routine.save, "first", Routine(**how), room.today)


def listed(room):
    return [f"{s.test.day:%m-%d} {s.test.kind.value} {s.unit}" for s in room.sheets()]


def test_it_is_off_until_it_is_chosen(room, trees):
    plan(room, 2, trees)
    assert listed(room) == []


def test_a_planned_term_needs_no_further_click(room, trees, clock):
    choose(room, test=True, pretest=True, on_paper=False)
    plan(room, 2, trees)
    assert listed(room) == [
        "09-11 test Birds",
        *("09-14 pretest Fish", "09-18 test Fish", "09-21 pretest Trees", "09-25 test Trees"),
    ]
    clock.pass_days(11)
    assert room.visit("Ada").waiting_test().test.unit == "Fish"


def test_groups_and_a_child_with_a_unit_of_their_own_get_theirs(room, trees):
    choose(room, test=True)
    red = room.give("Red", 0, "Cleo")
    plan(room, 2, start=room.today, owner=red.owner)
    plan(room, trees, start=room.today, owner=room.pupil("Ben").id)
    takers = {sheet.unit: [s.pupil.name for s in sheet.scores] for sheet in room.sheets()}
    assert takers == {"Birds": ["Ada"], "Trees": ["Ben"], "Fish": ["Cleo"]}


def test_a_break_moves_the_tests_with_their_units_and_back(room, trees):
    plan(room, 2, trees)
    room.set_tests(days_ahead=9)  # by hand, on Wednesday
    choose(room, test=True)
    before = listed(room)
    assert before == ["09-11 test Birds", "09-16 test Fish", "09-25 test Trees"]
    room.write(planning.toggle_holiday, NEXT_MONDAY, room.today)
    assert listed(room) == ["09-11 test Birds", "09-23 test Fish", "10-02 test Trees"]
    room.write(planning.toggle_holiday, NEXT_MONDAY, room.today)
    assert listed(room) == before


def test_removing_a_planned_unit_removes_its_unsat_tests_until_undo(room, trees):
    plan(room, 2)
    room.set_tests(days_ahead=11)
    with undo.recorded(room.database, "Clear").writing() as db:
        planning.clear(db, "first", room.today, NEXT_MONDAY)
    assert listed(room) == []
    room.write(undo.take_back)
    assert listed(room) == ["09-18 test Fish"]


def test_a_test_that_was_taken_stays_when_its_unit_moves(room):
    plan(room, 2)
    room.set_tests(Kind.PRETEST, unit_id=2)
    room.practice("Ada", "")
    room.write(planning.toggle_holiday, NEXT_MONDAY, room.today)
    (sheet,) = room.sheets()
    assert (sheet.test.day, [score.text for score in sheet.scores]) == (
        room.today,
        ["1/1", "not taken", "not taken"],
    )


def test_fridays_papers_can_be_marked_after_next_weeks_list_is_pasted_that_day(room, clock):
    choose(room, test=True)
    clock.pass_days(4)
    plan(room, 2, start=room.today)
    assert listed(room) == ["09-11 test Birds", "09-18 test Fish"]
    assert len(room.sheets()[0].scores) == 3


def test_a_list_that_is_replaced_takes_its_routine_test_with_it(room, trees, clock):
    choose(room, test=True)
    clock.pass_days(1)
    plan(room, trees, start=room.today)
    assert listed(room) == ["09-11 test Trees"]


def test_a_routine_test_that_was_deleted_does_not_come_back(room, trees):
    choose(room, test=True)
    plan(room, 2)
    room.write(set_tests.delete, room.sheets()[1].test.id)
    plan(room, trees, start=date(2026, 9, 21))
    choose(room, test=True, on_paper=False)
    assert listed(room) == ["09-11 test Birds", "09-25 test Trees"]


def test_turning_it_off_keeps_what_was_taken_and_what_was_set_by_hand(room, clock):
    choose(room, test=True, on_paper=False)
    plan(room, 2)
    clock.pass_days(4)
    room.practice("Ada", "")
    room.set_tests(Kind.PRETEST, days_ahead=3)
    choose(room, test=False)
    assert listed(room) == ["09-11 test Birds", "09-14 pretest Fish"]


def test_the_tests_of_a_deleted_unit_are_not_listed_or_owed(room, clock):
    choose(room, test=True)
    room.write(units.remove, 1)
    clock.pass_days(14)
    assert (listed(room), room.scores("Ada")) == ([], [])


def test_changing_it_to_the_screen_leaves_todays_paper_test_on_paper(room, trees, clock):
    choose(room, test=True)
    plan(room, trees)
    clock.pass_days(4)
    choose(room, test=True, on_paper=False)
    tests = [sheet.test for sheet in room.sheets()]
    assert {test.day == room.today: test.on_paper for test in tests} == {True: True, False: False}
    assert room.visit("Ada").waiting_test() is None


def test_a_break_on_this_week_that_is_taken_off_again_changes_nothing(room, trees, clock):
    plan(room, 2, trees, start=room.today)
    choose(room, test=True)
    monday, before = room.today, listed(room)
    clock.pass_days(3)
    for _ in range(2):
        room.write(planning.toggle_holiday, monday, room.today)
    assert (room.unit_of("Ada"), listed(room)) == (2, before)


def test_a_unit_that_is_given_on_friday_gets_no_test_that_day(room, trees, clock):
    plan(room, trees)
    choose(room, test=True)
    clock.pass_days(4)
    plan(room, 2, start=room.today)
    assert not [line for line in listed(room) if "Fish" in line]
