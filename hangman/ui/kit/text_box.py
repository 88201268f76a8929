"""A box of many lines, with its scroll bar."""

import tkinter as tk
from tkinter import ttk

from hangman.ui.kit import theme
from hangman.ui.kit.controls import gap


class TextBox(ttk.Frame):
    def __init__(self, parent: tk.Misc, lines: int = 2) -> None:
        super().__init__(parent)
        box = self.box = tk.Text(self, width=1, height=lines, wrap="word", relief="flat")
        box.configure(padx=gap(self), pady=gap(self, 0.5), font=theme.font(self, theme.SMALL))
        box.configure(highlightthickness=theme.px(self, 1), takefocus=True)
        bar = ttk.Scrollbar(self, command=box.yview)
        box.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        box.pack(fill="both", expand=True)
        box.tag_configure("wrong", foreground=theme.WRONG)
        box.tag_configure("line", lmargin2=gap(self, 3))
        box.bind("<Tab>", lambda _: self._leave("tk_focusNext"))
        box.bind("<<PrevWindow>>", lambda _: self._leave("tk_focusPrev"))

    def show(self, lines: list[tuple[str, bool]]) -> None:
        """Lines to read only, each with whether it tells of trouble."""
        self.box.configure(state="normal")
        self.box.delete("1.0", "end")
        for line, trouble in lines:
            tags = ("line", "wrong") if trouble else ("line",)
            self.box.insert("end", theme.displayable(line) + "\n", tags)
        self.box.delete("end-2c")
        self.box.configure(state="disabled")

    def _leave(self, way: str) -> str:
        self.tk.call("focus", self.tk.call(way, self.box))
        return "break"
