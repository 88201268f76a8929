"""The desk's window: its pages, its status line, and how a change reaches the database."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from importlib import import_module
from tkinter import ttk
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from hangman.app.classroom import Classroom
from hangman.app.speaker import Speaker
from hangman.app.teacher import overview
from hangman.app.teacher.overview import Overview
from hangman.app.teacher.printing import printouts
from hangman.app.teacher.worker import Worker
from hangman.speech import Voice
from hangman.store.undo import Undone
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import Choice, WrappedLabel, gap, shown
from hangman.ui.kit.dialog import Dialog, front, tell
from hangman.ui.kit.jobs import Jobs
from hangman.ui.kit.scrolling import descendants
from hangman.ui.teacher.desk_styles import add_styles
from hangman.ui.teacher.dialogs import open_large
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.undo_button import UndoButton, is_text_box

if TYPE_CHECKING:
    from hangman.ui.teacher.reports.page import ReportsPage
    from hangman.ui.teacher.tests.page import TestsPage
    from hangman.ui.teacher.words.page import WordsPage

T = TypeVar("T")

_NEWS_SECONDS = 1.0


class _Tab(NamedTuple):
    letter: str  # with which Alt turns to it
    room: str  # under ui/teacher/, whose page.py has the page
    page_class: str


_TABS = {
    "This Week": _Tab("T", "this_week", "ThisWeekPage"),
    "Words": _Tab("W", "words", "WordsPage"),
    "Students": _Tab("u", "students", "StudentsPage"),
    "Tests": _Tab("e", "tests", "TestsPage"),
    "Reports": _Tab("R", "reports", "ReportsPage"),
    "Settings": _Tab("S", "settings", "SettingsPage"),
}


class DeskWindow(Dialog):
    takes_parents_place = True

    def __init__(
        self,
        parent: tk.Misc,
        classroom: Classroom,
        speaker: Speaker,
        on_close: Callable[[], object],
        on_play: Callable[[], object],
    ) -> None:
        super().__init__(parent, "Teacher's Desk", "Close", cancel=None)
        self.dialog_scale = 1  # it needs its room, so neither it nor its dialogs are enlarged
        self.window: tk.Toplevel = self
        self.now = classroom.now
        self.worker = Worker(classroom)
        self.jobs = Jobs(self, self._show_slow)
        self.overview = overview.UNREAD
        self.folder = os.path.expanduser("~")
        self._classroom = classroom
        self._class_id = classroom.class_id
        self._on_close = on_close
        self._on_play = on_play
        self._speaker = speaker
        self._changes_under_way = 0
        self._closing = False
        self._sync_trouble = ""  # the last that the teacher was told of
        self._pages: dict[str, DeskPage] = {}  # those made so far, by their labels
        add_styles(self)
        self._lay_out()
        self._add_tabs()
        open_large(self, self.tabs, 1340, 860)
        self.worker.run(printouts.remove_report)  # a crash may have left one
        self._news = classroom.upkeep.news
        self._news_alarm = Alarm(self, self._look_for_news)
        classroom.upkeep.sync_soon()
        self._look_for_news()
        self.refresh()

    @property
    def page(self) -> DeskPage:
        return self._page_called(self._label)

    @property
    def _label(self) -> str:
        return str(self.tk.call(self.tabs, "tab", "current", "-text"))

    @property
    def voice(self) -> Voice:
        return self._speaker.voice(self.overview.settings.voice)

    def choose_voice(self, name: str) -> None:
        self._speaker.choose(name)

    def show_unit(self, unit_id: int) -> None:
        cast("WordsPage", self._page_called("Words")).turn_to(unit_id)

    def show_test(self, test_id: str, pupil_id: str = "") -> None:
        cast("TestsPage", self._page_called("Tests")).turn_to(test_id, pupil_id)
        self.show_page("Tests")

    def show_student(self, pupil_id: str) -> None:
        cast("ReportsPage", self._page_called("Reports")).turn_to(pupil_id)
        self.show_page("Reports")

    def show_page(self, label: str) -> None:
        self.tk.call(self.tabs, "select", self._holders[label])

    def show_class(self, class_id: str) -> None:
        self._class_id = class_id
        self._read_afresh()

    def say(self, text: str) -> None:
        self.status.configure(text=shown(text), style="Good.TLabel")
        self._retry.pack_forget()

    def hint(self, text: str) -> None:
        if not self._retry.winfo_manager():
            self.status.configure(text=shown(text), style="Muted.TLabel")

    def warn(self, text: str) -> None:
        self.status.configure(text=shown(text), style="Error.TLabel")
        self._retry.pack(side="right", padx=(0, gap(self)), before=self.status)

    def refuse(self, text: str) -> None:
        tell(front(self) or self, "Teacher's Desk", text)

    def refresh(self) -> None:
        reading = self.worker.read(overview.read, self.now().date(), self._class_id)
        self.jobs.latest(self, reading, self._show, self.warn)

    def change(
        self,
        job: Future[T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        def succeed(answer: T) -> None:
            self._changes_under_way -= 1
            self.worker.upkeep.sync_soon()
            self.refresh()
            then(answer)
            if self._closing:
                self.close()

        def fail(sentence: str) -> None:
            self._changes_under_way -= 1
            self._closing = False
            self.refresh()
            (failed or self.refuse)(sentence)

        self._changes_under_way += 1
        self.say("")
        self.jobs.when(job, succeed, fail)

    def undo(self, then: Callable[[], object] = lambda: None) -> None:
        def report(undone: Undone) -> None:
            self.say(undone.sentence)
            then()
            if undone.kept or undone.unerased:
                self.refuse(undone.sentence)

        self._leave_pages()
        if not self._changes_under_way:  # or the button would not yet name what is taken back
            self.change(self.worker.undo(), report)

    def close(self) -> None:
        if not self.winfo_exists() or front(self) not in (self, None):
            self._closing = False
            return
        self._leave_pages()
        self._closing = not any(page.has_unsaved for page in self._pages.values())
        if self._closing and not self._changes_under_way:
            super().close()
            self._on_close()

    def close_and_play(self) -> None:
        self.close()
        if not self.winfo_exists():
            self._classroom.class_id = self.overview.class_id
            self._on_play()

    def destroy(self) -> None:
        self._leave_pages()
        super().destroy()
        self._speaker.stop()
        self.worker.run(printouts.remove_report)
        # When the whole program is ending, the worker must finish before Tk's objects are freed.
        self.worker.close(wait=not self._closing)

    def _lay_out(self) -> None:
        self.body.pack_configure(pady=(gap(self), 0))
        self.buttons.pack_configure(fill="x", pady=gap(self, 0.5))
        ttk.Frame(self.buttons, height=gap(self, 5.5)).pack(side="right")  # room for two lines
        self.ok.configure(style="TButton")
        self.ok.pack_configure(side="right")
        self.undo_button = UndoButton(self.buttons, self)
        self.undo_button.pack(side="left", padx=(0, gap(self, 1.5)))
        self.undo_button.lower()
        self._retry = ttk.Button(self.buttons, text="Try Again", command=self._read_afresh)
        self._slow = ttk.Label(self.buttons, style="Muted.TLabel")
        self._slow.pack(side="right", padx=gap(self))
        self.status = WrappedLabel(self.buttons)
        self.status.configure(font=theme.font(self, theme.SMALL))
        self.status.pack(side="left", fill="x", expand=True)
        self.tabs = ttk.Notebook(self.body, style="Desk.TNotebook")
        self.tabs.pack(fill="both", expand=True)
        self.classes = Choice[str](self.body, 14, self.show_class)
        for sequence in ("<Return>", "<KP_Enter>"):
            self.bind(sequence, self._press_button)

    def _add_tabs(self) -> None:
        self._holders = {label: ttk.Frame(self) for label in _TABS}
        for label, tab in _TABS.items():
            self.tabs.add(self._holders[label], text=label, underline=label.index(tab.letter))
        self.tabs.enable_traversal()
        self.tabs.bind("<<NotebookTabChanged>>", self._on_tab_changed)
        self.bind("<<Paste>>", self._on_paste)

    def _page_called(self, label: str) -> DeskPage:
        """A page is loaded and made when it is first wanted, so that the desk opens at once."""
        if label not in self._pages:
            tab = _TABS[label]
            module = import_module(f"{__package__}.{tab.room}.page")
            page: DeskPage = getattr(module, tab.page_class)(self)
            page.pack(in_=self._holders[label], fill="both", expand=True)
            self.buttons.lift()  # Tab goes by the stacking order, and should reach Close last
            self._pages[label] = page
        return self._pages[label]

    def _on_tab_changed(self, _event: object) -> None:
        self._page_called(self._label)
        self._read_afresh()

    def _leave_pages(self) -> None:
        for page in self._pages.values():
            page.leave()

    def _press_button(self, event: tk.Event[tk.Misc]) -> None:
        """Enter presses the button that has the focus. Unlike in a dialog, it closes nothing."""
        if isinstance(event.widget, ttk.Button):
            event.widget.invoke()

    def _on_paste(self, event: tk.Event[tk.Misc]) -> None:
        if not is_text_box(event.widget):
            self.page.paste()

    def _show(self, found: Overview) -> None:
        self.overview = found
        if self._retry.winfo_manager():
            self.say("")
        self.classes.show(((each.id, each.label) for each in found.school.classes), found.class_id)
        if len(found.school.classes) > 1:
            self.classes.place(relx=1, anchor="ne")
        else:
            self.classes.place_forget()
        for widget in descendants(self):
            if isinstance(widget, UndoButton):
                widget.show(found.undo_name)
        self.page.show(found)

    def _look_for_news(self) -> None:
        """Show what a sync has brought, but never under a teacher who is typing."""
        self._news_alarm.set(_NEWS_SECONDS)
        upkeep = self.worker.upkeep
        typing = self.tk.call("winfo", "class", self.tk.call("focus") or self) in ("TEntry", "Text")
        if upkeep.news != self._news and front(self) in (self, None) and not typing:
            self._news = upkeep.news
            self.refresh()
        if upkeep.trouble != self._sync_trouble:
            self._sync_trouble = upkeep.trouble
            self.hint(upkeep.trouble)

    def _show_slow(self, slow: bool) -> None:
        self._slow.configure(text="Working…" if slow else "")

    def _read_afresh(self) -> None:
        self.say("")
        self.refresh()
