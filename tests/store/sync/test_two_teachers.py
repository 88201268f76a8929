"""Classes and units that were made apart, and meet in one folder."""

import shutil

import pytest

from hangman import sync as sync_command
from hangman.store.backups import backup
from hangman.store.school import class_list, classes, pupils, results, settings, units
from hangman.store.sync.merge import merge


@pytest.fixture
def teacher(computer):
    """Makes a computer with a first class. Each pupil's one answer is the computer's name."""

    def teacher(name, class_name, *names):
        pc = computer(name)
        for pupil in names:
            pc.answer(pupil, name)
        if class_name:
            pc.do(classes.rename_class, "", class_name)
        return pc

    return teacher


def answers_of(pc, name):
    namesakes = [pupil for pupil in pc.do(pupils.roster) if pupil.name == name]
    return sorted(sorted(r.typed for r in pc.do(results.of_pupil, each)) for each in namesakes)


def test_first_classes_of_different_names_stay_two_with_their_own_groups_plans_and_settings(
    teacher, settle
):
    lee, ray = teacher("lee", "Room 5", "Ana", "Sam"), teacher("ray", "Room 6", "Bo", "Sam")
    for pc, unit in ((lee, "Birds"), (ray, "Fish")):
        pc.add_unit(unit, unit.lower())
        red = pc.do(classes.add_group, "", "Red")
        pc.do(class_list.move, [pc.pupil("Sam")], "first", red, pc.now.date())
    ray.do(settings.save, locked=True)
    lee.join()
    ray.join()
    settle(lee, ray)
    assert lee.everything() == ray.everything()
    assert lee.class_lists() == {"Room 5": ["Ana", "Sam"], "Room 6": ["Bo", "Sam"]}
    assert answers_of(lee, "Sam") == [["lee"], ["ray"]]
    assert len({pupil.group_id for pupil in lee.do(pupils.roster) if pupil.group_id}) == 2
    assert (lee.this_week(), ray.this_week()) == ("Birds", "Fish")
    assert (lee.do(settings.load).locked, ray.do(settings.load).locked) == (False, True)
    assert lee.questions() == []


@pytest.mark.parametrize("order", ["named first", "unnamed first", "named after syncing"])
def test_a_class_that_was_never_named_stays_apart_with_a_question(teacher, settle, order):
    lee = teacher("lee", "" if order == "named after syncing" else "Room 5", "Ana", "Sam")
    ray = teacher("ray", "", "Bo", "Cy", "Sam")
    if order == "named after syncing":
        lee.join()
        lee.do(classes.rename_class, "", "Room 5")
    for pc in (ray, lee) if order == "unnamed first" else (lee, ray):
        pc.join()
    settle(lee, ray)
    apart = {"Room 5": ["Ana", "Sam"], "My class": ["Bo", "Cy", "Sam"]}
    assert lee.class_lists() == ray.class_lists() == apart
    assert [question.kind for question in ray.questions()] == ["class"]

    lee.reply("One Class")
    settle(lee, ray)
    assert (ray.class_lists(), ray.questions()) == ({"Room 5": ["Ana", "Bo", "Cy", "Sam"]}, [])
    lee.undo()
    settle(lee, ray)
    assert (ray.class_lists(), answers_of(ray, "Sam")) == (apart, [["lee"], ["ray"]])

    ray.reply("Two Classes")
    settle(ray, lee)
    assert (lee.class_lists(), lee.questions()) == (apart, [])


def test_a_class_with_no_name_is_the_named_one_if_most_names_match(teacher, settle):
    lee, lab = teacher("lee", "Room 5", "Ana", "Bo", "Cy"), teacher("lab", "", "Ana", "Bo", "Dee")
    lee.join()
    lab.join()
    settle(lee, lab)
    assert (lee.class_lists(), lee.questions()) == ({"Room 5": ["Ana", "Bo", "Cy", "Dee"]}, [])
    assert lee.work()["Ana"] == ["lab", "lee"]


@pytest.mark.parametrize("first", [0, 1])
def test_a_clone_from_before_the_class_was_named_is_the_same_class(
    teacher, computer, settle, first
):
    lee, clone = teacher("lee", "", "Ana"), computer("clone")
    shutil.copy(lee.path, clone.path)
    lee.do(classes.rename_class, "", "Room 5")
    for name in ("Bo", "Cy"):
        clone.answer(name, "clone")
    for pc in ([lee, clone], [clone, lee])[first]:
        pc.join()
    settle(lee, clone)
    assert (clone.class_lists(), clone.questions()) == ({"Room 5": ["Ana", "Bo", "Cy"]}, [])


