"""The database as play sees it: reads that fall back on memory, and writes that never wait."""

import os
from collections.abc import Callable, Hashable
from datetime import date, datetime
from typing import Any, TypeVar

from hangman.app import starter
from hangman.core.letters import key
from hangman.core.pupils import GUEST, Pupil, checked_name
from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.store import pupils, settings
from hangman.store.database import Database, Unavailable
from hangman.store.device import Device
from hangman.store.writer import Writer
from hangman.store.writes import Write

T = TypeVar("T")

# Seconds to wait for another program's lock: long enough for its commit, too short to feel.
_PATIENCE = 0.3


def new_id() -> str:
    return os.urandom(16).hex()


class Classroom:
    def __init__(self, path: str, now: Callable[[], datetime] = datetime.now) -> None:
        """Open the database, making it on the first run. A foreign or newer one is refused."""
        self.path = path
        self.now = now
        self._memory: dict[Hashable, Any] = {}
        self._read_trouble: Refusal | None = None
        database = Database(path, _PATIENCE)
        try:
            if database.is_new():
                with Database(path).writing(create=True) as db:
                    starter.add_missing(db)
            with database.reading() as db:
                self._memory[settings.load, ()] = settings.load(db)
        except Unavailable as trouble:
            if not os.path.exists(path):
                raise
            self._read_trouble = trouble
        self.writer = Writer(path, Device(path))

    def close(self) -> None:
        self.writer.close()

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def warning(self) -> str:
        """One quiet line for as long as the database is out of reach; otherwise empty."""
        trouble = self.writer.trouble or self._read_trouble
        if trouble is None:
            return ""
        cause = trouble.cause if isinstance(trouble, Unavailable) else "damaged"
        return f"Results are not being saved yet: the database is {cause}."

    def read(self, query: Callable[..., T], *arguments: Hashable, otherwise: Any = None) -> T:
        """Run a store query. If that fails: its last answer, else `otherwise`, else the refusal."""
        try:
            with Database(self.path, 0 if self._read_trouble else _PATIENCE).reading() as db:
                answer = self._memory[query, arguments] = query(db, *arguments)
        except Refusal as trouble:
            self._read_trouble = trouble
            if (query, arguments) not in self._memory and otherwise is None:
                raise
            remembered: T = self._memory.get((query, arguments), otherwise)
            return remembered
        self._read_trouble = None
        return answer

    def forget(self, query: Callable[..., object], *arguments: Hashable) -> None:
        self._memory.pop((query, arguments), None)

    def settings(self) -> settings.Settings:
        return self.read(settings.load, otherwise=settings.Settings())

    def roster(self) -> list[Pupil]:
        """The pupils, with those who added their name a moment ago and are not yet on disk."""
        rows = [values for kind, values in self.writer.waiting() if kind == "pupil"]
        added = [Pupil(str(name), (str(pupil_id),)) for pupil_id, name, _ in rows]
        stored = self.read(pupils.roster, otherwise=[])
        by_name = {key(pupil.name): pupil for pupil in added + stored}
        return [by_name[name] for name in sorted(by_name)]

    def pupil_called(self, text: str) -> Pupil:
        """The pupil of that name, who is added if there is none."""
        name = checked_name(text)
        for pupil in (*self.roster(), GUEST):
            if key(pupil.name) == key(name):
                return pupil
        pupil = Pupil(name, (new_id(),))
        self.writer.put(Write("pupil", (pupil.id, name, stamp(self.now()))))
        return pupil
