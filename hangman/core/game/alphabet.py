"""Which on-screen letters to offer."""

from collections.abc import Iterable
from string import ascii_lowercase

from hangman.core.letters import characters, letter_of, plain

# A letter beyond a to z brings its whole family, so that the keys do not give the word away.
_FAMILIES = (
    "ßæøœðþłđı",
    "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "àâäáãåçèéêëìíîïñòóôöõùúûü",
    "0123456789",
)
_STEPS = (-2, -1, 1, 2)


def keys_for(words: Iterable[str], writing: bool = False) -> list[str]:
    """The keys that any of the words needs. Writing one out takes accents and digits too."""
    every = characters(plain(" ".join(words)).lower())
    needed = set(every) - set(" '-") if writing else set(filter(None, map(letter_of, every)))
    latin = not needed or not needed.isdisjoint(ascii_lowercase)
    keys = list(ascii_lowercase) if latin else []
    for family in _FAMILIES:
        if not needed.isdisjoint(family):
            keys += family
    others = needed.difference(keys)
    # A letter of no family hides among its neighbors in Unicode.
    near = {chr(ord(other[0]) + step) for other in others if other.isalpha() for step in _STEPS}
    decoys = {decoy for decoy in near if letter_of(decoy) == decoy}
    return keys + sorted(others | decoys.difference(keys))
