"""Dialogs whose OK is a job for the worker. They stay open, typing and all, until it succeeds."""

import os
import tkinter as tk
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from hangman.core.refusal import Refusal
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, Field, gap
from hangman.ui.kit.dialog import Dialog, confirm, front
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.undo_button import UndoButton

T = TypeVar("T")
V = TypeVar("V")

_FRAME_HEIGHT = 72  # a title bar and a task bar


class JobDialog(Dialog, Generic[T]):
    def __init__(self, desk: Desk, title: str, ok: str, cancel: str = "Cancel") -> None:
        super().__init__(front(desk.window) or desk.window, title, ok, cancel)
        self.desk = desk
        self.worker = desk.worker
        self.working = False
        self._discard = Alarm(self, super().close)  # once the question about it has closed

    def work(self) -> Future[T]:
        raise NotImplementedError

    def unsaved(self) -> str:
        """What would take time to enter again, such as "These marks". Empty if there is none."""
        return ""

    def done(self, answer: T) -> None:
        """Called when the work has succeeded and the dialog has closed."""

    def add_field(self, label: str, text: str = "", width: int = 48) -> Field:
        ttk.Label(self.body, text=label).pack(anchor="w", pady=(0, gap(self, 0.25)))
        field = Field(self.body, width=width, font=theme.font(self))
        field.fill(text)
        field.pack(fill="x", pady=(0, gap(self)))
        return field

    def add_choice(
        self,
        label: str,
        choices: Iterable[tuple[V, str]],
        chosen: V | None = None,
        on_pick: Callable[[V], object] = lambda _: None,
    ) -> Choice[V]:
        ttk.Label(self.body, text=label).pack(anchor="w", pady=(0, gap(self, 0.25)))
        choice = Choice(self.body, 44, on_pick)
        choice.show(choices, chosen)
        choice.pack(fill="x", pady=(0, gap(self, 1.5)))
        return choice

    def submit(self) -> None:
        self.follow(self.work)

    def follow(self, work: Callable[[], Future[T]]) -> None:
        """Start some work, and close if it succeeds. A refusal goes to the error line."""
        if self.working:
            return
        try:
            self.desk.change(work(), self._succeeded, self._failed)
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
        if self.working:
            return
        if not self.unsaved():
            super().close()
            return
        text = f"{self.unsaved()} are not saved. Throw them away?"
        question = confirm(self, self.title(), text, "Throw Away", lambda: self._discard.set(0))
        question.buttons.winfo_children()[-1].focus_force()  # Enter alone keeps them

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
        desk: Desk,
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


class NameDialog(JobDialog[T]):
    """Asks for one name."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        name: str,
        work: Callable[[str], Future[T]],
        done: Callable[[T], object] = lambda _: None,
    ) -> None:
        super().__init__(desk, title, title.split()[0])
        self._work, self._done = work, done
        self.name = self.add_field("Name", name, 36)
        self.name.selection_range(0, "end")
        self.open(self.name)

    def work(self) -> Future[T]:
        return self._work(self.name.text)

    def done(self, answer: T) -> None:
        self._done(answer)


class LiveDialog(Dialog):
    """Shows something from the database, and saves each change at once. It has its own Undo."""

    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(front(desk.window) or desk.window, title, "Close", cancel=None)
        self.desk, self.worker = desk, desk.worker
        self.ok.configure(style="TButton")
        self.buttons.pack_configure(fill="x", pady=gap(self, 1.5))
        self.ok.pack_configure(side="right")
        self.undo_button = UndoButton(self.buttons, desk, self._changed)
        self.undo_button.pack(side="left", padx=(0, gap(self, 1.5)))

    def refresh(self) -> None:
        raise NotImplementedError

    def ask(self, answer: Future[T], then: Callable[[T], object]) -> None:
        """Wait for something to show. A later question takes its place."""
        self.desk.jobs.latest(self, answer, then, self.complain)

    def change(self, job: Future[T]) -> None:
        def failed(sentence: str) -> None:
            if self.winfo_exists():
                self.complain(sentence)
            else:
                self.desk.refuse(sentence)

        self.error.pack_forget()
        self.desk.change(job, lambda _: self._changed(), failed)

    def _changed(self) -> None:
        if self.winfo_exists():
            self.refresh()


def open_when(desk: Desk, answer: Future[T], dialog: Callable[[T], object]) -> None:
    """Open a dialog on what the worker reads. A double click does not open two."""
    behind = front(desk.window)

    def open_unless_covered(found: T) -> None:
        if front(desk.window) is behind:
            dialog(found)

    desk.jobs.when(answer, open_unless_covered, desk.refuse)


def ask_paths(desk: Desk, chooser: Callable[..., object], **options: object) -> list[str]:
    """The paths chosen in one of the system's file dialogs; none if the desk closed meanwhile."""
    try:
        answer = chooser(
            parent=front(desk.window) or desk.window, initialdir=desk.folder, **options
        )
        if not (answer and desk.window.winfo_exists()):
            return []
    except tk.TclError:
        return []
    paths = [str(path) for path in answer] if isinstance(answer, tuple) else [str(answer)]
    desk.folder = os.path.dirname(paths[0])
    return paths


def open_large(dialog: Dialog, focus: tk.Misc, width: int, height: int) -> None:
    """Open a dialog at this size, or as much of it as fits. Only the user changes it afterwards."""
    px = partial(theme.px, dialog)
    across = min(px(width), dialog.winfo_screenwidth() - px(12))
    down = min(px(height), dialog.winfo_screenheight() - px(_FRAME_HEIGHT))
    dialog.pack_propagate(False)
    dialog.configure(width=across, height=down)
    dialog.resizable(True, True)
    dialog.minsize(min(across, px(940)), min(down, px(480)))
    dialog.open(focus)
