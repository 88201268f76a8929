"""The real window, driven with real key events."""

import time
import tkinter as tk
from random import Random
from tkinter import messagebox, ttk

import pytest

from hangman import speech
from hangman.app.classroom import Classroom
from hangman.app.visit import Visit
from hangman.ui.play import classic
from hangman.ui.shell.main import Main
from hangman.ui.shell.window import Window

KEYSYMS = {" ": "space", "'": "apostrophe", "-": "minus", ";": "semicolon", "\n": "Return"}
KEYSYMS["/"] = "slash"


class QuietVoice:
    """Stands in for the system's voice, which has tests of its own."""

    available = False
    name, names = "", ()

    def __init__(self, language, wanted=""):
        self.said = []

    def say(self, *phrases, slow=False):
        self.said.append((phrases, slow))

    def wait(self):
        return self.available

    def stop(self):
        pass

    close = stop


def fits(widget):
    across, down = widget.winfo_reqwidth(), widget.winfo_reqheight()
    if across > widget.winfo_width() + 1 or down > widget.winfo_height() + 1:
        return False
    top = widget.winfo_toplevel()
    left = widget.winfo_rootx() - top.winfo_rootx()
    return left >= 0 and left + widget.winfo_width() <= top.winfo_width()


class Player:
    def __init__(self, main):
        self.main, self.window, self.form = main, main.window, main.form
        self.questions = []
        self.plays_again = True

    def ask(self, title, message, detail, parent):
        self.questions.append((message, detail, self.letters))
        return self.plays_again

    def settle(self):
        if not self.main.closed:
            self.window.update()
        if not self.main.closed and not self.window.tk.call("focus"):
            # With no window manager, nothing else gives the focus back.
            self.window.tk.call("focus", "-force", self.window.tk.call("focus", "-lastfor", "."))
            self.window.update()

    def wait_for(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            self.settle()
            time.sleep(0.005)
        self.settle()

    def press(self, *sequences):
        for sequence in sequences:
            self.window.tk.call("event", "generate", self.window.tk.call("focus"), f"<{sequence}>")
            self.settle()

    def type(self, text):
        self.press(*(f"Key-{KEYSYMS.get(character, character)}" for character in text))

    def menu(self, *path):
        menu = self.window.menu_bar
        for label in path[:-1]:
            menu = menu.nametowidget(menu.entrycget(label, "menu"))
        return menu

    def choose(self, *path):
        assert self.offers(*path)
        self.menu(*path).invoke(path[-1])
        self.settle()

    def offers(self, *path):
        self.window.menu_bar.refresh()
        return self.menu(*path).entrycget(path[-1], "state") != "disabled"

    def widgets(self, kind=tk.Widget, under=None):
        found = []
        for child in (under or self.window).children.values():
            if isinstance(child, kind) and child.winfo_viewable():
                found.append(child)
            found += self.widgets(kind, child)
        return found

    def button(self, text):
        return [b for b in self.widgets((ttk.Button, ttk.Checkbutton)) if b["text"] == text][-1]

    def click(self, text):
        assert self.can_click(text)
        self.button(text).invoke()
        self.settle()

    def can_click(self, text):
        return self.button(text).instate(["!disabled"])

    def sign_in(self, name):
        self.choose("Practice", "Who Is Playing…")
        self.type(name + "\n")
        if "Is that how your name is spelled?" in self.text:
            self.click("Yes, Add Me")

    @property
    def text(self):
        """Everything that can be read in labels and on canvases."""
        texts = [str(label["text"]) for label in self.widgets((tk.Label, ttk.Label))]
        for canvas in self.widgets(tk.Canvas):
            items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
            texts += [canvas.itemcget(item, "text") for item in items]
        return "\n".join(texts)

    def clipped(self):
        """The text of each label and button that has less room than it needs."""
        self.settle()
        return [
            str(widget["text"])
            for widget in self.widgets((tk.Label, ttk.Label, ttk.Button, ttk.Checkbutton))
            if str(widget["text"]).strip() and not fits(widget)
        ]

    @property
    def letters(self):
        return "".join(label["text"] for label in self.form.word.winfo_children())

    @property
    def message(self):
        return self.form.message["text"]


@pytest.fixture
def launch(database, clock, watch, monkeypatch):
    """Opens the game, and quits the one that was open."""
    monkeypatch.setattr(speech, "Voice", QuietVoice)
    monkeypatch.setattr(classic, "PAUSE_SECONDS", 0.05)
    monkeypatch.setenv("BROWSER", "false")
    players = []

    def launch(activity=None, asks_name=False):
        """Unless `asks_name`, the guest has already chosen to practice without a name."""
        if players and not players[-1].main.closed:
            players[-1].main.quit()
        window = watch(Window())
        window.dress()
        visit = Visit(Classroom(database.path, clock), Random(1))
        player = Player(Main(window, visit, activity))
        player.main.stays_guest = not asks_name
        monkeypatch.setattr(messagebox, "askyesno", player.ask)
        players.append(player)
        player.settle()
        return player

    yield launch
    while players:
        players.pop().main.close()
