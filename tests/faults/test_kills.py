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

import pytest

from hangman.store.database import Database
from hangman.store.migrations import steps
from hangman.store.sync import exchange, sync_file

HERE = Path(__file__).parent
WORDS = 7**3  # in each of the worker's units


def kills(work, path, sql, times=25):
    """After each kill, yields the numbers of the pieces that the worker said were committed."""
    rng, last = Random(work), 0
    for _ in range(times):
        with subprocess.Popen(
            [sys.executable, HERE / "worker.py", work, path, str(last + 2)],
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(HERE.parent.parent)},
        ) as worker:
            said = worker.stdout.readline()  # it is under way
            time.sleep(rng.uniform(0, 0.06))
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
    database, sql, work, query, size
):
    committed = set()
    for done in kills(work, database.path, sql):
        committed.update(f"unit {number}" for number in done)
        found = dict(sql(query))
        assert set(found.values()) == {size}
        assert committed <= found.keys()


def test_the_folder_has_all_that_was_sent_wherever_a_sync_is_killed(database, sql, tmp_path):
    folder, sent = f"{database.path}.folder", set()
    os.mkdir(folder)
    for done in kills("syncing", database.path, sql, times=8):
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
