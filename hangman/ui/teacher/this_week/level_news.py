"""The lines of This Week that suggest a level check, and tell how one is going."""

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from tkinter import ttk

from hangman.app.teacher.tests.level_checks import CheckSheet
from hangman.app.teacher.this_week import level_news
from hangman.app.teacher.this_week.level_news import LevelNews
from hangman.core.school.pupils import Pupil
from hangman.report.tables import listed
from hangman.ui.kit.controls import WrappedLabel, gap, shown
from hangman.ui.kit.link import Link
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.students.level_groups import propose_groups
from hangman.ui.teacher.tests.level_check import SetCheckDialog
from hangman.ui.teacher.this_week.cards import WhitePanel


class LevelPanel(WhitePanel):
    def __init__(self, parent: tk.Misc, desk: Desk, news: LevelNews) -> None:
        super().__init__(parent)
        self._desk = desk
        for sheet in news.checks:
            self._add_check(sheet)
        if news.new_pupils:
            self._add_suggestion(news.new_pupils)

    def _add_suggestion(self, pupils: list[Pupil]) -> None:
        names = listed([pupil.name for pupil in pupils], 3)
        if len(pupils) == len(self._desk.overview.pupils):
            text = "A ten-minute check can find the right words for each student."
        else:
            text = f"No level yet for {names}. A ten-minute check can find it."
        ids = [pupil.id for pupil in pupils]
        links: dict[str, Callable[[], object]] = {
            "Set a level check…": partial(SetCheckDialog, self._desk, pupils),
            "No thanks": partial(self._put_away, "Turn down the level check", ids),
        }
        self._add_line(text, links)

    def _add_check(self, sheet: CheckSheet) -> None:
        desk = self._desk
        links: dict[str, Callable[[], object]] = {
            "See levels": partial(desk.show_test, sheet.test.id)
        }
        if sheet.test.for_all and len(sheet.lacking) < len(sheet.lines):
            links["Propose groups…"] = partial(propose_groups, desk)
        links["Hide"] = partial(self._put_away, "Hide the level check's line", [sheet.test.id])
        self._add_line(f"{sheet.title}. {sheet.progress}.", links)

    def _add_line(self, text: str, links: Mapping[str, Callable[[], object]]) -> None:
        row = ttk.Frame(self.inside, style="White.TFrame")
        row.pack(fill="x")
        actions = ttk.Frame(row, style="White.TFrame")
        actions.pack(side="right")
        for label, command in links.items():
            Link(actions, label, command).pack(side="left", padx=(gap(self, 2), 0))
        WrappedLabel(row, shown(text), "White.TLabel").pack(side="left", fill="x", expand=True)

    def _put_away(self, name: str, ids: Iterable[str]) -> None:
        desk = self._desk
        job = desk.worker.change(name, level_news.put_away, ids)
        desk.change(job, lambda _: desk.say("Level checks are always under Tests."))
