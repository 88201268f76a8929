"""How long reports take on a class's year of results, and on ten times that."""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count, islice
from random import Random

from hangman.app import ready_made
from hangman.core.game.levels import is_challenge
from hangman.core.results import LOST, RIGHT, WON, WRONG, Evidence, Result, stamp
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.core.school.classes import FIRST_CLASS
from hangman.core.school.ids import new_id
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.shipped import PACKAGE
from hangman.store import tables
from hangman.store.database import Database
from hangman.store.rows import SittingRow
from hangman.store.school import class_list, class_tests, classes, plans, pupils, units
from hangman.store.sync import facts

PUPILS = 30
YEAR = 100_000


def make_class(path: str, results: int, other_classes: int = 0) -> None:
    """A new database in which "Pupil 01" to "Pupil 30" have worked through the starter units.

    They have sat a pretest and a test each week. Each other class has as many pupils again.
    """
    with Database(path).writing(create=True) as db:
        db.execute("PRAGMA cache_size = -200000")
        ready_made.add_starter(db)
        year = [unit for unit in units.load_all(db) if not is_challenge(unit.name)]
        tests, now = {}, datetime.now()
        for place in range(1 + other_classes):
            class_id = classes.add_class(db, f"Class {place + 1}") if place else FIRST_CLASS
            names = (f"Pupil {place * PUPILS + n:02}" for n in range(1, PUPILS + 1))
            class_list.add(db, names, now - timedelta(weeks=len(year)), class_id)
            for week, unit in enumerate(year):
                day = (now - timedelta(weeks=len(year) - week)).date()
                plans.schedule(db, unit.id, day, class_id)
                audience = Audience(class_id)
                tests[class_id, week] = [
                    class_tests.add(db, unit.id, day, audience, kind=Kind.PRETEST).id,
                    class_tests.add(db, unit.id, day + timedelta(4), audience).id,
                ]
        made = list(islice(_work(pupils.roster(db), year, tests, results), results))
        facts.take_results(db, made)
        sittings = defaultdict(list)
        for result in made:
            if result.test_id:
                sittings[result.pupil_id or "", result.sitting, result.test_id].append(result.word)
        for (pupil_id, sitting, test_id), words in sittings.items():
            row = SittingRow(pupil_id, sitting, new_id(), test_id, "\n".join(words))
            tables.SITTINGS.put(db, row)


def _work(
    roster: list[Pupil], year: list[Unit], tests: dict[tuple[str, int], list[str]], total: int
) -> Iterator[Result]:
    """Sittings of every kind, a unit a week up to today, with pupils taking turns."""
    rng, start, done = Random(1), datetime.now() - timedelta(weeks=len(year)), 0
    unsat: dict[tuple[str, int], list[str]] = {}
    for turn in count():
        pupil, week = roster[turn % len(roster)], len(year) * done / total
        waiting = unsat.setdefault((pupil.id, int(week)), list(tests[pupil.class_id, int(week)]))
        test_id = waiting.pop(0) if waiting else ""
        activity = "test" if test_id else rng.choice(("play", "learn", "review"))
        unit = year[rng.randint(0, int(week)) if activity == "review" else int(week)]
        sitting, skill = rng.randbytes(16).hex(), 0.65 + 0.3 * (turn % len(roster)) / len(roster)
        for place, word in enumerate(unit.words):
            moment, good = start + timedelta(weeks=week, seconds=place), rng.random() < skill
            gap = rng.randrange(len(word.text))
            typed = word.text if good else word.text[:gap] + word.text[gap + 1 :]
            outcome = ((WRONG, RIGHT), (LOST, WON))[activity == "play"][good]
            when = stamp(moment), moment.date().isoformat()
            what = activity, unit.name, word.text, typed, outcome
            evidence = {"play": Evidence.GAME, "learn": Evidence.JUST_SEEN}.get(
                activity, Evidence.RECALL
            )
            yield Result(
                new_id(), sitting, pupil.id, *when, *what, evidence, unit.global_id, test_id
            )
            done += 1


def _seconds(path: str, options: list[str], runs: int) -> float:
    """The best time of the whole command, from starting Python to its last line."""
    command = [sys.executable, "-m", "hangman.report", "--db", path, *options]
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, cwd=os.path.dirname(PACKAGE), stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return min(times)


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        year, decade = os.path.join(folder, "year.db"), os.path.join(folder, "decade.db")
        make_class(year, YEAR)
        make_class(decade, 10 * YEAR)
        for name, options in (("text", []), ("CSV", ["--csv", "-"]), ("HTML", ["--html", "-"])):
            small, large = _seconds(year, options, 5), _seconds(decade, options, 2)
            yield f"Report as {name}, {PUPILS} pupils, {YEAR:,} results", f"{small:.2f} s"
            yield (
                f"Report as {name}, {10 * YEAR:,} results",
                f"{large:.2f} s ({large / small:.1f} times as long)",
            )
