"""Help opens in a browser as one self-contained file, or else in a window."""

import re
import subprocess
import sys
import time
import tkinter as tk
import webbrowser
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest

from hangman import shipped
from hangman.core.game.levels import LEVELS
from hangman.ui import help as help_pages
from hangman.ui.help import TextWindow, illustrated, open_help
from hangman.ui.pictures import PICTURES
from hangman.ui.pictures.actors import frame
from hangman.ui.pictures.scenes import scene, win
from hangman.ui.pictures.svg import svg
from hangman.ui.shell.menu_entries import menus

PAGES = sorted(path.stem for path in Path(shipped.PACKAGE, "help").glob("*.html"))
on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere the system finds a browser"
)


class Desktop:
    """A home folder, and a PATH with only the programs that a test puts there."""

    def __init__(self, root, folder, monkeypatch):
        self.root = root
        self.home = folder / "Zoë's home"
        self.programs = folder / "bin"
        self.home.mkdir()
        self.programs.mkdir()
        self.page = self.home / "Hangman" / "Help" / "how-to-play.html"
        for name in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(name, str(self.home))
        monkeypatch.setattr(webbrowser, "open", lambda url: False)
        monkeypatch.setenv("PATH", str(self.programs))
        monkeypatch.delenv("BROWSER", raising=False)

    def install(self, name, script=""):
        program = self.programs / name
        program.write_text(f'#!/bin/sh\necho "$@" > "$0.ran"\n{script}\n')
        program.chmod(0o755)

    def ran(self):
        return {path.stem: path.read_text().strip() for path in self.programs.glob("*.ran")}

    def open_help(self):
        """Returns the text window, if it came to that."""
        before = set(self.root.winfo_children())
        open_help(self.root, "how-to-play")
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            self.root.update()
            new = set(self.root.winfo_children()) - before
            if all(isinstance(child, TextWindow) for child in new):
                return new.pop() if new else None
            time.sleep(0.01)
        raise AssertionError("help never finished opening")


@pytest.fixture
def desktop(root, tmp_path, monkeypatch):
    return Desktop(root, tmp_path, monkeypatch)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_needs_no_other_file_and_runs_no_script(page):
    html = illustrated(page, "snowman")
    assert "<style>" in html
    assert not re.search(r'<script|<link|src=|href="(?!#)|url\((?!#)|@import|<!-- picture', html)
    assert set(re.findall(r'href="#(.*?)"', html)) <= set(re.findall(r'id="(.*?)"', html))


@pytest.mark.parametrize("picture", PICTURES)
def test_how_to_play_shows_the_given_picture_and_no_other(picture):
    drawings = set(re.findall(r"<svg.*?</svg>", illustrated("how-to-play", picture)))
    assert drawings
    scenes = [frame(win(picture), 1), *(scene(picture, misses, 7) for misses in range(8))]
    assert drawings <= set(map(svg, scenes))


@pytest.mark.parametrize("page", PAGES)
def test_no_page_speaks_of_the_gallows(page):
    assert not re.search(r"gallows|noose|\bhang(ed|s|ing)?\b", illustrated(page, "rocket"), re.I)


def test_how_to_play_gives_the_real_levels():
    text = re.sub(r"(<.*?>)+", " ", illustrated("how-to-play", "snowman"))
    for level in LEVELS:
        assert f"{level.name} {level.letters} letters {level.allowed_misses} misses" in text


def test_how_to_play_lists_the_menus_real_shortcuts():
    listed = re.findall(
        r"<th>(.*?)</th><td><kbd>(?:Ctrl\+)?(\w+)</kbd>", illustrated("how-to-play", "snowman")
    )
    entries = [entry for menu in menus(Mock()) for entry in menu if entry.key]
    assert dict(listed) == {re.sub("[&…]", "", entry.label): entry.key for entry in entries}


