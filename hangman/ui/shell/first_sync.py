"""What the window shows while an account that began empty takes in its class's words and work."""

import tkinter as tk

from hangman.ui.shell.window import Window


def show_progress(window: Window, part: float) -> None:
    """Say how far the first sync has come, and keep the window alive. Closing it ends the game."""
    try:
        window.form.message.show("Getting your class ready…")
        window.form.note.show(f"{part:.0%} done")
        window.update()
    except tk.TclError:
        raise SystemExit(0) from None
