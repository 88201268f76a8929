"""Words that a reading left out although they look like a list's. They are named, never added."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hangman import bank
from hangman.core.letters import key
from hangman.wordlists.layout import headings, phrases, words
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, Piece, Reading, Role, with_role

_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_COMMA_RUN = re.compile(rf"\b{_WORD}(?:[,;] ?(?!and |or ){_WORD}){{2,}}(?:,? (?:and|or) {_WORD})?")
_AFTER_INTRODUCTION = re.compile(r"\b(?:words|spellings)(?: are:?|:) ([^.!?]+)", re.I)
_NOT_FROM_THE_LIST = (
    SkipReason.CROSSED_OUT,
    SkipReason.HIDDEN_SHEET,
    SkipReason.HIDDEN_ROW,
    SkipReason.HIDDEN_COLUMN,
    SkipReason.PAGE_MARGIN,
    SkipReason.PICTURE,
    SkipReason.HEADER,
    SkipReason.ENDING,
    SkipReason.ADDRESS,
)
_LONGEST_SEARCHED = 5000


class Likely(NamedTuple):
    text: str
    piece: Piece  # the text is all of it, or a part


def likely_words(reading: Reading) -> list[Likely]:
    taken = with_role(reading.pieces, Role.WORD)
    candidates = [*_in_other_pieces(reading.pieces, taken), *_in_doubtful_columns(reading)]
    if not candidates:
        return []
    seen = {key(piece.text) for piece in taken}
    found = []
    for candidate in candidates:
        if key(candidate.text) not in seen and _could_be_a_word(candidate.text):
            seen.add(key(candidate.text))
            found.append(candidate)
    return found


def _could_be_a_word(text: str) -> bool:
    """Whether the text is a word, and not the name of a pattern, such as "ch" or "ai"."""
    return not words.fault(text, text) and (len(text) > 2 or bank.knows(text))


def _in_other_pieces(pieces: list[Piece], taken: list[Piece]) -> Iterator[Likely]:
    others = list(_unused(pieces))
    if not others:
        return
    capitalized = [piece for piece in taken if piece.text[0].isupper()]
    has_capitals = len(capitalized) > len(taken) / 2
    places = {piece.place for piece in others}
    places_with_words = {piece.place for piece in taken if piece.place in places}
    for piece in others:
        texts = _runs_in(piece) or _whole_item(piece, has_capitals)
        if not texts and (piece.doubt or piece.place in places_with_words):
            texts = _word_joined_to_remark(piece)
        yield from (Likely(text, piece) for text in texts)


def _unused(pieces: list[Piece]) -> Iterator[Piece]:
    """Every piece that may hide a word: all but the words and their sure clues."""
    is_after_taken_word = False
    for piece in pieces:
        if piece.role is Role.WORD:
            is_after_taken_word = True
            continue
        if piece.was_word:
            is_after_taken_word = False
        is_sure_clue = is_after_taken_word and piece.role in OF_A_WORD and not piece.doubt
        if not is_sure_clue and piece.reason not in _NOT_FROM_THE_LIST:
            yield piece


def _runs_in(piece: Piece) -> list[str]:
    """The words of "The words are heron, otter and vole", and of any long run between commas."""
    text = piece.text[:_LONGEST_SEARCHED]
    fewest = 3 if piece.role is Role.HEADING or headings.is_about_words(text) else 5
    found = []
    for run in _COMMA_RUN.findall(text):
        items = re.split(r",? (?:and|or) |[,;] ?", run)
        if len(items) >= fewest:
            found += items
    introduced = _AFTER_INTRODUCTION.search(text)
    if not found and introduced and phrases.is_run(introduced[1]):
        return introduced[1].split()
    return found


def _whole_item(piece: Piece, has_capitals: bool) -> list[str]:
    """The piece itself, if it is short and written as the list's words are."""
    if piece.role in OF_A_WORD or piece.reason is SkipReason.PAGE_FRAME:
        return []
    text = words.bare(words.without_marker(piece.text))
    if not text or (" " in text and not bank.knows(text)):
        return []
    if piece.doubt is Doubt.NOT_KEPT:
        is_like_the_list = text.islower() or has_capitals or bool(piece.number)
        return [text] if is_like_the_list else []
    is_known_word = piece.role is Role.LEFT_OUT and text.islower() and bank.knows(text)
    return [text] if is_known_word else []


def _word_joined_to_remark(piece: Piece) -> list[str]:
    """The word in 'Lesson 1 "Kites"-heron' or "stoat *see below", which stand where words do."""
    if piece.reason is not SkipReason.SYMBOL and not (piece.reason and piece.number):
        return []
    ends = re.findall(rf"^{_WORD}|{_WORD}$", piece.text[:_LONGEST_SEARCHED])
    return [text for text in ends if text.islower() and not phrases.starts_small(text)][:1]


def _in_doubtful_columns(reading: Reading) -> Iterator[Likely]:
    """English words that were read as the meanings of English words, with no header to say so."""
    if not any(table.doubt is Doubt.COLUMN_OF_CLUES for table in reading.tables):
        return
    pairs = [
        (word, clue)
        for word, clue in pairwise(reading.pieces)
        if clue.role is Role.MEANING and words.is_plain(clue.text)
    ]
    sample = pairs[:SAMPLE]
    english = [clue for word, clue in sample if bank.knows(word.text) and bank.knows(clue.text)]
    if len(english) >= len(sample) / 3:
        yield from (Likely(clue.text, clue) for _, clue in pairs)
