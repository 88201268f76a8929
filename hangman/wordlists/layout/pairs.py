"""A meaning is not itself a spelling word: "their - there" and "ox - oxen" are two words each."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from hangman import bank
from hangman.core.letters import key
from hangman.wordlists.layout import phrases, words
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.pieces import OVER_WORDS, Piece, Role

_BETWEEN_WORDS = re.compile(r" [-–—] |, | ?/ ?")


def as_words(pieces: list[Piece]) -> Iterator[Piece]:
    """Under each heading, turn one-word meanings into words if most are their word's partners."""
    for _, group in groupby(pieces, lambda piece: piece.role in OVER_WORDS):
        section = list(group)
        if not _is_list_of_pairs(section[:SAMPLE]):
            yield from section
            continue
        for piece in section:
            partners = _single_words(piece.text) if piece.role is Role.MEANING else []
            if partners:
                yield from (Piece(piece.place, text, Role.WORD) for text in partners)
            else:
                yield piece


def _is_list_of_pairs(section: list[Piece]) -> bool:
    explained = [
        (word.text, _single_words(clue.text))
        for word, clue in pairwise(section)
        if clue.role is Role.MEANING
    ]
    pairs = [word for word, others in explained if others and _are_partners(word, others[0])]
    if not pairs or not all(others for _, others in explained):
        return False
    return len(pairs) >= len(explained) / 2


def _single_words(text: str) -> list[str]:
    parts = _BETWEEN_WORDS.split(text)
    return parts if all(map(words.is_plain, parts)) else []


def _are_partners(word: str, other: str) -> bool:
    """Whether they are English homophones, or two forms of one English word."""
    word, other = key(word), key(other)
    entry = bank.entry(word)
    if entry is None or word == other:
        return False
    if other in entry.sounds_like or other in (word + "s", word + "es", word + "en"):
        return True
    has_same_stem = other.startswith(word[: max(2, len(word) - 2)])
    has_other_vowel = word[0] == other[0] and phrases.sound_alike(word, other)
    return (has_same_stem or has_other_vowel) and bank.knows(other)