def test_merging_another_teachers_file_keeps_her_class_apart_however_often(teacher):
    lee, ray = teacher("lee", "Room 5", "Sam"), teacher("ray", "Room 6", "Sam")
    for _ in range(2):
        merge(lee.database, [str(ray.path)])
        assert lee.class_lists() == {"Room 5": ["Sam"], "Room 6": ["Sam"]}


def test_a_backup_from_before_the_first_sync_restores_into_the_same_class(teacher, tmp_path):
    lee = teacher("lee", "Room 5", "Ana")
    lee.add_unit("Birds", "heron")
    backup.back_up(lee.database, str(tmp_path / "saved.db"))
    lee.join()
    lee.answer("Bo", "later")
    lee.add_unit("Fish", "cod")
    backup.restore(lee.database, str(tmp_path / "saved.db"), lee.now)
    assert (lee.class_lists(), lee.this_week()) == ({"Room 5": ["Ana", "Bo"]}, "Birds")
    assert len(lee.sql("SELECT * FROM Classes")) == 1


def test_two_named_classes_can_be_made_one_later_and_parted_by_undo(teacher, settle):
    lee, ray = teacher("lee", "Room 5", "Ana", "Sam"), teacher("ray", "5th Grade", "Sam")
    lee.add_unit("Birds", "heron")
    ray.add_unit("Fish", "cod")
    lee.join()
    ray.join()
    lee.sync()
    school, before = lee.do(classes.load), lee.class_lists()
    ids = [school.class_called(name).id for name in ("Room 5", "5th Grade")]
    lee.step(class_list.merge_classes, *ids, lee.now.date())
    settle(lee, ray)
    assert (ray.class_lists(), ray.this_week()) == ({"Room 5": ["Ana", "Sam"]}, "Birds")
    assert [pupil.name for pupil in ray.do(pupils.joined_by_name)] == ["Sam"]
    lee.undo()
    settle(lee, ray)
    assert ray.class_lists() == before


def test_a_deleted_class_comes_back_if_a_child_joined_it_elsewhere(teacher, computer, settle):
    lee, lab = teacher("lee", "Room 5", "Ana"), computer("lab")
    other = lee.do(classes.add_class, "Room 6")
    lee.join()
    lab.join()
    lee.do(class_list.delete_class, other)
    lab.do(class_list.add, ["Bo"], lab.now, other)
    settle(lee, lab)
    assert lee.class_lists() == {"Room 5": ["Ana"], "Room 6": ["Bo"]}


def test_two_units_of_one_name_are_two_unless_their_words_are_the_same(computer, settle):
    one, two = computer("one"), computer("two")
    ten = " ".join(f"word{letter}" for letter in "abcdefghij")
    one.add_unit("Week 3", ten)
    two.add_unit("Week 3", ten + " k l m n o")
    one.join()
    two.join()
    settle(one, two)
    assert sorted(unit.size for unit in one.do(units.listings)) == [10, 15]
    assert one.questions() == []


def test_the_sync_command_prints_a_question_and_succeeds(teacher, folder, capsys):
    teacher("lee", "Room 5", "Ana").join()
    ray = teacher("ray", "", "Bo")
    assert sync_command.main([str(folder), "--db", str(ray.path)]) == 0
    assert "which has Bo, the same class as Room 5?" in capsys.readouterr().out


def test_a_step_from_before_the_first_sync_can_still_be_undone(teacher):
    lee = teacher("lee", "Room 5", "Ana")
    red = lee.step(classes.add_group, "", "Red")
    lee.step(class_list.move, [lee.pupil("Ana")], "first", red, lee.now.date())
    lee.join()
    lee.undo()
    lee.undo()
    assert (lee.pupil("Ana").group_id, lee.do(classes.load).groups) == ("", [])


@pytest.mark.parametrize("names", [(), ("Bo",)])
@pytest.mark.parametrize("newer_pin", ["ray's", ""])
def test_a_newcomer_takes_the_folders_pin_and_locks_nobody_out(teacher, settle, names, newer_pin):
    lee, ray = teacher("lee", "", "Ana"), teacher("ray", "", *names)
    lee.do(settings.save, pin="lee's")
    lee.join()
    for pin in ("first", "second", newer_pin):
        ray.do(settings.save, pin=pin)
    ray.join()
    settle(lee, ray)
    assert lee.do(settings.load).pin == ray.do(settings.load).pin == "lee's"


def test_a_computer_that_joined_empty_keeps_to_its_class_when_another_arrives(teacher, settle):
    lee, lab, ray = teacher("lee", "", "Ana"), teacher("lab", ""), teacher("ray", "Room 9", "Bo")
    for pc in (lee, lab, ray):
        pc.join()
    settle(lee, lab, ray)
    school = lab.do(classes.load)
    assert (len(school.classes), school.label_of(school.class_id())) == (2, "My class")
