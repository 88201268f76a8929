"""New School Year in a lab: how far it reaches, undoing it, and what turns up afterwards."""

import shutil
from datetime import timedelta

import pytest

from hangman.app.teacher import questions
from hangman.app.teacher.settings import new_year, restore
from hangman.core.refusal import Refusal
from hangman.store.backups import backup, school_year
from hangman.store.school import class_list, classes, pupils
from hangman.store.sync import sync_state

SUMMER = timedelta(350)


@pytest.fixture
def lab(computer):
    """The teacher's computer a year on, and one that last synced when Ana had her one answer."""
    desk, missed = computer("desk"), computer("missed")
    desk.add_unit("Birds", "heron wren")
    desk.answer("Ana", "old")
    desk.join()
    missed.join()
    desk.now += SUMMER
    return desk, missed


def begin(pc, class_id=""):
    archive = new_year.begin(pc.database, pc.now, class_id)
    pc.now += timedelta(hours=1)
    return archive


def test_it_reaches_every_computer_and_the_archive_holds_last_year(lab, computer, settle):
    desk, missed = lab
    assert "on every computer" in desk.do(new_year.reach, desk.now).sentence()
    reader = computer("reader")
    shutil.copy(begin(desk), reader.path)
    desk.answer("Ana", "new")
    desk.sync()
    assert missed.sync().roster.archived == ["Ana"]
    assert (missed.work(), missed.this_week(), missed.questions()) == (
        {"Ana": ["new"]},
        "Birds",
        [],
    )
    assert (reader.work(), reader.do(sync_state.status).folder) == ({"Ana": ["old"]}, "")


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_a_new_year_by_mistake_is_undone_everywhere(lab, computer, settle, way_back):
    desk, missed = lab
    archive = begin(desk)
    settle(desk, missed)
    late = computer("late")
    late.join()
    if way_back == "undo":
        desk.undo()
    else:
        assert backup.preview(desk.database, archive).undoes_new_year
        restore.restore(desk.database, archive, desk.now)
    settle(desk, missed, late)
    assert desk.work() == missed.work() == late.work() == {"Ana": ["old"]}
    assert late.questions() == []


def test_namesakes_from_either_side_of_an_undone_year_are_a_question(lab, settle):
    desk, missed = lab
    begin(desk)
    desk.answer("Ana", "new")
    desk.undo()
    settle(desk, missed)
    assert desk.class_lists() == missed.class_lists() == {"My class": ["Ana", "Ana"]}
    desk.reply("Two Children")
    assert desk.questions() == []
    desk.undo()
    desk.reply("One Child")
    settle(desk, missed)
    assert (missed.work(), missed.questions()) == ({"Ana": ["new", "old"]}, [])


def test_it_can_be_limited_to_one_class(lab, settle):
    desk, missed = lab
    other = desk.do(classes.add_class, "Room 6")
    desk.do(class_list.add, ["Bo"], desk.now, other)
    assert "only Room 6 (1 student)" in desk.do(new_year.reach, desk.now).sentence(other)
    begin(desk, other)
    missed.answer("Cy", "typed")
    settle(desk, missed)
    assert (desk.class_lists(), desk.questions()) == ({"My class": ["Ana", "Cy"], "Room 6": []}, [])


@pytest.mark.parametrize(
    ("button", "work"), [("Last Year's", ["this year"]), ("This Year's", ["june", "this year"])]
)
def test_last_years_sam_is_not_joined_with_this_years_unless_she_says_so(lab, settle, button, work):
    desk, missed = lab
    missed.answer("Sam", "june")
    begin(desk)
    desk.answer("Sam", "this year")
    settle(desk, missed)
    assert desk.class_lists() == {"My class": ["Sam", "Sam"]}
    desk.reply(button)
    settle(desk, missed)
    assert (missed.work(), missed.questions()) == ({"Sam": work}, [])
    desk.undo()
    settle(desk, missed)
    assert (missed.class_lists(), len(missed.questions())) == ({"My class": ["Sam", "Sam"]}, 1)


def test_adding_this_years_sam_does_not_adopt_one_who_is_in_doubt(lab, settle):
    desk, missed = lab
    missed.answer("Sam", "june")
    begin(desk)
    settle(desk, missed)
    assert desk.do(class_list.add, ["Sam"], desk.now).new == ["Sam"]
    desk.reply("Last Year's")
    assert desk.work() == {"Sam": []}


