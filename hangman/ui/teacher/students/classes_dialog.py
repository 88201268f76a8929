"""Adding, renaming and deleting classes and their groups."""

from concurrent.futures import Future
from functools import partial
from tkinter import ttk

from hangman.core.school.classes import Group, SchoolClass
from hangman.core.school.pupils import Pupil
from hangman.store.database import Connection
from hangman.store.school import class_list, classes, pupils
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import add_button, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import LiveDialog, NameDialog
from hangman.ui.teacher.students.merge_classes import MergeClassesDialog

_ABOUT = (
    "Classes share the word lists. Each has its own students, groups and plans. "
    "When a group is deleted, its students stay in the class."
)


class ClassesDialog(LiveDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Classes and Groups")
        self._lines: list[SchoolClass | Group] = []
        self.add_text(_ABOUT, width=540)
        side = ttk.Frame(self.body)
        side.pack(side="right", fill="y", padx=(gap(self, 2), 0))
        columns = [ListColumn("Name", 300), ListColumn("Students", 90, False, "e")]
        self.table = RowList(self.body, columns, height=9)
        self.table.pack(fill="both", expand=True)
        add_button(side, "Add Group…", self._add_group, "top", main=True)
        add_button(side, "Add Class…", self._add_class, "top")
        add_button(side, "Rename…", self._rename, "top")
        merge = partial(MergeClassesDialog, desk, self.refresh)
        self._merge_button = add_button(side, "Merge Classes…", merge, "top")
        self._delete_button = add_button(side, "Delete", self._delete, "top")
        self.table.on_open(self._rename)
        self.open(self.table.tree)
        self.refresh()

    def refresh(self) -> None:
        self.ask(self.worker.read(_read), self._show)

    @property
    def _chosen(self) -> SchoolClass | Group | None:
        return next((self._lines[row] for row in self.table.selection), None)

    def _show(self, found: tuple[classes.School, list[Pupil]]) -> None:
        school, roster = found
        self._lines = []
        for each in school.classes:
            self._lines += [each, *school.groups_of(each.id)]
        rows = []
        for place, line in enumerate(self._lines):
            size = str(sum(line.id in (pupil.class_id, pupil.group_id) for pupil in roster))
            if isinstance(line, Group):
                rows.append(Row(place, (f"    {line.name}", size)))
            else:
                rows.append(Row(place, (line.label, size), "strong"))
        is_first = not self.table.rows
        self.table.show(rows)
        if is_first or not self.table.selection:
            ids = [line.id for line in self._lines]
            self.table.select(ids.index(school.class_id(self.desk.overview.class_id)))
        enable(self._merge_button, len(school.classes) > 1)
        enable(self._delete_button, len(self._lines) > 1)

    def _add_group(self) -> None:
        line = self._chosen
        if line is None:
            return
        class_id = line.class_id if isinstance(line, Group) else line.id

        def add(name: str) -> Future[str]:
            return self.worker.change(f"Add the group {name}", classes.add_group, class_id, name)

        NameDialog(self.desk, "Add Group", "", add, lambda _: self.refresh())

    def _add_class(self) -> None:
        def add(name: str) -> Future[str]:
            return self.worker.change(f"Add the class {name}", classes.add_class, name)

        def added(class_id: str) -> None:
            self.desk.show_class(class_id)
            self.table.show([])
            self.refresh()

        NameDialog(self.desk, "Add Class", "", add, added)

    def _rename(self) -> None:
        line = self._chosen
        if line is None:
            return

        def rename(name: str) -> Future[None]:
            if isinstance(line, Group):
                return self.worker.change(f"Rename {line.name}", classes.rename_group, line, name)
            return self.worker.change(f"Rename {line.label}", classes.rename_class, line.id, name)

        title = "Rename Group" if isinstance(line, Group) else "Rename Class"
        NameDialog(self.desk, title, line.name, rename, lambda _: self.refresh())

    def _delete(self) -> None:
        line = self._chosen
        if isinstance(line, Group):
            name, today = f"Delete {line.name}", self.desk.now().date()
            self.change(self.worker.change(name, class_list.delete_group, line, today))
        elif line:
            name = f"Delete {line.label}"
            self.change(self.worker.change(name, class_list.delete_class, line.id))


def _read(db: Connection) -> tuple[classes.School, list[Pupil]]:
    return classes.load(db), pupils.roster(db)
