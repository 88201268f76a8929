"""A process killed at a random moment, again and again, for each kind of work."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from hangman.store import undo
from hangman.store.backups import backup
from hangman.store.database import Database
from hangman.store.migrations import steps
from hangman.store.school import class_list, class_tests, pupils, results, units
from hangman.store.sync import exchange, sync_file

HERE = Path(__file__).parent
WORDS = 7**3  # in each of the worker's units


@pytest.fixture(params=[2, pytest.param(25, marks=pytest.mark.slow)])
def times(request):
    return request.param


def kills(work, path, sql, times, within=0.06):
    """After each kill, yields the numbers of the pieces that the worker said were committed.

    The kill comes `within` so many seconds of the first piece's end.
    """
    rng, last = Random(work), 0
    for _ in range(times):
        with subprocess.Popen(
            [sys.executable, HERE / "worker.py", work, path, str(last + 2)],
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(HERE.parent.parent)},
        ) as worker:
            said = worker.stdout.readline()  # it is under way
            time.sleep(rng.uniform(0, within))
            assert worker.poll() is None
            worker.kill()
            said += worker.stdout.read()
        done = [int(number) for number in said.split()]
        last = done[-1]
        assert sql("PRAGMA integrity_check") == [("ok",)]
        yield done


@pytest.mark.parametrize(
    ("work", "query", "size"),
    [
        (
            "importing",
            "SELECT Description, (SELECT count(*) FROM Words WHERE UnitID = Units.ID) FROM Units",
            WORDS,
        ),
        ("playing", "SELECT Unit, count(*) FROM Results GROUP BY Unit", 1),
        ("merging", "SELECT Unit, count(*) FROM Results GROUP BY Unit", WORDS),
    ],
    ids=["import", "play", "merge"],
)
def test_each_piece_is_all_or_nothing_and_nothing_committed_is_lost(
    database, sql, times, work, query, size
):
    committed = set()
    for done in kills(work, database.path, sql, times):
        committed.update(f"unit {number}" for number in done)
        found = dict(sql(query))
        assert set(found.values()) == {size}
        assert committed <= found.keys()


def test_the_folder_has_all_that_was_sent_wherever_a_sync_is_killed(database, sql, times, tmp_path):
    folder, sent = f"{database.path}.folder", set()
    os.mkdir(folder)
    for done in kills("syncing", database.path, sql, times):
        sent.update(f"unit {number}" for number in done)
        files = [sync_file.read(folder, name) for name in sync_file.listing(folder)]
        assert sent <= {row.unit for file in files for row in file.results}
    new = Database(str(tmp_path / "new.db"))
    for each in (database, new):
        exchange.join(each, folder, datetime.now())
    with new.reading() as db:
        assert db.execute("SELECT count(*) FROM Results").fetchall() == sql(
            "SELECT count(*) FROM Results"
        )


@pytest.mark.slow
@pytest.mark.parametrize("released", [1, 2])
def test_a_migration_is_all_or_nothing(tmp_path, released):
    def sql(statement):
        with closing(sqlite3.connect(path)) as db:
            return db.execute(statement).fetchall()

    def whole_file():
        names = sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name: sql(f"SELECT count(*) FROM {name}") for (name,) in names}

    path = tmp_path / "old.db"
    for copy in (path, tmp_path / "released.db"):
        shutil.copy(HERE.parent / "fixtures" / f"format-{released}-lab.db", copy)
    expected = {released: whole_file()}
    Database(str(path)).verify()
    expected[steps.VERSION] = whole_file()
    seen = set()
    for _ in kills("migrating", str(path), sql, times=12):
        ((version,),) = sql("PRAGMA user_version")
        seen.add(version)
        assert whole_file() == expected[version]
    assert released in seen  # some kills came before the commit


def words_by_unit(db):
    return {unit.name: {word.text for word in unit.words} for unit in units.load_all(db)}


def test_an_undo_is_all_or_nothing_and_its_step_goes_with_it(database, sql, times):
    for _ in kills("undoing", database.path, sql, times):
        with database.reading() as db:
            sizes = [len(words) for words in words_by_unit(db).values()]
            assert sizes == ([WORDS] if undo.latest(db) else [])


def test_a_correction_reaches_every_unit_and_its_answers_or_none(database, add_unit, sql, times):
    for number in range(10):
        add_unit(f"unit {number}", "typo")
    with database.writing() as db:
        class_list.add(db, ["Ana"], datetime.now())
        (ana,) = pupils.roster(db)
    sql(
        "INSERT INTO Results (ID, PupilID, GlobalUnit, Word)"
        " SELECT GlobalID, ?, GlobalID, 'typo' FROM Units",
        ana.id,
    )
    for _ in kills("correcting", database.path, sql, times):
        with database.reading() as db:
            (spelling,) = set.union(*words_by_unit(db).values())
            assert spelling != "typo"
            assert [result.word for result in results.of_pupil(db, ana)] == [spelling] * 10


def test_marks_are_saved_whole_with_their_step_and_none_is_lost(database, add_unit, sql, times):
    unit_id, now = add_unit("Birds", "wren"), datetime.now()
    with database.writing() as db:
        class_list.add(db, [f"Pupil {number}" for number in range(25)], now)
        class_tests.add(db, unit_id, now.date(), on_paper=True)
    for done in kills("marking", database.path, sql, times):
        ((points, papers),) = sql("SELECT Points, count(*) FROM Papers GROUP BY Points")
        assert (points >= done[-1], papers) == (True, 25)
        with database.reading() as db:
            assert undo.latest(db) == f"Mark {points}"


def test_a_restore_is_all_or_nothing_and_keeps_every_answer(database, add_unit, sql, times):
    add_unit("Birds", *(f"bird {letter}" for letter in ascii_lowercase))
    backed_up = []
    for number in range(2):
        sql("UPDATE Words SET Word = Word || 's'")
        backup.back_up(database, f"{database.path}.backup-{number}")
        with database.reading() as db:
            backed_up.append(words_by_unit(db))
    answered = set()
    for done in kills("restoring", database.path, sql, times, within=0.3):
        answered.update(f"unit {number}" for number in done)
        assert answered <= {unit for (unit,) in sql("SELECT Unit FROM Results")}
        with database.reading() as db:
            assert words_by_unit(db) in backed_up


def test_a_new_year_is_all_or_nothing_and_never_begins_without_its_archive(database, sql, times):
    for _ in kills("ending_year", database.path, sql, times, within=0.15):
        with database.reading() as db:
            assert len(pupils.roster(db)) in (0, 20)
            last_years = {pupil.name for pupil in pupils.last_years(db)}
    archived = set()
    for path in set(Path(database.path).parent.rglob("*.db")) - {Path(database.path)}:
        with backup.snapshot(str(path), 1) as archive:  # which refuses one that is not whole
            archived.update(pupil.name for pupil in pupils.roster(archive))
    assert last_years
    assert last_years <= archived
