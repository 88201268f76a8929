"""The notice on This Week that another computer needs the upgrade, or has a wrong clock."""

import tkinter as tk
from datetime import datetime
from tkinter import ttk

from hangman.report import sync_summary
from hangman.store.database import Connection
from hangman.store.sync import sync_state
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, gap, shown
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.this_week.cards import WhitePanel


def _read(db: Connection, now: datetime) -> list[str]:
    return sync_summary.computer_warnings(sync_state.heard(db), now)


class ComputerStrip(ttk.Frame):
    """Empty while nothing is amiss."""

    def __init__(self, parent: tk.Misc, desk: Desk) -> None:
        super().__init__(parent, height=1)
        self._desk = desk
        self._panel = WhitePanel(self, theme.GOLD)
        self._text = WrappedLabel(self._panel.inside, "", "White.TLabel")
        self._text.pack(fill="x")

    def refresh(self) -> None:
        desk = self._desk
        desk.jobs.latest(self, desk.worker.read(_read, desk.now()), self._show, desk.warn)

    def _show(self, warnings: list[str]) -> None:
        self._text.configure(text="\n".join(shown(warning, 400) for warning in warnings))
        if warnings:
            self._panel.pack(fill="x", pady=(0, gap(self)))
        else:
            self._panel.pack_forget()
            self.configure(height=1)  # a frame keeps its size when its last child goes
