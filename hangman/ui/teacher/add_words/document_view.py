"""A teacher's text with highlights, whose words can be clicked, dragged over or reached by keys."""

import tkinter as tk
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple, Protocol

from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import gap, text_width
from hangman.ui.teacher.add_words.offer_box import OfferBox, TextOffer
from hangman.wordlists.document import Column, Document

_MARGIN_LINES = 40  # painted above and below those in view
_MOST_LINES_SKIPPED = 500  # by Up and Down, in search of a word
_SLIP_PIXELS = 4  # a click that moves no further is not a drag
LOOKS: dict[str, dict[str, str | bool]] = {
    "clue": {"background": theme.ACCENT_SOFT},
    "unticked": {"background": theme.BAR},
    "likely": {"background": theme.WRONG_SOFT, "foreground": theme.WRONG},
    "word": {"background": theme.HIGHLIGHTER},
    "doubtful": {"background": theme.HIGHLIGHTER, "underline": True},
    "typo": {"background": theme.HIGHLIGHTER, "foreground": theme.WRONG, "underline": True},
}


class Highlight(NamedTuple):
    look: str  # one of LOOKS
    span: range


class Owner(Protocol):
    """What the view asks of the dialog that shows it."""

    def highlight_at(self, token: int) -> Highlight | None: ...

    def word_clicked(self, token: int) -> None: ...

    def offers_for_selection(self, tokens: list[int]) -> Sequence[TextOffer]: ...

    def column_label(self, column: Column) -> str: ...

    def offers_for_column(self, column: Column) -> Sequence[TextOffer]: ...


