"""Who has a test, when it is offered, and what the teacher can do to it as a whole."""

from datetime import timedelta

import pytest

from hangman.app.teacher.tests import one_student, scores, set_tests
from hangman.app.teacher.this_week import planning
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.report import as_csv
from hangman.report.cohort import Cohort
from hangman.report.gradebook import Gradebook
from hangman.store.school import class_list, classes, plans, units


def offered(room, name="Ada"):
    return [offer.test.id for offer in room.visit(name).tests.offers()]


def test_each_group_gets_its_own_unit_and_each_pupil_takes_it_once(room):
    room.give("Red", 2, "Cleo")
    assert [test.unit for test in room.set_tests()] == ["Birds", "Fish"]
    room.practice("Ada", "", "e", "")
    room.practice("Cleo", "")
    room.practice("Ada", "", "", "", activity="test")
    assert [room.scores(name) for name in ("Ada", "Ben", "Cleo")] == [
        ["2/3"],
        ["not taken"],
        ["1/1"],
    ]
    assert [sheet.who for sheet in room.sheets() if sheet.unit == "Fish"] == ["Red"]


def test_a_test_set_for_a_group_and_for_the_class_is_taken_once(room):
    room.set_tests(audience=room.give("Red", 1, "Ada"))
    room.set_tests()
    assert len(offered(room)) == 1
    room.practice("Ada", "", "", "")
    assert (offered(room), room.scores("Ada"), len(offered(room, "Ben"))) == ([], ["3/3"], 1)


def test_a_test_for_a_later_day_is_offered_for_a_week_and_is_then_owed(room, clock):
    (test,) = room.set_tests(days_ahead=4)
    days = []
    for day in range(13):
        if offered(room):
            days.append(day)
        clock.pass_days(1)
    assert days == [4, 5, 6, 7, 8, 9, 10]
    assert room.scores("Ada") == ["owed"]
    assert (room.sheet(test).is_untouched, len(room.sheet(test).owing)) == (True, 3)


def test_a_pretest_is_offered_for_two_school_days_and_is_never_owed(room, clock):
    clock.pass_days(4)  # Friday
    room.set_tests(Kind.PRETEST)
    clock.pass_days(3)
    assert offered(room)
    clock.pass_days(1)
    assert (offered(room), room.scores("Ada")) == ([], ["not taken"])


def test_a_test_ends_its_pretest_and_the_newest_comes_first(room, clock):
    (fish,) = room.set_tests(unit_id=2)
    room.set_tests(Kind.PRETEST)
    clock.pass_days(1)
    (birds,) = room.set_tests()
    assert offered(room) == [birds.id, fish.id]


def test_a_test_set_for_today_opens_on_a_computer_whose_clock_is_slow(room, clock):
    room.set_tests(unit_id=2)
    clock.pass_days(21)
    (latest,) = room.set_tests()
    room.set_tests(days_ahead=3)
    clock.pass_days(-400)
    assert offered(room) == [latest.id]


def test_a_paper_test_is_on_screen_only_as_a_make_up(room):
    (test,) = room.set_tests(on_paper=True)
    assert offered(room) == []
    room.write(one_student.give_make_up, test.id, [room.pupil("Ada")], room.today)
    assert (offered(room), offered(room, "Ben")) == ([test.id], [])


def test_a_new_pupil_gets_no_test_from_before_they_came(room, clock):
    room.set_tests()
    clock.pass_days(2)
    room.write(class_list.add, ["Dev"], clock())
    assert (offered(room, "Dev"), room.scores("Dev")) == ([], [])


def test_a_test_after_its_units_week_is_for_those_who_had_the_unit(room, clock):
    room.give("Red", 2, "Cleo")
    clock.pass_days(7)
    room.write(planning.lay_out, "first", [room.unit("Trees", "oak")], room.today, room.today)
    (test,) = room.set_tests(unit_id=1)
    assert [score.pupil.name for score in room.sheet(test).scores] == ["Ada", "Ben"]


def test_closing_a_test_lets_only_a_begun_sitting_finish(room):
    (test,) = room.set_tests()
    room.practice("Ada", "")
    room.write(set_tests.close, test.id)
    assert (offered(room), offered(room, "Ben")) == ([test.id], [])
    room.practice("Ada", "", "e")
    assert (room.scores("Ada"), room.scores("Ben")) == (["2/3"], ["owed"])