def test_a_new_year_begun_in_format_1_keeps_last_years_sam_apart_too(computer, settle):
    desk, missed = computer("desk", 350), computer("missed")
    missed.answer("Sam", "june")
    desk.sql("INSERT INTO Years (At) VALUES ('2027-08-20T12:00:00.000000Z')")  # as upgraded
    desk.answer("Sam", "this year")
    desk.join()
    missed.join()
    settle(desk, missed)
    desk.reply("Last Year's")
    assert desk.work() == {"Sam": ["this year"]}


def test_a_whole_class_from_a_missed_computer_is_one_question(lab, settle):
    desk, missed = lab
    for name in ("Bo", "Cy", "Dee", "Eve", "Fay"):
        missed.answer(name, "june")
    begin(desk)
    missed.now = desk.now
    missed.answer("Gus", "september")
    settle(desk, missed)
    assert [len(question.subjects) for question in desk.questions()] == [5, 1]
    desk.reply("Last Year's")
    desk.reply("This Year's")
    assert desk.work() == {"Gus": ["september"]}


def test_a_teacher_who_joins_in_september_keeps_her_class(lab, computer, settle):
    desk, _ = lab
    newcomer = computer("newcomer", 340)
    newcomer.do(class_list.add, ["Bo"], newcomer.now)
    newcomer.do(classes.rename_class, "", "Room 6")
    begin(desk)
    desk.sync()
    newcomer.now = desk.now
    newcomer.join()
    settle(desk, newcomer)
    assert (newcomer.class_lists()["Room 6"], newcomer.questions()) == (["Bo"], [])


def test_work_from_june_that_comes_late_is_last_years_with_no_question(lab, settle):
    desk, missed = lab
    missed.now += timedelta(270)
    missed.answer("Ana", "june")
    begin(desk)
    settle(desk, missed)
    assert (desk.work(), desk.questions()) == ({}, [])


@pytest.mark.parametrize("clock", [SUMMER + timedelta(10), timedelta(-4000)], ids=["right", "slow"])
@pytest.mark.parametrize("is_listed", [True, False])
def test_september_work_under_last_years_name_is_a_question(lab, settle, clock, is_listed):
    desk, missed = lab
    begin(desk)
    if is_listed:
        desk.do(class_list.add, ["Ana"], desk.now)
    desk.now += timedelta(11)
    missed.now += clock
    missed.answer("Ana", "september")
    settle(desk, missed)
    before = desk.work()
    desk.reply("This Year")
    settle(desk, missed)
    assert (missed.work(), desk.questions()) == ({"Ana": ["september"]}, [])
    desk.undo()
    assert desk.work() == before
    question = desk.questions()[0]
    desk.reply("Last Year")
    assert (desk.work(), desk.questions()) == (before, [])
    with pytest.raises(Refusal, match="was answered"):
        desk.do(questions.answer, question, True, desk.now)


def test_oddly_dated_work_that_was_here_before_the_new_year_is_no_question(lab, settle):
    desk, missed = lab
    missed.now += timedelta(3000)
    missed.answer("Ana", "fast clock")
    settle(missed, desk)
    begin(desk)
    assert desk.questions() == []


def test_erasing_last_year_is_offered_once_the_new_one_is_under_way(lab, folder, settle):
    desk, missed = lab
    begin(desk)
    desk.answer("Bo", "new")
    assert desk.do(new_year.due_for_erasing, desk.now) == []
    desk.now += timedelta(30)
    due = desk.do(new_year.due_for_erasing, desk.now)
    desk.step(school_year.keep_last_year)
    assert ([pupil.name for pupil in due], desk.do(new_year.due_for_erasing, desk.now)) == (
        ["Ana"],
        [],
    )
    assert new_year.erase_last_year(desk.database, due) == ""
    settle(desk, missed)
    assert (missed.work(), missed.do(pupils.last_years)) == ({"Bo": ["new"]}, [])
    for pc in lab:
        assert not any(b"Ana" in path.read_bytes() for path in pc.path.parent.rglob("*.db"))
