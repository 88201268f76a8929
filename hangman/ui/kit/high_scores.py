"""The High Scores dialog of any game."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from hangman.app import high_scores
from hangman.app.classroom import Classroom
from hangman.core.game.stopwatch import minutes_and_seconds
from hangman.ui.kit import theme
from hangman.ui.kit.dialog import Dialog


class HighScores(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        classroom: Classroom,
        tables: Mapping[str, str],
        playing: str | None,
        counts: Sequence[str] = (),
    ) -> None:
        """`tables` maps each tab to its table, and the tab of the level in play opens first.

        A score's figures are the `counts`, then seconds.
        """
        super().__init__(parent, "High Scores", "Close", cancel=None)
        tabs = ttk.Notebook(self.body)
        tabs.pack()
        tabs.enable_traversal()
        headings = ("Place", *counts, "Time", "Date")
        for title, table in tables.items():
            rows = ttk.Treeview(
                tabs, columns=headings, show="headings", height=high_scores.SHOWN, selectmode="none"
            )
            for heading in headings:
                width = theme.px(self, 440 // (len(headings) + 1) * (1 + (heading == "Date")))
                rows.heading(heading, text=heading)
                rows.column(heading, width=width, anchor="center")
            best = high_scores.best(classroom, table)
            for place, ((*figures, seconds), day) in enumerate(best, 1):
                rows.insert("", "end", values=(place, *figures, minutes_and_seconds(seconds), day))
            if not best:
                empty = f"No scores yet. Win a game at {title}!"
                label = ttk.Label(rows, text=empty, style="Muted.TLabel", background=theme.CARD)
                label.place(relx=0.5, rely=0.5, anchor="center")
            tabs.add(rows, text=title)
            if title == playing:
                tabs.tk.call(tabs, "select", rows)  # Notebook.select has no type hints
        self.open(tabs)
