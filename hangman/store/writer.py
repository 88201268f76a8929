"""The one background thread that writes, so that play never waits for the disk."""

import threading

from hangman.core.refusal import Refusal
from hangman.store import held, writes
from hangman.store.database import Database
from hangman.store.device import Device
from hangman.store.log import log_error
from hangman.store.shared_table import Row
from hangman.store.writes import Write

LOCK_TIMEOUT = 1.0  # seconds to wait for another program's lock
LAST_TIMEOUT = 8.0  # the same on Quit, when the window has gone and nobody is kept waiting
RETRY_SECONDS = 2.0


class Writer:
    """Writes that the database refuses are tried again until it takes them.

    Meanwhile they are held in a file of the user's own, or, if there is no room for that, sent to
    the sync folder. The writes that an earlier run was holding are taken over at the start.
    """

    def __init__(self, path: str, device: Device) -> None:
        self.trouble: Refusal | None = None  # why the last try failed
        self.has_no_room = False  # whether some of the writes could then be kept nowhere
        # Hold this during a long read. A commit that waited for it would lock out all other reads.
        self.pause = threading.Lock()
        self._database = Database(path, LOCK_TIMEOUT)
        self._device = device
        self._changed = threading.Condition()
        self._files: dict[str, str] = {}
        self._closing = False
        earlier = held.load(device)
        self._held_name = held.new_name()
        self._held_files = set(earlier)
        # Runs that failed one after another hold the same writes.
        self._writes = list(dict.fromkeys(write for batch in earlier.values() for write in batch))
        # How many writes, from the first, have been refused, held, and sent to the sync folder.
        self._refused_count = 0
        self._held_count = len(self._writes)
        self._rescued_count = 0
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def put(self, *new: Write) -> None:
        with self._changed:
            self._writes.extend(new)
            self._changed.notify_all()

    def put_file(self, name: str, text: str) -> None:
        """Replace a device file. Only the latest text is written."""
        with self._changed:
            self._files[name] = text
            self._changed.notify_all()

    def file(self, name: str) -> str:
        """A device file as it will be once everything is written."""
        waiting = self._files.get(name)
        return self._device.read(name) if waiting is None else waiting

    def waiting(self) -> list[Write]:
        """The writes that are not yet in the database."""
        with self._changed:
            return list(self._writes)

    def waiting_of(self, kind: type[Row]) -> list[Row]:
        """The writes of one kind that are not yet in the database."""
        return [write for write in self.waiting() if isinstance(write, kind)]

    @property
    def settled(self) -> bool:
        """Whether everything is on disk, or the database is known to be refusing it."""
        return not self._files and (not self._writes or self.trouble is not None)

    def settle(self, seconds: float = 3.0) -> None:
        """Wait until the writer is settled, but no longer than this."""
        with self._changed:
            self._changed.wait_for(lambda: self.settled, seconds)

    def has_kept_everything(self, seconds: float = 3.0) -> bool:
        """Wait until each write has been tried, and return whether each would outlast a Quit."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._writes) == self._refused_count, seconds)
            return not self.has_no_room

    def close(self) -> None:
        """Write what is left, or hold it for the next run."""
        with self._changed:
            self._closing = True
            self._database.timeout = LAST_TIMEOUT
            self._changed.notify_all()
        self._thread.join(timeout=3 * LAST_TIMEOUT)

    def _run(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(self._has_news, RETRY_SECONDS if self.trouble else None)
                batch, files, closing = list(self._writes), dict(self._files), self._closing
            if closing:
                self._hold(batch)  # first, in case the computer is shut down during the wait
            trouble = self._store(batch) if batch else None
            if trouble:
                self._hold(batch)
                self._rescue(batch)
            for name, text in files.items():
                self._device.write(name, text)
            self._finish_try(len(batch), files, trouble)

    def _has_news(self) -> bool:
        return self._closing or bool(self._files) or len(self._writes) > self._refused_count

    def _finish_try(self, count: int, files: dict[str, str], trouble: Refusal | None) -> None:
        with self._changed:
            self.trouble = trouble
            if trouble:
                self._refused_count = count
            else:
                del self._writes[:count]
                self._refused_count = self._held_count = self._rescued_count = 0
            self.has_no_room = max(self._held_count, self._rescued_count) < self._refused_count
            for name, text in files.items():
                if self._files[name] == text:
                    del self._files[name]
            self._changed.notify_all()

    def _store(self, batch: list[Write]) -> Refusal | None:
        """Give the writes to the database. Returns why it refused them, if it did."""
        try:
            with self.pause, self._database.writing() as db:
                writes.apply(db, batch)
        except Refusal as refusal:
            return refusal
        except Exception as error:
            return self.trouble or Refusal(log_error(error))
        while self._held_files:
            self._device.write(self._held_files.pop(), "")
        return None

    def _hold(self, batch: list[Write]) -> None:
        if len(batch) > self._held_count and held.save(self._device, self._held_name, batch):
            self._held_files.add(self._held_name)
            self._held_count = len(batch)

    def _rescue(self, batch: list[Write]) -> None:
        """If some writes could not be held, send the held ones too, so a test arrives whole."""
        if len(batch) > max(self._held_count, self._rescued_count):
            from hangman.store.sync import rescue

            if rescue.send(self._database, batch[self._rescued_count :]):
                self._rescued_count = len(batch)
