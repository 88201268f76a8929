"""The background thread that syncs and keeps the daily copy, so that no window waits for either."""

import threading
from collections.abc import Callable
from datetime import datetime

from hangman.core.refusal import Refusal
from hangman.store import notes
from hangman.store.database import Damaged, Database
from hangman.store.log import log_error
from hangman.store.writer import Writer

IDLE_SECONDS = 120.0  # between syncs that nothing asked for
LAST_PATIENCE = 15.0  # on Quit, when the window has gone; a folder that hangs is then left


class Upkeep:
    def __init__(self, path: str, writer: Writer, now: Callable[[], datetime]) -> None:
        self.news = 0  # goes up with each sync that changes something here
        self.trouble = ""  # why the last sync was not whole
        self.damage: Damaged | None = None
        self.keeps_copies = False
        self._database, self._writer, self._now = Database(path), writer, now
        self._changed = threading.Condition()
        self._jobs: list[Callable[[], object]] = []  # the first may be under way
        self._closing = False
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def sync_soon(self) -> None:
        with self._changed:
            if self._sync not in self._jobs[1:]:
                self.do(self._sync)

    def copy_soon(self) -> None:
        """Keep today's copy of the database: now, now and then, and at Quit."""
        self.keeps_copies = True
        self.do(self._keep_copy)

    def do(self, job: Callable[[], object]) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="upkeep", daemon=True)
                self._thread.start()

    def settle(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs, seconds)

    def close(self) -> None:
        if self._thread and not self._closing:
            self.sync_soon()
            if self.keeps_copies:
                self.copy_soon()
            with self._changed:
                self._closing = True
                self._changed.notify_all()
            self._thread.join(LAST_PATIENCE)

    def _run(self) -> None:
        while True:
            with self._changed:
                if not self._changed.wait_for(lambda: self._jobs or self._closing, IDLE_SECONDS):
                    self._jobs += [self._sync, *[self._keep_copy] * self.keeps_copies]
                if not self._jobs:
                    return
            try:
                self._jobs[0]()
            except Damaged as damage:
                self.damage = damage
            except Refusal:
                pass  # the database is out of reach, which the status bar says
            except Exception as error:
                self.trouble = log_error(error)
            with self._changed:
                del self._jobs[0]
                self._changed.notify_all()

    def _sync(self) -> None:
        with Database(self._database.path, patience=0.5).reading() as db:
            if not notes.get(db, notes.SYNC_FOLDER):
                return
        from hangman.store.sync.exchange import sync

        self._writer.settle()
        try:
            synced = sync(self._database, self._now())
        except Refusal as refusal:
            self.trouble = str(refusal)
            raise
        self.trouble = str(synced.unsent or synced.warning)
        self.news += bool(synced.edits or synced.results)

    def _keep_copy(self) -> None:
        from hangman.store.backups import copies

        copies.keep_todays(Database(self._database.path, patience=0.5), self._now().date())
