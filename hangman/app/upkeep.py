"""The background thread that syncs and keeps the daily copy, so that no window waits for either."""

import threading
from collections.abc import Callable
from datetime import datetime

from hangman.core.refusal import Refusal
from hangman.store.database import Damaged, Database
from hangman.store.log import log_error
from hangman.store.sync import computers_folder
from hangman.store.writer import Writer

IDLE_SECONDS = 120.0  # between syncs that nothing asked for
CLOSING_TIMEOUT = 15.0  # seconds to wait for the last sync; a folder that hangs is then left


class Upkeep:
    def __init__(self, path: str, writer: Writer, now: Callable[[], datetime]) -> None:
        self.news = 0  # goes up with each sync that changes something here
        self.progress = 0.0  # how much of the new files the latest sync has taken in, up to 1
        self.trouble = ""  # why the last sync was not whole
        self.unsent_pupils: set[str] = set()  # whose work the last sync failed to send
        self.damage: Damaged | None = None
        self.keeps_copies = False
        self._database = Database(path)
        self._impatient_database = Database(path, 0.5)  # for work that can wait until next time
        self._writer = writer
        self._now = now
        self._changed = threading.Condition()
        self._jobs: list[Callable[[], object]] = []  # the first may be under way
        self._closing = False
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def sync_soon(self) -> None:
        """Sync once the jobs before it are done, if this database syncs at all."""
        with self._changed:
            if self._sync not in self._jobs[1:]:
                self.do(self._sync)

    def copy_soon(self) -> None:
        """Keep today's copy of the database: now, now and then, and at Quit."""
        self.keeps_copies = True
        self.do(self._keep_copy)

    def do(self, job: Callable[[], object]) -> None:
        """Queue a job for the thread, which starts with the first."""
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="upkeep", daemon=True)
                self._thread.start()

    def settle(self, seconds: float) -> None:
        """Wait until every job is done, but no longer than this."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs, seconds)

    def close(self) -> None:
        """Sync and copy one last time, and end the thread."""
        if self._thread and not self._closing:
            self.sync_soon()
            if self.keeps_copies:
                self.copy_soon()
            with self._changed:
                self._closing = True
                self._changed.notify_all()
            self._thread.join(CLOSING_TIMEOUT)

    def _run(self) -> None:
        while self._wait_for_job():
            try:
                self._jobs[0]()
            except Damaged as damage:
                self.damage = damage
            except Refusal:
                pass  # the database or the folder is out of reach, which the status bar says
            except Exception as error:
                self.trouble = log_error(error)
            with self._changed:
                del self._jobs[0]
                self._changed.notify_all()

    def _wait_for_job(self) -> bool:
        """Return True once there is a job, or False when the thread should end."""
        with self._changed:
            woken = self._changed.wait_for(lambda: self._jobs or self._closing, IDLE_SECONDS)
            if not woken:
                self._jobs.append(self._sync)
                if self.keeps_copies:
                    self._jobs.append(self._keep_copy)
            return bool(self._jobs)

    def _sync(self) -> None:
        with self._impatient_database.reading() as db:
            if not computers_folder.syncs(db):
                self.trouble, self.unsent_pupils = "", set()
                return
        from hangman.store.sync.exchange import sync

        self._writer.settle()
        try:
            synced = sync(self._database, self._now(), self._note_progress)
        except Refusal as refusal:
            self.trouble = str(refusal)
            self._note_unsent_pupils()
            raise
        self.trouble = str(synced.unsent or synced.warning)
        if synced.unsent:
            self._note_unsent_pupils()
        else:
            self.unsent_pupils = set()
        if synced.edits or synced.results:
            self.news += 1

    def _note_progress(self, part: float) -> None:
        self.progress = part

    def _note_unsent_pupils(self) -> None:
        from hangman.store.school import identities
        from hangman.store.sync import publishing

        with self._impatient_database.reading() as db:
            stored_ids = publishing.pupils_with_unsent_results(db)
            self.unsent_pupils = set(map(identities.of_pupils(db).resolve, stored_ids))

    def _keep_copy(self) -> None:
        from hangman.store.backups import copies

        with self._writer.pause:
            copies.keep_todays(self._impatient_database, self._now().date())
