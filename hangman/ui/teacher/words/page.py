"""The Words page: the units on the left, and the chosen one's words on the right."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Container
from concurrent.futures import Future
from functools import partial
from itertools import islice
from tkinter import ttk

from hangman import bank
from hangman.app.teacher.overview import Overview
from hangman.app.teacher.words.unit_outline import Fold, outline, places_to_move
from hangman.report.tables import counted, listed
from hangman.store.school import editing, plans, units
from hangman.store.school.editing import OpenUnit
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.add_words import import_dialog
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm, JobDialog
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.words.ready_made import ReadyMadeDialog
from hangman.ui.teacher.words.word_table import NO_UNIT, PAGE, WordTable

_TYPING_SECONDS = 0.2


class WordsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._unit_id = 0
        self._found: set[int] | None = None  # the units that Find has left
        self._lines: list[units.Listing | Fold] = []
        self._opened: set[str] = set()  # the collections whose units show
        self._revealed = 0  # the last unit whose collection was opened for it
        self._then: Callable[[], object] | None = None  # to do when the words have been read
        left, right = ttk.Frame(self), ttk.Frame(self)
        left.place(relwidth=0.33, relheight=1, width=-gap(self, 2))
        right.place(relx=0.33, relwidth=0.67, relheight=1)
        self._lay_out_units(left)
        self._lay_out_words(right)
        desk.window.bind("<<Paste>>", self._on_paste)

    def show(self, overview: Overview) -> None:
        weeks = overview.weeks_units
        found = [u for u in overview.units if self._found is None or u.id in self._found]
        self.units.empty["text"] = "Nothing found." if overview.units else "No units yet."
        ids = [unit.id for unit in found]
        own = [unit.id for unit in found if not unit.collection]
        self._unit_id = next((n for n in (self._unit_id, *weeks, *own, *ids) if n in ids), 0)
        if self._unit_id != self._revealed and self._unit:
            self._revealed = self._unit_id
            self._opened.add(self._unit.collection)
        opened = self._opened if self._found is None else {unit.collection for unit in found}
        self._lines = outline(found, opened)
        rows = [_row(place, line, weeks) for place, line in enumerate(self._lines)]
        self.units.fit_number(1, max((row.cells[1] for row in rows), key=len, default=""), lender=0)
        self.units.show(rows)
        self.units.select(self._unit_id)
        self._read_words()

    def leave(self) -> None:
        """Save anything half typed: the desk is closing."""
        self.words.editor.finish()

    def turn_to(self, unit_id: int) -> None:
        """Have this unit chosen when the page is next shown."""
        self._unit_id, self._found, self._revealed = unit_id, None, 0
        self.search.configure(validate="none")
        self.search.delete(0, "end")
        self.search.configure(validate="key")

    def _lay_out_units(self, side: ttk.Frame) -> None:
        top = add_row(side)
        for button in (
            add_button(top, "Paste List…", self._paste, main=True),
            add_button(
                top, "Open File…", lambda: import_dialog.open_files(self.desk, self.turn_to)
            ),
        ):
            button.pack_configure(fill="x", expand=True)
        ready = partial(ReadyMadeDialog, self.desk, self.turn_to)
        add_button(add_row(side), "Ready-Made Lists…", ready).pack_configure(fill="x", expand=True)
        finder = add_row(side)
        ttk.Label(finder, text="Find").pack(side="left", padx=(0, gap(self)))
        self.search = ttk.Entry(finder, font=theme.font(self), width=1, validate="key")
        self.search.configure(validatecommand=self._on_typing)
        self.search.pack(fill="x")
        self._typing = Alarm(self, self._search)
        self.units = RowList(side, [ListColumn("Unit", 150), ListColumn("Words", 60, False, "e")])
        buttons = add_row(side, "bottom")
        self.units.pack(fill="both", expand=True)
        add_button(buttons, "New Unit…", lambda: UnitDialog(self.desk, NO_UNIT, self._added))
        self._moves = [
            add_button(buttons, "↑", partial(self._move, -1)),
            add_button(buttons, "↓", partial(self._move, 1)),
        ]
        self._delete = add_button(buttons, "Delete…", self._ask_to_delete)
        self.units.on_select(self._on_select)
        self.units.on_open(lambda: None if self._toggle_fold() else self._rename())
        self.units.tree.bind("<space>", lambda _: self._toggle_fold())
        self.units.tree.bind("<Double-Button-1>", self._on_double_click)
        self.units.tree.bind("<ButtonRelease-1>", self._on_click, add=True)
        self.units.on_delete(self._ask_to_delete)
        self.units.on_move(self._move)

    def _lay_out_words(self, side: ttk.Frame) -> None:
        top = ttk.Frame(side)
        top.pack(fill="x")
        actions = ttk.Frame(top)
        actions.pack(side="right", anchor="n", padx=(gap(self), 0))
        self._describe = add_button(actions, "Rename…", self._rename)
        self._use = add_button(actions, "Use This Week", self._toggle_this_week)
        self.heading = WrappedLabel(top, style="Heading.TLabel")
        self.heading.pack(side="left", fill="x", expand=True)
        self.tip = WrappedLabel(side, style="Small.Muted.TLabel")
        self.tip.pack(fill="x", pady=(gap(self, 0.5), gap(self)))
        self.bare = WrappedLabel(side, style="Error.TLabel")
        self.bare.configure(font=theme.font(self, theme.SMALL))
        self.words = WordTable(side, self)
        self.words.pack(fill="both", expand=True)

    def _read_words(self) -> None:
        if self._unit_id:
            self.ask("words", self.worker.read(editing.open_unit, self._unit_id), self._show_words)
        else:
            self._show_words(NO_UNIT)

    def _show_words(self, unit: OpenUnit) -> None:
        if unit.id != self._unit_id:
            return
        is_current = bool(unit.id) and unit.id == self.desk.overview.this_week
        who = self.desk.overview.weeks_units.get(unit.id)
        week = "" if who is None else f"★ This week's unit{who and f' ({who})'}. "
        facts = week + (unit.tip and f"Tip: {unit.tip}")
        words = list(islice(unit.words.values(), PAGE))
        bare = [word.text for word in bank.without_clues(words)]
        advice = "Copy your list from an email or a document, then click Paste List."
        self.heading.configure(text=shown(unit.name, 70) if unit.id else "Words")
        self.tip.configure(text=shown(facts or "No tip yet." if unit.id else advice, 170))
        self.bare.configure(text=shown(f"These still need a sentence: {listed(bare, 8)}."))
        if bare:
            self.bare.pack(fill="x", pady=(0, gap(self)), after=self.tip)
        else:
            self.bare.pack_forget()
        self._use.configure(text="Not This Week" if is_current else "Use This Week")
        enable(self._use, is_current or bool(unit.words))
        for button in (self._describe, self._delete):
            enable(button, bool(unit.id))
        for button in self._moves:
            enable(button, bool(unit.id) and self._found is None)
        another = unit.id != self.words.unit.id
        self.words.show(unit)
        if another and self._found is not None:
            self.words.find(self.search.get())
        then, self._then = self._then, None
        if then:
            then()

    @property
    def _unit(self) -> units.Listing | None:
        return next((unit for unit in self.desk.overview.units if unit.id == self._unit_id), None)

    def _on_select(self) -> None:
        if (row := next(iter(self.units.selection), 0)) > 0 and row != self._unit_id:
            self._unit_id = self._revealed = row
            self._read_words()

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        if (self.units.row_at(event) or 0) < 0:
            self._toggle_fold()

    def _on_double_click(self, event: tk.Event[tk.Misc]) -> None:
        if (self.units.row_at(event) or 0) > 0:
            self._rename()

    def _toggle_fold(self) -> bool:
        """Open or close the collection whose row is selected, if one is."""
        row = next(iter(self.units.selection), 0)
        if row < 0 and isinstance(fold := self._lines[~row], Fold):
            self._opened ^= {fold.collection}
            self.show(self.desk.overview)
            self.units.select(row)
        return row < 0

    def _on_typing(self) -> bool:
        self._typing.set(_TYPING_SECONDS)
        return True

    def _search(self) -> None:
        self.ask("search", self.worker.read(editing.search, self.search.get()), self._show_found)

    def _show_found(self, found: set[int]) -> None:
        text = self.search.get().strip()
        self._found = found if text else None
        self._then = partial(self.words.find, text) if text else None
        self.show(self.desk.overview)

    def _on_paste(self, event: tk.Event[tk.Misc]) -> None:
        if self.winfo_ismapped() and not isinstance(event.widget, ttk.Entry):
            self._paste()

    def _paste(self) -> None:
        import_dialog.ImportDialog(self.desk, self.turn_to)

    def _added(self, unit_id: int) -> None:
        self.turn_to(unit_id)
        self._then = self.words.add

    def _rename(self) -> None:
        if self._unit and self.words.unit.id == self._unit_id:
            UnitDialog(self.desk, self.words.unit, lambda _: None)

    def _move(self, steps: int) -> None:
        if self._unit and self._found is None:
            places = places_to_move(self.desk.overview.units, self._unit, steps)
            self.desk.change(self.worker.write(editing.move_unit, self._unit_id, places))

    def _toggle_this_week(self) -> None:
        if unit := self._unit:
            unset = unit.id == self.desk.overview.this_week
            news = (
                "No unit is set for this week, so pupils work through all of them in order."
                if unset
                else f"The class now plays and practices “{unit.name}”."
                + " A group that has a unit of its own keeps it." * bool(self.desk.overview.groups)
            )
            job = self.worker.write(
                plans.use_now,
                0 if unset else unit.id,
                self.desk.now().date(),
                self.desk.overview.class_id,
            )
            self.desk.change(job, lambda _: self.desk.say(news))

    def _ask_to_delete(self) -> None:
        if (unit := self._unit) is None:
            return
        overview = self.desk.overview
        said = [f"Delete “{shown(unit.name, 80)}” and its {counted(unit.size, 'word')}?"]
        if unit.id in overview.weeks_units:
            said.append("It is this week's unit.")
        if own := list(overview.own_units.values()).count(unit.id):
            said.append(f"It is the own unit of {counted(own, 'pupil')}, who will get the class's.")
        ids = [other.id for other in overview.units if other.collection == unit.collection]
        near = ids[ids.index(unit.id) + 1 :] or ids[-2:]

        def deleted(_: None) -> None:
            self._unit_id = near[0]
            self.desk.say(f"Deleted “{unit.name}”.")

        work = partial(self.worker.write, units.remove, unit.id)
        said.append("Pupils' results are kept.")
        Confirm(self.desk, "Delete Unit", said, "Delete", work, deleted)


def _row(place: int, line: units.Listing | Fold, weeks_units: Container[int]) -> Row:
    """A unit's row has its ID, and a collection's a negative number."""
    if isinstance(line, Fold):
        return Row(
            ~place,
            (f"{'▾' if line.is_open else '▸'} {line.collection}", f"{line.words:,}"),
            "muted",
        )
    name = line.name.removeprefix(f"{line.collection}: ") if line.collection else line.name
    star = line.id in weeks_units
    return Row(
        line.id,
        ("    " * bool(line.collection) + "★ " * star + name, f"{line.size:,}"),
        "strong" * star,
    )


class UnitDialog(JobDialog[int]):
    """A unit's name and tip."""

    def __init__(self, desk: Desk, unit: OpenUnit, then: Callable[[int], object]) -> None:
        super().__init__(desk, "Rename Unit" if unit.id else "New Unit", "Save")
        self._unit_id, self._then = unit.id, then
        self.name = self.add_field("Name", unit.name)
        self.tip = self.add_field("Tip: the spelling rule in a sentence, if it has one", unit.tip)
        self.name.selection_range(0, "end")
        self.open(self.name)

    def work(self) -> Future[int]:
        name, tip = self.name.text, self.tip.text
        if self._unit_id:
            return self.worker.write(editing.describe_unit, self._unit_id, name, tip)
        return self.worker.write(editing.add_unit, name, tip)

    def done(self, answer: int) -> None:
        self._then(answer)
