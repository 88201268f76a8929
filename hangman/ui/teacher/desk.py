"""All that a page or a dialog may ask of the desk around it."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from typing import Protocol, TypeVar

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.worker import Worker
from hangman.speech import Voice
from hangman.ui.kit.jobs import Jobs

T = TypeVar("T")


class Desk(Protocol):
    window: tk.Toplevel  # to be the parent of dialogs
    worker: Worker
    jobs: Jobs
    overview: Overview
    now: Callable[[], datetime]
    folder: str  # where the next file dialog starts

    @property
    def voice(self) -> Voice: ...

    def choose_voice(self, name: str) -> None:
        """Speak with another of this computer's voices from now on."""

    def say(self, text: str) -> None:
        """Tell what was done, in the status line."""

    def hint(self, text: str) -> None:
        """Tell what could be done, in the status line."""

    def warn(self, text: str) -> None:
        """Say why a page could not be read, in the status line, and offer to try again."""

    def refuse(self, text: str) -> None:
        """Say why something was not done, in a box."""

    def change(
        self,
        job: Future[T],
        then: Callable[[T], object] = ...,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Follow a job that changes something. The desk does not close until it is over."""

    def undo(self, then: Callable[[], object] = ...) -> None:
        """Take back the latest change, and say what it was."""

    def show_unit(self, unit_id: int) -> None:
        """Have this unit chosen on the Words page, without turning to that page."""

    def show_test(self, test_id: str, pupil_id: str = "") -> None:
        """Turn to a test on the Tests page, and to a student's line in its scores."""

    def show_student(self, pupil_id: str) -> None:
        """Turn to a child's own page, under Reports."""

    def show_page(self, label: str) -> None: ...

    def show_class(self, class_id: str) -> None: ...

    def close_and_play(self) -> None: ...
