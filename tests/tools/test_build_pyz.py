"""Hangman.pyz is the whole program on a USB stick."""

import importlib.util
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hangman import __version__

BUILD = Path(__file__).resolve().parents[2] / "tools" / "build_pyz.py"


def python(*arguments, typed="", cwd=None):
    """Isolated and with no site-packages: only the standard library is within reach."""
    command = [sys.executable, "-I", "-S", *arguments]
    return subprocess.run(command, input=typed, cwd=cwd, capture_output=True, text=True, timeout=99)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "dist"
    built = python(BUILD, folder, cwd=folder.parent)
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def pyz(dist, tmp_path):
    return shutil.copytree(dist, tmp_path / "USB stick") / "Hangman.pyz"


def test_a_database_beside_it_is_seeded_played_and_reported(pyz, monkeypatch):
    monkeypatch.delenv("HANGMAN_DB")
    beside = pyz.with_name("hangman.db")
    assert python(pyz, "seed", "--db", beside, "--unit", "Birds", "--words", "owl").returncode == 0
    assert "You won!" in python(pyz, "--text", "--pupil", "Ada", typed="o\nw\nl\n").stdout
    assert "Ada" in python(pyz, "report", "--db", beside).stdout


def test_the_starter_units_are_inside(pyz):
    assert "Challenge words" in python(pyz, "seed").stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["--version"], 0), (["seed", "missing.txt"], 1), (["seed", "--nonsense"], 2), (["sede"], 2)],
)
def test_the_exit_status_is_kept(pyz, arguments, status):
    done = python(pyz, *arguments)
    assert done.returncode == status
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["seed", "report", "minesweeper", "shortcut"])
def test_help_names_each_command_and_each_has_its_own(pyz, command):
    assert command in python(pyz, "--help").stdout.splitlines()[0]
    assert command in python(pyz, command, "--help").stdout.splitlines()[0]


@pytest.mark.skipif(sys.platform != "linux", reason="reads a .desktop file")
def test_its_shortcut_starts_it_and_has_an_icon_outside_it(pyz, tmp_path):
    assert python(pyz, "shortcut", "--folder", tmp_path).returncode == 0
    lines = (tmp_path / "Hangman.desktop").read_text().splitlines()
    icon = pyz.with_name("Hangman-icon.png")
    assert f'Exec="{sys.executable}" "{pyz}"' in lines
    assert f"Icon={icon}" in lines
    assert icon.read_bytes().startswith(b"\x89PNG")


def test_the_copy_without_a_console_runs_and_names_no_interpreter(pyz):
    windowed = pyz.with_suffix(".pyzw")
    assert windowed.read_bytes().startswith(b"PK")
    assert __version__ in python(windowed, "--version").stdout


def test_it_runs_from_bytecode_and_another_python_from_the_source(pyz):
    where = "import sys; sys.path.insert(0, sys.argv[1]); import hangman; print(hangman.__file__)"
    assert python("-c", where, pyz).stdout.strip().endswith(".pyc")
    other = pyz.with_name("other.pyz")
    with zipfile.ZipFile(pyz) as ours, zipfile.ZipFile(other, "w") as theirs:
        for name in ours.namelist():
            theirs.writestr(name, ours.read(name).replace(importlib.util.MAGIC_NUMBER, b"\0\0\r\n"))
    assert __version__ in python(other, "--version").stdout