class DocumentView(ttk.Frame):
    """Only the lines in view are painted, so a click is as quick in a long text as in a short."""

    def __init__(self, parent: tk.Misc, owner: Owner) -> None:
        super().__init__(parent)
        self._owner = owner
        self.document = Document()
        self._cursor = 0  # the token that the keys act on
        self._anchor: int | None = None  # where the selection began
        self._selected: set[int] = set()
        self._shows_cursor = False
        self._pressed_at = (0, 0)
        self._is_dragging = False
        self._painting = Alarm(self, self._paint)
        self.text = self._make_text()
        self.offers = OfferBox(self.text, self._clear_selection)
        self._bind_mouse()
        self._bind_keys()

    def show(self, document: Document) -> None:
        """Show a document, or paint the same one again after its highlights have changed."""
        self.offers.withdraw()
        if document is not self.document:
            self.document = document
            self._cursor = 0
            self._fill()
        self._show_heads()
        self._paint()

    def reveal(self, token: int) -> None:
        """Move the keys' cursor to a token, and scroll it near the top unless it is in view."""
        self._cursor = token
        self.text.update_idletasks()
        start = self.index_of(token)
        if not self.text.bbox(start):
            self.text.yview(f"{start} linestart - 2 lines")
            self.text.see(start)

    def index_of(self, token: int, at_end: bool = False) -> str:
        found = self.document.tokens[token]
        return f"{found.line + 1}.{found.left + (len(found.text) if at_end else 0)}"

    def _make_text(self) -> tk.Text:
        text = tk.Text(self, width=1, height=1, wrap="word", relief="flat", state="disabled")
        text.configure(font=theme.font(self), cursor="hand2", takefocus=True)
        text.configure(padx=gap(self, 1.25), pady=gap(self), highlightthickness=theme.px(self, 1))
        text.configure(spacing1=gap(self, 0.25), spacing3=gap(self, 0.25))
        self._down_bar = ttk.Scrollbar(self, command=text.yview)
        self._across_bar = ttk.Scrollbar(self, orient="horizontal", command=text.xview)
        text.configure(yscrollcommand=self._on_scroll, xscrollcommand=self._on_scroll_across)
        text.grid(row=0, column=0, sticky="nsew")
        self._down_bar.grid(row=0, column=1, sticky="ns")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        text.tag_configure("stripe", background=theme.GROUND)
        text.tag_configure("heading", font=theme.font(self, bold=True))
        text.tag_configure("muted", foreground=theme.MUTED)
        text.tag_configure("head", background=theme.ACCENT, foreground=theme.CARD)
        text.tag_configure("head", font=theme.font(self, theme.SMALL, bold=True))
        for look, options in LOOKS.items():
            text.tag_configure(look, options)
        text.tag_configure("selected", background=theme.ACCENT, foreground=theme.CARD)
        text.tag_configure("cursor", relief="solid", borderwidth=theme.px(self, 1))
        return text

    def _fill(self) -> None:
        text = self.text
        text.configure(state="normal")
        text.delete("1.0", "end")
        text.insert("1.0", "\n".join(self.document.lines))
        text.configure(state="disabled")
        for line, style in self.document.styles.items():
            text.tag_add(style, f"{line + 1}.0", f"{line + 1}.end")
        for number, table in enumerate(self.document.tables):
            tag = f"table{number}"
            text.tag_configure(tag, tabs=self._tab_stops(table.longest), wrap="none")
            text.tag_add(tag, f"{table.head_line + 1}.0", f"{table.rows[-1].stop + 1}.0")
            stripes = [f"{end + 1}.0" for row in table.rows[::2] for end in (row.start, row.stop)]
            text.tag_add("stripe", *stripes)

    def _tab_stops(self, longest: list[list[str]]) -> tuple[int, ...]:
        font = theme.font(self)
        narrowest = text_width(self, " Last name ▾ ", theme.font(self, theme.SMALL, bold=True))
        stops = [0]
        for texts in longest:
            width = max([narrowest, *(text_width(self, text, font) for text in texts)])
            stops.append(stops[-1] + width + gap(self, 1.5))
        return tuple(stops[1:])

    def _show_heads(self) -> None:
        self.text.configure(state="normal")
        for number, table in enumerate(self.document.tables):
            line = table.head_line + 1
            self.text.delete(f"{line}.0", f"{line}.end")
            for column in range(len(table.longest)):
                label = f" {self._owner.column_label(Column(number, column))} ▾ "
                tag = f"table{number}"
                self.text.insert(f"{line}.end", label, (tag, "head"), "\t", (tag,))
        self.text.configure(state="disabled")

    def _on_scroll(self, first: float, last: float) -> None:
        self._down_bar.set(first, last)
        self._painting.set(0)

    def _on_scroll_across(self, first: float, last: float) -> None:
        """The bar stays once it is needed, since Tk measures only the lines in view."""
        self._across_bar.set(first, last)
        if not self.document.tables:
            self._across_bar.grid_forget()
        elif float(last) - float(first) < 1 and self.text.winfo_width() > 1:
            self._across_bar.grid(row=1, column=0, sticky="ew")

    def _paint(self) -> None:
        top, _ = self._position("@0,0")
        bottom, _ = self._position(f"@0,{self.text.winfo_height()}")
        ranges: dict[str, list[str]] = {tag: [] for tag in (*LOOKS, "selected", "cursor")}
        for token in self.document.tokens_on(top - _MARGIN_LINES, bottom + _MARGIN_LINES):
            highlight = self._owner.highlight_at(token)
            if highlight:
                ranges[highlight.look] += self._extent(token, token + 1 in highlight.span)
            if token in self._selected:
                ranges["selected"] += self._extent(token, token + 1 in self._selected)
        if self._shows_cursor and self.document.tokens:
            ranges["cursor"] += self._extent(self._cursor, False)
        for tag, indexes in ranges.items():
            self.text.tag_remove(tag, "1.0", "end")
            if indexes:
                self.text.tag_add(tag, *indexes)

    def _extent(self, token: int, joins_next: bool) -> tuple[str, str]:
        """Where a token's color starts and ends. It may run on to the next token of its line."""
        if joins_next and token + 1 < len(self.document.tokens):
            this, following = self.document.tokens[token : token + 2]
            if this.cell is following.cell and this.line == following.line:
                return self.index_of(token), self.index_of(token + 1)
        return self.index_of(token), self.index_of(token, at_end=True)

    def _position(self, index: str) -> tuple[int, int]:
        """A Tk index as a line of the document and a character of that line."""
        line, character = str(self.text.index(index)).split(".")
        return int(line) - 1, int(character)

    def _on_line(self, line: int) -> list[int]:
        tokens = self.document.tokens
        nearby = self.document.tokens_on(line - _MARGIN_LINES, line + 1)
        return [token for token in nearby if tokens[token].line == line]

    def _nearest_on_line(self, line: int, character: int) -> int | None:
        """The nearest token of the line. In a table, it must be in the same column."""
        tokens = self.document.tokens
        column = self.document.lines[line].count("\t", 0, character)
        candidates = [
            token
            for token in self._on_line(line)
            if tokens[token].cell.table is None or tokens[token].cell.column == column
        ]
        return min(candidates, key=partial(self._distance, character), default=None)

    def _distance(self, character: int, token: int) -> int:
        found = self.document.tokens[token]
        return max(found.left - character, character - found.left - len(found.text) + 1, 0)

    def _bind_mouse(self) -> None:
        for sequence in ("<Button-1>", "<Double-Button-1>", "<Triple-Button-1>"):
            self.text.bind(sequence, self._on_press)
        self.text.bind("<Shift-Button-1>", self._on_shift_press)
        self.text.bind("<B1-Motion>", self._on_drag)
        self.text.bind("<ButtonRelease-1>", self._on_release)
        self.text.bind("<B1-Leave>", lambda _: "break")  # Tk would scroll and select by itself

    def _pointed(self, event: "tk.Event[tk.Misc]") -> tuple[int, int]:
        return self._position(f"@{event.x},{event.y}")

    def _token_near(self, event: "tk.Event[tk.Misc]") -> int | None:
        """The token that a drag means. From a line with none, that is the next one below."""
        tokens = self.document.tokens
        if not tokens:
            return None
        line, character = self._pointed(event)
        nearest = self._nearest_on_line(line, character)
        if nearest is not None:
            return nearest
        if self._is_dragging:
            return self._cursor
        return min(bisect_left(tokens, line, key=lambda token: token.cell.row), len(tokens) - 1)

    def _on_press(self, event: "tk.Event[tk.Misc]") -> str:
        self.offers.withdraw()
        self.text.focus_set()
        self._shows_cursor = self._is_dragging = False
        self._pressed_at = event.x, event.y
        self._anchor = self._token_near(event)
        if self._anchor is not None:
            self._cursor = self._anchor
        return "break"

    def _on_shift_press(self, event: "tk.Event[tk.Misc]") -> str:
        """Select from the word that was last clicked to this one."""
        start = self._cursor
        self._on_press(event)
        if self._anchor is not None:
            self._anchor = start
            self._is_dragging = True
            self._select_to(self._cursor)
        return "break"

    def _on_drag(self, event: "tk.Event[tk.Misc]") -> str:
        x, y = self._pressed_at
        if max(abs(event.x - x), abs(event.y - y)) > theme.px(self, _SLIP_PIXELS):
            self._is_dragging = True
        if event.y < 0 or event.y > self.text.winfo_height():
            self.text.yview_scroll(-1 if event.y < 0 else 1, "units")
        token = self._token_near(event)
        if self._is_dragging and token is not None:
            self._select_to(token)
        return "break"

    def _on_release(self, event: "tk.Event[tk.Misc]") -> str:
        if self._is_dragging and self._selected:
            self._offer_for_selection()
        elif self.document.lines:
            self._click(event)
        self._is_dragging = False
        return "break"

    def _click(self, event: "tk.Event[tk.Misc]") -> None:
        line, character = self._pointed(event)
        for number, table in enumerate(self.document.tables):
            if line == table.head_line:
                before = self.text.get(f"{line + 1}.0", f"{line + 1}.{character}")
                column = min(before.count("\t"), len(table.longest) - 1)
                self._offer_for_column(Column(number, column), f"{line + 1}.{character}")
                return
        token = self._nearest_on_line(line, character)
        if token is not None and self._is_under_pointer(token, character, event):
            self._owner.word_clicked(token)

    def _is_under_pointer(self, token: int, character: int, event: "tk.Event[tk.Misc]") -> bool:
        """Tk names the nearest character even for a click in the blank space around the text."""
        found = self.document.tokens[token]
        last = found.left + len(found.text) - 1
        box = self.text.bbox(f"{found.line + 1}.{min(max(character, found.left), last)}")
        if box is None:
            return False
        x, y, width, height = box
        slack = gap(self, 0.5)
        is_level = y - slack <= event.y <= y + height + slack
        return is_level and x - slack <= event.x <= x + width + slack

    def _bind_keys(self) -> None:
        moves: dict[str, Callable[[], int]] = {
            "Left": lambda: self._cursor - 1,
            "Right": lambda: self._cursor + 1,
            "Up": partial(self._token_lines_away, -1),
            "Down": partial(self._token_lines_away, 1),
            "Prior": partial(self._token_lines_away, -15),
            "Next": partial(self._token_lines_away, 15),
            "Home": lambda: 0,
            "End": lambda: len(self.document.tokens) - 1,
        }
        for key, target in moves.items():
            self.text.bind(f"<{key}>", partial(self._on_move, target, False))
            self.text.bind(f"<Shift-{key}>", partial(self._on_move, target, True))
        self.text.bind("<space>", self._on_space)
        self.text.bind("<Control-space>", self._on_control_space)
        self.text.bind("<<SelectAll>>", self._on_select_all)
        self.text.bind("<Return>", self._on_enter)
        self.text.bind("<Escape>", self._on_escape)
        self.text.bind("<<TraverseIn>>", partial(self._on_move, lambda: self._cursor, False))

    def _token_lines_away(self, lines: int) -> int:
        """The token in the same column, so many lines down or up, or on the next line with one."""
        tokens = self.document.tokens
        here = tokens[self._cursor]
        step = 1 if lines > 0 else -1
        line = min(max(here.line + lines, 0), len(self.document.lines) - 1)
        for _ in range(_MOST_LINES_SKIPPED):
            if not 0 <= line < len(self.document.lines):
                break
            candidates = self._on_line(line)
            if candidates:
                return min(candidates, key=partial(self._distance_across, self._cursor))
            line += step
        return self._cursor

    def _distance_across(self, one: int, other: int) -> tuple[int, int]:
        first, second = self.document.tokens[one], self.document.tokens[other]
        return abs(first.cell.column - second.cell.column), abs(first.left - second.left)

    def _on_move(self, target: Callable[[], int], selects: bool, _event: object) -> str:
        if not self.document.tokens:
            return "break"
        token = min(max(target(), 0), len(self.document.tokens) - 1)
        self._shows_cursor = True
        if not selects:
            self.offers.withdraw()
            self._cursor = token
        else:
            if not self._selected:
                self._anchor = self._cursor
            self._select_to(token)
        self.text.see(self.index_of(token))
        self._paint()
        return "break"

    def _on_space(self, _event: object) -> str:
        if self._selected:
            self._offer_for_selection()
        elif self.document.tokens:
            self._shows_cursor = True
            self._owner.word_clicked(self._cursor)
        return "break"

    def _on_control_space(self, _event: object) -> str:
        column = self.document.column_of(self._cursor) if self.document.tokens else None
        if column:
            self._offer_for_column(column, self.index_of(self._cursor))
        return "break"

    def _on_select_all(self, _event: object) -> str:
        if self.document.tokens:
            self._selected = set(range(len(self.document.tokens)))
            self._paint()
            self._offer_for_selection()
        return "break"

    def _on_enter(self, event: object) -> str | None:
        return self._on_space(event) if self._selected else None

    def _on_escape(self, _event: object) -> str | None:
        if not self._selected:
            return None
        self.offers.withdraw()
        return "break"

    def _select_to(self, token: int) -> None:
        self._cursor = token
        anchor = token if self._anchor is None else self._anchor
        self._selected = set(self.document.between(anchor, token))
        self._paint()

    def _clear_selection(self) -> None:
        self._selected = set()
        self._painting.set(0)

    def _offer_for_selection(self) -> None:
        offers = self._owner.offers_for_selection(sorted(self._selected))
        self.offers.show(offers, self.index_of(self._cursor, at_end=True))

    def _offer_for_column(self, column: Column, index: str) -> None:
        self._selected = set(self.document.tokens_in(column))
        self._paint()
        self.offers.show(self._owner.offers_for_column(column), index)
