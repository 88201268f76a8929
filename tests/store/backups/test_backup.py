import os
from datetime import date, datetime
from pathlib import Path

import pytest

from hangman.core.refusal import Refusal
from hangman.store.backups import copies, erasing, school_year
from hangman.store.backups.backup import back_up, latest_good_copy, restore
from hangman.store.database import Database
from hangman.store.school import class_list, pupils

NOW = datetime(2027, 8, 30, 9)


def enrol(database, name):
    with database.writing() as db:
        class_list.add(db, [name], NOW)
        db.execute("INSERT INTO Results (PupilID, Typed) SELECT ID, 'becoz' FROM Pupils")


def names(path):
    with Database(path).reading() as db:
        return [pupil.name for pupil in pupils.roster(db)]


@pytest.fixture
def saved(database, tmp_path):
    """A backup that has Ana, of a database that has gained Ben since."""
    enrol(database, "Ana")
    back_up(database, str(tmp_path / "saved.db"))
    enrol(database, "Ben")
    return str(tmp_path / "saved.db")


def test_restore_keeps_a_copy_of_what_it_changes_and_only_reads_the_backup(database, saved):
    before = Path(saved).read_bytes()
    with database.writing() as db:
        class_list.rename(db, pupils.roster(db)[0], "Anna")
    first, second = restore(database, saved, NOW), restore(database, saved, NOW)
    assert os.path.basename(first) == "class-before-restore-2027-08-30.db"
    assert (names(first), names(second)) == (["Anna", "Ben"], ["Ana", "Ben"])
    assert (names(database.path), Path(saved).read_bytes()) == (["Ana", "Ben"], before)


def test_a_backup_replaces_an_earlier_one(database, saved):
    back_up(database, saved)
    assert names(saved) == ["Ana", "Ben"]


def test_a_damaged_database_does_not_replace_a_good_backup(database, saved):
    Path(database.path).write_bytes(Path(database.path).read_bytes()[:9000])
    with pytest.raises(Refusal, match="damaged"):
        back_up(database, saved)
    assert names(saved) == ["Ana"]


def test_a_backup_is_refused_where_it_cannot_go(database, tmp_path):
    with pytest.raises(Refusal, match="the database itself"):
        back_up(database, database.path)
    with pytest.raises(Refusal, match="could not be written"):
        back_up(database, str(tmp_path / "nowhere" / "saved.db"))
    assert os.listdir(tmp_path) == ["class.db"]


@pytest.mark.parametrize("spoil", [lambda data: data[:9000], lambda data: b"junk" + data[4:]])
def test_a_damaged_database_can_be_restored_and_is_kept_byte_for_byte(database, saved, spoil):
    damaged = spoil(Path(database.path).read_bytes())
    Path(database.path).write_bytes(damaged)
    kept = restore(database, saved, NOW)
    assert (names(database.path), Path(kept).read_bytes()) == (["Ana"], damaged)


def test_a_missing_database_can_be_restored(database, saved):
    os.remove(database.path)
    assert restore(database, saved, NOW) == ""
    assert names(database.path) == ["Ana"]


def test_a_damaged_backup_changes_nothing(database, saved, tmp_path):
    data = Path(saved).read_bytes()
    Path(saved).write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))
    with pytest.raises(Refusal, match=r"saved\.db is damaged"):
        restore(database, saved, NOW)
    assert names(database.path) == ["Ana", "Ben"]
    assert sorted(os.listdir(tmp_path)) == ["class.db", "saved.db"]


@pytest.mark.parametrize(
    "act", [restore, lambda database, _, now: school_year.begin(database, now)]
)
def test_a_locked_database_is_refused_and_no_stray_copy_is_left(database, saved, tmp_path, act):
    with database.writing(), pytest.raises(Refusal, match="locked"):
        act(Database(database.path, timeout=0), saved, NOW)
    assert sorted(os.listdir(tmp_path)) == ["class.db", "saved.db"]


def test_the_copy_with_the_most_recent_work_is_offered_whatever_its_name_and_time(database):
    days = [date(2031, 1, 6), date(2027, 8, 29), date(2027, 8, 30)]  # the first had a fast clock
    for name, day in zip(["Ana", "Ben", "Cy"], days, strict=True):
        enrol(database, name)
        copies.keep_todays(database, day)
    with database.reading() as db:
        ana = pupils.roster(db)[0]
    erasing.erase(database, [ana])
    for age, path in enumerate(reversed(copies.automatic(database.path))):
        os.utime(path, (2e9 - age, 2e9 - age))
    assert names(latest_good_copy(database, NOW).path) == ["Ben", "Cy"]
