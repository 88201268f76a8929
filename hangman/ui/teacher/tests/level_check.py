"""A level check on the Tests page: setting one, each student's level, and what can be done."""

import tkinter as tk
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from tkinter import ttk
from typing import Any

from hangman.app.teacher.tests import level_checks, set_tests
from hangman.app.teacher.tests.level_checks import CheckLine, CheckSheet
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.pupils import Pupil
from hangman.report.levels import NO_VOICE_WARNING, WHAT_A_LEVEL_IS
from hangman.report.tables import counted, day_name, listed
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog
from hangman.ui.teacher.students.level_groups import propose_groups
from hangman.ui.teacher.tests.answers import StudentDialog
from hangman.ui.teacher.tests.setting import ABOUT_LEVEL_CHECK, add_day, say_when

_COLUMNS = (
    ListColumn("Student", 150, stretch=False),
    ListColumn("Level", 110, stretch=False),
    ListColumn("Notes", 120),
)
_LEVEL = 1


class SetCheckDialog(JobDialog[ClassTest]):
    """For the whole class, or for the pupils who are named."""

    def __init__(self, desk: Desk, who: Sequence[Pupil]) -> None:
        super().__init__(desk, "Level Check", "Set the Check")
        self._only = [] if len(who) == len(desk.overview.pupils) else list(who)
        names = listed([pupil.name for pupil in self._only], 6) or "the whole class"
        self.add_text(shown(f"A level check for {names}"), "Strong.TLabel")
        self.add_text(ABOUT_LEVEL_CHECK)
        self.day = add_day(self, desk.now().date())
        self.add_text(NO_VOICE_WARNING, "Muted.TLabel")
        self.open(self.day.field)

    def work(self) -> Future[ClassTest]:
        audience = Audience(self.desk.overview.class_id)
        what = audience, self.day.value, self.desk.now().date(), self._only
        return self.worker.change("Set a level check", level_checks.set_check, *what)

    def done(self, answer: ClassTest) -> None:
        say_when(self.desk, answer)


class ChangeDayDialog(JobDialog[ClassTest]):
    def __init__(self, desk: Desk, sheet: CheckSheet) -> None:
        super().__init__(desk, "Change the Day", "Change")
        self._test_id = sheet.test.id
        self.add_text(shown(sheet.title, 160), "Strong.TLabel")
        self.day = add_day(self, sheet.test.day)
        self.open(self.day.field)

    def work(self) -> Future[ClassTest]:
        what = self._test_id, self.day.value, self.desk.now().date()
        return self.worker.change("Change the level check's day", level_checks.change_day, *what)

    def done(self, answer: ClassTest) -> None:
        self.desk.say(f"The level check is on {day_name(answer.day)}.")


