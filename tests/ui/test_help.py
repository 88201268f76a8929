"""Help opens in a window of its own, with its pictures, and never in a browser."""

import re
import webbrowser
from unittest.mock import Mock

import pytest

from hangman import shipped
from hangman.core.game.levels import LEVELS
from hangman.ui.help import HelpWindow, open_how_to_play
from hangman.ui.kit.dialog import front
from hangman.ui.minesweeper.help_pictures import illustration
from hangman.ui.pictures import PICTURES
from hangman.ui.shell.menu_entries import menus


@pytest.fixture
def how_to_play(root, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda _: pytest.fail("a browser was opened"))
    open_how_to_play(root, "rocket")
    root.update()
    return front(root)


def lines_of(window):
    return window.text.get("1.0", "end").splitlines()


def pixels_of(window):
    return [window.tk.call(label["image"], "data") for label in window.text.winfo_children()]


def test_the_page_is_shown_without_its_marks(how_to_play):
    lines = lines_of(how_to_play)
    assert how_to_play.title() == lines[0] == "How to Play"
    assert "2.\tType a letter. You don’t need to press Enter." in lines
    assert not re.search(r"[*#|\[]", "".join(lines))


@pytest.mark.parametrize("page", ["how-to-play", "minesweeper"])
def test_no_word_of_a_page_is_lost(root, page):
    window = HelpWindow(root, page, lambda _: illustration("#"))
    captions = [label["text"] for label in window.text.winfo_children()]
    shown = re.findall(r"\w+", " ".join(lines_of(window) + captions))
    written = re.sub(r"\[.*?\]", "", shipped.read(f"help/{page}.txt").decode())
    assert sorted(shown) == sorted(re.findall(r"\w+", written))


def test_the_pictures_are_those_that_the_pupil_plays_with(root):
    drawn = set()
    for picture in PICTURES:
        open_how_to_play(root, picture)
        drawn.update(map(str, pixels_of(front(root))))
        front(root).close()
    assert len(drawn) == 3 * len(PICTURES)


@pytest.mark.parametrize("page", ["how-to-play", "minesweeper"])
def test_no_page_speaks_of_the_gallows(page):
    text = shipped.read(f"help/{page}.txt").decode()
    assert not re.search(r"gallows|noose|\bhang(ed|s|ing)?\b", text, re.I)


def test_how_to_play_gives_the_real_levels(how_to_play):
    for level in LEVELS:
        rule = f"has {level.letters} letters. The round ends at {level.allowed_misses} misses."
        assert f"{level.name}\tThe word {rule}" in lines_of(how_to_play)


def test_how_to_play_lists_the_menus_real_shortcuts(how_to_play):
    listed = re.findall(r"(?m)^(.*)\t(?:Ctrl\+)?(\w+)$", "\n".join(lines_of(how_to_play)))
    entries = [entry for menu in menus(Mock()) for entry in menu if entry.key]
    assert dict(listed) == {re.sub("[&…]", "", entry.label): entry.key for entry in entries}


def test_the_window_works_by_keyboard(how_to_play):
    how_to_play.text.focus_force()
    how_to_play.update()
    how_to_play.text.event_generate("<Down>")
    assert how_to_play.text.yview()[0] > 0
    how_to_play.text.event_generate("<Escape>")
    assert not how_to_play.winfo_exists()
