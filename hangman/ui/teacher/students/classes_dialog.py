"""Adding, renaming and deleting classes and their groups."""

from concurrent.futures import Future
from functools import partial
from tkinter import ttk

from hangman.core.school.classes import Group, SchoolClass
from hangman.core.school.pupils import Pupil
from hangman.store.database import Connection
from hangman.store.school import class_list, classes, pupils
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import add_button, gap, shown
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm, LiveDialog, NameDialog


class ClassesDialog(LiveDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Classes and Groups")
        self._lines: list[SchoolClass | Group] = []
        self.add_text("Classes share the word lists. Each has its own pupils, groups and plans.")
        side = ttk.Frame(self.body)
        side.pack(side="right", fill="y", padx=(gap(self, 2), 0))
        self.table = RowList(self.body, [ListColumn("Name", 260), ListColumn("Pupils", 70, False)])
        self.table.pack_propagate(False)
        self.table.configure(width=theme.px(self, 360), height=theme.px(self, 300))
        self.table.pack(fill="both", expand=True)
        add_button(side, "Add Group…", self._add_group, "top", main=True)
        add_button(side, "Add Class…", self._add_class, "top")
        self._edits = [
            add_button(side, "Rename…", self._rename, "top"),
            add_button(side, "Delete…", self._delete, "top"),
        ]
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
        enable(self._edits[1], len(self._lines) > 1)

    def _add_group(self) -> None:
        if line := self._chosen:
            class_id = line.class_id if isinstance(line, Group) else line.id
            NameDialog(
                self.desk,
                "Add Group",
                "",
                lambda name: self.worker.write(classes.add_group, class_id, name),
                lambda _: self.refresh(),
            )

    def _add_class(self) -> None:
        def added(class_id: str) -> None:
            self.desk.show_class(class_id)
            self.table.show([])
            self.refresh()

        NameDialog(
            self.desk,
            "Add Class",
            "",
            lambda name: self.worker.write(classes.add_class, name),
            added,
        )

    def _rename(self) -> None:
        def rename(name: str) -> Future[None]:
            if isinstance(line, Group):
                return self.worker.write(classes.rename_group, line, name)
            return self.worker.write(classes.rename_class, own_id, name)

        if line := self._chosen:
            own_id, kind = line.id, "Group" if isinstance(line, Group) else "Class"
            NameDialog(self.desk, f"Rename {kind}", line.name, rename, lambda _: self.refresh())

    def _delete(self) -> None:
        if isinstance(line := self._chosen, Group):
            said = [
                f"Delete the group {shown(line.name)}?",
                "Its pupils stay, on the class's unit.",
            ]
            work = partial(self.worker.write, class_list.delete_group, line, self.desk.now().date())
        elif line:
            said = [f"Delete the class {shown(line.label)}?", "Its groups, plans and tests go too."]
            work = partial(self.worker.write, class_list.delete_class, line.id)
        else:
            return
        Confirm(self.desk, "Delete", said, "Delete", work, lambda _: self.refresh())


def _read(db: Connection) -> tuple[classes.School, list[Pupil]]:
    return classes.load(db), pupils.roster(db)
