"""The dialog that proposes groups by level. The teacher may change any of it, then makes them."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from tkinter import ttk

from hangman.app import sequence
from hangman.app.teacher.students import level_groups
from hangman.app.teacher.students.level_groups import COLORS, GroupProposal, NewGroup
from hangman.app.teacher.this_week import year_plan
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import Pupil
from hangman.report.levels import WHAT_A_LEVEL_IS, level_text
from hangman.report.tables import counted, listed
from hangman.ui.kit import theme
from hangman.ui.kit.controls import Choice, Field, Tick, WrappedLabel, add_button, add_row, gap
from hangman.ui.kit.day_picker import DayPicker
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large, open_when

_FIRST_WORDS = 6
_COLUMNS = (ListColumn("", 120), ListColumn("", 110, stretch=False, anchor="e"))
_LEFT_OUT = len(COLORS)  # the place of the list of students who stay as they are


def propose_groups(desk: Desk) -> None:
    job = desk.worker.read(level_groups.propose, desk.overview.class_id, desk.now().date())
    open_when(desk, job, partial(LevelGroupsDialog, desk))


class GroupColumn(ttk.Frame):
    """One group: its name, its students, and the unit at which it starts."""

    def __init__(self, parent: tk.Misc, name: str, move_here: Callable[[], object]) -> None:
        super().__init__(parent)
        self._is_start_picked = False
        top = ttk.Frame(self)
        add_button(top, "Move Here", move_here, "right")
        self.name = Field(top, width=8, font=theme.font(self, bold=True))
        self.name.fill(name)
        self.name.pack(side="left", fill="x", expand=True, padx=(0, gap(self)))
        words_box = ttk.Frame(self, height=theme.px(self, 56))  # so that the columns stay level
        self._words = WrappedLabel(words_box, "", "Small.TLabel")
        self._words.place(relwidth=1)
        self.start = Choice[float](self, 10, self._on_pick)
        self.students = RowList(self, _COLUMNS, "Nobody: this group\nis not made.", multiple=True)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        top.grid(row=0, sticky="ew", pady=(0, gap(self, 0.5)))
        self.students.grid(row=1, sticky="nsew")
        self.start.grid(row=2, sticky="ew", pady=gap(self, 0.5))
        words_box.grid(row=3, sticky="nsew")

    def show(self, rows: list[Row], usual_start: float) -> None:
        self.students.show(rows)
        start = self.start.value if self._is_start_picked else usual_start
        steps = [(step.place, f"{step.place:.1f}  {step.unit.name}") for step in sequence.steps()]
        self.start.show(steps if rows else [], start)
        self._is_start_picked = self._is_start_picked and bool(rows)
        self._show_words()

    def _on_pick(self, _: float) -> None:
        self._is_start_picked = True
        self._show_words()

    def _show_words(self) -> None:
        text = ""
        if self.start.value is not None:
            unit = sequence.steps_from(self.start.value)[0].unit
            text = f"First words: {listed([word.text for word in unit.words], _FIRST_WORDS)}"
        self._words.configure(text=text)


class LevelGroupsDialog(JobDialog[None]):
    def __init__(self, desk: Desk, proposal: GroupProposal) -> None:
        super().__init__(desk, "Groups by Level", "Make the Groups")
        self._proposal = proposal
        self._places = {p.id: proposal.groups.get(p.id, _LEFT_OUT) for p in proposal.pupils}
        advice = "To change a group, select students and click Move Here above another."
        WrappedLabel(self.body, f"{WHAT_A_LEVEL_IS} {advice}", "Small.Muted.TLabel").pack(fill="x")
        self._about = WrappedLabel(self.body, "", "Small.Muted.TLabel")
        self._about.pack(side="bottom", fill="x", pady=(gap(self, 0.5), 0))
        self._lay_out_year(add_row(self.body, "bottom"))
        self._lay_out_groups()
        self._show()
        open_large(self, self.ok, 1240, 660)

    def _lay_out_groups(self) -> None:
        rack = ttk.Frame(self.body)
        rack.pack(fill="both", expand=True, pady=(gap(self), 0))
        rack.rowconfigure(0, weight=1)
        rack.columnconfigure(list(range(len(COLORS))), weight=3, uniform="groups")
        rack.columnconfigure(_LEFT_OUT, weight=2, uniform="groups")
        self.columns = [
            GroupColumn(rack, name, partial(self._move_to, place))
            for place, name in enumerate(COLORS)
        ]
        for place, column in enumerate(self.columns):
            column.grid(row=0, column=place, sticky="nsew", padx=(0, gap(self, 1.5)))
        rest = ttk.Frame(rack)
        rest.grid(row=0, column=_LEFT_OUT, sticky="nsew")
        button = ttk.Button(
            rest, text="Leave as They Are", command=partial(self._move_to, _LEFT_OUT)
        )
        button.pack(fill="x", pady=(0, gap(self, 0.5)))
        narrow = ListColumn("", 70), ListColumn("", 70, stretch=False, anchor="e")
        self.left_out = RowList(rest, narrow, "Everyone is\nin a group.", multiple=True)
        self.left_out.pack(fill="both", expand=True)
        self._lists = [*(column.students for column in self.columns), self.left_out]
        for each in self._lists:
            each.on_select(partial(self._keep_selection_in, each))

    def _lay_out_year(self, row: ttk.Frame) -> None:
        proposal = self._proposal
        text = "Plan ready-made units for each group, from"
        self.plans_year = Tick(row, text, not proposal.has_own_lists, command=self._explain)
        self.plans_year.pack(side="left", padx=(0, gap(self)))
        self.first = DayPicker(row, proposal.first, lambda _: self._explain())
        self.first.pack(side="left")
        ttk.Label(row, text="to").pack(side="left", padx=gap(self))
        self.last = DayPicker(row, proposal.last, lambda _: self._explain())
        self.last.pack(side="left")

    def work(self) -> Future[None]:
        groups = [
            NewGroup(column.name.text, self._members(place), column.start.value)
            for place, column in enumerate(self.columns)
            if column.start.value is not None
        ]
        self._made = [group.name.strip() for group in groups]
        self._year: tuple[date, date] | None = None
        if self.plans_year.value:
            self._year = self.first.value, self.last.value
        what = self.desk.overview.class_id, groups, self._year, self.desk.now().date()
        return self.worker.change("Make groups by level", level_groups.make, *what)

    def done(self, answer: None) -> None:
        planned = ", and planned their units" if self._year else ""
        self.desk.say(f"Made {listed(self._made, len(COLORS))}{planned}.")

    def _members(self, place: int) -> list[Pupil]:
        return [pupil for pupil in self._proposal.pupils if self._places[pupil.id] == place]

    def _rows(self, place: int) -> list[Row]:
        """The lowest level first. A row's ID is the pupil's place in the class list."""
        pupils, placements = self._proposal.pupils, self._proposal.placements
        ranked = []
        for pupil in self._members(place):
            found = placements.get(pupil.id)
            row = Row(pupils.index(pupil), (pupil.name, level_text(found) if found else "no level"))
            ranked.append((found.level if found else 0, row))
        return [row for _, row in sorted(ranked)]

    def _show(self) -> None:
        for place, column in enumerate(self.columns):
            start = level_groups.usual_start(self._members(place), self._proposal.placements)
            column.show(self._rows(place), start)
        self.left_out.show(self._rows(_LEFT_OUT))
        self._explain()

    def _explain(self) -> None:
        if not self.plans_year.value:
            text = "Only the groups are made. A group with no units of its own has the class's."
            if self.desk.overview.groups:
                text += " A student who leaves a group leaves its units too."
        else:
            text = (
                f"{self._count_weeks()}, one each school week around your breaks, take the place "
                "of what these students had planned. One Undo takes it all back."
            )
        self._about.configure(text=text)

    def _count_weeks(self) -> str:
        try:
            days = year_plan.unit_days(self.first.value, self.last.value, self._proposal.breaks)
        except Refusal:  # a box holds no date, which making the groups will say
            return "The units"
        return f"Up to {counted(len(days), 'unit')}"

    def _keep_selection_in(self, chosen: RowList) -> None:
        for other in self._lists:
            if chosen.selection and other is not chosen and other.selection:
                other.tree.selection_set(())

    def _move_to(self, place: int) -> None:
        rows = [row for each in self._lists for row in each.selection]
        if not rows:
            self.complain("First select the students to move.")
            return
        self.error.pack_forget()
        for row in rows:
            self._places[self._proposal.pupils[row].id] = place
        self._show()