@on_linux
def test_the_desktops_browser_gets_a_copy_in_a_visible_folder(desktop):
    desktop.install("xdg-mime", "echo firefox.desktop")
    desktop.install("xdg-open")
    assert desktop.open_help() is None
    assert desktop.ran()["xdg-open"] == desktop.page.as_uri()
    assert desktop.page.read_text(encoding="utf-8") == illustrated("how-to-play", "snowman")


@on_linux
def test_a_browser_that_fails_gives_way_to_the_next(desktop):
    desktop.install("firefox", "exit 1")
    desktop.install("chromium")
    assert desktop.open_help() is None
    assert set(desktop.ran()) == {"firefox", "chromium"}


@on_linux
def test_the_browser_variable_chooses_the_browser(desktop, monkeypatch):
    for name in ("lynx", "school", "firefox"):
        desktop.install(name)
    monkeypatch.setenv("BROWSER", "lynx:'unclosed::missing:school --page=%s")
    assert desktop.open_help() is None
    assert desktop.ran() == {"school": f"--page={desktop.page.as_uri()}"}


@on_linux
def test_a_browser_that_keeps_running_has_opened(desktop, monkeypatch):
    monkeypatch.setattr(help_pages, "STARTING_SECONDS", 0.05)
    desktop.install("firefox", "/bin/sleep 1; exit 1")
    assert desktop.open_help() is None


@on_linux
@pytest.mark.parametrize("default", ["", "lynx.desktop"])
def test_a_text_mode_browser_is_never_started(desktop, default):
    desktop.install("xdg-mime", f"echo {default}")
    for name in ("xdg-open", "lynx", "www-browser"):
        desktop.install(name)
    assert desktop.open_help()
    assert set(desktop.ran()) == {"xdg-mime"}


@pytest.mark.skipif(sys.platform == "linux", reason="there Hangman finds the browser")
def test_the_systems_browser_gets_a_copy_in_a_visible_folder(desktop, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or True)
    assert desktop.open_help() is None
    assert opened == [desktop.page.as_uri()]
    assert desktop.page.read_text(encoding="utf-8") == illustrated("how-to-play", "snowman")


def test_a_home_that_cannot_be_written_still_gets_help(desktop):
    desktop.install("firefox")
    (desktop.home / "Hangman").write_text("a file in the folder's way")
    assert desktop.open_help()
    assert not desktop.ran()


def test_with_no_browser_the_words_are_shown_in_a_window(desktop):
    window = desktop.open_help()
    lines = window.text.get("1.0", "end").splitlines()
    assert window.title() == lines[0] == "How to Play"
    assert "2.\tType a letter. You don’t need to press Enter." in lines
    assert "Hard – 6 letters – 4 misses" in lines
    assert not re.search(r"[<{]", "".join(lines))


def test_the_text_window_works_by_keyboard(desktop):
    window = desktop.open_help()
    window.text.focus_force()
    desktop.root.update()
    window.text.event_generate("<Down>")
    assert window.text.yview()[0] > 0
    window.text.event_generate("<Escape>")
    assert not window.winfo_exists()


def test_closing_the_window_while_help_opens_leaves_no_timer(desktop, monkeypatch):
    monkeypatch.setattr(help_pages, "_show_in_browser", lambda page, html: False)
    timers = desktop.root.tk.call("after", "info")
    parent = tk.Toplevel(desktop.root)
    open_help(parent, "how-to-play")
    parent.destroy()
    assert desktop.root.tk.call("after", "info") == timers


def test_help_is_read_from_a_zipped_program(tmp_path):
    package = Path(shipped.PACKAGE)
    with zipfile.ZipFile(tmp_path / "Hangman.pyz", "w") as archive:
        for path in package.rglob("*"):
            if path.suffix in (".py", ".html", ".css"):
                archive.write(path, path.relative_to(package.parent))
        archive.writestr(
            "__main__.py",
            "from hangman.ui.help import illustrated\n"
            "print(ascii(illustrated('how-to-play', 'rocket')))",
        )
    result = subprocess.run(
        [sys.executable, "-I", "Hangman.pyz"], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stdout.strip() == ascii(illustrated("how-to-play", "rocket")), result.stderr
