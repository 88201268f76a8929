"""Dictating to the whole class, on a screen that shows nothing but the number until the answers."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from math import ceil

from hangman.app.teacher.tests.dictation import Dictation
from hangman.core.units import Unit
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import add_button, gap, shown, text_width
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.full_screen import show_full_screen
from hangman.ui.teacher.desk import Desk

_NO_VOICE = "There is no voice. Read each word from the test's printed script."
_TRIAL_PIXELS = 100


class DictationWindow(Dialog):
    """It covers the desk, where even the unit's name might give words away."""

    def __init__(self, desk: Desk, unit: Unit, mark: Callable[[], object]) -> None:
        super().__init__(desk.window, "Spelling Test", "Start", cancel=None)
        self._voice, self._mark = desk.voice, mark
        self.dictation = Dictation(unit)
        self.canvas = tk.Canvas(self.body, width=1, height=1)
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", lambda _: self._draw())
        self._lay_out_buttons()
        keys: dict[tuple[str, ...], Callable[[], object]] = {
            ("space", "Right", "Next"): partial(self._do, self.dictation.go_on),
            ("Left", "Prior", "BackSpace"): partial(self._do, self.dictation.go_back),
            ("r", "R"): self._say,
            ("s", "S"): partial(self._say, slow=True),
            ("a", "A"): partial(self._do, self.dictation.reveal),
        }
        for names, command in keys.items():
            for name in names:
                self.bind(f"<Key-{name}>", lambda _, command=command: command())  # type: ignore[misc]
        self.tk.call("wm", "transient", self, "")  # some systems give no dialog the full screen
        self.resizable(True, True)
        self.configure(width=desk.window.winfo_width(), height=desk.window.winfo_height())
        self.pack_propagate(False)
        self._show()
        self.open(self.canvas)
        show_full_screen(self, True)
        heard = desk.worker.aside(self._voice.wait)
        desk.jobs.latest(self, heard, lambda _: self._show(), desk.refuse)

    def submit(self) -> None:
        if self.dictation.can_go_on:
            self._do(self.dictation.go_on)
        elif self.dictation.page is not None:
            self.close()
            self._mark()

    def close(self) -> None:
        self._voice.stop()
        super().close()

    def _lay_out_buttons(self) -> None:
        self.buttons.pack_configure(fill="x")
        self.ok.pack_configure(side="right")
        commands: dict[str, Callable[[], object]] = {
            "Back (←)": partial(self._do, self.dictation.go_back),
            "Repeat (R)": self._say,
            "Slowly (S)": partial(self._say, slow=True),
            "Close (Esc)": self.close,
            "Show the Answers (A)": partial(self._do, self.dictation.reveal),
        }
        made = [
            add_button(self.buttons, self.dictation.discreet(text), command)
            for text, command in commands.items()
        ]
        self._back, *self._repeats, _, self._reveal = made
        for button in (self.ok, *made):  # so that Space always means the next word
            button.configure(takefocus=False)

    def _do(self, move: Callable[[], object]) -> None:
        before = self.dictation.number
        move()
        if self.dictation.number != before:
            self._say()
        self._show()

    def _say(self, slow: bool = False) -> None:
        self._voice.say(*self.dictation.speech, slow=slow)

    def _show(self) -> None:
        state = self.dictation
        label = "Next (Space)" if state.number else "Start (Space)"
        if state.page is not None and not state.can_go_on:
            label = "Mark the Papers…"
        self.ok.configure(text=state.discreet(label))
        enable(self.ok, state.can_go_on or state.page is not None)
        enable(self._reveal, state.finished and state.page is None)
        enable(self._back, state.number > 0)
        for button in self._repeats:
            enable(button, state.word is not None and self._voice.available is not False)
        self._draw()

    def _draw(self) -> None:
        self.canvas.delete("all")
        state = self.dictation
        if state.page is not None:
            self._draw_answers()
            return
        if state.word:
            self._write(0.42, 0.62, str(state.number), theme.ACCENT)
            self._write(0.80, 0.08, f"of {state.total}", theme.MUTED)
        elif state.finished:
            self._write(0.42, 0.15, "The end", theme.ACCENT)
            self._write(0.60, 0.06, "Check each word, then put your pen down.", theme.MUTED)
        else:
            self._write(0.42, 0.15, "Spelling test", theme.ACCENT)
            self._write(0.60, 0.06, f"Number your paper from 1 to {state.total}.", theme.MUTED)
        if self._voice.available is False and not state.finished:
            self._write(0.94, 0.035, _NO_VOICE, theme.MUTED if state.number else theme.WRONG)

    def _write(self, down: float, size: float, text: str, ink: str) -> None:
        """A centered line. Its place and size are fractions of the height."""
        width, height = self.canvas.winfo_width(), self.canvas.winfo_height()
        text, trial = self.dictation.discreet(text), theme.font(self, -_TRIAL_PIXELS, bold=True)
        pixels = min(size * height, 0.95 * width * _TRIAL_PIXELS / text_width(self, text, trial))
        font = theme.font(self, -max(1, int(pixels)), bold=True)
        self.canvas.create_text(width / 2, down * height, text=text, font=font, fill=ink)

    def _draw_answers(self) -> None:
        """In as many columns as gives the largest letters."""
        answers = [(f"{number}. ", shown(word)) for number, word in self.dictation.answers]
        width, height = self.canvas.winfo_width(), self.canvas.winfo_height() - gap(self)
        trial = theme.font(self, -_TRIAL_PIXELS, bold=True, letters=True)
        indent = text_width(self, answers[-1][0], trial) / _TRIAL_PIXELS
        longest = max(text_width(self, word + " ", trial) for _, word in answers) / _TRIAL_PIXELS

        def size(columns: int) -> float:
            rows = max(6, ceil(len(answers) / columns))
            return min(width / columns / (indent + longest), height / rows / 1.45)

        columns = max(range(1, 5), key=size)
        pixels, rows = size(columns), ceil(len(answers) / columns)
        font = theme.font(self, -max(1, int(pixels)), bold=True, letters=True)
        spare = width / columns - (indent + longest) * pixels
        for place, (number, word) in enumerate(answers):
            x = place // rows * width / columns + indent * pixels + spare / 2
            at = x, (place % rows + 0.5) * height / rows
            self.canvas.create_text(at, text=number, anchor="e", font=font, fill=theme.ACCENT)
            self.canvas.create_text(at, text=word, anchor="w", font=font, fill=theme.INK)