def test_a_test_that_was_meant_as_a_pretest_can_become_one_on_another_day(room):
    (test,) = room.set_tests()
    room.practice("Ada", "e", "e", "")
    friday = room.today - timedelta(3)
    changed = room.write(set_tests.change, test.id, Kind.PRETEST, friday, False, room.today)
    book = Gradebook(room.read(Cohort, room.today))
    assert (changed.id, book.averages([room.pupil("Ada")])) == (test.id, ("33%", ""))


def test_a_test_set_again_after_it_was_deleted_is_a_new_test(room):
    (spoiled,) = room.set_tests()
    room.practice("Ada", "e", "e", "e")
    room.write(set_tests.delete, spoiled.id)
    assert room.scores("Ada") == []
    assert room.set_tests() != [spoiled]
    room.practice("Ada", "", "", "")
    assert room.scores("Ada") == ["3/3"]


def test_setting_the_same_test_twice_makes_one(room):
    assert room.set_tests() == room.set_tests()
    assert len(room.sheets()) == 1


def test_new_words_under_an_old_name_make_a_second_grade(room, clock, sql):
    clock.pass_days(4)
    room.set_tests()
    room.practice("Ada", "", "", "e")
    sql("UPDATE Words SET Word = Word || 's'")
    clock.pass_days(6)
    room.set_tests()
    room.practice("Ada", "", "", "")
    assert room.scores("Ada") == ["2/3", "3/3"]


def test_a_test_that_needs_a_voice_hides_no_other(room, clock):
    (birds,) = room.set_tests()
    clock.pass_days(1)
    room.set_tests(unit_id=room.unit("Odd", "zorp blick"))
    room.practice("Ada", "", "", "")
    assert room.sheet(birds).scores[0].text == "3/3"


def test_the_teacher_is_told_which_words_need_a_clue_or_a_voice(room):
    room.write(plans.use_now, room.unit("Odd", "heron zorp"), room.today)
    proposal = room.read(set_tests.propose, Audience(), 0, room.today, room.today)
    assert proposal.without_clue == ["zorp"]
    (test,) = room.set_tests()
    room.practice("Ada", "")
    ada = room.sheet(test).scores[0]
    assert (ada.text, ada.note) == ("1/1", "Was asked only 1 of the 2 words.")


def test_with_no_unit_planned_a_test_needs_one_chosen_and_is_for_everyone(room):
    room.write(plans.use_now, 0, room.today)
    with pytest.raises(Refusal, match="No unit is planned"):
        room.set_tests()
    (test,) = room.set_tests(unit_id=2)
    assert len(room.sheet(test).scores) == 3


def test_grades_stay_with_a_child_whose_class_and_unit_are_deleted(room, clock):
    room.set_tests()
    room.practice("Ada", "", "", "e")
    clock.pass_days(1)
    other = room.write(classes.add_class, "Room 2")
    everyone = [room.pupil(name) for name in ("Ada", "Ben", "Cleo")]
    room.write(class_list.move, everyone, other, "", room.today)
    room.write(class_list.delete_class, "first")
    room.write(units.remove, 1)
    assert room.scores("Ada") == ["2/3"]
    assert room.read(scores.read, other, room.today).sheets == []


def test_the_gradebook_leaves_out_empty_columns_but_its_csv_keeps_what_was_released(room, clock):
    (test,) = room.set_tests()
    room.practice("Ada", "", "", "e")
    room.write(one_student.excuse, test.id, [room.pupil("Ben")])
    clock.pass_days(7)
    book = Gradebook(room.read(Cohort, room.today))
    table = book.table()
    assert table.columns[3:] == ("Sep 7 test",)
    assert [row[3] for row in table.rows] == ["67%", "excused", "owed", "67%"]
    assert as_csv.gradebook(book).splitlines() == [
        "pupil,group,2026-09-07 pretest,2026-09-07 test,pretest_average,test_average",
        "Ada,,,67%,,67%",
        "Ben,,,absent,,",
        "Cleo,,,,,",
    ]
