"""Ticking each pupil's missed words after a test on paper."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from datetime import date
from functools import partial

from hangman.app.teacher.tests import paper_test
from hangman.app.teacher.tests.paper_test import Marking
from hangman.core.school.audience import Audience
from hangman.report.tables import counted, day_name
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, gap, shown
from hangman.ui.kit.dialog import confirm
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large, open_when
from hangman.ui.teacher.tests.grid import Cell, Grid

_ALL_RIGHT = Cell(theme.TICK, theme.RIGHT, theme.RIGHT_SOFT)
_ABSENT = Cell("●", theme.GOLD_DARK, theme.GOLD_SOFT)
_MISSED = Cell(theme.CROSS, theme.CARD, theme.WRONG)
_WAITING = Cell("·", theme.MUTED)
_NOT_TESTED = Cell(fill=theme.BAR)
_FIRST_COLUMNS = "All right", "Absent"
_HOW = "Click each missed word, or use the arrow keys and Space."


def mark_papers(
    desk: Desk,
    audience: Audience,
    unit_id: int,
    day: date,
    pretest: bool,
    then: Callable[[], object] = lambda: None,
) -> None:
    job = desk.worker.read(paper_test.marking, audience, unit_id, day, pretest, desk.now().date())
    open_when(desk, job, partial(MarkingDialog, desk, then))


class MarkingDialog(JobDialog[None]):
    def __init__(self, desk: Desk, then: Callable[[], object], marking: Marking) -> None:
        test = marking.test
        kind = "Pretest" if test.pretest else "Test"
        super().__init__(
            desk, f"{kind} of {shown(test.unit, 60)}, {day_name(test.day)}", "Save Marks"
        )
        self._marking, self._opened, self._then = marking, deepcopy(marking), then
        self._discard = Alarm(self, super().close)  # once the question about it has closed
        self.cells = Grid(self.body, self._cell, lambda row: marking.papers[row].score, self._press)
        self.cells.pack(fill="both", expand=True)
        words = (f"{number} {word}" for number, word in enumerate(marking.words, 1))
        self.cells.show([each.pupil.name for each in marking.papers], [*_FIRST_COLUMNS, *words])
        self.buttons.pack_configure(fill="x", pady=gap(self, 1.5))
        self._note = WrappedLabel(self.buttons, "", "Small.Muted.TLabel")
        self._note.pack(side="left", fill="x", expand=True, before=self.ok)
        self._rest = add_button(self.buttons, "The Rest Are All Right", self._pass_the_rest)
        self._rest.pack_configure(padx=gap(self), before=self.ok)
        self._rest.lower(self.ok)
        self._show_count()
        open_large(self, self.cells.canvas, 1240, 960)

    def work(self) -> Future[None]:
        what = deepcopy(self._marking), self._opened, self.desk.now()
        return self.worker.write(paper_test.save, *what)

    def done(self, answer: None) -> None:
        waiting = len(self._marking.waiting)
        news = f"Saved {counted(sum(bool(p.score) for p in self._marking.papers), 'mark')}."
        self.desk.say(news + f" Not marked yet: {counted(waiting, 'paper')}." * bool(waiting))
        self._then()

    def close(self) -> None:
        if self._marking == self._opened or self.working:
            super().close()
        else:
            text = "These marks are not saved. Throw them away?"
            question = confirm(self, "Marks", text, "Throw Away", lambda: self._discard.set(0))
            question.buttons.winfo_children()[-1].focus_force()  # Enter alone keeps them

    def _cell(self, row: int, column: int) -> Cell:
        paper, place = self._marking.papers[row], column - len(_FIRST_COLUMNS)
        if place < 0:
            cell, is_set = (_ABSENT, paper.absent) if column else (_ALL_RIGHT, paper.all_right)
            return cell if is_set else cell._replace(symbol="")
        if paper.absent or place not in paper.given:
            return _NOT_TESTED
        return _MISSED if place in paper.missed else Cell() if paper.looked_at else _WAITING

    def _press(self, row: int, column: int) -> None:
        paper = self._marking.papers[row]
        if column >= len(_FIRST_COLUMNS):
            paper.tick(column - len(_FIRST_COLUMNS))
        elif column:
            paper.toggle_absent()
        else:
            paper.toggle_all_right()
        self._show_count()

    def _pass_the_rest(self) -> None:
        for paper in self._marking.waiting:
            paper.toggle_all_right()
        self.cells.draw()
        self._show_count()
        self.ok.focus_set()

    def _show_count(self) -> None:
        waiting = len(self._marking.waiting)
        left = f" Not marked yet, and so not counted: {counted(waiting, 'paper')}."
        self._note.configure(text=_HOW + left * bool(waiting))
        enable(self._rest, bool(waiting))
