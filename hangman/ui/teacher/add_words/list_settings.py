"""The row under Add Words: the name of the list in view, whom it is for, and when lists start."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from tkinter import ttk
from typing import NamedTuple

from hangman.app.teacher.add_words.assigning import Delivery
from hangman.core.letters import tidy
from hangman.core.school.audience import Audience
from hangman.core.school.weeks import WEEK, monday
from hangman.report.tables import day_name
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import Choice, Field, gap
from hangman.ui.kit.day_picker import CalendarDialog
from hangman.ui.teacher.desk import Desk
from hangman.wordlists.marking import MarkedText

_MONDAYS_OFFERED = 4
_TYPING_SECONDS = 0.3


class _Start(Enum):
    NOW = auto()
    NOT_YET = auto()
    OTHER_DAY = auto()


class _Recipient(NamedTuple):
    group: str  # its name; empty for the whole class
    gets_all_lists: bool = False
    includes_groups: bool = False  # even those that have plans of their own


class ListSettings(ttk.Frame):
    def __init__(self, parent: tk.Misc, desk: Desk, on_change: Callable[[], object]) -> None:
        """After `on_change`, `applied_to` gives the marked text with the change in it."""
        super().__init__(parent)
        self._overview = desk.overview
        self._today = desk.now().date()
        self._on_change = on_change
        self._has_several_lists = False
        self._start: _Start | date = _Start.NOW
        self._has_typed_name = False
        self._picked: _Recipient | None = None  # not yet applied
        self._usual_group = ""  # the last that she chose for all lists, or for the only one
        # Where every child is in a group, "the rest of the class" may be nobody.
        has_only_groups = all(pupil.group_id for pupil in desk.overview.pupils)
        self._includes_groups = desk.overview.has_group_plans and has_only_groups
        self._typing = Alarm(self, on_change)
        ttk.Label(self, text="Name").pack(side="left", padx=(0, gap(self)))
        self.name = Field(self, font=theme.font(self), width=8)
        self.name.configure(validate="key", validatecommand=self._on_typing)
        self.name.pack(side="left", fill="x", expand=True)
        self.who = Choice[_Recipient](self, 18, self._pick_recipient)
        self._who_label = ttk.Label(self, text="For")
        self.start = Choice[_Start | date](self, 22, self._pick_start)
        self.start.pack(side="right")
        ttk.Label(self, text="Starts").pack(side="right", padx=(gap(self, 2), gap(self)))
        self._show_starts()

    @property
    def keeps_current(self) -> bool:
        return self._start is _Start.NOT_YET

    def delivery(self, marking: MarkedText) -> Delivery:
        """When the lists start, and for whom: one group if all are for it, or else the class."""
        overview = self._overview
        start = self._start if isinstance(self._start, date) else None
        wanted = {marking.lists[index].group for index in marking.units}
        for group in overview.groups:
            if wanted == {group.name}:
                return Delivery(self._today, Audience(overview.class_id, group.id), start)
        audience = Audience(overview.class_id) if len(overview.school.classes) > 1 else None
        includes_groups = self._includes_groups and "" in wanted
        return Delivery(self._today, audience, start, includes_groups=includes_groups)

    def show(self, marking: MarkedText, index: int) -> None:
        """Show the settings of one of the lists."""
        self._has_several_lists = len(marking.words) > 1
        self._show_starts()
        if index not in marking.words:
            self._show_recipients(self._usual_group)
            return
        in_view = marking.lists[index]
        self._show_recipients(in_view.group)
        if tidy(self.name.text) != in_view.name:
            self.name.configure(validate="none")
            self.name.fill(in_view.name)
            self.name.configure(validate="key")

    def applied_to(self, marking: MarkedText, index: int) -> MarkedText:
        """Give the list in view the name and the group chosen. An empty name changes nothing."""
        self._typing.cancel()
        picked, self._picked = self._picked, None
        if index not in marking.words:
            return marking
        name = tidy(self.name.text)
        if name and name != marking.lists[index].name:
            marking = marking.with_list(index, marking.lists[index]._replace(name=name))
        if picked and picked.gets_all_lists:
            lists = tuple(each._replace(group=picked.group) for each in marking.lists)
            return replace(marking, lists=lists)
        if picked:
            return marking.with_list(index, marking.lists[index]._replace(group=picked.group))
        return marking

    def carried_over(self, marking: MarkedText, keeps_name: bool) -> MarkedText:
        """Give a text that was just read the group, and perhaps the name, that she has chosen."""
        lists = [each._replace(group=each.group or self._usual_group) for each in marking.lists]
        name = tidy(self.name.text)
        if keeps_name and self._has_typed_name and name and len(lists) == 1:
            lists = [lists[0]._replace(name=name)]
        elif lists:
            self._has_typed_name = False
        return replace(marking, lists=tuple(lists))

    def _on_typing(self) -> bool:
        self._has_typed_name = True
        self._typing.set(_TYPING_SECONDS)
        return True

    def _show_recipients(self, chosen: str) -> None:
        """Offer the class and its groups. A heading may have chosen a group that is not yet one."""
        groups = [group.name for group in self._overview.groups]
        if chosen and chosen not in groups:
            groups.append(chosen)
        choices = [(_Recipient(""), "The whole class")]
        if self._overview.has_group_plans:
            choices = [
                (_Recipient("", includes_groups=True), "The whole class"),
                (_Recipient(""), "The rest of the class"),
            ]
        choices += [(_Recipient(name), name) for name in groups]
        if self._has_several_lists:
            choices += [
                (recipient._replace(gets_all_lists=True), f"All lists: {label}")
                for recipient, label in choices
            ]
        includes_groups = self._includes_groups and not chosen
        self.who.show(choices, _Recipient(chosen, includes_groups=includes_groups))
        if groups:
            self._who_label.pack(side="left", padx=(gap(self, 2), gap(self)), after=self.name)
            self.who.pack(side="left", after=self._who_label)

    def _pick_recipient(self, recipient: _Recipient) -> None:
        self._picked = recipient
        if not recipient.group:
            self._includes_groups = recipient.includes_groups
        if recipient.gets_all_lists or not self._has_several_lists:
            self._usual_group = recipient.group
        self._on_change()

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

    def _pick_start(self, start: _Start | date) -> None:
        if start is _Start.OTHER_DAY:
            self._show_starts()  # as it was, in case the calendar is canceled
            CalendarDialog(self.start, self._today, self._pick_start)
            return
        self._start = start
        self._show_starts()
        self._on_change()
