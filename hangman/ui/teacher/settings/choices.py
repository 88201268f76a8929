"""The settings that are chosen from a list, and the form that shows them and saves each at once."""

import tkinter as tk
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from tkinter import ttk
from typing import Any, NamedTuple

from hangman.core.game.round import USUAL_MISSES
from hangman.speech import LANGUAGES
from hangman.store.school import settings
from hangman.ui.kit.controls import Choice, WrappedLabel, gap
from hangman.ui.pictures import PICTURES
from hangman.ui.teacher.desk import Desk


class SettingChoice(NamedTuple):
    field: str  # of settings.Settings
    label: str
    values: Mapping[Any, str]  # each with its label
    note: str


_MISSES = {number: str(number) for number in range(3, 16)}
_STRICTNESS = {False: "Must be right", True: "Ignored"}

COMMON = (
    SettingChoice(
        "locked",
        "New Name",
        {False: "On", True: "Off"},
        "When it is on, a child who is not on the class list can add their name.",
    ),
    SettingChoice(
        "by_surname",
        "Name order",
        {False: "By first name", True: "By last name"},
        "For the desk, the reports and the gradebook.",
    ),
    SettingChoice(
        "picture",
        "Picture",
        {"": "Students choose"} | {name: f"Always: {label}" for name, label in PICTURES.items()},
        "What is drawn with each miss. Choose one to keep the gallows out of your room.",
    ),
    SettingChoice(
        "misses",
        "Misses allowed",
        _MISSES | {USUAL_MISSES: f"{USUAL_MISSES} (usual)"},
        "The wrong letters that end a round of hangman.",
    ),
    SettingChoice(
        "minesweeper",
        "Minesweeper",
        {"earned": "Earned by practicing", "always": "Always open", "off": "Off"},
        "A short break after the day's practice.",
    ),
)
RARE = (
    SettingChoice("ignore_capitals", "Capitals", _STRICTNESS, "Whether texas counts for Texas."),
    SettingChoice("ignore_accents", "Accents", _STRICTNESS, "Whether cafe counts for café."),
    SettingChoice("voice", "Language", LANGUAGES, "The language in which words are spoken."),
)


class SettingsForm(ttk.Frame):
    """A line for each setting: its label, its control, and a note on what it does."""

    def __init__(
        self,
        parent: tk.Misc,
        desk: Desk,
        offered: tuple[SettingChoice, ...],
        follow: Callable[[Future[None]], object],
    ) -> None:
        """`follow` is given the job that saves each change."""
        super().__init__(parent)
        self._desk = desk
        self._follow = follow
        self._offered = offered
        self.columnconfigure(2, weight=1)
        self.choices: dict[str, Choice[Any]] = {}
        for setting in offered:
            place = self.add_line(setting.label, setting.note)
            self.choices[setting.field] = Choice(place, 24, partial(self._save, setting))
            self.choices[setting.field].pack(fill="x")

    def add_line(self, label: str, note: str) -> ttk.Frame:
        """Add a line, and return the place for its control."""
        row, space = self.grid_size()[1], gap(self)
        ttk.Label(self, text=label, style="Strong.TLabel").grid(row=row, column=0, sticky="w")
        place = ttk.Frame(self)
        place.grid(row=row, column=1, sticky="ew", padx=2 * space, pady=space)
        WrappedLabel(self, note, "Small.Muted.TLabel").grid(row=row, column=2, sticky="ew")
        return place

    def show(self, stored: settings.Settings) -> None:
        for setting in self._offered:
            value = getattr(stored, setting.field)
            labels = dict(setting.values)
            labels.setdefault(value, str(value))  # it may have been typed in some SQLite tool
            self.choices[setting.field].show(labels.items(), value)

    def _save(self, setting: SettingChoice, value: Any) -> None:
        worker, class_id = self._desk.worker, self._desk.overview.class_id
        save = partial(settings.save, **{setting.field: value})
        self._follow(worker.change(f"Change {setting.label}", save, class_id))
