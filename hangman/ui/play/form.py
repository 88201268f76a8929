"""The classic form: one word, one box, one picture. It knows nothing of modes of play."""

from __future__ import annotations

import tkinter as tk

from hangman.ui.kit import theme
from hangman.ui.kit.guess_box import GuessBox
from hangman.ui.kit.stage import Stage
from hangman.ui.kit.zoom import Zoom
from hangman.ui.pictures import PICTURES
from hangman.ui.pictures.easel import Easel
from hangman.ui.play.word_panel import WordPanel

TYPE_CHECKING = False  # importing typing would hold up the first paint
if TYPE_CHECKING:
    from hangman.core.game.round import Round

PICTURE = 256
_PICTURE_CENTER = 142, 184

# Where the form's parts go, and where a mode of play may add its own.
TOP = 12, 6, 476, 44
BOX_ALONE = 345, 84, 80, 50
BOX_BESIDE_BUTTON = 290, 84, 84, 50
GUESS_BUTTON = 382, 88, 98, 42
WRITING = 282, 56, 206, 80
CHOICES = 290, 184, 190, 108
GUESSED = 282, 180, 206, 38
UPPER_ROW = 282, 219, 206, 36
LOWER_ROW = 282, 259, 206, 36
NOTE = 12, 340, 476, 50
NOTE_BESIDE_BUTTON = 12, 340, 316, 50
NOTE_BUTTON = 330, 346, 161, 38
MEANING_AT_END = 12, 339, 476, 23
LESSON = 12, 344, 476, 62
LESSON_BELOW_MEANING = 12, 364, 476, 44
LESSON_BESIDE_BUTTON = 12, 364, 316, 44
LESSON_BUTTON = 330, 367, 161, 38
WORD = 12, 392, 476, 72
WORD_CAPTION = 12, 390, 476, 20
WORD_BELOW_CAPTION = 12, 410, 476, 58


class Form(Stage):
    def __init__(self, parent: tk.Misc, zoom: Zoom) -> None:
        super().__init__(parent, zoom)
        self.heading = self.caption(TOP, "", theme.HEADING, theme.ACCENT, bold=True)
        self.caption((282, 56, 206, 26), "Guess a letter", theme.HEADING, bold=True)
        self.box = GuessBox(self, zoom)
        self.guesses_left = self.caption((282, 138, 206, 22))
        self.pips = self.caption((282, 160, 206, 20), color=theme.ACCENT)
        self.timer = self.caption((282, 295, 206, 21), color=theme.MUTED)
        self.message = self.caption((12, 316, 476, 24))
        self.note = self.caption(NOTE, color=theme.ACCENT_DARK)
        self.word = WordPanel(self, zoom)
        self.canvas = tk.Canvas(self, width=PICTURE, height=PICTURE)
        self.easel = Easel(self.canvas, zoom)
        self.easel.show(next(iter(PICTURES)), 0, 1, ())  # only scenery, so no school minds it
        self.bind("<Configure>", self._place_canvas)
        self.reset()
        self.show_start()

    def show_start(self) -> None:
        self.heading.show("Choose New Game")
        self.message.show("Press Play or Practice to start.", theme.INK)
        self.word.clear()

    def reset(self) -> None:
        """Clear all but the word, and put each part back in its usual place."""
        for caption in (self.heading, self.message, self.guesses_left, self.timer, self.note):
            caption.show("")
        self.box.set("")
        self.box.configure(state="disabled")
        self.pips.show("")
        self.easel.rest()
        self.put(self.heading, TOP)
        self.put(self.box, BOX_ALONE)
        self.put(self.note, NOTE)
        self.put(self.word, WORD)

    def show(self, round_: Round, marked: tuple[int, ...] = ()) -> None:
        """The letters at the `marked` places of the word stand out."""
        self.word.show(round_.slots, round_.over, marked)
        left = round_.allowed_misses - round_.drawn
        self.guesses_left.show(f"Guesses left: {left}")
        self.pips.show(("●" * left).ljust(round_.allowed_misses, "○"))
        self.box.configure(state="disabled" if round_.over else "normal")

    def _place_canvas(self, _event: object) -> None:
        self.put_square(self.canvas, _PICTURE_CENTER, PICTURE)
