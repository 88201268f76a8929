"""Draws the term's plan, with weeks down and groups across, and a cursor for the keys."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hangman.app.teacher.this_week.term_plan import PlanWeek, TermPlan
from hangman.report.tables import short_date
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import on_enter
from hangman.ui.kit.controls import elided, gap, shown, text_width
from hangman.ui.kit.scrolling import ScrollArea

BREAK = -1  # the column of tick boxes, which comes before the class's
_STEPS = {
    "<Up>": (-1, 0),
    "<Down>": (1, 0),
    "<Left>": (0, -1),
    "<Right>": (0, 1),
    "<Prior>": (-8, 0),
    "<Next>": (8, 0),
}


class PlanGrid(ttk.Frame):
    def __init__(self, parent: tk.Misc, press: Callable[[str], object]) -> None:
        """A click, Enter, Space or typing on a cell moves the cursor there and calls `press`.

        It is given the character that was typed, if there was one.
        """
        super().__init__(parent)
        self.plan = TermPlan([], [], 0)
        self.row = 0
        self.column = 0
        self._press = press
        self._line_height = gap(self, 4)
        self._head = tk.Canvas(self, height=self._line_height, background=theme.BAR)
        self._head.pack(fill="x")
        area = self.area = ScrollArea(self, background=theme.CARD)
        area.configure(yscrollincrement=self._line_height)
        area.pack(fill="both", expand=True)
        area.bind("<Configure>", lambda _: self._draw())
        area.bind("<ButtonRelease-1>", self._on_click)
        area.unbind("<B1-Motion>")  # a drag would end as a click on a cell
        for sequence, step in _STEPS.items():
            area.bind(sequence, partial(self._on_step, step))
        area.bind("<Key>", self._on_key)
        on_enter(area, lambda: press(""))

    def show(self, plan: TermPlan) -> None:
        """The first plan shown opens at this week. After that the cursor keeps to its week."""
        is_first = not self.plan.weeks
        weeks_added_above = plan.this_week - self.plan.this_week
        self.plan = plan
        self.row = max(0, self.row + weeks_added_above)
        self.column = min(self.column, len(plan.columns) - 1)
        self._draw()
        if is_first:
            self.area.yview_moveto(plan.this_week / len(plan.weeks))

    def box(self, row: int, column: int) -> tuple[int, int, int, int]:
        """A cell's left, top, right and bottom, on the scrolling canvas."""
        font = theme.font(self, theme.SMALL, bold=True)
        breaks_left = text_width(self, "This week", font) + gap(self, 3)
        units_left = breaks_left + text_width(self, "Break", font) + gap(self, 2)
        top = row * self._line_height
        if column == BREAK:
            return breaks_left, top, units_left, top + self._line_height
        width = (self.area.inner_width - units_left) // len(self.plan.columns)
        left = units_left + column * width
        return left, top, left + width, top + self._line_height

    def _draw(self) -> None:
        if not self.plan.weeks:
            return
        self._head.delete("all")
        self.area.delete("all")
        breaks_left, _, _, _ = self.box(0, BREAK)
        self._write(self._head, (0, 0, breaks_left, self._line_height), "Week of", bold=True)
        self._write(self._head, self.box(0, BREAK), "Break", bold=True)
        for column, (_, heading) in enumerate(self.plan.columns):
            self._write(self._head, self.box(0, column), heading, bold=True)
        for row, week in enumerate(self.plan.weeks):
            self._draw_week(row, week)
        self.area.set_height(len(self.plan.weeks) * self._line_height)
        self._draw_cursor()

    def _draw_week(self, row: int, week: PlanWeek) -> None:
        area = self.area
        left, top, right, bottom = self.box(row, BREAK)
        is_now = row == self.plan.this_week
        is_past = row < self.plan.this_week
        ink = theme.MUTED if is_past else theme.INK
        fill = theme.GOLD_SOFT if is_now else theme.GROUND
        area.create_rectangle(0, top, right, bottom, fill=fill, outline=theme.BAR)
        when = "This week" if is_now else short_date(str(week.monday))
        self._write(area, (0, top, left, bottom), when, ink, bold=is_now)
        tick = theme.TICKED_BOX if week.is_break else theme.EMPTY_BOX
        middle = (left + right) // 2, (top + bottom) // 2
        area.create_text(middle, text=tick, fill=ink, font=theme.font(self, theme.LARGE))
        for column, cell in enumerate(week.cells):
            box = self.box(row, column)
            if cell.is_planned:
                fill = theme.GROUND if is_past else theme.ACCENT_SOFT
                area.create_rectangle(box, fill=fill, outline=theme.CARD)
                self._write(area, box, cell.text, ink)
            elif week.is_break:
                area.create_rectangle(box, fill=theme.BAR, outline=theme.BAR)
                self._write(area, box, "Break", theme.MUTED)
            else:
                area.create_rectangle(box, outline=theme.BAR)
                self._write(area, box, cell.text, theme.MUTED)

    def _write(
        self,
        canvas: tk.Canvas,
        box: tuple[int, int, int, int],
        text: str,
        ink: str = theme.INK,
        bold: bool = False,
    ) -> None:
        left, top, right, bottom = box
        font = theme.font(self, theme.SMALL, bold)
        text = elided(self, shown(text), right - left - gap(self, 1.5), font)
        place = left + gap(self), (top + bottom) // 2
        canvas.create_text(place, text=text, anchor="w", font=font, fill=ink)

    def _draw_cursor(self) -> None:
        self.area.delete("cursor")
        left, top, right, bottom = self.box(self.row, self.column)
        box = left + 1, top + 1, right - 1, bottom - 1
        width = theme.px(self, 2)
        self.area.create_rectangle(box, outline=theme.ACCENT, width=width, tags="cursor")

    def _on_step(self, step: tuple[int, int], _event: object) -> None:
        if not self.plan.weeks:
            return
        down, across = step
        self.row = max(0, min(self.row + down, len(self.plan.weeks) - 1))
        self.column = max(BREAK, min(self.column + across, len(self.plan.columns) - 1))
        self._draw_cursor()
        _, top, _, bottom = self.box(self.row, self.column)
        self.area.reveal(top, bottom)

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        if event.char == " ":
            self._press("")
        elif event.char.isalnum() and self.column != BREAK:
            self._press(event.char)

    def _on_click(self, event: "tk.Event[tk.Misc]") -> None:
        self.area.focus_set()
        y = float(self.tk.call(self.area, "canvasy", event.y))
        row = int(y // self._line_height)
        for column in range(BREAK, len(self.plan.columns)):
            left, _, right, _ = self.box(row, column)
            if left <= event.x < right and 0 <= row < len(self.plan.weeks):
                self.row, self.column = row, column
                self._draw_cursor()
                self._press("")
