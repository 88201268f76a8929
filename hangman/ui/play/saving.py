"""Game > Save and Game > Load."""

import contextlib
import os
import tkinter as tk
from collections.abc import Callable
from tkinter import filedialog

from hangman.app.play import saves
from hangman.app.play.game import Game
from hangman.ui.play.form_screen import FormShell

_KINDS = [("Hangman games", f"*{saves.EXTENSION}"), ("All files", "*")]


def save(shell: FormShell, game: Game) -> str:
    """Gives the file's name, which is empty if none was chosen."""
    name = f"My game{saves.EXTENSION}"
    path = _ask(shell, filedialog.asksaveasfilename, title="Save Game", initialfile=name)
    if path:
        saves.save(game, path)
    return os.path.basename(path)


def load(shell: FormShell) -> None:
    path = _ask(shell, filedialog.askopenfilename, title="Load Game")
    if path:
        shell.open_game(saves.load(path))


def _ask(shell: FormShell, dialog: Callable[..., object], **options: str) -> str:
    """A path from the system's file dialog; empty if it was cancelled or the window has gone."""
    path: object = ""
    home = os.path.expanduser("~")
    places = shell.options.folder, os.path.join(home, "Documents"), home
    options["initialdir"] = next(filter(os.path.isdir, places), "")
    with contextlib.suppress(tk.TclError):
        path = dialog(
            parent=shell.body.winfo_toplevel(),
            filetypes=_KINDS,
            defaultextension=saves.EXTENSION,
            **options,
        )
    if not path or shell.closed:
        return ""
    shell.set_options(folder=os.path.dirname(str(path)))
    return str(path)
