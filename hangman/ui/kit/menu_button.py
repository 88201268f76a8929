"""A button that opens a menu, such as the More button that holds a page's rare actions."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from hangman.ui.kit import theme
from hangman.ui.kit.menus import SEPARATOR, MenuEntry


class MenuButton(ttk.Button):
    def __init__(
        self, parent: tk.Misc, text: str, entries: Callable[[], Sequence[MenuEntry]]
    ) -> None:
        """`entries` is asked each time that the menu opens, so they can follow the selection."""
        super().__init__(parent, text=f"{text} ▾", command=self._post, width=-2)
        self.entries = entries
        self.menu = tk.Menu(
            self, relief="solid", borderwidth=1, activeborderwidth=theme.px(self, 3)
        )
        self.bind("<Down>", lambda _: self.invoke())

    def fill(self) -> None:
        self.menu.delete(0, "end")
        for entry in self.entries():
            if entry is SEPARATOR:
                self.menu.add_separator()
                continue
            enabled = entry.enabled is None or entry.enabled()
            label = theme.displayable(entry.label)
            self.menu.add_command(
                label=label, command=entry.run, state="normal" if enabled else "disabled"
            )

    def _post(self) -> None:
        """Open the menu under the button, or above it if the window has no room there."""
        self.fill()
        self.menu.update_idletasks()
        window = self.winfo_toplevel()
        right = self.winfo_rootx() + self.winfo_width()
        x = max(window.winfo_rootx(), right - self.menu.winfo_reqwidth())
        y = self.winfo_rooty() + self.winfo_height()
        if y + self.menu.winfo_reqheight() > window.winfo_rooty() + window.winfo_height():
            y = self.winfo_rooty() - self.menu.winfo_reqheight()
        self.menu.tk_popup(x, y)
