"""Print…, on This Week."""

import pytest

from hangman.app.teacher.tests import set_tests
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind


@pytest.fixture
def printing(teacher):
    teacher.open().click("Print…")
    return teacher


def test_print_makes_the_study_list_unless_told_otherwise(printing):
    printing.press("Return")
    (html,) = printing.printed
    assert (html.count("<article"), "heron" in html) == (1, True)
    assert printing.front is printing.desk


def test_any_set_of_sheets_comes_in_one_document_and_in_spanish(printing):
    printing.pick("Fish")
    for label in ("Word search", "Study list and page for home in Spanish", "Print"):
        printing.click(label)
    (html,) = printing.printed
    assert all(text in html for text in ("perch", "Lista de estudio", "Word search: key"))


def test_with_nothing_to_print_the_dialog_stays_and_says_why(printing):
    printing.click("Study list")
    printing.click("Print")
    assert "Check at least one sheet" in printing.text
    printing.click("Word sort cards")
    printing.click("Print")
    assert "they make no sort" in printing.text
    assert printing.printed == []


def test_the_practice_page_is_saved_or_copied(printing, tmp_path):
    path = tmp_path / "home.html"
    printing.will_choose(path)
    printing.click("Save Practice Page…")
    assert "Saved" in printing.text
    printing.click("Copy Practice Page")
    assert printing.desk.clipboard_get() == path.read_text("utf-8")
    assert "A wading bird" in path.read_text("utf-8")


def test_with_groups_the_practice_page_asks_which_unit(teacher):
    teacher.give("Red", 2, "Cleo")
    teacher.open().click("Print…")
    teacher.click("Copy Practice Page")
    assert "Choose it at the top" in teacher.text
    teacher.pick("★ Fish – Red")
    teacher.click("Copy Practice Page")
    assert "perch" in teacher.desk.clipboard_get()
    teacher.pick("Each group's unit for next week")
    teacher.click("Print")
    assert "Red - Study list" in teacher.printed[0]


def test_the_tests_page_prints_a_days_tests_with_one_script(teacher, clock):
    teacher.give("Red", 2, "Cleo")
    today = clock().date()
    with teacher.database.writing() as db:
        set_tests.set_tests(db, Audience(), 0, Kind.TEST, today, today, True)
    more = teacher.open("Tests").page.more
    more.fill()
    more.menu.invoke("Print This Day's Tests With One Script")
    teacher.settle()
    (html,) = teacher.printed
    assert all(text in html for text in ("script for every group", "heron", "perch"))
