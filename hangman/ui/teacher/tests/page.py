"""The Tests page: every test, past and planned, and all that can be done to one."""

from datetime import date
from functools import partial
from tkinter import ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.printing import handouts
from hangman.app.teacher.tests import level_checks, one_student, paper_test, scores, set_tests
from hangman.app.teacher.tests.level_checks import CheckSheet
from hangman.app.teacher.tests.scores import AllTests, Phase, ScoreSheet
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.grades import State
from hangman.core.school.routine import Routine
from hangman.report.tables import counted, short_date
from hangman.store.database import Connection
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import open_when
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.printing.browser import open_printout
from hangman.ui.teacher.tests.answers import StudentDialog, WordsDialog
from hangman.ui.teacher.tests.copying import copy_scores
from hangman.ui.teacher.tests.dictation import DictationWindow
from hangman.ui.teacher.tests.level_check import CheckPane
from hangman.ui.teacher.tests.marking import mark_papers
from hangman.ui.teacher.tests.score_table import ScoreTable
from hangman.ui.teacher.tests.setting import ChangeDialog, RoutineDialog, SetTestDialog

_LIST_SHARE = 0.4  # of the page's width
_NO_TESTS = (
    "No test is set yet.\n\nSet a test for today or a later day, or choose a routine, so that "
    "every planned unit gets one. Only these tests make grades."
)


class TestsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tests = AllTests([], Routine())
        self._listed: list[ScoreSheet | CheckSheet] = []  # a row's ID is a place in this list
        self._test_id = ""
        top = add_row(self)
        add_button(top, "Set a Test…", partial(SetTestDialog, desk, self.turn_to), main=True)
        add_button(top, "Routine…", lambda: RoutineDialog(desk, self._tests.routine))
        self._routine = WrappedLabel(top, "", "Small.Muted.TLabel")
        self._routine.pack(side="left", fill="x", expand=True, padx=(gap(self), 0))
        both = ttk.Frame(self)
        both.pack(fill="both", expand=True)
        columns = [
            ListColumn("Day", 78, stretch=False),
            ListColumn("Test", 120),
            ListColumn("Status", 90, stretch=False),
        ]
        self.list = RowList(both, columns)
        self.list.place(relwidth=_LIST_SHARE, relheight=1, width=-gap(self, 2))
        self.list.on_select(self._on_select)
        self.list.on_delete(self._delete)
        right = ttk.Frame(both)
        right.place(relx=_LIST_SHARE, relwidth=1 - _LIST_SHARE, relheight=1)
        self._nothing = WrappedLabel(right, _NO_TESTS)
        self._details = ttk.Frame(right)
        self._lay_out_details()
        self.check = CheckPane(right, desk)

    @property
    def _chosen(self) -> ScoreSheet | CheckSheet | None:
        return next((each for each in self._listed if each.test.id == self._test_id), None)

    @property
    def sheet(self) -> ScoreSheet | None:
        """The chosen test, unless it is a level check."""
        return self._chosen if isinstance(self._chosen, ScoreSheet) else None

    def turn_to(self, test_id: str, pupil_id: str = "") -> None:
        """Choose this test, and this student in it, when the page is next shown."""
        self.scores.turn_to(pupil_id)
        self._test_id = test_id

    def show(self, overview: Overview) -> None:
        job = self.worker.read(_read, overview.class_id, self.desk.now().date())
        self.ask("tests", job, self._show_tests)

    def _lay_out_details(self) -> None:
        self.heading = WrappedLabel(self._details, "", "Strong.TLabel")
        self.heading.pack(fill="x")
        self.progress = WrappedLabel(self._details, "", "Small.Muted.TLabel")
        self.progress.pack(fill="x", pady=(0, gap(self)))
        row = add_row(self._details)
        self._print_button = add_button(row, "Print", self._print)
        self._dictate_button = add_button(row, "Dictate…", self._dictate)
        self._mark_button = add_button(row, "Mark…", self._mark)
        add_button(row, "Copy Scores…", lambda: copy_scores(self.desk, self._test_id))
        self.more = MenuButton(row, "More", self._more)
        self.more.pack(side="right")
        self.scores = ScoreTable(self._details, self.desk)
        self.scores.pack(fill="both", expand=True)

    def _show_tests(self, found: tuple[AllTests, list[CheckSheet]]) -> None:
        self._tests, checks = found
        self._listed = [*checks, *self._tests.sheets]
        self._listed.sort(key=lambda sheet: sheet.test.day)
        self._routine.configure(text=self._tests.routine.description)
        chosen = self._chosen or self._most_pressing()
        self._test_id = chosen.test.id if chosen else ""
        self.list.show(_row(place, sheet) for place, sheet in enumerate(self._listed))
        if chosen:
            self.list.select(self._listed.index(chosen))
        self._show_chosen()

    def _most_pressing(self) -> ScoreSheet | CheckSheet | None:
        """The test to show first: the latest that has begun, or else the next one."""
        begun = [sheet for sheet in self._listed if sheet.test.has_begun(self.desk.now().date())]
        return begun[-1] if begun else next(iter(self._listed), None)

    def _on_select(self) -> None:
        for place in self.list.selection:
            if self._listed[place].test.id != self._test_id:
                self._test_id = self._listed[place].test.id
                self._show_chosen()

    def _show_chosen(self) -> None:
        sheet = self._chosen
        if sheet is None:
            self._show_pane(self._nothing)
        elif isinstance(sheet, CheckSheet):
            self._show_pane(self.check)
            self.check.show(sheet)
        else:
            self._show_pane(self._details)
            self._show_scores(sheet)

    def _show_pane(self, wanted: ttk.Widget) -> None:
        for pane in (self._nothing, self._details, self.check):
            if pane is not wanted:
                pane.pack_forget()
        wanted.pack(fill="both", expand=wanted is not self._nothing)

    def _show_scores(self, sheet: ScoreSheet) -> None:
        self.heading.configure(text=shown(sheet.title, 160))
        self.progress.configure(text=f"{sheet.progress}.")
        enable(self._print_button, bool(sheet.test.unit_id))
        enable(self._dictate_button, bool(sheet.test.unit_id))
        self._mark_button.configure(style="Accent.TButton" if sheet.needs_marking else "TButton")
        self.scores.show(sheet)

    def _more(self) -> list[MenuEntry]:
        sheet = self.sheet
        if sheet is None:
            return []
        desk = self.desk
        can_open = bool(sheet.test.unit_id and sheet.lacking) and sheet.phase is Phase.PAST
        together = self._given_with(sheet.test)
        return [
            MenuEntry(
                "Print This Day's Tests With One Script",
                partial(self._print_tests, together),
                enabled=lambda: len(together) > 1,
            ),
            MenuEntry("Change Kind or Day…", partial(ChangeDialog, desk, sheet)),
            MenuEntry("Throw Out a Word or Accept a Spelling…", partial(WordsDialog, desk, sheet)),
            MenuEntry("Add a Student…", partial(self._add_student, sheet)),
            self.scores.another_student_entry(),
            SEPARATOR,
            MenuEntry(
                "Open on Screen for Those Without a Score",
                partial(self._open_make_ups, sheet),
                enabled=lambda: can_open,
            ),
            MenuEntry(
                "Excuse Those Without a Score",
                partial(self._excuse_the_rest, sheet),
                enabled=lambda: bool(sheet.lacking) and sheet.phase is not Phase.PLANNED,
            ),
            MenuEntry("Close the Test", self._close, enabled=lambda: sheet.is_open_on_screen),
            SEPARATOR,
            MenuEntry("Delete the Test", self._delete),
        ]

    def _print(self) -> None:
        if self.sheet:
            self._print_tests([self.sheet.test.id])

    def _print_tests(self, test_ids: list[str]) -> None:
        job = self.worker.read(handouts.write_tests, test_ids, self.desk.now().date())
        open_printout(self.desk, job)

    def _given_with(self, test: ClassTest) -> list[str]:
        """The IDs of this test and of the others of its kind and day, for other units."""
        tests = (sheet.test for sheet in self._tests.sheets)
        return [
            each.id
            for each in tests
            if each.unit_id and (each.day, each.kind) == (test.day, test.kind)
        ]

    def _dictate(self) -> None:
        if self.sheet:
            job = self.worker.read(paper_test.unit_for_paper, self.sheet.test.unit_id)
            mark = partial(mark_papers, self.desk, self._test_id)
            open_when(self.desk, job, lambda unit: DictationWindow(self.desk, unit, mark))

    def _mark(self) -> None:
        mark_papers(self.desk, self._test_id)

    def _add_student(self, sheet: ScoreSheet) -> None:
        listed = {score.pupil.id for score in sheet.scores}
        others = [pupil for pupil in self.desk.overview.pupils if pupil.id not in listed]
        if not others:
            self.desk.refuse("Every student in the class has this test already.")
            return
        today = self.desk.now().date()
        StudentDialog(
            self.desk,
            "Add a Student",
            "Who else is to take this test?",
            others,
            lambda pupil: self.worker.change(
                f"Give {pupil.name} the test", one_student.add_student, sheet.test.id, pupil, today
            ),
        )

    def _open_make_ups(self, sheet: ScoreSheet) -> None:
        who = [score.pupil for score in sheet.lacking]
        what = sheet.test.id, who, self.desk.now().date()
        job = self.worker.change("Open make-ups", one_student.give_make_up, *what)
        self.change(job, f"It is open on screen for {counted(len(who), 'student')}.")

    def _excuse_the_rest(self, sheet: ScoreSheet) -> None:
        who = [score.pupil for score in sheet.lacking]
        students = counted(len(who), "student")
        job = self.worker.change(f"Excuse {students}", one_student.excuse, sheet.test.id, who)
        self.change(job, f"Excused {students}.")

    def _close(self) -> None:
        job = self.worker.change("Close the test", set_tests.close, self._test_id)
        self.change(job, "It is closed. A student who has begun it can still finish.")

    def _delete(self) -> None:
        if isinstance(self._chosen, CheckSheet):
            self.check.delete()
        sheet = self.sheet
        if sheet is None:
            return
        name = f"the {sheet.test.kind.value} of {sheet.unit}"
        graded = sum(score.grade.state is State.SCORED for score in sheet.scores)
        with_grades = f", with {counted(graded, 'score')}" if graded else ""
        job = self.worker.change(f"Delete {name}", set_tests.delete, sheet.test.id)
        self.change(job, f"Deleted {name}{with_grades}. Undo brings it back.")


def _read(db: Connection, class_id: str, today: date) -> tuple[AllTests, list[CheckSheet]]:
    return scores.read(db, class_id, today), level_checks.sheets(db, class_id, today)


def _check_row(place: int, sheet: CheckSheet) -> Row:
    name = ", ".join(filter(None, (sheet.test.kind.label, sheet.who)))
    look = ""
    if sheet.is_planned:
        look = "muted"
    elif sheet.is_open:
        look = "strong"
    return Row(place, (short_date(sheet.test.day.isoformat()), name, sheet.status), look)


def _row(place: int, sheet: ScoreSheet | CheckSheet) -> Row:
    if isinstance(sheet, CheckSheet):
        return _check_row(place, sheet)
    name = f"{sheet.test.kind.label}: {sheet.unit}"
    if sheet.who:
        name = f"{sheet.test.kind.label}, {sheet.who}: {sheet.unit}"
    look = ""
    if sheet.phase is Phase.PLANNED:
        look = "muted"
    elif sheet.phase is Phase.OPEN or sheet.owing:
        look = "strong"
    return Row(place, (short_date(sheet.test.day.isoformat()), name, sheet.status), look)
