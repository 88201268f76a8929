"""Choosing the unit for one cell of the plan, found by typing, and for the weeks after it."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from hangman.app.teacher.this_week import term_plan
from hangman.app.teacher.this_week.term_plan import PlanCell, UnitOffer
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.report.tables import short_date
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import Choice, Field, add_button, add_row, gap
from hangman.ui.kit.day_picker import DayPicker
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large

_WITH_THE_CLASS = -1  # the row that lets a group follow the class


class PlanSlot(NamedTuple):
    """A cell of the plan, with whose it is and when."""

    audience: Audience
    who: str
    week: date
    cell: PlanCell


def clear_week(desk: Desk, slot: PlanSlot, onward: bool) -> Future[None]:
    week = short_date(str(slot.week))
    name = f"Clear the plan from {week}" if onward else f"Clear the week of {week}"
    today = desk.now().date()
    return desk.worker.change(name, term_plan.clear, slot.audience, slot.week, onward, today)


class UnitPicker(JobDialog[None]):
    def __init__(
        self,
        desk: Desk,
        slot: PlanSlot,
        typed: str,
        then: Callable[[], object],
        offers: list[UnitOffer],
    ) -> None:
        super().__init__(desk, f"{slot.who}, week of {short_date(str(slot.week))}", "Plan")
        self._slot = slot
        self._then = then
        self._offers = offers
        self._today = desk.now().date()
        self._lay_out_search(typed)
        self._lay_out_dates()
        self.units.pack(fill="both", expand=True)
        self.buttons.pack_configure(fill="x")
        for button in reversed(self.buttons.pack_slaves()):
            button.pack_forget()
            button.pack(side="right", padx=(gap(self), 0))
        add_button(self.buttons, "Clear Week", partial(self._clear, False)).pack_configure(padx=0)
        add_button(self.buttons, "Clear from Here On", partial(self._clear, True))
        open_large(self, self.search, 720, 560)
        self._find()
        for place, offer in enumerate(offers):
            if not typed and offer.unit_id and offer.unit_id == slot.cell.unit_id:
                self.units.select(place)

    def work(self) -> Future[None]:
        self._find()  # Enter may come before the list has followed the typing
        if not self.units.selection:
            raise Refusal("Choose a unit from the list." if self.units.rows else "Nothing found.")
        audience, start = self._slot.audience, self.start.value
        if self.units.selection == [_WITH_THE_CLASS]:
            name = f"Put {self._slot.who} with the class"
            return self.worker.change(name, term_plan.follow_class, audience, start, self._today)
        chosen = self._series()[: self.length.value]
        name = f"Plan {chosen[0].name}" if len(chosen) == 1 else f"Plan {len(chosen)} weeks"
        return self.worker.change(name, term_plan.give, audience, chosen, start, self._today)

    def done(self, answer: None) -> None:
        self._then()

    def _lay_out_search(self, typed: str) -> None:
        top = add_row(self.body)
        ttk.Label(top, text="Find").pack(side="left", padx=(0, gap(self)))
        self.search = Field(top, font=theme.font(self))
        self.search.insert(0, typed)
        self.search.pack(fill="x")
        self._sought: str | None = None
        self._typing = Alarm(self, self._find)
        self.search.configure(validate="key", validatecommand=self._on_typing)
        columns = [
            ListColumn("Unit", 340),
            ListColumn("From", 150, stretch=False),
            ListColumn("Words", 64, stretch=False, anchor="e"),
        ]
        self.units = RowList(self.body, columns, "Nothing found.")
        self.units.on_select(self._offer_lengths)
        self.units.on_open(self.submit)
        self.search.bind("<Up>", lambda _: self.units.step(-1))
        self.search.bind("<Down>", lambda _: self.units.step(1))

    def _lay_out_dates(self) -> None:
        row = add_row(self.body, "bottom")
        ttk.Label(row, text="Starts").pack(side="left", padx=(0, gap(self)))
        self.start = DayPicker(row, max(self._slot.week, self._today))
        self.start.pack(side="left")
        ttk.Label(row, text="Then").pack(side="left", padx=(gap(self, 2), gap(self)))
        self.length = Choice[int](row, 10)
        self.length.pack(side="left", fill="x", expand=True)

    def _on_typing(self) -> bool:
        self._typing.set(0)
        return True

    def _find(self) -> None:
        """List the units whose name or collection has every word that was typed."""
        sought = key(self.search.get())
        if sought == self._sought:
            return
        self._sought = sought
        rows = []
        if self._slot.audience.group_id and not sought:
            rows.append(Row(_WITH_THE_CLASS, ("The same as the class", "", "")))
        found = [
            (place, offer)
            for place, offer in enumerate(self._offers)
            if all(part in key(f"{offer.name} {offer.collection}") for part in sought.split())
        ]
        found.sort(key=lambda match: sought not in key(match[1].name))  # a whole phrase first
        for place, offer in found:
            cells = offer.name, offer.collection or "Your own", f"{offer.size:,}"
            rows.append(Row(place, cells))
        self.units.show(rows)
        if sought and rows:
            self.units.select(rows[0].id)
        self._offer_lengths()

    def _series(self) -> list[UnitOffer]:
        if self.units.selection in ([], [_WITH_THE_CLASS]):
            return []
        return term_plan.series(self._offers, self._offers[self.units.selection[0]])

    def _offer_lengths(self) -> None:
        following = len(self._series()) - 1
        lengths = [(1, "Nothing more")]
        if following > 1:
            lengths.append((term_plan.WEEKS_AHEAD, f"All {following} that follow, a week apart"))
        if following > 0:
            lengths.append((2, "The next unit, a week later"))
        lengths += [(more + 1, f"The next {more}, a week apart") for more in range(2, following)]
        self.length.show(lengths, self.length.value)

    def _clear(self, onward: bool) -> None:
        self.follow(lambda: clear_week(self.desk, self._slot, onward))
