"""The Settings page: the class's settings, and the database as a whole."""

import os
from collections.abc import Mapping
from functools import partial
from tkinter import filedialog, ttk
from typing import Any

from hangman.app.teacher.overview import Overview
from hangman.core.game.round import USUAL_MISSES
from hangman.report import sync_summary
from hangman.report.merge_summary import sentences
from hangman.speech import LANGUAGES
from hangman.store import odd_rows
from hangman.store.backups import backup
from hangman.store.school import settings
from hangman.store.sync.merge import merge
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, WrappedLabel, add_button, gap, shown
from hangman.ui.kit.dialog import front, tell
from hangman.ui.pictures import PICTURES
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm, ask_paths
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.settings.pin import SetPinDialog
from hangman.ui.teacher.settings.sync_dialog import SyncDialog
from hangman.ui.teacher.settings.voice_chooser import VoiceChooser

# A setting's name in the database: its label, and each value's.
_SETTINGS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "picture": (
        "Picture",
        {"": "Pupils choose"} | {name: f"Locked: {label}" for name, label in PICTURES.items()},
    ),
    "misses": (
        "Misses allowed",
        {n: f"{n}" + " (usual)" * (n == USUAL_MISSES) for n in range(3, 16)},
    ),
    "minesweeper": (
        "Minesweeper",
        {"earned": "Earned by practicing", "always": "Always open", "off": "Off"},
    ),
    "locked": ("Class list", {False: "Pupils may add their names", True: "Locked"}),
    "by_surname": ("Name order", {False: "By first name", True: "By surname"}),
    "ignore_accents": ("Accents", {False: "Must be right", True: "Ignored"}),
    "ignore_capitals": ("Capitals", {False: "Must be right", True: "Ignored"}),
    "voice": ("Language", LANGUAGES),
}
_KINDS = [("Hangman databases", "*.db"), ("All files", "*")]


class SettingsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        rules, files = self.add_halves("The class", "The database")
        self._form = ttk.Frame(rules)
        self._form.pack(fill="x")
        self._form.columnconfigure(1, weight=1)
        self.choices: dict[str, Choice[Any]] = {}
        for name, (label, _) in _SETTINGS.items():
            row = self._add_line(label)
            self.choices[name] = Choice(row, 8, partial(self._save, name))
            self.choices[name].pack(side="left", fill="x", expand=True)
        self._voices = VoiceChooser(self._add_line("Voice"), self)
        row = self._add_line("PIN")
        self._set_pin = add_button(row, "Set PIN…", partial(SetPinDialog, desk))
        self._remove_pin = add_button(row, "Remove PIN", partial(self._save, "pin", ""))
        for text, command, note in (
            (
                "Sync…",
                partial(SyncDialog, desk),
                "Share everything with other computers, through a folder.",
            ),
            ("Merge…", self._merge, "Gather pupils and results from other computers' files."),
            ("Back Up…", self._back_up, "Save a copy of all words, pupils and results."),
            ("Restore…", self._restore, "Go back to a backup. What it replaces is kept."),
        ):
            self.offer(files, text, command, note)
        self._where = WrappedLabel(files, "", "Small.Muted.TLabel")
        self._where.pack(fill="x")
        self._show_odd_rows([])

    def show(self, overview: Overview) -> None:
        for name, (_, labels) in _SETTINGS.items():
            value = getattr(overview.settings, name)
            # A value typed in some SQLite tool is shown as it is.
            self.choices[name].show({**labels, value: labels.get(value, str(value))}.items(), value)
        self._voices.show()
        self._set_pin.configure(text="Change PIN…" if overview.settings.pin else "Set PIN…")
        enable(self._remove_pin, bool(overview.settings.pin))
        self.desk.jobs.when(self.worker.read(odd_rows.find), self._show_odd_rows, self.desk.warn)

    def _show_odd_rows(self, found: list[odd_rows.OddRows]) -> None:
        where = f"Everything is kept in {shown(self.worker.database.path)}, and copied daily."
        self._where.configure(
            text="\n".join([where, *map(shown, sync_summary.odd_rows(found)[:2])])
        )

    def _add_line(self, label: str) -> ttk.Frame:
        line, space = self._form.grid_size()[1], (0, gap(self, 0.75))
        ttk.Label(self._form, text=label).grid(row=line, sticky="w", padx=space, pady=space)
        row = ttk.Frame(self._form)
        row.grid(row=line, column=1, sticky="ew", pady=space)
        return row

    def _save(self, name: str, value: Any) -> None:
        job = self.worker.write(
            partial(settings.save, **{name: value}), self.desk.overview.class_id
        )
        self.desk.change(job, lambda _: self.desk.say("Saved."))

    def _merge(self) -> None:
        title = "Merge Other Computers' Files"
        if paths := ask_paths(
            self.desk, filedialog.askopenfilenames, title=title, filetypes=_KINDS
        ):
            job = self.worker.run(merge, self.worker.database, paths)
            self.desk.change(job, lambda merged: self._tell("Merge", *sentences(merged)))

    def _back_up(self) -> None:
        paths = ask_paths(
            self.desk,
            filedialog.asksaveasfilename,
            title="Back Up",
            filetypes=_KINDS,
            initialfile=f"hangman-backup-{self.desk.now():%Y-%m-%d}.db",
            defaultextension=".db",
        )
        if paths:
            job = self.worker.run(backup.back_up, self.worker.database, paths[0])
            self.desk.change(job, lambda _: self.desk.say(f"Backed up to {paths[0]}"))

    def _restore(self) -> None:
        def restored(kept: str) -> None:
            where = [f"What it replaced is kept in {kept}."] if kept else []
            self._tell("Restore", "The backup is restored.", *where)

        options = {"title": "Restore a Backup", "filetypes": _KINDS}
        for path in ask_paths(self.desk, filedialog.askopenfilename, **options):
            said = [
                f"Restore {shown(os.path.basename(path))}?",
                "All words, pupils, results and settings, with any PIN, become the backup's. "
                "A copy of today's is kept.",
                "If this computer syncs, the others go back to the backup's words, plans and "
                "settings too, and newer results return.",
            ]
            what = self.worker.database, path, self.desk.now()
            work = partial(self.worker.run, backup.restore, *what)
            Confirm(self.desk, "Restore", said, "Restore", work, restored)

    def _tell(self, title: str, *paragraphs: str) -> None:
        tell(front(self) or self.desk.window, title, "\n\n".join(paragraphs))
