"""What a school does to a database, and what must come of it."""

import os
import sqlite3
import threading
import time
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from hangman.app import options
from hangman.app.classroom import Classroom
from hangman.app.launch import first_visit
from hangman.app.teacher import questions
from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence
from hangman.core.school.grades import TeachersMark
from hangman.report.__main__ import main as report
from hangman.store.backups import backup, copies, erasing, school_year
from hangman.store.database import Damaged, Database
from hangman.store.device import Device
from hangman.store.rows import ScoreRow
from hangman.store.school import class_list, class_tests, marks, pupils, results, settings
from hangman.store.sync.merge import merge
from hangman.store.writes import NewPlace

NOW = datetime(2026, 9, 7, 12)


def do(database, change, *values, **given):
    with database.writing() as db:
        return change(db, *values, **given)


def answer(database, name, typed, when=NOW):
    classroom = Classroom(database.path, lambda: when)
    record(Visit(classroom, Random(1), classroom.pupil_called(name)), typed)
    classroom.close()


def record(visit, typed):
    visit.record("test", "Birds", "heron", typed, "wrong", Evidence.RECALL)


def work(database):
    with database.reading() as db:
        return {p.name: sorted(r.typed for r in results.of_pupil(db, p)) for p in pupils.roster(db)}


@pytest.fixture
def copy(database, tmp_path):
    def copy(name, of=database):
        backup.back_up(of, str(tmp_path / name))
        return Database(str(tmp_path / name))

    return copy


def test_a_name_that_is_not_text_is_refused_and_a_bad_write_holds_up_no_other(database, classroom):
    with pytest.raises(Refusal, match="cannot be read"):
        classroom.pupil_called("Zo\udce9")
    classroom.writer.put(ScoreRow([]), NewPlace("", "play", 2**70, 1))
    record(Visit(classroom, Random(1), classroom.pupil_called("Ana")), "her\udce9n")
    classroom.writer.settle(30)
    assert (work(database), classroom.warning) == ({"Ana": ["her?n"]}, "")


def test_every_answer_given_during_a_restore_is_in_one_file_or_the_other(database, classroom, copy):
    visit = Visit(classroom, Random(1), classroom.pupil_called("Ana"))
    saved, stop, given = copy("saved.db"), threading.Event(), []

    def play():
        while not stop.wait(0.002):
            given.append(str(len(given)))
            record(visit, given[-1])

    player = threading.Thread(target=play)
    player.start()
    try:
        kept = [Database(backup.restore(database, saved.path, NOW)) for _ in range(3)]
    finally:
        stop.set()
        player.join()
    classroom.close()
    assert given
    assert {typed for file in (*kept, database) for typed in work(file).get("Ana", ())} == {*given}


@pytest.mark.parametrize("corrected", [TeachersMark(("heron",)), TeachersMark()])
def test_a_corrected_paper_stands_whichever_way_the_files_are_merged(
    database, add_unit, copy, corrected
):
    do(database, class_list.add, ["Ana"], NOW)
    (ana,) = do(database, pupils.roster)
    test = do(database, class_tests.add, add_unit("Birds", "heron"), NOW.date(), on_paper=True)
    do(database, marks.save, test, ana, TeachersMark(("heron",), frozenset(["heron"])), NOW)
    old = copy("old.db")
    do(database, marks.save, test, ana, corrected, NOW)
    for into, other in ((database, old), (old, database)):
        merge(into, [other.path])
        assert marks.mark_of(do(into, marks.latest_papers, [ana.id])[test.id]) == corrected


def test_a_pupil_erased_by_mistake_and_restored_stays(database, copy):
    answer(database, "Ana", "a")
    saved = copy("saved.db")
    erasing.erase(database, do(database, pupils.roster))
    kept = backup.restore(database, saved.path, NOW)
    assert merge(database, [kept]).roster.erased == []
    assert work(database) == {"Ana": ["a"]}
    assert merge(saved, [kept]).roster.erased == ["Ana"]


def answer_yes_to_all(database, now):
    for question in do(database, questions.pending, now):
        do(database, questions.answer, question, True, now)


def test_results_merge_after_a_new_year_on_a_fast_clock(database, copy):
    answer(database, "Ana", "old")
    missed = copy("missed.db")
    school_year.begin(database, NOW + timedelta(365))
    lab, later = copy("lab.db"), NOW + timedelta(1)
    answer(lab, "Ben", "b", later)
    answer(missed, "Cy", "c", later)
    answer(missed, "Ana", "new", later)
    merge(database, [lab.path, missed.path])
    answer_yes_to_all(database, later)
    assert work(database) == {"Ana": ["new"], "Ben": ["b"], "Cy": ["c"]}


def test_results_from_a_window_left_open_over_a_new_year_are_a_question(database, classroom):
    visit = Visit(classroom, Random(1), classroom.pupil_called("Zebedee"))
    record(visit, "before")
    classroom.writer.settle(30)
    began = classroom.now()
    school_year.begin(database, began)
    classroom.now = lambda: began + timedelta(minutes=5)
    record(visit, "after")
    classroom.close()
    assert work(database) == {}
    answer_yes_to_all(database, classroom.now())
    assert work(database) == {"Zebedee": ["after"]}


