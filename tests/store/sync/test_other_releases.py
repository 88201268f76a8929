"""This release shares a folder with the one before it, and with one that has more in its schema."""

import io
import os
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from hangman.core.school.grades import TeachersMark
from hangman.report import sync_summary
from hangman.store.backups import erasing
from hangman.store.school import class_tests, marks
from hangman.store.sync import compaction, sync_file, sync_state

ROOT = Path(__file__).parents[3]
RELEASE = "0fb73b0"  # the last with database 2 and sync 1


class OtherComputer:
    """A computer that runs another release's commands."""

    def __init__(self, program, path):
        self.program, self.path = program, path

    def run(self, command, *options):
        own = {"PYTHONPATH": str(self.program), "COMPUTERNAME": "LAB-2", "PYTHONUTF8": "1"}
        done = subprocess.run(
            [sys.executable, "-m", f"hangman.{command}", "--db", self.path, *options],
            cwd=self.program,
            env=os.environ | own,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    def answer(self, name, typed):
        self.sql(
            "INSERT INTO Results (PupilID, Unit, Word, Typed, Outcome, Evidence)"
            " SELECT ID, 'Birds', 'heron', ?, 'wrong', 'recall' FROM Pupils WHERE Name = ?",
            typed,
            name,
        )


def folder_text(folder):
    return str([sync_file.read(str(folder), name) for name in os.listdir(folder)])


@pytest.fixture(scope="module")
def released_program(tmp_path_factory):
    """From the repository's history. Without that, only the fixtures of sync 1 are tested."""
    command = ["git", "archive", "--format=zip", RELEASE, "hangman", "db"]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs git, and a clone whose history has {RELEASE}")
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


@pytest.fixture
def old(released_program, tmp_path, folder):
    """A computer that stays on the release, in a lab where Ana and Zebedee have answered."""
    old = OtherComputer(released_program, tmp_path / "old.db")
    old.run("seed", "--unit", "Birds", "--words", "heron", "wren")
    old.sql("INSERT INTO Pupils (Name) VALUES ('Ana'), ('Zebedee')")
    old.answer("Ana", "first")
    old.answer("Zebedee", "becoz")
    old.run("sync", folder)
    return old


@pytest.fixture
def upgraded(old, computer):
    upgraded = computer("teacher")
    upgraded.now = datetime.now()
    shutil.copy(old.path, upgraded.path)
    return upgraded


def test_work_keeps_coming_from_a_computer_that_is_not_upgraded(old, upgraded, folder, monkeypatch):
    monkeypatch.setattr(compaction, "MOST_FILES", 2)
    old_files = set(folder.iterdir())
    upgraded.add_unit("Fish", "cod eel")
    for number in range(6):
        upgraded.answer("Zebedee", str(number))
        upgraded.sync()
    assert old_files < set(folder.iterdir())
    old.answer("Ana", "second")
    old.sql("INSERT INTO Tests (ID, Unit, Day, OnPaper) VALUES ('t', 'Birds', '2025-09-12', 1)")
    old.sql(
        "INSERT INTO Papers SELECT ID, 't', '2025-09-12T12:00:00.000000Z', ?, 'wren' FROM Pupils",
        "heron\nwren",
    )
    assert "newer Hangman" in old.run("sync")
    assert "nothing new; nothing to send" in old.run("sync")
    assert old.sql("SELECT count(*) FROM Results") == [(3,)]
    upgraded.sync()
    assert {"first", "second"} <= set(upgraded.work()["Ana"])
    gradebook = OtherComputer(ROOT, upgraded.path).run("report", "--gradebook", "-")
    assert "Ana,,,50%" in gradebook


@pytest.mark.parametrize("deleted_on_old", [True, False])
def test_a_mark_keeps_a_test_that_the_other_release_deleted(old, upgraded, deleted_on_old):
    old.sql("INSERT INTO Tests (ID, Unit, Day, OnPaper) VALUES ('t', 'Birds', '2025-09-12', 1)")
    old.run("sync")
    upgraded.sync()
    (test,) = upgraded.do(class_tests.load)
    if deleted_on_old:
        old.sql("DELETE FROM Tests")
        mark = TeachersMark(("heron", "wren"), frozenset(["wren"]))
        upgraded.do(marks.save, test, upgraded.pupil("Ana"), mark, upgraded.now)
    else:
        upgraded.do(class_tests.delete, test.id)
        old.sql("INSERT INTO Papers SELECT ID, 't', '', ?, 'wren' FROM Pupils", "heron\nwren")
    old.run("sync")
    upgraded.sync()
    assert "Ana,,,50%" in OtherComputer(ROOT, upgraded.path).run("report", "--gradebook", "-")


def test_a_computer_is_named_until_it_is_upgraded(old, upgraded):
    def warnings():
        upgraded.sync()
        return sync_summary.computer_warnings(upgraded.do(sync_state.heard), upgraded.now)

    upgraded.add_unit("Fish", "cod eel")
    assert warnings()[0].startswith("Upgrade Hangman on LAB-2.")
    old.run("sync")
    old.answer("Ana", "not sent before the upgrade")
    old.program = ROOT
    old.run("sync")
    assert warnings() == []
    assert len(upgraded.work()["Ana"]) == 2
    assert old.sql("SELECT Description FROM Units") == [("Birds",), ("Fish",)]


def test_an_erasure_reaches_a_computer_that_is_not_upgraded(old, upgraded, folder, computer):
    erasing.erase(upgraded.database, [upgraded.pupil("Zebedee")])
    upgraded.sync()
    assert "becoz" not in folder_text(folder)
    old.answer("Zebedee", "becoz again")
    old.answer("Ana", "second")
    assert "Erased here, as on another computer: Zebedee." in old.run("sync")
    assert old.sql("SELECT Typed FROM Results ORDER BY Typed") == [("first",), ("second",)]
    assert "becoz" not in folder_text(folder)
    new = computer("new")
    new.join()
    assert new.work() == {"Ana": ["first", "second"]}


@pytest.fixture(scope="module")
def later_program(tmp_path_factory):
    """This program after the schema change of docs/architecture.md: two columns and a table."""
    folder = tmp_path_factory.mktemp("later")
    for part in ("hangman", "db"):
        shutil.copytree(ROOT / part, folder / part)

    def edit(name, old, new):
        text = (folder / name).read_text("utf-8")
        assert text.count(old) == 1
        (folder / name).write_text(text.replace(old, new), "utf-8")

    def add_column(table, row, column, default):
        start = f"CREATE TABLE {table} (\n"
        edit("db/schema.sql", start, f"{start}{column} TEXT NOT NULL DEFAULT '{default}',\n")
        classes = (folder / "hangman/store/rows.py").read_text("utf-8").split("\n\n\n")
        (source,) = [each for each in classes if each.startswith(f"class {row}(")]
        field = f"\n    {column.lower()}: str = '{default}'"
        edit("hangman/store/rows.py", source, source.rstrip("\n") + field)

    add_column("Units", "UnitRow", "Color", "plain")
    add_column("Results", "ResultRow", "Mood", "calm")
    stickers = (
        "CREATE TABLE Stickers (PupilID TEXT, Day TEXT, Shape TEXT, PRIMARY KEY (PupilID, Day));"
    )
    edit("db/schema.sql", "user_version = 3;", f"user_version = 4;\n{stickers}")
    row = "class StickerRow(NamedTuple):\n    pupil_id: str\n    day: str\n    shape: str\n"
    edit("hangman/store/rows.py", "class UnitRow(", f"{row}class UnitRow(")
    table = '_shared(SharedTable("Stickers", rows.StickerRow, 2, personal=True))'
    edit("hangman/store/tables.py", "\nSCORES = ", f"\n{table}\nSCORES = ")
    edit("hangman/store/migrations/steps.py", "VERSION = 3", "VERSION = 4")
    edit("hangman/store/migrations/steps.py", "2.upgrade,", "2.upgrade, 3: schema.rebuild,")
    return folder


@pytest.fixture
def ours(computer):
    ours = computer("ours")
    ours.add_unit("Birds", "heron wren")
    ours.answer("Zebedee", "first")
    ours.join()
    return ours


@pytest.fixture
def later(later_program, ours, tmp_path):
    """A clone of ours that has been upgraded, and has used what is new."""
    later = OtherComputer(later_program, tmp_path / "later.db")
    shutil.copy(ours.path, later.path)
    later.run("sync")
    assert later.sql("SELECT Description, Color FROM Units") == [("Birds", "plain")]
    later.sql("UPDATE Units SET Color = 'red', Tip = 'from later'")
    later.sql("INSERT INTO Stickers SELECT ID, '2026-09-07', 'unicorn' FROM Pupils")
    later.answer("Zebedee", "second")
    later.sql("UPDATE Results SET Mood = 'glad' WHERE Typed = 'second'")
    later.run("sync")
    assert ours.sync().flawed == {}
    return later


def what_is_new(later):
    return (
        later.sql("SELECT Description, Tip, Color FROM Units ORDER BY Description"),
        later.sql("SELECT Typed, Mood FROM Results ORDER BY Typed"),
        later.sql("SELECT Shape FROM Stickers"),
    )


def test_what_a_later_release_adds_is_kept_passed_on_and_there_after_an_upgrade(
    ours, later, folder, tmp_path
):
    assert ours.work() == {"Zebedee": ["first", "second"]}
    assert ours.sql("SELECT Tip FROM Units") == [("from later",)]
    ours.sql("UPDATE Units SET Tip = 'from ours'")
    ours.add_unit("Fish", "cod")
    for path in folder.iterdir():
        path.unlink()
    ours.sync()  # so all that is in the folder has passed through this release
    expected = (
        [("Birds", "from ours", "red"), ("Fish", "", "plain")],
        [("first", "calm"), ("second", "glad")],
        [("unicorn",)],
    )
    new = OtherComputer(later.program, tmp_path / "new.db")
    for each in (new, later):
        each.run("sync", folder)
        assert what_is_new(each) == expected
    upgraded = OtherComputer(later.program, ours.path)
    upgraded.run("sync", "--stop")
    assert what_is_new(upgraded) == expected


def test_an_erasure_reaches_a_table_that_only_a_later_release_has(ours, later, folder):
    assert b"unicorn" in ours.path.read_bytes()
    erasing.erase(ours.database, [ours.pupil("Zebedee")])
    ours.sync()
    assert b"unicorn" not in ours.path.read_bytes()
    assert "unicorn" not in folder_text(folder)
    later.run("sync")
    assert later.sql("SELECT * FROM Stickers") == []
