"""The base of the desk's pages."""

from collections.abc import Callable
from concurrent.futures import Future
from tkinter import ttk
from typing import TypeVar

from hangman.app.teacher.overview import Overview
from hangman.ui.kit.controls import gap
from hangman.ui.teacher.desk import Desk

T = TypeVar("T")


def unit_choices(overview: Overview, several: str = "") -> list[tuple[int, str]]:
    """The units that have words: this week's, then the teacher's own, then the ready-made.

    If students have different units this week, `several` is offered first, as unit 0.
    """
    names = {unit.id: unit.name for unit in overview.units}
    choices = []
    if several and len(overview.weeks_units) > 1:
        choices.append((0, f"★ {several}"))
    for unit_id, who in overview.weeks_units.items():
        label = f"★ {names[unit_id]}"
        choices.append((unit_id, f"{label} – {who}" if who else label))
    others = [unit for unit in overview.units if unit.size and unit.id not in overview.weeks_units]
    others.sort(key=lambda unit: bool(unit.collection))
    return choices + [(unit.id, unit.name) for unit in others]


class DeskPage(ttk.Frame):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, padding=(0, gap(desk.window, 1.5), 0, 0))
        self.desk = desk
        self.worker = desk.worker

    def show(self, overview: Overview) -> None:
        """Make the page match the database. Called when it is turned to, and after any change."""
        raise NotImplementedError

    @property
    def has_unsaved(self) -> bool:
        """Whether something that was typed is not saved, so that the desk must stay open."""
        return False

    def leave(self) -> None:
        """Save what is half typed. Called before Undo, and before the desk closes."""

    def ask(self, topic: str, answer: Future[T], then: Callable[[T], object]) -> None:
        """Wait for something to show. A later question on the same topic takes its place."""
        self.desk.jobs.latest(self, answer, then, self.desk.warn, topic)

    def change(self, job: Future[T], news: str) -> None:
        """Follow a job that changes something, and tell the news once it has succeeded."""
        self.desk.change(job, lambda _: self.desk.say(news))

    def paste(self) -> None:
        """Take what is on the clipboard, if this page has a use for it. Ctrl+V calls this."""
