"""The Students page: the class list, with each child's group, level and support."""

import tkinter as tk
from functools import partial

from hangman.app.teacher.overview import Overview
from hangman.app.teacher.students import roster
from hangman.core.school.pupils import Pupil
from hangman.report.levels import WHAT_A_LEVEL_IS
from hangman.report.tables import counted, listed
from hangman.store.school import class_list
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.settings.new_year_dialog import new_year
from hangman.ui.teacher.students.classes_dialog import ClassesDialog
from hangman.ui.teacher.students.columns import COLUMNS
from hangman.ui.teacher.students.group_dialog import GroupDialog, name_or_count
from hangman.ui.teacher.students.level_groups import propose_groups
from hangman.ui.teacher.students.merge_names import MergeNamesDialog, separate
from hangman.ui.teacher.students.protect_dialog import add_students
from hangman.ui.teacher.students.rename_dialog import RenameDialog
from hangman.ui.teacher.students.support_dialog import SupportDialog
from hangman.ui.teacher.tests.level_check import SetCheckDialog

_TICKS = ListColumn("", 34, False, "center")
_EMPTY = "No students yet.\nCopy your class list, then click Add Students."


class StudentsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pupils: list[Pupil] = []  # a row's ID is a place in this list
        self._ticked: set[str] = set()
        top = add_row(self)
        add_button(top, "Add Students…", self.paste, main=True)
        self._needing_someone = [
            add_button(top, "Group…", lambda: GroupDialog(desk, self.chosen)),
            add_button(top, "Support…", lambda: SupportDialog(desk, self.chosen)),
        ]
        self.more = MenuButton(top, "More", self._more_entries)
        self.more.pack(side="right")
        self.note = WrappedLabel(top, style="Small.Muted.TLabel")
        self.note.pack(side="left", fill="x", expand=True, padx=gap(self, 1.5))
        self._about_levels = WrappedLabel(self, WHAT_A_LEVEL_IS, "Small.Muted.TLabel")
        self.table = RowList(self, [], _EMPTY, sortable=True)
        self.table.pack(fill="both", expand=True)
        self.table.on_select(self._show_chosen)
        self.table.on_open(self._open_report)
        self.table.on_delete(self._remove)
        tree = self.table.tree
        tree.bind("<<SelectAll>>", lambda _: self._tick_all())
        tree.bind("<space>", lambda _: self._tick(self.table.selection))
        tree.bind("<Button-1>", self._on_click)
        tree.bind("<Double-Button-1>", self._on_double_click)
        tree.bind("<Control-Button-1>", partial(self._on_click, anywhere=True))
        self._show_chosen()

    @property
    def chosen(self) -> list[Pupil]:
        """Those who are ticked, or else the one whose row is selected."""
        ticked = [pupil for pupil in self._pupils if pupil.id in self._ticked]
        return ticked or [self._pupils[row] for row in self.table.selection]

    def show(self, overview: Overview) -> None:
        everyone = overview.pupils + overview.removed
        if everyone == self._pupils:
            self._fill()
            return
        selected = [self._pupils[row].id for row in self.table.selection]
        self._pupils = everyone
        self._ticked = set()
        self.table.tree.selection_set(())
        self._fill()
        for row, pupil in enumerate(everyone):
            if pupil.id in selected:
                self.table.select(row)

    def paste(self) -> None:
        add_students(self.desk)

    def _fill(self) -> None:
        overview = self.desk.overview
        columns = [each for each in COLUMNS if each.is_wanted(overview)]
        self.table.set_columns([_TICKS, *(each.column for each in columns)])
        rows = []
        for place, pupil in enumerate(self._pupils):
            cells = [_box(pupil.id in self._ticked)]
            cells += [each.cell(overview, pupil) for each in columns]
            rows.append(Row(place, cells, "muted" if pupil.removed else ""))
        self.table.show(rows)
        if overview.levels:
            space = gap(self, 0.5), 0
            self._about_levels.pack(side="bottom", fill="x", pady=space, before=self.table)
        else:
            self._about_levels.pack_forget()
        self.table.tree.heading(0, text=_box(bool(self._ticked)), command=self._tick_all)
        self._show_chosen()

    def _show_chosen(self) -> None:
        for button in self._needing_someone:
            enable(button, self._are_in_class)
        size = len(self.desk.overview.pupils)
        if self._ticked:
            note = f"{len(self._ticked)} of {size} checked."
        elif size:
            note = f"{counted(size, 'student')}. Double-click a name to see their work."
        else:
            note = ""
        self.note.configure(text=note)

    @property
    def _are_in_class(self) -> bool:
        return bool(self.chosen) and not any(pupil.removed for pupil in self.chosen)

    def _more_entries(self) -> list[MenuEntry]:
        desk, chosen = self.desk, self.chosen
        is_one = len(chosen) == 1
        can_merge = self._are_in_class and len(desk.overview.pupils) > 1
        if chosen and all(pupil.removed for pupil in chosen):
            leave = MenuEntry("Bring Back", self._bring_back)
        else:
            leave = MenuEntry("Remove from the Class", self._remove, enabled=lambda: bool(chosen))
        return [
            MenuEntry("See Their Work", self._open_report, enabled=lambda: is_one),
            MenuEntry("Rename…", self._ask_for_name, enabled=lambda: is_one),
            leave,
            SEPARATOR,
            MenuEntry(
                "Merge Names…", partial(MergeNamesDialog, desk, chosen), enabled=lambda: can_merge
            ),
            MenuEntry(
                "Separate…",
                lambda: separate(desk, chosen[0]),
                enabled=lambda: is_one,
            ),
            MenuEntry("Erase…", self._ask_to_erase, enabled=lambda: bool(chosen)),
            SEPARATOR,
            MenuEntry(
                "Set a Level Check…",
                partial(SetCheckDialog, desk, chosen or desk.overview.pupils),
                enabled=lambda: self._are_in_class or (not chosen and bool(desk.overview.pupils)),
            ),
            MenuEntry(
                "Propose Groups by Level…",
                partial(propose_groups, desk),
                enabled=lambda: bool(desk.overview.levels),
            ),
            MenuEntry("Classes and Groups…", partial(ClassesDialog, desk)),
            MenuEntry("New School Year…", partial(new_year, desk)),
        ]

    def _on_click(self, event: "tk.Event[tk.Misc]", anywhere: bool = False) -> bool:
        """Tick the row if the click was on its box, and tell whether it was."""
        row = self.table.row_at(event)
        if row is None or not (anywhere or self.table.column_at(event) == 0):
            return False
        self._tick([row])
        return True

    def _on_double_click(self, event: "tk.Event[tk.Misc]") -> None:
        row = self.table.row_at(event)
        if row is not None and not self._on_click(event):
            self.desk.show_student(self._pupils[row].id)

    def _tick(self, rows: list[int]) -> None:
        self._ticked ^= {self._pupils[row].id for row in rows}
        self._fill()

    def _tick_all(self) -> None:
        if self._ticked:
            self._ticked = set()
        else:
            self._ticked = {pupil.id for pupil in self._pupils if not pupil.removed}
        self._fill()

    def _open_report(self) -> None:
        if len(self.chosen) == 1:
            self.desk.show_student(self.chosen[0].id)

    def _ask_for_name(self) -> None:
        (pupil,) = self.chosen

        RenameDialog(self.desk, pupil)

    def _remove(self) -> None:
        leaving = [pupil for pupil in self.chosen if not pupil.removed]
        if leaving:
            who, today = name_or_count(leaving), self.desk.now().date()
            job = self.worker.change(f"Remove {who}", class_list.remove, leaving, today)
            self.change(job, f"Removed {who}. Their work is kept.")

    def _bring_back(self) -> None:
        who, today = name_or_count(self.chosen), self.desk.now().date()
        job = self.worker.change(f"Bring back {who}", class_list.bring_back, self.chosen, today)
        self.change(job, f"Brought back {who}.")

    def _ask_to_erase(self) -> None:
        chosen = self.chosen
        names = shown(listed([pupil.name for pupil in chosen], 6))
        said = [
            f"Erase {names} for good, with all their work?",
            "This cannot be undone. For a child who has left, Remove from the Class is enough.",
            "Backups and reports that you saved yourself still hold them, "
            "until you delete those files.",
        ]

        def erased(warning: str) -> None:
            self.desk.say(f"Erased {counted(len(chosen), 'student')}.")
            if warning:
                self.desk.refuse(warning)

        work = partial(self.worker.run, roster.erase, self.worker.database, chosen)
        Confirm(self.desk, "Erase", said, "Erase for Good", work, erased)


def _box(is_ticked: bool) -> str:
    return theme.TICKED_BOX if is_ticked else theme.EMPTY_BOX
