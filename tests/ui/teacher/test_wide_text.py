"""Every screen, page and dialog, with a font a fifth larger than the one that it was drawn for."""

from tkinter import filedialog, ttk

import pytest

from hangman import speech
from hangman.app.practice import ACTIVITIES
from hangman.core.units import Unit, Word
from hangman.store.school import class_tests, classes, plans, units
from hangman.ui.kit import theme
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.menu_button import MenuButton
from tests.ui.practice.test_front_ends import WORDS, in_window
from tests.ui.shell.test_random_walk import menu_entries


@pytest.fixture(autouse=True)
def wide_font(monkeypatch):
    usual = theme.font_size
    monkeypatch.setattr(theme, "font_size", lambda widget, points: usual(widget, 1.2 * points))
    monkeypatch.setattr(theme, "_follow_font_density", lambda _: None)  # or all else grows too
    for name in ("askopenfilename", "askopenfilenames", "asksaveasfilename", "askdirectory"):
        monkeypatch.setattr(filedialog, name, lambda **_: "")


def test_no_screen_that_the_menus_lead_to_clips_a_label(teacher, monkeypatch):
    monkeypatch.setattr(speech.Voice, "available", True)
    player, clipped = teacher.player, {}
    player.window.menu_bar.refresh()
    for menu, index in list(menu_entries(player.window.menu_bar)):
        player.main.sign_in(player.main.classroom.pupil_called("Ada"))
        label = menu.entrycget(index, "label")
        if menu.type(index) == "command" and label != "How to Play":
            player.window.menu_bar.refresh()
            menu.invoke(index)
            teacher.settle()
            clipped[label] = player.clipped()
            if teacher.desk:
                teacher.click("Close")
    assert {"Class Game…", "My Garden", "New by Level…"} < set(clipped)
    assert {label: texts for label, texts in clipped.items() if texts} == {}


@pytest.mark.parametrize("activity", ["practice", "learn", "sort", "test"])
def test_no_step_of_practice_clips_a_label(teacher, activity, clock):
    with teacher.database.writing() as db:
        unit_id = units.add(db, Unit("Long a", tuple(map(Word, WORDS))))
        plans.use_now(db, unit_id, clock().date())
    teacher.player.sign_in("Ada")
    in_window(teacher.player, ACTIVITIES[activity].title, by_mouse=False)  # it checks each step


@pytest.mark.parametrize("scale", [1, 1.5], ids=["in a window", "over full screen"])
def test_no_page_or_dialog_of_the_desk_clips_a_label(teacher, clock, scale):
    teacher.player.window.dialog_scale = scale
    teacher.give("Red", 2, "Ada")
    with teacher.database.writing() as db:
        classes.add_class(db, "5B")
        class_tests.add(db, 1, clock().date(), on_paper=True)
    teacher.copy("Spelling\n1. otter\n2. badger\n3. ice cream")
    clipped = {}

    def look(path):
        """Here, and behind each button that opens a dialog."""
        here = teacher.front
        clipped[" > ".join(path)] = teacher.player.clipped()
        buttons = teacher.player.widgets(ttk.Button, here)
        actions = {b["text"]: b.invoke for b in buttons if b.instate(["!disabled"])}
        for more in teacher.player.widgets(MenuButton, here):
            actions |= {entry.label: entry.run for entry in more.entries()}
        for label, action in actions.items():
            if label.endswith("…") and label not in path:
                action()
                teacher.settle()
                if teacher.front is not here:
                    look([*path, label])
                    Dialog.close(teacher.front)

    for page in ("This Week", "Words", "Students", "Tests", "Reports", "Settings"):
        teacher.open(page)
        if page == "Students":
            teacher.tap_cell(teacher.page.table, 0)
        look([page])
    assert {"This Week > Plan…", "Students > Support…", "Settings > Sync…"} < set(clipped)
    assert {path: texts for path, texts in clipped.items() if texts} == {}