class CheckPane(ttk.Frame):
    def __init__(self, parent: tk.Misc, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._sheet: CheckSheet | None = None
        self.heading = WrappedLabel(self, "", "Strong.TLabel")
        self.heading.pack(fill="x")
        self.progress = WrappedLabel(self, "", "Small.Muted.TLabel")
        self.progress.pack(fill="x", pady=(0, gap(self)))
        row = add_row(self)
        self._groups_button = add_button(row, "Propose Groups…", partial(propose_groups, desk))
        self.more = MenuButton(row, "More", self._more)
        self.more.pack(side="right")
        meaning = WrappedLabel(self, WHAT_A_LEVEL_IS, "Small.Muted.TLabel")
        meaning.pack(side="bottom", fill="x", pady=(gap(self, 0.5), 0))
        self.note = WrappedLabel(self, "", "Small.TLabel")
        self.note.pack(side="bottom", fill="x", pady=(gap(self, 0.5), 0))
        self.table = RowList(self, _COLUMNS, "No student has this check.", sortable=True)
        self.table.pack(fill="both", expand=True)
        self.table.on_select(self._show_note)
        self.table.on_open(self._show_student)

    @property
    def line(self) -> CheckLine | None:
        """The chosen student's."""
        if self._sheet and self.table.selection:
            return self._sheet.lines[self.table.selection[0]]
        return None

    def show(self, sheet: CheckSheet) -> None:
        chosen = self.line
        self.table.tree.selection_set(())
        self._sheet = sheet
        self.heading.configure(text=shown(sheet.title, 160))
        self.progress.configure(text=f"{sheet.progress}.")
        enable(self._groups_button, len(sheet.lacking) < len(sheet.lines))
        self.table.show(_row(place, line) for place, line in enumerate(sheet.lines))
        for place, line in enumerate(sheet.lines):
            if chosen and line.pupil.id == chosen.pupil.id:
                self.table.select(place)
        self._show_note()

    def delete(self) -> None:
        if self._sheet:
            news = "Deleted the level check, with any levels from it. Undo brings it back."
            self._change("Delete the level check", news, set_tests.delete, self._sheet.test.id)

    def _show_note(self) -> None:
        note = self.line.note if self.line else ""
        self.note.configure(text=note or "Double-click a name to see their spellings.")

    def _show_student(self) -> None:
        if self.line:
            self._desk.show_student(self.line.pupil.id)

    def _more(self) -> list[MenuEntry]:
        sheet, line = self._sheet, self.line
        if sheet is None:
            return []
        name = shown(line.pupil.name, 30) if line else "a Student"
        can_open = any(not (each.work.placement or each.is_waiting) for each in sheet.lines)
        return [
            MenuEntry(
                f"Let {name} Take It Again",
                partial(self._take_again, sheet),
                enabled=lambda: line is not None and bool(line.work.sitting),
            ),
            MenuEntry("Add a Student…", partial(self._add_student, sheet)),
            MenuEntry(
                "Open for Those Without a Level",
                partial(self._open_for_the_rest, sheet),
                enabled=lambda: can_open and not sheet.is_planned,
            ),
            SEPARATOR,
            MenuEntry("Change the Day…", partial(ChangeDayDialog, self._desk, sheet)),
            MenuEntry(
                "Close the Check", partial(self._close, sheet), enabled=lambda: sheet.is_open
            ),
            MenuEntry("Delete the Check", self.delete),
        ]

    def _take_again(self, sheet: CheckSheet) -> None:
        if self.line:
            pupil = self.line.pupil
            news = f"{pupil.name}'s answers are set aside, and the check is open with other words."
            what = level_checks.take_again, sheet.test.id, pupil, self._desk.now().date()
            self._change(f"Let {pupil.name} take the check again", news, *what)

    def _add_student(self, sheet: CheckSheet) -> None:
        desk = self._desk
        have_it = {line.pupil.id for line in sheet.lines}
        others = [pupil for pupil in desk.overview.pupils if pupil.id not in have_it]
        if not others:
            desk.refuse("Every student in the class has this check already.")
            return

        def give(pupil: Pupil) -> Future[None]:
            what = sheet.test.id, [pupil], desk.now().date()
            return desk.worker.change(f"Give {pupil.name} the check", level_checks.open_for, *what)

        StudentDialog(desk, "Add a Student", "Who else is to take this check?", others, give)

    def _open_for_the_rest(self, sheet: CheckSheet) -> None:
        news = f"It is open for {counted(len(sheet.lacking), 'student')}, for a week."
        what = level_checks.open_for, sheet.test.id, sheet.lacking, self._desk.now().date()
        self._change("Open the level check", news, *what)

    def _close(self, sheet: CheckSheet) -> None:
        news = "It is closed. A student who has begun it can still finish."
        self._change("Close the level check", news, set_tests.close, sheet.test.id)

    def _change(self, name: str, news: str, change: Callable[..., Any], *arguments: object) -> None:
        desk = self._desk
        desk.change(desk.worker.change(name, change, *arguments), lambda _: desk.say(news))


def _row(place: int, line: CheckLine) -> Row:
    found = line.work.placement
    cells = line.pupil.name, line.text, line.note
    return Row(place, cells, "" if found else "muted", ranks={_LEVEL: found and found.level})
