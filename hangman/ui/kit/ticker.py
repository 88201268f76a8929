"""Showing a stopwatch, once a second while it runs."""

import tkinter as tk
from collections.abc import Callable

from hangman.core.game.stopwatch import Stopwatch
from hangman.ui.kit.alarm import Alarm


class Ticker:
    def __init__(self, widget: tk.Misc, show: Callable[[float], object]) -> None:
        self._show = show
        self._alarm = Alarm(widget, self._tick)
        self._stopwatch: Stopwatch | None = None

    def follow(self, stopwatch: Stopwatch | None) -> None:
        """Show this watch from now on, or none. Call it again after the watch starts."""
        self._stopwatch = stopwatch
        self._alarm.cancel()
        self._tick()

    def _tick(self) -> None:
        if self._stopwatch is not None:
            seconds = self._stopwatch.seconds
            self._show(seconds)
            if self._stopwatch.running:
                self._alarm.set(1.01 - seconds % 1)
