"""The boxes that a guess and a whole word are typed in."""

import tkinter as tk
from collections.abc import Callable

from hangman.core.letters import characters
from hangman.ui.kit import theme
from hangman.ui.kit.zoom import Zoom

BACKSPACE = "\b"  # among the on-screen letters


class LineBox(tk.Entry):
    """An entry in the stage's large letters."""

    def __init__(self, parent: tk.Misc, zoom: Zoom) -> None:
        super().__init__(
            parent,
            width=1,
            font=zoom.font(theme.LETTER, bold=True, letters=True),
            justify="center",
            relief="flat",
            highlightthickness=zoom.px(2),
            disabledbackground=theme.BAR,
            selectbackground=theme.ACCENT_SOFT,
            selectforeground=theme.INK,
            exportselection=False,
        )

    def type(self, text: str) -> None:
        """Take text as if it had been typed here."""
        if self["state"] == "normal":
            self.focus_set()
            if text == BACKSPACE:
                self.tk.call("tk::EntryBackspace", self)
            else:
                self.tk.call("tk::EntryInsert", self, text)


class WordBox(LineBox):
    """For a whole word or name. Its letters shrink to stay in view, and it takes no emoji."""

    def __init__(self, parent: tk.Misc, zoom: Zoom, longest: int) -> None:
        super().__init__(parent, zoom)
        self.on_change: Callable[[], object] = lambda: None
        self._zoom, self._longest = zoom, longest
        self._text = tk.StringVar(self)
        self._trace = self._text.trace_add("write", self._changed)
        check = self.register(self._takes), "%P"
        self.configure(textvariable=self._text, validate="key", validatecommand=check)
        self.bind("<Configure>", lambda _: self._fit())

    def destroy(self) -> None:
        self._text.trace_remove("write", self._trace)  # or Tcl would keep the box alive
        super().destroy()

    def _takes(self, text: str) -> bool:
        # Tk 8.6 holds a character beyond U+FFFF as two, and BackSpace removes only one of them.
        whole = max(text, default="") <= "\uffff" and theme.displayable(text) == text
        return whole and text.isprintable() and len(text) <= self._longest

    def _changed(self, *_: object) -> None:
        self._fit()
        self.on_change()

    def _fit(self) -> None:
        text = self._text.get()
        room = self.winfo_width() - self._zoom.px(12), None
        font = self._zoom.font(theme.LETTER, bold=True, letters=True)
        if text:
            font = self._zoom.fitting_font(text, room, theme.LETTER, bold=True, letters=True)
        if str(font) != str(self["font"]):
            self.configure(font=font)


class GuessBox(LineBox):
    """It watches its text, not the keys, so dead keys, input methods and paste are all alike."""

    def __init__(self, parent: tk.Misc, zoom: Zoom) -> None:
        super().__init__(parent, zoom)
        self.on_guess: Callable[[str], object] = lambda text: None
        self.confirming = False  # a guess counts only on submit()
        self._text = tk.StringVar(self)
        self._before = ""
        self._setting = False
        self._text.trace_add("write", self._on_change)
        self.configure(textvariable=self._text, state="disabled")
        for sequence in ("<Return>", "<KP_Enter>"):
            self.bind(sequence, self._on_enter)

    def submit(self) -> None:
        if self["state"] == "normal":
            text = self.get()
            self.set("")
            self.focus_set()
            self.on_guess(text)

    def set(self, text: str) -> None:
        """Show text, selected so that the next key replaces it."""
        self._setting = True
        self._text.set(text)
        self._setting = False
        self._before = text
        self.selection_range(0, "end")
        self.icursor("end")

    def _on_enter(self, _event: object) -> None:
        if self.confirming:
            self.submit()

    def _on_change(self, *_: object) -> None:
        before, now = self._before, self._text.get()
        self._before = now
        if self._setting or self.confirming or now in before:
            return
        new = now.removeprefix(before) if now.startswith(before) else now.removesuffix(before)
        self.set(theme.displayable(new) if len(characters(new)) == 1 else "")
        self.on_guess(new)
