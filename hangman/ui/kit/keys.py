"""The on-screen letters, for a touch screen or a whiteboard."""

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import isqrt
from tkinter import ttk

from hangman.core.game.alphabet import keys_for
from hangman.core.game.round import Round
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import zoomed
from hangman.ui.kit.guess_box import BACKSPACE
from hangman.ui.kit.stage import HEIGHT, SIDE_WIDTH, Stage
from hangman.ui.kit.zoom import Zoom

_CAPS = "caps"
_WIDE_KEYS = {_CAPS: ("Caps", 62), " ": ("Space", 86), BACKSPACE: ("Backspace", 112)}
_MARKS = {"Right": theme.TICK, "Wrong": theme.CROSS}
_TALLEST = 70


class Keys(Stage):
    def __init__(
        self, parent: tk.Misc, zoom: Zoom, on_press: Callable[[str], object], height: int = HEIGHT
    ) -> None:
        super().__init__(parent, zoom, (SIDE_WIDTH, height))
        self._height = height
        self._on_press = on_press
        self._buttons: dict[str, ttk.Button] = {}
        self._looks: dict[str, dict[str, str]] = {}
        self._wanted: tuple[Sequence[str], Mapping[str, str], bool] = (), {}, False
        self._styles: dict[str, str] = {}
        self._caps = False
        self.bind("<Map>", lambda _: self._draw())

    def show_idle(self) -> None:
        self._show(keys_for([]), {}, enabled=False)

    def show_round(self, round_: Round) -> None:
        marks = {key: "Right" if key in round_.letters else "Wrong" for key in round_.guesses}
        self._show(keys_for([round_.word.text]), marks, enabled=True)

    def show_writing(self, words: Iterable[str]) -> None:
        self._show([*keys_for(words, writing=True), "'", "-", *_WIDE_KEYS], {}, enabled=True)

    def capitalize(self, on: bool) -> None:
        """Set Caps, which lasts for one key."""
        self._caps = on
        if self.winfo_ismapped():
            self._draw()

    def _show(self, keys: Sequence[str], marks: Mapping[str, str], enabled: bool) -> None:
        self._wanted = keys, marks, enabled
        self.capitalize(False)

    def _draw(self) -> None:
        keys, marks, enabled = self._wanted
        if list(keys) != list(self._buttons):
            self._build(keys)
        for key, made in self._buttons.items():
            mark = marks.get(key, "")
            text = _WIDE_KEYS[key][0] if key in _WIDE_KEYS else self._cased(key)
            look = {
                "text": theme.displayable(text + _MARKS.get(mark, "")),
                "style": self._styles["wide" if key in _WIDE_KEYS else mark],
                "state": "normal" if enabled and not mark else "disabled",
            }
            if look != self._looks.get(key):
                self._looks[key] = look
                made.configure(look)

    def _build(self, keys: Sequence[str]) -> None:
        for made in self._buttons.values():
            made.destroy()
        self._looks = {}
        points = 12 if len(keys) > 38 else theme.TITLE
        self._styles = {
            "wide": zoomed(self, "Key.TButton", theme.SMALL),
            "": zoomed(self, "Key.TButton", points, letters=True),
            **{mark: zoomed(self, f"{mark}.Key.TButton", points, letters=True) for mark in _MARKS},
        }
        self._buttons = {
            key: ttk.Button(self, takefocus=False, command=partial(self._press, key))
            for key in keys
        }
        letters = [key for key in keys if key not in _WIDE_KEYS]
        rows = even_rows(letters, self._height / SIDE_WIDTH)
        count = len(rows)
        if len(letters) < len(keys):
            count += 1  # the row of wide keys
        tall = min(_TALLEST, (self._height - 12) / count)
        top = (self._height - count * tall + 4) / 2
        for row in rows:
            wide = (SIDE_WIDTH - 10) / len(row)
            for column, key in enumerate(row):
                self.put(self._buttons[key], (column * wide, top, wide - 4, tall - 4))
            top += tall
        left = 0
        for key, (_, width) in _WIDE_KEYS.items():
            if key in self._buttons:
                self.put(self._buttons[key], (left, top, width - 4, tall - 4))
                left += width

    def _press(self, key: str) -> None:
        typed = self._cased(key)
        self.capitalize(key == _CAPS and not self._caps)
        if key != _CAPS:
            self._on_press(typed)

    def _cased(self, key: str) -> str:
        return key.upper() if self._caps and len(key.upper()) == len(key) else key


def even_rows(keys: Sequence[str], shape: float) -> list[Sequence[str]]:
    """Rows for a panel so many times as high as wide. No two differ by more than one key."""
    count = max(1, min(len(keys), isqrt(int(len(keys) * shape))))
    if len(keys) % count and not len(keys) % (count + 1):
        count += 1  # so that all rows are alike
    short, extra = divmod(len(keys), count)
    starts = [row * short + max(0, row - (count - extra)) for row in range(count + 1)]
    return [keys[start:end] for start, end in pairwise(starts)]
