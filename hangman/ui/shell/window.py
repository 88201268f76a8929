"""The game's window: the menu bar, a stage that scales with it, and the status bar.

All that it imports is needed for the first paint. The rest of the program joins it afterwards.
"""

from __future__ import annotations

import re
import tkinter as tk

from hangman.ui.kit import theme
from hangman.ui.kit.full_screen import show_full_screen
from hangman.ui.kit.menus import MenuBar
from hangman.ui.kit.placing import FRAME_HEIGHT, on_screen
from hangman.ui.kit.root import Root
from hangman.ui.kit.stage import HEIGHT, SIDE_WIDTH, WIDTH, Stage
from hangman.ui.kit.zoom import Zoom
from hangman.ui.play.form import Form

MENUS = ("&Game", "&Words", "&Practice", "&Options", "&Help")
_STATUS_HEIGHT = 30
_FULL_HEIGHT = HEIGHT + _STATUS_HEIGHT
_WHOLE_BAR = 0, 0, WIDTH, _STATUS_HEIGHT
_NAME_BESIDE_WARNING, _WARNING = (0, 0, 200, _STATUS_HEIGHT), (200, 0, 300, _STATUS_HEIGHT)
_MOST_STRETCH = 1.5
_SMALLEST_SCALE = 0.8
_LARGE_TEXT_SCALE = 1.35


class Window(Root):
    def __init__(self) -> None:
        super().__init__()
        self.zoom = Zoom(self)
        self.menu_bar = MenuBar(self, MENUS)
        self.body = Stage(self, self.zoom)
        self.form = Form(self.body, self.zoom)
        self.form.place(relwidth=1, relheight=1)
        self.kept: dict[object, object] = {}  # the widgets that serve screen after screen
        self._side: tk.Widget | None = None
        self._full_screen = False
        self._corner: tuple[int, int] | None = None
        self._status = Stage(self, self.zoom, (WIDTH, _STATUS_HEIGHT))
        self._status.configure(background=theme.BAR)
        self.pupil = self._status.caption(_WHOLE_BAR, "Playing: Guest", theme.HEADING, bold=True)
        self.warning = self._status.caption(None, color=theme.WRONG)
        self._resize()
        # A tag of its own, because the window's name also hears of every widget in it.
        self.bindtags(("WindowItself", *self.bindtags()))
        self.bind_class("WindowItself", "<Configure>", lambda e: self._lay_out(e.width, e.height))

    def finish_first_screen(self) -> None:
        """Show Play and Practice too, before the slow imports. A click waits for those."""
        from hangman.ui.kit.buttons import Offer
        from hangman.ui.play.form_screen import FormButtons

        self.dress()
        buttons = self.kept[FormButtons] = FormButtons(self.form)
        buttons.offer(Offer("Play", lambda: None), Offer("Practice", lambda: None, main=True))
        self.update()

    def show_pupil(self, text: str, stressed: bool) -> None:
        """A name turns the bar gold, so that nobody works under another's unawares."""
        self.pupil.show(text)
        self.pupil.configure(background=theme.GOLD if stressed else theme.BAR)

    def show_warning(self, warning: str) -> None:
        if bool(warning) != bool(self.warning["text"]):
            self._status.put(self.pupil, _NAME_BESIDE_WARNING if warning else _WHOLE_BAR)
            self._status.put(self.warning, _WARNING if warning else None)
        self.warning.show(warning)

    def show_side(self, side: tk.Widget | None) -> None:
        """Have a panel, or none, to the right of the stage. The window makes room for it."""
        if side is not self._side:
            if self._side:
                self._side.place_forget()
            self._side = side
            self._resize()

    def show_full_screen(self, full: bool) -> None:
        if full != self._full_screen:
            if full:
                self._note_corner()
            self._full_screen = full
            show_full_screen(self, full)
            self._resize()

    def use_large_text(self, large: bool) -> None:
        if large != self.zoom.large_text:
            self.zoom.large_text = large
            self._resize()

    @property
    def _design_width(self) -> int:
        return WIDTH + (SIDE_WIDTH if self._side else 0)

    def _resize(self) -> None:
        """Take the size that the design asks for, as far as the screen has room."""
        density, across = theme.density(self), self._design_width
        room = self.winfo_screenwidth(), self.winfo_screenheight() - theme.px(self, FRAME_HEIGHT)
        wanted = density * (_LARGE_TEXT_SCALE if self.zoom.large_text else 1)
        scale = min(wanted, room[0] / across, room[1] / _FULL_HEIGHT)
        smallest = min(scale, _SMALLEST_SCALE * density)
        self.minsize(round(across * smallest), round(_FULL_HEIGHT * smallest))
        width, height = round(across * scale), round(_FULL_HEIGHT * scale)
        if not self._full_screen and self.state() != "zoomed":
            self._note_corner()
            place = on_screen(self, *self._corner, width, height) if self._corner else ""
            self.geometry(f"{width}x{height}{place}")
        if self.winfo_ismapped():  # until the window manager has agreed, if it ever does
            width, height = self.winfo_width(), self.winfo_height()
        self._lay_out(width, height)

    def _note_corner(self) -> None:
        if self.winfo_ismapped() and self.winfo_width() < self.winfo_screenwidth():
            # Until a window is dragged, some window managers leave Tk believing that it is at 0, 0.
            known = re.search(r"\+(-?\d+)\+(-?\d+)$", self.geometry())
            x, y = map(int, known.groups()) if known else (0, 0)
            guess = self.winfo_rootx(), self.winfo_rooty() - theme.px(self, FRAME_HEIGHT // 2)
            self._corner = (x, y) if x or y else guess

    def _lay_out(self, width: int, height: int) -> None:
        scale = min(width / self._design_width, height / _FULL_HEIGHT)
        self.zoom.set(scale / theme.density(self))
        self.dialog_scale = self.zoom.scale
        self.menu_bar.grow(self.zoom.scale)
        px = self.zoom.px
        side = px(SIDE_WIDTH) if self._side else 0
        stage = min(width - side, px(WIDTH * _MOST_STRETCH))
        x, y = (width - stage - side) // 2, (height - px(_STATUS_HEIGHT) - px(HEIGHT)) // 2
        self.body.place(x=x, y=y, width=stage, height=px(HEIGHT))
        if self._side:
            self._side.place(x=x + stage, y=y, width=side, height=px(HEIGHT))
        self._status.place(relwidth=1, rely=1, anchor="sw", height=px(_STATUS_HEIGHT))
