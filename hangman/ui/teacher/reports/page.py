"""The Reports page: who needs help, with which words."""

from datetime import date, timedelta
from tkinter import filedialog, ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.reports import report_choices
from hangman.app.teacher.reports.report_choices import (
    EVERY_UNIT,
    GRADEBOOK,
    PATTERNS,
    VIEWS,
    ReportChoice,
)
from hangman.core.learning.schedule import MASTERED, NOT_TRIED, SEEN
from hangman.core.results import RIGHT, WRONG
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import WEEK, monday
from hangman.core.units import Unit
from hangman.report.gradebook import WHOLE_YEAR, Term
from hangman.report.marks import ABSENT, UNFINISHED
from hangman.report.pattern_unit import PatternUnit
from hangman.report.tables import NOT_GIVEN, SIGNS, Table, counted, short_date
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, WrappedLabel, add_button, add_row, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import ask_paths
from hangman.ui.teacher.page import DeskPage, unit_choices
from hangman.ui.teacher.printing.browser import open_printout
from hangman.ui.teacher.reports.report_view import ReportView
from hangman.ui.teacher.reports.turns_dialog import TurnsDialog
from hangman.ui.teacher.tests.grid import Cell, Grid

_COLORS = {
    MASTERED: (theme.RIGHT, theme.RIGHT_SOFT),
    RIGHT: (theme.RIGHT, theme.RIGHT_SOFT),
    SEEN: (theme.GOLD_DARK, theme.GOLD_SOFT),
    WRONG: (theme.CARD, theme.WRONG),
    NOT_TRIED: (theme.MUTED, theme.CARD),
    NOT_GIVEN: (theme.MUTED, theme.BAR),
}
_CELLS = {status: Cell(SIGNS[status].symbol, *colors) for status, colors in _COLORS.items()}
_WEEKS_OFFERED = 52
_GRADEBOOK_HINT = (
    "Only your own tests count. Absent (abs.) and unfinished (unf.) tests are in no average."
)
_WORDS_FOR_NO_SCORE = {ABSENT: "abs.", UNFINISHED: "unf."}


class ReportsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picked: int | None = None  # until the teacher picks a unit, it is this week's
        self._class_id = ""
        self._views: list[str | Pupil] = []
        self._term = WHOLE_YEAR
        self._rows: list[tuple[str, ...]] = []
        self._lay_out_choices(add_row(self))
        actions = add_row(self, "bottom")
        self._buttons = [
            add_button(actions, "Save CSV…", self._save_csv, "right"),
            add_button(actions, "Print for Home", self._print_for_home, "right"),
            add_button(actions, "Print Report", self._print_report, "right"),
            add_button(actions, "Make Tricky Unit", self._make_unit, "right"),
        ]
        for button in reversed(self._buttons):
            button.lift()
        self._turns = add_button(actions, "Turns…", self._show_turns)
        self.menu = RowList(self, [ListColumn("", 180)])
        self.menu.tree.configure(show="")
        self.menu.pack(side="left", fill="y", padx=(0, gap(self, 1.5)))
        self.menu.on_select(self._read_tables)
        self.view = ReportView(self, self._make_pattern_unit)
        self._grid_side, self._marks_side = ttk.Frame(self), ttk.Frame(self)
        self._add_key(add_row(self._grid_side, "bottom"))
        self.statuses = Grid(self._grid_side, lambda r, c: _CELLS[self._rows[r][c + 1]])
        self.marks = Grid(self._marks_side, self._mark_cell, figures=True)
        self._notes: dict[Grid, WrappedLabel] = {}
        for grid in (self.statuses, self.marks):
            self._notes[grid] = WrappedLabel(grid.master, style="Small.Muted.TLabel")
            self._notes[grid].pack(side="bottom", fill="x")
            grid.pack(fill="both", expand=True)
        actions.lift()
        self._show_tables([])

    def show(self, overview: Overview) -> None:
        if overview.class_id != self._class_id:
            self._class_id, self._picked = overview.class_id, None
            self._show_tables([])
        self.who.show(overview.audiences, self.who.value)
        if overview.groups:
            self.who.pack(side="left", padx=(0, gap(self, 2)), before=self._unit_label)
        else:
            self.who.pack_forget()
        first = [] if overview.weeks_units else [(0, "The unit practiced last")]
        offered = unit_choices(overview, "This week's units")
        self.unit.show(first + offered if offered else [], self._picked)
        self._list_views()

    @property
    def _choice(self) -> ReportChoice | None:
        if not (self.desk.overview.pupils and self.menu.selection) or self.unit.value is None:
            return None
        # This week's unit stands for the week, so that a pupil's page covers their year.
        unit_id = self.unit.value * (list(self.desk.overview.weeks_units) != [self.unit.value])
        view, audience = self._views[self.menu.selection[0]], self.who.value or Audience()
        return ReportChoice(self.desk.now().date(), audience, view, unit_id, self._term)

    def _lay_out_choices(self, top: ttk.Frame) -> None:
        self.who = Choice[Audience](top, 14, lambda _: self._list_views())
        self._unit_label = ttk.Label(top, text="Unit")
        self._unit_label.pack(side="left", padx=(0, gap(self)))
        self.unit = Choice[int](top, 8, self._pick)
        self.unit.pack(side="left", fill="x", expand=True)
        self._dates = ttk.Frame(top)
        self.ends: list[Choice[date]] = []
        this_week = monday(self.desk.now().date())
        mondays = [this_week - n * WEEK for n in range(_WEEKS_OFFERED)]
        sundays = [day + timedelta(6) for day in mondays]
        for label, days, open_end in (
            ("Tests from", mondays, (date.min, "the start")),
            ("to", sundays, (date.max, "today")),
        ):
            ttk.Label(self._dates, text=label).pack(side="left", padx=gap(self))
            end = Choice[date](self._dates, 9, self._pick_term)
            end.show([open_end, *((day, short_date(str(day))) for day in days)], None)
            end.pack(side="left")
            self.ends.append(end)

    def _add_key(self, row: ttk.Frame) -> None:
        for status, (symbol, ink, fill) in _CELLS.items():
            sign = ttk.Label(row, text=symbol, foreground=ink, background=fill, anchor="center")
            sign.configure(width=2, relief="solid")
            sign.pack(side="left")
            label = ttk.Label(row, text=status, style="Small.Muted.TLabel")
            label.pack(side="left", padx=(gap(self, 0.5), gap(self, 2)))

    def _list_views(self) -> None:
        group_id = (self.who.value or Audience()).group_id
        pupils = [p for p in self.desk.overview.pupils if group_id in ("", p.group_id)]
        before = [self._views[row] for row in self.menu.selection]
        if [*VIEWS, *pupils] != self._views:
            self._views = [*VIEWS, *pupils]
            self._show_tables([])  # an erased pupil is not shown while the rest is read
            self.menu.show(
                Row(n, [view.name]) if isinstance(view, Pupil) else Row(n, [view], "strong")
                for n, view in enumerate(self._views)
            )
            self.menu.select(next((n for n, v in enumerate(self._views) if v in before), 0))
        self._read_tables()

    def _pick(self, unit_id: int) -> None:
        self._picked = unit_id
        self._read_tables()

    def _pick_term(self, _: date) -> None:
        first, last = (end.value for end in self.ends)
        self._term = Term(first or date.min, last or date.max)
        self._read_tables()

    def _read_tables(self) -> None:
        choice = self._choice
        for button in self._buttons:
            enable(button, choice is not None)
        enable(self._turns, bool(choice and choice.pupil))
        spans_units = choice and choice.view in (GRADEBOOK, EVERY_UNIT, PATTERNS)
        self.unit.state(["disabled" if spans_units else "!disabled"])
        if choice and (choice.pupil or choice.view == GRADEBOOK):
            self._dates.pack(side="left")
        else:
            self._dates.pack_forget()
        if choice:
            self.ask("tables", self.worker.read(report_choices.tables, choice), self._show_tables)
        else:
            advice = (
                "Add some words under Words first."
                if self.unit.value is None
                else "Results count once a pupil gives a name. Paste your class list under Pupils."
            )
            self._show_tables([Table("Nothing to report yet", (), [], advice)])

    def _show_tables(self, found: list[Table]) -> None:
        for side in (self.view, self._grid_side, self._marks_side):
            side.pack_forget()
        first = found[0] if found else Table("", (), [])
        if first.rows and (first.is_grid or first.is_wide):
            grid, idle = (
                (self.statuses, self.marks) if first.is_grid else (self.marks, self.statuses)
            )
            idle.show([], [])
            self._rows = first.rows
            grid.show([row[0] for row in first.rows], first.columns[1:])
            (self._grid_side if first.is_grid else self._marks_side).pack(fill="both", expand=True)
            self._notes[grid].configure(text=first.note if first.is_grid else _GRADEBOOK_HINT)
        else:
            self.view.show(found)
            self.view.pack(fill="both", expand=True)

    def _mark_cell(self, row: int, column: int) -> Cell:
        text = self._rows[row][column + 1]
        is_average = column < 2 or row == len(self._rows) - 1
        if text in _WORDS_FOR_NO_SCORE:
            return Cell(_WORDS_FOR_NO_SCORE[text], theme.MUTED)
        return Cell(text, fill=theme.ACCENT_SOFT if is_average else theme.CARD)

    def _show_turns(self) -> None:
        if (choice := self._choice) and choice.pupil:
            TurnsDialog(self.desk, choice.pupil)

    def _print_report(self) -> None:
        if choice := self._choice:
            open_printout(self.desk, self.worker.read(report_choices.print_report, choice))

    def _print_for_home(self) -> None:
        if choice := self._choice:
            open_printout(self.desk, self.worker.read(report_choices.print_for_home, choice))

    def _save_csv(self) -> None:
        if (choice := self._choice) is None:
            return
        kind = GRADEBOOK if choice.view == GRADEBOOK else "Spelling"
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

        if choice := self._choice:
            job = self.worker.run(report_choices.add_missed_most, self.worker.database, choice)
            self.desk.change(job, made)

    def _make_pattern_unit(self, pattern: str) -> None:
        def made(new: PatternUnit) -> None:
            more = len(new.unit.words) - new.missed
            self.desk.say(
                f"Made “{new.unit.name}”: {counted(new.missed, 'missed word')}"
                + f" and {more} more like them" * bool(more)
                + ". Give it to the class with Use This Week under Words,"
                " or to chosen pupils with Support… under Pupils."
            )
            self.desk.show_unit(new.unit.id)

        if choice := self._choice:
            what = self.worker.database, choice, pattern
            self.desk.change(self.worker.run(report_choices.add_pattern_unit, *what), made)
