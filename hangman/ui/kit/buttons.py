"""Buttons for a stage, whose text scales with it."""

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import NamedTuple

from hangman.ui.kit import styles, theme
from hangman.ui.kit.stage import Box, Stage

_DOUBLE_CLICK_SECONDS = 0.4


class Offer(NamedTuple):
    """What a button says and does."""

    text: str
    command: Callable[[], object]
    icon: str = ""  # a name in icons.ICONS
    main: bool = False


def zoomed(stage: Stage, style: str, points: int, bold: bool = True, letters: bool = False) -> str:
    """The name of a ttk style like `style`, with a font that follows the stage's zoom."""
    name = f"Zoom{points}.{style}"
    known = ttk.Style(stage)
    font = stage.zoom.font(points, bold, letters)
    if str(known.lookup(name, "font")) != str(font):  # configuring a style redraws every widget
        styles.prepare(stage, style)
        known.configure(name, font=font, padding=0, width=0)
    return name


class StageButton(ttk.Button):
    """A button that can be given another offer, which is much quicker than making a new one."""

    def __init__(self, stage: Stage, offer: Offer, points: int = theme.BODY) -> None:
        super().__init__(stage, command=lambda: self.offered.command(), compound="left")
        self._stage = stage
        self._points = points
        self._icon: tk.PhotoImage | None = None
        self.offer(offer)
        on_enter(self, self.invoke)
        self.bind("<Button-1>", self._ignore_double_click)
        self.bind("<Configure>", lambda _: self._show_icon())

    def offer(self, offer: Offer) -> None:
        self.offered = offer
        self._offered_at = time.monotonic()
        style = zoomed(self._stage, "Accent.TButton" if offer.main else "TButton", self._points)
        if (offer.text, style) != (self["text"], str(self["style"])):
            self.configure(text=offer.text, style=style)
        self._show_icon()

    def _show_icon(self) -> None:
        icon = None
        if self.offered.icon:
            from hangman.ui.kit.icons import icon_image  # which brings the rasterizer

            color = theme.CARD if self.offered.main else theme.ACCENT
            icon = icon_image(self, self._stage.zoom, self.offered.icon, color, self._points)
        if icon is not self._icon:
            self.configure(image=icon or "")
            self._icon = icon

    def _ignore_double_click(self, _event: object) -> str | None:
        """The second half of a double-click on the last offer must not press or focus this one."""
        if time.monotonic() < self._offered_at + _DOUBLE_CLICK_SECONDS:
            return "break"
        return None


def button(stage: Stage, box: Box | None, offer: Offer, points: int = theme.BODY) -> StageButton:
    made = StageButton(stage, offer, points)
    stage.put(made, box)
    return made


class ButtonRow(Stage):
    """Buttons side by side. Each is as wide as its text, and they share the room left over."""

    def __init__(self, stage: Stage, box: Box | None, points: int = theme.BODY) -> None:
        super().__init__(stage, stage.zoom)
        self._points = points
        self._made: list[StageButton] = []
        self.buttons: list[StageButton] = []  # those that show
        self.grid_propagate(False)
        stage.put(self, box)

    def offer(self, *offers: Offer) -> Sequence[StageButton]:
        """Show a button for each offer, in place of those that were there."""
        for place, offer in enumerate(offers):
            if place == len(self._made):
                self._made.append(StageButton(self, offer, self._points))
            elif offer != self._made[place].offered or place >= len(self.buttons):
                self._made[place].offer(offer)
        for place in range(len(self.buttons), len(offers)):
            self._arrange(place, shown=True)
        for place in range(len(offers), len(self.buttons)):
            self._arrange(place, shown=False)
        self.buttons = self._made[: len(offers)]
        return self.buttons

    @property
    def main(self) -> StageButton | None:
        """The main button, or else the first."""
        return max(self.buttons, key=lambda made: made.offered.main, default=None)

    def focus_main(self) -> None:
        if self.main:
            self.main.focus_set()

    def _arrange(self, place: int, shown: bool) -> None:
        self.rowconfigure(0, weight=1)
        self.columnconfigure(place, weight=int(shown))
        if shown:
            self._made[place].grid(row=0, column=place, sticky="nsew", padx=theme.px(self, 3))
        else:
            self._made[place].grid_forget()


class ButtonColumn(ButtonRow):
    """Buttons one above another, as wide as the column."""

    def _arrange(self, place: int, shown: bool) -> None:
        self.columnconfigure(0, weight=1)
        self.rowconfigure(place, weight=int(shown), uniform="buttons" if shown else "")
        if shown:
            self._made[place].grid(row=place, column=0, sticky="nsew", pady=theme.px(self, 3))
        else:
            self._made[place].grid_forget()


def check_box(
    stage: Stage,
    box: Box | None,
    text: str,
    value: tk.BooleanVar,
    command: Callable[[], object] | str = "",
) -> ttk.Checkbutton:
    from hangman.ui.kit import tick_box  # which brings the rasterizer

    style = zoomed(stage, "TCheckbutton", theme.SMALL, bold=False)
    made = ttk.Checkbutton(stage, text=text, variable=value, command=command, style=style)
    made.bind("<Configure>", lambda _: tick_box.fit(stage, style, stage.zoom.scale))
    stage.put(made, box)
    return made


def enable(widget: ttk.Widget, enabled: bool) -> None:
    if widget.instate(["disabled"]) == enabled:
        widget["state"] = "normal" if enabled else "disabled"


def on_enter(widget: tk.Misc, command: Callable[[], object]) -> None:
    """Holding Enter down acts once, and not again on every screen that follows."""

    def pressed(event: "tk.Event[tk.Misc]") -> str:
        if not widget.nametowidget(".").is_repeat(event):
            command()
        return "break"

    for sequence in ("<Return>", "<KP_Enter>"):
        widget.bind(sequence, pressed)
