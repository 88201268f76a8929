"""Syncing through a folder, one promise at a time."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from hangman import shipped
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.store import writes
from hangman.store.backups import backup, copies, erasing
from hangman.store.database import Database
from hangman.store.school import (
    class_list,
    classes,
    editing,
    plans,
    pupils,
    results,
    settings,
    units,
)
from hangman.store.sync import compaction, exchange, sync_file, sync_state
from hangman.store.sync.sync_file import Flaw

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def pair(computer):
    """Two computers that have synced Birds, and an answer of Zebedee's."""
    one, two = computer("one"), computer("two")
    one.add_unit("Birds", "heron wren egret")
    one.answer("Zebedee", "herron")
    one.join()
    two.join()
    return one, two


def settle(*computers):
    for each in computers * 2:
        each.sync()


def folder_text(folder):
    return str([sync_file.read(str(folder), name) for name in os.listdir(folder)])


def test_a_new_computer_needs_only_the_folder(pair, computer):
    one, _ = pair
    one.do(settings.save, misses=9)
    one.do(writes.apply, [writes.NewPlace(one.pupil("Zebedee").id, "learn", 1, 2)])
    one.sync()
    new = computer("new")
    assert new.join().roster.new == ["Zebedee"]
    assert (new.this_week(), new.everything()) == ("Birds", one.everything())
    assert new.do(pupils.places, new.pupil("Zebedee")) == {("learn", 1): 2}


def test_with_nothing_new_nothing_is_written(pair, folder):
    one, two = pair
    settle(one, two)
    before = sorted(os.listdir(folder)), one.path.read_bytes()
    assert one.sync().sent == 0
    assert (sorted(os.listdir(folder)), one.path.read_bytes()) == before


def test_rows_made_by_hand_sync_like_any_other(pair):
    one, two = pair
    with closing(sqlite3.connect(one.path, isolation_level=None)) as db:
        db.execute("INSERT INTO Units (Description) VALUES ('Fish')")
        db.execute("INSERT INTO Words (UnitID, Word) VALUES (last_insert_rowid(), 'trout')")
        db.execute("INSERT INTO Words (UnitID, Word) VALUES (2, CAST(x'636166e9' AS TEXT))")
        db.execute("UPDATE Words SET Word = 'crane' WHERE Word = 'wren'")
        db.execute("DELETE FROM Words WHERE Word = 'egret'")
    settle(one, two)
    assert two.words() == one.words() == {"Birds": "heron crane", "Fish": "trout café"}
    assert one.sync().sent == 0


def test_a_database_made_from_the_bare_schema_syncs(pair, tmp_path, folder):
    with closing(sqlite3.connect(tmp_path / "bare.db")) as db:
        db.executescript(shipped.read("db/schema.sql").decode())
        db.executescript("INSERT INTO Units (Description) VALUES ('Fish')")
    exchange.join(Database(str(tmp_path / "bare.db")), str(folder), pair[0].now)
    pair[0].sync()
    assert "Fish" in pair[0].words()


def test_lists_entered_on_each_computer_become_one(computer):
    one, two = computer("one"), computer("two")
    for pc, birds, fish in (
        (one, "heron wren egret", "cod eel"),
        (two, "Heron wren egret", "pike"),
    ):
        pc.add_unit("Fish", fish)
        pc.add_unit("Birds", birds)
        pc.do(classes.add_group, pc.do(classes.add_class, "5A"), "Red")
        pc.answer("Sam", birds)
    one.join()
    assert two.join().roster.joined == one.sync().roster.joined == ["Sam"]
    settle(one, two)
    assert one.everything() == two.everything()
    found, school = one.do(units.load_all), one.do(classes.load)
    assert sorted((unit.name, len(unit.words)) for unit in found) == [
        ("Birds", 3),
        ("Fish", 1),
        ("Fish", 2),
    ]
    assert (len(school.classes), len(school.groups), one.this_week()) == (1, 1, "Birds")
    birds = next(unit for unit in found if unit.name == "Birds")
    assert [r.global_unit for r in one.do(results.of_pupil, one.pupil("Sam"))] == [
        birds.global_id
    ] * 2


