"""What Restore puts back, and what it keeps."""

from datetime import timedelta

import pytest

from hangman.app.choices import PupilChoices
from hangman.app.teacher.settings import new_year, restore
from hangman.app.teacher.students import roster
from hangman.app.teacher.words import correcting
from hangman.core.school.routine import Routine
from hangman.store import undo
from hangman.store.backups import backup
from hangman.store.school import (
    class_list,
    class_tests,
    classes,
    marks,
    plans,
    pupil_settings,
    pupils,
    routine,
    settings,
    units,
)
from hangman.store.sync import exchange


@pytest.fixture
def saved(room, tmp_path):
    """Backs up, and gives a function that restores that backup."""

    def saved():
        path = str(tmp_path / "saved.db")
        backup.back_up(room.database, path)
        return lambda **options: restore.restore(room.database, path, room.clock(), **options)

    return saved


def names(room):
    return [pupil.name for pupil in room.read(pupils.roster)]


def test_a_test_sat_on_screen_since_the_backup_keeps_its_grades(room, saved, tmp_path):
    (tmp_path / "folder").mkdir()
    exchange.join(room.database, str(tmp_path / "folder"), room.clock())
    go_back = saved()
    room.write(plans.use_now, room.unit("Trees", "oak ash"), room.today)
    room.write(lambda db: db.execute("UPDATE Words SET Hint = 'a clue'"))
    room.set_tests()
    room.practice("Ada", "", "x")
    assert room.scores("Ada") == ["1/2"]
    go_back()
    exchange.sync(room.database, room.clock())
    assert (room.scores("Ada"), room.unit_of("Ada")) == (["1/2"], 1)
    assert [unit.name for unit in room.read(units.listings)] == ["Birds", "Fish"]


def test_a_corrected_mark_stands_and_a_cleared_one_comes_back(room, saved):
    (test,) = room.set_tests(on_paper=True)
    room.mark_in(test, Ada=["heron", "wren"], Ben=["wren"])
    go_back = saved()
    room.mark_in(test, Ada=[], Cleo=["egret"])
    room.write(marks.save, test, room.pupil("Ben"), None, room.clock())
    room.write(class_tests.delete, test.id)
    go_back()
    assert [room.scores(name) for name in names(room)] == [["3/3"], ["2/3"], ["2/3"]]


def test_class_lists_go_back_but_newer_pupils_and_their_class_stay(room, saved):
    go_back = saved()
    room.give("Red", 2, "Ada")
    room.write(class_list.remove, [room.pupil("Ben")], room.today)
    room.write(class_list.rename, room.pupil("Cleo"), "Clio")
    room.write(class_list.add, ["Dev"], room.clock(), room.write(classes.add_class, "Room 6"))
    room.write(classes.add_class, "Mistake")
    room.write(settings.save, misses=3)
    before = room.read(pupils.everyone)
    go_back()
    school = room.read(classes.load)
    assert names(room) == ["Ada", "Ben", "Cleo", "Dev"]
    assert ([each.label for each in school.classes], school.groups) == (["My class", "Room 6"], [])
    assert (room.unit_of("Ada"), room.read(settings.load)) == (1, settings.Settings())
    assert room.write(undo.take_back)[:2] == ("Restore", [])
    assert room.read(pupils.everyone) == before


@pytest.mark.parametrize(("with_erased", "back"), [(True, ["Ada"]), (False, [])])
def test_erased_pupils_are_named_before_they_come_back(room, saved, tmp_path, with_erased, back):
    go_back = saved()
    roster.erase(room.database, [room.pupil("Ada")])
    preview = backup.preview(room.database, str(tmp_path / "saved.db"))
    assert restore.consequences(preview)[-1].endswith("erased since: Ada.")
    go_back(with_erased=with_erased)
    assert names(room) == [*back, "Ben", "Cleo"]


def test_last_years_pupils_who_were_brought_back_go_again_with_a_later_backup(
    room, saved, tmp_path
):
    go_back = saved()
    ada = room.pupil("Ada")
    new_year.begin(room.database, room.clock())
    roster.erase(room.database, [ada])
    later = str(tmp_path / "later.db")
    backup.back_up(room.database, later)
    go_back()
    assert names(room) == ["Ada", "Ben", "Cleo"]
    restore.restore(room.database, later, room.clock())
    assert names(room) == []
    assert [pupil.name for pupil in room.read(pupils.last_years)] == ["Ada", "Ben", "Cleo"]


def test_a_pupils_support_goes_back_but_what_their_play_recorded_stays(room, saved):
    ada = room.pupil("Ada")
    room.write(pupil_settings.save, [ada.id], practiced_on="2026-09-04")
    go_back = saved()
    since = PupilChoices("rocket", 2, "2026-09-07")
    room.write(pupil_settings.save, [ada.id], **since._asdict())
    go_back()
    assert room.read(undo.latest) == ""
    room.write(class_list.set_support, [ada], large_text=True)
    go_back()
    assert room.pupil("Ada").support == ada.support
    assert room.read(pupil_settings.load, [ada.id], PupilChoices()) == since


def test_a_typo_that_was_corrected_does_not_return(room, saved):
    go_back = saved()
    room.write(correcting.correct, "egret", "eagle")
    go_back()
    assert [word.text for word in room.read(units.load, 1).words] == ["heron", "eagle", "wren"]


def test_tests_that_a_newer_routine_and_plan_had_set_go_with_them(room, saved):
    go_back = saved()
    room.write(plans.schedule, 2, room.today + timedelta(7))
    room.write(routine.save, "first", Routine(True, True, True), room.today)
    assert room.read(class_tests.load)
    go_back()
    assert room.read(class_tests.load) == []


def test_a_new_year_hides_last_years_tests_until_it_is_undone(room, saved):
    go_back = saved()
    room.mark(1, Ada=["wren"])
    new_year.begin(room.database, room.clock())
    assert (names(room), room.sheets()) == ([], [])
    room.write(undo.take_back)
    assert room.scores("Ada") == ["2/3"]
    new_year.begin(room.database, room.clock())
    go_back()
    assert room.scores("Ada") == ["2/3"]


def test_the_question_names_the_units_students_and_classes_that_it_reaches(room, saved, tmp_path):
    saved()
    room.give("Red", room.unit("Trees", "oak elm"), "Ben")
    room.write(classes.add_class, "Room 9")
    said = restore.consequences(backup.preview(room.database, str(tmp_path / "saved.db")))
    assert "It reaches every class: My class, Room 9." in said
    assert "These newer units are taken out: Trees." in said
    assert "These students go back to where they were: Ben." in said


def test_undoing_it_leaves_whole_an_erased_pupil_who_came_back_and_says_so(room, saved):
    room.mark(1, Ada=["wren"])
    room.write(class_list.set_support, [room.pupil("Ada")], word_limit=2)
    go_back = saved()
    roster.erase(room.database, [room.pupil("Ada")])
    trees = room.unit("Trees", "oak")
    go_back(with_erased=True)
    said = room.write(undo.take_back).sentence
    assert said == "Undone: Restore. These students stay until you erase them again: Ada."
    assert (room.scores("Ada"), room.pupil("Ada").support.word_limit) == (["2/3"], 2)
    assert room.read(units.load, trees).name == "Trees"
