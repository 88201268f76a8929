"""The Tk root that every window of the program starts from."""

import contextlib
import sys
import tkinter as tk
from types import TracebackType

from hangman.core.refusal import Refusal
from hangman.ui import theme


class Root(tk.Tk):
    def __init__(self) -> None:
        """Raises tk.TclError where there is no screen."""
        if sys.platform == "win32":
            import ctypes

            with contextlib.suppress(OSError, AttributeError):  # before Windows 8.1
                ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
        super().__init__(className="Hangman")
        self._apologizing = False
        self.title("Hangman")
        theme.apply(self)

    def dress(self) -> None:
        """Load the ttk styles and the icon: everything of the look that a first paint can skip."""
        from hangman import shipped
        from hangman.ui import styles

        styles.apply(self)
        with contextlib.suppress(OSError, tk.TclError):
            self.iconphoto(True, tk.PhotoImage(master=self, data=shipped.read("images/icon.png")))

    def readprofile(self, baseName: str, className: str) -> None:
        """Run none of the start-up scripts that Tk looks for in the user's home folder."""

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """The window's edge: a refusal from any callback is shown, and anything else is logged."""
        from hangman.ui.dialog import front, tell

        if isinstance(error, Refusal):
            tell(front(self) or self, "Hangman", str(error))
        else:
            self.apologize(error)

    def apologize(self, error: BaseException) -> None:
        from hangman.store.log import log_error
        from hangman.ui.dialog import tell

        sentence = log_error(error)
        if not self._apologizing:  # a fault in a timer must not bury the screen in pop-ups
            self._apologizing = True
            with contextlib.suppress(tk.TclError):  # the window may be gone
                box = tell(self, "Hangman", sentence)
                box.bind("<Destroy>", lambda _: setattr(self, "_apologizing", False), add=True)
