"""One test's scores, with a box for typing them and all that can be done for one student."""

import string
import tkinter as tk
from concurrent.futures import Future
from functools import partial
from tkinter import ttk
from typing import Any

from hangman.app.teacher.tests import one_student
from hangman.app.teacher.tests.scores import Phase, PupilScore, ScoreSheet
from hangman.core.school.grades import State, percent
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.controls import Field, WrappedLabel, add_row, gap, shown
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import MenuEntry
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.tests.answers import AnswersDialog, ask_who_took_it

_COLUMNS = (
    ListColumn("Student", 160, stretch=False),
    ListColumn("Score", 104, stretch=False),
    ListColumn("%", 60, stretch=False),
    ListColumn("Notes", 120),
)
_SCORE, _PERCENT = 1, 2


class ScoreTable(ttk.Frame):
    def __init__(self, parent: tk.Misc, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._sheet: ScoreSheet | None = None
        self._wanted_id = ""  # of the student to choose when scores are next shown
        self.table = RowList(self, _COLUMNS, "No student has this test.", sortable=True)
        bottom = add_row(self, "bottom")
        self.note = WrappedLabel(self, "", "Small.Muted.TLabel")
        self.note.pack(side="bottom", fill="x", pady=(gap(self, 0.5), 0))
        self.table.pack(fill="both", expand=True)
        ttk.Label(bottom, text="Score").pack(side="left", padx=(0, gap(self)))
        self.typed = Field(bottom, width=8, font=theme.font(self))
        self.typed.pack(side="left")
        self.menu = MenuButton(bottom, "This Student", self._entries)
        self.menu.pack(side="right")
        self._label = WrappedLabel(bottom, "", "Small.Muted.TLabel")
        self._label.pack(side="left", fill="x", expand=True, padx=(gap(self), 0))
        for digit in string.digits:
            self.table.tree.bind(f"<Key-{digit}>", self._begin_typing)
        self.table.on_select(self._show_student)
        self.table.on_open(self._show_answers)
        on_enter(self.typed, self._save_typed)
        self.typed.bind("<Up>", lambda _: self.table.step(-1))
        self.typed.bind("<Down>", lambda _: self.table.step(1))

    @property
    def score(self) -> PupilScore | None:
        """The chosen student's."""
        if self._sheet and self.table.selection:
            return self._sheet.scores[self.table.selection[0]]
        return None

    def turn_to(self, pupil_id: str) -> None:
        """Choose this student when scores are next shown, ready for theirs to be typed."""
        self._wanted_id = pupil_id

    def show(self, sheet: ScoreSheet) -> None:
        chosen_id = self.score.pupil.id if self.score else ""
        if self._sheet and self._sheet.test.id != sheet.test.id:
            chosen_id = ""
            self.typed.fill("")
        if self._wanted_id:
            chosen_id, self._wanted_id = self._wanted_id, ""
            self.table.tree.focus_set()
        self._sheet = sheet
        self.table.show(_row(place, score) for place, score in enumerate(sheet.scores))
        ids = [score.pupil.id for score in sheet.scores]
        if chosen_id in ids:
            self.table.select(ids.index(chosen_id))
        elif ids:
            self.table.select(self.table.rows[0].id)
        self._show_student()

    def _show_student(self) -> None:
        score = self.score
        state = ["!disabled" if score else "disabled"]
        self.typed.state(state)
        self.menu.state(state)
        how = f"for {shown(score.pupil.name, 30)}: type it as 14/17, then Enter" if score else ""
        self._label.configure(text=how)
        self.note.configure(text=shown(score.note, 200) if score else "")

    def _begin_typing(self, event: "tk.Event[tk.Misc]") -> None:
        self.typed.focus_set()
        self.typed.fill(event.keysym)

    def _save_typed(self) -> None:
        """Save the score, and go on to the next student at once, so that typing need not wait."""
        score = self.score
        text = self.typed.text.strip()
        if score and text:
            name = score.pupil.name
            test_id = score.grade.test.id
            step = f"Enter {name}'s score"
            what = test_id, score.pupil, text, self._desk.now()
            job = self._desk.worker.change_in_run(test_id, step, one_student.type_score, *what)
            self._desk.change(
                job,
                lambda saved: self._desk.say(f"{name}: {saved}."),
                partial(self._refuse_typed, score, text),
            )
        self.typed.fill("")
        self.table.step(1)

    def _refuse_typed(self, score: PupilScore, text: str, sentence: str) -> None:
        """Go back to the student, so that no later score lands on the wrong line."""
        if self._sheet and score in self._sheet.scores:
            self.table.select(self._sheet.scores.index(score))
            self.typed.fill(text)
            self.typed.selection_range(0, "end")
        self._desk.refuse(f"{score.pupil.name}: {sentence}")

    def _entries(self) -> list[MenuEntry]:
        score = self.score
        if score is None or self._sheet is None:
            return []
        grade = score.grade
        can_open = bool(grade.test.unit_id) and self._sheet.phase is not Phase.PLANNED
        is_open = score.has_make_up or (self._sheet.phase is Phase.OPEN and not grade.test.on_paper)
        if grade.work.was_taken:
            again = MenuEntry("Allow a Retake on Screen", partial(self._allow_retake, score))
        elif is_open:
            again = MenuEntry("It Is Open on Screen for Them", lambda: None)
        else:
            again = MenuEntry("Open a Make-Up on Screen", partial(self._give_make_up, score))
        again.enabled = lambda: can_open and (grade.work.was_taken or not is_open)
        if grade.work.mark:
            mark = MenuEntry("Remove My Mark", partial(self._remove_mark, score))
        else:
            mark = MenuEntry("Absent", partial(self._mark_absent, score))
        excuse = "Not Excused" if grade.work.excused else "Excused"
        return [
            MenuEntry("Their Answers…", self._show_answers),
            again,
            mark,
            MenuEntry(excuse, partial(self._excuse, score)),
        ]

    def another_student_entry(self) -> MenuEntry:
        """For the More menu: give the chosen student's score to the one who really earned it."""
        score = self.score
        if score is None or score.grade.state is not State.SCORED:
            return MenuEntry("This Was Another Student…", enabled=lambda: False)
        label = f"This Was Not {shown(score.pupil.name, 30)}, but Another Student…"
        return MenuEntry(label, partial(self._give_to_another, score))

    def _follow(self, job: Future[Any], news: str) -> None:
        self._desk.change(job, lambda _: self._desk.say(news))

    def _show_answers(self) -> None:
        if self.score:
            AnswersDialog(self._desk, self.score.grade.test.id, self.score.pupil)

    def _give_make_up(self, score: PupilScore) -> None:
        name = score.pupil.name
        what = score.grade.test.id, [score.pupil], self._desk.now().date()
        job = self._desk.worker.change(f"Open {name}'s make-up", one_student.give_make_up, *what)
        self._follow(job, f"{name} gets the test at their next click on Practice.")

    def _allow_retake(self, score: PupilScore) -> None:
        name = score.pupil.name
        what = score.grade.test.id, score.pupil, self._desk.now().date()
        job = self._desk.worker.change(f"Allow {name} a retake", one_student.allow_retake, *what)
        self._follow(job, f"{name}'s score is set aside, and the test is open on screen for them.")

    def _mark_absent(self, score: PupilScore) -> None:
        name = score.pupil.name
        what = score.grade.test.id, score.pupil, self._desk.now()
        job = self._desk.worker.change(f"Mark {name} absent", one_student.mark_absent, *what)
        self._follow(job, f"{name} was absent.")

    def _excuse(self, score: PupilScore) -> None:
        name = score.pupil.name
        excused = not score.grade.work.excused
        step = f"Excuse {name}" if excused else f"Stop excusing {name}"
        what = score.grade.test.id, [score.pupil], excused
        job = self._desk.worker.change(step, one_student.excuse, *what)
        self._follow(job, f"{name} is excused." if excused else f"{name} is no longer excused.")

    def _remove_mark(self, score: PupilScore) -> None:
        name = score.pupil.name
        what = score.grade.test.id, score.pupil, self._desk.now()
        job = self._desk.worker.change(f"Remove {name}'s mark", one_student.remove_mark, *what)
        self._follow(job, f"{name}'s mark is removed.")

    def _give_to_another(self, score: PupilScore) -> None:
        sitting_id = score.grade.sitting.id if score.grade.sitting else ""
        ask_who_took_it(self._desk, score.grade.test.id, score.pupil, sitting_id)


def _row(place: int, score: PupilScore) -> Row:
    grade = score.grade
    look = ""
    if score.is_owed and not score.awaits_mark:
        look = "wrong"
    elif grade.state is not State.SCORED:
        look = "muted"
    cells = score.pupil.name, score.text, percent(grade.share), score.note
    return Row(place, cells, look, ranks={_SCORE: grade.share, _PERCENT: grade.share})
