"""This user's own small files for one database: options, interrupted rounds and held writes."""

import os
import zlib

from hangman.core.refusal import Refusal
from hangman.store.files import write_whole
from hangman.store.location import user_folder


class Device:
    """These files are conveniences: where the folder cannot be used, play goes on without them."""

    def __init__(self, database_path: str) -> None:
        label = zlib.crc32(os.fsencode(os.path.normcase(os.path.realpath(database_path))))
        self.folder = os.path.join(user_folder(), "device", f"{label:08x}")

    def names(self) -> list[str]:
        try:
            return sorted(os.listdir(self.folder))
        except OSError:
            return []

    def read(self, name: str) -> str:
        """A file's text, which is empty if there is no such file."""
        try:
            with open(os.path.join(self.folder, name), encoding="utf-8", errors="replace") as file:
                return file.read()
        except OSError:
            return ""

    def write(self, name: str, text: str) -> bool:
        """Replace a file, and return whether that worked. Empty text removes the file."""
        path = os.path.join(self.folder, name)
        try:
            if text:
                os.makedirs(self.folder, exist_ok=True)
                write_whole(path, text.encode("utf-8"))
            else:
                os.remove(path)
        except (OSError, Refusal):
            return False
        return True
