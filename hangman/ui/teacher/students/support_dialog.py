"""Support for some students: a unit of their own, a shorter list, and gentler screens."""

from collections.abc import Callable
from concurrent.futures import Future
from tkinter import ttk
from typing import Any, TypeVar

from hangman.app.teacher.students import roster
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report.tables import counted, listed
from hangman.store.school import units
from hangman.ui.kit import theme
from hangman.ui.kit.controls import Choice, Tick, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog
from hangman.ui.teacher.page import unit_choices
from hangman.ui.teacher.students.group_dialog import name_or_count

T = TypeVar("T")

_WORD_LIMITS = range(1, 41)
_MOST_LISTED = 200
_HELPS = {  # by the name of the field of Support
    "large_text": "Larger text",
    "no_flash": "No timed flash: words stay until hidden",
    "no_guessing": "No guessing: Learn leaves the hangman out",
    "read_aloud": "Read every instruction and correction aloud",
    "spanish": "Study list and page for home in Spanish",
}
_NO_UNIT = "To choose which words,\npick students who\nhave the same unit."


class SupportDialog(JobDialog[None]):
    """What differs among the students stays as it is, unless the teacher changes it."""

    def __init__(self, desk: Desk, who: list[Pupil]) -> None:
        super().__init__(desk, "Support", "Save")
        self._who = who
        self._unit: Unit | None = None  # whose words are listed
        self._ticked: set[str] = set()  # the words that the students get
        self._has_chosen = False  # whether the teacher has ticked words one by one
        self._lay_out_words()
        self.add_text(listed([pupil.name for pupil in who], 5), "Strong.TLabel")
        overview = desk.overview
        usual = "Their group's or the class's" if overview.groups else "The class's"
        own_unit = self._shared(lambda pupil: overview.own_units.get(pupil.id, 0))
        self.unit = self.add_choice(
            "Unit",
            _with_mixed([(0, usual), *unit_choices(overview)], own_unit),
            own_unit,
            lambda _: self._read_unit(),
        )
        self.limit: Choice[int | None] = self.add_choice(
            "How many words", [], None, lambda _: self._tick_by_limit()
        )
        self._show_limit(self._shared(lambda pupil: pupil.support.word_limit))
        self.helps = {field: self._add_help(field, label) for field, label in _HELPS.items()}
        note = "A shorter list has each week's first words, unless you check others that week."
        self.add_text(note, "Small.Muted.TLabel").pack_configure(pady=(gap(self), 0))
        self.open(self.unit)
        self._read_unit()

    def work(self) -> Future[None]:
        values: dict[str, Any] = {field: tick.value for field, tick in self.helps.items()}
        values |= {"unit_id": self.unit.value, "word_limit": self.limit.value}
        changes = {field: value for field, value in values.items() if value is not None}
        if self._has_chosen and self._unit:
            if not self._ticked:
                raise Refusal("Check at least one word.")
            changes["kept"] = roster.KeptWords(self._unit, frozenset(self._ticked))
        name = f"Support for {name_or_count(self._who)}"
        today = self.desk.now().date()
        return self.worker.change(name, roster.set_support, self._who, today, **changes)

    def done(self, answer: None) -> None:
        self.desk.say(f"Saved the support for {name_or_count(self._who)}.")

    def _lay_out_words(self) -> None:
        side = ttk.Frame(self.body)
        side.pack(side="right", fill="y", padx=(gap(self, 2), 0))
        columns = [ListColumn("", 34, False, "center"), ListColumn("Words they get", 190)]
        self.words = RowList(side, columns, _NO_UNIT, height=12)
        self.words.pack(fill="both", expand=True)
        self.words.on_click(lambda row, _: self._toggle([row]))
        self.words.tree.bind("<space>", lambda _: self._toggle(self.words.selection))

    def _add_help(self, field: str, label: str) -> Tick:
        shared = self._shared(lambda pupil: bool(getattr(pupil.support, field)))
        tick = Tick(self.body, f"{label} (some have this)" if shared is None else label, shared)
        tick.pack(anchor="w")
        return tick

    def _shared(self, part: Callable[[Pupil], T]) -> T | None:
        """The value that all the students have, or None if they differ."""
        values = {part(pupil) for pupil in self._who}
        return values.pop() if len(values) == 1 else None

    def _show_limit(self, limit: int | None) -> None:
        sizes = sorted({*_WORD_LIMITS, limit or 1})
        offered = [(0, "All of them"), *((size, counted(size, "word")) for size in sizes)]
        self.limit.show(_with_mixed(offered, limit), limit)

    def _read_unit(self) -> None:
        """List the words of the unit that they will have, if that is known."""
        overview = self.desk.overview
        unit_id = self.unit.value
        if not unit_id and not any(pupil.id in overview.own_units for pupil in self._who):
            unit_id = self._shared(lambda pupil: overview.units_now.get(pupil.id, 0))
        job = self.worker.read(units.load, unit_id or 0)
        self.desk.jobs.latest(self, job, self._show_unit, self.complain)

    def _show_unit(self, unit: Unit | None) -> None:
        self._unit = unit
        self._tick_by_limit()

    def _tick_by_limit(self) -> None:
        self._has_chosen = False
        support = self._who[0].support
        if self.limit.value is not None:
            support = support._replace(word_limit=self.limit.value)
        given = support.words_of(self._unit) if self._unit else ()
        self._ticked = {key(word.text) for word in given}
        self._show_words()

    def _toggle(self, rows: list[int]) -> None:
        if self._unit is None:
            return
        self._has_chosen = True
        self._ticked ^= {key(self._unit.words[row].text) for row in rows}
        has_all = len(self._ticked) == len(self._unit.words)
        self._show_limit(0 if has_all else len(self._ticked))
        self._show_words()

    def _show_words(self) -> None:
        rows = []
        for place, word in enumerate(self._unit.words[:_MOST_LISTED] if self._unit else ()):
            if key(word.text) in self._ticked:
                rows.append(Row(place, (theme.TICK, word.text)))
            else:
                rows.append(Row(place, (theme.EMPTY_BOX, word.text), "muted"))
        self.words.show(rows)


def _with_mixed(offered: list[tuple[int, str]], shared: int | None) -> list[tuple[int | None, str]]:
    """The choices, and first one that changes nothing if the students differ."""
    if shared is None:
        return [(None, "As each has now"), *offered]
    return [*offered]
