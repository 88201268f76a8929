"""Grades and names stay true when a computer hears late, or its clock is wrong."""

import pytest

from hangman.app.classroom import Classroom
from hangman.app.teacher import questions
from hangman.app.teacher.settings import new_year
from hangman.app.teacher.tests import set_tests
from hangman.app.teacher.this_week import planning
from hangman.core.results import RIGHT, Evidence
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.report import class_report
from hangman.report.class_work import ClassWork
from hangman.store import undo
from hangman.store.database import Database
from hangman.store.school import class_list, pupils
from hangman.store.sync import exchange


@pytest.fixture
def laptop(room, tmp_path, clock):
    """A second computer, which syncs only when `sync` is called."""
    database = Database(str(tmp_path / "laptop.db"))
    room.database.copy_to(database.path)
    laptop = type(room)(database, Classroom(database.path, clock), clock)
    (tmp_path / "shared").mkdir()
    for each in (room, laptop):
        each.classroom.upkeep.sync_soon = lambda: None
        exchange.join(each.database, str(tmp_path / "shared"), clock())
    yield laptop
    laptop.classroom.close()


def sync(*rooms):
    for each in rooms * 2:
        exchange.sync(each.database, each.clock())


def give_fish(room):
    room.write(planning.lay_out, "first", [2], room.today, room.today)


def not_practiced(room):
    work = room.read(ClassWork, room.today)
    return [name for name, *_ in class_report.not_practiced(work, work.weeks_units[0]).rows]


def test_a_test_keeps_its_students_when_another_computer_ends_its_unit(room, laptop):
    (test,) = laptop.set_tests(on_paper=True)
    give_fish(room)
    sync(room, laptop)
    assert [score.pupil.name for score in room.sheet(test).scores] == ["Ada", "Ben", "Cleo"]


def test_giving_a_list_does_not_undo_a_change_to_the_last_test(room, laptop):
    (test,) = room.set_tests()
    sync(room, laptop)
    laptop.write(set_tests.change, test.id, Kind.PRETEST, test.day, False, room.today)
    give_fish(room)
    sync(room, laptop)
    assert room.sheet(test).test.kind is Kind.PRETEST


def test_undoing_a_test_loses_no_grade_that_is_still_on_its_way(room, laptop):
    with undo.recorded(room.database, "Set a Test").writing() as db:
        set_tests.set_tests(db, Audience(), 0, Kind.TEST, room.today, room.today)
    sync(room, laptop)
    laptop.practice("Ada", "", "", "e")
    assert room.write(undo.take_back).sentence == "Undone: Set a Test."
    assert room.sheets() == []
    sync(room, laptop)
    assert room.scores("Ada") == laptop.scores("Ada") == ["2/3"]


@pytest.mark.parametrize("days_off", [-3000, 400])
def test_practice_by_a_wrong_clock_counts_for_its_own_unit_only(room, clock, days_off):
    clock.pass_days(days_off)
    room.practice("Ada", "", activity="test")
    clock.pass_days(-days_off)
    assert not_practiced(room) == ["Ben", "Cleo"]
    clock.pass_days(7)
    give_fish(room)
    assert not_practiced(room) == ["Ada", "Ben", "Cleo"]


def test_practice_counts_after_a_pretest_that_was_finished_by_a_fast_clock(room, clock):
    room.set_tests(Kind.PRETEST)
    room.practice("Ada", "")
    clock.pass_days(400)
    room.practice("Ada", "", "")
    clock.pass_days(-399)
    room.practice("Ada", "", activity="test")
    assert not_practiced(room) == ["Ben", "Cleo"]


def test_bringing_a_student_back_does_not_join_them_with_another_years_namesake(room, clock):
    new_year.begin(room.database, clock())
    room.write(class_list.add, ["Ada"], clock())
    new_ada = room.pupil("Ada")
    room.write(class_list.remove, [new_ada], room.today)
    room.write(undo.take_back)
    room.write(class_list.bring_back, [new_ada], room.today)
    assert [pupil.name for pupil in room.read(pupils.roster)].count("Ada") == 2
    assert [question.no for question in room.read(questions.pending, clock())] == ["Two Children"]


def test_practice_on_a_day_with_no_unit_still_counts_the_next_week(room, clock):
    ada = room.pupil("Ada")
    room.visit("Ada").record("practice", "Fish", "perch", "perch", RIGHT, Evidence.RECALL)
    room.classroom.writer.settle()
    room.write(class_list.remove, [ada], room.today)
    clock.pass_days(7)
    room.write(class_list.bring_back, [ada], room.today)
    assert not_practiced(room) == ["Ben", "Cleo"]
