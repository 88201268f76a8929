"""Where the database and the user's own files are."""

import os
import sys

from hangman.shipped import PACKAGE

FILE_NAME = "hangman.db"


def user_folder() -> str:
    home = os.path.expanduser("~")
    if sys.platform == "win32":
        # Not AppData: Store Python hides files there from other Pythons, and deletes them.
        return os.path.join(home, "Hangman")
    if sys.platform == "darwin":
        return os.path.join(home, "Library", "Application Support", "Hangman")
    data = os.environ.get("XDG_DATA_HOME") or os.path.join(home, ".local", "share")
    return os.path.join(data, "hangman")


def database_path(option: str | None = None) -> str:
    """The --db option, else HANGMAN_DB, else a file beside the program, else the user's own."""
    if named := option or os.environ.get("HANGMAN_DB"):
        return os.path.abspath(os.path.expanduser(named))
    root = os.path.dirname(PACKAGE)
    beside = os.path.join(os.path.dirname(root) if os.path.isfile(root) else root, FILE_NAME)
    return beside if os.path.exists(beside) else os.path.join(user_folder(), FILE_NAME)
