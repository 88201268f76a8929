"""The step in which the pupil builds the word from tiles: by click, by number or by typing."""

import tkinter as tk
from functools import partial
from math import ceil

from hangman.app.practice.steps import Tiles
from hangman.core.learning.tile_typing import tiles_for
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer, StageButton, button, enable, zoomed
from hangman.ui.kit.guess_box import BACKSPACE
from hangman.ui.kit.stage import Box
from hangman.ui.practice.step_screen import StepScreen

_ACROSS = 5
_HOW = "Click a tile, or type its letters or its number."


class TilesScreen(StepScreen[Tiles, tuple[int, ...]]):
    def enter(self) -> None:
        super().enter()
        stage, step = self.stage, self.step
        self._chosen: list[int] = []
        self._begun = ""  # typed letters that are only the start of a tile
        stage.instruction.show(step.instruction, theme.INK)
        stage.clues.show("".join(step.clues), "")
        stage.word.configure(background=theme.CARD)
        stage.message.show(_HOW, theme.MUTED)
        boxes: dict[tk.Widget, Box] = {
            stage.instruction: self.beside_picture(60, 32),
            stage.word: (16, 172, 468, 60),
            stage.message: (16, 392, 468, 22),
        }
        if step.clues:
            boxes[stage.clues] = self.beside_picture(94, 72)
        self.lay_out(boxes)
        self._tiles = [self._make_tile(number) for number in range(len(step.tiles))]
        self.focus_main()
        self.narrate(step.instruction, step.card.dictation[0], _HOW)

    def show(self) -> None:
        super().show()
        pieces = [self.step.tiles[number] for number in self._chosen]
        if self._begun:
            pieces.append(f"{self._begun}_")
        pieces += ["_"] * (self.step.length - len(pieces))
        self.stage.word.show(" ".join(pieces))
        for number, tile in enumerate(self._tiles):
            enable(tile, number not in self._chosen)

    def offered(self) -> list[Offer]:
        return [
            *self.voice_offers("Say the Word", self.step.card.dictation[0]),
            Offer("Take One Back", self._take_back, "back"),
            Offer("Check", self._finish, "check", main=True),
        ]

    def on_key(self, event: "tk.Event[tk.Misc]") -> None:
        if event.keysym == "BackSpace":
            self._take_back()
        else:
            super().on_key(event)

    def press(self, key: str) -> None:
        if key == BACKSPACE:
            self._take_back()
        elif key in "123456789":
            self._take(int(key) - 1)
        else:
            self._type(key)

    def _make_tile(self, number: int) -> StageButton:
        stage, tiles = self.stage, self.step.tiles
        rows = ceil(len(tiles) / _ACROSS)
        across = ceil(len(tiles) / rows)
        row, column = divmod(number, across)
        in_row = min(across, len(tiles) - row * across)
        x, y = 253 + (column - in_row / 2) * 94, 316 + (row - rows / 2) * 76
        label = theme.displayable(tiles[number]).strip() or "_"
        tile = button(stage, (x, y, 88, 54), Offer(label, partial(self._take, number)))
        room = stage.zoom.px(72), None
        points = stage.zoom.fitting_points(max(tiles, key=len), room, 20, bold=True, letters=True)
        tile.configure(style=zoomed(stage, "Key.TButton", points, letters=True))
        self.own(stage.caption((x, y + 54, 88, 20), str(number + 1), theme.SMALL, theme.MUTED))
        return self.own(tile)

    def _type(self, letter: str) -> None:
        tiles = self.step.tiles
        so_far = "".join(tiles[number] for number in self._chosen) + self._begun
        # The space bar presses a button, so a space between two words is taken as typed.
        found = tiles_for(so_far + letter, tiles) or tiles_for(f"{so_far} {letter}", tiles)
        if found:
            self._chosen, self._begun = found
            self._changed(_HOW)
        else:
            self._tell(f"No tile fits “{letter}” there.")

    def _take(self, number: int) -> None:
        if number < len(self._tiles) and number not in self._chosen:
            self._chosen.append(number)
            self._begun = ""
        self._changed(_HOW)

    def _take_back(self) -> None:
        if self._begun:
            self._begun = ""
        else:
            del self._chosen[-1:]
        self._changed(_HOW)

    def _changed(self, message: str) -> None:
        self.stage.message.show(message)
        self.stage.buttons.focus_main()
        self.show()

    def _tell(self, message: str) -> None:
        self._changed(message)
        self.narrate(message)

    def _finish(self) -> None:
        """A word that is only begun is no answer, unless other tiles happen to spell it whole."""
        built = "".join(self.step.tiles[number] for number in self._chosen)
        if len(self._chosen) >= self.step.length or built == self.step.card.word.text:
            self.go_on(tuple(self._chosen))
        else:
            self._tell("Put a tile on every line first.")
