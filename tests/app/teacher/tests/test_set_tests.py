"""The teacher's tests on screen, from opening one to the gradebook."""

import pytest

from hangman.app.teacher.reports import turns
from hangman.app.teacher.tests import paper_test, set_tests
from hangman.app.teacher.this_week import summary as this_week
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.report.cohort import Cohort
from hangman.store.school import class_list, plans, results
from hangman.store.sync import facts


@pytest.fixture(autouse=True)
def clues(sql):
    sql("UPDATE Words SET Hint = 'Animal number ' || ID")


def open_test(room, audience=None, pretest=False):
    return room.write(set_tests.open_tests, audience or Audience(), 0, pretest, False, room.today)


def scores(room, name="Ada"):
    return [mark.score for mark in room.read(Cohort, room.today).marks(room.pupil(name))]


def test_each_group_gets_its_own_unit_and_each_pupil_takes_it_once(room):
    room.give("Red", 2, "Cleo")
    assert [test.unit for test in open_test(room)] == ["Birds", "Fish"]
    room.practice("Ada", "", "e", "")
    room.practice("Cleo", "")
    room.practice("Ada", "", "", "", activity="test")
    assert (scores(room), scores(room, "Cleo"), scores(room, "Ben")) == (["2/3"], ["1/1"], [])


def test_opening_it_again_for_an_absent_child_asks_nobody_twice(room, clock):
    red = room.give("Red", 1, "Ada")
    open_test(room, red)
    room.practice("Ada", "", "", "")
    for audience in (red, None):
        clock.pass_days(1)
        open_test(room, audience)
        assert room.visit("Ada").waiting_test() is None
    assert room.visit("Ben").waiting_test()


def test_the_weeks_test_closes_the_pretest(room, clock):
    open_test(room, pretest=True)
    clock.pass_days(4)
    (test,) = open_test(room)
    assert room.visit("Ben").waiting_test().test == test


def test_an_interrupted_test_is_no_grade_until_it_is_finished(room):
    (test,) = open_test(room)
    room.practice("Ada", "")
    summary = room.read(set_tests.score_sheet, "first", test.id, room.today).chosen.summary
    assert summary == "open on screen: 0 of 3 finished, 1 unfinished"
    room.practice("Ada", "e", "")
    room.write(class_list.set_support, [room.pupil("Ada")], word_limit=1)
    assert scores(room) == ["2/3"]


def test_a_retake_replaces_the_mark(room):
    open_test(room)
    room.practice("Ada", "e", "e", "")
    (mark,) = room.read(Cohort, room.today).marks(room.pupil("Ada"))
    room.write(set_tests.allow_retake, room.pupil("Ada"), mark)
    assert scores(room) == []
    room.practice("Ada", "", "", "e")
    assert scores(room) == ["2/3"]
    assert [turn.set_aside for turn in room.read(turns.of_pupil, room.pupil("Ada"))] == [
        False,
        True,
    ]


def test_of_two_sittings_the_first_counts_and_the_teacher_is_told(room):
    open_test(room)
    room.practice("Ada", "e", "e", "")
    later = [
        r._replace(id=r.id + "b", sitting="elsewhere", at="2026-09-09", outcome="right")
        for r in room.read(results.of_pupil, room.pupil("Ada"))
    ]
    room.write(facts.take_results, later)
    assert scores(room) == ["1/3"]
    assert room.read(this_week.read, "first", room.today).shares[0].tests[0].twice == ["Ada"]


def test_an_accepted_answer_counts_and_a_struck_turn_does_not(room):
    open_test(room)
    room.practice("Ada", "e", "", "")
    ada = room.pupil("Ada")
    (turn,) = room.read(turns.of_pupil, ada)
    room.write(results.accept, ada, turn.results[0].id)
    assert scores(room) == ["3/3"]
    room.write(results.strike, ada, turn.sitting)
    (turn,) = room.read(turns.of_pupil, ada)
    assert (scores(room), turn.struck, turn.what) == ([], True, "Teacher's test")


def test_one_who_took_it_on_screen_has_no_paper_to_mark(room):
    open_test(room)
    room.practice("Ben", "", "", "")
    marking = room.read(paper_test.marking, Audience(), 1, room.today, False, room.today)
    assert [paper.pupil.name for paper in marking.papers] == ["Ada", "Cleo"]


def test_the_teacher_is_told_which_words_need_a_clue_or_a_voice(room):
    room.write(plans.use_now, room.unit("Odd", "heron zorp"), room.today)
    assert room.read(set_tests.propose, Audience(), room.today).without_clue == ["zorp"]
    (test,) = open_test(room)
    room.practice("Ada", "")
    sheet = room.read(set_tests.score_sheet, "first", test.id, room.today)
    assert (scores(room), sheet.notes[room.pupil("Ada").id]) == (["1/1"], "Not asked: zorp.")


def test_with_no_unit_set_a_test_needs_one_chosen(room):
    room.write(plans.use_now, 0, room.today)
    with pytest.raises(Refusal, match="No unit is set"):
        open_test(room)
