"""Sync…: choosing the folder, seeing which computers use it, and stopping."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from tkinter import filedialog, ttk
from typing import TypeVar

from hangman.core.letters import key
from hangman.report import sync_summary
from hangman.report.tables import counted, listed
from hangman.store.school import classes
from hangman.store.sync import exchange, sync_state
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, gap, shown
from hangman.ui.kit.dialog import Dialog, confirm
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, ask_paths, open_large

T = TypeVar("T")

_HOW = (
    "Choose one folder on each computer: on a network drive, on a USB stick, or in OneDrive, "
    "Google Drive or Syncthing. Words, plans, tests, students and results then reach them all by "
    "themselves."
)
_PRIVACY = "The folder holds children's names and results. Anyone who can open it can read them."
_ONE_PIN = (
    "These computers have a PIN, which will take the place of any on this one. Find it out before "
    "you join, or you will be locked out of this desk."
)
_MOST_LINES = 4


class _JoinDialog(JobDialog[None]):
    """Two classes with no name become one for good, so a second teacher can name hers first."""

    def __init__(
        self, desk: Desk, said: list[str], preview: exchange.FolderPreview, join: Callable[[], None]
    ) -> None:
        super().__init__(desk, "Sync", "Join")
        self._join = join
        there = {key(name) for names in preview.classes.values() for name in names}
        ours = desk.overview.pupils
        shared = sum(key(pupil.name) in there for pupil in ours)
        self.add_text("\n".join(said))
        self.add_text(
            f"This computer has {counted(len(ours), 'student')}, with {shared or 'none'} of those "
            "names. If yours is a different class, name it to keep it apart. If it is the same "
            "class, leave the name blank.",
            "Strong.TLabel",
        )
        self.name = self.add_field("Your class's name, such as Room 9", width=36)
        self.open(self.name)

    def submit(self) -> None:
        if self.name.text.strip():
            super().submit()
        else:
            self.close()
            self._join()

    def work(self) -> Future[None]:
        class_id = self.desk.overview.class_id
        return self.worker.change("Name the class", classes.rename_class, class_id, self.name.text)

    def done(self, answer: None) -> None:
        self._join()


class SyncDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Sync", "Close", cancel=None)
        self._desk = desk
        self._database = desk.worker.database
        self._upkeep = desk.worker.upkeep
        self._status = sync_state.SyncStatus("", {}, {})
        self.ok.configure(style="TButton")
        self.heading = WrappedLabel(self.body, "", "Strong.TLabel")
        self.heading.pack(fill="x")
        WrappedLabel(self.body, _PRIVACY, "Small.Muted.TLabel").pack(fill="x", pady=gap(self, 0.5))
        row = ttk.Frame(self.body)
        row.pack(fill="x", pady=(gap(self, 0.5), gap(self)))
        self._choose = add_button(row, "Choose Folder…", self._choose_folder)
        self._again = add_button(row, "Sync Now", self._sync_now)
        self._stop = add_button(row, "Stop Syncing", self._stop_syncing)
        self.news = WrappedLabel(self.body)
        self.news.configure(font=theme.font(self, theme.SMALL))
        self.news.pack(side="bottom", fill="x", pady=(gap(self), 0))
        columns = [
            ListColumn("Computer", 220),
            ListColumn("Last heard from", 180),
            ListColumn("To put right", 220),
        ]
        self.computers = RowList(self.body, columns, "No computers yet.")
        self.computers.pack(fill="both", expand=True)
        open_large(self, self._choose, 760, 560)
        self._read(self._upkeep.trouble)

    def _read(self, trouble: str = "", said: list[str] | None = None) -> None:
        job = self._desk.worker.read(sync_state.status)
        show = partial(self._show, trouble, said or [])
        self._desk.jobs.latest(self, job, show, self._say_trouble)

    def _show(self, trouble: str, said: list[str], status: sync_state.SyncStatus) -> None:
        self._status = status
        where = f"This computer syncs through {shown(status.folder)}"
        self.heading.configure(text=where if status.folder else _HOW)
        self.heading.configure(style="Strong.TLabel" if status.folder else "TLabel")
        computers = sync_summary.computer_lines(status.heard, self._desk.now())
        self.computers.show(Row(place, line) for place, line in enumerate(computers))
        news = dict.fromkeys([trouble, *said, *sync_summary.flaws(status.flawed)])
        lines = [line for line in news if line]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [f"And {len(lines) - _MOST_LINES} more."]
        self._say("\n".join(lines), "Error.TLabel" if trouble else "TLabel")

    def _say(self, text: str, style: str, working: bool = False) -> None:
        self.news.configure(text=theme.displayable(text), style=style)
        enable(self._choose, not working)
        enable(self._again, not working and bool(self._status.folder))
        enable(self._stop, bool(self._status.folder))

    def _say_trouble(self, sentence: str) -> None:
        self._say(sentence, "Error.TLabel")

    def _follow(self, job: Future[T], doing: str, then: Callable[[T], object]) -> None:
        self._say(doing, "Muted.TLabel", working=True)
        self._desk.jobs.latest(self, job, then, self._read, "action")

    def _choose_folder(self) -> None:
        options = {"title": "Choose the Sync Folder", "mustexist": True}
        for folder in ask_paths(self._desk, filedialog.askdirectory, **options):
            job = self._desk.worker.on_upkeep_thread(exchange.preview, folder)
            self._follow(job, "Looking in the folder…", partial(self._ask_to_join, folder))

    def _ask_to_join(self, folder: str, preview: exchange.FolderPreview) -> None:
        def join() -> None:
            job = self._desk.worker.on_upkeep_thread(
                exchange.join, self._database, folder, self._desk.now()
            )
            self._follow(job, "Syncing…", self._synced)

        self._say("", "TLabel")
        said = [f"Sync through {shown(folder)}?", "\n".join(sync_summary.whose(preview))]
        if not preview.files:
            confirm(self, "Sync", "\n\n".join(said), "Start Syncing", join)
            return
        computers = listed(sorted(preview.heard), 6) or "none that can be read yet"
        said.append(f"Computers: {computers}.")
        if preview.has_pin:
            said.append(_ONE_PIN)
        overview = self._desk.overview
        is_unnamed = not any(each.name for each in overview.school.classes)
        if is_unnamed and overview.pupils and not self._status.heard:
            _JoinDialog(self._desk, said, preview, join)
        else:
            said.append("This computer's words, classes and students will be shared with theirs.")
            confirm(self, "Sync", "\n\n".join(said), "Join", join)

    def _sync_now(self) -> None:
        job = self._desk.worker.on_upkeep_thread(exchange.sync, self._database, self._desk.now())
        self._follow(job, "Syncing…", self._synced)

    def _synced(self, synced: exchange.Synced) -> None:
        self._upkeep.trouble = str(synced.unsent or "")
        self._upkeep.news += 1
        self._read(self._upkeep.trouble, sync_summary.sentences(synced))

    def _stop_syncing(self) -> None:
        def stopped(_: None) -> None:
            self._upkeep.trouble = ""
            self._read(
                said=["Syncing has stopped. This computer and the folder keep all they have."]
            )

        self._follow(self._desk.worker.run(exchange.stop, self._database), "Stopping…", stopped)
