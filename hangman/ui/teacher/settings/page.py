"""The Settings page: the few settings that a teacher changes, with the rest under More."""

from functools import partial
from tkinter import filedialog, ttk

from hangman.app.teacher.overview import Overview
from hangman.report import sync_summary
from hangman.report.merge_summary import sentences
from hangman.store import odd_rows
from hangman.store.backups import backup
from hangman.store.school import settings
from hangman.store.sync.merge import merge
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.dialog import front, tell
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import ask_paths
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.settings.choices import COMMON, SettingsForm
from hangman.ui.teacher.settings.pin import SetPinDialog
from hangman.ui.teacher.settings.restore_dialog import DATABASE_FILES, restore
from hangman.ui.teacher.settings.spelling_dialog import SpellingDialog
from hangman.ui.teacher.settings.sync_dialog import SyncDialog

_MOST_ODD_ROWS = 2


class SettingsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        top = add_row(self)
        self.more = MenuButton(top, "More", self._more_entries)
        self.more.pack(side="right")
        intro = "Changes are saved at once. Voices, syncing and backups are under More."
        ttk.Label(top, text=intro, style="Small.Muted.TLabel").pack(side="left")
        self.form = SettingsForm(self, desk, COMMON, lambda job: self.change(job, "Saved."))
        self.form.pack(fill="x")
        place = self.form.add_line("PIN", "Keeps children out of this desk.")
        self._pin_button = add_button(place, "Set PIN…", partial(SetPinDialog, desk))
        self._where = WrappedLabel(self, "", "Small.Muted.TLabel")
        self._where.pack(side="bottom", fill="x", pady=gap(self))
        self._show_odd_rows([])

    def show(self, overview: Overview) -> None:
        self.form.show(overview.settings)
        self._pin_button.configure(text="Change PIN…" if overview.settings.pin else "Set PIN…")
        self.ask("odd rows", self.worker.read(odd_rows.find), self._show_odd_rows)

    def _more_entries(self) -> list[MenuEntry]:
        has_pin = bool(self.desk.overview.settings.pin)
        return [
            MenuEntry("Spelling and Voice…", partial(SpellingDialog, self.desk)),
            MenuEntry("Remove PIN", self._remove_pin, enabled=lambda: has_pin),
            SEPARATOR,
            MenuEntry("Sync…", partial(SyncDialog, self.desk)),
            MenuEntry("Merge…", self._merge),
            SEPARATOR,
            MenuEntry("Back Up…", self._back_up),
            MenuEntry("Restore…", partial(restore, self.desk)),
        ]

    def _show_odd_rows(self, found: list[odd_rows.OddRows]) -> None:
        where = f"Everything is kept in {self.worker.database.path}, and copied daily."
        lines = [where, *sync_summary.odd_rows(found)[:_MOST_ODD_ROWS]]
        self._where.configure(text="\n".join(map(shown, lines)))

    def _remove_pin(self) -> None:
        job = self.worker.change("Remove the PIN", partial(settings.save, pin=""))
        self.change(job, "The desk no longer asks for a PIN.")

    def _merge(self) -> None:
        title = "Merge Other Computers' Files"
        paths = ask_paths(
            self.desk, filedialog.askopenfilenames, title=title, filetypes=DATABASE_FILES
        )
        if paths:
            job = self.worker.run(merge, self.worker.database, paths)
            self.desk.change(job, lambda merged: self._tell("Merge", *sentences(merged)))

    def _back_up(self) -> None:
        for path in ask_paths(
            self.desk,
            filedialog.asksaveasfilename,
            title="Back Up",
            filetypes=DATABASE_FILES,
            initialfile=f"hangman-backup-{self.desk.now():%Y-%m-%d}.db",
            defaultextension=".db",
        ):
            job = self.worker.run(backup.back_up, self.worker.database, path)
            self.change(job, f"Backed up to {path}")

    def _tell(self, title: str, *paragraphs: str) -> None:
        tell(front(self) or self.desk.window, title, "\n\n".join(paragraphs))
