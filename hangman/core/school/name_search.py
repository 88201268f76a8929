"""Finding a pupil by part of their name."""

import re
from collections.abc import Sequence

from hangman.core.english.spelling import unaccented
from hangman.core.letters import key


def matching(typed: str, names: Sequence[str]) -> list[str]:
    """The name that was typed whole, or else all whose words begin with the words typed.

    The middle of a word never matches: a new Ana is not Diana.
    """
    whole = [name for name in names if key(name) == key(typed)]
    if whole:
        return whole
    starts = _words(typed)
    if typed.strip() and not starts:
        return []
    return [name for name in names if _begins(_words(name), starts)]


def _begins(words: list[str], starts: list[str]) -> bool:
    for start in sorted(starts, key=len, reverse=True):
        word = next((word for word in words if word.startswith(start)), None)
        if word is None:
            return False
        words.remove(word)
    return True


def _words(name: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    return re.findall(r"\w+", unaccented(key(name)).replace("'", ""))
