"""A process killed at a random moment, 25 times for each kind of work."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

HERE = Path(__file__).parent
WORDS = 7**3  # in each of the worker's units


def kills(work, path, sql):
    """After each kill, yields the numbers of the pieces that the worker said were committed."""
    rng, last = Random(work), 0
    for _ in range(25):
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


def test_a_migration_is_all_or_nothing(database, add_unit, sql):
    add_unit("Many", *(f"word{number}" for number in range(5000)))
    for done in kills("migrating", database.path, sql):
        ((version,),) = sql("PRAGMA user_version")
        assert version > done[-1]
        assert sql("SELECT Position, count(*) FROM Words GROUP BY 1") == [(version - 1, 5000)]
