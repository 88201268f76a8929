"""One unit's words, edited in place. A very long unit is shown a page at a time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from tkinter import ttk

from hangman import bank
from hangman.app.teacher.words.correcting import SpellingQuestion
from hangman.core.letters import key
from hangman.core.units import Word
from hangman.store.school import editing
from hangman.store.school.editing import OpenUnit
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.dialog import front
from hangman.ui.kit.menus import MenuEntry
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.words.audition import audition
from hangman.ui.teacher.words.word_editor import (
    PARTS,
    ChangedWordDialog,
    RowEditor,
    UnsavedDialog,
    WordEdit,
    texts_of,
)

PAGE = 200
NEW = 0  # the row in which a word is added
NO_UNIT = OpenUnit(0, "", "", {})
_COLUMNS = (
    ListColumn("", 36, stretch=False, anchor="e"),
    ListColumn(PARTS[0], 125, stretch=False),
    ListColumn(PARTS[1], 100),
    ListColumn(PARTS[2], 110),
    ListColumn(PARTS[3], 85, stretch=False),
    ListColumn(PARTS[4], 95, stretch=False),
)
_USUAL_COLUMNS = 4  # up to the sentence
_WAIT_SECONDS = 0.05
_ADVICE = "Double-click a word to change it. The Delete key removes it."
_HOW = (
    "Tab goes to the next box, Enter saves, and Escape cancels.\n"
    "“Say it as” is for a word that the voice gets wrong. “Also right” takes second spellings."
)


class WordTable(ttk.Frame):
    def __init__(self, parent: tk.Misc, page: DeskPage) -> None:
        super().__init__(parent)
        self._desk, self._worker = page.desk, page.worker
        self.unit = NO_UNIT
        self._first = 0  # the place in the unit of this page's first word
        self._moving: int | None = None  # a word to follow, once it has been moved
        self._explained: list[int] = []  # the selection whose clues the status line last showed
        self.unsaved: list[Callable[[], object]] = []  # each opens a dialog that a word needs
        self._waiting = Alarm(self, self._offer_unsaved)
        self.table = RowList(self, _COLUMNS, multiple=True)
        self.editor = RowEditor(self.table, self._save, self._entered)
        buttons = add_row(self, "bottom")
        self._hear_button = add_button(buttons, "Hear", self._hear)
        self._pager = ttk.Frame(buttons)
        self._back = add_button(self._pager, "‹", partial(self._turn, -PAGE))
        self._range = ttk.Label(self._pager, style="Small.Muted.TLabel", justify="center")
        self._range.pack(side="left", padx=(gap(self, 0.75), 0))
        self._forward = add_button(self._pager, "›", partial(self._turn, PAGE))
        self._advice = WrappedLabel(buttons, _ADVICE, "Small.Muted.TLabel")
        self._advice.pack(side="left", fill="x", expand=True, padx=gap(self, 1.5))
        self.table.pack(fill="both", expand=True)
        self.table.on_select(self._show_selection)
        self.table.on_open(self._edit)
        self.table.on_delete(self._delete)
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
        keys = {word_id: key(word.text) for word_id, word in self.unit.words.items()}
        found = [word_id for word_id in keys if wanted in keys[word_id]]
        if found:
            self._go_to(min(found, key=lambda word_id: keys[word_id] != wanted))

    def more_entries(self) -> list[MenuEntry]:
        """The actions on words that go under the page's More button."""
        is_one = len(self._chosen) == 1
        return [
            MenuEntry("Add a Word", self.add, enabled=lambda: bool(self.unit.id)),
            MenuEntry("Edit Word", self._edit, enabled=lambda: is_one),
            MenuEntry("Move Word Up", partial(self._move, -1), enabled=lambda: is_one),
            MenuEntry("Move Word Down", partial(self._move, 1), enabled=lambda: is_one),
            MenuEntry("Delete Word", self._delete, enabled=lambda: bool(self._chosen)),
        ]

    def add(self) -> None:
        if self.unit.id:
            self.editor.finish()
            self._go_to(NEW)
            self._show_columns(is_editing=True)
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
        self._show_columns(is_editing=self.editor.row is not None)
        self._range.configure(text=f"{self._first + 1:,}–{last:,}\nof {total:,}")
        enable(self._back, self._first > 0)
        enable(self._forward, last < total)
        if total > PAGE:
            self._pager.pack(side="right", before=self._advice)
        else:
            self._pager.pack_forget()
        self._show_selection()

    def _show_columns(self, is_editing: bool) -> None:
        """Few words need the last two parts, so their room otherwise goes to the clues."""
        parts = (row.cells[_USUAL_COLUMNS:] for row in self.table.rows)
        is_needed = is_editing or any(map(any, parts))
        self.table.show_first_columns(len(_COLUMNS) if is_needed else _USUAL_COLUMNS)

    def _clued(self, word_id: int) -> Word:
        """The word as pupils get it."""
        among = list(islice(self.unit.words.values(), PAGE))
        return bank.with_clues(self.unit.words[word_id], among)

    def _row(self, number: int, word_id: int) -> Row:
        own, full = texts_of(self.unit.words[word_id]), texts_of(self._clued(word_id))
        borrowed = [column for column, text in enumerate(full, 1) if text != own[column - 1]]
        return Row(word_id, (str(number), *full), quiet=borrowed)

    def _show_selection(self) -> None:
        chosen = self._chosen
        enable(self._hear_button, len(chosen) == 1)
        if chosen != self._explained and len(chosen) == 1:  # the cells may be too narrow for it
            word = self._clued(chosen[0])
            clues = [shown(text, 110) for text in (word.hint, word.sentence) if text]
            self._desk.hint("\n".join(clues))
        self._explained = chosen

    def _go_to(self, row: int) -> None:
        self._first = [*self.unit.words, NEW].index(row)
        self._fill()
        self.table.select(row)

    def _turn(self, words: int) -> None:
        self._first += words
        self.table.show([])
        self._fill()

    def _edit(self, part: int = 0) -> None:
        if self._chosen:
            self.editor.finish()
            self._show_columns(is_editing=True)
            self.editor.begin(self._chosen[0], self._clued(self._chosen[0]), part)
            self._desk.hint(_HOW)
        elif self.table.selection:
            self.add()

    def _edit_cell(self, event: tk.Event[tk.Misc]) -> str:
        if self.table.row_at(event) is not None:
            self._edit(max(0, self.table.column_at(event) - 1))
        return "break"

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        if self.table.row_at(event) == NEW and self.table.selection == [NEW]:
            self.add()

    def _save(self, word_id: int, word: Word) -> None:
        if word_id in self.unit.words:
            word = self._without_borrowed(word_id, word)
            self.unit.words[word_id] = word  # shown at once; the database's own answer follows
            self._fill()
        edit = WordEdit(self.unit.id, word_id, word)
        self._desk.change(
            edit.save(self._worker), partial(self._saved, edit), partial(self._refused, edit)
        )

    def _without_borrowed(self, word_id: int, typed: Word) -> Word:
        """What the bank lent and the teacher left alone stays the bank's, and follows the word."""
        own, lent = self.unit.words[word_id], self._clued(word_id)
        parts = zip(typed.texts, lent.texts, own.texts, strict=True)
        word = typed.with_texts(before if now == offered else now for now, offered, before in parts)
        return replace(word, also=own.also) if typed.also == lent.also else word

    def _saved(self, edit: WordEdit, question: SpellingQuestion | None) -> None:
        if question is None:
            self._desk.say(f"Saved “{edit.word.text.strip()}”.")
            return
        self.unsaved.append(partial(ChangedWordDialog, self._desk, edit, question))
        self._offer_unsaved()

    def _refused(self, edit: WordEdit, why: str) -> None:
        self.unsaved.append(partial(UnsavedDialog, self._desk, edit, why))
        self._offer_unsaved()

    def _offer_unsaved(self) -> None:
        """Open the next dialog, but not in the middle of another word, whose keys it would take."""
        if self.unsaved and not self.editor.typed and front(self) is self._desk.window:
            open_dialog = self.unsaved.pop(0)
            open_dialog()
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
            name = f"Move {self.unit.words[word_id].text}"
            job = self._worker.change(name, editing.move_word, self.unit.id, word_id, places)
            self._desk.change(job, partial(self._moved, word_id))

    def _moved(self, word_id: int, _: None) -> None:
        self._moving = word_id

    def _delete(self) -> None:
        chosen = self._chosen
        if not chosen:
            return
        what = self.unit.words[chosen[0]].text if len(chosen) == 1 else f"{len(chosen)} words"
        job = self._worker.change(f"Delete {what}", editing.remove_words, chosen)
        self.table.tree.selection_set(())
        self._desk.change(job, lambda _: self._desk.say(f"Deleted {what}. Students' work is kept."))
