"""The Reports page: Words, Patterns and Gradebook, and a page for each child."""

import tkinter as tk
from datetime import date, timedelta
from tkinter import filedialog, ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.reports import report_choices
from hangman.app.teacher.reports.report_choices import GRADEBOOK, REPORTS, WORDS, ReportChoice
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import WEEK, monday
from hangman.core.units import Unit
from hangman.report.gradebook import Term
from hangman.report.pattern_unit import PatternUnit
from hangman.report.tables import Table, counted, listed, short_date
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, add_button, add_row, gap, shown
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import MenuEntry
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import ask_paths
from hangman.ui.teacher.page import DeskPage, unit_choices
from hangman.ui.teacher.printing.browser import open_printout
from hangman.ui.teacher.reports.answers import Answers
from hangman.ui.teacher.reports.grids import GradebookGrid, WordsGrid
from hangman.ui.teacher.reports.report_view import ReportView

_WEEKS_OFFERED = 52
_GRID_SHARE = 0.68  # of the width, with the hardest words beside it
_CHILD_SHARE = 0.56  # with the child's answers beside it
_NO_WORDS = "Add some words under Words first."
_NO_STUDENTS = "Work counts once a child gives a name. Add your class list under Students."


class ReportsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.report = tk.StringVar(self, WORDS)  # empty while a child's page shows
        self._pupil_id = ""
        self._picked_unit: int | None = None  # until the teacher picks one, it is this week's
        self._class_id = ""
        self._shown: ReportChoice | None = None
        self._lay_out_top(add_row(self))
        self._filters = add_row(self)
        self._lay_out_filters()
        self._body = ttk.Frame(self)
        self._body.pack(fill="both", expand=True)
        self.words_grid = WordsGrid(self._body, desk)
        self.gradebook = GradebookGrid(self._body, desk)
        self.view = ReportView(self._body, desk, self._make_pattern_unit)
        self.answers = Answers(self._body, self)

    def show(self, overview: Overview) -> None:
        if overview.class_id != self._class_id:
            self._class_id = overview.class_id
            self._picked_unit = None
        if self._pupil is None:
            self._pupil_id = ""
            self.report.set(self.report.get() or WORDS)
        names = [(pupil.id, pupil.name) for pupil in overview.pupils + overview.removed]
        self.student.show([("", "One student…"), *names], self._pupil_id)
        self.who.show(overview.audiences, self.who.value)
        latest = [] if overview.weeks_units else [(0, "The unit practiced last")]
        offered = unit_choices(overview)
        self.unit.show(latest + offered if offered else [], self._picked_unit)
        self._read_tables()

    def turn_to(self, pupil_id: str) -> None:
        """Show a child's own page, or with no ID the Words report."""
        self._pupil_id = pupil_id
        self.report.set("" if pupil_id else WORDS)
        self.show(self.desk.overview)

    def show_report(self, report: str) -> None:
        self._pupil_id = ""
        self.report.set(report)
        self.show(self.desk.overview)

    def _lay_out_top(self, top: ttk.Frame) -> None:
        for report in REPORTS:
            segment = ttk.Radiobutton(top, text=report, value=report, variable=self.report)
            segment.configure(style="Segment.Toolbutton")
            segment.configure(command=lambda: self.show_report(self.report.get()))
            segment.pack(side="left", padx=(0, gap(self, 0.5)))
        self.student = Choice[str](top, 20, self.turn_to)
        self.student.pack(side="left", padx=gap(self))
        actions = ttk.Frame(top)
        actions.pack(side="right")
        self._print_button = add_button(actions, "Print", self._print)
        self.more = MenuButton(actions, "More", self._more_entries)
        self.more.pack(side="left", padx=(gap(self, 0.75), 0))

    def _lay_out_filters(self) -> None:
        self._title = ttk.Label(self._filters, style="Heading.TLabel", padding=(0, 0, gap(self), 0))
        self.who = Choice[Audience](self._filters, 16, lambda _: self._read_tables())
        self.unit = Choice[int](self._filters, 48, self._pick_unit)
        this_week = monday(self.desk.now().date())
        mondays = [this_week - weeks * WEEK for weeks in range(_WEEKS_OFFERED)]
        sundays = [day + timedelta(6) for day in mondays]
        self.first_day = self._day_choice("Tests from", mondays, (date.min, "All tests"))
        self.last_day = self._day_choice("To", sundays, (date.max, "To today"))

    def _day_choice(self, word: str, days: list[date], open_end: tuple[date, str]) -> Choice[date]:
        choice = Choice[date](self._filters, 15, lambda _: self._read_tables())
        choice.show([open_end, *((day, f"{word} {short_date(str(day))}") for day in days)], None)
        return choice

    def _more_entries(self) -> list[MenuEntry]:
        commands = {
            "Print Pages for Home": self._print_for_home,
            "Save CSV…": self._save_csv,
            "Make a Unit of the Hardest Words": self._make_unit,
        }
        return [
            MenuEntry(label, command, enabled=lambda: self._choice is not None)
            for label, command in commands.items()
        ]

    @property
    def _pupil(self) -> Pupil | None:
        everyone = self.desk.overview.pupils + self.desk.overview.removed
        return next((pupil for pupil in everyone if pupil.id == self._pupil_id), None)

    @property
    def _choice(self) -> ReportChoice | None:
        """What is to be shown, unless there are no students or no words to report on."""
        overview, report, pupil = self.desk.overview, self.report.get(), self._pupil
        if not (overview.pupils or pupil) or self.unit.value is None:
            return None
        today, whole_class = self.desk.now().date(), Audience(overview.class_id)
        term = Term(self.first_day.value or date.min, self.last_day.value or date.max)
        if pupil:
            return ReportChoice(today, whole_class, pupil=pupil, term=term)
        if report == WORDS:
            return ReportChoice(today, whole_class, unit_id=self.unit.value)
        return ReportChoice(today, self.who.value or whole_class, report, term=term)

    def _pick_unit(self, unit_id: int) -> None:
        self._picked_unit = unit_id
        self._read_tables()

    def _read_tables(self) -> None:
        choice = self._choice
        enable(self._print_button, choice is not None)
        self._show_filters(choice)
        if choice != self._shown:  # nothing is left under another's name while the rest is read
            self._shown = choice
            self.view.show([])
            self._place(self.view)
        if choice is None:
            self.desk.jobs.drop(self, "tables")
            advice = _NO_WORDS if self.unit.value is None else _NO_STUDENTS
            self.view.show([Table("Nothing to report yet", (), [], advice)])
            self._place(self.view)
            return
        self.ask("tables", self.worker.read(report_choices.tables, choice), self._show_tables)
        if choice.pupil:
            self.answers.show(choice.pupil)

    def _show_filters(self, choice: ReportChoice | None) -> None:
        """Show only the choices that bear on what is shown."""
        wanted: list[tk.Widget] = []
        if choice and choice.pupil:
            self._title.configure(text=shown(choice.pupil.name))
            wanted += [self._title, self.first_day, self.last_day]
        elif choice and choice.spans_the_year:
            if self.desk.overview.groups:
                wanted.append(self.who)
            if choice.report == GRADEBOOK:
                wanted += [self.first_day, self.last_day]
        elif choice:
            wanted.append(self.unit)
        if wanted != self._filters.pack_slaves():
            for control in self._filters.pack_slaves():
                control.pack_forget()
            for control in wanted:
                control.pack(side="left", padx=(0, gap(self)))
        if wanted:
            self._filters.pack(fill="x", pady=(0, gap(self)), before=self._body)
        else:
            self._filters.pack_forget()

    def _show_tables(self, found: list[Table]) -> None:
        first = found[0] if found else Table("", (), [])
        if self._pupil:
            self.view.show(found)
            self._place(self.view, self.answers, _CHILD_SHARE)
        elif first.rows and first.is_grid:
            self.words_grid.show(first, first.note)
            self.view.show([_narrowed(table) for table in found[1:]])
            self._place(self.words_grid, self.view, _GRID_SHARE)
        elif first.rows and first.is_wide:
            self.gradebook.show(first)
            self._place(self.gradebook)
        else:
            self.view.show(found)
            self._place(self.view)

    def _place(self, main: tk.Widget, beside: tk.Widget | None = None, share: float = 1) -> None:
        for widget in self._body.place_slaves():
            if widget not in (main, beside):
                widget.place_forget()
        main.place(relx=0, relwidth=share, relheight=1, x=0, width=0)
        if beside:
            space = gap(self, 1.5)
            beside.place(relx=share, relwidth=1 - share, relheight=1)
            beside.place_configure(x=space, width=-space)

    def _print(self) -> None:
        if self._choice:
            open_printout(self.desk, self.worker.read(report_choices.print_report, self._choice))

    def _print_for_home(self) -> None:
        """Print a page for each child, on their own unit unless the teacher has picked one."""
        if self._choice:
            choice = self._choice._replace(pupil=None)
            if self._picked_unit is None:
                choice = choice._replace(unit_id=0)
            open_printout(self.desk, self.worker.read(report_choices.print_for_home, choice))

    def _save_csv(self) -> None:
        choice = self._choice
        if choice is None:
            return
        kind = GRADEBOOK if choice.report == GRADEBOOK else "Spelling"
        for path in ask_paths(
            self.desk,
            filedialog.asksaveasfilename,
            title="Save CSV",
            initialfile=f"{kind} {choice.today}.csv",
            defaultextension=".csv",
        ):
            job = self.worker.run(report_choices.save_csv, self.worker.database, choice, path)
            self.desk.change(job, self.desk.say)

    def _make_unit(self) -> None:
        def made(unit: Unit) -> None:
            words = counted(len(unit.words), "word")
            self.desk.say(f"“{unit.name}” has the {words} missed most. Find it under Words.")
            self.desk.show_unit(unit.id)

        if self._choice:
            name = "Make a unit of the hardest words"
            job = self.worker.change(name, report_choices.add_missed_most, self._choice)
            self.desk.change(job, made)

    def _make_pattern_unit(self, pattern: str) -> None:
        def made(new: PatternUnit) -> None:
            words = counted(new.missed, "missed word")
            if len(new.unit.words) > new.missed:
                words += f" and {len(new.unit.words) - new.missed} more like them"
            names = listed(new.pupils, 3)
            self.desk.say(f"Made “{new.unit.name}” for {names}: {words}. It is under Words.")
            self.desk.show_unit(new.unit.id)

        if self._choice:
            name = f"Make a unit for {pattern}"
            job = self.worker.change(name, report_choices.add_pattern_unit, self._choice, pattern)
            self.desk.change(job, made)


def _narrowed(hardest: Table) -> Table:
    """The hardest words in three columns, to fit beside the grid. Paper has them all."""
    wanted = [hardest.columns.index(each) for each in ("Word", "Still wrong", "Misspellings")]
    return hardest._replace(
        columns=("Word", "Still wrong", "They wrote"),
        rows=[tuple(row[place] for place in wanted) for row in hardest.rows],
    )
