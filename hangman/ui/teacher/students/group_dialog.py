"""Moving students to a group, which may be a new one, or to another class."""

from concurrent.futures import Future

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.students import roster
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog


class GroupDialog(JobDialog[None]):
    def __init__(self, desk: Desk, who: list[Pupil]) -> None:
        super().__init__(desk, "Move to a Group", "Move")
        self._who = who
        overview = desk.overview
        self.add_text(listed([pupil.name for pupil in who], 5), "Strong.TLabel")
        places = _places(overview)
        self.where = self.add_choice("Move to", places) if len(places) > 1 else None
        label = "Or to a new group, called" if self.where else "Name of their new group"
        self.name = self.add_field(label, width=36)
        note = (
            "They have that group's unit from today, but keep any test that they have today. "
            "Give a group its own units under Plan…"
        )
        if any(pupil.id in overview.own_units for pupil in who):
            note += " A unit of their own comes first, until you take it off under Support…"
        self.add_text(note, "Muted.TLabel")
        self.open(self.where or self.name)

    def work(self) -> Future[None]:
        new_group = self.name.text.strip()
        where = self.where.value if self.where else None
        if new_group:
            where = Audience(self.desk.overview.class_id)
        if where is None:
            raise Refusal("Type a name for the group.")
        today = self.desk.now().date()
        name = f"Move {name_or_count(self._who)}"
        return self.worker.change(name, roster.move, self._who, where, new_group, today)

    def done(self, answer: None) -> None:
        self.desk.say(f"Moved {name_or_count(self._who)}.")


def name_or_count(who: list[Pupil]) -> str:
    """One student's name, or else how many students there are."""
    return who[0].name if len(who) == 1 else counted(len(who), "student")


def _places(overview: Overview) -> list[tuple[Audience, str]]:
    """This class's groups, then the class outside them, then the other classes and theirs."""
    places = [*overview.audiences[1:], (Audience(overview.class_id), "No group")]
    for other in overview.school.classes:
        if other.id != overview.class_id:
            places.append((Audience(other.id), f"The class {other.label}"))
            for group in overview.school.groups_of(other.id):
                places.append((Audience(other.id, group.id), f"{other.label}, {group.name}"))
    return places
