"""The teacher's questions on This Week: each is one sentence with two buttons."""

import tkinter as tk
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from hangman.app.teacher import questions
from hangman.app.teacher.questions import OpenQuestion
from hangman.app.teacher.settings import new_year
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted
from hangman.store.backups import school_year
from hangman.store.database import Connection
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, add_button, gap, shown
from hangman.ui.kit.dialog import confirm
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.settings.new_year_dialog import ask_to_erase
from hangman.ui.teacher.this_week.cards import WhitePanel


class _Asking(NamedTuple):
    questions: list[OpenQuestion]
    to_erase: list[Pupil]


def _read(db: Connection, now: datetime) -> _Asking:
    return _Asking(questions.pending(db, now), new_year.due_for_erasing(db, now))


def _answer(desk: Desk, question: OpenQuestion, yes: bool) -> None:
    name = f"Answer “{question.yes if yes else question.no}”"
    job = desk.worker.change(name, questions.answer, question, yes, desk.now())
    desk.change(job, lambda _: desk.say("Done. Undo takes your answer back."))


def ask_about_marked_typos(desk: Desk) -> None:
    """After a correction, ask at once about marked papers. Cancel leaves that for This Week."""

    def ask(asked: list[OpenQuestion]) -> None:
        if not asked:
            return
        latest = asked[-1]
        later = "To look at the papers first, click Cancel. The question waits on This Week."
        if len(asked) > 1:
            later += f" That page has {len(asked) - 1} more like it."
        text = f"{shown(latest.sentence, 600)}\n\n{later}"
        throw_out = partial(_answer, desk, latest, True)
        confirm(desk.window, "Marked Papers", text, latest.yes, throw_out)

    desk.jobs.when(desk.worker.read(questions.about_typos, desk.now()), ask, desk.warn)


class QuestionStrip(ttk.Frame):
    """Shows one question at a time, since an answer may settle the next. Empty if there is none."""

    def __init__(self, parent: tk.Misc, desk: Desk) -> None:
        super().__init__(parent, height=1)
        self._desk = desk
        self._shown = _Asking([], [])

    def refresh(self) -> None:
        desk = self._desk
        desk.jobs.latest(self, desk.worker.read(_read, desk.now()), self._show, desk.warn)

    def _show(self, asking: _Asking) -> None:
        if asking == self._shown:
            return
        self._shown = asking
        for child in self.winfo_children():
            child.destroy()
        self.configure(height=1)  # a frame keeps its size when its last child goes
        if asking.questions:
            first, *rest = asking.questions
            more = f" ({counted(len(rest), 'more question')} after this.)" if rest else ""
            buttons = {
                first.yes: partial(_answer, self._desk, first, True),
                first.no: partial(_answer, self._desk, first, False),
            }
            self._add(first.sentence + more, buttons)
        elif asking.to_erase:
            students = counted(len(asking.to_erase), "student")
            self._add(
                f"The new year is under way: do you want to erase last year's {students}?",
                {"Erase…": partial(ask_to_erase, self._desk, asking.to_erase), "Keep": self._keep},
            )

    def _add(self, sentence: str, buttons: Mapping[str, Callable[[], object]]) -> None:
        card = WhitePanel(self, theme.GOLD)
        card.pack(fill="x", pady=(0, gap(self)))
        row = ttk.Frame(card.inside, style="White.TFrame")
        row.pack(side="right", padx=(gap(self), 0))
        for label, command in buttons.items():
            add_button(row, label, command)
        text = WrappedLabel(card.inside, shown(sentence, 600), "White.TLabel")
        text.configure(font=theme.font(self))
        text.pack(side="left", fill="x", expand=True)

    def _keep(self) -> None:
        desk = self._desk
        job = desk.worker.change("Keep last year's students", school_year.keep_last_year)
        desk.change(job, lambda _: desk.say("Kept. You can erase them under New School Year."))
