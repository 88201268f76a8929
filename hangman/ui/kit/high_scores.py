"""The High Scores dialog of any game."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from hangman.app import high_scores
from hangman.app.classroom import Classroom
from hangman.core.game.stopwatch import minutes_and_seconds
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.table import ListColumn, Row, RowList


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
        figures = [ListColumn(name, 90, anchor="center") for name in ("Place", *counts, "Time")]
        columns = [*figures, ListColumn("Date", 170, anchor="center")]
        for title, table in tables.items():
            empty = f"No scores yet. Win a game at {title}!"
            scores = RowList(tabs, columns, empty, height=high_scores.SHOWN)
            scores.tree.configure(selectmode="none")
            rows = []
            for place, (score, day) in enumerate(high_scores.best(classroom, table), 1):
                *counted, seconds = score
                cells = place, *counted, minutes_and_seconds(seconds), day
                rows.append(Row(place, [str(cell) for cell in cells]))
            scores.show(rows)
            tabs.add(scores, text=title)
            if title == playing:
                tabs.tk.call(tabs, "select", scores)  # Notebook.select has no type hints
        self.open(tabs)
