"""Game > Class Game: choosing the class, the teams and the words."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from hangman.app.teacher import class_words
from hangman.core.game.class_game import POINTS_A_LETTER, POINTS_TO_SOLVE, TEAM_COUNTS
from hangman.core.refusal import Refusal
from hangman.core.school.classes import SchoolClass
from hangman.ui.kit import theme
from hangman.ui.kit.button_grid import ButtonGrid
from hangman.ui.kit.buttons import ButtonRow, Offer, check_box, zoomed
from hangman.ui.kit.screen import StageScreen
from hangman.ui.play.class_game import ClassGameScreen
from hangman.ui.play.form_screen import FormShell

_TITLE = 16, 8, 468, 46
_RULES = (
    f"Guess a letter: {POINTS_A_LETTER} point for each blank it fills.\n"
    f"Spell the word: {POINTS_TO_SOLVE} points for each blank left."
)


class ClassChoiceScreen(StageScreen):
    shell: FormShell

    def __init__(self, shell: FormShell, classes: list[SchoolClass]) -> None:
        super().__init__(shell)
        self._classes = classes

    def enter(self) -> None:
        super().enter()
        self.stage.caption(_TITLE, "Which class?", theme.LETTER, theme.ACCENT, bold=True)
        grid, room = ButtonGrid(self.stage, self._pick), (468, 390)
        self.stage.put(grid, (19, 70, *room))
        grid.show([each.label for each in self._classes], room)
        grid.focus_first()

    def _pick(self, place: int) -> None:
        self.shell.visit.classroom.class_id = self._classes[place].id
        self.shell.show(ClassSetupScreen(self.shell))


class ClassSetupScreen(StageScreen):
    shell: FormShell
    footer = "Nothing is recorded."

    def __init__(self, shell: FormShell, teams: int = TEAM_COUNTS[0]) -> None:
        super().__init__(shell)
        self._teams, self._hardest = teams, False

    def enter(self) -> None:
        super().enter()
        stage, shell = self.stage, self.shell
        stage.caption(_TITLE, "Class Game", theme.LETTER, theme.ACCENT, bold=True)
        stage.caption((16, 56, 468, 66), _RULES, theme.HEADING)
        row = ButtonRow(stage, (13, 140, 474, 60), theme.HEADING)
        offers = [Offer(f"{count} Teams", partial(self._set_teams, count)) for count in TEAM_COUNTS]
        self._team_buttons = dict(zip(TEAM_COUNTS, row.offer(*offers), strict=True))
        row = ButtonRow(stage, (13, 216, 474, 60), theme.HEADING)
        self._this_week, self._hardest_words = row.offer(
            Offer("This Week", partial(self._set_words, hardest=False)),
            Offer("Hardest Words", partial(self._set_words, hardest=True)),
        )
        self._message = stage.caption((16, 286, 468, 60), color=theme.WRONG)
        self._full = tk.BooleanVar(stage)
        check_box(
            stage,
            (16, 356, 200, 30),
            "Full screen",
            self._full,
            lambda: shell.set_options(full_screen=self._full.get()),
        )
        row = ButtonRow(stage, (13, 400, 474, 56), theme.TITLE)
        _, self._start = row.offer(
            Offer("Cancel", shell.go_home), Offer("Start", self._begin, main=True)
        )
        self._start.focus_set()

    def show(self) -> None:
        super().show()
        self._full.set(self.shell.options.full_screen)
        for count, made in self._team_buttons.items():
            self._mark(made, count == self._teams)
        self._mark(self._this_week, not self._hardest)
        self._mark(self._hardest_words, self._hardest)

    def press(self, key: str) -> None:
        if key in map(str, TEAM_COUNTS):
            self._set_teams(int(key))

    def _mark(self, made: ttk.Button, chosen: bool) -> None:
        style = "Chosen.TButton" if chosen else "TButton"
        made.configure(style=zoomed(self.stage, style, theme.HEADING))

    def _set_teams(self, teams: int) -> None:
        self._teams = teams
        self._show_choice()

    def _set_words(self, hardest: bool) -> None:
        self._hardest = hardest
        self._show_choice()

    def _show_choice(self) -> None:
        self._message.show("")
        self.show()
        self._start.focus_set()

    def _begin(self) -> None:
        shell = self.shell
        try:
            if self._hardest:
                cards = class_words.hardest(shell.visit)
            else:
                cards = class_words.this_weeks(shell.visit, shell.dealer)
        except Refusal as refusal:
            self._message.show(str(refusal))
        else:
            again = ClassSetupScreen(shell, self._teams)
            shell.show(ClassGameScreen(shell, cards, self._teams, lambda: shell.show(again)))
