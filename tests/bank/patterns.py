"""A word's patterns, in a form that is short to compare."""

from hangman import bank
from hangman.core.english.analysis import analyze


def patterns_of(word):
    """The name of each pattern that an English word has, with its spellings in that word."""
    found = {}
    for feature in analyze(word, bank.entry).features:
        found.setdefault(feature.pattern.name, set()).add(feature.spelling)
    return found
