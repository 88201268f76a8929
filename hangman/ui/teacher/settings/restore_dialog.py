"""Restore: choosing a backup, and saying what restoring it will do."""

import os
from concurrent.futures import Future
from functools import partial
from tkinter import filedialog

from hangman.app.teacher.settings import restore as restoring
from hangman.store.backups import backup
from hangman.ui.kit.controls import Tick, shown
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, ask_paths, open_when

DATABASE_FILES = [("Hangman databases", "*.db"), ("All files", "*")]
_WIDTH = 700  # wide, so that a long warning takes few lines on a small screen


def restore(desk: Desk) -> None:
    chooser = filedialog.askopenfilename
    for path in ask_paths(desk, chooser, title="Restore a Backup", filetypes=DATABASE_FILES):
        preview = desk.worker.run(backup.preview, desk.worker.database, path)
        open_when(desk, preview, partial(RestoreDialog, desk, path))


class RestoreDialog(JobDialog[str]):
    def __init__(self, desk: Desk, path: str, preview: backup.RestorePreview) -> None:
        super().__init__(desk, "Restore", "Restore")
        self._path = path
        self.add_text(f"Restore {shown(os.path.basename(path))}?", "Strong.TLabel")
        for paragraph in restoring.consequences(preview):
            self.add_text(paragraph, width=_WIDTH)
        self.with_erased = Tick(self.body, "Bring them back too", True)
        if preview.erased:
            self.with_erased.pack(anchor="w")
        self.open(self.buttons.winfo_children()[-1])  # so that Enter alone means Cancel

    def work(self) -> Future[str]:
        database, with_erased = self.worker.database, bool(self.with_erased.value)
        return self.worker.run(
            restoring.restore, database, self._path, self.desk.now(), with_erased
        )

    def done(self, answer: str) -> None:
        kept = f" What was here before is kept in {os.path.basename(answer)}." if answer else ""
        self.desk.say(f"The backup is restored.{kept}")
