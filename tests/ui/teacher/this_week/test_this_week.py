"""The This Week page, and the dialogs that it leads to."""

from datetime import date
from random import Random

from hangman.app.visit import Visit
from hangman.core.results import Evidence
from hangman.core.school.class_tests import MarkedPaper
from hangman.store.school import class_tests, plans, pupils, units


def unit_of(teacher, row, day=date(2026, 9, 7)):
    pupil = teacher.read(pupils.roster)[row]
    return teacher.read(units.load, teacher.read(plans.timetable, day).unit_on(pupil, day)).name


def test_it_is_the_first_page_and_one_class_meets_no_groups(teacher):
    text = teacher.open().text
    assert "Birds\n3 pupils, 3 words" in text
    assert "Since it began: Ada, Ben, Cleo" in text
    assert "group" not in text.lower()


def test_a_pasted_list_is_for_the_group_whose_card_it_was_pasted_on(teacher):
    teacher.give("Red", 2, "Cleo")
    teacher.copy("Week 2\noak\nelm\n")
    assert "Still on the unit that began on Monday, August 31" in teacher.open().text
    teacher.click("Paste List…", teacher.page.cards.inside.winfo_children()[1])
    teacher.click("Add")
    assert "Red: Week 2" in teacher.text
    assert [unit_of(teacher, row) for row in (0, 2)] == ["Birds", "Week 2"]


def test_weeks_are_planned_and_a_holiday_moves_them(teacher):
    teacher.open().click("Plan Weeks…")
    teacher.tap_cell(teacher.front.table, 1)
    teacher.pick("★ Birds")
    teacher.pick("The next unit, a week later")
    teacher.click("Plan")
    teacher.tap_cell(teacher.front.table, 2)
    teacher.click("Holiday")
    assert teacher.cells(teacher.front.table, 1)[1:5] == ["Birds", "Holiday", "Fish", "(Fish)"]
    teacher.front.start.fill("soon")
    teacher.click("Plan")
    assert "is not a date" in teacher.text
    teacher.click("Close")
    assert "Fish, on Monday, September 28" in teacher.text


def test_a_test_is_opened_taken_and_retaken(teacher):
    with teacher.database.writing() as db:
        db.execute("UPDATE Words SET Word = 'zorp' WHERE Word = 'egret'")
    teacher.open().click("Test…")
    assert "with no clue: zorp" in teacher.text
    teacher.click("Open the Test")
    classroom = teacher.player.main.classroom
    ada = Visit(classroom, Random(1), classroom.pupil_called("Ada"))
    waiting = ada.waiting_test()
    where = {"test_id": waiting.test.id, "turn": waiting.turn}
    ada.record("test", "Birds", "heron", "herron", "wrong", Evidence.RECALL, **where)
    ada.finish_test(waiting)
    teacher.click("Scores…")
    assert teacher.cells(teacher.front.table, 1) == ["0/1", "no mark yet", "no mark yet"]
    teacher.tap_cell(teacher.front.table, 0)
    teacher.click("Allow a Retake…")
    teacher.click("Allow a Retake")
    assert ada.waiting_test().answers == ()
    teacher.click("Close the Test")
    assert ada.waiting_test() is None


def test_a_child_at_the_wrong_level_is_offered_another_group(teacher, clock):
    teacher.give("Red", 2, "Cleo")
    with teacher.database.writing() as db:
        for day in (date(2026, 8, 24), date(2026, 8, 31)):
            test = class_tests.add(db, 1, day, pretest=True, on_paper=True)
            paper = MarkedPaper(("heron", "wren"), frozenset(["heron", "wren"]))
            class_tests.mark(db, test, pupils.roster(db)[0], paper, clock())
    assert "Ada's pretests stay under half: 0/2, 0/2." in teacher.open().text
    teacher.click("Options…")
    teacher.pick("Red")
    teacher.click("Apply")
    assert (unit_of(teacher, 0), "under half" in teacher.text) == ("Fish", False)
