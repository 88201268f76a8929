"""Warnings about the words themselves. Nothing is corrected unless the teacher says so."""

from collections.abc import Sequence

from hangman import bank
from hangman.core.units import Unit

MOST_CHECKED = 1000  # words of one import that are looked up in the bank
_FEWEST_HYPHENS = 3
_ENOUGH_TO_JUDGE = 30


def typos(units: Sequence[Unit]) -> dict[str, str]:
    """Each likely typo among the first words, with the word that was probably meant."""
    found = {}
    room = MOST_CHECKED
    for unit in units:
        texts = [word.text for word in unit.words[:room]]
        room -= len(texts)
        if _is_in_another_language(texts):
            continue
        for text in texts:
            meant = bank.meant(text)
            if meant:
                found[text] = meant
    return found


def marked_syllables(unit: Unit) -> str:
    """A word to show, if so many have hyphens that these may only mark syllables."""
    broken = [word.text for word in unit.words if "-" in word.text]
    if len(broken) >= max(_FEWEST_HYPHENS, len(unit.words) / 2):
        return broken[0]
    return ""


def _is_in_another_language(texts: list[str]) -> bool:
    first = texts[:_ENOUGH_TO_JUDGE]
    strange = [text for text in first if not (bank.knows(text) or bank.meant(text))]
    return len(strange) > max(5, 0.8 * len(first))
