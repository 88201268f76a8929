"""Telling another word that fits a clue from a misspelling of the word that was meant."""

import re

from hangman.core.english.analysis import Analysis
from hangman.core.english.bank_entry import LookUp
from hangman.core.english.sounding import could_be_read_as
from hangman.core.letters import key

TRY_AGAIN = "That is a different word. Try again."

# Consonants that a young speller writes for one another.
_ALIKE = str.maketrans("cqzdv", "kksbf")


def is_different_word(answer: str, word: Analysis, look_up: LookUp) -> bool:
    """Whether the answer is a real word that is nothing like this one, as "purse" for pocket.

    A homophone is not, and nor is a word that a slip could make, as "way" for why.
    """
    answer, right = key(answer), key(word.text)
    if not word.english or not answer or look_up(answer) is None:
        return False
    entry = look_up(word.text)
    if entry and answer in map(key, entry.sounds_like):
        return False
    if sorted(answer) == sorted(right) or _consonants(answer) == _consonants(right):
        return False
    if could_be_read_as(answer, word.chunks):
        return False
    return 2 * _distance(answer, right) > max(len(answer), len(right))


def _consonants(word: str) -> str:
    """The consonants that are most plainly heard, each run of one letter counted once."""
    heard = re.sub("[aeiouywh]|gh|^k(?=n)", "", word).translate(_ALIKE)
    return re.sub(r"(.)\1+", r"\1", heard)


def _distance(one: str, other: str) -> int:
    """How many letters must be added, removed or changed to make one word into the other."""
    row = list(range(len(other) + 1))
    for count, letter in enumerate(one, 1):
        previous, row = row, [count]
        for place, theirs in enumerate(other):
            change = previous[place] if letter == theirs else previous[place] + 1
            row.append(min(change, previous[place + 1] + 1, row[place] + 1))
    return row[-1]
