"""Browsing the ready-made collections, and adding one, or some of its units."""

from collections.abc import Callable
from concurrent.futures import Future

from hangman.app import ready_made
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.units import Unit
from hangman.report.tables import counted
from hangman.ui.kit.controls import WrappedLabel, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large


class ReadyMadeDialog(JobDialog[list[int]]):
    def __init__(self, desk: Desk, then: Callable[[int], object], collection: str = "") -> None:
        """`then` is given the first unit that was added."""
        super().__init__(desk, "Ready-Made Lists", "Add")
        self._then = then
        self._units: list[Unit] = []
        self._present = {key(unit.name) for unit in desk.overview.units}
        self.collections = RowList(self.body, [ListColumn("Collection", 190)])
        self.collections.pack(side="left", fill="y", padx=(0, gap(self, 2)))
        self._about = WrappedLabel(self.body, style="TLabel")
        self._about.pack(fill="x", pady=(0, gap(self)))
        self._detail = WrappedLabel(self.body, style="Small.Muted.TLabel")
        self._detail.pack(side="bottom", fill="x", pady=(gap(self), 0))
        self.units = RowList(
            self.body, [ListColumn("Unit", 300), ListColumn("Words", 300)], multiple=True
        )
        self.units.tree.unbind("<FocusIn>")  # with none chosen, Add means all
        self.units.pack(fill="both", expand=True)
        names = [found.name for found in ready_made.COLLECTIONS]
        self.collections.show(Row(number, (name,)) for number, name in enumerate(names))
        self.collections.on_select(self._show_collection)
        self.units.on_select(self._show_choice)
        self.collections.select(names.index(collection) if collection in names else 0)
        self._show_collection()
        open_large(self, self.collections.tree, 1000, 600)

    def work(self) -> Future[list[int]]:
        if not self._wanted:
            raise Refusal("You have all of those already.")
        wanted = self._wanted
        name = f"Add {counted(len(wanted), 'unit')}" if len(wanted) > 1 else f"Add {wanted[0].name}"
        return self.worker.change(name, ready_made.add, wanted)

    def done(self, answer: list[int]) -> None:
        self.desk.say(f"Added {counted(len(answer), 'unit')}. They are not planned yet.")
        for first in answer[:1]:
            self._then(first)

    @property
    def _wanted(self) -> list[Unit]:
        chosen = [self._units[row] for row in self.units.selection] or self._units
        return [unit for unit in chosen if key(unit.name) not in self._present]

    def _show_collection(self) -> None:
        collection = ready_made.COLLECTIONS[next(iter(self.collections.selection), 0)]
        self._units = ready_made.units_of(collection)
        self._about.configure(text=f"{collection.about}. {collection.credit}")
        self.units.show([])
        rows = []
        for number, unit in enumerate(self._units):
            if key(unit.name) in self._present:
                rows.append(Row(number, (f"{unit.name} (added)", _words(unit)), "muted"))
            else:
                rows.append(Row(number, (unit.name, _words(unit))))
        self.units.show(rows)
        self._show_choice()

    def _show_choice(self) -> None:
        detail = "Add the whole collection, or choose units first (Ctrl or Shift chooses several)."
        chosen = self.units.selection
        if len(chosen) == 1:
            unit = self._units[chosen[0]]
            detail = f"{unit.tip} {_words(unit, 20)}".strip()
        self._detail.configure(text=detail)
        self.ok.configure(text=f"Add {counted(len(self._wanted), 'Unit')}", width=-12)


def _words(unit: Unit, most: int = 12) -> str:
    text = ", ".join(word.text for word in unit.words[:most])
    return f"{text}…" if len(unit.words) > most else text
