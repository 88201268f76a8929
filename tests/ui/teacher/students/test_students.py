"""The Students page."""

from pathlib import Path

from hangman.app.teacher.settings import pin
from hangman.core.school.pupils import Support
from hangman.core.units import Unit, Word
from hangman.store.school import class_list, pupils, settings, units


def names(teacher):
    return teacher.cells(teacher.page.table, 1)


def add(teacher, text):
    teacher.copy(text)
    teacher.open("Students").click("Add Students…")
    teacher.click(teacher.front.ok["text"])


def test_adding_the_class_list_offers_a_pin_and_no_new_names(teacher):
    add(teacher, "Dev Patel\nZoe Able\n")
    teacher.type("0074")
    teacher.press("Tab")
    teacher.type("0074\n")
    stored = teacher.read(settings.load)
    assert stored.locked
    assert pin.matches("0074", stored.pin)


def test_the_offer_is_made_once_and_declining_it_changes_nothing(teacher):
    add(teacher, "Dev Patel\nZoe Able\n")
    teacher.click("Not Now")
    add(teacher, "Eve Moss\nFay Wu\n")
    assert teacher.front is teacher.desk
    assert teacher.read(settings.load) == settings.Settings()
    teacher.undo()
    teacher.undo()
    assert names(teacher) == ["Ada", "Ben", "Cleo"]


def test_a_double_click_on_a_name_opens_that_childs_page_even_after_sorting(teacher):
    table = teacher.open("Students").page.table
    table.sort_by(1)
    table.sort_by(1)
    teacher.settle()
    teacher.tap_cell(table, 0, times=2)
    assert teacher.page.student.get() == "Cleo"


def test_a_misspelled_name_is_offered_its_likeliest_match_to_merge_with_and_can_be_parted(teacher):
    teacher.tap_cell(teacher.open("Students").page.table, 0)
    teacher.more("Rename…")
    teacher.type("Kleo\n")
    teacher.more("Merge Names…")
    teacher.click("Merge")
    assert names(teacher) == ["Ben", "Cleo"]
    teacher.tap_cell(teacher.page.table, 1)
    teacher.more("Separate…")
    teacher.type("Dev\n")
    assert names(teacher) == ["Ben", "Cleo", "Dev"]


def test_a_groups_support_changes_only_what_was_touched(teacher):
    with teacher.database.writing() as db:
        class_list.set_support(db, pupils.roster(db)[:1], word_limit=2, no_flash=True)
    table = teacher.open("Students").page.table
    teacher.tap_cell(table, 0, column=0)
    teacher.press("Down", "Down", "space")
    teacher.click("Support…")
    teacher.pick("Fish")
    teacher.click("Larger text")
    teacher.click("Save")
    supports = [pupil.support for pupil in teacher.read(pupils.roster)]
    assert supports == [Support(2, True, True), Support(), Support(0, True, False)]
    assert list(teacher.desk.overview.own_units.values()) == [2, 2]


def test_a_shortened_list_keeps_the_words_that_the_teacher_checks(teacher):
    def given(unit):
        return [word.text for word in teacher.read(pupils.roster)[0].support.words_of(unit)]

    teacher.tap_cell(teacher.open("Students").page.table, 0)
    teacher.click("Support…")
    teacher.tap_cell(teacher.front.words, 0)
    assert teacher.front.limit.get() == "2 words"
    teacher.click("Save")
    assert given(teacher.read(units.load, 1)) == ["egret", "wren"]
    assert given(Unit("Next", (Word("oak"), Word("elm"), Word("ash")))) == ["oak", "elm"]
    teacher.click("Support…")
    assert teacher.cells(teacher.front.words, 0) == ["☐", "✓", "✓"]


def test_erasing_asks_first_and_leaves_no_name_in_the_file(teacher):
    teacher.tap_cell(teacher.open("Students").page.table, 2)
    teacher.more("Erase…")
    assert "Erase Cleo" in teacher.text
    teacher.press("Return")
    assert len(teacher.read(pupils.roster)) == 3
    teacher.more("Erase…")
    teacher.click("Erase for Good")
    assert names(teacher) == ["Ada", "Ben"]
    assert b"Cleo" not in Path(teacher.database.path).read_bytes()


def test_a_new_year_keeps_the_words_and_names_the_archive(teacher):
    teacher.open("Students").more("New School Year…")
    teacher.click("Start New Year")
    assert "class-archive-2026-09-07.db" in teacher.text
    assert "No students yet" in teacher.text
    assert teacher.words() == ["heron", "egret", "wren"]


def test_a_child_who_leaves_is_removed_and_can_be_brought_back(teacher):
    teacher.tap_cell(teacher.open("Students").page.table, 0)
    teacher.more("Remove from the Class")
    assert (names(teacher), len(teacher.read(pupils.roster))) == (["Ben", "Cleo", "Ada"], 2)
    teacher.more("Bring Back")
    assert len(teacher.read(pupils.roster)) == 3


def test_ticked_pupils_go_to_a_new_group(teacher):
    teacher.tap_cell(teacher.open("Students").page.table, 0, column=0)
    teacher.press("Down", "space")
    teacher.click("Group…")
    teacher.type("Red\n")
    assert teacher.cells(teacher.page.table, 2) == ["Red", "Red", ""]


def test_a_second_class_has_its_own_pupils_and_settings_and_brings_the_chooser(teacher):
    assert not teacher.open("Students").desk.classes.winfo_ismapped()
    teacher.more("Classes and Groups…")
    teacher.click("Add Class…")
    teacher.type("5B\n")
    teacher.click("Close")
    add(teacher, "Ada Zed\nZoe Able\n")
    teacher.click("Not Now")
    teacher.open("Settings").pick("By last name")
    assert names(teacher.open("Students")) == ["Zoe Able", "Ada Zed"]
    teacher.pick("My class")
    assert names(teacher) == ["Ada", "Ben", "Cleo"]
    assert not teacher.desk.overview.settings.by_surname
