"""A timer that can be set again, and that ends with its widget."""

import tkinter as tk
from collections.abc import Callable


class Alarm:
    def __init__(self, widget: tk.Misc, ring: Callable[[], object]) -> None:
        """Make one for the life of the widget, not one for each use."""
        self._widget = widget
        # The timer belongs to the root, since ringing may destroy the widget. Tkinter would then
        # free the timer's Tcl name early, and later delete another timer that had taken that name.
        self._root: tk.Misc = widget.nametowidget(".")
        self._ring = ring
        self._timer: str | None = None
        widget.bind("<Destroy>", self._on_destroy, add=True)

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float) -> None:
        """Ring once, so many seconds from now, and not at any time set before."""
        self.cancel()
        self._timer = self._root.after(round(seconds * 1000), self._on_time)

    def cancel(self) -> None:
        if self._timer is not None:
            self._root.after_cancel(self._timer)
            self._timer = None

    def _on_time(self) -> None:
        self._timer = None
        self._ring()

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if str(event.widget) == str(self._widget):  # a window also hears of its children
            self.cancel()
