"""A box for a date, which is picked from a calendar or typed as this computer writes dates."""

import calendar
import contextlib
import locale
import tkinter as tk
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial
from tkinter import ttk

from hangman.core.refusal import Refusal
from hangman.core.school.typed_days import SAMPLE_DAY, DayFormat, format_like
from hangman.ui.kit import theme
from hangman.ui.kit.controls import Field, add_button, add_row, gap
from hangman.ui.kit.dialog import Dialog

_DAYS_BY_KEY = {"<Left>": -1, "<Right>": 1, "<Up>": -7, "<Down>": 7}
_WEEKS_SHOWN = 6


@cache
def local_format() -> DayFormat:
    """How the user's locale writes a date. The program's own month names stay English."""
    before = locale.setlocale(locale.LC_TIME)
    with contextlib.suppress(locale.Error):  # the locale is named but not installed
        locale.setlocale(locale.LC_TIME, "")
    sample = SAMPLE_DAY.strftime("%x")
    locale.setlocale(locale.LC_TIME, before)
    return format_like(sample)


class DayPicker(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, day: date, on_pick: Callable[[date], object] = lambda _: None
    ) -> None:
        """`on_pick` is told of each new day: at once if it is picked, or when the box is left."""
        super().__init__(parent)
        self._day = day
        self._on_pick = on_pick
        self.field = Field(self, width=11, font=theme.font(self))
        self.field.pack(side="left")
        self.button = add_button(self, "▾", self._open_calendar)
        self.button.configure(takefocus=False)
        self.button.pack_configure(padx=(gap(self, 0.25), 0))
        self.field.bind("<Down>", lambda _: self._open_calendar())
        self.field.bind("<FocusOut>", lambda _: self._take_typing(), add=True)
        self.field.bind("<Return>", lambda _: self._take_typing())
        self.show(day)

    @property
    def value(self) -> date:
        """The day in the box. Raises a Refusal, with an example, if it is not a date."""
        return local_format().read(self.field.get(), self._day)

    def show(self, day: date) -> None:
        self._day = day
        self.field.fill(local_format().write(day))
        self.field.configure(foreground=theme.INK)

    def _pick(self, day: date) -> None:
        is_new = day != self._day
        self.show(day)
        if is_new:
            self._on_pick(day)

    def _take_typing(self) -> None:
        try:
            day = self.value
        except Refusal:
            self.field.configure(foreground=theme.WRONG)
        else:
            self._pick(day)

    def _open_calendar(self) -> None:
        self._take_typing()
        CalendarDialog(self, self._day, self._pick)


class CalendarDialog(Dialog):
    """One month at a time. A click picks a day; so do the arrow and page keys, then Enter."""

    def __init__(self, over: tk.Misc, day: date, on_pick: Callable[[date], object]) -> None:
        super().__init__(over, "Choose a Day")
        self._day = day
        self._on_pick = on_pick
        is_american = local_format().order == "mdy"
        self._first_weekday = calendar.SUNDAY if is_american else calendar.MONDAY
        top = add_row(self.body)
        add_button(top, "←", partial(self._turn_month, -1))
        add_button(top, "→", partial(self._turn_month, 1), "right")
        self._month = ttk.Label(top, font=theme.font(self, bold=True), anchor="center")
        self._month.pack(fill="both", expand=True)
        self._sheet = ttk.Frame(self.body, takefocus=True)
        self._sheet.pack()
        for column in range(7):
            name = calendar.day_abbr[(self._first_weekday + column) % 7]
            ttk.Label(self._sheet, text=name, style="Muted.TLabel").grid(row=0, column=column)
        self.cells = [self._add_cell(place) for place in range(7 * _WEEKS_SHOWN)]
        for sequence, days in _DAYS_BY_KEY.items():
            self.bind(sequence, partial(self._on_arrow, days))
        self.bind("<Prior>", lambda _: self._turn_month(-1))
        self.bind("<Next>", lambda _: self._turn_month(1))
        self._show(day)
        self.open(self._sheet, over)

    def accept(self) -> None:
        self._on_pick(self._day)

    def _add_cell(self, place: int) -> ttk.Label:
        cell = ttk.Label(self._sheet, width=4, anchor="center", padding=gap(self, 0.6))
        cell.grid(row=1 + place // 7, column=place % 7, padx=1, pady=1)
        cell.bind("<ButtonRelease-1>", lambda _: self._on_click(place))
        return cell

    def _day_at(self, place: int) -> date:
        first = self._day.replace(day=1)
        days_before = (first.weekday() - self._first_weekday) % 7
        return first + timedelta(place - days_before)

    def _show(self, chosen: date) -> None:
        self._day = chosen
        self._month.configure(text=f"{chosen:%B %Y}")
        for place, cell in enumerate(self.cells):
            day = self._day_at(place)
            if day == chosen:
                ink, fill = theme.CARD, theme.ACCENT
            elif day.month == chosen.month:
                ink, fill = theme.INK, theme.CARD
            else:
                ink, fill = theme.MUTED, theme.GROUND
            cell.configure(text=str(day.day), foreground=ink, background=fill)

    def _turn_month(self, months: int) -> None:
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + months, 12)
        _, length = calendar.monthrange(year, month + 1)
        self._show(date(year, month + 1, min(self._day.day, length)))

    def _on_arrow(self, days: int, _event: object) -> None:
        self._show(self._day + timedelta(days))

    def _on_click(self, place: int) -> None:
        self._day = self._day_at(place)
        self.submit()
