"""A document drawn in a Text widget: its lines, tables and colors, and what lies at a point."""

import tkinter as tk
from collections.abc import Callable, Mapping

from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap, text_width
from hangman.wordlists import navigating
from hangman.wordlists.document import Column, Document

_MARGIN_LINES = 40  # painted above and below those in view
LOOKS: dict[str, dict[str, str | bool]] = {
    "clue": {"background": theme.ACCENT_SOFT},
    "unticked": {"background": theme.BAR},
    "likely": {"background": theme.WRONG_SOFT, "foreground": theme.WRONG},
    "word": {"background": theme.HIGHLIGHTER},
    "doubtful": {"background": theme.HIGHLIGHTER, "underline": True},
    "typo": {"background": theme.HIGHLIGHTER, "foreground": theme.WRONG, "underline": True},
}


class DocumentText(tk.Text):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1, wrap="word", relief="flat", state="disabled")
        self.document = Document()
        self.configure(font=theme.font(self), cursor="hand2", takefocus=True)
        self.configure(padx=gap(self, 1.25), pady=gap(self), highlightthickness=theme.px(self, 1))
        self.configure(spacing1=gap(self, 0.25), spacing3=gap(self, 0.25))
        self.tag_configure("stripe", background=theme.GROUND)
        self.tag_configure("heading", font=theme.font(self, bold=True))
        self.tag_configure("muted", foreground=theme.MUTED)
        self.tag_configure("head", background=theme.ACCENT, foreground=theme.CARD)
        self.tag_configure("head", font=theme.font(self, theme.SMALL, bold=True))
        for look, options in LOOKS.items():
            self.tag_configure(look, options)
        self.tag_configure("selected", background=theme.ACCENT, foreground=theme.CARD)
        self.tag_configure("cursor", relief="solid", borderwidth=theme.px(self, 1))

    def fill(self, document: Document) -> None:
        self.document = document
        self.configure(state="normal")
        self.delete("1.0", "end")
        self.insert("1.0", "\n".join(document.lines))
        self.configure(state="disabled")
        for line, style in document.styles.items():
            self.tag_add(style, f"{line + 1}.0", f"{line + 1}.end")
        for number, table in enumerate(document.tables):
            tag = f"table{number}"
            self.tag_configure(tag, tabs=self._tab_stops(table.longest), wrap="none")
            self.tag_add(tag, f"{table.head_line + 1}.0", f"{table.rows[-1].stop + 1}.0")
            stripes = [f"{end + 1}.0" for row in table.rows[::2] for end in (row.start, row.stop)]
            self.tag_add("stripe", *stripes)

    def show_heads(self, label_of: Callable[[Column], str]) -> None:
        """Write a label above each column of each table."""
        self.configure(state="normal")
        for number, table in enumerate(self.document.tables):
            line = table.head_line + 1
            tag = f"table{number}"
            self.delete(f"{line}.0", f"{line}.end")
            for column in range(len(table.longest)):
                label = f" {label_of(Column(number, column))} ▾ "
                self.insert(f"{line}.end", label, (tag, "head"), "\t", (tag,))
        self.configure(state="disabled")

    def paint(self, extents: Mapping[str, list[str]]) -> None:
        """Replace all colors. `extents` has starts and ends by look, "selected" or "cursor"."""
        for tag in (*LOOKS, "selected", "cursor"):
            self.tag_remove(tag, "1.0", "end")
            if tag in extents:
                self.tag_add(tag, *extents[tag])

    def tokens_near_view(self) -> range:
        top, _ = self.position_at(0, 0)
        bottom, _ = self.position_at(0, self.winfo_height())
        return self.document.tokens_on(top - _MARGIN_LINES, bottom + _MARGIN_LINES)

    def index_of(self, token: int, at_end: bool = False) -> str:
        """The Tk index at which a token starts or ends."""
        found = self.document.tokens[token]
        character = found.left + len(found.text) if at_end else found.left
        return f"{found.line + 1}.{character}"

    def extent(self, token: int, joins_next: bool) -> tuple[str, str]:
        """Where a token's color starts and ends. It may run on to the next token of its line."""
        if joins_next and token + 1 < len(self.document.tokens):
            this, following = self.document.tokens[token : token + 2]
            if this.cell is following.cell and this.line == following.line:
                return self.index_of(token), self.index_of(token + 1)
        return self.index_of(token), self.index_of(token, at_end=True)

    def position_at(self, x: int, y: int) -> tuple[int, int]:
        """The line of the document, and the character of that line, nearest to a point."""
        line, character = str(self.index(f"@{x},{y}")).split(".")
        return int(line) - 1, int(character)

    def head_at(self, line: int, character: int) -> Column | None:
        """The column whose head is at this position, if any."""
        for number, table in enumerate(self.document.tables):
            if line == table.head_line:
                before = self.get(f"{line + 1}.0", f"{line + 1}.{character}")
                return Column(number, min(before.count("\t"), len(table.longest) - 1))
        return None

    def token_at(self, x: int, y: int) -> int | None:
        """The token at a point. Tk names the nearest character even for a point in blank space."""
        line, character = self.position_at(x, y)
        token = navigating.nearest_on_line(self.document, line, character)
        if token is None:
            return None
        found = self.document.tokens[token]
        last = found.left + len(found.text) - 1
        box = self.bbox(f"{found.line + 1}.{min(max(character, found.left), last)}")
        if box is None:
            return None
        left, top, width, height = box
        slack = gap(self, 0.5)
        if top - slack <= y <= top + height + slack and left - slack <= x <= left + width + slack:
            return token
        return None

    def _tab_stops(self, longest: list[list[str]]) -> tuple[int, ...]:
        font = theme.font(self)
        narrowest = text_width(self, " Last name ▾ ", theme.font(self, theme.SMALL, bold=True))
        stops = [0]
        for texts in longest:
            width = max([narrowest, *(text_width(self, text, font) for text in texts)])
            stops.append(stops[-1] + width + gap(self, 1.5))
        return tuple(stops[1:])
