"""Print…: the sheets that can be made from this week's words, or from any other unit."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hangman.app.teacher.printing import handouts
from hangman.report.printables import PRINTABLES, SORT, TEST
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, add_row, gap
from hangman.ui.kit.dialog import Dialog
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.page import unit_choices
from hangman.ui.teacher.printing.browser import open_printout

_HOMEWORK = "Homework"
_NOTES = {
    "Study list": "The words with their meanings and sentences, to take home.",
    "Look, cover, write, check": "Three tries at each word.",
    TEST: "Numbered lines for students, then your script and key.",
    "Word search": "The puzzle, then its key.",
    SORT: "Headings and words to cut out, then your key.",
    _HOMEWORK: "For each child, the words that they still have wrong, from any unit.",
}
_NOTE_WIDTH = 380


class PrintDialog(Dialog):
    """Each button opens its sheet in the browser. The dialog stays, for the next sheet."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Print", "Close", cancel=None)
        self.ok.configure(style="TButton")
        self._desk = desk
        top = add_row(self.body)
        ttk.Label(top, text="Unit").pack(side="left", padx=(0, gap(self)))
        self.unit = Choice[int](top, 30, lambda _: self._check_sort())
        self.unit.show(unit_choices(desk.overview, "Each group's own unit"), None)
        self.unit.pack(fill="x")
        self._sheets = ttk.Frame(self.body)
        self._sheets.pack(fill="x", pady=(gap(self), 0))
        self._buttons: dict[str, ttk.Button] = {}
        self._notes: dict[str, ttk.Label] = {}
        for kind in PRINTABLES:
            self._offer(kind, partial(self._print, kind))
        self._offer(_HOMEWORK, self._print_homework)
        self._check_sort()
        self.open(next(iter(self._buttons.values())))

    def _offer(self, kind: str, command: Callable[[], object]) -> None:
        row = len(self._buttons)
        button = self._buttons[kind] = ttk.Button(self._sheets, text=kind, command=command)
        button.grid(row=row, column=0, sticky="ew", pady=gap(self, 0.5))
        enable(button, self.unit.value is not None)
        note = self._notes[kind] = ttk.Label(self._sheets, text=_NOTES.get(kind, ""))
        note.configure(style="Small.Muted.TLabel", wraplength=theme.px(self, _NOTE_WIDTH))
        note.grid(row=row, column=1, sticky="w", padx=(gap(self, 2), 0))

    def _check_sort(self) -> None:
        desk = self._desk
        job = desk.worker.read(
            handouts.can_sort, desk.overview.class_id, self.unit.value or 0, desk.now().date()
        )
        desk.jobs.latest(self, job, self._offer_sort, self.complain)

    def _offer_sort(self, can_sort: bool) -> None:
        enable(self._buttons[SORT], can_sort)
        self._notes[SORT].configure(text=_NOTES[SORT] if can_sort else handouts.NO_SORT)

    def _print(self, kind: str) -> None:
        print_sheets(self._desk, kind, self.unit.value or 0)

    def _print_homework(self) -> None:
        desk = self._desk
        job = desk.worker.read(handouts.homework, desk.overview.class_id, desk.now().date())
        open_printout(desk, job)


def print_sheets(desk: Desk, kind: str, unit_id: int) -> None:
    """Print one kind of sheet for a unit, or with 0 for each unit that the class has today."""
    class_id, today = desk.overview.class_id, desk.now().date()
    open_printout(desk, desk.worker.read(handouts.printable, kind, class_id, unit_id, today))
