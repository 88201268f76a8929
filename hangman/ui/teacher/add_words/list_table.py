"""The lists of a text that holds several, each with a check box, its start and what it replaces."""

import tkinter as tk
from collections.abc import Callable

from hangman.app.teacher.add_words import advice
from hangman.app.teacher.add_words.previewing import Preview
from hangman.ui.kit import theme
from hangman.ui.kit.table import ListColumn, Row, RowList

_MOST_ROWS_IN_VIEW = 4
_COLUMNS = (
    ListColumn("Add", 50, stretch=False, anchor="center"),
    ListColumn("List", 250),
    ListColumn("Words", 65, stretch=False, anchor="center"),
    ListColumn("Starts", 200),
    ListColumn("For", 130),
    ListColumn("Replaces", 200),
)


class ListTable(RowList):
    def __init__(self, parent: tk.Misc, on_tick: Callable[[int | None], object]) -> None:
        """`on_tick` is given the index of the list whose box was clicked, or None for all."""
        super().__init__(parent, _COLUMNS)
        self._on_tick = on_tick
        self.on_click(self._on_cell)
        self.tree.heading(0, command=lambda: on_tick(None))
        self.tree.bind("<space>", self._on_space)

    def show_lists(self, preview: Preview) -> None:
        marking = preview.draft.marking
        rows = []
        for index, words in marking.words.items():
            each = marking.lists[index]
            change = preview.change_of(index)
            box = theme.TICKED_BOX if each.ticked else theme.EMPTY_BOX
            name = change.name if change else each.name
            cells = (box, name, f"{len(words):,}", *advice.schedule(preview, index))
            rows.append(Row(index, cells, "" if each.ticked else "muted"))
        self.tree.configure(height=min(len(rows), _MOST_ROWS_IN_VIEW))
        self.show(rows)

    def _on_cell(self, list_index: int, column: int) -> None:
        if column == 0:
            self._on_tick(list_index)

    def _on_space(self, _event: object) -> str:
        for list_index in self.selection:
            self._on_tick(list_index)
        return "break"
