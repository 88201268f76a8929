"""The desk as a whole."""

import threading
import tkinter as tk
from tkinter import ttk

import pytest

from hangman.app.classroom import Classroom
from hangman.core.refusal import Refusal
from hangman.store.backups import erasing
from hangman.store.school import class_tests, pupils, units
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.teacher.opening import open_desk

PAGES = ("This Week", "Words", "Students", "Tests", "Reports", "Settings")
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


def test_the_six_pages_have_at_most_32_buttons_and_menu_entries_outside_more(teacher, clock):
    """Undo, Close and each More count too. A row of a list, or a name that is a link, does not."""
    with teacher.database.writing() as db:
        class_tests.add(db, 1, clock().date(), on_paper=True)
    found = {}
    for page in PAGES:
        teacher.open(page)
        views = [lambda: None]
        if page == "Reports":
            views += [lambda: teacher.click("Gradebook"), lambda: teacher.pick("Ada")]
        for show in views:
            show()
            for button in teacher.player.widgets(ttk.Button, teacher.desk):
                has_menu = isinstance(button, MenuButton) and not button["text"].startswith("More")
                entries = button.entries() if has_menu else []
                found[button] = [button["text"], *(each.label for each in entries if each.label)]
    labels = [label for own in found.values() for label in own]
    assert {"Undo", "Plan…", "Accept Answer", "Set PIN…"} < set(labels)
    assert len(labels) <= 32, labels


def test_the_desk_is_an_ordinary_window_that_stands_in_for_the_game(teacher):
    game = teacher.player.window
    desk = teacher.open().desk
    teacher.click("Print…")
    teacher.click("Close")
    assert (desk.transient(), desk.grab_current(), game.state()) == ("", None, "withdrawn")
    teacher.click("Close")
    assert game.state() == "normal"


def test_undo_is_still_offered_after_a_restart(teacher, launch):
    teacher.open("Words").more("Delete Unit")
    teacher.click("Close")
    teacher.player = launch()
    assert teacher.open("Settings").undo() == "Delete Birds"
    assert teacher.desk.overview.this_week == 1


def test_with_no_words_or_pupils_each_page_says_what_to_do(teacher):
    with teacher.database.writing() as db:
        for unit in units.listings(db):
            units.remove(db, unit.id)
    erasing.erase(teacher.database, teacher.read(pupils.roster))
    for page, advice in {
        "This Week": "Add your class",
        "Words": "click Add Words",
        "Students": "click Add Students",
        "Reports": "Add some words",
    }.items():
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
    teacher.tap_cell(desk.page.units, 1, column=0)
    desk.worker.run(disk.wait, 20)
    teacher.player.click("Use This Week")
    teacher.player.wait_for(lambda: "Working…" in teacher.text)
    disk.set()
    teacher.settle()
    assert "now plays and practices “Fish”" in teacher.text


def test_quitting_in_the_middle_of_a_word_saves_it_and_leaves_no_thread(teacher):
    before = set(threading.enumerate())
    teacher.open("Words").more("Add a Word")
    teacher.type("owl")
    teacher.player.main.quit()
    assert teacher.words()[-1] == "owl"
    assert set(threading.enumerate()) <= before
