"""Telling a typical slip for a bank word from a real word that the bank lacks.

Any one-letter change would turn rare words into common ones (sedge, hedge), so only the slips that
spellers really make count, and the looser ones only in long words.
"""

import re
from collections.abc import Iterator

from hangman.bank import files
from hangman.bank.lookup import knows
from hangman.core.letters import key

_CONSONANT = "[b-df-hj-np-tv-z]"
# What is written, what may have been meant, and the shortest word in which that is likely.
_SLIPS = (
    ("(ie|ei|au|ua)", ("ei", "ie", "ua", "au"), 5),
    (rf"(?<=[aeiou])({_CONSONANT})(?=[a-z])", (r"\1\1",), 5),
    (rf"({_CONSONANT})\1", (r"\1",), 6),
    (rf"({_CONSONANT})([aeiou]+)({_CONSONANT})\3", (r"\1\1\2\3",), 7),  # tommorow
    (rf"({_CONSONANT})\1([aeiou]+)({_CONSONANT})", (r"\1\2\3\3",), 7),
    (r"(?<=....)[aei](?=[^aeiou])|(?<=^...)[aei](?=[^aeiou][aeiou])", ("a", "e", "i"), 8),
    (r"e(?=ing$|ly$|ment$|able$|ous$|th$|ty$)|(?<=o)u(?=rty)", ("",), 6),
    (r"(?<=[^aeioul])(?=ly$|ment$|ty$|ful$|able$|d$)", ("e", "al"), 6),
    (r"(?<=[^aeiou])y(?=s$|ed$|er$|est$|ness$|ly$|ful$)", ("i", "ie"), 5),
    (r"(?<=..)(.)(.)(?=.)", (r"\2\1",), 7),
    (r"(?<=..)(?=...)", tuple("abcdehinrstu"), 8),  # goverment
    (r"(?<=..)(?=..)", tuple("rbdh"), 6),  # libary
)


def meant(text: str) -> str | None:
    """The bank word that the text is a typical misspelling of."""
    word = key(text)
    if not (word.isascii() and word.isalpha()) or len(word) > 20 or knows(word):
        return None
    if word.endswith(("men", "eses", "oses")):  # fishermen, hypotheses
        return None
    for candidate in _candidates(word):
        if files.is_headword(candidate):
            found = files.headword(candidate)
            return found.word if found else None
    return None


def _candidates(word: str) -> Iterator[str]:
    """The word with each typical slip undone."""
    for written, meanings, shortest in _SLIPS:
        if len(word) < shortest:
            continue
        for match in re.finditer(written, word):
            for meaning in meanings:
                middle = match.expand(meaning) if "\\" in meaning else meaning
                yield word[: match.start()] + middle + word[match.end() :]
