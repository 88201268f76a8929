"""The Tk root that every window of the program starts from."""

import contextlib
import gc
import sys
import tkinter as tk
from collections.abc import Callable
from types import TracebackType

from hangman.core.refusal import Refusal
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm


class Root(tk.Tk):
    dialog_scale = 1.0  # how much larger than its design a dialog over this window may be

    def __init__(self) -> None:
        """Raises tk.TclError where there is no screen."""
        if sys.platform == "win32":
            import ctypes

            # Setup's shortcut has this ID too, so pinning the game does not pin bare Python.
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Hangman.Classroom")
            with contextlib.suppress(OSError, AttributeError):  # before Windows 8.1
                ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
        super().__init__(className="Hangman")
        self.narrate: Callable[..., object] = lambda *_: None  # is given what each dialog says
        self._apologizing = False
        self._released_at: int | None = 0  # the last key's release; None while it is down
        self.title("Hangman")
        theme.apply(self)

    def dress(self) -> None:
        """Load the ttk styles and the icon: everything of the look that a first paint can skip."""
        from hangman import shipped
        from hangman.ui.kit import styles

        styles.apply(self)
        if self.tk.call("tk", "windowingsystem") == "x11":  # where Tk 8.6 means "start of line"
            self.event_delete("<<LineStart>>", "<Control-Key-a>", "<Control-Lock-Key-A>")
            self.event_add("<<SelectAll>>", "<Control-Key-a>", "<Control-Lock-Key-A>")
        self.bind_all("<KeyRelease>", lambda e: setattr(self, "_released_at", e.time), add=True)
        self.bind_all("<Button>", self._keep_focus_in_front, add=True)
        with contextlib.suppress(OSError, tk.TclError):
            icon = tk.PhotoImage(master=self, data=shipped.read("images/icon.png"))
            self.iconphoto(True, icon)
            self.iconphoto(False, icon)  # on Windows, the default misses a window already shown

    def is_repeat(self, press: "tk.Event[tk.Misc]") -> bool:
        """Whether a key is held down. X11 sends a release at the same instant; others none."""
        released_at, self._released_at = self._released_at, None
        # X11 drops a release that is aimed at a widget just destroyed, so none means nothing there.
        on_x11 = self.tk.call("tk", "windowingsystem") == "x11"
        if not press.time:
            return False
        return released_at == press.time or not (on_x11 or released_at)

    def _keep_focus_in_front(self, _: object) -> None:
        """On X11 a click on the window behind a dialog takes the keyboard, and then ignores it."""
        modal = self.tk.call("grab", "current", self)
        if modal and not self.tk.call("focus"):
            self.tk.call("focus", "-force", self.tk.call("focus", "-lastfor", modal))

    def mainloop(self, n: int = 0) -> None:
        """Run, collecting garbage on this thread only, a moment after widgets have gone.

        Python would otherwise collect on any thread. A Tk variable or image that is freed on a
        background thread waits for this one, which may itself be waiting for that thread.
        """
        gc.disable()
        gc.freeze()  # what is loaded by now stays, so each collection is too short to feel
        collect = Alarm(self, gc.collect)

        def on_destroy(event: "tk.Event[tk.Misc]") -> None:
            if event.widget is self:
                collect.cancel()
            else:
                collect.set(1)

        self.bind_all("<Destroy>", on_destroy)
        try:
            super().mainloop(n)
        finally:
            gc.unfreeze()
            gc.enable()

    def readprofile(self, baseName: str, className: str) -> None:
        """Run none of the start-up scripts that Tk looks for in the user's home folder."""

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """The window's edge: a refusal from any callback is shown, and anything else is logged."""
        from hangman.ui.kit.dialog import front, tell

        if isinstance(error, Refusal):
            tell(front(self) or self, "Hangman", str(error))
        elif isinstance(error, KeyboardInterrupt):
            self.quit()
        else:
            self.apologize(error)

    def apologize(self, error: BaseException) -> None:
        from hangman.store.log import log_error
        from hangman.ui.kit.dialog import front, tell

        sentence = log_error(error)
        if not self._apologizing:  # a fault in a timer must not bury the screen in pop-ups
            self._apologizing = True
            with contextlib.suppress(tk.TclError):  # the window may be gone
                box = tell(front(self) or self, "Hangman", sentence)
                box.bind("<Destroy>", lambda _: setattr(self, "_apologizing", False), add=True)