def test_two_groups_lists_of_one_name_stay_two(pair):
    one, two = pair
    one.add_unit("Birds", "heron wren egret owl")
    settle(one, two)
    assert [len(unit.words) for unit in two.do(units.load_all)] == [3, 4]


def test_two_children_of_one_name_can_be_parted_for_good(computer):
    one, two = computer("one"), computer("two")
    one.answer("Sam", "first")
    two.answer("Sam", "second")
    one.join()
    two.join()
    one.sync()
    sam = one.pupil("Sam")
    one.do(class_list.separate, sam, one.do(class_list.records, sam)[1].id, "Sam B")
    two.answer("Sam", "third")
    settle(one, two)
    assert one.work() == two.work() == {"Sam": ["first"], "Sam B": ["second", "third"]}
    assert two.do(pupils.joined_by_name) == []


def test_a_ready_made_unit_does_not_undo_an_edit_or_a_deletion(computer):
    one, two = computer("one"), computer("two", skew_days=30)
    for pc in (one, two):
        for name, word in (("Birds", "heron"), ("Fish", "perch")):
            pc.do(units.add, Unit(name, (Word(word), Word("cod")), collection="Animals"))
    one.do(editing.remove_words, [2])
    one.do(units.remove, 2)
    two.join()
    one.join()
    two.sync()
    assert one.words() == two.words() == {"Birds": "heron"}


@pytest.mark.parametrize("skew", [400, -9000])
def test_a_change_outranks_what_its_computer_had_seen_whatever_the_clocks_say(pair, computer, skew):
    one, _ = pair
    odd = computer("odd", skew)
    odd.join()
    for number, (pc, other) in enumerate([(odd, one), (one, odd), (odd, one)]):
        pc.add_unit(f"Week {number}", "cat")
        pc.do(settings.save, misses=3 + number)
        group = pc.do(classes.add_group, "", f"Group {number}")
        pc.do(class_list.move, [pc.pupil("Zebedee")], "first", group, pc.now.date())
        settle(pc, other)
        assert (pc.this_week(), other.this_week()) == (f"Week {number}",) * 2
        assert (other.do(settings.load).misses, other.pupil("Zebedee").group_id) == (
            3 + number,
            group,
        )


def test_clones_and_wiped_computers_never_overwrite_each_other(pair, computer, tmp_path):
    one, two = pair
    shutil.copy(one.path, tmp_path / "image.db")
    for typed in "abc":
        shutil.copy(tmp_path / "image.db", two.path)
        two.answer("Zebedee", typed)
        two.sync()
    one.sync()
    assert one.work() == {"Zebedee": ["a", "b", "c", "herron"]}


@pytest.mark.parametrize("first", ["lab", "clone"])
def test_upgraded_clones_agree_and_ties_go_to_the_one_that_started_the_folder(computer, first):
    pcs = {name: computer(name) for name in ("lab", "clone")}
    for name, pc in pcs.items():
        shutil.copy(FIXTURES / f"format-1-{name}.db", pc.path)
    for name in sorted(pcs, key=lambda name: name != first):
        pcs[name].join()
    lab, clone = pcs.values()
    settle(lab, clone)
    assert lab.everything() == clone.everything()
    expected = {"lab": ("Fish", 9), "clone": ("Trees", 5)}[first]
    assert (clone.this_week(), clone.do(settings.load).misses) == expected
    assert (len(lab.words()), list(lab.work())) == (4, ["Ana", "Ben", "Cy", "Dee"])


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda data: data[: len(data) // 2], Flaw.INCOMPLETE),
        (lambda data: b"", Flaw.INCOMPLETE),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), Flaw.INCOMPLETE),
        (lambda data: data.replace(b"sync 2", b"sync 3", 1), Flaw.NEWER),
    ],
)
def test_a_flawed_file_is_named_once_left_alone_and_tried_again(pair, folder, spoil, flaw):
    one, two = pair
    before = set(folder.iterdir())
    one.answer("Zebedee", "late")
    one.sync()
    (path,) = set(folder.iterdir()) - before
    whole = path.read_bytes()
    path.write_bytes(spoil(whole))
    assert (two.sync().flawed, two.sync().flawed) == ({path.name: flaw}, {})
    assert path.read_bytes() == spoil(whole)
    path.write_bytes(whole)
    assert (two.sync().results, two.do(sync_state.status).flawed) == (1, {})


