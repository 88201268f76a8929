"""The one base for dialogs: modality, placement, Enter, Escape and the error line."""

import re
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from hangman import __version__
from hangman.core.refusal import Refusal
from hangman.ui.kit import theme
from hangman.ui.kit.enlarging import enlarge, room_to_grow
from hangman.ui.kit.full_screen import is_full_screen
from hangman.ui.kit.placing import place_over

TEXT_WIDTH = 420


class Dialog(tk.Toplevel):
    """A subclass fills `body`, calls open(), and does its work in accept().

    Nothing waits for a dialog, so the program never runs one event loop inside another.
    """

    # Such a window is an ordinary one, which can be minimized: Windows does not allow that to a
    # modal one. To keep its parent out of reach, it hides the parent while it is open.
    takes_parents_place = False

    def __init__(
        self, parent: tk.Misc, title: str, ok: str = "OK", cancel: str | None = "Cancel"
    ) -> None:
        self._parent = parent.winfo_toplevel()
        super().__init__(self._parent)  # where a sign-out looks for dialogs to close
        self.withdraw()
        self.title(theme.displayable(title))
        self._behind = front(self)
        self._parents_state = ""  # as it was before it was hidden
        if not self.takes_parents_place:
            self.transient(self._parent)
        if self.tk.call("tk", "windowingsystem") == "aqua":
            self._add_edit_menu()
        self.resizable(False, False)
        self.dialog_scale = float(getattr(self._parent, "dialog_scale", 1))
        self._scale = 1.0
        self._spoken: list[str] = []  # for a pupil who has instructions read aloud
        margin, gap = theme.px(self, theme.MARGIN), theme.px(self, theme.GAP)
        self.body = ttk.Frame(self)
        self.error = ttk.Label(self, style="Error.TLabel")
        self.buttons = ttk.Frame(self)
        self.buttons.pack(side="bottom", anchor="e", padx=margin, pady=margin)
        self.body.pack(fill="both", expand=True, padx=margin, pady=(margin, 0))
        self.ok = ttk.Button(self.buttons, text=ok, style="Accent.TButton", command=self.submit)
        self.ok.pack(side="left")
        if cancel:
            button = ttk.Button(self.buttons, text=cancel, command=self.close)
            button.pack(side="left", padx=(gap, 0))
        for sequence in ("<Return>", "<KP_Enter>"):
            self.bind(sequence, self._on_enter)
        self.bind("<Escape>", lambda _: self.close())
        self.protocol("WM_DELETE_WINDOW", self.close)

    def add_text(self, text: str, style: str = "TLabel", width: int = TEXT_WIDTH) -> ttk.Label:
        """Pack a wrapped paragraph into the body."""
        width = theme.px(self, width)
        label = ttk.Label(self.body, text=theme.displayable(text), style=style, wraplength=width)
        label.pack(anchor="w", pady=(0, theme.px(self, theme.GAP)))
        if style != "Muted.TLabel":
            self._spoken.append(text)
        return label

    def open(self, focus: tk.Misc | None = None, over: tk.Misc | None = None) -> None:
        """Show it over a part of its parent, or over the middle."""
        self._scale = room_to_grow(self, self.dialog_scale)
        enlarge(self, self._scale)
        place_over(self, over or self._parent)
        self.deiconify()
        self.update_idletasks()
        if self.takes_parents_place:
            self._hide_parent()
        else:
            self._grab()
        (focus or self.ok).focus_force()
        self.nametowidget(".").narrate(*self._spoken)

    def accept(self) -> None:
        """Do what OK means. A Refusal goes to the error line, and the dialog stays open."""

    def submit(self) -> None:
        try:
            self.accept()
        except Refusal as refusal:
            self.complain(str(refusal))
        else:
            self.close()

    def complain(self, text: str) -> None:
        width = max(self.body.winfo_width(), theme.px(self, TEXT_WIDTH // 2))
        self.error.configure(text=theme.displayable(text), wraplength=width)
        margin, gap = (theme.px(self, size * self._scale) for size in (theme.MARGIN, theme.GAP))
        self.error.pack(side="bottom", anchor="w", padx=margin, pady=(gap, 0), before=self.body)
        self.nametowidget(".").narrate(text)

    def close(self) -> None:
        if not self.winfo_exists():
            return
        # accept() may have opened another dialog, which then keeps the focus.
        in_charge = front(self) in (self, None)
        if self._parents_state:
            self._parent.state(self._parents_state)
            self._parent.update_idletasks()  # it takes the focus only once it shows
        self.destroy()
        if in_charge and self._parent.winfo_exists():
            if self._behind and self._behind.winfo_exists() and not _stands_alone(self._behind):
                self._behind.grab_set()
            (self._parent.focus_lastfor() or self._parent).focus_force()

    def _hide_parent(self) -> None:
        """Fix its position first, or the window manager would choose a new one on its return."""
        parent = self._parent
        self._parents_state = parent.state()
        if self._parents_state == "normal" and not is_full_screen(parent):
            parent.geometry(re.sub(r"^\d+x\d+", "", parent.geometry()))
        parent.withdraw()

    def _grab(self) -> None:
        try:
            self.grab_set()
        except tk.TclError:  # not on the screen yet
            self.wait_visibility()
            self.grab_set()

    def _add_edit_menu(self) -> None:
        """On macOS a window with no menu shows Tk's own, whose File > Source… runs any script."""
        bar = tk.Menu(self)
        edit = tk.Menu(bar)
        for label in ("Undo", "Cut", "Copy", "Paste"):
            edit.add_command(label=label, command=partial(self._send_to_focus, f"<<{label}>>"))
        bar.add_cascade(label="Edit", menu=edit)
        self.configure(menu=bar)

    def _send_to_focus(self, event: str) -> None:
        (self.focus_lastfor() or self).event_generate(event)

    def _on_enter(self, event: "tk.Event[tk.Misc]") -> None:
        if isinstance(event.widget, ttk.Button):
            event.widget.invoke()
        elif not (isinstance(event.widget, tk.Text) and event.widget["state"] == "normal"):
            self.ok.invoke()


class _Message(Dialog):
    def __init__(
        self, parent: tk.Misc, title: str, text: str, ok: str, then: Callable[[], object] | None
    ) -> None:
        super().__init__(parent, title, ok, cancel="Cancel" if then else None)
        self._then = then
        self.add_text(text)
        self._spoken.append(f"Press {ok} or Cancel." if then else f"Press {ok}.")
        self.open()

    def accept(self) -> None:
        if self._then:
            self._then()


def tell(parent: tk.Misc, title: str, text: str) -> Dialog:
    return _Message(parent, title, text, "OK", None)


def confirm(parent: tk.Misc, title: str, text: str, ok: str, then: Callable[[], object]) -> Dialog:
    """Ask before doing something; `ok` is the button's verb."""
    return _Message(parent, title, text, ok, then)


def about(parent: tk.Misc, name: str, database_path: str) -> Dialog:
    dialog = Dialog(parent, f"About {name}", cancel=None)
    dialog.add_text(f"{name} {__version__}", "Heading.TLabel")
    dialog.add_text("By the Hangman contributors. Free software under the MIT license.")
    dialog.add_text(f"Database: {database_path}", "Muted.TLabel")
    dialog.open()
    return dialog


def front(widget: tk.Misc) -> tk.Misc | None:
    """The dialog that the user must deal with first, unless it is one of Tk's own."""
    name = widget.tk.call("grab", "current", widget)
    if not name:
        windows = widget.nametowidget(".").children.values()
        return next((w for w in windows if _stands_alone(w) and w.state() != "withdrawn"), None)
    try:
        grabbing: tk.Misc = widget.nametowidget(name)
    except KeyError:
        return None
    return grabbing


def _stands_alone(window: tk.Misc) -> bool:
    return isinstance(window, Dialog) and window.takes_parents_place
