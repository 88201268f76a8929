"""Changing a student's name, and saying which part of it is the last name."""

from concurrent.futures import Future

from hangman.core.school.pupils import Pupil
from hangman.store.school import class_list
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog


class RenameDialog(JobDialog[None]):
    def __init__(self, desk: Desk, pupil: Pupil) -> None:
        super().__init__(desk, "Rename Student", "Rename")
        self._pupil = pupil
        self.name = self.add_field("Name", pupil.name, 36)
        self.last_name = self.add_field("Last name, for sorting (optional)", pupil.last_name, 36)
        self.name.selection_range(0, "end")
        self.open(self.name)

    def work(self) -> Future[None]:
        pupil = self._pupil
        typed = self.last_name.text
        last_name = None if typed == pupil.last_name else typed
        step = f"Rename {pupil.name}"
        return self.worker.change(step, class_list.rename, pupil, self.name.text, last_name)
