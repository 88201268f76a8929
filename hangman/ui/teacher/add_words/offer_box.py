"""The small box of choices that appears beside selected text or a column's head."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap, shown


class TextOffer(NamedTuple):
    label: str
    command: Callable[[], object]


class OfferBox(tk.Frame):
    """It lies over the text, and takes the keys until a choice is made or Escape is pressed."""

    def __init__(self, text: tk.Text, on_withdraw: Callable[[], object]) -> None:
        super().__init__(text.winfo_toplevel(), background=theme.CARD)
        self.configure(highlightthickness=theme.px(self, 1), highlightbackground=theme.ACCENT)
        self.configure(padx=gap(self, 0.25), pady=gap(self, 0.25))
        self._text = text
        self._on_withdraw = on_withdraw
        self._buttons: list[ttk.Button] = []
        style = ttk.Style(self)
        style.configure("Offer.TButton", anchor="w", padding=(gap(self), gap(self, 0.25)))

    def show(self, offers: Sequence[TextOffer], index: str) -> None:
        """Offer the choices beside an index of the text."""
        self._remove_buttons()
        for number, offer in enumerate(offers):
            button = ttk.Button(self, text=shown(offer.label, 40), style="Offer.TButton", width=-2)
            button.configure(command=partial(self._choose, offer))
            button.pack(fill="x", pady=1)
            button.bind("<Up>", partial(self._focus, number - 1))
            button.bind("<Down>", partial(self._focus, number + 1))
            button.bind("<Tab>", partial(self._focus, number + 1))
            button.bind("<Return>", partial(self._choose, offer))
            button.bind("<Escape>", lambda _: self.withdraw())
            self._buttons.append(button)
        if offers:
            self._place_beside(index)
            self._buttons[0].focus_set()
        else:
            self.withdraw()

    def withdraw(self) -> str:
        if self._buttons:
            self._text.focus_set()
        self._remove_buttons()
        self.place_forget()
        self._on_withdraw()
        return "break"

    def _place_beside(self, index: str) -> None:
        self.update_idletasks()
        window = self.winfo_toplevel()
        x, y, _, height = self._text.bbox(index) or (0, 0, 0, 0)
        x += self._text.winfo_rootx() - window.winfo_rootx() + gap(self)
        y += self._text.winfo_rooty() - window.winfo_rooty() + height
        x = min(x, window.winfo_width() - self.winfo_reqwidth() - gap(self))
        y = min(y, window.winfo_height() - self.winfo_reqheight() - gap(self))
        self.place(x=max(x, 0), y=max(y, 0))
        self.lift()

    def _remove_buttons(self) -> None:
        for button in self._buttons:
            button.destroy()
        self._buttons = []

    def _focus(self, number: int, _event: object) -> str:
        self._buttons[number % len(self._buttons)].focus_set()
        return "break"

    def _choose(self, offer: TextOffer, _event: object = None) -> str:
        self.withdraw()
        offer.command()
        return "break"
