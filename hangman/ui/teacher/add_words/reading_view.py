"""A list's lines beside what each became, and the buttons that correct one."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hangman.app.teacher.add_words.import_preview import ColumnChoice, Edit, Preview, PreviewLine
from hangman.app.teacher.add_words.import_wording import REASONS
from hangman.report.tables import counted
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, add_button, add_row, gap, shown
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.wordlists.corrections import Correction, Cut
from hangman.wordlists.pieces import Role

_BUTTONS: dict[str, Role | Cut] = {
    "Word": Role.WORD,
    "Leave Out": Role.LEFT_OUT,
    "Heading": Role.HEADING,
    "Split": Cut.SPLIT,
    "Join": Cut.JOIN,
}
_OTHER_ROLES = {
    Role.MEANING: "Meaning of the word above",
    Role.SENTENCE: "Sentence of the word above",
    Role.SPELLING: "Its second spelling",
    Role.GROUP: "Name of a group",
    Role.SORT_HEADING: "Heading in a word sort",
    Role.TIP: "The unit's tip",
}
HELD = {
    Role.WORD: "words",
    Role.MEANING: "meanings",
    Role.SENTENCE: "sentences",
    Role.SPELLING: "second spellings",
    Role.HEADING: "units' names",
    Role.GROUP: "groups' names",
    Role.SORT_HEADING: "sort headings",
    Role.TIP: "tips",
    Role.LEFT_OUT: "nothing to add",
}


class ReadingView(ttk.Frame):
    """It calls `changed` whenever `edits` has."""

    def __init__(self, parent: tk.Misc, changed: Callable[[], object], with_source: bool) -> None:
        super().__init__(parent)
        self.edits: tuple[Edit, ...] = ()
        self._changed, self._with_source = changed, with_source
        self._lines: list[PreviewLine] = []
        source = [ListColumn("In the file", 260)] if with_source else []
        result = [ListColumn("Word", 170), ListColumn("Meaning", 280), ListColumn("Sentence", 120)]
        self.table = RowList(self, source + result)
        bar = add_row(self, "bottom")
        self.table.pack(fill="both", expand=True)
        self._buttons = [add_button(bar, t, partial(self._correct, c)) for t, c in _BUTTONS.items()]
        self.other = Choice[Role | None](bar, 8, self._correct)
        self._undo = add_button(bar, "Undo", lambda: self._set(self.edits[:-1]), side="right")
        self.other.pack(side="left", fill="x", expand=True, padx=gap(self, 0.75))
        self._column_bar = ttk.Frame(self)
        self.column = Choice[int](self._column_bar, 8, lambda _: self._offer())
        self.holds = Choice[Role](self._column_bar, 16, self._choose_column)
        for label, box in (("Column", self.column), ("holds", self.holds)):
            ttk.Label(self._column_bar, text=label).pack(side="left", padx=(0, gap(self)))
            box.pack(side="left", fill="x", expand=box is self.column)
        self.column.pack_configure(padx=(0, gap(self)))
        self.table.on_select(self._offer)
        self.table.on_delete(partial(self._correct, Role.LEFT_OUT))
        self._offer()

    def show(self, preview: Preview | None) -> None:
        self._lines = preview.lines if preview else []
        rows = [self._row(at, line) for at, line in enumerate(self._lines)]
        if preview and preview.unshown:
            more = f"and {counted(preview.unshown, 'more line')}"
            rows.append(Row(len(rows), ("",) * self._with_source + (more,), "muted"))
        self.table.show(rows)
        self._offer()

    def _row(self, at: int, line: PreviewLine) -> Row:
        source, mark = (line.written,) * self._with_source, "? " * line.is_doubtful
        look = "wrong" if line.is_doubtful else ""
        if line.starts_unit or not line.piece:
            return Row(at, (*source, mark + line.unit, "Unit"), "strong")
        if line.own and line.clued:
            spellings = mark + " or ".join((line.own.text, *line.own.also))
            clues = (line.own.hint, line.clued.hint), (line.own.sentence, line.clued.sentence)
            quiet = [n for n, (own, full) in enumerate(clues, len(source) + 1) if own != full]
            return Row(at, (*source, spellings, line.clued.hint, line.clued.sentence), look, quiet)
        if line.reason:
            note = "Left out: " + REASONS[line.reason].removeprefix("is ").removeprefix("was ")
        else:
            note = _OTHER_ROLES.get(line.piece.role, "Heading")
        return Row(at, (*source, mark + line.piece.text, note), look or "muted")

    @property
    def _line(self) -> PreviewLine | None:
        return next((self._lines[at] for at in self.table.selection if at < len(self._lines)), None)

    @property
    def _line_in_table(self) -> PreviewLine | None:
        """The chosen line, or with none chosen the first."""
        line = self._line or next(iter(self._lines), None)
        return line if line and line.table else None

    def _offer(self) -> None:
        can_correct = bool(self._line and self._line.piece)
        for button in self._buttons:
            enable(button, can_correct)
        self.other.show([(None, "Or make it…"), *_OTHER_ROLES.items()], None)
        self.other.state(["!disabled" if can_correct else "disabled"])
        enable(self._undo, bool(self.edits))
        if (line := self._line_in_table) and (table := line.table):
            tops = [(at, top) for at, top in enumerate(table.tops[:60]) if top]
            labels = ((at, f"“{shown(top, 30)}” ({HELD[table.roles[at]]})") for at, top in tops)
            self.column.show(labels, self.column.value)
            self.holds.show(HELD.items(), table.roles[self.column.value or 0])
            self._column_bar.pack(side="top", fill="x", pady=(0, gap(self)), before=self.table)
        else:
            self._column_bar.pack_forget()

    def _correct(self, change: Role | Cut | None) -> None:
        if change and (line := self._line) and line.piece:
            correction = Correction.of(line.piece, line.file.reading, change)
            self._set((*self.edits, (line.file.name, correction)))

    def _choose_column(self, role: Role) -> None:
        if (line := self._line_in_table) and line.table:
            at, roles = self.column.value or 0, list(line.table.roles)
            roles[at] = role
            choice = ColumnChoice(line.table.place, tuple(roles))
            self._set((*self.edits, (line.file.name, choice)))

    def _set(self, edits: tuple[Edit, ...]) -> None:
        self.edits = edits
        self._changed()
