"""The program's one list widget: a scrolling table of text, whose rows are known by numbers."""

import re
import tkinter as tk
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import Literal, NamedTuple

from hangman.core.letters import key
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.controls import elided, gap, shown, text_width
from hangman.ui.kit.quiet_cells import QuietCells


class ListColumn(NamedTuple):
    heading: str
    width: int
    stretch: bool = True
    anchor: Literal["w", "e", "center"] = "w"


class Row(NamedTuple):
    id: int
    cells: Sequence[str]
    look: str = ""  # "strong", "muted" or "wrong"
    quiet: Sequence[int] = ()  # the columns whose text is the program's, not the user's
    ranks: Mapping[int, float | None] = {}  # by column, what to sort by in place of the text


class RowList(ttk.Frame):
    """Nothing is ever read back from the cells, where Tcl would make a number of "007"."""

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[ListColumn],
        empty: str = "",
        *,
        sortable: bool = False,
        multiple: bool = False,
        height: int = 3,
    ) -> None:
        """`empty` shows when there are no rows, and `height` is the fewest rows in view.

        If it is `sortable`, a click on a heading sorts by that column, and a second reverses it.
        With `multiple`, Shift and Ctrl select several rows. Blank headings are not shown.
        """
        super().__init__(parent)
        tree = self.tree = ttk.Treeview(self, height=height, style="Desk.Treeview")
        tree.configure(selectmode="extended" if multiple else "browse")
        self._bar = ttk.Scrollbar(self, command=tree.yview)
        tree.configure(yscrollcommand=self._on_scroll)
        self._bar.pack(side="right", fill="y")
        tree.pack(fill="both", expand=True)
        tree.tag_configure("strong", font=theme.font(self, bold=True))
        tree.tag_configure("muted", foreground=theme.MUTED)
        tree.tag_configure("wrong", foreground=theme.WRONG)
        self.empty = ttk.Label(tree, text=empty, style="Muted.TLabel", background=theme.CARD)
        self.empty.configure(justify="center")
        self.rows: list[Row] = []  # in the order shown
        self.on_shift: Callable[[], object] = lambda: None  # the cells may be somewhere else
        self._given: list[Row] = []
        self._columns: Sequence[ListColumn] = ()
        self._columns_shown = len(columns)
        self._sortable = sortable
        self._sorted_by: int | None = None
        self._descending = False
        self._quiet = QuietCells(tree)
        self._fitted: dict[int, tuple[str, ...]] = {}
        self._dragged: int | None = None
        self._shifted = Alarm(self, self._fit_cells)
        self.set_columns(columns)
        for sequence in ("<Configure>", "<ButtonRelease-1>", "<<TreeviewSelect>>"):
            tree.bind(sequence, lambda _: self._shifted.set(0))
        for sequence in ("<FocusIn>", "<Down>"):  # the rows may come after the focus has
            tree.bind(sequence, self._start_at_top)
        tree.bind("<Home>", lambda _: self._jump(0))
        tree.bind("<End>", lambda _: self._jump(-1))
        if multiple:
            tree.bind("<<SelectAll>>", lambda _: tree.selection_set(tree.get_children()))
            tree.bind("<Shift-Up>", lambda _: self._extend(tree.prev(tree.focus())))
            tree.bind("<Shift-Down>", lambda _: self._extend(tree.next(tree.focus())))

    def set_columns(self, columns: Sequence[ListColumn]) -> None:
        """Change the columns. If they differ from the last ones, the rows go too."""
        if columns == self._columns:
            return
        self._sorted_by = None
        self.show([])
        self._columns = columns
        self.tree.configure(columns=[f"column{place}" for place in range(len(columns))])
        self.tree.configure(show="headings" if any(each.heading for each in columns) else "")
        for place, column in enumerate(columns):
            width = theme.px(self, column.width)
            self.tree.column(place, width=width, stretch=column.stretch, anchor=column.anchor)
            self.tree.heading(place, anchor=column.anchor)
            if self._sortable:
                self.tree.heading(place, command=partial(self.sort_by, place))
        self._show_headings()

    def show(self, rows: Iterable[Row]) -> None:
        """Show these rows, and keep the sorting, the selection and the scroll as they were."""
        self._given = list(rows)
        ordered = self._given
        if self._sorted_by is not None:
            ordered = _sorted(self._given, self._sorted_by, self._descending)
        if ordered != self.rows:
            self._replace_rows(ordered)
        if ordered:
            self.empty.place_forget()
        else:
            self.empty.place(relx=0.5, rely=0.5, anchor="center")

    def sort_by(self, column: int) -> None:
        """Sort by a column, or reverse the order if it is sorted by that one already."""
        self._descending = column == self._sorted_by and not self._descending
        self._sorted_by = column
        self._show_headings()
        self.show(self._given)

    @property
    def selection(self) -> list[int]:
        return [int(row) for row in self.tree.selection()]

    def select(self, row_id: int) -> None:
        if self.tree.exists(row_id):
            self.tree.selection_set(row_id)
            self.tree.focus(row_id)
            self.tree.update_idletasks()  # see() goes by the last layout
            self.tree.see(row_id)

    def step(self, rows: int) -> None:
        """Move the selection down by so many rows, or up, as far as the list goes."""
        if not self.rows:
            return
        place = self.tree.index(self.selection[0]) if self.selection else -1
        self._jump(max(0, min(place + rows, len(self.rows) - 1)))

    def show_first_columns(self, count: int) -> None:
        """Hide the columns after so many. Those that stretch share the room that is left."""
        if count == self._columns_shown:
            return
        self._columns_shown = count
        self.tree.configure(displaycolumns=list(range(count)))
        stretching = [place for place in range(count) if self._columns[place].stretch]
        fixed = [place for place in range(count) if place not in stretching]
        room = self.tree.winfo_width() - gap(self, 0.5)
        room -= sum(int(self.tree.column(place, "width")) for place in fixed)
        if room > 0:  # otherwise the table is not on screen yet
            for place in stretching:
                self.tree.column(place, width=room // len(stretching))
        self._shifted.set(0)

    def fit_number(self, column: int, largest: str, lender: int) -> None:
        """Widen a column for its largest number, with room taken from the column `lender`."""
        wanted = text_width(self, largest, theme.font(self, bold=True)) + gap(self, 1.25)
        extra = wanted - int(self.tree.column(column, "width"))
        if extra > 0:
            self.tree.column(column, width=wanted)
            self.tree.column(lender, width=int(self.tree.column(lender, "width")) - extra)

    def row_at(self, event: "tk.Event[tk.Misc]") -> int | None:
        if self.tree.identify_region(event.x, event.y) in ("cell", "tree"):
            return int(self.tree.identify_row(event.y))
        return None

    def column_at(self, event: "tk.Event[tk.Misc]") -> int:
        return int(self.tree.identify_column(event.x).lstrip("#") or 0) - 1

    def on_select(self, command: Callable[[], object]) -> None:
        self.tree.bind("<<TreeviewSelect>>", lambda _: command(), add=True)

    def on_click(self, command: Callable[[int, int], object]) -> None:
        """Call command(row's ID, column) when a cell is clicked."""

        def clicked(event: "tk.Event[tk.Misc]") -> None:
            row_id = self.row_at(event)
            if row_id is not None:
                command(row_id, self.column_at(event))

        self.tree.bind("<ButtonRelease-1>", clicked, add=True)

    def on_open(self, command: Callable[[], object]) -> None:
        """Call the command for Enter, F2 or a double click on a row."""

        def double_clicked(event: "tk.Event[tk.Misc]") -> None:
            if self.row_at(event) is not None:
                command()

        on_enter(self.tree, command)
        self.tree.bind("<F2>", lambda _: command())
        self.tree.bind("<Double-Button-1>", double_clicked)

    def on_delete(self, command: Callable[[], object]) -> None:
        for sequence in ("<Delete>", "<BackSpace>"):
            self.tree.bind(sequence, lambda _: command())

    def on_move(self, move: Callable[[int], object]) -> None:
        """Dragging the selected row, or Ctrl+Up and Ctrl+Down, asks to move it so many places."""

        def by_key(places: int) -> str:
            move(places)
            return "break"

        self.tree.bind("<Control-Up>", lambda _: by_key(-1))
        self.tree.bind("<Control-Down>", lambda _: by_key(1))
        self.tree.bind("<Button-1>", self._pick_up, add=True)
        self.tree.bind("<B1-Motion>", self._drag)
        self.tree.bind("<ButtonRelease-1>", partial(self._drop, move), add=True)

    def _pick_up(self, event: "tk.Event[tk.Misc]") -> None:
        self._dragged = self.row_at(event)

    def _distance_dragged(self, event: "tk.Event[tk.Misc]") -> int:
        start, end = self._dragged, self.row_at(event)
        if start is None or end is None or self.selection != [start]:
            return 0
        return self.tree.index(end) - self.tree.index(start)

    def _drag(self, event: "tk.Event[tk.Misc]") -> None:
        if self._dragged is None:
            return
        self.tree.configure(cursor="sb_v_double_arrow" if self._distance_dragged(event) else "")
        if event.y < 0:
            self.tree.yview_scroll(-1, "units")
        elif event.y > self.winfo_height():
            self.tree.yview_scroll(1, "units")

    def _drop(self, move: Callable[[int], object], event: "tk.Event[tk.Misc]") -> None:
        # The cursor tells a drag from a click under which the rows happened to change.
        if self.tree["cursor"] and self._distance_dragged(event):
            move(self._distance_dragged(event))
        self.tree.configure(cursor="")
        self._dragged = None

    def _show_headings(self) -> None:
        for place, column in enumerate(self._columns):
            text = shown(column.heading)
            if place == self._sorted_by:
                text += " ↓" if self._descending else " ↑"
            self.tree.heading(place, text=text)

    def _replace_rows(self, rows: list[Row]) -> None:
        tree = self.tree
        selected = self.selection
        top = round(tree.yview()[0] * len(self.rows))
        tree.delete(*tree.get_children())
        for row in rows:
            values = tuple(map(shown, row.cells))  # a tuple needs no Tcl quoting
            self.tk.call(
                tree, "insert", "", "end", "-id", row.id, "-values", values, "-tags", row.look
            )
        self.rows = rows
        self._fitted = {}
        kept = [row_id for row_id in selected if tree.exists(row_id)]
        if kept:
            tree.selection_set(kept)
            tree.focus(kept[0])
        tree.yview_moveto(top / max(1, len(rows)))
        self._shifted.set(0)

    def _on_scroll(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        self._shifted.set(0)

    def _fit_cells(self) -> None:
        """End each cell in view with an ellipsis where Tk would cut it through a letter."""
        tree = self.tree
        widths = [int(tree.column(name, "width")) - gap(self) for name in tree["columns"]]
        first, last = (round(end * len(self.rows)) for end in tree.yview())
        quiet = []
        for row in self.rows[first : last + 1]:
            for column in row.quiet:
                text = shown(row.cells[column])
                text = elided(self, text, widths[column], theme.quiet_font(self))
                quiet.append((row.id, column, text))
            font = theme.font(self, bold=row.look == "strong")
            cells = zip(map(shown, row.cells), widths, strict=False)
            fitted = tuple(elided(self, text, width, font) for text, width in cells)
            if self._fitted.get(row.id) != fitted:
                self._fitted[row.id] = fitted
                self.tk.call(tree, "item", row.id, "-values", fitted)
        self._quiet.show(quiet)
        self.on_shift()

    def _start_at_top(self, _: object) -> str | None:
        is_passive = str(self.tree["selectmode"]) == "none" or str(self.tree["takefocus"]) == "0"
        if self.tree.selection() or is_passive:
            return None
        self._jump(0)
        return "break"

    def _jump(self, place: int) -> None:
        if self.rows:
            self.select(self.rows[place].id)

    def _extend(self, item: str) -> str:
        if item:
            self.tree.selection_add(item)
            self.tree.focus(item)
            self.tree.see(item)
        return "break"


def _sorted(rows: list[Row], column: int, descending: bool) -> list[Row]:
    """Sort by the rows' ranks if they have them, else by text. Blanks come last either way."""
    if any(column in row.ranks for row in rows):
        filled = [row for row in rows if row.ranks.get(column) is not None]
        filled.sort(key=lambda row: row.ranks[column] or 0, reverse=descending)
    else:
        filled = [row for row in rows if column < len(row.cells) and row.cells[column]]
        filled.sort(key=lambda row: _natural_key(row.cells[column]), reverse=descending)
    placed = {row.id for row in filled}
    return filled + [row for row in rows if row.id not in placed]


def _natural_key(text: str) -> str:
    """A key that ignores capitals and puts 9 before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), key(text))
