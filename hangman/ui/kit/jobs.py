"""Brings the answers of work done on other threads back to the window's thread.

Start the work with any executor, and hand its Future to `Jobs`. Exactly one of these follows, on
Tk's thread: `then` gets the answer, `failed` gets a sentence for the user, or nothing is called
because the answer is stale. Only `Jobs.latest` ever finds an answer stale.
"""

import time
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from hangman.core.refusal import Refusal
from hangman.store.log import log_error
from hangman.ui.kit.alarm import Alarm

T = TypeVar("T")

_POLL_SECONDS = 0.02
_SLOW_SECONDS = 0.4


class _Job(NamedTuple):
    future: Future[Any]
    then: Callable[[Any], object]
    failed: Callable[[str], object]
    started: float
    owner: tk.Misc | None = None  # the widget that will show the answer
    topic: str = ""


class Jobs:
    def __init__(
        self, window: tk.Misc, show_slow: Callable[[bool], object] = lambda _: None
    ) -> None:
        """Jobs end with the window. `show_slow` is told whether one is keeping the user waiting."""
        self._jobs: list[_Job] = []
        self._show_slow = show_slow
        self._alarm = Alarm(window, self._poll)

    @property
    def idle(self) -> bool:
        return not self._jobs

    def when(
        self, future: Future[T], then: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        """Follow work whose outcome always matters, such as a change to the database."""
        self._add(_Job(future, then, failed, time.monotonic()))

    def latest(
        self,
        owner: tk.Misc,
        future: Future[T],
        then: Callable[[T], object],
        failed: Callable[[str], object],
        topic: str = "",
    ) -> None:
        """Follow work that finds something for the widget `owner` to show.

        The answer is dropped if the owner is destroyed first, or asks again on the same topic.
        """
        self.drop(owner, topic)
        self._add(_Job(future, then, failed, time.monotonic(), owner, topic))

    def drop(self, owner: tk.Misc, topic: str = "") -> None:
        """Forget what the owner last asked on this topic, and cancel it if it has not begun."""
        for job in list(self._jobs):
            if job.owner is owner and job.topic == topic:
                job.future.cancel()
                self._jobs.remove(job)

    def _add(self, job: _Job) -> None:
        self._jobs.append(job)
        if not self._alarm.is_set:
            self._alarm.set(0)

    def _poll(self) -> None:
        """Deliver one answer, and do it last: its callback may raise, or destroy the window."""
        finished = next((job for job in self._jobs if job.future.done()), None)
        if finished:
            self._jobs.remove(finished)
        if self._jobs:
            self._alarm.set(0 if finished else _POLL_SECONDS)
        now = time.monotonic()
        self._show_slow(any(now - job.started > _SLOW_SECONDS for job in self._jobs))
        if finished:
            _deliver(finished)


def _deliver(job: _Job) -> None:
    if job.future.cancelled() or (job.owner is not None and not job.owner.winfo_exists()):
        return
    error = job.future.exception()
    if error is None:
        job.then(job.future.result())
    elif isinstance(error, Refusal):
        job.failed(str(error))
    else:
        job.failed(log_error(error))
