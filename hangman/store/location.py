"""Where the database, the sync folder and the user's own files are."""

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
    """The database to use: the one that --db names, or else the game's own.

    An account that has a database of its own keeps it when Setup adds one for all accounts.
    """
    named = option or os.environ.get("HANGMAN_DB")
    if named:
        return os.path.abspath(os.path.expanduser(named))
    beside_program = os.path.join(_program_folder(), FILE_NAME)
    users_own = os.path.join(user_folder(), FILE_NAME)
    for path in (beside_program, users_own):
        if os.path.exists(path):
            return path
    return _setup_setting("Database") or users_own


def computers_sync_folder() -> str:
    """The sync folder that a technician set for this computer, as they wrote it, or ""."""
    return os.environ.get("HANGMAN_SYNC", "").strip('" ') or _setup_setting("Sync")


def expanded(folder: str) -> str:
    """A folder's path for this account, with ~ and environment variables filled in."""
    return os.path.expanduser(os.path.expandvars(folder))


def _program_folder() -> str:
    """The folder that holds the source, or Hangman.pyz."""
    root = os.path.dirname(PACKAGE)
    if os.path.isfile(root):
        return os.path.dirname(root)
    return root


def _setup_setting(name: str) -> str:
    """A value from the hangman.ini that Setup.exe writes beside the program, or ""."""
    path = os.path.join(_program_folder(), "hangman.ini")
    if not os.path.exists(path):
        return ""
    from configparser import ConfigParser

    settings = ConfigParser(interpolation=None)
    settings.read(path, encoding="utf-16")
    return settings.get("Hangman", name, fallback="")
