"""The Paper page: a test on paper, and sheets to print."""

from collections.abc import Callable
from datetime import date
from functools import partial
from tkinter import ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.printing import handouts
from hangman.app.teacher.tests import paper_test
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.report.printables import PRINTABLES, SORT, TEST
from hangman.report.tables import day_name
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, add_button, add_row, gap, shown
from hangman.ui.kit.dialog import Dialog
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.page import DeskPage, unit_choices
from hangman.ui.teacher.printing.browser import open_printout
from hangman.ui.teacher.tests.marking import mark_papers
from hangman.ui.teacher.tests.set_test_dialogs import KINDS, ScoresDialog, dictate, print_sheets

_SHEETS = {
    "Study list": "The words with their meanings and sentences, to take home.",
    "Look, cover, write, check": "Three tries at each word.",
    TEST: "Numbered lines for pupils, then your script and key.",
    "Word search": "The puzzle, then its key.",
    SORT: "Headings and words to cut out, then your key.",
}
_DICTATE = (
    "The voice reads each word while the screen shows only its number. Then come the answers."
)
_NO_VOICE = (
    "This computer has no voice, so print the test first and read from its script. "
    "The screen shows the numbers, then the answers."
)


class PaperPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picked: int | None = None  # until the teacher picks a unit, it is this week's
        self._set: dict[date, list[ClassTest]] = {}
        self._class_id = ""
        top = add_row(self)
        ttk.Label(top, text="Unit").pack(side="left", padx=(0, gap(self)))
        add_button(top, "Tests So Far…", partial(ScoresDialog, desk), "right")
        self.unit = Choice[int](top, 48, self._pick)
        self.unit.pack(side="left")
        test, sheets = self.add_halves("A test on paper", "Printables")
        row = add_row(test)
        self.pretest = Choice[bool](row, 15)
        self.pretest.show(KINDS, False)
        self.pretest.pack(side="left", padx=(0, gap(self)))
        self.day = Choice[date](row, 8, self._follow_day)
        self.day.pack(fill="x")
        row.pack_configure(pady=(0, gap(self, 1.5)))
        self.offer(test, TEST, partial(self._print, TEST), _SHEETS[TEST])
        start = partial(self._with_one_unit, self._dictate)
        self._how = self.offer(test, "Dictate…", start, _DICTATE, main=True)
        marks = "Tick each pupil's missed words. They come back in practice, and make the grade."
        self.offer(test, "Mark the Papers…", partial(self._with_one_unit, self._mark), marks)
        for kind in (kind for kind in PRINTABLES if kind != TEST):
            note = self.offer(sheets, kind, partial(self._print, kind), _SHEETS.get(kind, ""))
            if kind == SORT:
                self._sort_button, self._sort_note = self.offers[-1], note
        own = "For each child, the words that they still have wrong."
        self.offer(sheets, "Homework", self._print_homework, own)

    def show(self, overview: Overview) -> None:
        if overview.class_id != self._class_id:
            self._class_id, self._picked = overview.class_id, None
        self.unit.show(unit_choices(overview, "Each group's own unit"), self._picked)
        for button in self.offers:
            enable(button, self.unit.value is not None)
        self._read_unit()
        self.ask("voice", self.worker.aside(self.desk.voice.wait), self._show_voice)

    def _pick(self, unit_id: int) -> None:
        self._picked = unit_id
        self._read_unit()

    def _read_unit(self) -> None:
        what = self._class_id, self.unit.value or 0, self.desk.now().date()
        self.ask("days", self.worker.read(paper_test.days, *what), self._show_days)
        self.ask("sort", self.worker.read(handouts.can_sort, *what), self._offer_sort)

    def _offer_sort(self, can_sort: bool) -> None:
        enable(self._sort_button, can_sort)
        self._sort_note.configure(text=_SHEETS[SORT] if can_sort else handouts.NO_SORT)

    def _show_days(self, days: dict[date, list[ClassTest]]) -> None:
        labels = []
        for back, (day, tests) in enumerate(days.items()):
            kinds = dict.fromkeys("pretest" if test.pretest else "test" for test in tests)
            when = day_name(day) if back else f"Today, {day:%B} {day.day}"
            labels.append(when + f" ({', '.join(kinds)})" * bool(tests))
        self._set = days
        self.day.show(zip(days, labels, strict=True), self.day.value)

    def _follow_day(self, day: date) -> None:
        if tests := self._set.get(day):
            self.pretest.show(KINDS, tests[-1].pretest)

    def _show_voice(self, heard: bool) -> None:
        self._how.configure(text=_DICTATE if heard else _NO_VOICE)

    def _print(self, kind: str) -> None:
        print_sheets(self.desk, kind, self.unit.value or 0)

    def _print_homework(self) -> None:
        job = self.worker.read(handouts.homework, self._class_id, self.desk.now().date())
        open_printout(self.desk, job)

    def _with_one_unit(self, then: Callable[[int], object]) -> None:
        if self.unit.value:
            then(self.unit.value)
            return
        overview = self.desk.overview
        question = Dialog(self.desk.window, "Which Unit?", "Cancel", cancel=None)
        question.ok.configure(style="TButton")

        def choose(unit_id: int) -> None:
            question.close()
            then(unit_id)

        buttons = [
            add_button(question.body, shown(label[2:], 70), partial(choose, unit_id), "top")
            for unit_id, label in unit_choices(overview)
            if unit_id in overview.weeks_units
        ]
        question.open(buttons[0])

    def _dictate(self, unit_id: int) -> None:
        dictate(self.desk, unit_id, partial(self._mark, unit_id, self.desk.now().date()))

    def _mark(self, unit_id: int, day: date | None = None) -> None:
        day = day or self.day.value or self.desk.now().date()
        mark_papers(self.desk, Audience(self._class_id), unit_id, day, bool(self.pretest.value))
