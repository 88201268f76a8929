"""The left half of Add Words and Add Students: the teacher's text, and the ways to give another."""

import tkinter as tk
from collections.abc import Callable
from tkinter import filedialog, ttk

from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import add_button, add_row, gap
from hangman.ui.kit.menu_button import MenuButton
from hangman.ui.kit.menus import MenuEntry
from hangman.ui.kit.text_box import TextBox
from hangman.ui.teacher.add_words.document_view import DocumentView
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import ask_paths
from hangman.wordlists.sources import Origin

_TYPING_SECONDS = 0.3
_LONGEST_EDITED = 200_000  # characters; Tk takes seconds to lay out many more on one line


class SourcePane(ttk.Frame):
    """It shows either a document view, or a box in which the text is typed."""

    def __init__(
        self,
        parent: tk.Misc,
        desk: Desk,
        title: str,
        on_origin: Callable[[Origin], object],
        is_compact: bool = False,
    ) -> None:
        """`on_origin` is called with each paste, each file and each pause in the typing.

        A compact pane has one menu above its view, in place of two buttons.
        """
        super().__init__(parent)
        self._desk = desk
        self._on_origin = on_origin
        self._view: DocumentView | None = None
        self._typed = ""  # as it was last passed on
        self._was_edited = False  # since the editor was last filled
        self.is_typing = False
        self._bar = add_row(self)
        self._is_compact = is_compact
        self._open = add_button(self._bar, "Open File…", self._open_files)
        self._edit = add_button(self._bar, "Edit Text", self._edit_text)
        self._done = add_button(self._bar, "Done Typing", self._finish_typing)
        self._paste = add_button(self._bar, "Paste", self.paste, main=True)
        self._change = MenuButton(self._bar, "Open or Edit", self._ways_to_change)
        ttk.Label(self._bar, text=title, style="Strong.TLabel").pack(side="left")
        self._how_to_mark = self._how_to_start = ""
        self._help = ttk.Label(self, style="Small.Muted.TLabel", width=1)
        self._help.pack(side="bottom", fill="x", pady=(gap(self, 0.5), 0))
        self._editor = TextBox(self)
        self.box = self._editor.box
        self.box.configure(undo=True, font=theme.font(self))
        self._typing = Alarm(self, self.pass_on_typing)
        self.box.bind("<<Modified>>", self._on_modified)
        self.box.bind("<<Paste>>", self._on_paste_in_box)

    @property
    def has_typed_text(self) -> bool:
        """Whether there is text that was typed here, and so cannot simply be pasted again."""
        text = self.box.get("1.0", "end-1c")
        return bool(text.strip()) and (self._was_edited or text != self._typed)

    def hold(self, view: DocumentView, how_to_mark: str, how_to_start: str) -> None:
        """Show a view that was made as this pane's child, with a line of help for each state."""
        self._view = view
        self._how_to_mark = how_to_mark
        self._how_to_start = how_to_start
        self.show_view()

    def add_result_side(self) -> tuple[ttk.Frame, ttk.Frame]:
        """Fill the parent with this pane and a frame on its right. Return that and its top bar."""
        parent = self.master
        parent.rowconfigure(0, weight=1)
        parent.columnconfigure(0, weight=4, uniform="pane")
        parent.columnconfigure(1, weight=3, uniform="pane")
        self.grid(row=0, column=0, sticky="nsew", padx=(0, gap(self, 1.5)))
        side = ttk.Frame(parent)
        side.grid(row=0, column=1, sticky="nsew")
        bar = add_row(side)
        bar.pack_propagate(False)  # so that the two bars stay level, whatever they hold
        self._bar.bind("<Configure>", lambda event: bar.configure(height=event.height))
        return side, bar

    def clipboard(self) -> str:
        try:
            return self.clipboard_get()
        except tk.TclError:  # it is empty, or holds a picture
            return ""

    def paste(self) -> None:
        """Put what is on the clipboard in place of the text."""
        copied = self.clipboard()
        if copied.strip():
            self.show_view()
            self._on_origin(Origin(text=copied))
        else:
            self.bell()

    def show_editor(self, text: str = "") -> None:
        self.is_typing = True
        self.box.delete("1.0", "end")
        self.box.insert("1.0", theme.displayable(text))
        self.box.edit_reset()
        self._was_edited = False
        self._typed = self.box.get("1.0", "end-1c")
        if self._view:
            self._view.offers.withdraw()
            self._view.pack_forget()
        self._editor.pack(fill="both", expand=True)
        self._help.configure(text=self._how_to_start)
        self._show_buttons(self._open, self._done, self._paste)
        self.box.focus_set()

    def show_view(self) -> None:
        self.is_typing = False
        self._typing.cancel()
        self._editor.pack_forget()
        if self._is_compact:
            self._show_buttons(self._change)
        else:
            self._show_buttons(self._open, self._edit)
        self._help.configure(text=self._how_to_mark)
        if self._view:
            self._view.pack(fill="both", expand=True)
            self._view.text.focus_set()

    def pass_on_typing(self) -> bool:
        """Pass on the typed text if it has changed, and return whether it had."""
        text = self.box.get("1.0", "end-1c")
        if not self.is_typing or text == self._typed:
            return False
        self._typed = text
        self._was_edited = True
        self._on_origin(Origin(text=text))
        return True

    def _show_buttons(self, *buttons: ttk.Button) -> None:
        """Show only these in the bar, from right to left."""
        for button in (self._open, self._edit, self._done, self._paste, self._change):
            button.pack_forget()
        for index, button in enumerate(buttons):
            button.pack(side="right", padx=(0, gap(self, 0.75) if index else 0))

    def _ways_to_change(self) -> list[MenuEntry]:
        return [MenuEntry("Open File…", self._open_files), MenuEntry("Edit Text", self._edit_text)]

    def _finish_typing(self) -> None:
        self.pass_on_typing()
        self.show_view()

    def _edit_text(self) -> None:
        text = "\n".join(self._view.document.written) if self._view else ""
        if len(text) > _LONGEST_EDITED:
            self._desk.refuse("This text is too long to edit here. Paste only the part you need.")
        else:
            self.show_editor(text)

    def _open_files(self) -> None:
        paths = ask_paths(self._desk, filedialog.askopenfilenames, title="Open a List")
        if paths and self.winfo_exists():
            self.show_view()
            self._on_origin(Origin(tuple(paths)))

    def _on_paste_in_box(self, _event: object) -> str:
        """A paste into an empty box is the whole list. Any other goes in at the cursor."""
        if self.box.tag_ranges("sel"):
            self.box.delete("sel.first", "sel.last")
        copied = self.clipboard()
        if len(copied) > _LONGEST_EDITED or not self.box.get("1.0", "end").strip():
            self.paste()
        else:
            self.box.insert("insert", theme.displayable(copied))
        return "break"

    def _on_modified(self, _event: object) -> None:
        if self.box.edit_modified():
            self.box.edit_modified(False)
            self._typing.set(_TYPING_SECONDS)
