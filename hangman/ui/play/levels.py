"""Game > New by Level: a slider picks the word's length and the misses allowed."""

from __future__ import annotations

import tkinter as tk

from hangman.app.play.game import Game
from hangman.app.play.moves import Play, level_game
from hangman.core.game.levels import LEVELS
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, Offer, check_box, enable, on_enter
from hangman.ui.kit.slider import Slider
from hangman.ui.play import form, saving
from hangman.ui.play.form_screen import FormShell
from hangman.ui.play.match_screen import MatchScreen

# The slider, its description and its buttons. Until there is a word, they have the word's room.
# After that they are above the picture.
_CHOOSING = (60, 326, 380, 40), (12, 388, 476, 26), (120, 420, 260, 44)
_PLAYING = (24, 2, 232, 30), (12, 32, 256, 22), (270, 9, 221, 38)
_OWN_WORDS = 276, 224, 220, 26


class LevelScreen(MatchScreen):
    def __init__(self, shell: FormShell, game: Game | None = None, own_words: bool = False) -> None:
        super().__init__(shell, Play(shell.visit, game) if game else None)
        self._own_words = tk.BooleanVar(shell.form, own_words)

    def enter(self) -> None:
        super().enter()
        stage = self.form
        slider, label, buttons = _PLAYING if self.play else _CHOOSING
        points = theme.BODY if self.play else theme.HEADING
        self._label = self.own(stage.caption(label, "", points, bold=True))
        self._slider = self.own(Slider(stage, len(LEVELS), self._show_level))
        stage.put(self._slider, slider)
        on_enter(self._slider, self._generate)
        row = self.own(ButtonRow(stage, buttons))
        self._start, _ = row.offer(
            Offer("Generate Game", self._generate, main=True),
            Offer("Load", lambda: saving.load(self.shell)),
        )
        self._source = self.own(check_box(stage, None, "Use our class's words", self._own_words))
        if self.play:
            level, names = self.play.game.level, [level.name for level in LEVELS]
            self._slider.move_to(names.index(level) if level in names else 0)
        else:
            self._make_room(slider)
            self.shell.show_meadow()

    def show(self) -> None:
        super().show()
        self._slider.enable(not self.in_play)
        enable(self._start, not self.in_play)
        self.form.put(self._source, None if self.in_play else _OWN_WORDS)
        self._show_level()

    def ways_on(self) -> list[Offer]:
        return []  # Generate Game is the way on

    def _make_room(self, slider: tuple[int, int, int, int]) -> None:
        stage, (x, y, width, height) = self.form, slider
        stage.put(stage.word, None)
        stage.put(stage.heading, form.TOP)
        stage.heading.show("Pick a level")
        stage.message.show("")
        for stop, level in enumerate(LEVELS):
            center = x + 14 + (width - 28) * stop / (len(LEVELS) - 1)
            box = center - 50, y + height, 100, 20
            self.own(stage.caption(box, level.name, theme.BODY, theme.MUTED))
        self._slider.focus_set()

    def _generate(self) -> None:
        if not self.in_play:
            game = level_game(self.shell.dealer, LEVELS[self._slider.stop], self._own_words.get())
            self.shell.show(LevelScreen(self.shell, game, self._own_words.get()))

    def _show_level(self) -> None:
        name, letters, misses = LEVELS[self._slider.stop]
        self._label.show(f"{name}: {letters} letters, {misses} misses")
