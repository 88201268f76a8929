"""Sync…, and the syncing that follows."""

import json
import threading
from datetime import timedelta
from tkinter import filedialog

import pytest

from hangman.store.database import Database
from hangman.store.school import class_list, classes, pupils, settings
from hangman.store.sync import exchange, file_contents, sync_file, sync_state
from hangman.store.sync.file_contents import Contents


@pytest.fixture
def lab(tmp_path, clock, monkeypatch):
    """Another computer, which has started the folder that the teacher will choose."""
    (tmp_path / "shared").mkdir()
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(tmp_path / "shared"))
    lab = Database(str(tmp_path / "lab.db"))
    with lab.writing(create=True) as db:
        class_list.add(db, ["Zoe"], clock())
    with monkeypatch.context() as patch:
        patch.setenv("COMPUTERNAME", "LAB-7")
        exchange.join(lab, str(tmp_path / "shared"), clock())
    return lab


def join(teacher):
    teacher.open("Settings").more("Sync…")
    teacher.click("Choose Folder…")
    teacher.click("Join")


def test_the_folders_classes_are_shown_before_joining_and_syncing_can_be_stopped(teacher, lab):
    teacher.open("Settings").more("Sync…")
    teacher.click("Choose Folder…")
    assert "1 student (Zoe)" in teacher.text
    teacher.click("Cancel")
    assert teacher.read(sync_state.status).folder == ""
    teacher.click("Choose Folder…")
    teacher.click("Join")
    assert "New students: Zoe." in teacher.text
    assert teacher.front.computers.rows[0].cells[:2] == ("LAB-7", "today at 09:00")
    teacher.click("Stop Syncing")
    assert teacher.read(sync_state.status).folder == ""


def test_computers_that_need_the_upgrade_or_the_right_date_are_named(
    teacher, lab, clock, tmp_path, monkeypatch
):
    old_file = Contents([], {}, version=1)
    with monkeypatch.context() as patch:
        said = {"circles": [], "heard": {"LAB-2": "2026-09-04T10:00:00.000000Z"}}
        text = json.dumps(said | {"facts": [], "results": []}).encode()
        patch.setattr(file_contents, "encode", lambda _: text)
        sync_file.write(str(tmp_path / "shared"), sync_file.new_name(), sync_file.pack(old_file))
    with monkeypatch.context() as patch:
        patch.setenv("COMPUTERNAME", "LAB-7")
        exchange.sync(lab, clock() + timedelta(731))
    join(teacher)
    assert [row.cells for row in teacher.front.computers.rows[:2]] == [
        ("LAB-2", "3 days ago", "Needs the upgrade"),
        ("LAB-7", "Not known", "Clock is 2 years ahead"),
    ]
    teacher.click("Close")
    teacher.open("This Week")
    assert "Upgrade Hangman on LAB-2." in teacher.text
    assert "LAB-7 (2 years ahead)" in teacher.text


def test_a_change_in_the_desk_is_sent_and_another_computers_is_shown(teacher, lab, clock):
    join(teacher)
    teacher.click("Close")
    with lab.writing() as db:
        class_list.add(db, ["Yan"], clock())
    exchange.sync(lab, clock())
    teacher.desk.change(teacher.desk.worker.change("Misses", settings.save, misses=9))
    teacher.player.wait_for(lambda: "Yan" in [pupil.name for pupil in teacher.desk.overview.pupils])
    exchange.sync(lab, clock())
    with lab.reading() as db:
        assert (settings.load(db).misses, len(pupils.roster(db))) == (9, 5)


def test_a_folder_that_hangs_holds_up_neither_the_desk_nor_a_pupil(teacher, lab, monkeypatch):
    join(teacher)
    teacher.click("Close")
    hung, released = threading.Event(), threading.Event()
    monkeypatch.setattr(sync_file, "listing", lambda _: hung.set() or (released.wait(60) and {}))
    teacher.desk.change(teacher.desk.worker.change("Misses", settings.save, misses=9))
    teacher.player.wait_for(hung.is_set)
    teacher.click("Close")
    teacher.player.sign_in("Ada")
    teacher.player.choose("Game", "New")
    assert "_" in teacher.player.letters
    assert teacher.player.main.classroom.upkeep.busy
    released.set()


def test_a_second_teacher_names_her_class_to_keep_it_apart(teacher, lab, clock):
    teacher.open("Settings").more("Sync…")
    teacher.click("Choose Folder…")
    assert "This computer has 3 students, with none of those names." in teacher.text
    teacher.type("Room 9\n")
    assert [pupil.name for pupil in teacher.desk.overview.pupils] == ["Ada", "Ben", "Cleo"]
    exchange.sync(lab, clock())
    with lab.reading() as db:
        assert len(pupils.roster(db)) == 4
        assert [pupil.name for pupil in pupils.roster(db, "first")] == ["Zoe"]


def test_a_folders_pin_is_told_of_before_it_locks_this_desk(teacher, lab, clock):
    teacher.open("Settings").more("Sync…")
    teacher.click("Choose Folder…")
    assert "PIN" not in teacher.text
    teacher.click("Cancel")
    with lab.writing() as db:
        settings.save(db, pin="salt$hash")
    exchange.sync(lab, clock())
    teacher.click("Choose Folder…")
    assert "These computers have a PIN" in teacher.text


def test_a_schools_classes_are_named_in_one_sentence(teacher, lab, clock):
    with lab.writing() as db:
        for name in ("5A", "5B"):
            classes.add_class(db, name)
    exchange.sync(lab, clock())
    teacher.open("Settings").more("Sync…")
    teacher.click("Choose Folder…")
    assert "3 classes: an unnamed class, 5A, 5B." in teacher.text
