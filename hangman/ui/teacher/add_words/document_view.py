"""A teacher's text with highlights, whose words can be clicked, dragged over or reached by keys."""

import tkinter as tk
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple, Protocol

from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.teacher.add_words.document_text import DocumentText
from hangman.ui.teacher.add_words.offer_box import OfferBox, TextOffer
from hangman.wordlists import navigating
from hangman.wordlists.document import Column, Document

_SLIP_PIXELS = 4  # a click that moves no further is not a drag


class Highlight(NamedTuple):
    look: str  # one of document_text.LOOKS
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
        self._cursor = 0  # the token that the keys act on
        self._anchor: int | None = None  # where the selection began
        self._selected: set[int] = set()
        self._shows_cursor = False
        self._pressed_at = (0, 0)
        self._is_dragging = False
        self._painting = Alarm(self, self._paint)
        self.text = DocumentText(self)
        self._lay_out()
        self.offers = OfferBox(self.text, self._clear_selection)
        self._bind_mouse()
        self._bind_keys()

    @property
    def document(self) -> Document:
        return self.text.document

    def show(self, document: Document) -> None:
        """Show a document, or paint the same one again after its highlights have changed."""
        self.offers.withdraw()
        if document is not self.document:
            self._cursor = 0
            self.text.fill(document)
        self.text.show_heads(self._owner.column_label)
        self._paint()

    def reveal(self, token: int) -> None:
        """Move the keys' cursor to a token, and scroll it near the top unless it is in view."""
        self._cursor = token
        self.text.update_idletasks()
        start = self.text.index_of(token)
        if not self.text.bbox(start):
            self.text.yview(f"{start} linestart - 2 lines")
            self.text.see(start)

    def _lay_out(self) -> None:
        text = self.text
        self._down_bar = ttk.Scrollbar(self, command=text.yview)
        self._across_bar = ttk.Scrollbar(self, orient="horizontal", command=text.xview)
        text.configure(yscrollcommand=self._on_scroll, xscrollcommand=self._on_scroll_across)
        text.grid(row=0, column=0, sticky="nsew")
        self._down_bar.grid(row=0, column=1, sticky="ns")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)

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
        text = self.text
        extents: defaultdict[str, list[str]] = defaultdict(list)
        for token in text.tokens_near_view():
            highlight = self._owner.highlight_at(token)
            if highlight:
                extents[highlight.look] += text.extent(token, token + 1 in highlight.span)
            if token in self._selected:
                extents["selected"] += text.extent(token, token + 1 in self._selected)
        if self._shows_cursor and self.document.tokens:
            extents["cursor"] += text.extent(self._cursor, joins_next=False)
        text.paint(extents)

    def _bind_mouse(self) -> None:
        for sequence in ("<Button-1>", "<Double-Button-1>", "<Triple-Button-1>"):
            self.text.bind(sequence, self._on_press)
        self.text.bind("<Shift-Button-1>", self._on_shift_press)
        self.text.bind("<B1-Motion>", self._on_drag)
        self.text.bind("<ButtonRelease-1>", self._on_release)
        self.text.bind("<B1-Leave>", lambda _: "break")  # Tk would scroll and select by itself

    def _token_near(self, event: "tk.Event[tk.Misc]") -> int | None:
        """The token that a drag means. From a line with none, that is the next one below."""
        tokens = self.document.tokens
        if not tokens:
            return None
        line, character = self.text.position_at(event.x, event.y)
        nearest = navigating.nearest_on_line(self.document, line, character)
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
        line, character = self.text.position_at(event.x, event.y)
        column = self.text.head_at(line, character)
        if column:
            self._offer_for_column(column, f"{line + 1}.{character}")
            return
        token = self.text.token_at(event.x, event.y)
        if token is not None:
            self._owner.word_clicked(token)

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
        return navigating.lines_away(self.document, self._cursor, lines)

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
        self.text.see(self.text.index_of(token))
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
            self._offer_for_column(column, self.text.index_of(self._cursor))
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
        self.offers.show(offers, self.text.index_of(self._cursor, at_end=True))

    def _offer_for_column(self, column: Column, index: str) -> None:
        self._selected = set(self.document.tokens_in(column))
        self._paint()
        self.offers.show(self._owner.offers_for_column(column), index)
