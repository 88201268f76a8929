"""Questions on This Week, and the dialogs for classes, years and Restore that go with them."""

from datetime import timedelta

from hangman.app.teacher.settings import new_year
from hangman.store.backups import backup, erasing
from hangman.store.school import class_list, classes, pupils


def lists(teacher):
    return {
        each.label: [pupil.name for pupil in teacher.read(pupils.roster, each.id)]
        for each in teacher.read(classes.load).classes
    }


def add_room_6(teacher, clock):
    with teacher.database.writing() as db:
        class_list.add(db, ["Dev"], clock(), classes.add_class(db, "Room 6"))


def test_a_question_is_answered_with_one_click_and_undo_asks_it_again(teacher, sql):
    sql("INSERT INTO Classes (ID, Name) VALUES ('six', 'Room 6')")
    asked = "which has Ada, Ben, Cleo, the same class as Room 6?"
    assert asked in teacher.open("This Week").text
    teacher.click("One Class")
    assert (lists(teacher), asked in teacher.text) == ({"Room 6": ["Ada", "Ben", "Cleo"]}, False)
    teacher.undo()
    assert asked in teacher.text


def test_two_classes_are_merged_from_the_classes_dialog(teacher, clock):
    add_room_6(teacher, clock)
    teacher.open("Students").more("Classes and Groups…")
    teacher.click("Merge Classes…")
    teacher.click("Merge")
    assert lists(teacher) == {"Room 6": ["Ada", "Ben", "Cleo", "Dev"]}


def test_a_new_year_says_how_far_it_reaches_and_begins_with_the_class_in_view(teacher, clock):
    add_room_6(teacher, clock)
    teacher.open("Students").more("New School Year…")
    teacher.pick("Every class")
    assert "every class: My class, Room 6 (4 students)" in teacher.text
    teacher.press("Escape")
    teacher.more("New School Year…")
    teacher.click("Start New Year")
    assert lists(teacher) == {"My class": [], "Room 6": ["Dev"]}
    assert "New School Year" in teacher.undo()
    assert lists(teacher)["My class"] == ["Ada", "Ben", "Cleo"]


def test_erasing_last_year_is_offered_and_asks_first(teacher, clock):
    new_year.begin(teacher.database, clock() - timedelta(40))
    with teacher.database.writing() as db:
        class_list.add(db, ["Dev"], clock() - timedelta(30))
    assert "erase last year's 3 students?" in teacher.open("This Week").text
    teacher.click("Erase…")
    teacher.press("Return")
    assert len(teacher.read(pupils.last_years)) == 3
    teacher.click("Erase…")
    teacher.click("Erase")
    assert (teacher.read(pupils.last_years), lists(teacher)) == ([], {"My class": ["Dev"]})


def test_restore_names_erased_students_who_can_be_left_erased(teacher, tmp_path):
    backup.back_up(teacher.database, str(tmp_path / "saved.db"))
    erasing.erase(teacher.database, teacher.read(pupils.roster)[:1])
    teacher.open("Settings").will_choose(tmp_path / "saved.db")
    teacher.more("Restore…")
    assert "erased since: Ada." in teacher.text
    teacher.click("Bring them back too")
    teacher.click("Restore")
    assert ("is restored" in teacher.text, lists(teacher)) == (True, {"My class": ["Ben", "Cleo"]})
