"""New School Year, and erasing last year's students."""

import os
from concurrent.futures import Future
from functools import partial

from hangman.app.teacher.settings import new_year as school_years
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed
from hangman.ui.kit.controls import add_button, add_row, shown
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm, JobDialog, open_when


def new_year(desk: Desk) -> None:
    reach = desk.worker.read(school_years.reach, desk.now())
    open_when(desk, reach, partial(NewYearDialog, desk))


class NewYearDialog(JobDialog[str]):
    def __init__(self, desk: Desk, reach: school_years.Reach) -> None:
        super().__init__(desk, "New School Year", "Start New Year")
        self._reach = reach
        self._class_id = ""
        self.add_text("Start a new school year?", "Strong.TLabel")
        if len(reach.classes) > 1:
            self._class_id = desk.overview.class_id
            choices = [(each.id, each.label) for each in reach.classes] + [("", "Every class")]
            self.add_choice("For", choices, self._class_id, self._choose)
        self._how_far = self.add_text(reach.sentence(self._class_id))
        self.add_text(
            "These students become last year's, and their tests leave the desk. "
            "Words, groups, settings and the current plans stay."
        )
        self.add_text("An archive is saved first, and Undo takes it all back.", "Muted.TLabel")
        if reach.last_years:
            add_button(add_row(self.body), "Erase Last Year's Students…", self._erase)
        self.open(self.buttons.winfo_children()[-1])  # so that Enter alone means Cancel

    def work(self) -> Future[str]:
        database = self.worker.database
        return self.worker.run(school_years.begin, database, self.desk.now(), self._class_id)

    def done(self, answer: str) -> None:
        self.desk.say(f"Last year is archived in {os.path.basename(answer)}. Add your new class.")

    def _choose(self, class_id: str) -> None:
        self._class_id = class_id
        self._how_far.configure(text=shown(self._reach.sentence(class_id), 600))

    def _erase(self) -> None:
        self.close()
        ask_to_erase(self.desk, self._reach.last_years)


def ask_to_erase(desk: Desk, last_years: list[Pupil]) -> None:
    students = counted(len(last_years), "student")

    def erased(warning: str) -> None:
        if warning:
            desk.refuse(warning)
        else:
            desk.say(f"Erased last year's {students}.")

    paragraphs = [
        f"Erase last year's {students} for good?",
        f"{listed([pupil.name for pupil in last_years], 12)}.",
        "Their names, answers and grades go from every computer that syncs, and from the archive "
        "and the automatic copies. This cannot be undone. To keep a record, use Back Up first.",
    ]
    work = partial(desk.worker.run, school_years.erase_last_year, desk.worker.database, last_years)
    Confirm(desk, "Erase Last Year's Students", paragraphs, "Erase", work, erased)
