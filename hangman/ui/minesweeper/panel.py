"""The panel beside the board: mines left, the face, the time, a message and the touch buttons."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from hangman.core.game.stopwatch import minutes_and_seconds
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import enable
from hangman.ui.minesweeper.explain import Message
from hangman.ui.minesweeper.sprites import Face, Light, face_shapes, paint

WIDTH, HEIGHT = 272, 418
_FACE = 64

# A message matches the tile that it speaks of: its heading's color, then its ground.
_TONES = {
    Light.NONE: (theme.ACCENT, theme.CARD),
    Light.SAFE: (theme.RIGHT, theme.RIGHT_SOFT),
    Light.MINED: (theme.WRONG, theme.WRONG_SOFT),
    Light.GUESS: (theme.GOLD_DARK, theme.GOLD_SOFT),
}


class Panel(tk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        restart: Callable[[], None],
        toggle_flagging: Callable[[], None],
        hint: Callable[[], None],
        toggle_autoplay: Callable[[], None],
    ) -> None:
        gap, margin = theme.px(parent, theme.GAP), theme.px(parent, theme.MARGIN)
        width, height = theme.px(parent, WIDTH), theme.px(parent, HEIGHT)
        super().__init__(parent, width=width, height=height, padx=margin, pady=margin)
        self.pack_propagate(False)

        top = tk.Frame(self)
        top.pack(fill="x")
        top.columnconfigure((0, 2), weight=1, uniform="counter")
        self.mines, self.time = self._counter(top, "Mines", 0), self._counter(top, "Time", 2)
        self.face = tk.Button(top, command=restart, takefocus=False, cursor="hand2")
        self.face.configure(background=theme.GROUND, activebackground=theme.GROUND)
        self.face.configure(relief="flat", borderwidth=0, highlightthickness=0)
        self.face.grid(row=0, column=1, rowspan=2)
        side = theme.px(self, _FACE)
        self.faces = {face: paint(self, face_shapes(face), side) for face in Face}
        # Left to the garbage collector, images could be freed on the writer's thread.
        self.bind("<Destroy>", lambda _: self.faces.clear())

        # The keys belong to the board, so the buttons never take the focus. Each has a key too.
        bottom = tk.Frame(self)
        bottom.pack(side="bottom", fill="x")
        bottom.columnconfigure((0, 1), weight=1, uniform="button")
        self.flag, self.hint, self.autoplay = (
            ttk.Button(bottom, command=command, takefocus=False)
            for command in (toggle_flagging, hint, toggle_autoplay)
        )
        self.hint.configure(text="Hint")
        self.flag.grid(row=0, columnspan=2, sticky="ew", pady=(0, gap))
        self.hint.grid(row=1, column=0, sticky="ew", padx=(0, gap // 2))
        self.autoplay.grid(row=1, column=1, sticky="ew", padx=(gap // 2, 0))

        inset = gap * 3 // 2
        self._card = tk.Frame(self, padx=inset, pady=gap, highlightthickness=theme.px(self, 1))
        self._card.pack(fill="both", expand=True, pady=inset)
        wrap = width - 2 * (margin + inset) - gap // 2
        self.heading, self.text = (
            tk.Label(self._card, font=font, wraplength=wrap, justify="left", padx=0, borderwidth=0)
            for font in (theme.font(self, theme.LARGE, bold=True), theme.font(self))
        )
        self.heading.pack(anchor="w", pady=gap // 2)
        self.text.pack(anchor="w")

    def _counter(self, parent: tk.Frame, name: str, column: int) -> tk.Label:
        caption = tk.Label(parent, text=name, foreground=theme.MUTED)
        caption.grid(row=0, column=column, sticky="s")
        figure = tk.Label(parent, font=theme.font(self, theme.HEADING, bold=True))
        figure.grid(row=1, column=column, sticky="new")
        return figure

    def show_time(self, seconds: float) -> None:
        self.time.configure(text=minutes_and_seconds(seconds))

    def show_face(self, face: Face) -> None:
        _update(self.face, image=str(self.faces[face]))

    def show_message(self, message: Message, tone: Light) -> None:
        color, ground = _TONES[tone]
        _update(self._card, background=ground)
        _update(self.heading, text=message.heading, foreground=color, background=ground)
        _update(self.text, text=message.text, background=ground)

    def show_state(self, mines: int, flagging: bool, autoplaying: bool, over: bool) -> None:
        _update(self.mines, text=str(mines))
        _switch(self.flag, "Flag Mode: On" if flagging else "Flag Mode: Off", flagging)
        _switch(self.autoplay, "Stop" if autoplaying else "Autoplay", autoplaying)
        for button in (self.hint, self.autoplay):
            enable(button, not over)


def _switch(button: ttk.Button, text: str, on: bool) -> None:
    _update(button, text=text, style="Accent.TButton" if on else "TButton")


def _update(widget: tk.Widget, **options: str) -> None:
    """Configure only what differs: Tk repaints a widget whether or not anything changed."""
    if any(str(widget[name]) != value for name, value in options.items()):
        widget.configure(options)
