"""The Reports page."""

from random import Random

import pytest

from hangman.app.visit import Visit
from hangman.core.results import Evidence


@pytest.fixture
def teacher(teacher):
    """Ada has only just answered, so her results may not be on the disk yet."""
    classroom = teacher.player.main.classroom
    ada = Visit(classroom, Random(1), classroom.pupil_called("Ada"))
    ada.record("test", "Birds", "heron", "herron", "wrong", Evidence.RECALL)
    ada.record("test", "Birds", "wren", "wren", "right", Evidence.RECALL)
    return teacher.open("Reports")


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        (0, "Ada\n1 of 2\nheron\nHas not practiced"),
        (1, "Ada\n✗\n·\n✓\nBen"),
        (2, "herron\nExtra letters"),
        (3, "Ada\n1/3 (2 answered)"),
        (4, "no mark from a teacher's test"),
        (5, "Birds\nSep 7"),
        (6, "Nobody has missed the same pattern"),
        (7, "heron\nneeds practice"),
    ],
)
def test_each_report_shows_the_latest_results(teacher, row, lines):
    teacher.tap_cell(teacher.page.menu, row, column=0)
    assert lines in teacher.text


def test_another_unit_can_be_chosen(teacher):
    teacher.pick("Fish")
    assert "heron" not in teacher.text


def test_one_click_makes_a_unit_of_the_words_missed_most(teacher):
    teacher.click("Make Tricky Unit")
    assert teacher.words(3) == ["heron"]
    assert teacher.open("Words").page.heading["text"] == "Tricky words, September 7"


@pytest.mark.parametrize("row", [6, 8], ids=["the class", "a pupil"])
def test_one_click_makes_a_unit_for_a_pattern_and_says_how_to_give_it(teacher, row):
    classroom = teacher.player.main.classroom
    ben = Visit(classroom, Random(1), classroom.pupil_called("Ben"))
    for word, typed in ("running", "runing"), ("stopped", "stoped"):
        ben.record("review", "Birds", word, typed, "wrong", Evidence.RECALL)
    teacher.tap_cell(teacher.page.menu, row, column=0)
    teacher.click("Make Unit")
    assert set(teacher.words(3)[:2]) == {"running", "stopped"}
    assert "2 missed words and 10 more like them. Give it to the class with" in teacher.text
    assert teacher.open("Words").page.heading["text"] == "Doubling before a suffix, September 7"


def test_print_for_home_is_for_everyone_or_the_pupil_on_show(teacher):
    teacher.click("Print for Home")
    teacher.tap_cell(teacher.page.menu, 8, column=0)
    teacher.click("Print for Home")
    found = [[name in html for name in ("Ada", "Ben")] for html in teacher.printed]
    assert found == [[True, True], [False, True]]


def test_a_printed_report_does_not_outlast_the_desk(teacher, home):
    teacher.click("Print Report")
    assert "Needs help" in teacher.printed[0]
    assert list(home.rglob("*.html"))
    teacher.click("Close")
    teacher.player.wait_for(lambda: not list(home.rglob("*.html")))


def test_the_spreadsheet_is_saved_where_the_teacher_says(teacher, tmp_path):
    teacher.will_choose(tmp_path / "marks.csv")
    teacher.click("Save CSV…")
    assert "Ada,Birds,heron,1,0,wrong" in (tmp_path / "marks.csv").read_text("utf-8-sig")


def test_the_gradebook_is_shown_printed_and_saved_between_dates(teacher, tmp_path):
    for day in ("Friday, August 28", "Friday, September 4"):
        teacher.open("Paper").pick(day)
        teacher.click("Mark the Papers…")
        teacher.press("End", "space", "Return")
    teacher.tap_cell(teacher.open("Reports").page.menu, 4, column=0)
    assert "Aug 24 test\nAug 31 pretest\nAug 31 test\nAda\n67%\n67%\n67%" in teacher.text
    teacher.pick("Aug 31")
    teacher.click("Print Report")
    assert ["Aug 24" in teacher.printed[0], "Aug 31 test" in teacher.printed[0]] == [False, True]
    teacher.will_choose(tmp_path / "marks.csv")
    teacher.click("Save CSV…")
    assert "Ada,,,67%,,67%" in (tmp_path / "marks.csv").read_text("utf-8-sig")


def test_an_answer_is_accepted_and_a_turn_struck_from_a_pupils_page(teacher):
    teacher.tap_cell(teacher.page.menu, 7, column=0)
    teacher.click("Turns…")
    teacher.tap_cell(teacher.front.answers, 0)
    teacher.click("Accept This Answer")
    assert teacher.cells(teacher.front.turns, 3) == ["2 of 2 right"]
    teacher.click("Strike This Turn")
    teacher.click("Close")
    assert "heron\nnot tried yet" in teacher.text
