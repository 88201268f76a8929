"""Whom an imported list is for, and when it starts."""

import tkinter as tk
from collections.abc import Callable
from datetime import date
from tkinter import ttk

from hangman.app.teacher.add_words.assigning import Delivery
from hangman.core.school.audience import Audience
from hangman.core.school.weeks import WEEK, monday
from hangman.report.tables import day_name
from hangman.ui.kit.controls import Choice, gap
from hangman.ui.teacher.desk import Desk

_WEEKS_OFFERED = 26


class Recipients(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, desk: Desk, audience: Audience | None, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._today, overview = desk.now().date(), desk.overview
        self._is_only_class = len(overview.school.classes) == 1
        self.who = Choice[Audience](self, 14, lambda _: changed())
        self.who.show(overview.audiences, audience)
        if overview.groups:
            ttk.Label(self, text="For").pack(side="left", padx=(0, gap(self)))
            self.who.pack(side="left", padx=(0, gap(self, 2)))
        mondays = (monday(self._today) + n * WEEK for n in range(1, _WEEKS_OFFERED + 1))
        later = ((day, day_name(day)) for day in mondays)
        self.start = Choice[date](self, 20, lambda _: changed())
        self.start.show([(date.min, "Now"), (date.max, "Not yet: only add it"), *later], None)
        ttk.Label(self, text="Starts").pack(side="left", padx=(0, gap(self)))
        self.start.pack(side="left")

    @property
    def keeps_current(self) -> bool:
        return self.start.value == date.max

    @property
    def delivery(self) -> Delivery:
        audience, start = self.who.value, self.start.value
        if self._is_only_class and audience and not audience.group_id:
            audience = None
        return Delivery(self._today, audience, None if start in (date.min, date.max) else start)
