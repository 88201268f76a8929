"""The one background thread that writes, so that play never waits for the disk."""

import json
import os
import threading
from contextlib import suppress

from hangman.core.refusal import Refusal
from hangman.core.seal import seal, unseal
from hangman.store import writes
from hangman.store.database import Database
from hangman.store.device import Device
from hangman.store.log import log_error
from hangman.store.shared_table import Row
from hangman.store.writes import Write

LOCK_PATIENCE = 1.0
LAST_PATIENCE = 8.0  # on Quit, when the window has gone and nobody is kept waiting
RETRY_SECONDS = 2.0
_HELD = "held writes 1"  # the seal; older kinds of write are told apart by their shape


class Writer:
    """Writes that the database refuses are held in a device file, and tried again until it works.

    A file of held writes that an earlier run left is taken over at the start.
    """

    def __init__(self, path: str, device: Device) -> None:
        self.trouble: Refusal | None = None  # why the last try failed
        self._database = Database(path, LOCK_PATIENCE)
        self._device = device
        self._changed = threading.Condition()
        self._writes: list[Write] = []
        self._files: dict[str, str] = {}
        self._closing = False
        self._held_name = f"held-{os.urandom(8).hex()}.dat"
        self._held_count = 0
        self._held_files = self._take_over_held()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def put(self, *new: Write) -> None:
        with self._changed:
            self._writes.extend(new)
            self._changed.notify_all()

    def put_file(self, name: str, text: str) -> None:
        """Replace a device file; only the latest text is written."""
        with self._changed:
            self._files[name] = text
            self._changed.notify_all()

    def file(self, name: str) -> str:
        """A device file as it will be once everything is written."""
        waiting = self._files.get(name)
        return self._device.read(name) if waiting is None else waiting

    def waiting(self) -> list[Write]:
        """The writes that are not yet on disk."""
        with self._changed:
            return list(self._writes)

    def waiting_of(self, kind: type[Row]) -> list[Row]:
        """The writes of one kind that are not yet on disk."""
        return [write for write in self.waiting() if isinstance(write, kind)]

    @property
    def settled(self) -> bool:
        """Whether everything is on disk, or the database is known to be refusing it."""
        return not self._files and (not self._writes or self.trouble is not None)

    def settle(self, seconds: float = 3.0) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.settled, seconds)

    def close(self) -> None:
        """Write what is left, or hold it for the next run."""
        with self._changed:
            self._closing = True
            self._database.patience = LAST_PATIENCE
            self._changed.notify_all()
        self._thread.join(timeout=3 * LAST_PATIENCE)

    def _run(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                if self.trouble:
                    self._changed.wait_for(self._has_news, RETRY_SECONDS)
                else:
                    self._changed.wait_for(self._has_news)
                batch, files, closing = list(self._writes), dict(self._files), self._closing
            if closing and batch:
                self._hold(batch)  # first, in case the computer is shut down during the wait
            trouble = self._store(batch) if batch else None
            for name, text in files.items():
                self._device.write(name, text)
            with self._changed:
                self.trouble = trouble
                if not trouble:
                    del self._writes[: len(batch)]
                self._files = {n: text for n, text in self._files.items() if files.get(n) != text}
                self._changed.notify_all()

    def _has_news(self) -> bool:
        return self._closing or bool(self._files) or len(self._writes) > self._held_count

    def _store(self, batch: list[Write]) -> Refusal | None:
        try:
            with self._database.writing() as db:
                is_late = writes.apply(db, batch)
        except Exception as error:
            if len(batch) > self._held_count:
                self._hold(batch)
            if isinstance(error, Refusal):
                return error
            return self.trouble or Refusal(log_error(error))
        self._held_count = 0
        if is_late:
            self._archive_late_results()
        while self._held_files:
            self._device.write(self._held_files.pop(), "")
        return None

    def _archive_late_results(self) -> None:
        from hangman.store.backups import school_year

        with suppress(Refusal):  # they are out of sight, and the next sweep takes them
            school_year.sweep(self._database)

    def _hold(self, batch: list[Write]) -> None:
        self._device.write(
            self._held_name, seal(_HELD, json.dumps(list(map(writes.as_held, batch))))
        )
        self._held_count = len(batch)
        self._held_files.add(self._held_name)

    def _take_over_held(self) -> set[str]:
        names = set()
        found: dict[Write, None] = {}  # runs that failed one after another hold the same writes
        for name in self._device.names():
            if name.startswith("held-") and (text := unseal(_HELD, self._device.read(name))):
                held = (writes.from_held(kind, values) for kind, values in json.loads(text))
                found.update(dict.fromkeys(held))
                names.add(name)
        self._writes.extend(found)
        return names
