"""Ticking each pupil's missed words after a test on paper."""

from concurrent.futures import Future
from copy import deepcopy
from functools import partial

from hangman.app.teacher.tests import paper_test
from hangman.app.teacher.tests.paper_test import Marking, Paper
from hangman.report.tables import counted, day_name
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, gap, shown
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large, open_when
from hangman.ui.teacher.tests.grid import Cell, Grid

_ALL_RIGHT = Cell(theme.TICK, theme.RIGHT, theme.RIGHT_SOFT)
_ABSENT = Cell("●", theme.GOLD_DARK, theme.GOLD_SOFT)
_MISSED = Cell(theme.CROSS, theme.CARD, theme.WRONG)
_WAITING = Cell("·", theme.MUTED)
_NOT_TESTED = Cell(fill=theme.BAR)
_FIRST_COLUMNS = "All right", "Absent"
_ALL_RIGHT_COLUMN, _ABSENT_COLUMN = 0, 1
_HOW = "Click each missed word, or use the arrow keys and Space."


def mark_papers(desk: Desk, test_id: str) -> None:
    job = desk.worker.read(paper_test.marking, test_id, desk.now().date())
    open_when(desk, job, partial(MarkingDialog, desk))


class MarkingDialog(JobDialog[None]):
    def __init__(self, desk: Desk, marking: Marking) -> None:
        test = marking.test
        title = f"{test.kind.label} of {shown(marking.unit, 60)}, {day_name(test.day)}"
        super().__init__(desk, title, "Save Marks")
        self._marking = marking
        self._opened = deepcopy(marking)
        self._before: list[dict[int, Paper]] = []  # for Ctrl+Z: the papers that each entry changed
        self.cells = Grid(self.body, self._cell, self._score, self._press)
        self.cells.pack(fill="both", expand=True)
        words = (f"{number} {word}" for number, word in enumerate(marking.words, 1))
        self.cells.show([each.pupil.name for each in marking.papers], [*_FIRST_COLUMNS, *words])
        self.buttons.pack_configure(fill="x", pady=gap(self, 1.5))
        self._note = WrappedLabel(self.buttons, "", "Small.Muted.TLabel")
        self._note.pack(side="left", fill="x", expand=True, before=self.ok)
        self._rest = add_button(self.buttons, "The Rest Are All Right", self._pass_the_rest)
        self._rest.pack_configure(padx=gap(self), before=self.ok)
        self._rest.lower(self.ok)
        self.bind("<<Undo>>", self._undo)
        self._show_count()
        open_large(self, self.cells.canvas, 1240, 960)

    def work(self) -> Future[None]:
        what = deepcopy(self._marking), self._opened, self.desk.now()
        return self.worker.change("Save the marks", paper_test.save, *what)

    def done(self, answer: None) -> None:
        marked = sum(bool(paper.score) for paper in self._marking.papers)
        news = f"Saved {counted(marked, 'mark')}."
        if self._marking.waiting:
            news += f" Not marked yet: {counted(len(self._marking.waiting), 'paper')}."
        self.desk.say(news)

    def unsaved(self) -> str:
        return "" if self._marking == self._opened else "These marks"

    def _score(self, row: int) -> str:
        paper = self._marking.papers[row]
        return paper.score if paper.looked_at else paper.otherwise

    def _cell(self, row: int, column: int) -> Cell:
        paper = self._marking.papers[row]
        if column == _ALL_RIGHT_COLUMN:
            return _ALL_RIGHT if paper.all_right else _ALL_RIGHT._replace(symbol="")
        if column == _ABSENT_COLUMN:
            return _ABSENT if paper.absent else _ABSENT._replace(symbol="")
        place = column - len(_FIRST_COLUMNS)
        if paper.absent or place not in paper.given or place in paper.thrown_out:
            return _NOT_TESTED
        if place in paper.missed:
            return _MISSED
        return Cell() if paper.looked_at or paper.otherwise else _WAITING

    def _press(self, row: int, column: int) -> None:
        paper = self._marking.papers[row]
        self._before.append({row: deepcopy(paper)})
        if column == _ALL_RIGHT_COLUMN:
            paper.toggle_all_right()
        elif column == _ABSENT_COLUMN:
            paper.toggle_absent()
        else:
            paper.tick(column - len(_FIRST_COLUMNS))
        self._show_count()

    def _pass_the_rest(self) -> None:
        self._before.append(dict(enumerate(deepcopy(self._marking.papers))))
        for paper in self._marking.waiting:
            paper.toggle_all_right()
        self.cells.draw()
        self._show_count()
        self.ok.focus_set()

    def _undo(self, _event: object) -> str:
        """Take back the last entry in the grid, and nothing that is saved."""
        if self._before:
            for row, paper in self._before.pop().items():
                self._marking.papers[row] = paper
            self.cells.draw()
            self._show_count()
        return "break"

    def _show_count(self) -> None:
        waiting = len(self._marking.waiting)
        note = _HOW
        if waiting:
            note += f" Not marked yet, and so not counted: {counted(waiting, 'paper')}."
        self._note.configure(text=note)
        enable(self._rest, bool(waiting))
