"""Typing a word and what goes with it, in its row, and the dialogs that saving it may need."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from hangman.app.teacher.words import correcting
from hangman.app.teacher.words.correcting import SpellingQuestion
from hangman.app.teacher.worker import Worker
from hangman.core.school.corrections import looks_like_typo
from hangman.core.units import Word
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.controls import Field, gap
from hangman.ui.kit.table import RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog
from hangman.ui.teacher.this_week.questions import ask_about_marked_typos

PARTS = ("Word", "Meaning", "Sentence", "Say it as", "Also right")
_MEANING, _SENTENCE = 1, 2  # their places among the parts


def texts_of(word: Word) -> tuple[str, ...]:
    """What a word has in each of the parts. Second spellings have commas between them."""
    return *word.texts, ", ".join(word.also)


def with_texts(word: Word, texts: Sequence[str]) -> Word:
    """The word with each of its parts as it was typed."""
    *own_texts, also = texts
    typed = word.with_texts(own_texts)
    if also == ", ".join(word.also):
        return typed
    return replace(typed, also=tuple(filter(None, map(str.strip, also.split(",")))))


class RowEditor:
    """Entries that lie over a row, after its number. Enter, or going elsewhere, saves."""

    def __init__(
        self, table: RowList, save: Callable[[int, Word], object], entered: Callable[[int], object]
    ) -> None:
        self.row: int | None = None
        self._table, self._save, self._entered = table, save, entered
        self._before = Word("")
        self._leaving = Alarm(table, self._finish_if_left)
        self.fields = [
            Field(table.tree, font=theme.font(table), style="Cell.TEntry") for _ in PARTS
        ]
        for field in self.fields:
            on_enter(field, self._on_enter)
            field.bind("<Escape>", self._on_escape)
            field.bind("<FocusIn>", lambda _: self._place())
            field.bind("<FocusOut>", lambda _: self._leaving.set(0))
        table.on_shift = self._place

    @property
    def typed(self) -> Word | None:
        """What is in the entries, if it is a change."""
        word = with_texts(self._before, [field.text for field in self.fields])
        return word if self.row is not None and word != self._before else None

    def begin(self, row: int, word: Word, part: int = 0) -> None:
        self.finish()
        self.row, self._before = row, word
        for field, text in zip(self.fields, texts_of(word), strict=True):
            field.fill(text)
        self._table.select(row)
        self._table.update_idletasks()
        self._place()
        self._table.update_idletasks()  # an entry takes the focus only once it is mapped
        self.fields[part].focus_set()

    def finish(self, keep: bool = True) -> bool:
        """Close the entries. Tells whether there was something to save."""
        row = self.row
        word = self.typed if keep else None
        if row is None:
            return False
        self.row = None
        if self._active in self.fields:
            self._table.tree.focus_set()
        for field in self.fields:
            field.place_forget()
        if word:
            self._save(row, word)
        return word is not None

    def follow(self) -> None:
        """Keep the entries on their row after the table has changed."""
        if self.row is not None and self._table.tree.exists(self.row):
            self._table.select(self.row)
        else:
            self.finish()

    @property
    def _active(self) -> tk.Misc | None:
        """Where the desk's keys go, even while a dialog or another program has the focus."""
        return self._table.focus_lastfor()

    def _place(self) -> None:
        tree = self._table.tree
        if self.row is None or not tree.exists(self.row):
            return
        # Scrolled out of sight, the entries stay mapped and so keep the focus.
        out_of_sight = 0, -2, 1, 1
        boxes = [tree.bbox(self.row, part + 1) or out_of_sight for part in range(len(PARTS))]
        widths = [width for _, _, width, _ in boxes]
        # A meaning or a sentence that is being typed borrows most of the other's room.
        for wide, narrow in ((_MEANING, _SENTENCE), (_SENTENCE, _MEANING)):
            if self._active is self.fields[wide]:
                lent = widths[narrow] * 3 // 4
                widths[wide], widths[narrow] = widths[wide] + lent, widths[narrow] - lent
        x, y, _, height = boxes[0]
        for place, field in enumerate(self.fields):
            field.place(x=x + sum(widths[:place]), y=y, width=widths[place], height=height)

    def _on_enter(self) -> None:
        row = self.row
        if self.finish() and row is not None:
            self._entered(row)

    def _on_escape(self, _: tk.Event[tk.Misc]) -> str:
        self.finish(keep=False)
        return "break"

    def _finish_if_left(self) -> None:
        if self._active not in self.fields:
            self.finish()


class WordEdit(NamedTuple):
    """A word as the teacher has typed it, and the ID of any word that it replaces."""

    unit_id: int
    word_id: int
    word: Word

    def save(
        self, worker: Worker, is_correction: bool | None = None
    ) -> Future[SpellingQuestion | None]:
        verb = "Edit" if self.word_id else "Add"
        name = f"{verb} {self.word.text.strip()}"
        return worker.change(name, correcting.save_word, *self, is_correction)


class UnsavedDialog(JobDialog[SpellingQuestion | None]):
    """Keeps what was typed for a word that was refused, so that it can be mended or tried again."""

    def __init__(self, desk: Desk, edit: WordEdit, why: str) -> None:
        super().__init__(desk, "Not Saved Yet", "Save")
        self._edit = edit
        parts = zip(PARTS, texts_of(edit.word), strict=True)
        self.fields = [self.add_field(label, text) for label, text in parts]
        self.complain(why)
        self.error.configure(wraplength=self.fields[0].winfo_reqwidth())
        self.open(self.fields[0])

    def work(self) -> Future[SpellingQuestion | None]:
        word = with_texts(self._edit.word, [field.text for field in self.fields])
        self._edit = self._edit._replace(word=word)
        return self._edit.save(self.worker)

    def done(self, answer: SpellingQuestion | None) -> None:
        if answer:
            ChangedWordDialog(self.desk, self._edit, answer)


class ChangedWordDialog(JobDialog[SpellingQuestion | None]):
    """Asks whether a changed word is a corrected spelling or a different word."""

    def __init__(self, desk: Desk, edit: WordEdit, question: SpellingQuestion) -> None:
        super().__init__(desk, "Change a Word", "Corrected Spelling")
        self._edit = edit
        self.add_text(question.sentence, "Strong.TLabel")
        self.add_text(question.reason)
        self.add_text(
            "A corrected spelling takes the old one's place everywhere. In answers that were "
            "typed already, either spelling counts as right. If you marked it wrong on any "
            "paper, you can throw it out of that test next."
        )
        self.add_text("A different word starts fresh, and earlier grades do not change.")
        different = partial(self.follow, partial(edit.save, self.worker, False))
        button = ttk.Button(self.buttons, text="Different Word", command=different)
        button.pack(side="left", padx=(gap(self), 0), after=self.ok)
        button.lift(self.ok)  # Tab reaches it next
        is_near = looks_like_typo(question.old, question.new)
        self.open(self.ok if is_near else button)

    def work(self) -> Future[SpellingQuestion | None]:
        return self._edit.save(self.worker, is_correction=True)

    def done(self, answer: SpellingQuestion | None) -> None:
        self.desk.say(f"Saved “{self._edit.word.text.strip()}”.")
        ask_about_marked_typos(self.desk)
