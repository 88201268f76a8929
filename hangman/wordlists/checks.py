"""Warnings about the words and units that were read. None of them changes anything."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from hangman import bank
from hangman.core.units import Unit
from hangman.wordlists.applying import Applied, Listed
from hangman.wordlists.layout import headings
from hangman.wordlists.pieces import OF_A_WORD, Piece, Role, with_role

MOST_CHECKED = 1000  # words of one import that are looked up in the bank
_FEWEST_HYPHENS = 3
_ENOUGH_TO_JUDGE = 30
_MOST_MIXED_LISTS = 4  # a number that comes more often is a level or a grade
_KIND_OF_WORD = re.compile(
    r"(syn|ant|hom)onyms|homo(phone|graph)s|(pre|suf|af)fixes|(pro)?nouns|(ad)?verbs|adjectives"
    r"|plurals|contractions|compounds|possessives|abbreviations|opposites|prepositions|conjunctions"
    r"|vowels|consonants|(di|tri)graphs|diphthongs|blends|syllables|rhymes|phonics",
    re.I,
)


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


def oddly_named(applied: Applied) -> list[Unit]:
    """The few units with a name like "Things to bring", among others like "List 4"."""
    odd = [
        unit
        for unit in applied.units
        if unit.name not in applied.groups and not _names_a_word_list(unit.name)
    ]
    return odd if len(odd) <= len(applied.units) / 2 else []


def possible_titles(applied: Applied) -> list[Piece]:
    """The first word of each list in which it may only say what the other words are."""
    titles = []
    for _, group in groupby(applied.listed[:MOST_CHECKED], lambda each: each.unit):
        first, *others = group
        if _may_be_title(first, [each.word.text for each in others]):
            titles.append(first.piece)
    return titles


def repeated_numbers(pieces: list[Piece]) -> list[Piece]:
    """The first word of each unbroken run in which most numbers repeat, as in mixed lists."""
    found = []
    for _, group in groupby(
        pieces[:MOST_CHECKED], lambda piece: piece.role in (Role.WORD, *OF_A_WORD)
    ):
        numbered = [word for word in with_role(list(group), Role.WORD) if word.number]
        uses = {(word.number, word.place) for word in numbered}  # "1. to, too" is one use
        counts = Counter(number for number, _ in uses).values()
        repeated = sum(1 < count <= _MOST_MIXED_LISTS for count in counts)
        if repeated >= max(2, 0.6 * len(counts)):
            found.append(numbered[0])
    return found


def _names_a_word_list(name: str) -> bool:
    if headings.numbering(name) or headings.DATE.search(name) or headings.is_about_words(name):
        return True
    return headings.sounds_like_a_title(name) or bool(_KIND_OF_WORD.search(name))


def _may_be_title(first: Listed, others: list[str]) -> bool:
    """Whether a bare first word alone names a kind of word, or alone is a long plural."""
    if len(others) < 2 or first.clues or first.piece.number or first.piece.doubt:
        return False
    text = first.word.text
    if _KIND_OF_WORD.fullmatch(text):
        return not any(map(_KIND_OF_WORD.fullmatch, others))
    is_only_plural = _looks_plural(text) and not any(map(_looks_plural, others))
    return is_only_plural and len(text) > max(map(len, others)) + 1


def _looks_plural(text: str) -> bool:
    return text.endswith("s") and not text.endswith(("ss", "us", "is"))


def _is_in_another_language(texts: list[str]) -> bool:
    first = texts[:_ENOUGH_TO_JUDGE]
    strange = [text for text in first if not (bank.knows(text) or bank.meant(text))]
    return len(strange) > max(5, 0.8 * len(first))