def test_what_a_lost_file_held_is_sent_again(pair, folder, computer):
    for path in folder.iterdir():
        path.unlink()
    pair[1].sync()
    new = computer("new")
    new.join()
    assert new.everything() == pair[0].everything()


def test_a_pulled_stick_and_a_full_one_lose_nothing(pair, folder, monkeypatch):
    one, two = pair
    one.answer("Zebedee", "new")
    folder.rename(folder.with_name("pulled"))
    with pytest.raises(Refusal, match="is not there"):
        one.sync()
    assert not folder.exists()
    folder.with_name("pulled").rename(folder)
    before = sorted(os.listdir(folder))

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in str(one.sync().unsent)
    assert sorted(os.listdir(folder)) == before
    settle(one, two)
    assert two.work() == {"Zebedee": ["herron", "new"]}


def test_another_teachers_stick_in_the_same_place_is_not_synced(pair, folder, computer):
    shutil.rmtree(folder)
    folder.mkdir()
    other = computer("other")
    other.answer("Stranger", "x")
    other.join()
    with pytest.raises(Refusal, match="right stick"):
        pair[0].sync()
    assert exchange.preview(str(folder)).classes == {"": ["Stranger"]}
    assert list(pair[0].work()) == ["Zebedee"]


def test_the_folder_stays_small(pair, folder, computer, monkeypatch):
    monkeypatch.setattr(compaction, "MOST_FILES", 6)
    for number in range(30):
        pair[number % 2].answer("Zebedee", str(number))
        pair[number % 2].sync()
        assert len(os.listdir(folder)) <= 8
    new = computer("new")
    new.join()
    assert len(new.work()["Zebedee"]) == 31


def test_an_erasure_reaches_every_computer_its_copies_and_a_retired_computers_files(pair, folder):
    one, retired = pair
    retired.answer("Zebedee", "becoz")
    retired.answer("Ben", "kept")
    settle(retired, one)
    copies.keep_todays(retired.database, date(2026, 9, 7))
    shutil.copy(min(folder.iterdir()), folder / "x (conflicted copy).hangman-sync")
    erasing.erase(one.database, [one.pupil("Zebedee")])
    one.sync()
    text = folder_text(folder)
    assert ("Zebedee" in text, "becoz" in text, "kept" in text) == (False, False, True)
    assert retired.sync().roster.erased == ["Zebedee"]
    files = list(retired.path.parent.rglob("*.db"))
    assert [b"Zebedee" in path.read_bytes() for path in files] == [False, False]


def test_a_restore_is_a_new_change_and_newer_answers_come_back(pair, tmp_path):
    one, two = pair
    backup.back_up(one.database, str(tmp_path / "saved.db"))
    erasing.erase(one.database, [one.pupil("Zebedee")])
    one.do(units.remove, 1)
    one.add_unit("Mistake", "oops")
    one.do(settings.save, misses=3)
    two.answer("Ben", "newer")
    settle(one, two)
    backup.restore(one.database, str(tmp_path / "saved.db"), one.now)
    settle(one, two)
    assert one.everything() == two.everything()
    assert (two.words(), two.this_week()) == ({"Birds": "heron wren egret"}, "Birds")
    assert two.work() == {"Ben": ["newer"], "Zebedee": ["herron"]}
    assert two.do(settings.load) == settings.Settings()


def test_a_computer_that_has_stopped_keeps_its_class_and_can_join_again(pair):
    one, two = pair
    exchange.stop(two.database)
    with pytest.raises(Refusal, match="no sync folder"):
        two.sync()
    two.answer("Zebedee", "alone")
    two.do(plans.use_now, 0, two.now.date())
    two.join()
    one.sync()
    assert (one.work(), one.this_week()) == ({"Zebedee": ["alone", "herron"]}, None)
