"""Adding the class list, and the offer that follows it once: a PIN, and no New Name."""

from concurrent.futures import Future

from hangman.app.teacher.settings.pin import SHORTEST
from hangman.app.teacher.students import protection
from hangman.ui.kit.controls import Field, Tick, gap
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_when


def add_students(desk: Desk) -> None:
    from hangman.ui.teacher.students.add_dialog import AddStudentsDialog  # it is slow to load

    def offer_protection() -> None:
        class_id = desk.overview.class_id
        job = desk.worker.change("Offer a PIN", protection.is_time_to_offer, class_id)
        open_when(desk, job, open_if)

    def open_if(is_time: bool) -> None:
        if is_time:
            ProtectDialog(desk)

    AddStudentsDialog(desk, offer_protection)


class ProtectDialog(JobDialog[None]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Protect Your Class List", "Save", cancel="Not Now")
        self.add_text("Your students are added. Now you can keep the list safe.", "Strong.TLabel")
        self.locked = Tick(self.body, "Turn off New Name, so that children cannot add names", True)
        self.locked.pack(anchor="w", pady=(0, gap(self, 1.5)))
        self.pins: list[Field] = []
        if not desk.overview.settings.pin:
            self.add_text("Without a PIN, any child can open this desk and read who needs help.")
            for label in (
                f"PIN ({SHORTEST} or more digits or letters, or blank)",
                "The same again",
            ):
                self.pins.append(self.add_field(label, width=24))
                self.pins[-1].configure(show="●")
        self.add_text("You can change this later, under Settings.", "Muted.TLabel")
        self.open(self.pins[0] if self.pins else None)

    def work(self) -> Future[None]:
        new_pin, again = [field.text for field in self.pins] or ["", ""]
        class_id, locked = self.desk.overview.class_id, bool(self.locked.value)
        return self.worker.change(
            "Protect the class list", protection.protect, class_id, locked, new_pin, again
        )

    def done(self, answer: None) -> None:
        self.desk.say("Saved.")
