"""The desk as a whole."""

import re
import threading
import tkinter as tk
from pathlib import Path
from tkinter import ttk

import pytest

from hangman import shipped
from hangman.app.classroom import Classroom
from hangman.core.refusal import Refusal
from hangman.store.backups import erasing
from hangman.store.school import pupils, units
from hangman.ui.teacher.opening import open_desk

PAGES = ("This Week", "Words", "Pupils", "Reports", "Paper", "Settings")
CONTROLS = (ttk.Button, ttk.Entry, ttk.Treeview, tk.Canvas)


def test_every_control_fits_a_small_screen_and_is_reached_by_tab(teacher, monkeypatch):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: 1024)
    monkeypatch.setattr(tk.Misc, "winfo_screenheight", lambda _: 600)
    for page in PAGES:
        desk = teacher.open(page).desk
        assert desk.winfo_width() <= 1024
        assert desk.winfo_height() <= 560
        reached, control = set(), desk.tabs
        while (control := control.tk_focusNext()) is not desk.tabs:
            reached.add(control)
        for control in teacher.player.widgets(CONTROLS, desk):
            bottom = control.winfo_rooty() + control.winfo_height()
            assert bottom <= desk.winfo_rooty() + desk.winfo_height()
            if isinstance(control, ttk.Button):
                assert control.winfo_width() >= control.winfo_reqwidth()
            assert control in reached or control.instate(["disabled"])


def test_with_no_words_or_pupils_each_page_says_what_to_do(teacher):
    with teacher.database.writing() as db:
        for unit in units.listings(db):
            units.remove(db, unit.id)
    erasing.erase(teacher.database, teacher.read(pupils.roster))
    for page, advice in zip(
        PAGES,
        ("Add your class list", "click Paste List", "click Add Pupils", "Add some words"),
        strict=False,
    ):
        assert advice in teacher.open(page).text


def test_a_page_that_cannot_be_read_says_why_and_can_be_tried_again(teacher):
    with teacher.locked_out("EXCLUSIVE"):
        assert "locked by another program" in teacher.open("Words").text
    teacher.click("Try Again")
    assert teacher.page.heading["text"] == "Birds"
    assert "locked" not in teacher.text


def test_the_desk_stays_shut_if_it_was_never_known_whether_there_is_a_pin(teacher):
    with teacher.locked_out("EXCLUSIVE"):
        classroom = Classroom(teacher.database.path)
        with pytest.raises(Refusal, match="locked"):
            open_desk(
                teacher.player.window,
                classroom,
                teacher.player.main.speaker,
                lambda: None,
                lambda: None,
            )
    classroom.close()
    assert teacher.desk is None


def test_the_window_goes_on_working_while_the_disk_is_slow(teacher):
    desk, disk = teacher.open("Words").desk, threading.Event()
    desk.worker.run(disk.wait, 20)
    teacher.player.click("Not This Week")
    teacher.player.wait_for(lambda: "Working…" in teacher.text)
    disk.set()
    teacher.settle()
    assert "No unit is set" in teacher.text


def test_quitting_in_the_middle_of_a_word_saves_it_and_leaves_no_thread(teacher):
    before = set(threading.enumerate())
    teacher.open("Words").click("Add Word")
    teacher.type("owl")
    teacher.player.main.quit()
    assert teacher.words()[-1] == "owl"
    assert set(threading.enumerate()) <= before


def test_the_teachers_guide_names_only_controls_that_exist():
    package = Path(shipped.PACKAGE)
    guide = " ".join((package.parent / "docs" / "teachers.md").read_text("utf-8").split())
    sources = [*package.glob("*/teacher/**/*.py"), package / "report" / "printables.py"]
    code = "".join(path.read_text("utf-8") for path in sources).replace("&", "")
    named = [name for name in re.findall(r"\*\*(.+?)\*\*", guide) if not name.endswith(".")]
    assert "Paste List…" in named
    assert [name for name in named if f'"{name}"' not in code] == []
