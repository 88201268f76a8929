"""The Pupils page."""

from pathlib import Path

from hangman.core.school.pupils import Support
from hangman.store.school import class_list, pupils


def names(teacher):
    return teacher.cells(teacher.page.table, 1)


def test_a_pasted_class_list_is_previewed_and_added(teacher):
    teacher.copy("1. Dev\n2. Ada\n3. Zoë {Z}\n")
    teacher.open("Pupils").click("Add Pupils…")
    assert "Already in the class" in teacher.cells(teacher.front.names, 1)[0]
    teacher.click("Add 2 Pupils")
    assert names(teacher) == ["Ada", "Ben", "Cleo", "Dev", "Zoë {Z}"]


def test_typing_a_name_replaces_whatever_was_copied_and_adds_nobody_yet(teacher):
    teacher.copy("believe\nceiling\n")
    teacher.open("Pupils").click("Add Pupils…")
    teacher.type("Dev K")
    assert teacher.front.pasted.text == "Dev K"
    teacher.front.ok.invoke()
    teacher.settle()
    assert names(teacher) == ["Ada", "Ben", "Cleo", "Dev K"]


def test_a_misspelled_name_is_offered_its_likeliest_match_to_merge_with_and_can_be_parted(teacher):
    teacher.tap_cell(teacher.open("Pupils").page.table, 0)
    teacher.click("Rename…")
    teacher.type("Kleo\n")
    teacher.click("Merge Names…")
    teacher.click("Merge")
    assert names(teacher) == ["Ben", "Cleo"]
    teacher.tap_cell(teacher.page.table, 1)
    teacher.click("Separate…")
    teacher.type("Dev\n")
    assert names(teacher) == ["Ben", "Cleo", "Dev"]


def test_a_groups_support_changes_only_what_was_touched(teacher):
    with teacher.database.writing() as db:
        class_list.set_support(db, pupils.roster(db)[:1], word_limit=2, no_flash=True)
    table = teacher.open("Pupils").page.table
    teacher.tap_cell(table, 0, column=0)
    teacher.press("Down", "Down", "space", "Return")
    teacher.pick("Fish")
    teacher.click("Larger text")
    teacher.click("Save")
    supports = [pupil.support for pupil in teacher.read(pupils.roster)]
    assert supports == [Support(2, True, True), Support(), Support(0, True, False)]
    assert list(teacher.desk.overview.own_units.values()) == [2, 2]


def test_erasing_asks_twice_and_leaves_no_name_in_the_file(teacher):
    teacher.tap_cell(teacher.open("Pupils").page.table, 2)
    teacher.click("Erase…")
    assert "Erase Cleo" in teacher.text
    teacher.click("Erase")
    assert len(teacher.read(pupils.roster)) == 3
    teacher.click("Erase for Good")
    assert names(teacher) == ["Ada", "Ben"]
    assert b"Cleo" not in Path(teacher.database.path).read_bytes()


def test_a_new_year_keeps_the_words_and_names_the_archive(teacher):
    teacher.open("Pupils").click("New School Year…")
    teacher.click("Start New Year")
    assert "class-archive-2026-09-07.db" in teacher.text
    teacher.click("OK")
    assert "No pupils yet" in teacher.text
    assert teacher.words() == ["heron", "egret", "wren"]


def test_a_child_who_leaves_is_removed_and_can_be_brought_back(teacher):
    teacher.tap_cell(teacher.open("Pupils").page.table, 0)
    teacher.click("Remove")
    assert (names(teacher), len(teacher.read(pupils.roster))) == (["Ben", "Cleo", "Ada"], 2)
    teacher.click("Bring Back")
    assert len(teacher.read(pupils.roster)) == 3


def test_ticked_pupils_go_to_a_new_group(teacher):
    teacher.tap_cell(teacher.open("Pupils").page.table, 0, column=0)
    teacher.press("Down", "space")
    teacher.click("Group…")
    teacher.type("Red\n")
    assert teacher.cells(teacher.page.table, 2) == ["Red", "Red", ""]


def test_a_second_class_has_its_own_pupils_and_settings_and_brings_the_chooser(teacher):
    assert not teacher.open("Pupils").desk.classes.winfo_ismapped()
    teacher.click("Classes and Groups…")
    teacher.click("Add Class…")
    teacher.type("5B\n")
    teacher.click("Close")
    teacher.copy("Ada Zed\nZoe Able\n")
    teacher.click("Add Pupils…")
    teacher.click("Add 2 Pupils")
    teacher.open("Settings").pick("By surname")
    assert names(teacher.open("Pupils")) == ["Zoe Able", "Ada Zed"]
    teacher.pick("My class")
    assert names(teacher) == ["Ada", "Ben", "Cleo"]
    assert not teacher.desk.overview.settings.by_surname
