"""Layout that scales as a whole: widgets sit at design coordinates, and fonts follow the zoom."""

from __future__ import annotations

import tkinter as tk

from hangman.ui.kit import theme
from hangman.ui.kit.zoom import Zoom

WIDTH, HEIGHT = 500, 470
SIDE_WIDTH = 270  # of a panel beside the stage
_LARGE_TEXT = 1.3  # how much larger a caption may be for a pupil with that support

Box = tuple[float, float, float, float]  # x, y, width and height on the stage


class Stage(tk.Frame):
    def __init__(
        self, parent: tk.Misc, zoom: Zoom, size: tuple[float, float] = (WIDTH, HEIGHT)
    ) -> None:
        super().__init__(parent)
        self.zoom = zoom
        self._size = size

    def put(self, widget: tk.Widget, box: Box | None) -> None:
        """Show a widget in a box, or hide it."""
        if box is None:
            widget.place_forget()
            return
        x, y, width, height = box
        across, down = self._size
        widget.place(
            relx=x / across, rely=y / down, relwidth=width / across, relheight=height / down
        )

    def put_square(self, widget: tk.Widget, center: tuple[float, float], side: float) -> None:
        """Show a widget that stays square while the stage stretches sideways.

        Call it again whenever the stage changes its size.
        """
        x, y = center
        across, down = self._size
        pixels = self.zoom.px(side)
        widget.place(relx=x / across, rely=y / down, width=pixels, height=pixels, anchor="center")

    def caption(
        self,
        box: Box | None,
        text: str = "",
        points: int = theme.LARGE,
        color: str = theme.INK,
        bold: bool = False,
        letters: bool = False,
    ) -> Caption:
        caption = Caption(self, points, bold, letters)
        caption.show(text, color)
        self.put(caption, box)
        return caption


class Caption(tk.Label):
    """Text that wraps, and then shrinks, to stay whole in its box."""

    def __init__(self, stage: Stage, points: int, bold: bool, letters: bool) -> None:
        self._font = stage.zoom.font(points, bold, letters)
        super().__init__(
            stage, font=self._font, background=stage["background"], borderwidth=0, pady=0
        )
        self._zoom = stage.zoom
        self._points = points
        self._bold = bold
        self._letters = letters
        self._room: tuple[int, int] | None = None  # known once it is on the screen
        self.bind("<Configure>", self._on_configure)

    def show(self, text: str, color: str = "") -> None:
        if color and color != self["foreground"]:
            self.configure(foreground=color)
        text = theme.displayable(text)
        if text != self["text"]:
            self.configure(text=text)
            self._fit()

    def _on_configure(self, event: tk.Event[tk.Label]) -> None:
        room = event.width - self._zoom.px(4), event.height - 2 * self.winfo_pixels(self["pady"])
        if room != self._room:
            self._room = room
            self.configure(wraplength=room[0])
            self._fit()

    def _fit(self) -> None:
        text = str(self["text"])
        if self._room is None or not text:
            return
        points = round(self._points * _LARGE_TEXT) if self._zoom.large_text else self._points
        font = self._zoom.fitting_font(text, self._room, points, self._bold, self._letters)
        if font is not self._font:
            self._font = font
            self.configure(font=font)
