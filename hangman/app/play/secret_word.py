"""Checking the secret word of a two-player game, so that a misspelling is not taught as right."""

from difflib import get_close_matches

from hangman import bank
from hangman.core.english.prompts import words_in

_ALIKE = 0.8  # the share of its letters that a suggestion has in common with what was typed


def spelling_doubt(secret: str) -> str:
    """A question for the setter about the first word that the bank lacks. Empty if it has all."""
    for word in words_in(secret):
        if bank.knows(word):
            continue
        meant = bank.meant(word) or _nearest(word)
        if meant:
            return f"Is it spelled right? Did you mean “{meant}”?"
        return "Is it spelled right? It is not in Hangman's word list."
    return ""


def _nearest(word: str) -> str:
    same_start = [known for known in bank.words() if known[0] == word[0]]
    return "".join(get_close_matches(word, same_start, n=1, cutoff=_ALIKE))
