"""What the word bank knows of a word."""

from collections.abc import Callable
from typing import NamedTuple


class BankEntry(NamedTuple):
    word: str
    syllables: tuple[str, ...]  # they join to make the word
    parts: tuple[str, ...]  # each in its own spelling, as "happy", "ness"; none for a plain word
    meaning: str
    sentence: str  # empty for a form that borrows its base word's meaning
    sounds_like: tuple[str, ...] = ()
    two_ways: bool = False  # said two ways, as "wind" is
    sounds: str = ""  # its chunks, as `chunks.from_line` reads them; empty if they are not known


LookUp = Callable[[str], BankEntry | None]
