"""The scrolling area, and the mouse wheel, which each system and version of Tk reports its way."""

import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from tkinter import ttk
from typing import Any
from weakref import WeakSet

from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm

_LINES_A_NOTCH = 3
_PIXELS_A_LINE = 16
_KEYS = {
    "<Up>": (-2, "units"),
    "<Down>": (2, "units"),
    "<Prior>": (-1, "pages"),
    "<Next>": (1, "pages"),
}


def on_wheel(widget: tk.Misc, scroll: Callable[[int, bool], object]) -> None:
    """Call scroll(lines, sideways) for the wheel or touchpad, in place of the widget's own way."""
    unused = {False: 0, True: 0}  # pixels that do not yet make a line, by whether they are sideways

    def wheel(event: "tk.Event[tk.Misc]") -> str:
        if event.num == 4:  # X11 has buttons for the wheel
            lines = -_LINES_A_NOTCH
        elif event.num == 5:
            lines = _LINES_A_NOTCH
        else:  # a notch is 120, but macOS sends many small turns
            lines = -round(event.delta * _LINES_A_NOTCH / 120) or -event.delta
        shift_is_down = bool(int(event.state) & 1)
        scroll(lines, shift_is_down)
        return "break"

    def touchpad(event: "tk.Event[tk.Misc]") -> str:
        across, down = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
        for sideways, pixels in ((False, down), (True, across)):
            unused[sideways] -= int(pixels)
            lines = int(unused[sideways] / _PIXELS_A_LINE)
            if lines:
                unused[sideways] -= lines * _PIXELS_A_LINE
                scroll(lines, sideways)
        return "break"

    for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
        widget.bind(sequence, wheel)
    if tk.TkVersion >= 9:
        widget.bind("<TouchpadScroll>", touchpad)


class ScrollArea(tk.Canvas):
    """A canvas that scrolls down by its bar, the wheel, the arrow and page keys, or a drag.

    Draw within `inner_width`, then call `set_height`. The bar shows only when it is needed.
    """

    def __init__(self, parent: tk.Misc, **options: Any) -> None:
        super().__init__(parent, width=1, height=1, takefocus=True)
        self.configure(yscrollincrement=theme.px(self, _PIXELS_A_LINE), **options)
        self.bar = ttk.Scrollbar(self, command=self.yview)
        self.configure(yscrollcommand=self.on_scroll)
        self._content_height = 1
        on_wheel(self, self.turn_wheel)
        for sequence, step in _KEYS.items():
            self.bind(sequence, partial(self._on_key, step))
        self.bind("<Button-1>", lambda event: self.scan_mark(0, event.y))
        self.bind("<B1-Motion>", lambda event: self.scan_dragto(0, event.y, gain=1))

    @property
    def inner_width(self) -> int:
        """The pixels across that the bar never covers."""
        return self.winfo_width() - 2 * self._edge - self.bar.winfo_reqwidth()

    @property
    def inner_height(self) -> int:
        return self.winfo_height() - 2 * self._edge

    def set_height(self, pixels: float) -> None:
        """Say how tall the content is."""
        self._content_height = max(round(pixels), self.inner_height, 1)
        self.configure(scrollregion=(0, 0, self.inner_width, self._content_height))
        if pixels > self.inner_height:
            self.bar.place(relx=1, relheight=1, anchor="ne")
            self.bar.lift()
        else:
            self.bar.place_forget()

    def reveal(self, top: float, bottom: float) -> None:
        """Bring this part of the content to the middle, unless it is already in view."""
        in_view_from = self.yview()[0] * self._content_height
        if top < in_view_from or bottom > in_view_from + self.inner_height:
            self.yview_moveto((top + bottom - self.inner_height) / 2 / self._content_height)

    def on_scroll(self, first: float, last: float) -> None:
        """Called whenever another part comes into view. A subclass may draw that part here."""
        self.bar.set(first, last)

    def turn_wheel(self, lines: int, sideways: bool) -> None:
        if not sideways:
            self.yview_scroll(lines, "units")

    @property
    def _edge(self) -> int:
        return self.winfo_pixels(self["highlightthickness"])

    def _on_key(self, step: tuple[int, str], _event: object) -> None:
        self.yview("scroll", *step)


class ScrollFrame(ScrollArea):
    """A scrolling area for widgets. Pack or grid them in `inside`."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.inside = ttk.Frame(self)
        self._item = self.create_window(0, 0, window=self.inside, anchor="nw")
        self._adopted: WeakSet[tk.Misc] = WeakSet()
        self._refilled = Alarm(self, self._fit)
        for widget in (self, self.inside):
            widget.bind("<Configure>", lambda _: self._fit())

    def clear(self) -> None:
        """Destroy what is inside. If one of those widgets had the focus, the area takes it."""
        had_focus = str(self.tk.call("focus")).startswith(str(self.inside))
        for child in self.inside.winfo_children():
            child.destroy()
        if had_focus:
            self.focus_set()
        self._refilled.set(0)

    def _fit(self) -> None:
        height = self.inside.winfo_reqheight()
        width = self.winfo_width()
        if height > self.inner_height:
            width = self.inner_width - theme.px(self, theme.GAP / 2)
        self.itemconfigure(self._item, width=width)
        self.set_height(height)
        for widget in descendants(self.inside):
            if widget not in self._adopted:
                self._adopt(widget)

    def _adopt(self, widget: tk.Misc) -> None:
        """Let the wheel scroll the area from over this widget, and Tab bring it into view."""
        self._adopted.add(widget)
        widget.bind("<<TraverseIn>>", lambda _: self._reveal_widget(widget), add=True)
        if not isinstance(widget, tk.YView):  # one that scrolls keeps the wheel for itself
            on_wheel(widget, self.turn_wheel)

    def _reveal_widget(self, widget: tk.Misc) -> None:
        top = widget.winfo_rooty() - self.inside.winfo_rooty()
        self.reveal(top, top + widget.winfo_height())


def descendants(widget: tk.Misc) -> Iterator[tk.Misc]:
    """The widget, and every widget within it."""
    yield widget
    for child in widget.winfo_children():
        yield from descendants(child)
