"""What an empty desk shows: the three steps from nothing to a class that is playing."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hangman.report.tables import counted
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, add_button, gap
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.students.protect_dialog import add_students

_WORDS = (
    "Copy your list from an email, a document or a web page, or open its file. "
    "With no list of your own, click Plan… and pick a ready-made one."
)
_STUDENTS = "Paste your class list, or open its file. You can also let children type their names."
_PLAY = "Each child clicks Practice and picks their name. This page then shows who needs help."


class FirstSteps(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, desk: Desk, add_words: Callable[[], object], has_words: bool
    ) -> None:
        super().__init__(parent)
        size = len(desk.overview.pupils)
        self.columnconfigure((0, 1, 2), weight=1, uniform="steps")
        words = self._add_step(1, "Add this week's words", _WORDS, has_words)
        students_note = f"{counted(size, 'student')} so far." if size else _STUDENTS
        students = self._add_step(2, "Add your class", students_note, size > 0)
        play = self._add_step(3, "Let them play", _PLAY, False)
        add_button(words, "Add Words…", add_words, main=not has_words)
        add_class = partial(add_students, desk)
        add_button(students, "Add Students…", add_class, main=has_words and size == 0)
        add_button(play, "Start Playing", desk.close_and_play, main=has_words and size > 0)

    def _add_step(self, number: int, title: str, note: str, is_done: bool) -> ttk.Frame:
        """Add a step's panel, and return the place for its button."""
        panel = tk.Frame(self, highlightthickness=theme.px(self, 1), padx=gap(self, 2))
        panel.configure(pady=gap(self, 1.5), highlightcolor=theme.LINE)
        left = gap(self) if number > 1 else 0
        panel.grid(row=0, column=number - 1, sticky="nsew", padx=(left, 0))
        badge = ttk.Label(panel, text=theme.TICK if is_done else str(number))
        badge.configure(font=theme.font(self, theme.HUGE, bold=True))
        badge.configure(foreground=theme.RIGHT if is_done else theme.ACCENT)
        badge.pack(anchor="w")
        WrappedLabel(panel, title, "Heading.TLabel").pack(fill="x")
        WrappedLabel(panel, note).pack(fill="x", pady=(gap(self, 0.5), gap(self, 1.5)))
        foot = ttk.Frame(panel)
        foot.pack(side="bottom", fill="x")
        return foot
