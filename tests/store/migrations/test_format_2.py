"""A lab's term in format 2 and sync 1. tests/fixtures/write_format_2_lab.py shows what is in it."""

import csv
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from hangman.core.refusal import Refusal
from hangman.core.school.pupils import Support
from hangman.report.__main__ import main as report
from hangman.store import odd_rows
from hangman.store.backups import erasing
from hangman.store.migrations import format_2
from hangman.store.school import holidays, pupils, settings

FIXTURES = Path(__file__).parents[2] / "fixtures"


def raw(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def table(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def teacher(computer, folder):
    """The teacher's computer, not yet upgraded, with its folder."""
    shutil.copytree(FIXTURES / "sync-1-lab", folder, dirs_exist_ok=True)
    teacher = computer("teacher")
    shutil.copy(FIXTURES / "format-2-lab.db", teacher.path)
    raw(teacher.path, "UPDATE Notes SET Value = ? WHERE Name = 'sync folder'", str(folder))
    return teacher


@pytest.fixture(params=["the database", "the folder", "the folder, backwards"])
def upgraded(request, teacher, computer, folder):
    if request.param == "the database":
        return teacher
    new = computer("new")
    if request.param == "the folder, backwards":
        files = {path: path.read_bytes() for path in sorted(folder.iterdir(), reverse=True)}
        for path in files:
            path.unlink()
        for path, data in files.items():
            path.write_bytes(data)
            new.join()
    new.join()
    return new


def test_the_reports_are_those_that_the_release_wrote(upgraded, tmp_path):
    words, grades = tmp_path / "words.csv", tmp_path / "grades.csv"
    assert (
        report(["--db", str(upgraded.path), "--csv", str(words), "--gradebook", str(grades)]) == 0
    )
    assert table(grades) == table(FIXTURES / "format-2-lab-gradebook.csv")
    assert table(words) == table(FIXTURES / "format-2-lab.csv")


def test_pupils_settings_and_holidays_are_all_there(upgraded):
    assert list(upgraded.work()) == ["Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus"]
    assert upgraded.pupil("Cy").support == Support(word_limit=2, large_text=True)
    assert upgraded.do(pupils.places, upgraded.pupil("Ana")) == {("learn", 1): 2}
    assert upgraded.do(settings.load, "first") == settings.Settings(misses=9, locked=True)
    assert upgraded.do(holidays.load) == {date(2025, 10, 20), date(2025, 12, 22)}
    assert upgraded.do(odd_rows.find) == []


def test_an_upgraded_computer_and_a_new_one_agree_and_leave_the_old_files(
    teacher, computer, folder
):
    old_files, new = set(folder.iterdir()), computer("new")
    new.join()
    synced = teacher.sync()
    assert (synced.results, synced.flawed) == (0, {})
    new.sync()
    assert new.everything() == teacher.everything()
    assert old_files < set(folder.iterdir())


def test_stamps_are_kept(teacher):
    stamps = "SELECT Key, Stamp FROM Changes WHERE TableName IN ('Words', 'Plans', 'Settings')"
    before = raw(teacher.path, stamps)
    supports = raw(teacher.path, "SELECT Stamp FROM Changes WHERE TableName = 'Supports'")
    assert teacher.sql(stamps) == before
    assert supports == teacher.sql(
        "SELECT Stamp FROM Changes WHERE TableName = 'PupilSettings' AND Key LIKE '%word_limit'"
    )


def test_an_erasure_reaches_the_copy_that_stays_in_format_2(teacher):
    assert erasing.erase(teacher.database, [teacher.pupil("Ben")]) == ""
    aside = teacher.path.with_name("class-format-2.db")
    assert raw(aside, "PRAGMA user_version") == [(2,)]
    assert (b"hurun" in aside.read_bytes(), b"owel" in aside.read_bytes()) == (False, True)


def test_an_upgrade_that_fails_changes_nothing(teacher, monkeypatch):
    before = teacher.path.read_bytes()
    monkeypatch.setattr(format_2, "_join_first_class", lambda db: db.execute("DELETE FROM Nowhere"))
    with pytest.raises(Refusal):
        teacher.database.verify()
    assert teacher.path.read_bytes() == before


def test_what_was_made_or_spoiled_by_hand_does_not_stop_the_upgrade(teacher):
    raw(teacher.path, "UPDATE Supports SET WordLimit = 'ten'")
    raw(teacher.path, "UPDATE Tests SET Day = 'soon' WHERE Pretest")
    raw(teacher.path, "CREATE VIEW Mine AS SELECT Word FROM Words")
    raw(teacher.path, 'CREATE INDEX "my index" ON Results (Word)')
    assert teacher.pupil("Cy").support == Support()
    assert teacher.sql("SELECT count(*) FROM Mine") == [(11,)]
