"""Framed cards, one under another, that scroll when they do not all fit."""

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from tkinter import ttk

from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap
from hangman.ui.kit.scrolling import on_wheel


class CardStack(ttk.Frame):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        canvas = self.canvas = tk.Canvas(self, width=1, height=1, yscrollincrement=gap(self, 2))
        self._bar = ttk.Scrollbar(self, command=canvas.yview)
        canvas.configure(yscrollcommand=self._bar.set)
        canvas.pack(side="left", fill="both", expand=True)
        self._column = ttk.Frame(canvas)
        self._item = canvas.create_window(0, 0, window=self._column, anchor="nw")
        for widget in (canvas, self._column):
            widget.bind("<Configure>", lambda _: self._fit())
        on_wheel(canvas, self._scroll)
        canvas.configure(takefocus=True, highlightthickness=1, highlightbackground=theme.GROUND)
        canvas.bind("<<TraverseIn>>", lambda _: canvas.configure(highlightcolor=theme.ACCENT))
        for name, lines in {"Up": -2, "Down": 2, "Prior": -20, "Next": 20}.items():
            canvas.bind(f"<{name}>", partial(self._on_key, lines))

    @property
    def cards(self) -> list[tk.Misc]:
        return list(self._column.winfo_children())

    def clear(self) -> None:
        has_focus = str(self.tk.call("focus", "-lastfor", self)).startswith(str(self._column))
        for card in self.cards:
            card.destroy()
        if has_focus:
            self.canvas.configure(highlightcolor=theme.GROUND)  # only Tab should draw the ring
            self.canvas.focus_set()

    def add(self) -> ttk.Frame:
        edge = tk.Frame(self._column, background=theme.LINE)
        edge.pack(fill="x", pady=(gap(self, 0.5), gap(self, 0.5)))
        card = ttk.Frame(edge, padding=(gap(self, 1.5), gap(self)))
        card.pack(fill="x", padx=theme.px(self, 2), pady=theme.px(self, 2))
        return card

    def finish(self) -> None:
        """Call when the cards are filled: the wheel and Tab then scroll from any part of them."""
        for widget in _within(self._column):
            on_wheel(widget, self._scroll)
            if isinstance(widget, ttk.Button):
                widget.bind("<<TraverseIn>>", lambda event: self._reveal(event.widget))

    def _fit(self) -> None:
        height, room = self._column.winfo_reqheight(), self.canvas.winfo_height() - 2
        self.canvas.itemconfigure(self._item, width=self.canvas.winfo_width() - 2)
        self.canvas.configure(scrollregion=(0, 0, 1, max(height, room)))
        if height > room:
            self._bar.pack(side="right", fill="y", padx=(gap(self, 0.5), 0), before=self.canvas)
        else:
            self._bar.pack_forget()

    def _scroll(self, lines: int, sideways: bool) -> None:
        if not sideways:
            self.canvas.yview_scroll(lines, "units")

    def _on_key(self, lines: int, _: object) -> None:
        self._scroll(lines, False)

    def _reveal(self, widget: tk.Misc) -> None:
        top = widget.winfo_rooty() - self.canvas.winfo_rooty()
        if not 0 <= top <= self.canvas.winfo_height() - widget.winfo_height():
            wanted = widget.winfo_rooty() - self._column.winfo_rooty() - gap(self, 6)
            self.canvas.yview_moveto(wanted / self._column.winfo_height())


def _within(widget: tk.Misc) -> Iterator[tk.Misc]:
    yield widget
    for child in widget.winfo_children():
        yield from _within(child)
