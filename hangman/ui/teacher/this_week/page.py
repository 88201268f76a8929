"""The This Week page: what needs the teacher, and a card for the class or for each group."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.this_week import summary
from hangman.app.teacher.this_week.week import Week
from hangman.core.school.pupils import Pupil
from hangman.report.tables import day_name
from hangman.store.school import class_list
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.scrolling import ScrollFrame
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.printing.print_dialog import PrintDialog
from hangman.ui.teacher.students.merge_names import separate
from hangman.ui.teacher.this_week.cards import ShareCard
from hangman.ui.teacher.this_week.computers import ComputerStrip
from hangman.ui.teacher.this_week.first_steps import FirstSteps
from hangman.ui.teacher.this_week.level_news import LevelPanel
from hangman.ui.teacher.this_week.owed import OwedPanel
from hangman.ui.teacher.this_week.plan_dialog import PlanDialog
from hangman.ui.teacher.this_week.questions import QuestionStrip

_MOST_ACROSS = 3
_NARROWEST_CARD = 300


class ThisWeekPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._week: Week | None = None
        self._is_starting = False  # once shown, the three steps stay until another page is
        self._width = 0  # for which the cards were laid out
        top = add_row(self)
        add_button(top, "Add Words…", self.paste, main=True)
        add_button(top, "Plan…", partial(PlanDialog, desk))
        add_button(top, "Print…", partial(PrintDialog, desk))
        self._date = ttk.Label(top, style="Muted.TLabel")
        self._date.pack(side="right")
        self.questions = QuestionStrip(self, desk)
        self.questions.pack(fill="x")
        self._computers = ComputerStrip(self, desk)
        self._computers.pack(fill="x")
        self.area = ScrollFrame(self)
        self.area.pack(fill="both", expand=True)
        self.area.bind("<Configure>", self._on_resize, add=True)
        self.bind("<Unmap>", lambda _: self._forget_steps())

    def show(self, overview: Overview) -> None:
        job = self.worker.read(summary.read, overview.class_id, self.desk.now().date())
        self.ask("week", job, self._show_week)
        self.questions.refresh()
        self._computers.refresh()

    def paste(self) -> None:
        from hangman.ui.teacher.add_words.dialog import add_words  # it is slow to load

        add_words(self.desk, self.desk.show_unit)

    def _show_week(self, week: Week) -> None:
        if week != self._week:
            self._week = week
            self._lay_out(week)

    def _forget_steps(self) -> None:
        if self._is_starting:
            self._is_starting = False
            self._week = None  # so that the page is laid out again

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._week and abs(event.width - self._width) > gap(self, 8):
            self._lay_out(self._week)

    def _lay_out(self, week: Week) -> None:
        self._width = self.area.winfo_width()
        self.area.clear()
        today = day_name(week.today)
        self._date.configure(text=f"{today}. This week is a break." if week.is_break else today)
        for pupil in week.joined:
            self._ask_about_name(pupil)
        if week.owed:
            owed = OwedPanel(self.area.inside, self.desk, week.owed, self._width)
            owed.pack(fill="x", pady=(0, gap(self)))
        has_students = any(share.pupils for share in week.shares)
        has_words = any(share.unit or share.coming for share in week.shares)
        if not (has_students and has_words):
            self._is_starting = True
        if self._is_starting:
            steps = FirstSteps(self.area.inside, self.desk, self.paste, has_words)
            steps.pack(fill="x", pady=(0, gap(self)))
        if week.levels.new_pupils or week.levels.checks:
            panel = LevelPanel(self.area.inside, self.desk, week.levels)
            panel.pack(fill="x", pady=(0, gap(self)))
        if has_words or any(share.tests for share in week.shares):
            self._add_cards(week)

    def _add_cards(self, week: Week) -> None:
        fitting = max(1, self._width // theme.px(self, _NARROWEST_CARD))
        across = min(len(week.shares), _MOST_ACROSS, fitting)
        rack = ttk.Frame(self.area.inside)
        rack.pack(fill="x")
        rack.columnconfigure(list(range(across)), weight=1, uniform="cards")
        for place, share in enumerate(week.shares):
            row, column = divmod(place, across)
            card = ShareCard(rack, self.desk, week, share, self._width // across)
            left = gap(self) if column else 0
            card.grid(row=row, column=column, sticky="nsew", padx=(left, 0), pady=(0, gap(self)))

    def _ask_about_name(self, pupil: Pupil) -> None:
        def confirm() -> None:
            job = self.worker.change(f"Keep one {pupil.name}", class_list.join, pupil, [])
            self.desk.change(job)

        row = add_row(self.area.inside)
        add_button(row, "Separate…", partial(separate, self.desk, pupil), "right")
        add_button(row, "One Child", confirm, "right")
        text = f"Two computers each had a student called {pupil.name}. They are now one."
        WrappedLabel(row, shown(text), "Strong.TLabel").pack(side="left", fill="x", expand=True)
