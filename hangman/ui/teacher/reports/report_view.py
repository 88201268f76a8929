"""Draws a report's tables with wrapped cells, so that nothing is cut off. Names are links."""

import re
import tkinter as tk
from collections.abc import Callable
from functools import partial

from hangman.report.tables import Table
from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap, text_width
from hangman.ui.kit.link import Link
from hangman.ui.kit.scrolling import ScrollArea, on_wheel
from hangman.ui.teacher.desk import Desk

Font = tuple[str, int, str]


class ReportView(ScrollArea):
    def __init__(self, parent: tk.Misc, desk: Desk, make_unit: Callable[[str], object]) -> None:
        """`make_unit` is given the name of a pattern, from the link in that pattern's row."""
        super().__init__(parent, background=theme.CARD, highlightthickness=1)
        self._desk = desk
        self._make_unit = make_unit
        self.links: dict[str, Link] = {}  # by the name of the pattern in their row
        self._link_tops: dict[str, int] = {}
        self._tables: list[Table] = []
        self._pupil_ids: dict[str, str] = {}  # by name
        self._named_items: dict[int, str] = {}  # pupils' IDs, by the canvas item of the name
        self.bind("<Configure>", lambda _: self._draw())
        self.tag_bind("name", "<ButtonRelease-1>", self._on_name)
        self.tag_bind("name", "<Enter>", lambda _: self.configure(cursor="hand2"))
        self.tag_bind("name", "<Leave>", lambda _: self.configure(cursor=""))

    def show(self, tables: list[Table]) -> None:
        if tables == self._tables:
            return
        self._tables = tables
        self._pupil_ids = {pupil.name: pupil.id for pupil in self._desk.overview.pupils}
        for link in self.links.values():
            link.destroy()
        patterns = (row[0] for table in tables if table.of_patterns for row in table.rows)
        self.links = {pattern: self._new_link(pattern) for pattern in patterns if pattern}
        self._draw()
        self.yview_moveto(0)

    def _new_link(self, pattern: str) -> Link:
        link = Link(self, "Make Unit", partial(self._make_unit, pattern), bold=True)
        link.bind("<<TraverseIn>>", lambda _: self._scroll_to(pattern))
        on_wheel(link, self.turn_wheel)
        return link

    def _scroll_to(self, pattern: str) -> None:
        """Show the rows around it too, since Tab passes over a link that is out of sight."""
        top = self._link_tops[pattern]
        self.reveal(top - gap(self, 10), top + gap(self, 10))

    def _on_name(self, _event: object) -> None:
        for item in self.find_withtag("current"):
            self._desk.show_student(self._named_items[item])

    def _draw(self) -> None:
        self.delete("all")
        self._named_items = {}
        left, y = gap(self, 1.5), gap(self, 1.5)
        width = max(gap(self, 20), self.inner_width - 2 * left)
        title_font = theme.font(self, theme.LARGE, bold=True)
        for table in self._tables:
            y = self._write(left, y, width, table.title, title_font, theme.INK) + gap(self)
            if table.rows:
                y = self._draw_rows(table, left, y, width) + gap(self, 0.5)
            if table.note:
                font = theme.font(self, theme.SMALL if table.rows else theme.BODY)
                y = self._write(left, y, width, table.note, font, theme.MUTED)
            y += gap(self, 2.5)
        self.set_height(y)

    def _draw_rows(self, table: Table, left: int, y: int, width: int) -> int:
        """Draw the headings and the rows, and return the height at which they end."""
        space = gap(self, 2)
        links = self.links if table.of_patterns else {}
        link_room = max((link.winfo_reqwidth() + gap(self) for link in links.values()), default=0)
        widths = _shares(self._wanted_widths(table, space), width + space - link_room)
        lefts = [left + sum(widths[:column]) for column in range(len(widths))]
        rooms = [each - space + 2 for each in widths]
        heading_font = theme.font(self, theme.SMALL, bold=True)
        bottoms = [
            self._write(x, y, room, heading, heading_font, theme.MUTED)
            for x, room, heading in zip(lefts, rooms, table.columns, strict=False)
        ]
        y = self._rule(left, max(bottoms, default=y), width, theme.LINE)
        for row in table.rows:
            ink = theme.WRONG if row[0] in table.stressed else theme.INK
            bottoms = [
                self._write_cell(x, y, room, cell, ink, heading)
                for x, room, cell, heading in zip(lefts, rooms, row, table.columns, strict=False)
            ]
            if row[0] in links:
                self.create_window(left + width, y, window=links[row[0]], anchor="ne")
                self._link_tops[row[0]] = y
            y = self._rule(left, max(bottoms, default=y), width, theme.BAR)
        return y

    def _wanted_widths(self, table: Table, space: int) -> list[int]:
        """The width that each column needs for no cell to wrap. A heading may wrap."""
        body, bold = theme.font(self, theme.SMALL), theme.font(self, theme.SMALL, bold=True)
        wanted = []
        for heading, cells in zip(table.columns, zip(*table.rows, strict=True), strict=False):
            widths = [text_width(self, theme.displayable(cell), body) for cell in cells]
            widths += [text_width(self, word, bold) for word in heading.split()]
            wanted.append(space + max(widths))
        return wanted

    def _rule(self, left: int, y: int, width: int, color: str) -> int:
        y += gap(self, 0.4)
        self.create_line(left, y, left + width, y, fill=color)
        return y + gap(self, 0.5)

    def _write_cell(self, left: int, y: int, width: int, text: str, ink: str, heading: str) -> int:
        """Write a cell. In a column of students, each name is a link of its own."""
        font = theme.font(self, theme.SMALL)
        if not (text and heading.startswith("Student")):
            return self._write(left, y, width, text, font, ink)
        parts = [text] if text in self._pupil_ids else re.split(r"(?<=,) | (?=and \d)", text)
        x, bottom = left, y
        for part in parts:
            needed = text_width(self, theme.displayable(part), font)
            if x > left and x + needed > left + width:
                x, y = left, bottom
            pupil_id = self._pupil_ids.get(part) or self._pupil_ids.get(part.removesuffix(","))
            bottom = self._write(x, y, width, part, font, ink, pupil_id)
            x += needed + text_width(self, " ", font)
        return bottom

    def _write(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        font: Font,
        ink: str,
        pupil_id: str | None = None,
    ) -> int:
        """Write wrapped text, as a link if it names a pupil. Returns the height where it ends."""
        item = self.create_text(x, y, anchor="nw", width=width, font=font, fill=ink)
        self.itemconfigure(item, text=theme.displayable(text))
        if pupil_id:
            self.itemconfigure(item, fill=theme.ACCENT, tags="name")
            self._named_items[item] = pupil_id
        return self.bbox(item)[3]


def _shares(wanted: list[int], room: int) -> list[int]:
    """Narrow columns get all that they want, and the wide ones share what is left."""
    shares = list(wanted)
    for done, place in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        shares[place] = min(wanted[place], room // (len(wanted) - done))
        room -= shares[place]
    return shares
