"""The sync command, and the syncing that other commands do by themselves."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(tmp_path):
    (tmp_path / "shared").mkdir()

    def run(computer, module, *options, typed="", status=0):
        command = [
            sys.executable,
            "-Xutf8",
            "-m",
            module,
            "--db",
            tmp_path / f"{computer}.db",
            *options,
        ]
        done = subprocess.run(command, cwd=ROOT, input=typed, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


def test_a_weeks_list_and_a_childs_game_travel_by_themselves(run, tmp_path):
    for computer in ("teacher", "lab"):
        assert "Synced with" in run(computer, "hangman.sync", tmp_path / "shared")
    run("teacher", "hangman.seed", "--unit", "Pets", "--words", "cat")
    assert "You won" in run("lab", "hangman", "--text", "--pupil", "Ana", typed="c\na\nt\nn\n")
    (tmp_path / "shared" / "half.hangman-sync").write_bytes(b"Hangman sy")
    said = run("teacher", "hangman.sync")
    assert all(part in said for part in ("1 new result", "New students: Ana.", "half.hangman-sync"))
    assert "half" not in run("teacher", "hangman.sync")


def test_a_folder_that_is_not_there_is_named_and_nothing_is_made(run, tmp_path):
    assert "typo is not there" in run("lab", "hangman.sync", tmp_path / "typo", status=1)
    assert [path.name for path in tmp_path.iterdir()] == ["shared"]
    run("lab", "hangman.sync", tmp_path / "shared")
    run("lab", "hangman.sync", "--stop")
    assert "no sync folder" in run("lab", "hangman.sync", status=1)
