"""Keys, clicks and menu choices at random, over the real window and the teacher's desk."""

import functools
import gc
import importlib
import pkgutil
import sys
import tkinter as tk
from collections import Counter
from contextlib import suppress
from random import Random
from string import ascii_lowercase
from tkinter import filedialog, ttk

import pytest

import hangman
from hangman.app import ready_made
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.store.backups import backup
from hangman.store.school import class_list, class_tests, classes, level_checks, plans, settings
from hangman.ui.kit import jobs
from hangman.ui.kit.dialog import front
from hangman.ui.kit.link import Link
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.play.form_screen import FormButtons
from hangman.ui.practice import question
from hangman.ui.practice.garden_view import GardenView
from hangman.ui.practice.sorting import SortBoard
from hangman.ui.practice.summary import SummaryScreen
from hangman.ui.practice.turn_stage import TurnStage
from hangman.ui.teacher.desk_window import DeskWindow
from hangman.ui.teacher.printing import browser

KEYS = [*ascii_lowercase, *["Return"] * 8, *["Escape"] * 2, "space", "Tab", "BackSpace", "7", "1"]
KEYS += ["Left", "Right", "Up", "Down", "A", "apostrophe", "Delete", "F2"]
SHORTCUTS = ["Control-Key-z", "Control-Key-v", "Control-Key-a"]
PASTES = ["Week 9\n1. otter\n2. badger\n3. ice cream", "Dee Park\nLee, Eli", "wren\tA bird", "?"]
PAGES = ["This Week", "Words", "Students", "Tests", "Reports", "Settings"]
# A walk sets out from each of these: who is signed in, and the command that they give.
PUPILS_STARTS = [
    ("Ada", "garden"),
    ("Ada", "practice"),
    ("Ada", "sort"),
    ("Ada", "learn"),
    ("Cleo", "test"),
    ("Dev", "practice"),  # who has a level check
    ("Guest", "new"),
    ("Guest", "class game"),
]
BUTTONS = ttk.Button, ttk.Checkbutton, ttk.Radiobutton, Link


def menu_entries(menu):
    for index in range(menu.index("end") + 1):
        if menu.type(index) == "separator" or menu.entrycget(index, "state") == "disabled":
            continue
        if menu.type(index) == "cascade":
            yield from menu_entries(menu.nametowidget(menu.entrycget(index, "menu")))
        elif menu.entrycget(index, "label") != "Quit":
            yield menu, index


