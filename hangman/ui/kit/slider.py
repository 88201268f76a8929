"""A slider with a few stops: a knob on a thin track."""

import tkinter as tk
from collections.abc import Callable

from hangman.ui.kit import theme
from hangman.ui.kit.stage import Stage


class Slider(tk.Scale):
    """Tk's trough is as thick as its knob, so it is left blank and a track is laid over it."""

    def __init__(self, stage: Stage, stops: int, on_move: Callable[[], object]) -> None:
        super().__init__(stage, from_=1, to=stops, orient="horizontal", showvalue=False)
        self._zoom, self._stops, self._on_move = stage.zoom, stops, on_move
        self._edge, self._knob = stage.zoom.px(2), (0, 0)
        self._enabled = True
        self.configure(borderwidth=0, sliderrelief="flat", troughcolor=theme.GROUND)
        self.configure(highlightthickness=self._edge, highlightbackground=theme.GROUND)
        self.configure(highlightcolor=theme.GOLD, command=lambda _: self._moved())
        self._tracks = [tk.Frame(self) for _ in range(2)]
        self._marks = [tk.Frame(self) for _ in range(stops)]
        for part in (self, *self._tracks, *self._marks):
            part.bind("<Button-1>", self._follow)
            part.bind("<B1-Motion>", self._follow)
        self.bind("<Configure>", self._fit)

    @property
    def stop(self) -> int:
        """Counted from 0."""
        return int(self.get()) - 1

    def move_to(self, stop: int) -> None:
        self.set(stop + 1)
        self._moved()

    def enable(self, enabled: bool) -> None:
        self._enabled = enabled
        color = theme.ACCENT if enabled else theme.MUTED
        self.configure(state="normal" if enabled else "disabled")
        self.configure(background=color, activebackground=color)
        self._draw()

    def _follow(self, event: "tk.Event[tk.Misc]") -> str:
        """A click or a finger anywhere takes the knob to the nearest stop."""
        if self._enabled:
            x = event.x_root - self.winfo_rootx()
            self.focus_set()
            self.move_to(min(range(self._stops), key=lambda stop: abs(self._x(stop) - x)))
        return "break"

    def _moved(self) -> None:
        self._draw()
        self._on_move()

    def _fit(self, event: "tk.Event[tk.Scale]") -> None:
        height = event.height - 2 * self._edge
        knob = height * 2 // 3, height
        if knob != self._knob:
            self._knob = knob
            self.configure(sliderlength=knob[0], width=knob[1])
        self._draw()

    def _x(self, stop: int) -> int:
        margin = self._edge + self._knob[0] / 2
        return round(margin + (self.winfo_width() - 2 * margin) * stop / (self._stops - 1))

    def _draw(self) -> None:
        thick, half = self._zoom.px(5), self._knob[0] // 2
        passed = theme.ACCENT if self._enabled else theme.MUTED
        knob, first, last = (self._x(stop) for stop in (self.stop, 0, self._stops - 1))
        spans = (first, knob - half, passed), (knob + half, last, theme.LINE)
        for track, (left, right, color) in zip(self._tracks, spans, strict=True):
            self._lay(track, left, right - left, thick, color)
        for stop, mark in enumerate(self._marks):
            color = passed if stop < self.stop else theme.LINE
            width = 0 if stop == self.stop else thick
            self._lay(mark, self._x(stop) - thick // 2, width, self._knob[1] // 2, color)

    def _lay(self, part: tk.Frame, x: int, width: int, height: int, color: str) -> None:
        part.configure(background=color)
        if width > 0:
            part.place(x=x, rely=0.5, anchor="w", width=width, height=height, bordermode="ignore")
        else:
            part.place_forget()
