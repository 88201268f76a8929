"""No command makes a network connection: an audit hook watches real runs of each."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# Python loads sitecustomize before the program, and in every Python that the program starts.
# All its network code goes through sockets. An attempt is written down, and then stopped.
HOOK = """
import os, sys
def watch(event, arguments):
    if event.startswith("socket.") and event != "socket.gethostname":
        with open(os.environ["AUDIT"], "a") as log:
            print(event, file=log)
        raise OSError("no network")
sys.addaudithook(watch)
open(os.environ["AUDIT"], "a").close()
"""

# Runs a windowed command, with a tour of all its menus in place of waiting for a user.
TOUR = """
import runpy, sys, tkinter as tk, webbrowser
from tkinter import commondialog
commondialog.Dialog.show = lambda *_, **__: ""  # the system's file dialogs: Cancel
webbrowser.open = lambda url: print("Browsing", url) or True

def windows(widget):
    found = [widget] if isinstance(widget, tk.Wm) else []
    return found + [window for child in widget.winfo_children() for window in windows(child)]

def choose_all(root, menu):
    for index in range(menu.index("end") + 1):
        if menu.type(index) == "cascade":
            choose_all(root, menu.nametowidget(menu.entrycget(index, "menu")))
        elif menu.type(index) != "separator":
            label = menu.entrycget(index, "label").rstrip("…")
            if label in ("Quit", "Exit"):
                continue
            print("Chose", label)
            before = windows(root)
            menu.invoke(index)
            root.update()
            for window in reversed(windows(root)):
                if window not in before and window.winfo_exists():
                    window.destroy()

def tour(root, *_):
    root.update()
    for window in windows(root):
        if window["menu"]:
            choose_all(root, window.nametowidget(window["menu"]))

tk.Misc.mainloop = tour
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """Runs Python under the hook, and gives what it printed and the network calls that it tried."""
    (tmp_path / "sitecustomize.py").write_text(HOOK)
    audit = tmp_path / "audit"
    monkeypatch.setenv("AUDIT", str(audit))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(ROOT)]))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("BROWSER", "true")

    def watched(*arguments, typed=""):
        audit.unlink(missing_ok=True)  # so that a run without the hook fails
        done = subprocess.run(
            [sys.executable, *arguments],
            input=typed,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        return done, audit.read_text().split()

    return watched


@pytest.fixture
def offline(watched):
    def offline(*arguments, typed=""):
        done, attempts = watched(*arguments, typed=typed)
        assert attempts == []
        assert done.returncode == 0, done.stderr
        return done.stdout

    return offline


def test_the_hook_sees_an_attempt_even_when_the_program_hides_the_failure(watched):
    quietly = "import contextlib, socket\nwith contextlib.suppress(OSError): socket.socket()"
    done, attempts = watched("-c", quietly)
    assert (done.returncode, attempts) == (0, ["socket.__new__"])


def test_a_week_of_commands_is_offline(offline, tmp_path):
    seed = ROOT / "db" / "seed.py"
    assert "Birds" in offline(seed, "--unit", "Birds", "--words", "owl", "--starter")
    game = ["-m", "hangman", "--text", "--pupil", "Ada"]
    assert "You won!" in offline(*game, typed="o\nw\nl\n")
    assert "Your spelling" in offline(*game, "--activity", "test", typed="oul\n")
    assert "Correct!" in offline(*game, "--activity", "learn", typed="o\nw\nl\n\nowl\n")
    assert "Review" in offline(*game, "--activity", "review")
    assert "owl" in offline(seed, "--export", "-")
    offline(seed, "--db", "other.db", "--words", "wren")
    offline("-m", "hangman.report", "--merge", "other.db", "--csv", "r.csv", "--html", "r.html")
    assert "Ada" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "Made" in offline("-m", "hangman.shortcut", "--folder", tmp_path)


def test_a_document_that_points_elsewhere_is_read_offline(offline, tmp_path):
    word = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    lines = "".join(f"<p><r><t>{text}</t></r></p>" for text in ("heron", "otter", "badger"))
    with zipfile.ZipFile(tmp_path / "week.docx", "w") as document:
        document.writestr(
            "word/document.xml", f'<document xmlns="{word}"><body>{lines}</body></document>'
        )
        document.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships><Relationship Id="a" TargetMode="External"'
            ' Target="http://localhost/template.dotx"/></Relationships>',
        )
    assert "otter" in offline("-m", "hangman.seed", "week.docx", "--export", "-")


@pytest.mark.parametrize(
    ("module", "entries"),
    [
        ("hangman", ["New", "Spelling Test", "Teacher", "How to Play", "About"]),
        ("hangman.minesweeper", ["Hint", "How To Play", "About"]),
    ],
)
def test_every_menu_entry_is_offline(offline, home, module, entries):
    printed = offline("-c", TOUR, module).splitlines()
    assert {f"Chose {entry}" for entry in entries} <= set(printed)
    assert [line for line in printed if "://" in line and "file://" not in line] == []
    assert [log.read_text() for log in home.rglob("errors.log")] == []