class Walker:
    """Does what a person could do: only the window in front takes input."""

    def __init__(self, player, database, seed):
        self.player, self.main, self.database = player, player.main, database
        self.rng = Random(seed)
        self.seen = set()  # the class names of screens and windows

    @property
    def desk(self):
        windows = self.player.window.children.values()
        return next((window for window in windows if isinstance(window, DeskWindow)), None)

    def tour(self, steps):
        """So many steps from each of the pupils' starts, and from each page of the desk."""
        for name, command in PUPILS_STARTS:
            with suppress(Refusal):  # as when the walk has locked the class list
                self.main.sign_in(self.main.classroom.pupil_called(name), command)
            self.walk(steps)
        for page in PAGES:
            self.open_desk(page)
            self.walk(steps)

    def open_desk(self, page):
        self.main.sign_out()
        with self.database.writing() as db:
            settings.save(db, pin="")
        self.main.command("teacher")
        self.desk.tabs.select(PAGES.index(page))

    def walk(self, steps):
        weights = {
            self.press_key: 30,
            self.press_button: 25,
            self.click_anywhere: 15,
            self.choose_from_list: 10,
            self.do_well: 12,
            self.use_shortcut: 4,
            self.use_menu_bar: 3,
            self.close_window: 2,
        }
        for action in self.rng.choices(list(weights), list(weights.values()), k=steps):
            self.settle()
            windows = self.player.widgets(tk.Toplevel)
            self.seen.update(type(each).__name__ for each in (self.main.screen, *windows))
            if "popdown" in str(self.player.window.tk.call("grab", "current")):
                self.use_open_list()
            else:
                action(front(self.player.window) or [self.player.window, *windows][-1])
        self.settle()

    def settle(self):
        self.player.settle()
        if self.desk and self.rng.random() < 0.8:  # The other steps race the desk's work.
            self.player.wait_for(lambda: self.desk is None or self.desk.jobs.idle)

    def pick(self, kinds, window):
        return self.rng.choice(self.player.widgets(kinds, window) or [None])

    def press_key(self, window, keys=None):
        window.tk.call("focus", "-force", window.tk.call("focus", "-lastfor", window))
        self.player.press(self.rng.choice(keys or [f"Key-{key}" for key in KEYS]))

    def use_shortcut(self, window):
        window.clipboard_clear()
        window.clipboard_append(self.rng.choice(PASTES))
        self.press_key(window, SHORTCUTS)

    def press_button(self, window):
        button = self.pick(BUTTONS, window)
        if isinstance(button, MenuButton):
            button.fill()
            self.choose_from_menu(button.menu)
        elif isinstance(button, Link):
            button.event_generate("<ButtonRelease-1>")
        elif button:
            button.invoke()

    def click_anywhere(self, window):
        widget = self.pick((ttk.Treeview, ttk.Entry, tk.Canvas, tk.Scale, tk.Text), window)
        if widget and not isinstance(widget, ttk.Combobox):
            x, y = (self.rng.randrange(s) for s in (widget.winfo_width(), widget.winfo_height()))
            self.click(widget, x, y)

    def click(self, widget, x, y):
        clicks = ["<Button-1>", "<ButtonRelease-1>"] * self.rng.choice([1, 1, 2])
        for event in ("<Enter>", *clicks, "<Leave>"):
            if widget.winfo_exists():
                widget.event_generate(event, x=x, y=y)

    def choose_from_list(self, window):
        widget = self.pick((ttk.Treeview, ttk.Combobox), window)
        if isinstance(widget, ttk.Treeview):
            boxes = list(filter(None, map(widget.bbox, widget.get_children()[:10])))
            if boxes:
                _, top, width, _ = self.rng.choice(boxes)
                self.click(widget, self.rng.randrange(width), top + 2)
        elif widget and widget["values"] and widget.instate(["!disabled"]):
            widget.current(self.rng.randrange(len(widget["values"])))
            widget.event_generate("<<ComboboxSelected>>")

    def do_well(self, window):
        """What chance alone would never do: spell the word, or hit something in the garden."""
        screen, garden = self.main.screen, self.pick(GardenView, window)
        if window is self.player.window and isinstance(screen, question.QuestionScreen):
            screen.box.delete(0, "end")
            screen.box.insert(0, screen.step.card.word.text)
            self.press_key(window, ["Key-Return"])
        elif garden:
            items = [item for item in garden.find_all() if garden.type(item) == "image"]
            boxes = list(filter(None, map(garden.bbox, items)))  # Some are not yet painted.
            if boxes:
                left, top, right, bottom = self.rng.choice(boxes)
                y = (top + bottom) // 2 - round(garden.canvasy(0))
                self.click(garden, (left + right) // 2, y)
        else:
            self.press_key(window, ["Key-Return"])

    def use_menu_bar(self, window):
        if window["menu"]:
            bar = window.nametowidget(window["menu"])
            bar.refresh()
            self.choose_from_menu(bar)

    def choose_from_menu(self, menu):
        entries = list(menu_entries(menu))
        if entries:
            menu, index = self.rng.choice(entries)
            menu.invoke(index)

    def close_window(self, window):
        if window is not self.player.window:
            window.tk.call(window.protocol("WM_DELETE_WINDOW") or ("destroy", window))

    def use_open_list(self):
        tcl = self.player.window.tk
        tcl.call("focus", "-force", f"{tcl.call('grab', 'current', '.')}.f.l")
        self.player.press(self.rng.choice(["Key-Down", "Key-Return", "Key-Escape"]))


def census(player):
    """What is alive with the window in one known state."""
    tcl = player.window.tk
    gc.unfreeze()  # or get_objects() would miss what was made before the test
    # Changing the picture empties the easel's cache of scenes, which is bounded.
    for picture in ("rocket", "gallows"):
        player.main.sign_out()
        player.choose("Game", "New by Level…")  # the start may or may not offer Resume
        player.main.set_options(keys=True, timer=False, full_screen=False, picture=picture)
        player.wait_for(lambda: not tcl.call("after", "info"))
    for cache in gc.get_objects():  # each is bounded, and fills as the walk wanders
        if isinstance(cache, type(functools.cache(len))):
            cache.cache_clear()
    for kind in (SortBoard, TurnStage, FormButtons):  # made once, when the walk first needs them
        if kind in player.main.kept:
            player.main.kept.pop(kind).destroy()
    player.window.zoom.images.clear()
    shipped = set(map(str, player.form.easel._images.values()))  # the gallows' eight, likewise
    gc.collect()

    def names(widget):
        own = type(widget).__name__
        return [own, *(f"{own}.{n}" for w in widget.children.values() for n in names(w))]

    return {
        "widgets": Counter(names(player.window)),
        "images": len(
            {str(n) for n in player.window.image_names() if "pyimage" in str(n)} - shipped
        ),
        "Tcl commands": len([c for c in tcl.call("info", "commands") if str(c)[0].isdigit()]),
        "Python objects": len(gc.get_objects()),
        "memory blocks": sys.getallocatedblocks(),
    }


@pytest.fixture
def school(database, clock, sql, tmp_path, monkeypatch):
    """A class with groups and every kind of test. Files that are chosen are in `tmp_path`."""
    today = clock().date()
    with database.writing() as db:
        ready_made.add_starter(db)
        red, blue = (classes.add_group(db, "", name) for name in ("Red", "Blue"))
        class_list.add(db, ["Ada", "Ben"], clock())
        class_list.add(db, ["Cleo"], clock(), group_id=red)
        class_list.add(db, ["Dev"], clock(), group_id=blue)
        plans.use_now(db, 1, today)
        plans.use_now(db, 2, today, red)
        class_tests.add(db, 2, today, Audience(group_id=red), kind=Kind.PRETEST)
        class_tests.add(db, 1, today, on_paper=True)
        level_checks.add(db, Audience(group_id=blue), today, today, for_all=True)
        classes.add_class(db, "5B")
    sql("INSERT INTO Settings (Name, Value) VALUES ('minesweeper', 'always')")
    backup.back_up(database, str(tmp_path / "chosen"))
    (tmp_path / "words.txt").write_text("heron\negret\n", encoding="utf-8")
    (tmp_path / "folder").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(question, "FLASH_SECONDS", 0.02)
    monkeypatch.setattr(browser, "browse", lambda _: None)
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(tmp_path / "folder"))
    for name in ("asksaveasfilename", "askopenfilename"):
        monkeypatch.setattr(filedialog, name, lambda **_: str(tmp_path / "chosen"))
    monkeypatch.setattr(filedialog, "askopenfilenames", lambda **_: (str(tmp_path / "words.txt"),))

    def fail(error):
        raise error

    monkeypatch.setattr(jobs, "log_error", fail)  # or a fault in the desk's work is only logged


