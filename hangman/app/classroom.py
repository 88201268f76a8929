"""The database as play sees it: reads that fall back on memory, and writes that never wait."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, datetime
from typing import Any, NamedTuple, TypeVar, cast

from hangman.app.upkeep import Upkeep
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.school.ids import new_id as new_id
from hangman.core.school.pupils import GUEST, Pupil, checked_name
from hangman.store.database import Connection, Damaged, Database, Occupied, Unavailable
from hangman.store.device import Device
from hangman.store.school import classes, pupils, settings, years
from hangman.store.sync import computers_folder
from hangman.store.writer import Writer
from hangman.store.writes import NewPupil

T = TypeVar("T")

# Seconds to wait for another program's lock: long enough for its commit, too short to feel.
_SHORT_TIMEOUT = 0.2


class _FailedRead(NamedTuple):
    query: Callable[..., object]
    arguments: tuple[Hashable, ...]
    trouble: Refusal


class Classroom:
    def __init__(
        self, path: str, now: Callable[[], datetime] = datetime.now, timeout: float = 1.0
    ) -> None:
        """Open the database, making it on the first run. A foreign or newer one is refused.

        `timeout` is the seconds to wait for a lock when memory has no earlier answer.
        """
        self.path = path
        self.now = now
        self.class_id = ""  # of those who sign in; empty for the first class
        self._memory: dict[Hashable, Any] = {}
        self._timeout = timeout
        self._shared: Connection | None = None
        self._shared_answers: dict[Hashable, Any] = {}  # nothing changes while it is open
        self._out_of_reach = False  # the last read failed, so the next does not wait at all
        self._failed: _FailedRead | None = None
        database = Database(path, timeout)
        try:
            computers_folder.adopt(database, creating=True)
            if database.is_new():
                from hangman.app import ready_made

                with Database(path).writing(create=True) as db:
                    ready_made.add_starter(db)
        except Unavailable:
            if not os.path.exists(path):
                raise
            self._out_of_reach = True
        self.writer = Writer(path, Device(path))
        self.upkeep = Upkeep(path, self.writer, now)

    def close(self) -> None:
        self.writer.close()
        self.upkeep.close()

    @property
    def damaged(self) -> bool:
        troubles = [self.writer.trouble, self.upkeep.damage]
        if self._failed:
            troubles.append(self._failed.trouble)
        return any(isinstance(trouble, Damaged) for trouble in troubles)

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def warning(self) -> str:
        """One quiet line for as long as the database refuses writes; otherwise empty."""
        trouble = self.writer.trouble
        return f"Results are not being saved yet: {_cause(trouble)}." if trouble else ""

    def sync_warning(self, pupil: Pupil) -> str:
        """What to tell a pupil while the sync folder is out of reach; otherwise empty."""
        if pupil.id in self.upkeep.unsent_pupils:
            return "Your work has not reached your teacher yet."
        if self.upkeep.trouble and self.awaits_first_sync():
            return "Your teacher's words have not reached this computer yet."
        return ""

    def awaits_first_sync(self) -> bool:
        """Whether this account began empty, and may still lack the class's words and PIN."""
        return self.read(computers_folder.awaits_first_sync, otherwise=False)

    def reading_warning(self) -> str:
        """One line while the database cannot be read. The read that failed is tried again first."""
        if self._failed:
            self._out_of_reach = True
            self.read(self._failed.query, *self._failed.arguments, otherwise=())
        if self._failed:
            return f"Using the words in memory: {_cause(self._failed.trouble)}."
        return ""

    def read(self, query: Callable[..., T], *arguments: Hashable, otherwise: Any = None) -> T:
        """Run a store query. If that fails: its last answer, else `otherwise`, else the refusal."""
        if (query, arguments) in self._shared_answers:
            return cast(T, self._shared_answers[query, arguments])
        if self._shared:
            with suppress(Exception):  # the usual way, below, says what is wrong
                answer = self._memory[query, arguments] = query(self._shared, *arguments)
                self._shared_answers[query, arguments] = answer
                return answer
        known = (query, arguments) in self._memory
        timeout = _SHORT_TIMEOUT if known else self._timeout
        if self._out_of_reach:
            timeout = 0
        try:
            with Database(self.path, timeout, waits_for_itself=not known).reading() as db:
                answer = self._memory[query, arguments] = query(db, *arguments)
        except Refusal as trouble:
            if known and isinstance(trouble, Occupied):
                return cast(T, self._memory[query, arguments])
            self._out_of_reach = True
            self._failed = _FailedRead(query, arguments, trouble)
            if not known and otherwise is None:
                raise
            answer = self._memory.get((query, arguments), otherwise)
        else:
            self._out_of_reach = False
            if self._failed and (self._failed.query, self._failed.arguments) == (query, arguments):
                self._failed = None
        return answer

    @contextmanager
    def reading_together(self) -> Iterator[None]:
        """A few quick reads share one connection, since opening it takes longer than they do."""
        if self._shared or self._failed:
            yield
            return
        transaction = ExitStack()
        with suppress(Refusal):
            database = Database(self.path, 0, waits_for_itself=False)
            self._shared = transaction.enter_context(database.reading())
        try:
            yield
        finally:
            self._shared = None
            self._shared_answers.clear()
            with suppress(Refusal):  # any read that failed has said so
                transaction.close()

    def forget(self, query: Callable[..., object], *arguments: Hashable) -> None:
        """Drop a query's last answer, so that it cannot stand in for the next."""
        self._memory.pop((query, arguments), None)

    def settings(self, class_id: str = "") -> settings.Settings:
        return self.read(settings.load, class_id or self.class_id, otherwise=settings.Settings())

    def school(self) -> classes.School:
        return self.read(classes.load, otherwise=classes.ONE_CLASS)

    def roster(self) -> list[Pupil]:
        """The class's pupils, with those who added their name a moment ago and are not on disk."""
        class_id = self.school().class_id(self.class_id)
        added = [
            Pupil(new.name, new.id, class_id=class_id)
            for new in self.writer.waiting_of(NewPupil)
            if new.at and new.class_id == class_id
        ]
        stored = self.read(pupils.roster, class_id, otherwise=[])
        self.read(years.current, otherwise="")  # in memory, for a name added during a lock
        by_name = {key(pupil.name): pupil for pupil in added + stored}
        return [by_name[name] for name in sorted(by_name)]

    def pupil_called(self, text: str) -> Pupil:
        """The class's pupil of that name, who is added if there is none and the list is open."""
        name = checked_name(text)
        for pupil in (*self.roster(), GUEST):
            if key(pupil.name) == key(name):
                return pupil
        if self.settings().locked:
            advice = "Check the spelling, or ask your teacher."
            raise Refusal(f"“{name}” is not on the class list. {advice}")
        pupil = Pupil(name, new_id(), class_id=self.school().class_id(self.class_id))
        year = self.read(years.current, otherwise="")
        since = self.today.isoformat()
        self.writer.put(NewPupil(pupil.id, name, stamp(self.now()), pupil.class_id, year, since))
        return pupil


def _cause(trouble: Refusal) -> str:
    return f"the database is {trouble.cause if isinstance(trouble, Unavailable) else 'damaged'}"
