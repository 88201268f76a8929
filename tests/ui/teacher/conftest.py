"""The desk, opened from the real game's menu and driven with real key and mouse events."""

import itertools
import sqlite3
import tkinter as tk
from contextlib import closing, contextmanager
from datetime import date
from tkinter import filedialog, ttk

import pytest

from hangman import speech
from hangman.app.teacher import worker
from hangman.core.units import Unit, Word
from hangman.store.school import class_list, classes, plans, pupils, units
from hangman.ui.kit.controls import Choice
from hangman.ui.kit.dialog import front
from hangman.ui.kit.link import Link
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.teacher import desk_window
from hangman.ui.teacher.printing import browser as printing

BIRDS = Word("heron", "A wading bird", "A heron stood still."), Word("egret"), Word("wren")
_seconds = itertools.count(1)


class Voice:
    available = True
    names = ("Ada", "Bert")

    def __init__(self, language, wanted=""):
        self.name = wanted or self.names[0]
        self.language, self.said = language, []

    def wait(self):
        return self.available

    def say(self, *phrases, slow=False):
        self.said += [phrases] if phrases else []

    def stop(self):
        pass

    close = stop


class Teacher:
    """Each action returns once the desk's jobs are done."""

    def __init__(self, player, database, monkeypatch):
        self.player, self.database, self._monkeypatch = player, database, monkeypatch
        self.printed = []
        monkeypatch.setattr(printing, "browse", self._browse)

    def _browse(self, path):
        self.printed.append(path.read_text("utf-8"))

    @property
    def desk(self):
        return next(iter(self.player.widgets(desk_window.DeskWindow)), None)

    @property
    def front(self):
        return front(self.player.window)

    @property
    def page(self):
        return self.desk.page

    @property
    def text(self):
        """What can be read in the front window's labels, buttons and canvases."""
        labels = self.player.widgets((ttk.Label, ttk.Button, Link), self.front)
        texts = [str(label["text"]) for label in labels]
        for canvas in self.player.widgets(tk.Canvas, self.front):
            items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
            texts += [canvas.itemcget(item, "text") for item in items]
        return "\n".join(texts)

    def settle(self):
        for _ in range(2):  # an answer may only now cause the next question
            self.player.wait_for(lambda: self.desk is None or self.desk.jobs.idle)

    def open(self, page=None):
        if self.desk is None:
            self.player.choose("Options", "Teacher…")
        if page:
            tabs = self.desk.tabs
            tabs.select([tabs.tab(tab, "text") for tab in tabs.tabs()].index(page))
        self.settle()
        return self

    def press(self, *keys):
        for key in keys:
            self.player.press(key)
            self.settle()

    def type(self, text):
        self.player.type(text)
        self.settle()

    def click(self, text, under=None):
        kinds = ttk.Button, ttk.Checkbutton, ttk.Radiobutton, Link
        buttons = self.player.widgets(kinds, under or self.front)
        button = next(button for button in buttons if button["text"] == text)
        assert isinstance(button, Link) or button.instate(["!disabled"])
        button.focus_set()
        button.invoke()
        self.settle()

    def more(self, label):
        """Choose from the menu of the More button that is in view."""
        (button,) = self.player.widgets(MenuButton, self.front)
        button.fill()
        assert button.menu.entrycget(label, "state") == "normal"
        button.menu.invoke(label)
        self.settle()

    def undo(self):
        """Click Undo, and return what it said that it would take back."""
        name = self.front.undo_button["text"]
        self.click(name)
        return name.removeprefix("Undo: ")

    def tap(self, widget, x, y, times=1):
        moment = next(_seconds) * 1000
        for sequence in ("<Button-1>", "<ButtonRelease-1>") * times:
            widget.event_generate(sequence, x=x, y=y, time=moment)
        self.settle()

    def middle(self, table, row, column=1):
        x, y, width, height = table.tree.bbox(table.tree.get_children()[row], column)
        return x + width // 2, y + height // 2

    def tap_cell(self, table, row, column=1, times=1):
        self.tap(table.tree, *self.middle(table, row, column), times)

    def cells(self, table, column):
        tree = table.tree
        return [str(tree.tk.call(tree, "set", row, column)) for row in tree.get_children()]

    def pick(self, label):
        """Choose from whichever drop-down list offers it."""
        for choice in self.player.widgets(Choice, self.front):
            if label in (labels := list(map(str, choice["values"]))):
                choice.current(labels.index(label))
                choice.event_generate("<<ComboboxSelected>>")
                return self.settle()
        raise AssertionError(f"nothing offers {label}")

    def copy(self, text):
        self.player.window.clipboard_clear()
        self.player.window.clipboard_append(text)

    def will_choose(self, path):
        for name in ("askopenfilename", "asksaveasfilename"):
            self._monkeypatch.setattr(filedialog, name, lambda **_: str(path))
        self._monkeypatch.setattr(filedialog, "askopenfilenames", lambda **_: (str(path),))

    def read(self, query, *arguments):
        with self.database.reading() as db:
            return query(db, *arguments)

    def words(self, unit_id=1):
        return [word.text for word in self.read(units.load, unit_id).words]

    def give(self, group, unit_id, *names):
        """Put pupils in a group, which has had this unit since last week."""
        with self.database.writing() as db:
            group_id, since = classes.add_group(db, "", group), date(2026, 8, 31)
            members = [pupil for pupil in pupils.roster(db) if pupil.name in names]
            class_list.move(db, members, "first", group_id, since)
            plans.use_now(db, unit_id, since, group_id)

    @contextmanager
    def locked_out(self, how="IMMEDIATE"):
        with closing(sqlite3.connect(self.database.path, isolation_level=None)) as other:
            other.execute(f"BEGIN {how}")
            yield


@pytest.fixture
def teacher(launch, database, clock, monkeypatch):
    """Three pupils, with Birds (ID 1) as this week's unit and Fish (ID 2) to spare."""
    with database.writing() as db:
        units.add(db, Unit("Birds", BIRDS))
        units.add(db, Unit("Fish", (Word("perch"),)))
        plans.use_now(db, 1, date(2020, 1, 6))
        class_list.add(db, ["Ada", "Ben", "Cleo"], clock())
    monkeypatch.setattr(speech, "Voice", Voice)
    monkeypatch.setattr(worker, "LOCK_TIMEOUT", 0.1)
    return Teacher(launch(), database, monkeypatch)