def earn_a_creature(player):
    player.main.sign_in(player.main.classroom.pupil_called("Ada"))
    player.click("Practice")
    while not isinstance(screen := player.main.screen, SummaryScreen):
        player.settle()
        if isinstance(screen, question.QuestionScreen):
            screen.go_on(screen.step.card.word.text)
        else:
            screen.go_on(None)


def walk_twice(player, database, seed, steps):
    """Two tours, of which the second must leave nothing behind. Gives what they saw."""
    for module in pkgutil.walk_packages(hangman.__path__, "hangman."):
        importlib.import_module(module.name)  # code that loads late is not growth
    earn_a_creature(player)
    walker, counts = Walker(player, database, seed), []
    for _ in range(2):
        walker.tour(steps)
        counts.append(census(player))
    halfway, end = counts
    for name in ("widgets", "images", "Tcl commands"):
        assert end[name] == halfway[name], name
    for name in ("Python objects", "memory blocks"):
        assert end[name] < 1.1 * halfway[name], name
    return walker.seen


def test_no_error_and_no_growth(launch, school, database):
    steps = 10 if sys.platform == "win32" else 20  # Wine draws several times as slowly
    seen = walk_twice(launch(), database, 5, steps)
    assert {"GardenScreen", "QuestionScreen", "SortingScreen", "DeskWindow"} < seen


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_error_and_no_growth_on_a_long_walk(launch, school, database, seed):
    seen = walk_twice(launch(), database, seed, 150)
    assert len(seen) > 25  # Timers make each walk differ a little, but it always goes far.
