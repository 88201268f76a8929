"""This Week's list of earlier tests that still lack a grade, with those who owe each."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from hangman.app.teacher.this_week.week import OwedTest
from hangman.core.school.pupils import Pupil
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, gap, shown, text_width
from hangman.ui.kit.link import Link
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.this_week.cards import WhitePanel

_MOST_TESTS = 3
_LONGEST_NAME = 24
_TITLE_SHARE = 0.4  # of the panel's width, at most
_OTHER_WIDTH = 330  # for the heading, a reason, "and 12 more" and the gaps


class OwedPanel(WhitePanel):
    def __init__(self, parent: tk.Misc, desk: Desk, owed: list[OwedTest], width: int) -> None:
        """`width` is about how many pixels across the panel will have."""
        super().__init__(parent, theme.GOLD)
        self._desk = desk
        self.inside.columnconfigure(2, weight=1)
        ttk.Label(self.inside, text="Still owed", style="Topic.White.TLabel").grid(sticky="nw")
        title_room = round(width * _TITLE_SHARE)
        self._name_room = width - title_room - theme.px(self, _OTHER_WIDTH)
        for row, test in enumerate(owed[:_MOST_TESTS]):
            title = Link(self.inside, shown(test.title, 70), partial(desk.show_test, test.test_id))
            title.configure(wraplength=title_room)
            title.grid(row=row, column=1, sticky="nw", padx=gap(self, 1.5))
            self._make_details(test).grid(row=row, column=2, sticky="new")
        if len(owed) > _MOST_TESTS:
            text = f"and {len(owed) - _MOST_TESTS} more, under Tests"
            more = Link(self.inside, text, partial(desk.show_test, owed[_MOST_TESTS].test_id))
            more.grid(column=1, sticky="w", padx=gap(self, 1.5))

    def _make_details(self, test: OwedTest) -> ttk.Widget:
        if not test.debts:
            return WrappedLabel(self.inside, shown(test.progress), "White.TLabel")
        details = ttk.Frame(self.inside, style="White.TFrame")
        for reason, pupils in test.debts.items():
            line = ttk.Frame(details, style="White.TFrame")
            line.pack(fill="x")
            ttk.Label(line, text=f"{reason}:", style="White.TLabel").pack(side="left")
            self._add_names(line, test.test_id, pupils)
        return details

    def _add_names(self, line: ttk.Frame, test_id: str, pupils: list[Pupil]) -> None:
        """As many as fit. Each leads to that student's line in the test's scores."""
        room = self._name_room
        for place, pupil in enumerate(pupils):
            left = len(pupils) - place
            name = shown(pupil.name, _LONGEST_NAME)
            room -= text_width(self, name, theme.font(self, theme.SMALL)) + gap(self)
            is_full = place > 0 and room < 0 and left > 1
            if is_full:
                name = f"and {left} more"
            elif left > 1:
                name += ","
            link = Link(line, name, partial(self._desk.show_test, test_id, pupil.id))
            link.pack(side="left", padx=(gap(self, 0.5), 0))
            if is_full:
                return
