"""Sync…, and the syncing that follows."""

import threading
from tkinter import filedialog

import pytest

from hangman.store.database import Database
from hangman.store.school import class_list, pupils, settings
from hangman.store.sync import exchange, sync_file, sync_state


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
