"""Add Students: a class list as a table with its names highlighted, and the names beside it."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from tkinter import ttk

from hangman.app.teacher.students import adding
from hangman.app.teacher.students.adding import RosterDraft
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.name_columns import Grid, NameColumns, NamePart
from hangman.report.tables import counted
from hangman.store.school.class_list import Added
from hangman.ui.kit import theme
from hangman.ui.kit.controls import Choice, WrappedLabel, add_button, gap, shown
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.add_words.document_view import DocumentView, Highlight
from hangman.ui.teacher.add_words.offer_box import TextOffer
from hangman.ui.teacher.add_words.source_pane import SourcePane
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large
from hangman.wordlists.document import Column, Document, Place
from hangman.wordlists.sources import Origin

_HOW_TO_START = "Copy your class list and click Paste, or open its file, or type one name a line."
_HOW_TO_MARK = "Click a row to take it or leave it. Click a column's head to say what it holds."
_HEADS = {
    NamePart.FIRST: "First name",
    NamePart.LAST: "Last name",
    NamePart.WHOLE: "Full name",
    NamePart.REVERSED: "Full name",
    None: "Not used",
}
_COLUMNS = (
    ListColumn("Add", 45, stretch=False, anchor="center"),
    ListColumn("Name", 150),
    ListColumn("Last name or note", 170),
)


class AddStudentsDialog(JobDialog[Added]):
    def __init__(self, desk: Desk, then: Callable[[], object]) -> None:
        """`then` is called once students have been added."""
        super().__init__(desk, "Add Students", "Add")
        self._then = then
        self._draft = RosterDraft()
        self._looks: dict[int, str] = {}  # by row of the grid
        self._is_reading = False
        self._adds_once_read = False
        self._lay_out()
        for widget in (self.view.text, self.names.tree, self.ok):
            widget.bind("<<Paste>>", lambda _: self.source.paste())
        open_large(self, self.view.text, 1100, 660)
        self._read(Origin(text=self.source.clipboard()), from_clipboard=True)

    def submit(self) -> None:
        """Add what is shown, once any text that was just typed has been read."""
        if self.source.pass_on_typing() or self._is_reading:
            self._adds_once_read = self.source.is_typing
        else:
            super().submit()

    def work(self) -> Future[Added]:
        ticked = self._draft.ticked
        if not ticked:
            raise Refusal("There is no new name to add.")
        name = f"Add {counted(len(ticked), 'student')}"
        audience = self.where.value or Audience()
        return self.worker.change(name, adding.add, ticked, self.desk.now(), audience)

    def unsaved(self) -> str:
        return "The names that you typed" if self.source.has_typed_text else ""

    def done(self, answer: Added) -> None:
        added = f"Added {counted(len(answer.new), 'student')}."
        self.desk.say(f"{added} {self._draft.left_out}".strip())
        self._then()

    def highlight_at(self, token: int) -> Highlight | None:
        column = self.view.document.tokens[token].cell.column
        look = self._looks.get(self._row_of(token))
        if look and column in self._draft.columns.parts:
            return Highlight(look, range(token, token + 2))  # on to the cell's next word, if any
        return None

    def word_clicked(self, token: int) -> None:
        self._toggle(self._row_of(token))

    def offers_for_selection(self, tokens: list[int]) -> list[TextOffer]:
        draft = self._draft
        rows = set(map(self._row_of, tokens))
        others = set(range(len(draft.grid))) - rows
        return [
            TextOffer("Only These", partial(self._show, draft.with_rows(others, False))),
            TextOffer("These Too", partial(self._show, draft.with_rows(rows, True))),
            TextOffer("Leave Out", partial(self._show, draft.with_rows(rows, False))),
        ]

    def column_label(self, column: Column) -> str:
        return _HEADS[self._draft.columns.parts.get(column.number)]

    def offers_for_column(self, column: Column) -> list[TextOffer]:
        columns = self._draft.columns
        return [
            TextOffer(label, partial(self._use, columns.with_part(column.number, part)))
            for label, part in (
                ("First Names", NamePart.FIRST),
                ("Last Names", NamePart.LAST),
                ("Full Names", NamePart.WHOLE),
                ("Leave Out", None),
            )
        ]

    def _lay_out(self) -> None:
        self.source = SourcePane(self.body, self.desk, "Your class list", self._read)
        self.view = DocumentView(self.source, self)
        self.source.hold(self.view, _HOW_TO_MARK, _HOW_TO_START)
        right, bar = self.source.add_result_side()
        add_button(bar, "Swap First and Last", self._swap, side="right")
        self.count = ttk.Label(bar, style="Strong.TLabel", width=1)
        self.count.pack(side="left", fill="x", expand=True)
        self.names = RowList(right, _COLUMNS, "The names will appear here.")
        self.names.pack(fill="both", expand=True)
        self.names.on_click(self._on_name_clicked)
        self.names.tree.bind("<space>", self._on_space)
        self.names.on_select(self._show_note)
        self.buttons.pack_configure(fill="x", pady=gap(self, 1.25))
        self.note = WrappedLabel(self.buttons, style="TLabel")
        self.note.pack(side="left", fill="x", expand=True, before=self.ok)
        self.where = Choice[Audience](self.buttons, 16)
        (whole_class, _), *groups = self.desk.overview.audiences
        self.where.show([(whole_class, "No group"), *groups], None)
        if groups:
            self.where.pack(side="left", padx=gap(self, 2), before=self.ok)

    def _read(self, origin: Origin, from_clipboard: bool = False) -> None:
        self._is_reading = True
        job = self.worker.run(
            adding.read, origin, [each.name for each in self.desk.overview.pupils]
        )
        if from_clipboard:
            self.desk.jobs.latest(
                self, job, self._show_clipboard, lambda _: self._show_clipboard(RosterDraft())
            )
        else:
            self.desk.jobs.latest(self, job, self._show_reading, self._show_refusal)

    def _show_clipboard(self, draft: RosterDraft) -> None:
        """The clipboard may hold anything: this week's words, or the list that she added before."""
        with_capitals = [entry for entry in draft.entries if entry.name[0].isupper()]
        if not draft.ticked or len(with_capitals) < max(2, 0.8 * len(draft.entries)):
            self.source.show_editor()
            draft = RosterDraft()
        self._show_reading(draft)

    def _show_refusal(self, sentence: str) -> None:
        self._is_reading = self._adds_once_read = False
        self.complain(sentence)

    def _show_reading(self, draft: RosterDraft) -> None:
        self._is_reading = False
        self._show(draft, _document_of(draft.grid))
        if self._adds_once_read:
            self._adds_once_read = False
            self.submit()

    def _show(self, draft: RosterDraft, document: Document | None = None) -> None:
        self._draft = draft
        self._looks = {entry.row: "likely" for entry in draft.entries if entry.doubt}
        self._looks |= {entry.row: "word" for entry in draft.ticked}
        self.error.pack_forget()
        self.view.show(document or self.view.document)
        rows = []
        for entry in draft.entries:
            if draft.is_ticked(entry):
                rows.append(Row(entry.row, (theme.TICKED_BOX, entry.name, entry.last_name)))
            else:
                box = theme.EMPTY_BOX if entry.can_add else ""
                look = "wrong" if entry.doubt else "muted"
                rows.append(Row(entry.row, (box, entry.name, entry.doubt), look))
        self.names.show(rows)
        self.count.configure(text=counted(len(draft.ticked), "student"))
        self._show_note()

    def _show_note(self) -> None:
        """The selected row's doubt in full, or else what to know about the whole list."""
        draft = self._draft
        selection = self.names.selection
        notes = [entry.doubt for entry in draft.entries if entry.row in selection and entry.doubt]
        if not notes:
            notes = [*draft.remarks[:2], draft.left_out or "Only the names are stored."]
            if draft.order_is_a_guess:
                notes.insert(0, "Check that first and last names are the right way around.")
        self.note.configure(text=shown(" ".join(notes)))

    def _row_of(self, token: int) -> int:
        return int(self.view.document.tokens[token].cell.place.name)

    def _toggle(self, row: int) -> None:
        for entry in self._draft.entries:
            if entry.row == row:
                self._show(self._draft.with_rows([row], not self._draft.is_ticked(entry)))
                self.names.select(row)

    def _use(self, columns: NameColumns) -> None:
        self._show(replace(self._draft, columns=columns))

    def _swap(self) -> None:
        self._use(self._draft.columns.swapped())

    def _on_name_clicked(self, row: int, column: int) -> None:
        if column == 0:
            self._toggle(row)

    def _on_space(self, _event: "tk.Event[ttk.Treeview]") -> str:
        for row in self.names.selection:
            self._toggle(row)
        return "break"


def _document_of(grid: Grid) -> Document:
    """The grid as one table, in which each row's place is its index."""
    document = Document()
    if grid:
        document.add_table([(Place(0, str(index)), row) for index, row in enumerate(grid)])
    return document
