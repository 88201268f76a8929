"""The level check at the desk."""

from hangman.store import tables
from hangman.store.rows import CheckAnswerRow, LevelRow
from hangman.store.school import classes, level_checks, pupils


def give_levels(teacher, **levels):
    with teacher.database.writing() as db:
        (check,) = level_checks.load(db)
        for pupil in pupils.roster(db):
            if pupil.name in levels:
                whose = pupil.id, f"{pupil.name}'s"
                answer = CheckAnswerRow(*whose, "running", check.id, 1, 300, "runing")
                found = LevelRow(*whose, check.id, "", str(check.day), levels[pupil.name], 28)
                tables.CHECK_ANSWERS.put(db, answer)
                tables.LEVELS.put(db, found)


def set_from_this_week(teacher):
    teacher.open().click("Set a level check…")
    assert "English learners" in teacher.text
    teacher.click("Set the Check")


def test_this_week_suggests_a_check_until_it_is_set_or_turned_down(teacher):
    set_from_this_week(teacher)
    assert "0 of 3 finished" in teacher.text
    assert "Set a level check…" not in teacher.text
    teacher.undo()
    teacher.click("No thanks")
    assert "level check" not in teacher.text.replace("down the level check", "")


def test_it_is_a_kind_of_test_on_the_tests_page(teacher):
    teacher.open("Tests").click("Set a Test…")
    teacher.pick("A level check, to find where each student should start")
    assert "English learners" in teacher.text
    teacher.click("Set the Test")
    give_levels(teacher, Ada=350)
    teacher.open("Words").open("Tests")
    table = teacher.page.check.table
    assert teacher.cells(table, 1) == ["3.5", "not taken", "not taken"]
    teacher.tap_cell(table, 0)
    teacher.more("Let Ada Take It Again")
    assert teacher.cells(table, 1)[0] == "not taken"
    teacher.more("Delete the Check")
    assert "No test is set yet" in teacher.text


def test_a_level_shows_on_students_and_on_the_childs_page(teacher):
    set_from_this_week(teacher)
    give_levels(teacher, Ada=350)
    assert teacher.cells(teacher.open("Students").page.table, 2) == ["3.5", "", ""]
    assert "not a standardized score" in teacher.text
    teacher.open("Reports").pick("Ada")
    assert "Level 3.5" in teacher.text
    assert "runing for running" in teacher.text


def test_she_changes_the_proposed_groups_makes_them_and_undoes_it(teacher):
    set_from_this_week(teacher)
    give_levels(teacher, Ada=200, Ben=500)
    teacher.open("Words").open("This Week").click("Propose groups…")
    dialog = teacher.front
    assert "First words: " in teacher.text
    assert not dialog.plans_year.value
    teacher.tap_cell(dialog.left_out, 0)
    teacher.click("Move Here", under=dialog.columns[1])
    dialog.columns[1].name.fill("blue")
    teacher.click("Make the Groups")
    assert "Give each group a name of its own." in teacher.text
    dialog.columns[1].name.fill("Gold")
    teacher.click("Plan ready-made units for each group, from")
    teacher.click("Make the Groups")
    assert "Blue (1)" in teacher.text
    assert "Gold (2)" in teacher.text
    assert "Grade 2: " in teacher.text
    assert teacher.undo() == "Make groups by level"
    assert teacher.read(classes.load).groups == []
