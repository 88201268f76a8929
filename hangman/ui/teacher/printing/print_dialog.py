"""Print…: any set of sheets for the class, and the page for practice at home."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from tkinter import filedialog, ttk

from hangman.app.teacher.printing import handouts, printouts
from hangman.app.teacher.printing.handouts import Handout, Order
from hangman.core.school.weeks import monday
from hangman.core.unit_titles import title
from hangman.report.languages import ENGLISH, SPANISH
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, Tick, add_button, add_row, gap, shown
from hangman.ui.kit.dialog import Dialog
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import ask_paths
from hangman.ui.teacher.page import unit_choices
from hangman.ui.teacher.printing.browser import open_printout

_NEXT_WEEK = -1  # in place of a unit's ID
_NOTES = {
    Handout.STUDY_LIST: "The words with their meanings and sentences",
    Handout.COVER: "Three tries at each word",
    Handout.WORD_SEARCH: "The puzzle and its key",
    Handout.SORT: "Headings and words to cut out, and the key",
    Handout.TEST: "Numbered lines, and one script for the whole room",
    Handout.HOMEWORK: "Each student's own missed words, from any unit",
    Handout.FOR_HOME: "How each student is doing, and how a parent can help",
}
_NOTE_STYLE = "Small.Muted.TLabel"


class PrintDialog(Dialog):
    """Print opens the checked sheets in the browser, as one document."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Print", "Print", cancel="Close")
        self._desk = desk
        self._add_unit_choice()
        sheets = add_row(self.body)
        self._ticks: dict[Handout, Tick] = {}
        for row, handout in enumerate(Handout):
            self._ticks[handout] = Tick(sheets, handout.value, handout is Handout.STUDY_LIST)
            self._ticks[handout].grid(row=row, column=0, sticky="w")
            note = ttk.Label(sheets, text=_NOTES[handout], style=_NOTE_STYLE)
            note.grid(row=row, column=1, sticky="w", padx=(gap(self, 2), 0))
        self._in_spanish = Tick(self.body, "Study list and page for home in Spanish", False)
        self._in_spanish.pack(anchor="w", pady=(0, gap(self)))
        self.add_text("A student with support gets a sheet of their own.", _NOTE_STYLE)
        self._add_practice_page()
        self.open()

    def submit(self) -> None:
        """Print, and stay open until there is something to show, so that no choice is lost."""
        desk = self._desk
        today = desk.now().date()
        checked = [handout for handout, tick in self._ticks.items() if tick.value]
        language = SPANISH if self._in_spanish.value else ENGLISH
        order = Order(checked, desk.overview.class_id, today, language=language)
        if self.unit.value == _NEXT_WEEK:
            order = order._replace(units_day=monday(today) + timedelta(days=11))  # its Friday
        else:
            order = order._replace(unit_id=self.unit.value or 0)
        job = desk.worker.read(handouts.write, order)

        def show(_: object) -> None:
            self.close()
            open_printout(desk, job)

        desk.jobs.latest(self, job, show, self.complain)

    def _add_unit_choice(self) -> None:
        overview = self._desk.overview
        choices = unit_choices(overview, "Each group's own unit")
        if overview.has_group_plans and overview.pupils:
            after_this_week = sum(unit_id in (0, *overview.weeks_units) for unit_id, _ in choices)
            choices.insert(after_this_week, (_NEXT_WEEK, "Each group's unit for next week"))
        row = add_row(self.body)
        ttk.Label(row, text="Unit").pack(side="left", padx=(0, gap(self)))
        self.unit = Choice[int](row, 30)
        self.unit.show(choices, None)
        self.unit.pack(fill="x")

    def _add_practice_page(self) -> None:
        ttk.Separator(self.body).pack(fill="x", pady=(0, gap(self)))
        ttk.Label(self.body, text="Practice at home", style="Strong.TLabel").pack(anchor="w")
        self._news = self.add_text(
            "One web page that says the words and checks them. It holds no names. Post it as a "
            "file, or copy it into your class site's embed box.",
            _NOTE_STYLE,
            width=520,
        )
        row = add_row(self.body)
        save = add_button(row, "Save Practice Page…", partial(self._make_page, self._save))
        copy = add_button(row, "Copy Practice Page", partial(self._make_page, self._copy))
        for button in (save, copy):
            enable(button, self.unit.value is not None)

    def _make_page(self, then: Callable[[str], object]) -> None:
        desk = self._desk
        unit_id = self.unit.value
        if not unit_id or unit_id == _NEXT_WEEK:
            self.complain("A practice page has one unit. Choose it at the top.")
            self.unit.focus_set()
            return
        self.error.pack_forget()
        job = desk.worker.read(handouts.page_for_practice, desk.overview.class_id, unit_id)
        desk.jobs.latest(self, job, then, self.complain)

    def _save(self, page: str) -> None:
        desk = self._desk
        name = next(unit.name for unit in desk.overview.units if unit.id == self.unit.value)
        file_name = " ".join(["Spelling practice", *re.findall(r"\w+", title(name))])[:80]
        for path in ask_paths(
            desk,
            filedialog.asksaveasfilename,
            title="Save Practice Page",
            initialfile=f"{file_name}.html",
            defaultextension=".html",
        ):
            job = desk.worker.run(printouts.save_as, desk.worker.database, path, page.encode())
            desk.jobs.latest(self, job, self._tell, self.complain)

    def _copy(self, page: str) -> None:
        self._desk.window.clipboard_clear()
        self._desk.window.clipboard_append(page)
        self._tell("Copied. Paste it into the box where your class site takes embed code.")

    def _tell(self, news: str) -> None:
        self._news.configure(text=shown(news), style="TLabel")
