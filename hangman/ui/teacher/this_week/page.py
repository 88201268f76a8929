"""The This Week page: a card for the class or each group, and the week's actions."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.this_week import summary as this_week
from hangman.app.teacher.this_week.week import Share, TestLine, Week
from hangman.core.school.audience import Audience
from hangman.report.tables import counted, day_name, listed
from hangman.store.school import class_list
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.scrolling import ScrollFrame
from hangman.ui.teacher.add_words import import_dialog
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.students.pupil_dialogs import AddDialog, separate
from hangman.ui.teacher.tests.set_test_dialogs import OpenTestDialog, ScoresDialog
from hangman.ui.teacher.this_week.level_dialog import LevelDialog
from hangman.ui.teacher.this_week.plan_dialog import PlanDialog

_MOST_NAMED = 40
_LONGEST_LINE = 1500
_Buttons = Mapping[str, Callable[[], object]]


class ThisWeekPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._week: Week | None = None
        top = add_row(self)
        add_button(top, "Paste List…", self._paste, main=True)
        add_button(top, "Open File…", lambda: import_dialog.open_files(desk, desk.show_unit))
        add_button(top, "Plan Weeks…", partial(PlanDialog, desk))
        add_button(top, "Test…", partial(OpenTestDialog, desk))
        add_button(top, "Print…", partial(desk.show_page, "Paper"))
        self._date = ttk.Label(top, style="Muted.TLabel")
        self._date.pack(side="right")
        self.cards = ScrollFrame(self)
        self.cards.pack(fill="both", expand=True)
        desk.window.bind("<<Paste>>", self._on_paste, add=True)

    def show(self, overview: Overview) -> None:
        job = self.worker.read(this_week.read, overview.class_id, self.desk.now().date())
        self.ask("week", job, self._show_week)

    def _on_paste(self, event: "tk.Event[tk.Misc]") -> None:
        if self.winfo_ismapped() and not isinstance(event.widget, ttk.Entry):
            self._paste()

    def _paste(self, audience: Audience | None = None) -> None:
        import_dialog.ImportDialog(self.desk, self.desk.show_unit, audience=audience)

    def _show_week(self, week: Week) -> None:
        if week == self._week:
            return
        self._week = week
        self._date.configure(text=day_name(week.today))
        self.cards.clear()
        if week.joined or week.owed:
            card = self._add_card()
            for pupil in week.joined:
                text = f"Two computers each had a {pupil.name}, and they are now one pupil."
                confirm = partial(self.worker.write, class_list.join, pupil, [])
                buttons: _Buttons = {
                    "One Child": lambda confirm=confirm: self.desk.change(confirm()),  # type: ignore[misc]
                    "Separate…": partial(separate, self.desk, pupil),
                }
                self._line(card, "Same name", text, buttons)
            for test in week.owed:
                self._test_line(card, test)
        for share in week.shares:
            self._card(share, among_others=len(week.shares) > 1)

    def _add_card(self) -> ttk.Frame:
        edge = tk.Frame(self.cards.inside, background=theme.LINE)
        edge.pack(fill="x", pady=gap(self, 0.5))
        card = ttk.Frame(edge, padding=(gap(self, 1.5), gap(self)))
        card.pack(fill="x", padx=theme.px(self, 2), pady=theme.px(self, 2))
        return card

    def _card(self, share: Share, among_others: bool) -> None:
        card = self._add_card()
        name = share.unit.name if share.unit else "No unit is set"
        title = f"{share.who}: {name.removesuffix(f': {share.who}')}" if among_others else name
        facts = [
            counted(len(share.pupils), "pupil") * bool(share.pupils),
            counted(share.unit.size, "word") if share.unit else "",
            f"since {day_name(share.since)}" if share.since else "",
        ]
        head = ttk.Frame(card)
        head.pack(fill="x")
        if among_others and share.audience:
            actions = ttk.Frame(head)
            actions.pack(side="right", anchor="n")
            add_button(actions, "Paste List…", partial(self._paste, share.audience))
            add_button(actions, "Plan Weeks…", partial(PlanDialog, self.desk, share.audience))
        WrappedLabel(head, shown(title, 120), "Card.Heading.TLabel").pack(fill="x")
        WrappedLabel(head, ", ".join(filter(None, facts)), "Small.Muted.TLabel").pack(fill="x")
        if not (share.unit or among_others):
            start = "Copy this week's list, then click Paste List. Until then, pupils work through "
            self._line(card, "To begin", start + "all the units in order.")
        elif share.warning:
            self._line(card, "Check", share.warning, style="Error.TLabel")
        if share.coming:
            self._line(card, "Next", f"{share.coming[0]}, on {day_name(share.coming[1])}")
        elif share.unit:
            self._line(card, "Next", "Nothing is planned.", style="Muted.TLabel")
        if share.pupils and share.unit:
            self._progress_lines(card, share)
        elif not share.pupils and share.audience and share.audience.group_id:
            turn = {"Pupils": partial(self.desk.show_page, "Pupils")}
            self._line(card, "Pupils", "None yet. Tick them under Pupils, then click Group.", turn)
        elif not share.pupils:
            add = {"Add Pupils…": partial(AddDialog, self.desk)}
            self._line(card, "Pupils", "None yet. Add your class list, to see who needs help.", add)
        for test in share.tests:
            self._test_line(card, test)
        for misfit in share.misfits:
            offer = {"Options…": partial(LevelDialog, self.desk, misfit)}
            self._line(card, "Right level?", misfit.finding, offer)

    def _progress_lines(self, card: ttk.Frame, share: Share) -> None:
        idle, since = share.not_practiced, "the pretest" if share.has_pretest else "it began"
        if len(idle) == len(share.pupils) > 3:
            self._line(card, "Not practiced", f"Nobody has practiced since {since}.")
        elif idle:
            self._line(card, "Not practiced", f"Since {since}: {listed(idle, _MOST_NAMED)}")
        else:
            self._line(card, "Not practiced", "Everyone has practiced.", style="Muted.TLabel")
        stuck = [f"{d.name} ({len(d.wrong)} of {d.tried} wrong)" for d in share.needs_help]
        if len(share.pupils) == len(self.desk.overview.pupils) and stuck:
            stuck = [f"{d.name}: {listed(d.wrong, 6)}" for d in share.needs_help]
            more = [f"and {len(stuck) - 8} more, under Reports"] * (len(stuck) > 8)
            self._line(card, "Needs help", "\n".join(stuck[:8] + more))
        elif stuck:
            self._line(card, "Needs help", listed(stuck, 6))
        else:
            self._line(card, "Needs help", "Nobody so far.", style="Muted.TLabel")

    def _test_line(self, card: ttk.Frame, line: TestLine) -> None:
        show = partial(ScoresDialog, self.desk, line.test_id)
        self._line(card, "Test", f"{line.title}, {line.progress}", {line.action: show})

    def _line(
        self,
        card: ttk.Frame,
        label: str,
        text: str,
        buttons: _Buttons | None = None,
        style: str = "TLabel",
    ) -> None:
        row = ttk.Frame(card)
        row.pack(fill="x", pady=(gap(self, 0.4), 0))
        heading = ttk.Label(row, text=label, width=13, font=theme.font(self, bold=True))
        heading.pack(side="left", anchor="center" if buttons else "n")
        if buttons:
            actions = ttk.Frame(row)
            actions.pack(side="right")
            for name, command in buttons.items():
                add_button(actions, name, command)
        WrappedLabel(row, shown(text, _LONGEST_LINE), style).pack(
            side="left", fill="x", expand=True
        )
