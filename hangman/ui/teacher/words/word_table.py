"""One unit's words, edited in place. A very long unit is shown a page at a time."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from itertools import islice
from tkinter import ttk

from hangman import bank
from hangman.core.letters import key
from hangman.core.units import Word
from hangman.report.tables import counted, listed
from hangman.store.school import editing
from hangman.store.school.editing import OpenUnit
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import add_button, add_row, gap, shown
from hangman.ui.kit.dialog import front
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.dialogs import Confirm
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.words.audition import audition
from hangman.ui.teacher.words.word_editor import PARTS, RowEditor, Unsaved, UnsavedDialog

PAGE = 200
NEW = 0  # the row in which a word is added
NO_UNIT = OpenUnit(0, "", "", {})
_WAIT_SECONDS = 0.05
_HOW = (
    "Tab goes to the next box, Enter saves, and Escape cancels.\n"
    "Fill in “Say it as” only where the voice gets the word wrong."
)


class WordTable(ttk.Frame):
    def __init__(self, parent: tk.Misc, page: DeskPage) -> None:
        super().__init__(parent)
        self._desk, self._worker = page.desk, page.worker
        self.unit = NO_UNIT
        self._first = 0
        self._moving: int | None = None
        self._explained: list[int] = []
        self.unsaved: list[Unsaved] = []
        self._waiting = Alarm(self, self._offer_unsaved)
        columns = map(ListColumn, PARTS, (140, 130, 150, 95), (False, True, True, False))
        self.table = RowList(self, [ListColumn("", 36, False, "e"), *columns])
        self.table.tree.configure(selectmode="extended")
        self.editor = RowEditor(self.table, self._save, self._entered)
        buttons = add_row(self, "bottom")
        self._add = add_button(buttons, "Add Word", self.add)
        self._for_one = [
            add_button(buttons, "Edit", self._edit),
            add_button(buttons, "Hear", self._hear),
            add_button(buttons, "↑", partial(self._move, -1)),
            add_button(buttons, "↓", partial(self._move, 1)),
        ]
        self._delete = add_button(buttons, "Delete…", self._ask_to_delete)
        self._pager = ttk.Frame(buttons)
        self._back = add_button(self._pager, "‹", partial(self._turn, -PAGE))
        self._range = ttk.Label(self._pager, style="Small.Muted.TLabel", justify="center")
        self._range.pack(side="left", padx=(gap(self, 0.75), 0))
        self._on = add_button(self._pager, "›", partial(self._turn, PAGE))
        self.table.pack(fill="both", expand=True)
        self.table.on_select(self._show_selection)
        self.table.on_open(self._edit)
        self.table.on_delete(self._ask_to_delete)
        self.table.on_move(self._move)
        self.table.tree.bind("<Double-Button-1>", self._edit_cell)
        self.table.tree.bind("<ButtonRelease-1>", self._on_click, add=True)
        self._fill()

    def show(self, unit: OpenUnit) -> None:
        if unit.id != self.unit.id:
            self.editor.finish()
            self._first = 0
            self.table.show([])
        self.unit = unit
        self._fill()
        if self.editor.row == NEW:
            self._go_to(NEW)
        elif self._moving in unit.words:
            self._go_to(self._moving)
        self._moving = None
        self.editor.follow()

    def find(self, text: str) -> None:
        """Select the word that is, or else the first that holds, the text."""
        wanted = key(text)
        found = [
            (key(w.text) != wanted, n) for n, w in self.unit.words.items() if wanted in key(w.text)
        ]
        if found:
            self._go_to(min(found, key=lambda match: match[0])[1])

    def add(self) -> None:
        if self.unit.id:
            self.editor.finish()
            self._go_to(NEW)
            self.editor.begin(NEW, Word(""))
            self._desk.hint(_HOW)

    @property
    def _chosen(self) -> list[int]:
        return [word_id for word_id in self.table.selection if word_id in self.unit.words]

    def _fill(self) -> None:
        total = len(self.unit.words)
        self._first = max(0, min(self._first, total - 1)) // PAGE * PAGE
        last = min(self._first + PAGE, total)
        words = enumerate(islice(self.unit.words, self._first, last), self._first + 1)
        rows = [self._row(n, word_id) for n, word_id in words]
        if last == total and self.unit.id:
            rows.append(Row(NEW, ("+", "Add a word"), "muted"))
        self.table.fit_number(0, str(last), lender=3)
        self.table.show(rows)
        self._range.configure(text=f"{self._first + 1:,}–{last:,}\nof {total:,}")
        enable(self._back, self._first > 0)
        enable(self._on, last < total)
        if total > PAGE:
            self._pager.pack(side="right")
        else:
            self._pager.pack_forget()
        self._show_selection()

    def _clued(self, word_id: int) -> Word:
        """The word as pupils get it."""
        among = list(islice(self.unit.words.values(), PAGE))
        return bank.with_clues(self.unit.words[word_id], among)

    def _row(self, number: int, word_id: int) -> Row:
        own, full = self.unit.words[word_id].texts, self._clued(word_id).texts
        borrowed = [column for column, text in enumerate(full, 1) if text != own[column - 1]]
        return Row(word_id, (str(number), *full), quiet=borrowed)

    def _show_selection(self) -> None:
        chosen = self._chosen
        enable(self._add, bool(self.unit.id))
        enable(self._delete, bool(chosen))
        for button in self._for_one:
            enable(button, len(chosen) == 1)
        if chosen != self._explained and len(chosen) == 1:  # the cells may be too narrow for it
            word = self._clued(chosen[0])
            self._desk.hint("\n".join(shown(t, 110) for t in (word.hint, word.sentence) if t))
        self._explained = chosen

    def _go_to(self, row: int) -> None:
        self._first = list(self.unit.words).index(row) if row != NEW else len(self.unit.words)
        self._fill()
        self.table.select(row)

    def _turn(self, words: int) -> None:
        self._first += words
        self.table.show([])
        self._fill()

    def _edit(self, part: int = 0) -> None:
        if self._chosen:
            self.editor.begin(self._chosen[0], self._clued(self._chosen[0]), part)
            self._desk.hint(_HOW)
        elif self.table.selection:
            self.add()

    def _edit_cell(self, event: tk.Event[tk.Misc]) -> str:
        if self.table.row_at(event) is not None:
            self._edit(max(0, int(self.table.tree.identify_column(event.x)[1:]) - 2))
        return "break"

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        if self.table.row_at(event) == NEW and self.table.selection == [NEW]:
            self.add()

    def _save(self, word_id: int, word: Word) -> None:
        unit_id = self.unit.id
        if word_id in self.unit.words:
            # The bank's text that was left as it stood stays the bank's, and follows the word.
            parts = zip(
                word.texts, self._clued(word_id).texts, self.unit.words[word_id].texts, strict=True
            )
            word = word.with_texts(own if typed == given else typed for typed, given, own in parts)
            self.unit.words[word_id] = word  # shown at once; the database's own answer follows
            self._fill()
        self._desk.change(
            self._worker.write(editing.save_word, unit_id, word_id, word),
            lambda _: self._desk.say(f"Saved “{word.text.strip()}”."),
            lambda why: self._not_saved(Unsaved(unit_id, word_id, word, why)),
        )

    def _not_saved(self, unsaved: Unsaved) -> None:
        self.unsaved.append(unsaved)
        self._offer_unsaved()

    def _offer_unsaved(self) -> None:
        """One at a time, and not in the middle of the next word, whose keys it would take."""
        if self.unsaved and not self.editor.typed and front(self) is self._desk.window:
            UnsavedDialog(self._desk, self.unsaved.pop(0))
        if self.unsaved:
            self._waiting.set(_WAIT_SECONDS)

    def _entered(self, row: int) -> None:
        if row == NEW:
            self.add()

    def _hear(self) -> None:
        self.editor.finish()
        for word_id in self._chosen[:1]:
            audition(self._desk, self._clued(word_id))

    def _move(self, places: int) -> None:
        for word_id in self._chosen[:1]:
            job = self._worker.write(editing.move_word, self.unit.id, word_id, places)
            self._desk.change(job, partial(self._moved, word_id))

    def _moved(self, word_id: int, _: None) -> None:
        self._moving = word_id

    def _ask_to_delete(self) -> None:
        if chosen := self._chosen:
            words = listed([f"“{shown(self.unit.words[n].text, 60)}”" for n in chosen], 5)
            Confirm(
                self._desk,
                "Delete Words" if len(chosen) > 1 else "Delete Word",
                [f"Delete {words} from this unit?", "Pupils' results are kept."],
                "Delete",
                lambda: self._worker.write(editing.remove_words, chosen),
                lambda _: self._desk.say(f"Deleted {counted(len(chosen), 'word')}."),
            )
