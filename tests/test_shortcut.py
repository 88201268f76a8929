"""The shortcut starts this copy of the game with exactly the options that it was given."""

import configparser
import json
import os
import plistlib
import re
import shlex
import struct
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hangman import __version__, shortcut

ROOT = Path(__file__).resolve().parent.parent
UNIT = "-x \"a\" $(touch owned) `id` 100% %f \\n 'é';\nExec=false"
unix = pytest.mark.skipif(sys.platform == "win32", reason="runs #! scripts")


def become(monkeypatch, system, python=sys.executable):
    monkeypatch.setattr(shortcut, "sys", SimpleNamespace(platform=system, executable=python))


@pytest.fixture(autouse=True)
def on_linux(monkeypatch):
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    become(monkeypatch, "linux")


def entry(path):
    """A .desktop file's values, and its Exec as arguments, read as the specification says."""
    parser = configparser.RawConfigParser()
    parser.read(path, encoding="utf-8")
    values = {
        key: re.sub(r"\\(.)", lambda escape: {"n": "\n", "\\": "\\"}[escape[1]], value)
        for key, value in parser["Desktop Entry"].items()
    }
    words = re.findall(r'"((?:[^"`$\\%]|\\["`$\\]|%%)*)"(?: |$)', values["exec"])
    return values, [re.sub(r"\\(.)|%(%)", r"\1\2", word) for word in words]


def test_the_shortcut_starts_the_checkout_and_has_the_icon(home, capsys):
    assert shortcut.main([]) == 0
    path = home / "Desktop" / "Hangman.desktop"
    assert str(path) in capsys.readouterr().out
    assert os.access(path, os.X_OK)
    values, command = entry(path)
    assert Path(values["icon"]) == ROOT / "images" / "icon.png"
    started = subprocess.run([*command, "--version"], cwd=values["path"], capture_output=True)
    assert __version__ in started.stdout.decode()


def test_options_pass_through_as_data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ["--db", "Room 5.db", f"--unit={UNIT}", "--activity", "test"]
    assert shortcut.main([*options, "--name", "Friday's test", "--folder", "all"]) == 0
    values, command = entry(tmp_path / "all" / "Friday's test.desktop")
    assert values["name"] == "Friday's test"
    assert command[3:] == [f"--db={tmp_path / 'Room 5.db'}", f"--unit={UNIT}", "--activity=test"]


@unix
def test_the_desktop_is_found_in_the_users_language(home):
    (home / ".config").mkdir()
    (home / ".config" / "user-dirs.dirs").write_text('# x\nXDG_DESKTOP_DIR="$HOME/Bureau"\n')
    assert shortcut.main([]) == 0
    assert (home / "Bureau" / "Hangman.desktop").is_file()


@unix
def test_a_mac_gets_an_application_that_passes_options_as_data(tmp_path, home, monkeypatch):
    python = tmp_path / "it's $python"
    report = "import json, os, sys; print(json.dumps([os.getcwd(), *sys.argv[1:]]))"
    python.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, "-c", report])} "$@"\n')
    python.chmod(0o755)
    become(monkeypatch, "darwin", str(python))
    assert shortcut.main([f"--unit={UNIT}"]) == 0
    contents = home / "Desktop" / "Hangman.app" / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    started = subprocess.check_output([contents / "MacOS" / about["CFBundleExecutable"]])
    assert json.loads(started) == [str(ROOT), "-m", "hangman", f"--unit={UNIT}"]
    icon = (contents / "Resources" / about["CFBundleIconFile"]).read_bytes()
    header = struct.unpack_from(">4sI4sI16xII", icon)
    assert header == (b"icns", len(icon), b"ic08", len(icon) - 8, 256, 256)


def test_a_python_without_a_console_is_preferred(tmp_path, home, monkeypatch):
    (tmp_path / "pythonw.exe").touch()
    become(monkeypatch, "linux", str(tmp_path / "python.exe"))
    assert shortcut.main([]) == 0
    assert entry(home / "Desktop" / "Hangman.desktop")[1][0] == str(tmp_path / "pythonw.exe")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows can make its shortcuts")
def test_windows_gets_a_link_to_pythonw(tmp_path, monkeypatch):
    become(monkeypatch, "win32")
    assert shortcut.main(["--folder", str(tmp_path), "--unit", 'Λέξεις "1" & 2']) == 0
    link = (tmp_path / "Hangman.lnk").read_bytes()
    assert b"pythonw.exe" in link
    for text in ('-m hangman "--unit=Λέξεις \\"1\\" & 2"', "icon.ico", str(ROOT)):
        assert text.encode("utf-16-le") in link


@pytest.mark.parametrize("system", sorted({"linux", "darwin", sys.platform}))
def test_it_replaces_its_own_shortcut_and_nothing_else(system, tmp_path, monkeypatch, capsys):
    become(monkeypatch, system)
    here = ["--folder", str(tmp_path)]
    assert shortcut.main(here) == 0
    assert shortcut.main([*here, "--activity", "learn"]) == 0
    [made] = tmp_path.iterdir()
    other = made.with_stem("Other")
    other.write_text("somebody's work")
    assert shortcut.main([*here, "--name", "Other"]) == 1
    assert "is not a Hangman shortcut" in capsys.readouterr().err
    assert other.read_text() == "somebody's work"


@pytest.mark.parametrize("name", ["", " ", "../up", "a\\b", ".hidden", "two\nlines", "5:30"])
def test_a_name_that_is_no_file_name_is_refused(name, home, capsys):
    assert shortcut.main(["--name", name]) == 1
    assert "cannot be called" in capsys.readouterr().err
    assert list(home.iterdir()) == []


def test_a_folder_that_cannot_be_written_is_refused_by_name(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert shortcut.main(["--folder", str(tmp_path / "file")]) == 1
    assert f"{tmp_path / 'file' / 'Hangman.desktop'} could not be made" in capsys.readouterr().err
