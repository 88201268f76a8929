"""The Windows folder and Setup.exe, on a Wine computer that cannot see where they were built."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from hangman import __version__, shortcut
from tools import build_windows
from tools.windows import runtime

APP = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Hangman"
installer = pytest.mark.installer


def build(*arguments, env=None):
    command = [sys.executable, build_windows.__file__, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=280)


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def test_a_python_without_tk_is_refused_by_name(tmp_path):
    for name in ("python.exe", "pythonw.exe"):
        (tmp_path / name).touch()
    done = build(tmp_path, tmp_path / "dist")
    assert (done.returncode, os.listdir(tmp_path / "dist")) == (1, [])
    assert "it has no DLLs/_tkinter.pyd" in done.stderr


def test_an_earlier_build_is_never_overwritten(tmp_path):
    (tmp_path / "Hangman").mkdir()
    assert "is there already" in build(tmp_path, tmp_path).stderr


def test_python_orgs_layout_gives_its_tcl_and_its_license(tmp_path):
    for name in ("tcl8.6/init.tcl", "tk8.6/tk.tcl", "tk8.6/demos/hello", "tcl86t.lib"):
        (tmp_path / "tcl" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "tcl" / name).touch()
    assert set(runtime.tcl_scripts(tmp_path)) == {"tcl/tcl8.6/init.tcl", "tcl/tk8.6/tk.tcl"}
    with pytest.raises(runtime.BuildFailed, match="no LICENSE"):
        runtime.licenses(tmp_path, [])
    (tmp_path / "LICENSE.txt").write_bytes(b"terms")
    with pytest.raises(runtime.BuildFailed, match="no Doc/html/license"):
        runtime.licenses(tmp_path, [])
    (tmp_path / "Doc" / "html").mkdir(parents=True)
    (tmp_path / "Doc" / "html" / "license.html").write_bytes(b"expat")
    assert sorted(runtime.licenses(tmp_path, []).values()) == [b"expat", b"terms"]


@pytest.fixture(scope="module")
def lab():
    """Where the Wine computers come from. It is found before each test gets a home of its own."""
    from tools.systems import windows, wine

    return wine, wine.template(), windows.python()


@pytest.fixture(scope="module")
def dist(lab, tmp_path_factory):
    wine, template, python = lab
    folder = tmp_path_factory.mktemp("build")
    with wine.computer(template, os.environ) as inside:
        done = build(python.parent, folder, env=inside)
    assert done.returncode == 0, done.stderr
    assert "does not let you pass" in done.stdout
    return folder


class Computer:
    def __init__(self, environment):
        self.environment = environment
        self.c = Path(environment["WINEPREFIX"], "drive_c")
        (self.c.parent / "dosdevices" / "z:").unlink()
        [self.user] = [home for home in self.c.glob("users/*") if home.name != "Public"]
        self.installed = self.user / "AppData" / "Local" / "Programs" / "Hangman"

    def path(self, file):
        return "\\".join(["C:", *file.relative_to(self.c).parts])

    def host(self, *command, typed=""):
        return subprocess.run(
            command,
            env=self.environment,
            cwd=self.c,
            input=typed,
            capture_output=True,
            encoding="cp1252",
            errors="replace",
            timeout=200,
        )

    def run(self, program, *arguments, typed=""):
        return self.host("wine", self.path(program), *arguments, typed=typed)

    def command(self, folder, name, *arguments, typed="", profile=None):
        """Wine has one account, so another is only a profile folder of its own."""
        script = self.path(folder / f"hangman-{name}.cmd")
        line = ["call", script, *arguments]
        if profile:
            (self.c / "users" / profile).mkdir(exist_ok=True)
            line = ["set", f"USERPROFILE=C:\\users\\{profile}&&", *line]
        done = self.host("wine", "cmd", "/c", *line, typed=typed)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wine", "start", *command], env=self.environment, timeout=99, **quiet)

    def install(self, setup, *options):
        return self.run(Path(shutil.copy(setup, self.c)), "/S", *options).returncode

    def uninstall(self, folder):
        self.run(folder / "Uninstall.exe", "/S")
        until(lambda: not (folder / "Uninstall.exe").exists())  # it carries on from a copy

    def listed(self, root="HKCU"):
        return self.host("wine", "reg", "query", f"{root}\\{APP}", "/v", "DisplayVersion").stdout

    def shortcuts(self):
        return sorted(self.c.rglob("Hangman.lnk"))

    def window(self):
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Hangman$"]
        return self.host(*search).stdout.strip()


@pytest.fixture
def computer(lab, monkeypatch):
    wine, template, _ = lab
    for name in ("HANGMAN_DB", "USERPROFILE"):
        monkeypatch.delenv(name)
    with wine.computer(template, os.environ) as inside:
        yield Computer(inside)


def answered(database):
    with closing(sqlite3.connect(database, timeout=20)) as db:
        return db.execute("SELECT count(*) FROM Results").fetchone()[0]


@installer
def test_install_paste_a_list_play_upgrade_and_uninstall(computer, dist, tmp_path):
    older = shutil.copytree(dist / "Hangman", tmp_path / "older")
    (older / "runtime" / "since dropped.dll").touch()
    build_windows.build_setup(older, tmp_path / "Older.exe", "0.9.0")
    folder, database = computer.installed, computer.user / "Hangman" / "hangman.db"
    assert computer.install(tmp_path / "Older.exe") == 0
    assert "0.9.0" in computer.listed()
    start_menu, desktop = computer.shortcuts()
    assert "Start Menu" in start_menu.parts
    assert shortcut.DESCRIPTION.encode("utf-16-le") in desktop.read_bytes()

    assert "Birds" in computer.command(folder, "seed", "-", "--unit", "Birds", typed="1. owl\r\n")
    computer.command(folder, "shortcut", "--unit", "Birds")
    own_shortcut = desktop.read_bytes()
    computer.environment["TCL_LIBRARY"] = r"C:\Another Program\tcl"
    computer.start(computer.path(start_menu), "--pupil", "Ada")
    window = until(computer.window)

    def press(*keys):
        """To be repeated, since keys are lost until the window is ready for them."""
        click = ["mousemove", "--window", window, "30", "400", "click", "1"]
        computer.host("xdotool", *click, "key", "--delay", "400", *keys)
        time.sleep(1)

    until(lambda: press("ctrl+n", *"owl") or answered(database))
    assert computer.install(dist / "Hangman-Setup.exe") == 3  # the game is open
    assert (folder / "runtime" / "since dropped.dll").exists()
    until(lambda: press("n", "ctrl+q") or not computer.window())  # no, do not play again

    beside = Path(shutil.copy(database, folder))
    until(lambda: computer.install(dist / "Hangman-Setup.exe") == 0)
    assert __version__ in computer.listed()
    assert not (folder / "runtime" / "since dropped.dll").exists()
    assert desktop.read_bytes() == own_shortcut
    assert "Ada" in computer.command(folder, "report")

    computer.uninstall(folder)
    assert (computer.listed().count(__version__), computer.shortcuts()) == (0, [])
    assert list(folder.iterdir()) == [beside]
    assert answered(beside) == answered(database) > 0
    assert not (database.parent / "errors.log").exists()


@installer
def test_a_lab_installs_for_all_users_and_upgrades_that_copy(computer, dist):
    folder = computer.c / "Apps" / "Hangman"
    assert computer.install(dist / "Hangman-Setup.exe") == 0  # the technician's own copy goes
    assert computer.install(dist / "Hangman-Setup.exe", "/AllUsers", r"/D=C:\Apps\Hangman") == 0
    assert computer.install(dist / "Hangman-Setup.exe") == 0
    assert __version__ in computer.listed("HKLM")
    assert not computer.installed.exists()
    assert [computer.user in link.parents for link in computer.shortcuts()] == [False, False]
    assert __version__ in computer.command(folder, "text", "--version")
    computer.uninstall(folder)
    until(lambda: not folder.exists())
    assert (computer.listed("HKLM").count(__version__), computer.shortcuts()) == (0, [])


@installer
@pytest.mark.parametrize("shared", [True, False], ids=["one database", "a database each"])
def test_each_childs_login_has_the_teachers_words_and_sends_its_work(computer, dist, shared):
    folder, teachers = computer.c / "Apps" / "Hangman", ["--db", r"C:\teacher.db"]
    (computer.c / "Zoë's class").mkdir()
    options = ['/Sync="${SystemDrive}\\Zoë\'s class"', r"/D=C:\Apps\Hangman"]
    if shared:
        options.insert(0, "/AllUsers")
    shutil.copy(dist / "Hangman-Setup.exe", computer.c)
    script = computer.c / "install.cmd"  # as typed, since Wine would escape the quotation marks
    script.write_text(f"Hangman-Setup.exe /S {' '.join(options)}\r\n", "cp437")
    assert computer.host("wine", "cmd", "/c", computer.path(script)).returncode == 0
    assert computer.install(dist / "Hangman-Setup.exe") == 0  # an upgrade keeps the settings
    computer.command(folder, "seed", *teachers, "--unit", "Birds", "--words", "owl")
    for login in ("Ada", "Ben"):
        said = computer.command(folder, "text", "--pupil", login, typed="o\nw\nl\n", profile=login)
        assert "You won!" in said
    databases = {file.parent.parent.name for file in computer.c.rglob("hangman.db")}
    assert databases == ({"ProgramData"} if shared else {"Ada", "Ben"})
    computer.command(folder, "sync", *teachers)
    report = computer.command(folder, "report", *teachers)
    assert "Ada" in report
    assert "Ben" in report


@installer
def test_the_folder_runs_from_a_stick_with_its_own_database(computer, dist):
    stick = shutil.copytree(dist / "Hangman", computer.c / "Zoë's stick" / "Hangman")
    beside = computer.path(stick / "hangman.db")
    computer.command(stick, "seed", "--db", beside, "--unit", "Birds", "--words", "owl")
    assert "You won!" in computer.command(stick, "text", "--pupil", "Ada", typed="o\nw\nl\n")
    assert "Ada" in computer.command(stick, "report")
    (computer.c / "Shared").mkdir()
    computer.command(stick, "sync", r"C:\Shared")
    assert list((computer.c / "Shared").iterdir())
    assert not (computer.user / "Hangman" / "hangman.db").exists()


@installer
def test_with_no_tk_a_double_click_says_so_and_logs_it(computer, dist):
    folder = shutil.copytree(dist / "Hangman", computer.c / "Hangman")
    (folder / "runtime" / "_tkinter.pyd").unlink()
    computer.start(computer.path(folder / "Hangman.exe"))
    until(computer.window)
    assert "has no tkinter" in (computer.user / "Hangman" / "errors.log").read_text("utf-8")


@installer
def test_each_bundled_part_has_its_license(dist):
    parts = {"Hangman", "NSIS", "python", "tk", "libsqlite", "openssl", "libffi", "vc14_runtime"}
    assert parts <= {file.stem for file in dist.glob("Hangman/licenses/*.txt")}
    assert b"Regents" in (dist / "Hangman" / "licenses" / "tk.txt").read_bytes()
