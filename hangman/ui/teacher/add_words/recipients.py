"""Whom an imported list is for, and when it starts."""

import tkinter as tk
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from tkinter import ttk

from hangman.app.teacher.add_words.assigning import Delivery
from hangman.core.school.audience import Audience
from hangman.core.school.weeks import WEEK, monday
from hangman.report.tables import day_name
from hangman.ui.kit.controls import Choice, gap
from hangman.ui.kit.day_picker import CalendarDialog
from hangman.ui.teacher.desk import Desk

_MONDAYS_OFFERED = 4


class _Start(Enum):
    NOW = auto()
    NOT_YET = auto()
    OTHER_DAY = auto()


class Recipients(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, desk: Desk, audience: Audience | None, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        overview = desk.overview
        self._today = desk.now().date()
        self._changed = changed
        self._is_only_class = len(overview.school.classes) == 1
        self._has_several_lists = False
        self._start: _Start | date = _Start.NOW
        self.who = Choice[Audience](self, 14, lambda _: changed())
        self.who.show(overview.audiences, audience)
        if overview.groups:
            ttk.Label(self, text="For").pack(side="left", padx=(gap(self, 2), gap(self)))
            self.who.pack(side="left")
        self.start = Choice[_Start | date](self, 22, self._pick)
        ttk.Label(self, text="Starts").pack(side="left", padx=(gap(self, 2), gap(self)))
        self.start.pack(side="left")
        self._show_starts()

    @property
    def keeps_current(self) -> bool:
        return self._start is _Start.NOT_YET

    @property
    def delivery(self) -> Delivery:
        audience = self.who.value
        if self._is_only_class and audience and not audience.group_id:
            audience = None
        start = self._start if isinstance(self._start, date) else None
        return Delivery(self._today, audience, start)

    def offer_for(self, has_several_lists: bool) -> None:
        if has_several_lists != self._has_several_lists:
            self._has_several_lists = has_several_lists
            self._show_starts()

    def _show_starts(self) -> None:
        days = {monday(self._today) + weeks * WEEK for weeks in range(1, _MONDAYS_OFFERED + 1)}
        if isinstance(self._start, date):
            days.add(self._start)
        starts: dict[_Start | date, str] = {_Start.NOW: "Now"}
        if self._has_several_lists:
            starts[self._today] = "Now, then one each week"
        for day in sorted(days):
            starts.setdefault(day, day_name(day))
        starts |= {_Start.OTHER_DAY: "Another day…", _Start.NOT_YET: "Not yet: only add it"}
        self.start.show(starts.items(), self._start)

    def _pick(self, start: _Start | date) -> None:
        if start is _Start.OTHER_DAY:
            self._show_starts()  # as it was, in case the calendar is canceled
            CalendarDialog(self.start, self._today, self._pick)
            return
        self._start = start
        self._show_starts()
        self._changed()
