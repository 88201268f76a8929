"""How long the sync command takes for 30 computers and a class's year, and for ten times that."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from statistics import median

from hangman.core.school.ids import new_id
from hangman.shipped import PACKAGE
from hangman.store.database import Database
from hangman.store.sync import exchange, facts
from tools.benchmarks.reports import YEAR, make_class

COMPUTERS = 30
TURN = 28  # answers


def _seconds(path: str, *folder: str) -> float:
    """Of the whole command, from starting Python to its last line."""
    command = [sys.executable, "-m", "hangman.sync", "--db", path, *folder]
    start = time.perf_counter()
    subprocess.run(command, cwd=os.path.dirname(PACKAGE), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def _take_turn(path: str, computer: int) -> None:
    """One database plays the part of each computer in turn, since only their files matter."""
    os.environ["COMPUTERNAME"] = f"lab-{computer:02}"
    with Database(path).writing() as db:
        answers = list(islice(facts.read_results(db), TURN))
        facts.take_results(db, [(new_id(), *answer[1:]) for answer in answers])
    exchange.sync(Database(path), datetime.now())


def _figures(scratch: str, results: int) -> dict[str, float]:
    lab, new, folder = (os.path.join(scratch, name) for name in ("lab.db", "new.db", "shared"))
    os.mkdir(folder)
    make_class(lab, results)
    exchange.join(Database(lab), folder, datetime.now())
    for turn in range(3 * COMPUTERS):
        _take_turn(lab, turn % COMPUTERS)
    first, news = _seconds(new, folder), []
    for turn in range(5):
        _take_turn(lab, turn)
        news.append(_seconds(new))
    megabytes = sum(entry.stat().st_size for entry in os.scandir(folder)) / 1e6
    return {
        "with nothing new": median(_seconds(new) for _ in range(5)),
        "with a turn's news": median(news),
        f"on a new computer ({len(os.listdir(folder))} files, {megabytes:.0f} MB)": first,
    }


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        year = _figures(scratch, YEAR)
    for what, seconds in year.items():
        yield f"Sync {what}, {COMPUTERS} computers, {YEAR:,} results", f"{seconds:.2f} s"
    with tempfile.TemporaryDirectory() as scratch:
        decade = _figures(scratch, 10 * YEAR)
    for (what, seconds), before in zip(decade.items(), year.values(), strict=True):
        yield (
            f"Sync {what}, {10 * YEAR:,} results",
            f"{seconds:.2f} s ({seconds / before:.1f} times as long)",
        )
