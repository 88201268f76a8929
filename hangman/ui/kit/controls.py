"""The small controls that pages and dialogs are made of."""

import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable, Iterable
from tkinter import ttk
from typing import Any, Generic, Literal, TypeVar

from hangman.ui.kit import theme
from hangman.ui.kit.scrolling import on_wheel

T = TypeVar("T")

_LONGEST_SHOWN = 300


def gap(widget: tk.Misc, times: float = 1) -> int:
    """The usual space between controls, or a multiple of it, in this screen's pixels."""
    return theme.px(widget, theme.GAP * times)


def shown(text: str, longest: int = _LONGEST_SHOWN) -> str:
    """Users' text, fit to go in a label or a cell."""
    return theme.displayable(text if len(text) <= longest else text[: longest - 1] + "…")


def add_button(
    parent: tk.Misc,
    text: str,
    command: Callable[[], object],
    side: Literal["left", "right", "top", "bottom"] = "left",
    main: bool = False,
) -> ttk.Button:
    """Pack a button in a row or a column, a gap away from the one before."""
    space = gap(parent, 0.75) if parent.pack_slaves() else 0
    style = "Accent.TButton" if main else "TButton"
    button = ttk.Button(parent, text=text, command=command, style=style, width=-2)
    margin = (space, 0) if side in ("left", "top") else (0, space)
    if side in ("left", "right"):
        button.pack(side=side, padx=margin)
    else:
        button.pack(side=side, pady=margin, fill="x")
    return button


def add_row(parent: tk.Misc, side: Literal["top", "bottom"] = "top") -> ttk.Frame:
    """Pack a frame across the parent, for a row of controls, with a gap on its inner side."""
    row = ttk.Frame(parent)
    row.pack(side=side, fill="x", pady=(0, gap(row)) if side == "top" else (gap(row), 0))
    return row


class WrappedLabel(ttk.Label):
    """Text that wraps to whatever width it is given."""

    def __init__(self, parent: tk.Misc, text: str = "", style: str = "Muted.TLabel") -> None:
        super().__init__(parent, text=text, style=style, width=1)
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width - gap(self)))


class Field(ttk.Entry):
    """An entry that gives back what it could not show, such as emoji, unless it was changed."""

    def __init__(self, parent: tk.Misc, **options: Any) -> None:
        super().__init__(parent, **options)
        self._original = ""
        self.bind("<<Undo>>", self._undo)

    def fill(self, text: str) -> None:
        self._original = text
        self.delete(0, "end")
        self.insert(0, theme.displayable(text))

    @property
    def text(self) -> str:
        if self.get() == theme.displayable(self._original):
            return self._original
        return self.get()

    def _undo(self, _event: object) -> str:
        """Take back the typing in this box, and nothing outside it."""
        self.fill(self._original)
        return "break"


class Tick(ttk.Checkbutton):
    """A check box. None stands for a group whose members differ."""

    def __init__(self, parent: tk.Misc, text: str, value: bool | None, **options: Any) -> None:
        super().__init__(parent, text=text, **options)
        self.setvar(str(self["variable"]), "1" if value else "0")
        self.state(["alternate" if value is None else "!alternate"])

    @property
    def value(self) -> bool | None:
        return None if self.instate(["alternate"]) else self.instate(["selected"])


class Choice(ttk.Combobox, Generic[T]):
    """A drop-down list of values, each with its label."""

    def __init__(
        self, parent: tk.Misc, width: int, on_pick: Callable[[T], object] = lambda _: None
    ) -> None:
        super().__init__(parent, state="readonly", width=width, height=14, font=theme.font(parent))
        self.configure(style="Desk.TCombobox", exportselection=False)
        self._values: list[T] = []
        self._on_pick = on_pick
        self.bind("<<ComboboxSelected>>", self._picked)
        on_wheel(self, lambda *_: None)  # a wheel that passes by must not change a setting

    def show(self, choices: Iterable[tuple[T, str]], chosen: T | None) -> None:
        """Offer these, with the first of them chosen if `chosen` is not among them."""
        pairs = list(choices)
        self._values = [value for value, _ in pairs]
        self.tk.call(self, "configure", "-values", tuple(shown(label) for _, label in pairs))
        self.set("")
        if pairs:
            places = (place for place, value in enumerate(self._values) if value == chosen)
            self.current(next(places, 0))

    @property
    def value(self) -> T | None:
        return self._values[self.current()] if self._values else None

    def _picked(self, _: object) -> None:
        self.selection_clear()
        if self._values:
            self._on_pick(self._values[self.current()])


def text_width(widget: tk.Misc, text: str, font: tuple[str, int, str]) -> int:
    return int(widget.tk.call("font", "measure", font, "-displayof", widget, text))


def elided(widget: tk.Misc, text: str, room: int, font: tuple[str, int, str]) -> str:
    """The text, cut short with an ellipsis if it is wider than `room` pixels."""
    if len(text) < 2 or text_width(widget, text, font) <= room:
        return text
    fits = bisect_right(
        range(1, len(text)), room, key=lambda n: text_width(widget, text[:n] + "…", font)
    )
    return text[:fits].rstrip() + "…"
