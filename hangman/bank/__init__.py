"""The word bank: meanings, sentences, syllables and parts for words that come without them."""

from hangman.bank.dictating import dictation
from hangman.bank.files import words
from hangman.bank.lookup import entry, knows, missing_clues, with_clues, without_clues
from hangman.bank.misspellings import meant

__all__ = [
    "dictation",
    "entry",
    "knows",
    "meant",
    "missing_clues",
    "with_clues",
    "without_clues",
    "words",
]
