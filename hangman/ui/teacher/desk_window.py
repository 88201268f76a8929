"""The desk's window: its pages, its status line, and how a change reaches the database."""

import os
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from tkinter import ttk
from typing import TypeVar

from hangman.app.classroom import Classroom
from hangman.app.speaker import Speaker
from hangman.app.teacher import overview
from hangman.app.teacher.overview import Overview
from hangman.app.teacher.printing import printouts
from hangman.app.teacher.worker import Worker
from hangman.speech import Voice
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import Choice, WrappedLabel, gap, shown
from hangman.ui.kit.dialog import Dialog, front, tell
from hangman.ui.kit.jobs import Jobs
from hangman.ui.teacher.desk_styles import add_styles
from hangman.ui.teacher.dialogs import open_large
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.reports.page import ReportsPage
from hangman.ui.teacher.settings.page import SettingsPage
from hangman.ui.teacher.students.page import PupilsPage
from hangman.ui.teacher.tests.paper_page import PaperPage
from hangman.ui.teacher.this_week.page import ThisWeekPage
from hangman.ui.teacher.words.page import WordsPage

T = TypeVar("T")

_NEWS_SECONDS = 1.0


class DeskWindow(Dialog):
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
        self._classroom, self._class_id = classroom, classroom.class_id
        self.folder = os.path.expanduser("~")
        self._on_close, self._on_play = on_close, on_play
        self._speaker = speaker
        self._changes = 0
        self._closing = False
        self._told = ""  # the last trouble with syncing
        add_styles(self)
        self._lay_out()
        self.words_page = WordsPage(self)
        for label, page in {
            "&This Week": ThisWeekPage(self),
            "&Words": self.words_page,
            "&Pupils": PupilsPage(self),
            "&Reports": ReportsPage(self),
            "P&aper": PaperPage(self),
            "&Settings": SettingsPage(self),
        }.items():
            self.tabs.add(page, text=label.replace("&", ""), underline=label.index("&"))
        self.buttons.lift()  # Tab goes by the stacking order, and should reach Close last
        self.tabs.enable_traversal()
        self.tabs.bind("<<NotebookTabChanged>>", lambda _: self._try_again())
        open_large(self, self.tabs, 1280, 860)
        self.worker.run(printouts.remove_report)  # a crash may have left one
        self._news, self._news_alarm = classroom.upkeep.news, Alarm(self, self._look_for_news)
        classroom.upkeep.sync_soon()
        self._look_for_news()
        self.refresh()

    @property
    def page(self) -> DeskPage:
        page: DeskPage = self.nametowidget(self.tk.call(self.tabs, "select"))
        return page

    @property
    def voice(self) -> Voice:
        return self._speaker.voice(self.overview.settings.voice)

    def choose_voice(self, name: str) -> None:
        self._speaker.choose(name)

    def show_unit(self, unit_id: int) -> None:
        self.words_page.turn_to(unit_id)

    def show_page(self, label: str) -> None:
        pages = map(str, self.tk.splitlist(self.tk.call(self.tabs, "tabs")))
        wanted = (p for p in pages if str(self.tk.call(self.tabs, "tab", p, "-text")) == label)
        self.tk.call(self.tabs, "select", next(wanted))

    def show_class(self, class_id: str) -> None:
        self._class_id = class_id
        self._try_again()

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
            self._changes -= 1
            self.worker.upkeep.sync_soon()
            self.refresh()
            then(answer)
            if self._closing:
                self.close()

        def fail(sentence: str) -> None:
            self._changes -= 1
            self._closing = False
            self.refresh()
            (failed or self.refuse)(sentence)

        self._changes += 1
        self.say("")
        self.jobs.when(job, succeed, fail)

    def close(self) -> None:
        if not self.winfo_exists() or front(self) not in (self, None):
            self._closing = False
            return
        self.words_page.leave()
        self._closing = not self.words_page.words.unsaved
        if self._closing and not self._changes:
            super().close()
            self._on_close()

    def close_and_play(self) -> None:
        self.close()
        if not self.winfo_exists():
            self._classroom.class_id = self.overview.class_id
            self._on_play()

    def destroy(self) -> None:
        self.words_page.leave()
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
        self._retry = ttk.Button(self.buttons, text="Try Again", command=self._try_again)
        self._slow = ttk.Label(self.buttons, style="Muted.TLabel")
        self._slow.pack(side="right", padx=gap(self))
        self.status = WrappedLabel(self.buttons)
        self.status.configure(font=theme.font(self, theme.SMALL))
        self.status.pack(side="left", fill="x", expand=True)
        self.tabs = ttk.Notebook(self.body, style="Desk.TNotebook")
        self.tabs.pack(fill="both", expand=True)
        self.classes = Choice[str](self.body, 14, self.show_class)
        for sequence in ("<Return>", "<KP_Enter>"):  # Enter presses a button, and closes nothing
            self.bind(sequence, lambda e: isinstance(e.widget, ttk.Button) and e.widget.invoke())

    def _show(self, found: Overview) -> None:
        self.overview = found
        if self._retry.winfo_manager():
            self.say("")
        self.classes.show(((each.id, each.label) for each in found.school.classes), found.class_id)
        if len(found.school.classes) > 1:
            self.classes.place(relx=1, anchor="ne")
        else:
            self.classes.place_forget()
        self.page.show(found)

    def _look_for_news(self) -> None:
        """Show what a sync has brought, but never under a teacher who is typing."""
        self._news_alarm.set(_NEWS_SECONDS)
        upkeep = self.worker.upkeep
        typing = self.tk.call("winfo", "class", self.tk.call("focus") or self) in ("TEntry", "Text")
        if upkeep.news != self._news and front(self) in (self, None) and not typing:
            self._news = upkeep.news
            self.refresh()
        if upkeep.trouble != self._told:
            self._told = upkeep.trouble
            self.hint(upkeep.trouble)

    def _show_slow(self, slow: bool) -> None:
        self._slow.configure(text="Working…" if slow else "")

    def _try_again(self) -> None:
        self.say("")
        self.refresh()
