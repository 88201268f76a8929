"""The widgets that the steps of a turn share. They are made once, to keep answers quick."""

import tkinter as tk
from collections.abc import Callable, Mapping

from hangman.app.practice.steps import LONGEST_ANSWER
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonColumn, ButtonRow, check_box
from hangman.ui.kit.clue_card import ClueCard
from hangman.ui.kit.guess_box import WordBox
from hangman.ui.kit.scrolling_canvas import ScrollingCanvas
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.practice.cheer import Cheer
from hangman.ui.practice.trail import Trail
from hangman.ui.practice.turn_picture import TurnPicture

TITLE = 14, 22, 172, 28
TRAIL = 184, 0, 312, 54
BUTTONS = 13, 416, 474, 46


class TurnStage(Stage):
    def __init__(self, body: Stage) -> None:
        super().__init__(body, body.zoom)
        self.on_paste: Callable[[], object] = lambda: None
        self.on_listen: Callable[[], object] = lambda: None
        self.title = self.caption(None, "", theme.LARGE, theme.ACCENT, bold=True)
        self.title.configure(anchor="w", justify="left")
        self.trail = Trail(self)
        self.small_picture = TurnPicture(self, (16, 62), 104)
        self.large_picture = TurnPicture(self, (16, 62), 224)
        self.cheer = Cheer(self)
        self.instruction = self.caption(None, "", theme.HEADING, bold=True)
        self.praise = self.caption(None, "", theme.LETTER, theme.RIGHT, bold=True)
        self.clues = ClueCard(self, None, theme.HEADING, theme.ACCENT_SOFT)
        self.word = self.caption(None, "", theme.HUGE, bold=True, letters=True)
        self.note = self.caption(None, "", theme.LARGE, theme.MUTED)
        self.sheet = ScrollingCanvas(self, None)
        self.helps = ButtonColumn(self, None, theme.SMALL)
        self.listening = tk.BooleanVar(self)
        self.listen = check_box(self, None, "", self.listening, lambda: self.on_listen())
        self.box = WordBox(self, self.zoom, LONGEST_ANSWER)
        for sequence in ("<<Paste>>", "<<PasteSelection>>"):
            self.box.bind(sequence, self._refuse_paste)
        self.message = self.caption(None, "", theme.LARGE, theme.MUTED)
        self.other_buttons = ButtonRow(self, None)
        self.buttons = ButtonRow(self, None)
        self._boxes: Mapping[tk.Widget, Box] = {}

    def lay_out(self, boxes: Mapping[tk.Widget, Box]) -> None:
        """Show these widgets, and hide and clear the others that were laid out before."""
        for widget in self._boxes:
            if widget not in boxes:
                self.put(widget, None)
        for widget, box in boxes.items():
            if box != self._boxes.get(widget):
                self.put(widget, box)
        self._boxes = boxes
        if self.word not in boxes:
            self.word.show("")
        if self.sheet not in boxes:
            self.sheet.show(None)
        if self.clues not in boxes:
            self.clues.show("", "")

    def put_away(self) -> None:
        self.lay_out({})
        self.place_forget()

    def _refuse_paste(self, _event: object) -> str:
        self.on_paste()
        return "break"
