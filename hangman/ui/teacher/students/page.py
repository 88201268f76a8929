"""The Pupils page: the class list, and each pupil's support."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.students import roster
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed
from hangman.store.backups.school_year import NewYear
from hangman.store.school import class_list
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.dialog import confirm, tell
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm, NameDialog
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.reports.turns_dialog import TurnsDialog
from hangman.ui.teacher.students.classes_dialog import ClassesDialog
from hangman.ui.teacher.students.pupil_dialogs import (
    AddDialog,
    JoinDialog,
    MoveDialog,
    SupportDialog,
    separate,
)


class PupilsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pupils: list[Pupil] = []
        self._ticked: set[str] = set()
        columns = [
            ListColumn("", 34, False, "center"),
            ListColumn("Name", 150),
            ListColumn("Group", 90),
            ListColumn("Unit", 170),
            ListColumn("Words", 80, False),
            ListColumn("Support", 150),
        ]
        top = add_row(self)
        add_button(top, "Add Pupils…", partial(AddDialog, desk), main=True)
        add_button(top, "Classes and Groups…", partial(ClassesDialog, desk))
        add_button(top, "New School Year…", self._ask_for_new_year, "right")
        self.note = WrappedLabel(top, style="Small.Muted.TLabel")
        self.note.pack(side="left", fill="x", expand=True, padx=gap(self, 1.5))
        empty = "No pupils yet.\nCopy your class list, then click Add Pupils."
        self.table = RowList(self, columns, empty)
        side = ttk.Frame(self)
        side.pack(side="right", fill="y", padx=(gap(self, 2), 0))
        self.table.pack(fill="both", expand=True)
        self._move = add_button(side, "Group…", lambda: MoveDialog(desk, self.chosen), "top")
        self._support = add_button(side, "Support…", self._edit_support, "top")
        self._turns = add_button(side, "Turns…", lambda: TurnsDialog(desk, *self.chosen), "top")
        self._rename = add_button(side, "Rename…", self._ask_for_name, "top")
        self._join = add_button(side, "Merge Names…", lambda: JoinDialog(desk, self.chosen), "top")
        self._separate = add_button(side, "Separate…", lambda: separate(desk, *self.chosen), "top")
        self._remove = add_button(side, "Remove", self._remove_or_bring_back, "top")
        self._erase = add_button(side, "Erase…", self._ask_to_erase, "top")
        self.table.on_select(self._show_chosen)
        self.table.on_open(self._edit_support)
        self.table.on_delete(lambda: None if self._have_left else self._remove_or_bring_back())
        self.table.tree.heading(0, command=self._tick_all)
        self.table.tree.bind("<Control-a>", lambda _: self._tick_all())
        self.table.tree.bind("<space>", lambda _: self._tick(self.table.selection))
        self.table.tree.bind("<Button-1>", self._on_click)
        self.table.tree.bind("<Double-Button-1>", self._on_double_click)
        self.table.tree.bind("<Control-Button-1>", partial(self._on_click, anywhere=True))
        self._show_chosen()

    @property
    def chosen(self) -> list[Pupil]:
        """Those who are ticked, or else the one whose row is selected."""
        ticked = [pupil for pupil in self._pupils if pupil.id in self._ticked]
        return ticked or [self._pupils[row] for row in self.table.selection]

    def show(self, overview: Overview) -> None:
        if (everyone := overview.pupils + overview.removed) != self._pupils:
            selected = [self._pupils[row].id for row in self.table.selection]
            self._pupils, self._ticked = everyone, set()
            self.table.tree.selection_set(())
            self._fill()
            for row, pupil in enumerate(self._pupils):
                if pupil.id in selected:
                    self.table.select(row)
        self._fill()

    def _fill(self) -> None:
        overview = self.desk.overview
        units = {unit.id: unit.name for unit in overview.units}
        groups = {group.id: group.name for group in overview.groups}
        rows = []
        for place, pupil in enumerate(self._pupils):
            support, unit = pupil.support, units.get(overview.units_now.get(pupil.id, 0), "")
            helps = {
                "own unit": pupil.id in overview.own_units,
                "larger text": support.large_text,
                "no timed flash": support.no_flash,
                "no guessing": support.no_guessing,
            }
            cells = (
                theme.TICKED_BOX if pupil.id in self._ticked else theme.EMPTY_BOX,
                pupil.name,
                groups.get(pupil.group_id, ""),
                "removed from the class" if pupil.removed else unit,
                f"first {support.word_limit}" if support.word_limit else "all",
                ", ".join(what for what, given in helps.items() if given),
            )
            rows.append(Row(place, cells, "muted" * pupil.removed))
        self.table.show(rows)
        self.table.tree.heading(0, text=theme.TICKED_BOX if self._ticked else theme.EMPTY_BOX)
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen, size = self.chosen, len(self.desk.overview.pupils)
        are_here = bool(chosen) and not any(pupil.removed for pupil in chosen)
        for button, wanted in (
            (self._move, are_here),
            (self._support, are_here),
            (self._turns, len(chosen) == 1),
            (self._rename, len(chosen) == 1),
            (self._join, are_here and size > 1),
            (self._separate, len(chosen) == 1 and chosen[0].merged),
            (self._remove, bool(chosen)),
            (self._erase, bool(chosen)),
        ):
            enable(button, wanted)
        self._remove.configure(text="Bring Back" if self._have_left else "Remove")
        advice = f"{len(self._ticked)} ticked." if self._ticked else "Tick several at once."
        self.note.configure(text=f"{counted(size, 'pupil')}. {advice * (size > 1)}")

    @property
    def _have_left(self) -> bool:
        return bool(self.chosen) and all(pupil.removed for pupil in self.chosen)

    def _on_click(self, event: tk.Event[tk.Misc], anywhere: bool = False) -> bool:
        row = self.table.row_at(event)
        if row is None or not (anywhere or self.table.tree.identify_column(event.x) == "#1"):
            return False
        self._tick([row])
        return True

    def _on_double_click(self, event: tk.Event[tk.Misc]) -> None:
        if not self._on_click(event) and self.table.row_at(event) is not None:
            self._edit_support()

    def _tick(self, rows: list[int]) -> None:
        self._ticked ^= {self._pupils[row].id for row in rows}
        self._fill()

    def _tick_all(self) -> None:
        self._ticked = set() if self._ticked else {p.id for p in self._pupils if not p.removed}
        self._fill()

    def _edit_support(self) -> None:
        if self.chosen:
            SupportDialog(self.desk, self.chosen)

    def _ask_for_name(self) -> None:
        (pupil,) = self.chosen
        NameDialog(
            self.desk,
            "Rename Pupil",
            pupil.name,
            lambda name: self.worker.write(class_list.rename, pupil, name),
        )

    def _remove_or_bring_back(self) -> None:
        if not (chosen := self.chosen):
            return
        names = listed([pupil.name for pupil in chosen], 6)
        change, news = (
            (class_list.bring_back, f"Brought back {names}.")
            if self._have_left
            else (
                class_list.remove,
                f"Removed {names}. Their results are kept; Bring Back undoes it.",
            )
        )
        job = self.worker.write(change, chosen, self.desk.now().date())
        self.desk.change(job, lambda _: self.desk.say(news))

    def _ask_to_erase(self) -> None:
        if not (group := self.chosen):
            return
        names = shown(listed([pupil.name for pupil in group], 6))
        said = [
            f"Erase {names} for good?",
            "This cannot be undone. Backups, archives and reports that you saved earlier "
            "still hold them until you delete those files.",
        ]

        def erased(warning: str) -> None:
            self.desk.say(f"Erased {counted(len(group), 'pupil')}.")
            if warning:
                self.desk.refuse(warning)

        work = partial(self.worker.run, roster.erase, self.worker.database, group)
        first = (
            f"Erase {names}, with all their results?\n\n"
            "For a child who has left, Remove is enough, and can be undone."
        )
        # The second question comes once the first has gone.
        again = Alarm(
            self, lambda: Confirm(self.desk, "Erase", said, "Erase for Good", work, erased)
        )
        question = confirm(self.desk.window, "Erase", first, "Erase", lambda: again.set(0))
        question.buttons.winfo_children()[-1].focus_force()  # Enter alone means Cancel

    def _ask_for_new_year(self) -> None:
        said = [
            "Start a new school year?",
            "Your units, words and settings stay. The class list and all results move to an "
            "archive file beside the database.",
        ]

        def begun(year: NewYear) -> None:
            news = f"Last year is archived in {year.archive}.\n\nNow add your new class."
            tell(self.desk.window, "New School Year", f"{news}\n\n{year.warning}".strip())

        work = partial(self.worker.run, roster.new_year, self.worker.database, self.desk.now())
        Confirm(self.desk, "New School Year", said, "Start New Year", work, begun)
