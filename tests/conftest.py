"""Every test has its own home folder, and a window test fails if any Tk callback raised."""

import contextlib
import gc
import os
import sqlite3
import tkinter as tk
from datetime import date, datetime, timedelta

import pytest

from hangman.app.classroom import Classroom
from hangman.core.units import Unit, Word
from hangman.store import writer
from hangman.store.database import Database
from hangman.store.school import plans, units
from hangman.ui.kit.root import Root
from tools.systems.screen import screen


@pytest.fixture(scope="session", autouse=True)
def display():
    """Each pytest process has its own screen, since window tests take the keyboard focus."""
    with screen() as environment:
        os.environ.update(environment)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in ("XDG_DATA_HOME", "HANGMAN_SYNC"):
        monkeypatch.delenv(name, raising=False)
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

    gc.disable()  # as Root.mainloop does: Tk objects must be freed on this thread
    gc.freeze()  # so that the collection below looks only at what the test made
    yield watch
    while roots:
        with contextlib.suppress(tk.TclError):  # the test may have quit
            roots.pop().destroy()
    gc.collect()
    gc.unfreeze()
    gc.enable()
    if errors:
        raise errors[0]


@pytest.fixture
def root(watch):
    root = watch(Root())
    root.dress()
    root.update()
    return root


@pytest.fixture
def add_unit(database):
    """Stores a unit as this week's. A word is its text, or (text, hint, sentence)."""

    def add_unit(name, *words, tip="", this_week=True):
        entries = tuple(Word(word) if isinstance(word, str) else Word(*word) for word in words)
        with database.writing() as db:
            unit_id = units.add(db, Unit(name, entries, tip))
            if this_week:
                plans.use_now(db, unit_id, date(2020, 1, 6))
        return unit_id

    return add_unit


@pytest.fixture
def sql(database):
    """Runs a statement as any SQLite tool would, and gives its rows."""

    def sql(statement, *values):
        with contextlib.closing(sqlite3.connect(database.path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    return sql


@pytest.fixture
def lock(database, monkeypatch):
    """A context in which another program holds the database's exclusive lock."""
    for name in ("LOCK_TIMEOUT", "LAST_TIMEOUT", "RETRY_SECONDS"):
        monkeypatch.setattr(writer, name, 0.2)

    @contextlib.contextmanager
    def lock():
        with contextlib.closing(sqlite3.connect(database.path, isolation_level=None)) as db:
            db.execute("BEGIN EXCLUSIVE")
            yield

    return lock
