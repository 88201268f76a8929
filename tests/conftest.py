"""Every test has its own home folder, and a window test fails if any Tk callback raised."""

import contextlib
import gc
import tkinter as tk
from datetime import datetime, timedelta

import pytest

from hangman.app.classroom import Classroom
from hangman.store.database import Database
from hangman.ui.root import Root


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    # Named outright, so that a hangman.db in the checkout is never found.
    monkeypatch.setenv("HANGMAN_DB", str(folder / "default.db"))
    return folder


@pytest.fixture
def database(tmp_path):
    """A database with no words."""
    database = Database(str(tmp_path / "class.db"))
    with database.writing(create=True):
        pass
    return database


class Clock:
    """Starts on a Monday morning, and moves a second each time that it is read."""

    def __init__(self):
        self.moment = datetime(2026, 9, 7, 9)

    def __call__(self):
        self.moment += timedelta(seconds=1)
        return self.moment

    def pass_days(self, days):
        self.moment += timedelta(days)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def classroom(database, clock):
    classroom = Classroom(database.path, clock)
    yield classroom
    classroom.close()


@pytest.fixture
def watch():
    """Takes charge of a Tk root: fails the test on any error in a callback, and destroys it."""
    roots, errors = [], []

    def watch(root):
        root.apologize = errors.append
        root.tk.createcommand("bgerror", lambda message: errors.append(RuntimeError(message)))
        roots.append(root)
        return root

    yield watch
    while roots:
        with contextlib.suppress(tk.TclError):  # the test may have quit
            roots.pop().destroy()
    gc.collect()  # Tk objects must be freed on this thread, not by chance on a writer's
    if errors:
        raise errors[0]


@pytest.fixture
def root(watch):
    root = watch(Root())
    root.dress()
    root.update()
    return root
