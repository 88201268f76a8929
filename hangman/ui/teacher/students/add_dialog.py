"""Adding students from a class list."""

from collections.abc import Callable
from concurrent.futures import Future

from hangman.app.teacher.students import roster
from hangman.core.school.audience import Audience
from hangman.core.school.names import ClassList
from hangman.report.tables import counted
from hangman.ui.kit import theme
from hangman.ui.kit.controls import Choice, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.kit.text_box import PasteBox
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large


class AddStudentsDialog(JobDialog[list[str]]):
    def __init__(self, desk: Desk, then: Callable[[], object]) -> None:
        super().__init__(desk, "Add Students", "Add")
        self._then = then
        self.where = Choice[Audience](self.buttons, 20)
        whole, *groups = desk.overview.audiences
        self.where.show([(whole[0], "No group"), *groups], None)
        if groups:
            self.where.pack(side="left", padx=(0, gap(self, 2)), before=self.ok)
        self.pasted = PasteBox(self.body, "Class list", self._preview)
        self.pasted.pack_propagate(False)
        self.pasted.configure(width=theme.px(self, 270))
        self.pasted.pack(side="left", fill="y", padx=(0, gap(self, 1.5)))
        empty = "Paste your class list,\nor type one name a line."
        self.names = RowList(self.body, [ListColumn("Name", 170), ListColumn("", 320)], empty)
        self.names.pack(fill="both", expand=True)
        # The clipboard may hold anything, such as this week's words, so typing replaces it.
        self.pasted.box.tag_add("sel", "1.0", "end-1c")
        open_large(self, self.pasted.box, 900, 560)
        self._preview()

    def work(self) -> Future[list[str]]:
        where = self.where.value or Audience()
        return self.worker.change(
            "Add students", roster.add, self.pasted.text, self.desk.now(), *where
        )

    def done(self, answer: list[str]) -> None:
        self.desk.say(f"Added {counted(len(answer), 'student')}.")
        self._then()

    def _preview(self) -> None:
        job = self.worker.read(roster.preview, self.pasted.text, self.desk.overview.class_id)
        self.desk.jobs.latest(self, job, self._show, self.complain)

    def _show(self, found: ClassList) -> None:
        self.error.pack_forget()
        skipped = [((text, f"Skipped. {why}"), "wrong") for text, why in found.skipped]
        rows = skipped + [((name, ""), "") for name in found.names]
        self.names.show(Row(place, *row) for place, row in enumerate(rows))
        self.ok.configure(
            text=f"Add {counted(len(found.names), 'Student')}" if found.names else "Add"
        )