def test_a_pupil_whose_results_were_all_held_over_a_new_year_is_a_question(
    database, classroom, lock
):
    classroom.roster()
    classroom.settings()
    with lock():
        record(Visit(classroom, Random(1), classroom.pupil_called("Zebedee")), "held")
        classroom.close()
    later = NOW + timedelta(300)
    school_year.begin(database, later)
    answer(database, "Ben", "new", later + timedelta(1))
    (question,) = do(database, questions.pending, later)
    do(database, questions.answer, question, False, later)
    assert work(database) == {"Ben": ["new"]}


@pytest.mark.parametrize(
    ("edit", "table"),
    [
        ("UPDATE Memberships SET Removed = 'no'", "Memberships"),
        ("UPDATE Results SET Evidence = '' WHERE Typed = 'odd'", "Results"),
        ("UPDATE Results SET Word = x'00ff' WHERE Typed = 'odd'", "Results"),
        ("UPDATE Pupils SET Name = x'4265' WHERE Name = 'Ben'", "Pupils"),
        ("INSERT INTO Settings (Name, Value) VALUES ('misses', x'39')", "Settings"),
        ("UPDATE Results SET Typed = CAST(x'e9' AS TEXT) WHERE Typed = 'odd'", ""),
        ("UPDATE Pupils SET Name = CAST(x'5a6fe9' AS TEXT) WHERE Name = 'Ben'", ""),
    ],
)
def test_a_cell_spoiled_by_hand_stops_nothing_and_is_named(
    database, add_unit, sql, copy, capsys, edit, table
):
    add_unit("Birds", "heron")
    answer(database, "Ana", "herron")
    answer(database, "Ben", "odd")
    other = copy("other.db")
    sql(edit)
    answer(database, "Ana", "hern")
    assert report(["--db", database.path]) == 0
    said = capsys.readouterr()
    assert "Ana" in said.out
    assert f"table {table} " in said.err if table else said.err == ""
    assert merge(other, [database.path]).results == 1


def test_a_merge_makes_no_copy_that_a_kill_could_leave(database, copy, tmp_path, monkeypatch):
    answer(database, "Ana", "a")
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    with backup.snapshot(copy("lab.db").path, 1) as db:
        assert db.execute("PRAGMA database_list").fetchone()[2] == ""
        assert os.listdir(tmp_path / "temp") == []


def test_a_full_temporary_folder_is_named_and_the_stick_is_not_blamed(database, copy, monkeypatch):
    lab, connect = copy("stick.db"), sqlite3.connect

    def cramped(path, **given):
        db = connect(path, **given)
        if not path:
            db.execute("PRAGMA max_page_count = 2")
        return db

    monkeypatch.setattr(sqlite3, "connect", cramped)
    with pytest.raises(Refusal, match="The temporary folder") as refusal:
        merge(database, [lab.path])
    assert "stick" not in str(refusal.value)


def test_options_that_nest_without_end_are_the_defaults(database, classroom):
    Device(database.path).write("options.json", "[" * 100_000)
    assert options.load(classroom) == options.Options()


@pytest.mark.parametrize("known", [True, False])
def test_waiting_for_our_own_writer_is_no_alarm(database, known):
    classroom, locked = Classroom(database.path, timeout=0.01), threading.Event()
    if known:
        classroom.settings()

    def write_slowly():
        with database.writing() as db:
            db.execute("PRAGMA cache_size = 1")  # so that it spills, and locks readers out
            settings.save(db, pin="x" * 500_000)
            locked.set()
            time.sleep(0.5)

    writer = threading.Thread(target=write_slowly)
    writer.start()
    locked.wait()
    classroom.settings()
    assert classroom.reading_warning() == ""
    writer.join()
    classroom.close()


def test_a_few_dated_copies_are_kept_and_a_damaged_file_replaces_none(database, tmp_path):
    answer(database, "Ana", "a")
    for day in range(40):
        copies.keep_todays(database, date(2026, 9, 1) + timedelta(day))
    names = sorted(os.listdir(tmp_path / "class-backups"))
    assert [name[11:16] for name in names] == ["09-21", "09-28", "10-05", "10-08", "10-09", "10-10"]
    Path(database.path).write_bytes(Path(database.path).read_bytes()[:9000])
    with pytest.raises(Damaged):
        copies.keep_todays(database, date(2026, 10, 11))
    (tmp_path / "class-backups" / names[-1]).write_bytes(b"spoiled too")
    assert os.path.basename(backup.latest_good_copy(database, NOW).path) in names[:-1]


def test_a_launch_keeps_a_copy_and_an_emptied_file_is_not_taken_for_a_new_one(database):
    visit = first_visit(database.path, None, "Ana", None)
    record(visit, "a")
    visit.classroom.close()
    (made,) = copies.automatic(database.path)
    assert work(Database(made)) == {"Ana": ["a"]}
    Path(database.path).write_bytes(b"")
    with pytest.raises(Damaged, match="empty"):
        first_visit(database.path, None, None, None)


def test_erasing_reaches_automatic_copies_but_not_the_teachers_own(database, copy, tmp_path):
    answer(database, "Zebedee", "becoz")
    saved = copy("class-backup-2026-09-07.db")
    copies.keep_todays(database, NOW.date())
    backup.restore(database, saved.path, NOW)
    assert erasing.erase(database, do(database, pupils.roster)) == ""
    files = {path.name: b"Zebedee" in path.read_bytes() for path in tmp_path.rglob("*.db")}
    assert (len(files), [name for name in files if files[name]]) == (4, [Path(saved.path).name])
