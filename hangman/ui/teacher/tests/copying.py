"""Copy Scores: a preview with the names, then one column on the clipboard."""

from functools import partial

from hangman.app.teacher.tests import copying
from hangman.app.teacher.tests.copying import CopiedLine
from hangman.core.school.grades import State
from hangman.report.tables import counted
from hangman.ui.kit.controls import Choice, Tick, add_row, gap
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import open_when

_ABOUT = "One row for every student, by last name. Check that your gradebook has the same order."
_ROWS_IN_VIEW = 10


def copy_scores(desk: Desk, test_id: str) -> None:
    job = desk.worker.read(copying.lines, test_id, desk.now().date())
    open_when(desk, job, partial(CopyDialog, desk))


class CopyDialog(Dialog):
    def __init__(self, desk: Desk, lines: list[CopiedLine]) -> None:
        super().__init__(desk.window, "Copy Scores", "Copy")
        self._desk = desk
        self._lines = lines
        self.add_text(_ABOUT, "Muted.TLabel", 560)
        row = add_row(self.body)
        self.as_percent = Choice[bool](row, 13, lambda _: self._show())
        totals = {
            line.grade.out_of for line in lines if line.grade and line.grade.share is not None
        }
        self.as_percent.show(((False, "Points"), (True, "Percentages")), len(totals) > 1)
        self.as_percent.pack(side="left", padx=(0, gap(self, 2)))
        self.with_names = Tick(row, "Copy the names too", False)
        self.with_names.pack(side="left")
        self.with_others = Tick(
            self.body, "Include the other tests of that week", True, command=self._show
        )
        if any(line.other_unit for line in lines):
            self.with_others.pack(anchor="w", pady=(0, gap(self)))
        columns = [ListColumn("Student", 200), ListColumn("Copied", 80), ListColumn("Note", 260)]
        self.table = RowList(self.body, columns, "The class has no students.", height=_ROWS_IN_VIEW)
        self.table.pack(fill="both", expand=True)
        self._show()
        self.open()

    def accept(self) -> None:
        options = self.as_percent.value, self.with_others.value, self.with_names.value
        self._desk.window.clipboard_clear()
        self._desk.window.clipboard_append(copying.as_text(self._lines, *map(bool, options)))
        rows = counted(len(self._lines), "row")
        self._desk.say(f"Copied {rows}. In your gradebook, paste at the first student.")

    def _show(self) -> None:
        as_percent = bool(self.as_percent.value)
        with_others = bool(self.with_others.value)
        rows = []
        for place, line in enumerate(self._lines):
            value = line.value(as_percent, with_others)
            cells = line.pupil.name, value, _note(line, with_others)
            rows.append(Row(place, cells, "" if value else "muted"))
        self.table.show(rows)


def _note(line: CopiedLine, with_others: bool) -> str:
    if line.grade is None or (line.other_unit and not with_others):
        return "did not have this test"
    note = line.grade.score if line.grade.state is State.SCORED else line.grade.state.value
    return f"{note}, {line.other_unit}" if line.other_unit else note
