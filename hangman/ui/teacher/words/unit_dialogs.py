"""A unit's small dialogs: its name and tip, and who is to have it this week."""

from collections.abc import Callable
from concurrent.futures import Future

from hangman.app.teacher.this_week import term_plan
from hangman.core.school.audience import Audience
from hangman.store.school import editing
from hangman.store.school.editing import OpenUnit
from hangman.store.school.units import Listing
from hangman.ui.kit.controls import shown
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog


class UnitDialog(JobDialog[int]):
    """Names a new unit, or renames one. `then` is given its ID."""

    def __init__(self, desk: Desk, unit: OpenUnit, then: Callable[[int], object]) -> None:
        super().__init__(desk, "Rename Unit" if unit.id else "New Unit", "Save")
        self._unit = unit
        self._then = then
        self.name = self.add_field("Name", unit.name)
        self.tip = self.add_field("Tip: the spelling rule in a sentence, if it has one", unit.tip)
        self.name.selection_range(0, "end")
        self.open(self.name)

    def work(self) -> Future[int]:
        unit, name, tip = self._unit, self.name.text, self.tip.text
        if unit.id:
            step = f"Rename {unit.name}" if name != unit.name else f"Change the tip of {name}"
            return self.worker.change(step, editing.describe_unit, unit.id, name, tip)
        return self.worker.change(f"Add {name.strip()}", editing.add_unit, name, tip)

    def done(self, answer: int) -> None:
        self._then(answer)


def use_this_week(desk: Desk, unit: Listing) -> None:
    """Give a unit from today: to the class, or where it has groups, to whoever the teacher says."""
    if desk.overview.groups:
        _WhoDialog(desk, unit)
    else:
        job = _give(desk, unit, Audience(desk.overview.class_id))
        desk.change(job, lambda _: desk.say(_news(desk, unit, "The class")))


class _WhoDialog(JobDialog[None]):
    def __init__(self, desk: Desk, unit: Listing) -> None:
        super().__init__(desk, "Use This Week", "Use It")
        self._unit = unit
        self.add_text(shown(unit.name, 80), "Strong.TLabel")
        self.who = self.add_choice("Who has it from today?", desk.overview.audiences)
        self._label = ""
        self.open(self.who)

    def work(self) -> Future[None]:
        self._label = self.who.get()
        return _give(self.desk, self._unit, self.who.value or Audience())

    def done(self, answer: None) -> None:
        self.desk.say(_news(self.desk, self._unit, self._label))


def _give(desk: Desk, unit: Listing, audience: Audience) -> Future[None]:
    today = desk.now().date()
    return desk.worker.change(f"Use {unit.name}", term_plan.give_now, audience, unit.id, today)


def _news(desk: Desk, unit: Listing, who: str) -> str:
    news = f"{who} now plays and practices “{unit.name}”."
    if desk.overview.own_units:
        news += " A student who has a unit of their own keeps it."
    return news
