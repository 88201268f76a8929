"""The Words page: the units on the left, and the chosen one's words on the right."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import islice
from tkinter import ttk
from typing import Any

from hangman import bank
from hangman.app.teacher.overview import Overview
from hangman.app.teacher.words.unit_outline import places_to_move
from hangman.core.units import Unit, Word
from hangman.report.tables import listed
from hangman.store.school import editing, units
from hangman.store.school.editing import OpenUnit
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Field, WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.words.ready_made import ReadyMadeDialog
from hangman.ui.teacher.words.unit_dialogs import UnitDialog, use_this_week
from hangman.ui.teacher.words.unit_list import UnitList
from hangman.ui.teacher.words.word_table import NO_UNIT, PAGE, WordTable
from hangman.wordlists import checks

_TYPING_SECONDS = 0.2
_NO_UNITS = "Copy your list from an email or a document, then click Add Words."


class WordsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._found: set[int] | None = None  # the units that Find has left
        self._after_reading: Callable[[], object] | None = None
        top = add_row(self)
        add_button(top, "Add Words…", self.paste, main=True)
        add_button(top, "Ready-Made Lists…", partial(ReadyMadeDialog, desk, self.turn_to))
        self.more = MenuButton(top, "More", self._more_entries)
        self.more.pack(side="right")
        body = ttk.Frame(self)
        body.pack(fill="both", expand=True)
        left, right = ttk.Frame(body), ttk.Frame(body)
        left.place(relwidth=0.33, relheight=1, width=-gap(self, 2))
        right.place(relx=0.33, relwidth=0.67, relheight=1)
        self._lay_out_units(left)
        self._lay_out_words(right)

    def show(self, overview: Overview) -> None:
        self.units.show_units(overview, self._found)
        self._read_words()

    def paste(self) -> None:
        from hangman.ui.teacher.add_words.dialog import add_words  # it is slow to load

        add_words(self.desk, self.turn_to)

    @property
    def has_unsaved(self) -> bool:
        return bool(self.words.unsaved)

    def leave(self) -> None:
        """Save a word that is half typed."""
        self.words.editor.finish()

    def turn_to(self, unit_id: int) -> None:
        """Have this unit chosen when the page is next shown."""
        self.units.turn_to(unit_id)
        self._found = None
        self.search.configure(validate="none")
        self.search.delete(0, "end")
        self.search.configure(validate="key")

    def _lay_out_units(self, side: ttk.Frame) -> None:
        finder = add_row(side)
        ttk.Label(finder, text="Find").pack(side="left", padx=(0, gap(self)))
        self.search = Field(finder, font=theme.font(self), width=1, validate="key")
        self.search.configure(validatecommand=self._on_typing)
        self.search.pack(fill="x")
        self._typing = Alarm(self, self._search)
        self.units = UnitList(side, self._read_words, self._rename)
        self.units.pack(fill="both", expand=True)
        self.units.on_delete(self._delete)
        self.units.on_move(self._move)

    def _lay_out_words(self, side: ttk.Frame) -> None:
        top = ttk.Frame(side)
        top.pack(fill="x")
        self._use = add_button(top, "Use This Week", self._use_this_week, "right")
        self._use.pack_configure(anchor="n", padx=(gap(self), 0))
        self.heading = WrappedLabel(top, style="Heading.TLabel")
        self.heading.pack(side="left", fill="x", expand=True)
        self.tip = WrappedLabel(side, style="Small.Muted.TLabel")
        self.tip.pack(fill="x", pady=(0, gap(self)))
        self.bare = WrappedLabel(side, style="Error.TLabel")
        self.bare.configure(font=theme.font(self, theme.SMALL))
        self.words = WordTable(side, self)
        self.words.pack(fill="both", expand=True)

    def _more_entries(self) -> list[MenuEntry]:
        has_unit = self._unit is not None
        can_move = has_unit and self._found is None
        delete = "Delete Collection" if self.units.collection else "Delete Unit"
        return [
            MenuEntry("New Unit…", partial(UnitDialog, self.desk, NO_UNIT, self._added)),
            MenuEntry("Rename Unit…", self._rename, enabled=lambda: has_unit),
            MenuEntry("Move Unit Up", partial(self._move, -1), enabled=lambda: can_move),
            MenuEntry("Move Unit Down", partial(self._move, 1), enabled=lambda: can_move),
            MenuEntry(delete, self._delete, enabled=lambda: has_unit),
            SEPARATOR,
            *self.words.more_entries(),
        ]

    @property
    def _unit(self) -> units.Listing | None:
        listings = self.desk.overview.units
        return next((unit for unit in listings if unit.id == self.units.unit_id), None)

    def _read_words(self) -> None:
        if self.units.unit_id:
            job = self.worker.read(editing.open_unit, self.units.unit_id)
            self.ask("words", job, self._show_words)
        else:
            self._show_words(NO_UNIT)

    def _show_words(self, unit: OpenUnit) -> None:
        if unit.id != self.units.unit_id:
            return
        overview = self.desk.overview
        self.heading.configure(text=shown(unit.name, 70) if unit.id else "Words")
        self.tip.configure(text=shown(_about(unit, overview), 170))
        self._show_warning(unit)
        everyone_has_it = unit.id == overview.this_week and len(overview.weeks_units) == 1
        enable(self._use, bool(unit.words) and not everyone_has_it)
        is_another = unit.id != self.words.unit.id
        self.words.show(unit)
        if is_another and self._found is not None:
            self.words.find(self.search.get())
        then = self._after_reading
        self._after_reading = None
        if then:
            then()

    def _show_warning(self, unit: OpenUnit) -> None:
        warning = _warning(list(islice(unit.words.values(), PAGE)))
        if warning:
            self.bare.configure(text=shown(warning))
            self.bare.pack(fill="x", pady=(0, gap(self)), after=self.tip)
        else:
            self.bare.pack_forget()

    def _on_typing(self) -> bool:
        self._typing.set(_TYPING_SECONDS)
        return True

    def _search(self) -> None:
        self.ask("search", self.worker.read(editing.search, self.search.get()), self._show_found)

    def _show_found(self, found: set[int]) -> None:
        text = self.search.get().strip()
        self._found = found if text else None
        self._after_reading = partial(self.words.find, text) if text else None
        self.show(self.desk.overview)

    def _added(self, unit_id: int) -> None:
        self.turn_to(unit_id)
        self._after_reading = self.words.add

    def _rename(self) -> None:
        if self._unit and self.words.unit.id == self._unit.id:
            UnitDialog(self.desk, self.words.unit, lambda _: None)

    def _move(self, steps: int) -> None:
        unit = self._unit
        if unit and self._found is None:
            places = places_to_move(self.desk.overview.units, unit, steps)
            job = self.worker.change(f"Move {unit.name}", editing.move_unit, unit.id, places)
            self.desk.change(job)

    def _use_this_week(self) -> None:
        if self._unit:
            use_this_week(self.desk, self._unit)

    def _delete(self) -> None:
        """Delete the collection whose row is selected, or else the chosen unit."""
        overview, collection, unit = self.desk.overview, self.units.collection, self._unit
        job: Future[Any]
        if collection:
            name = collection
            doomed = [each.id for each in overview.units if each.collection == collection]
            job = self.worker.change(f"Delete {name}", units.remove_collection, collection)
        elif unit:
            name = unit.name
            doomed = [unit.id]
            job = self.worker.change(f"Delete {name}", units.remove, unit.id)
        else:
            return
        news = f"Deleted “{name}”. Students' work is kept."
        if set(doomed) & set(overview.weeks_units):
            news += " It was in use this week."
        self.units.tree.selection_set(())  # so that a key held down deletes no more
        self.units.turn_to(0 if collection or not unit else _neighbor(overview, unit))
        self.change(job, news)


def _about(unit: OpenUnit, overview: Overview) -> str:
    if not unit.id:
        return _NO_UNITS
    facts = []
    if unit.id in overview.weeks_units:
        who = overview.weeks_units[unit.id]
        facts.append(f"★ This week's unit ({who})." if who else "★ This week's unit.")
    if unit.tip:
        facts.append(f"Tip: {unit.tip}")
    return " ".join(facts)


def _warning(words: list[Word]) -> str:
    """Name the words that have no clue. One that looks misspelled needs correcting, not a clue."""
    bare = [word.text for word in bank.without_clues(words)]
    if not bare:
        return ""
    for typo, meant in checks.typos([Unit("", tuple(words))]).items():
        if typo in bare:
            return f"“{typo}” may be a typo for “{meant}”. Double-click it to change it."
    return f"These still need a sentence: {listed(bare, 8)}."


def _neighbor(overview: Overview, unit: units.Listing) -> int:
    """The ID of the next unit in the same part of the list, or else of the one before."""
    ids = [other.id for other in overview.units if other.collection == unit.collection]
    place = ids.index(unit.id)
    return ids[place + 1] if place + 1 < len(ids) else ids[place - 1]
