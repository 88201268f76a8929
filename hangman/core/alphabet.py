"""Which on-screen letters to offer."""

from collections.abc import Iterable
from string import ascii_lowercase

from hangman.core.letters import characters, letter_of

# A letter beyond a to z brings its whole family, so that the keys do not give the word away.
_FAMILIES = (
    "ßæøœðþłđı",
    "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "àâäáãåçèéêëìíîïñòóôöõùúûü",
)


def keys_for(words: Iterable[str], accents: bool = False) -> list[str]:
    """The keys that any of the words needs. Accented letters are needed only to write one out."""
    needed = {
        character.lower() if accents else letter
        for character in characters(" ".join(words))
        if (letter := letter_of(character))
    }
    latin = not needed or not needed.isdisjoint(ascii_lowercase)
    keys = list(ascii_lowercase) if latin else []
    for family in _FAMILIES:
        if not needed.isdisjoint(family):
            keys += family
    return keys + sorted(needed.difference(keys))
