"""Dialogs whose OK is a job for the clerk. They stay open, typing and all, until it succeeds."""

from __future__ import annotations

import contextlib
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from tkinter import ttk
from typing import TYPE_CHECKING, Generic, TypeVar

from hangman.core.refusal import Refusal
from hangman.ui import theme
from hangman.ui.buttons import enable
from hangman.ui.desk.controls import Field, gap
from hangman.ui.dialog import Dialog, front

if TYPE_CHECKING:
    from hangman.ui.desk.window import DeskWindow

T = TypeVar("T")


class JobDialog(Dialog, Generic[T]):
    def __init__(self, desk: DeskWindow, title: str, ok: str) -> None:
        super().__init__(front(desk) or desk, title, ok)
        self.desk = desk
        self.clerk = desk.clerk
        self.working = False

    def work(self) -> Future[T]:
        raise NotImplementedError

    def done(self, answer: T) -> None:
        """Called when the work has succeeded and the dialog has closed."""

    def add_field(self, label: str, text: str = "", width: int = 48) -> Field:
        ttk.Label(self.body, text=label).pack(anchor="w", pady=(0, gap(self, 0.25)))
        field = Field(self.body, width=width, font=theme.font(self))
        field.fill(text)
        field.pack(fill="x", pady=(0, gap(self)))
        return field

    def submit(self) -> None:
        if self.working:
            return
        try:
            self.desk.change(self.work(), self._succeeded, self._failed)
        except Refusal as refusal:
            self.complain(str(refusal))
        else:
            self.error.pack_forget()
            self.show_working(True)

    def show_working(self, working: bool) -> None:
        self.working = working
        enable(self.ok, not working)
        self.configure(cursor="watch" if working else "")

    def close(self) -> None:
        if not self.working:
            super().close()

    def _succeeded(self, answer: T) -> None:
        self.working = False
        Dialog.close(self)
        self.done(answer)

    def _failed(self, sentence: str) -> None:
        self.show_working(False)
        self.complain(sentence)


class Confirm(JobDialog[T]):
    """Asks before something that cannot be undone, so Enter alone means Cancel."""

    def __init__(
        self,
        desk: DeskWindow,
        title: str,
        paragraphs: list[str],
        ok: str,
        work: Callable[[], Future[T]],
        done: Callable[[T], object],
    ) -> None:
        super().__init__(desk, title, ok)
        self._work, self._done = work, done
        question, *details = paragraphs
        self.add_text(question, "Strong.TLabel")
        for detail in details:
            self.add_text(detail)
        self.open(self.buttons.winfo_children()[-1])

    def work(self) -> Future[T]:
        return self._work()

    def done(self, answer: T) -> None:
        self._done(answer)


def ask_paths(parent: tk.Misc, chooser: Callable[..., object], **options: object) -> list[str]:
    """What one of the system's file dialogs gives; nothing if the window went meanwhile."""
    with contextlib.suppress(tk.TclError):
        answer = chooser(parent=parent, **options)
        if answer and parent.winfo_exists():
            return [str(path) for path in answer] if isinstance(answer, tuple) else [str(answer)]
    return []


def room(window: tk.Misc, width: int, height: int) -> tuple[int, int]:
    """The size for a large dialog's body, or as much of it as leaves room for the buttons."""
    across = window.winfo_screenwidth() - theme.px(window, 44)
    down = window.winfo_screenheight() - theme.px(window, 130)
    return min(theme.px(window, width), across), min(theme.px(window, height), down)


def make_large(dialog: Dialog, width: int, height: int) -> None:
    """Give a dialog a size of its own, which the user can change."""
    across, down = room(dialog, width, height)
    dialog.body.configure(width=across, height=down)
    dialog.body.pack_propagate(False)
    dialog.resizable(True, True)
    dialog.minsize(*room(dialog, min(width, 900), min(height, 460)))
