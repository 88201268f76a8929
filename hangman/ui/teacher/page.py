"""The base of the desk's pages."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from tkinter import ttk
from typing import TypeVar

from hangman.app.teacher.overview import Overview
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, add_button, gap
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
        self.offers: list[ttk.Button] = []

    def show(self, overview: Overview) -> None:
        """Make the page match the database. Called when it is turned to, and after any change."""
        raise NotImplementedError

    def ask(self, topic: str, answer: Future[T], then: Callable[[T], object]) -> None:
        """Wait for something to show. A later question on the same topic takes its place."""
        self.desk.jobs.latest(self, answer, then, self.desk.warn, topic)

    def change(self, job: Future[T], news: str) -> None:
        """Follow a job that changes something, and tell the news once it has succeeded."""
        self.desk.change(job, lambda _: self.desk.say(news))

    def paste(self) -> None:
        """Take what is on the clipboard, if this page has a use for it. Ctrl+V calls this."""

    def add_halves(self, *headings: str) -> list[ttk.Frame]:
        """Columns of one width, each under its heading."""
        row = ttk.Frame(self)
        row.pack(fill="both", expand=True)
        halves = [ttk.Frame(row) for _ in headings]
        for column, (half, heading) in enumerate(zip(halves, headings, strict=True)):
            row.columnconfigure(column, weight=1, uniform="half")
            half.grid(row=0, column=column, sticky="new", padx=(0, gap(self, 4) * (not column)))
            ttk.Label(half, text=heading, style="Heading.TLabel").pack(anchor="w")
            rule = tk.Frame(half, background=theme.LINE, height=theme.px(self, 1))
            rule.pack(fill="x", pady=(gap(self, 0.5), gap(self, 1.25)))
        return halves

    def offer(
        self, half: ttk.Frame, text: str, do: Callable[[], object], note: str, main: bool = False
    ) -> WrappedLabel:
        """A button, with a note under it on what it does."""
        block = ttk.Frame(half)
        block.pack(fill="x", pady=(0, gap(self)))
        button = add_button(block, text, do, "top", main)
        button.configure(width=-22)
        button.pack_configure(fill="none", anchor="w")
        self.offers.append(button)
        label = WrappedLabel(block, note, "Small.Muted.TLabel")
        label.pack(fill="x", pady=(gap(self, 0.25), 0))
        return label
