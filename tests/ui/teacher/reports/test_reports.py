"""The Reports page."""

from datetime import date, datetime
from random import Random

import pytest

from hangman.app.visit import Visit
from hangman.core.results import Evidence
from hangman.core.school.grades import TeachersMark
from hangman.store.school import class_list, class_tests, marks, pupils


@pytest.fixture
def teacher(teacher):
    """Ada has only just answered, so her results may not be on the disk yet."""
    classroom = teacher.player.main.classroom
    ada = Visit(classroom, Random(1), classroom.pupil_called("Ada"))
    ada.record("test", "Birds", "heron", "herron", "wrong", Evidence.RECALL)
    ada.record("test", "Birds", "wren", "wren", "right", Evidence.RECALL)
    return teacher.open("Reports")


@pytest.mark.parametrize(
    ("report", "lines"),
    [
        ("Words", "Ada\n✗\n·\n✓\nBen"),
        ("Words", "heron\n1\nherron"),
        ("Patterns", "Nobody keeps missing one pattern"),
        ("Gradebook", "test here yet"),
    ],
)
def test_each_report_shows_the_latest_results(teacher, report, lines):
    teacher.click(report)
    assert lines in teacher.text


def test_a_name_in_the_grid_leads_to_that_childs_page_and_answers(teacher):
    sheet = teacher.page.words_grid.sheet
    teacher.tap(sheet.canvas, 20, sheet.middle(0, 0)[1])
    assert "heron\nneeds practice" in teacher.text
    assert teacher.cells(teacher.page.answers.answers, 1) == ["herron", "wren"]


def miss_doubling(teacher, name):
    classroom = teacher.player.main.classroom
    visit = Visit(classroom, Random(1), classroom.pupil_called(name))
    misses = {"running": "runing", "stopped": "stoped", "sitting": "siting", "hopped": "hoped"}
    for word, typed in misses.items():
        visit.record("review", "Birds", word, typed, "wrong", Evidence.RECALL)


def test_a_name_in_a_list_of_names_leads_to_that_childs_page(teacher):
    miss_doubling(teacher, "Ben")
    miss_doubling(teacher, "Cleo")
    teacher.click("Patterns")
    view = teacher.page.view
    name = next(item for item in view.find_withtag("name") if view.itemcget(item, "text") == "Cleo")
    left, top, _, _ = view.bbox(name)
    view.event_generate("<Motion>", x=left + 5, y=top + 5)
    teacher.tap(view, left + 5, top + 5)
    assert teacher.page.student.get() == "Cleo"


def test_another_unit_can_be_chosen(teacher):
    teacher.pick("Fish")
    assert "heron" not in teacher.text


def test_one_click_makes_a_unit_of_the_words_missed_most(teacher):
    teacher.more("Make a Unit of the Hardest Words")
    assert teacher.words(3) == ["heron"]
    assert teacher.open("Words").page.heading["text"] == "Tricky words, September 7"


@pytest.mark.parametrize("who", ["the class", "Ben"])
def test_one_click_makes_a_unit_for_a_pattern(teacher, who):
    miss_doubling(teacher, "Ben")
    teacher.click("Patterns")
    if who == "Ben":
        teacher.pick("Ben")
    teacher.click("Make Unit")
    assert set(teacher.words(3)[:4]) == {"running", "stopped", "sitting", "hopped"}
    assert "for Ben: 4 missed words and 8 more like them." in teacher.text
    assert teacher.open("Words").page.heading["text"] == "Doubling before a suffix, September 7"


def test_print_for_home_is_for_everyone_or_the_pupil_on_show(teacher):
    teacher.more("Print Pages for Home")
    teacher.pick("Ben")
    teacher.click("Print")
    found = [[name in html for name in ("Ada", "Ben")] for html in teacher.printed]
    assert found == [[True, True], [False, True]]


def test_a_printed_report_does_not_outlast_the_desk(teacher, home):
    teacher.click("Print")
    assert "Needs help" in teacher.printed[0]
    assert list(home.rglob("*.html"))
    teacher.click("Close")
    teacher.player.wait_for(lambda: not list(home.rglob("*.html")))


def test_the_spreadsheet_is_saved_where_the_teacher_says(teacher, tmp_path):
    teacher.will_choose(tmp_path / "marks.csv")
    teacher.more("Save CSV…")
    assert "Ada,Birds,heron,1,0,wrong" in (tmp_path / "marks.csv").read_text("utf-8-sig")


def test_the_gradebook_is_shown_printed_and_saved_between_dates(teacher, tmp_path, clock):
    with teacher.database.writing() as db:
        class_list.add(db, ["Abe"], datetime(2026, 8, 1))
        for day in (date(2026, 8, 28), date(2026, 9, 4)):
            test = class_tests.add(db, 1, day, on_paper=True)
            paper = TeachersMark(("heron", "egret", "wren"), frozenset(["wren"]))
            marks.save(db, test, pupils.roster(db)[0], paper, clock())
    teacher.click("Gradebook")
    assert "Aug 31 test\nAbe\n67%\n67%\n67%" in teacher.text
    teacher.pick("Tests from Aug 31")
    teacher.click("Print")
    assert ["Aug 24" in teacher.printed[0], "Aug 31 test" in teacher.printed[0]] == [False, True]
    teacher.will_choose(tmp_path / "marks.csv")
    teacher.more("Save CSV…")
    assert "Abe,,,67%,,67%" in (tmp_path / "marks.csv").read_text("utf-8-sig")


def test_an_answer_is_accepted_and_a_sitting_left_out_from_a_childs_page(teacher):
    teacher.pick("Ada")
    answers = teacher.page.answers
    teacher.tap_cell(answers.answers, 0)
    teacher.click("Accept Answer")
    assert teacher.cells(answers.turns, 2) == ["2 of 2 right"]
    teacher.click("Don't Count These")
    assert "heron\nnot tried yet" in teacher.text
    assert [teacher.undo(), teacher.undo()] == ["Don't count Ada's answers", "Accept herron"]
    assert "heron\nneeds practice" in teacher.text
