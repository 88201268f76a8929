"""Thousands of keys, clicks and menu choices at random, over the real window."""

import functools
import gc
import importlib
import pkgutil
import sys
import tkinter as tk
from collections import Counter
from random import Random
from string import ascii_lowercase
from tkinter import filedialog, ttk

import hangman
from hangman.app import ready_made
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.store.school import class_list, class_tests, classes, plans
from hangman.ui.play.form_screen import FormButtons
from hangman.ui.practice import question
from hangman.ui.practice.sorting import SortBoard
from hangman.ui.practice.turn_stage import TurnStage

STEPS = 1200 if sys.platform == "win32" else 5000  # Wine draws several times as slowly
KEYS = [*ascii_lowercase * 2, *["Return"] * 8, *["Escape"] * 2, "space", "Tab", "BackSpace", "7"]
KEYS += ["Left", "Right", "Up", "Down", "A", "apostrophe"]


def menu_entries(menu):
    for index in range(menu.index("end") + 1):
        if menu.type(index) == "separator" or menu.entrycget(index, "state") == "disabled":
            continue
        if menu.type(index) == "cascade":
            yield from menu_entries(menu.nametowidget(menu.entrycget(index, "menu")))
        elif menu.entrycget(index, "label") != "Quit":
            yield menu, index


def take_step(player, rng):
    """One thing that a person could do: only the window in front takes input."""
    if "popdown" in str(player.window.tk.call("grab", "current")):  # a combobox's open list
        choices = f"{player.window.tk.call('grab', 'current', '.')}.f.l"
        player.window.tk.call("focus", "-force", choices)
        player.press(rng.choice(["Key-Down", "Key-Return", "Key-Escape"]))
        return
    windows = player.widgets(tk.Toplevel)
    front = player.window.grab_current() or (windows[-1] if windows else player.window)
    chance = rng.random()
    if chance < 0.04 and front is not player.window:
        front.tk.call(front.protocol("WM_DELETE_WINDOW") or ("destroy", front))
    elif chance < 0.10 and front["menu"]:
        bar = front.nametowidget(front["menu"])
        bar.refresh()
        menu, index = rng.choice(list(menu_entries(bar)))
        menu.invoke(index)
    elif chance < 0.35:
        widget = rng.choice(player.widgets((ttk.Widget, tk.Canvas, tk.Scale), front) or [front])
        x, y = rng.randrange(widget.winfo_width()), rng.randrange(widget.winfo_height())
        for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>", "<Leave>"):
            if widget.winfo_exists() and not isinstance(widget, ttk.Combobox):
                widget.event_generate(event, x=x, y=y)
    else:
        front.tk.call("focus", "-force", front.tk.call("focus", "-lastfor", front))
        player.press(f"Key-{rng.choice(KEYS)}")
    player.settle()


def census(player):
    """What is alive with the window in one known state."""
    tcl = player.window.tk
    for _ in range(2):  # a help window that was on its way opens after the first time
        player.main.sign_out()
        player.choose("Game", "New by Level…")  # the start may or may not offer Resume
        player.main.set_options(keys=True, timer=False, full_screen=False, picture="gallows")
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


def test_no_error_and_no_growth(launch, database, clock, sql, tmp_path, monkeypatch):
    with database.writing() as db:
        ready_made.add_starter(db)
        red = classes.add_group(db, "", "Red")
        class_list.add(db, ["Ada", "Ben"], clock())
        class_list.add(db, ["Cleo"], clock(), group_id=red)
        plans.use_now(db, 1, clock().date())
        plans.use_now(db, 2, clock().date(), red)
        class_tests.add(db, 2, clock().date(), Audience(group_id=red), kind=Kind.PRETEST)
        class_tests.add(db, 1, clock().date(), on_paper=True)
        classes.add_class(db, "5B")
    sql("INSERT INTO Settings (Name, Value) VALUES ('minesweeper', 'always')")
    monkeypatch.setattr(question, "FLASH_SECONDS", 0.02)
    (tmp_path / "folder").mkdir()
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(tmp_path / "folder"))
    for name in ("asksaveasfilename", "askopenfilename"):
        monkeypatch.setattr(filedialog, name, lambda **_: str(tmp_path / "chosen"))
    monkeypatch.setattr(filedialog, "askopenfilenames", lambda **_: ())
    for module in pkgutil.walk_packages(hangman.__path__, "hangman."):
        importlib.import_module(module.name)  # code that loads late is not growth
    player, rng, screens, counts = launch(), Random(5), set(), []
    for _ in range(2):
        for _ in range(STEPS // 2):
            take_step(player, rng)
            screens.add(type(player.main.screen).__module__)
            screens.update(type(window).__name__ for window in player.widgets(tk.Toplevel))
        counts.append(census(player))
    assert len(screens) > 15  # timers make each walk differ a little, but it always goes far
    halfway, end = counts
    for name in ("widgets", "images", "Tcl commands"):
        assert end[name] == halfway[name], name
    for name in ("Python objects", "memory blocks"):
        assert end[name] < 1.03 * halfway[name]
