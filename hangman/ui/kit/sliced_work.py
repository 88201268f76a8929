"""Long work for the window's own thread, done a moment at a time so that keys never wait."""

import time
import tkinter as tk
from collections.abc import Iterator

from hangman.ui.kit.alarm import Alarm

_REST_SECONDS = 0.001


class SlicedWork:
    def __init__(self, widget: tk.Misc, moment: float) -> None:
        """It works for `moment` seconds at a time, and ends with the widget."""
        self._widget = widget
        self._moment = moment
        self._jobs: list[Iterator[None]] = []  # the most urgent last
        self._alarm = Alarm(widget, self._work)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def add(self, job: Iterator[None]) -> None:
        """A job yields wherever it can pause. It goes ahead of those that are waiting."""
        self._jobs.append(job)
        if not self._alarm.is_set:
            self._alarm.set(_REST_SECONDS)

    def put_off(self, seconds: float) -> None:
        if self._jobs:
            self._alarm.set(seconds)

    def cancel(self) -> None:
        self._jobs.clear()
        self._alarm.cancel()

    def _work(self) -> None:
        self._widget.update_idletasks()  # On a busy computer, timers would starve the repaint.
        until = time.perf_counter() + self._moment
        while self._jobs:
            for _ in self._jobs[-1]:
                if time.perf_counter() >= until:
                    self._alarm.set(_REST_SECONDS)
                    return
            self._jobs.pop()
