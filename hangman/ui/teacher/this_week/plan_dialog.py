"""Plan…: the whole term in one grid, where a click gives a week its unit or makes it a break."""

from functools import partial

from hangman.app.teacher.this_week import planning, term_plan
from hangman.report.tables import short_date
from hangman.ui.kit.controls import WrappedLabel, gap
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import LiveDialog, open_large, open_when
from hangman.ui.teacher.this_week.plan_grid import BREAK, PlanGrid
from hangman.ui.teacher.this_week.unit_picker import PlanSlot, UnitPicker, clear_week

_ABOUT = (
    "Click a cell to give it a unit, which starts by itself on its day. "
    "A break is for every class, and moves units that have not begun a week later."
)


class PlanDialog(LiveDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Plan")
        self._today = desk.now().date()
        WrappedLabel(self.body, _ABOUT, "Small.Muted.TLabel").pack(fill="x", pady=(0, gap(self)))
        self.sheet = PlanGrid(self.body, self._press)
        self.sheet.pack(fill="both", expand=True)
        for sequence in ("<Delete>", "<BackSpace>"):
            self.sheet.area.bind(sequence, lambda _: self._clear())
        width = min(1300, 520 + 260 * len(desk.overview.audiences))
        open_large(self, self.sheet.area, width, 720)
        self.refresh()

    def refresh(self) -> None:
        job = self.worker.read(term_plan.read, self.desk.overview.class_id, self._today)
        self.ask(job, self.sheet.show)

    def _slot(self) -> PlanSlot | None:
        """The cell at the cursor, unless it cannot be changed, which the error line then says."""
        plan, row = self.sheet.plan, self.sheet.row
        if not plan.weeks:
            return None
        if row < plan.this_week:
            self.complain("That week is over, so its plan stays as it was.")
            return None
        self.error.pack_forget()
        column = max(0, self.sheet.column)
        audience, who = plan.columns[column]
        week = plan.weeks[row]
        return PlanSlot(audience, who, week.monday, week.cells[column])

    def _press(self, typed: str) -> None:
        slot = self._slot()
        if slot is None:
            return
        week = self.sheet.plan.weeks[self.sheet.row]
        if self.sheet.column == BREAK:
            verb = "Remove" if week.is_break else "Add"
            name = f"{verb} the break of {short_date(str(week.monday))}"
            self.change(self.worker.change(name, planning.toggle_holiday, week.monday, self._today))
        else:
            picker = partial(UnitPicker, self.desk, slot, typed, self.refresh)
            open_when(self.desk, self.worker.read(term_plan.offers), picker)

    def _clear(self) -> None:
        slot = self._slot()
        if slot and self.sheet.column != BREAK:
            self.change(clear_week(self.desk, slot, onward=False))
