"""The list that results from the highlights: its count, what to check, and its words."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from hangman.app.teacher.add_words.advice import Note, WordLine
from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap, shown, text_width
from hangman.ui.kit.text_box import TextBox
from hangman.ui.teacher.add_words.highlighter import Edit

_LONGEST_CLUE = 120


class ResultPane(TextBox):
    def __init__(self, parent: tk.Misc, on_edit: Callable[[Edit], object]) -> None:
        super().__init__(parent)
        self._on_edit = on_edit
        self._buttons: list[ttk.Button] = []
        box = self.box
        box.configure(state="disabled", cursor="arrow", pady=gap(self))
        box.tag_configure("note", spacing3=gap(self, 0.75))
        box.tag_configure("word", font=theme.font(self, bold=True))
        box.tag_configure("bank", font=theme.quiet_font(self), foreground=theme.MUTED)
        box.tag_configure("number", foreground=theme.MUTED)
        ttk.Style(self).configure(
            "Fix.TButton", font=theme.font(self, theme.SMALL), padding=(gap(self), gap(self, 0.2))
        )

    def show_list(self, notes: Sequence[Note], lines: Sequence[WordLine], unshown: int) -> None:
        box = self.box
        had_focus = str(self.tk.call("focus")) in map(str, self._buttons)
        top = box.yview()[0]
        box.configure(state="normal")
        for button in self._buttons:
            button.destroy()
        self._buttons = []
        box.delete("1.0", "end")
        for note in notes:
            self._add_note(note)
        self._set_tabs(lines)
        for number, line in enumerate(lines, 1):
            box.insert("end", f"\t{number}\t", ("entry", "number"))
            box.insert("end", shown(line.word), ("entry", "word"))
            clue_tags = ("entry", "bank") if line.is_from_bank else ("entry",)
            box.insert("end", f"\t{shown(line.clue, _LONGEST_CLUE)}\n", clue_tags)
        if unshown:
            box.insert("end", f"and {unshown:,} more", "bank")
        box.configure(state="disabled")
        box.yview_moveto(top)
        if had_focus:
            first = self._buttons[0] if self._buttons else box
            first.focus_set()

    def _add_note(self, note: Note) -> None:
        tags = ("note", "wrong") if note.is_warning else ("note",)
        self.box.insert("end", shown(note.text, 600) + " ", tags)
        if note.fix:
            button = ttk.Button(self.box, text=shown(note.button), style="Fix.TButton", width=-2)
            button.configure(command=partial(self._on_edit, note.fix))
            self.box.window_create("end", window=button)
            self.box.tag_add("note", "end-2c")
            self._buttons.append(button)
        self.box.insert("end", "\n", tags)

    def _set_tabs(self, lines: Sequence[WordLine]) -> None:
        """Line up the numbers, the words and their clues."""
        longest = sorted((shown(line.word, 20) for line in lines), key=len)[-5:]
        font = theme.font(self, bold=True)
        words_at = gap(self, 4)
        clues_at = words_at + max((text_width(self, w, font) for w in longest), default=0)
        clues_at += gap(self, 1.5)
        tabs = (gap(self, 3), "right", words_at, "left", clues_at, "left")
        self.box.tag_configure("entry", tabs=tabs, lmargin2=clues_at, spacing3=gap(self, 0.25))
