"""Grades stay with the child, whatever becomes of their class, their unit or a word's spelling."""

import shutil

from hangman.app.teacher.words import correcting
from hangman.core.school.audience import Audience
from hangman.store.database import Database
from hangman.store.school import class_list, class_tests, classes, pupils, units
from hangman.store.sync.merge import merge


def test_deleting_a_class_keeps_its_grades_and_moves_nobody(room):
    old = room.write(classes.add_class, "Old")
    everyone = room.read(pupils.roster)
    room.write(class_list.move, everyone, old, "", room.today)
    (test,) = room.set_tests(audience=Audience(old), unit_id=1, on_paper=True)
    room.mark_in(test, Ada=["wren"], Ben=[])
    room.clock.pass_days(1)
    room.write(class_list.remove, [room.pupil("Ben")], room.today)
    room.write(class_list.move, [room.pupil("Ada"), room.pupil("Cleo")], "first", "", room.today)
    room.write(class_list.delete_class, old)
    assert [each.label for each in room.read(classes.load).classes] == ["My class"]
    assert (room.scores("Ada"), room.pupil("Ben").class_id) == (["2/3"], old)
    room.write(class_list.add, ["Ben"], room.clock())
    assert [pupil.id in {p.id for p in everyone} for pupil in room.read(pupils.roster)] == [
        True,
        False,
        True,
    ]


def test_deleting_a_unit_keeps_its_grades(room):
    room.mark(1, Ada=["wren"])
    room.write(units.remove, 1)
    assert (room.scores("Ada"), room.unit_of("Ada")) == (["2/3"], 0)


def test_a_pupil_has_no_test_from_before_the_day_they_were_added(room):
    room.mark(1, Ada=[])
    room.clock.pass_days(1)
    room.write(class_list.add, ["Dev"], room.clock())
    room.classroom.pupil_called("Eli")
    assert room.scores("Dev") == room.scores("Eli") == []


def test_nobody_loses_a_mark_by_the_teachers_typo(room):
    room.write(lambda db: db.execute("UPDATE Words SET Hint = 'a bird'"))
    room.write(lambda db: db.execute("DELETE FROM Words WHERE Word != 'heron'"))
    room.write(correcting.correct, "heron", "hero")
    room.set_tests()
    for name, added in (("Ada", "n"), ("Ben", ""), ("Cleo", "x")):
        room.practice(name, added)
    assert [room.scores(name) for name in ("Ada", "Ben")] == [["0/1"], ["1/1"]]
    room.write(correcting.correct, "hero", "heron")
    assert [room.scores(name) for name in ("Ada", "Ben", "Cleo")] == [["1/1"], ["1/1"], ["0/1"]]


def test_two_teachers_tests_of_one_unit_on_one_day_stay_two(room, tmp_path):
    (test,) = room.set_tests(on_paper=True)
    theirs = Database(shutil.copy(room.database.path, str(tmp_path / "theirs.db")))
    with theirs.writing() as db:
        for table in ("Pupils", "Memberships"):
            db.execute(f"DELETE FROM {table}")
        db.execute("DELETE FROM Changes WHERE TableName = 'Memberships'")
        class_list.add(db, ["Ada"], room.clock())
        classes.rename_class(db, "", "Room 6")
    room.write(classes.rename_class, "", "Room 5")
    room.mark_in(test, Ada=["wren"])
    merge(room.database, [theirs.path])
    school = room.read(classes.load)
    assert [len(room.read(class_tests.load, each.id)) for each in school.classes] == [1, 1]


def test_a_last_name_is_kept_as_known_until_a_new_name_drops_it(room):
    room.write(
        class_list.add,
        ["Mary Van Dyke", "Ada"],
        room.clock(),
        "",
        "",
        {"Mary Van Dyke": "Van Dyke", "ada": "Lee"},
    )
    assert room.pupil("Ada").last_name == "Lee"
    room.write(class_list.rename, room.pupil("Mary Van Dyke"), "May Van Dyke")
    assert room.pupil("May Van Dyke").last_name == "Van Dyke"
    room.write(class_list.rename, room.pupil("May Van Dyke"), "May Ortiz")
    assert room.pupil("May Ortiz").last_name == ""
