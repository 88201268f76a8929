"""A simulated school year of 30 computers that sync through a service which is up to two days late.

It is run on an ordinary folder, and on one where each computer may delete only its own files.
It takes several minutes. Set HANGMAN_SCHOOL_DAYS for a shorter year.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

from hangman.core.results import RIGHT, WRONG, Evidence, Result, stamp
from hangman.core.school.ids import new_id
from hangman.core.units import Unit, Word
from hangman.store import writes
from hangman.store.database import Database
from hangman.store.school import class_list, pupils, units
from hangman.store.sync import exchange, sync_file

COMPUTERS = 30
TURN = 19  # answers; a turn a day on each computer makes 100,000 in a year
DAYS = int(os.environ.get("HANGMAN_SCHOOL_DAYS", "180"))
LATEST = 2  # days
FIRST_DAY = datetime(2025, 9, 1, 9)


class LateService:
    """Carries each new file, and each deletion, to every computer's own copy of the folder."""

    def __init__(self, folders: list[Path], is_sticky: bool) -> None:
        self.day = 0
        self.bytes_written = 0
        self._is_sticky = is_sticky
        self._rng = Random(1)
        self._writers: dict[str, str] = {}  # the folder that each file was written in
        self._deleted: set[str] = set()
        # For each folder: the day on which a file arrives, its name, and its bytes. None deletes.
        self._on_the_way: dict[Path, list[tuple[int, str, bytes | None]]] = {f: [] for f in folders}

    def write(self, folder: str, name: str, data: bytes) -> None:
        Path(folder, name).write_bytes(data)
        self._writers[name] = folder
        self.bytes_written += len(data)
        self._send(name, data)

    def remove(self, folder: str, name: str) -> bool:
        if self._is_sticky and self._writers.get(name, folder) != folder:
            return False
        Path(folder, name).unlink(missing_ok=True)
        if name in self._writers and name not in self._deleted:
            self._deleted.add(name)
            self._send(name, None)
        return True

    def deliver(self, folder: Path) -> None:
        """Deliver what is due. A folder gets its news in the order in which it was sent."""
        queue = self._on_the_way[folder]
        while queue and queue[0][0] <= self.day:
            _, name, data = queue.pop(0)
            if data is None:
                (folder / name).unlink(missing_ok=True)
            elif self._writers[name] != str(folder):
                (folder / name).write_bytes(data)

    def _send(self, name: str, data: bytes | None) -> None:
        for queue in self._on_the_way.values():
            queue.append((self.day + self._rng.randint(0, LATEST), name, data))


class SimulatedLab:
    def __init__(self, scratch: Path, is_sticky: bool) -> None:
        self.folders = [scratch / f"LAB-{number:02}" for number in range(COMPUTERS)]
        self.service = LateService(self.folders, is_sticky)
        self.sync_seconds = 0.0
        self._rng = Random(2)
        self._words = [f"{first}{last}ing" for first in "bcdfg" for last in ("ak", "ul", "im")]
        for folder in self.folders:
            folder.mkdir()
        with _database(self.folders[0]).writing(create=True) as db:
            units.add(db, Unit("Week 1", tuple(map(Word, self._words))))
            class_list.add(db, (f"Pupil {number:02}" for number in range(COMPUTERS)), FIRST_DAY)
            self._pupil_ids = [pupil.id for pupil in pupils.roster(db)]

    def pass_day(self, with_turns: bool = True) -> None:
        now = FIRST_DAY + timedelta(self.service.day)
        for folder, pupil_id in zip(self.folders, self._pupil_ids, strict=True):
            self.service.deliver(folder)
            if with_turns:
                with _database(folder).writing(create=True) as db:
                    writes.apply(db, self._turn(pupil_id, now))
            start = time.process_time()
            os.environ["COMPUTERNAME"] = folder.name
            exchange.join(_database(folder), str(folder), now)
            self.sync_seconds += time.process_time() - start
        self.service.day += 1

    def fewest_results(self) -> int:
        """On the computer that has the fewest."""
        counts = []
        for folder in self.folders:
            with _database(folder).reading() as db:
                counts.append(db.execute("SELECT count(*) FROM Results").fetchone()[0])
        return int(min(counts))

    def _turn(self, pupil_id: str, now: datetime) -> Iterator[Result]:
        sitting = new_id()
        for place in range(TURN):
            word = self._rng.choice(self._words)
            typed = self._rng.choice([word, word, word[1:]])
            yield Result(
                id=new_id(),
                sitting=sitting,
                pupil_id=pupil_id,
                at=stamp(now + timedelta(seconds=20 * place + self._rng.random())),
                day=now.date().isoformat(),
                activity="review",
                unit="Week 1",
                word=word,
                typed=typed,
                outcome=RIGHT if typed == word else WRONG,
                evidence=Evidence.RECALL,
            )


def _database(folder: Path) -> Database:
    return Database(f"{folder}.db")


def _year(lab: SimulatedLab, kind: str) -> Iterator[tuple[str, str]]:
    days = DAYS // 4
    answers = days * COMPUTERS * TURN
    for quarter in range(1, 5):
        lab.service.bytes_written, lab.sync_seconds = 0, 0
        for _ in range(days):
            lab.pass_day()
        yield (
            f"{kind}, quarter {quarter}, {answers:,} answers",
            f"{lab.service.bytes_written / answers:.0f} bytes written for each answer, "
            f"{lab.sync_seconds / days / COMPUTERS * 1000:.0f} ms of processor for each sync, "
            f"{len(os.listdir(lab.folders[-1]))} files",
        )
    for _ in range(LATEST + 2):
        lab.pass_day(with_turns=False)
    if lab.fewest_results() != 4 * answers:
        raise AssertionError("some answers never reached some computer")


def measure() -> Iterator[tuple[str, str]]:
    for kind, is_sticky in (("Ordinary folder", False), ("Own files only", True)):
        with tempfile.TemporaryDirectory() as scratch:
            lab = SimulatedLab(Path(scratch), is_sticky)
            with patch.multiple(sync_file, write=lab.service.write, remove=lab.service.remove):
                yield from _year(lab, kind)
