"""Planning the weeks to come, for the class or a group."""

from datetime import date
from itertools import chain
from tkinter import ttk

from hangman.app.teacher.this_week import planning
from hangman.app.teacher.this_week.planning import PlannedWeek
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.weeks import read_day
from hangman.report.tables import day_name
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable, on_enter
from hangman.ui.kit.controls import Choice, Field, WrappedLabel, add_button, add_row, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import LiveDialog, open_large
from hangman.ui.teacher.page import unit_choices

_ABOUT = (
    "Each unit begins by itself on its day. A holiday is for every class, and moves planned "
    "units a week later. Changes are saved at once."
)


class PlanDialog(LiveDialog):
    def __init__(self, desk: Desk, audience: Audience | None = None) -> None:
        super().__init__(desk, "Plan Weeks")
        self._today, overview = desk.now().date(), desk.overview
        self._weeks: list[PlannedWeek] = []
        side = ttk.Frame(self.body)
        side.pack(side="right", fill="y", padx=(gap(self, 2), 0))
        self.table = RowList(
            self.body, [ListColumn("Week of", 130, False), ListColumn("Unit", 300)]
        )
        self.table.pack(fill="both", expand=True)
        self.who = Choice[Audience](side, 30, lambda _: self._offer_units())
        if (
            overview.groups
            and overview.weeks_units
            and overview.this_week not in overview.weeks_units
        ):
            audience = audience or overview.audiences[1][0]  # nobody follows the class's plan
        self.who.show(overview.audiences, audience)
        self.unit = Choice[int](side, 30, lambda _: self._offer_lengths())
        self.start = Field(side, font=theme.font(self))
        self.length = Choice[int](side, 30)
        fields = {"For": self.who} if overview.groups else {}
        fields_of_all = {"Unit": self.unit, "Starts on": self.start, "Then": self.length}
        for label, field in {**fields, **fields_of_all}.items():
            ttk.Label(side, text=label).pack(anchor="w")
            field.pack(fill="x", pady=(gap(self, 0.25), gap(self)))
        self._plan = add_button(side, "Plan", self._lay_out, "top", main=True)
        row = add_row(side, "bottom")
        self._clears = [
            add_button(row, "Clear Week", lambda: self._clear(onward=False)),
            add_button(row, "Clear from Here", lambda: self._clear(onward=True)),
        ]
        self._holiday = add_button(side, "Holiday", self._toggle_holiday, "bottom")
        self._holiday.pack_configure(pady=0)
        about = WrappedLabel(self.buttons, _ABOUT, "Small.Muted.TLabel")
        about.pack(side="left", fill="x", expand=True)
        self.table.on_select(self._show_week)
        self.table.on_delete(lambda: self._clear(onward=False))
        on_enter(self.start, self._lay_out)
        open_large(self, self.table.tree, 980, 680)
        self._offer_units()

    def refresh(self) -> None:
        self.ask(self.worker.read(planning.weeks, self._audience, self._today), self._show)

    @property
    def _audience(self) -> Audience:
        return self.who.value or Audience()

    @property
    def _week(self) -> PlannedWeek | None:
        return next((self._weeks[row] for row in self.table.selection), None)

    def _offer_units(self) -> None:
        offered = unit_choices(self.desk.overview)
        self.table.tree.selection_set(())  # so that their next free week is offered
        follow = [(0, "The class's unit")] if self._audience.group_id else []
        now, ids = self.desk.overview.weeks_units, [unit_id for unit_id, _ in offered]
        unplanned = (n for n in ids[len(now) :] if n > max(now, default=0))
        self.unit.show(follow + offered, self.unit.value or next(chain(unplanned, ids), None))
        self._offer_lengths()
        self.refresh()

    def _offer_lengths(self) -> None:
        most = len(planning.series(self.desk.overview.units, self.unit.value or 0))
        more = (
            (n + 1, "The next unit, a week later" if n == 1 else f"The next {n}, a week apart")
            for n in range(1, min(most, planning.WEEKS_SHOWN))
        )
        self.length.show([(1, "Nothing more"), *more], self.length.value)
        enable(self._plan, self.unit.value is not None)

    def _show(self, weeks: list[PlannedWeek]) -> None:
        self._weeks, rows = weeks, []
        names = {unit.id: unit.name for unit in self.desk.overview.units}
        names[0] = "The class's unit" if self._audience.group_id else "No unit"
        for place, week in enumerate(weeks):
            starting = [
                names.get(plan.unit_id, "")
                + f", from {plan.since:%A}" * (plan.since != week.monday)
                for plan in week.starting
            ]
            carried = f"({names.get(week.unit_id)})" if week.unit_id else "(nothing planned)"
            text = "; ".join(["Holiday"] * week.is_holiday + starting) or carried
            look = "strong" if week.is_holiday else "" if starting else "muted"
            when = day_name(week.monday).partition(" ")[2] if place else "This week"
            rows.append(Row(place, (when, text), look))
        self.table.show(rows)
        if not self.table.selection:
            free = (n for n, week in enumerate(weeks) if not (week.starting or week.is_holiday))
            self.table.select(next(free, 0))
        self._show_week()

    def _show_week(self) -> None:
        if week := self._week:
            starts = (w.monday for w in self._weeks if w.monday >= week.monday and not w.is_holiday)
            self.start.fill(str(max(next(starts, week.monday), self._today)))
            self._holiday.configure(text="Not a Holiday" if week.is_holiday else "Holiday")
            ahead = [p.since for w in self._weeks if w.monday >= week.monday for p in w.starting]
            enable(self._clears[0], any(plan.since > self._today for plan in week.starting))
            enable(self._clears[1], any(day > self._today for day in ahead))

    def _lay_out(self) -> None:
        try:
            start = read_day(self.start.text)
        except Refusal as refusal:
            self.complain(str(refusal))
            return
        series = planning.series(self.desk.overview.units, self.unit.value or 0) or [0]
        what = self._audience.owner, series[: self.length.value], start, self._today
        self.table.tree.selection_set(())  # so that the next free week is offered
        self.change(self.worker.write(planning.lay_out, *what))

    def _clear(self, onward: bool) -> None:
        if week := self._week:
            span = week.monday, date.max if onward else week.monday
            self.change(self.worker.write(planning.clear, self._audience.owner, self._today, *span))

    def _toggle_holiday(self) -> None:
        if week := self._week:
            self.change(self.worker.write(planning.toggle_holiday, week.monday, self._today))
