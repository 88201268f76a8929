"""Making two classes one."""

from collections.abc import Callable
from concurrent.futures import Future

from hangman.store.school import class_list
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog


class MergeClassesDialog(JobDialog[None]):
    def __init__(self, desk: Desk, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(desk, "Merge Classes", "Merge")
        self._then = then
        own_id = desk.overview.class_id
        choices = [(each.id, each.label) for each in desk.overview.school.classes]
        other_id = next((class_id for class_id, _ in choices if class_id != own_id), own_id)
        self.other = self.add_choice("Merge this class", choices, other_id)
        self.kept = self.add_choice("Into this one, which keeps its name and unit", choices, own_id)
        self.add_text(
            "Students keep their grades. Two of one name become one student, and This Week then "
            "offers to separate them. Undo takes it all back.",
            "Muted.TLabel",
        )
        self.open(self.other)

    def work(self) -> Future[None]:
        kept, other = self.kept.value or "", self.other.value or ""
        today = self.desk.now().date()
        return self.worker.change("Merge Classes", class_list.merge_classes, kept, other, today)

    def done(self, answer: None) -> None:
        self.desk.say("They are one class now.")
        self._then()
