"""The one thread that does the desk's work on the disk, a job at a time and in order."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from hangman.app.classroom import Classroom
from hangman.store import undo
from hangman.store.database import Connection, Database

P = ParamSpec("P")
T = TypeVar("T")

LOCK_TIMEOUT = 3.0  # seconds to wait for another program's lock


class Worker:
    """Give it only plain functions and data: a Tk object must not be freed on its thread."""

    def __init__(self, classroom: Classroom) -> None:
        self.database = Database(classroom.path, LOCK_TIMEOUT)
        self.upkeep = classroom.upkeep
        self._writer = classroom.writer
        self._thread = ThreadPoolExecutor(1, "desk")
        self._waiting = ThreadPoolExecutor(4, "desk-aside")

    def run(self, work: Callable[P, T], *args: P.args, **options: P.kwargs) -> Future[T]:
        def job() -> T:
            self._writer.settle()  # so that the last pupil's results are in
            return work(*args, **options)

        return self._thread.submit(job)

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **options: P.kwargs
    ) -> Future[T]:
        def job() -> T:
            with self.database.reading() as db:
                return query(db, *args, **options)

        return self.run(job)

    def change(
        self,
        name: str,
        change: Callable[Concatenate[Connection, P], T],
        /,
        *args: P.args,
        **options: P.kwargs,
    ) -> Future[T]:
        """Make a change as one step for Undo, with a name such as "Delete Birds"."""
        return self.change_in_run("", name, change, *args, **options)

    def change_in_run(
        self,
        run: str,
        name: str,
        change: Callable[Concatenate[Connection, P], T],
        /,
        *args: P.args,
        **options: P.kwargs,
    ) -> Future[T]:
        """Make a change as one of many small steps in a row, which Undo's limit counts as one."""

        def job() -> T:
            with undo.recorded(self.database, name, run).writing() as db:
                return change(db, *args, **options)

        return self.run(job)

    def undo(self) -> Future[undo.Undone]:
        """Take back this computer's latest step."""

        def job() -> undo.Undone:
            with self.database.writing() as db:
                return undo.take_back(db)

        return self.run(job)

    def on_upkeep_thread(
        self, work: Callable[P, T], *args: P.args, **options: P.kwargs
    ) -> Future[T]:
        """Do the work where syncs are done, so that a folder that hangs holds up nothing else."""
        future: Future[T] = Future()

        def job() -> None:
            try:
                future.set_result(work(*args, **options))
            except Exception as error:
                future.set_exception(error)

        self.upkeep.do(job)
        return future

    def aside(self, wait: Callable[P, T], *args: P.args, **options: P.kwargs) -> Future[T]:
        """Wait for another program, such as the browser, without holding up the jobs."""
        return self._waiting.submit(wait, *args, **options)

    def close(self, wait: bool) -> None:
        """Take no more jobs. Those already given are still done."""
        self._waiting.shutdown(wait=False)
        self._thread.shutdown(wait)
