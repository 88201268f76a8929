"""Where a list's numbers start again from 1 under one heading, another list has begun."""

from collections.abc import Iterator
from itertools import groupby

from hangman.wordlists.layout import headings
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.pieces import OVER_WORDS, PART, Piece, Role

_SHORTEST_LIST = 3


def with_headings(pieces: list[Piece]) -> Iterator[Piece]:
    """Return the pieces, with a heading above each of several lists that share a section."""
    if not any(piece.number == 1 for piece in pieces):
        yield from pieces
        return
    for _, group in groupby(pieces, lambda piece: piece.role in OVER_WORDS):
        section = list(group)
        starts = _starts(section)
        if len(starts) < 2:
            yield from section
            continue
        names = _names([_introduction(section, start) for start in starts])
        name_at = dict(zip(starts, names, strict=True))
        for index, piece in enumerate(section):
            if index in name_at:
                yield Piece(piece.place, name_at[index], Role.HEADING, level=PART)
            yield piece


def _starts(section: list[Piece]) -> list[int]:
    """The index of each list's first word. Bonus words that are numbered afresh start none."""
    starts: list[int] = []
    highest = 0
    for index, piece in enumerate(section):
        if piece.role is not Role.WORD:
            continue
        if piece.number == 1 and not starts:
            starts.append(index)
        elif piece.number == 1 and highest >= _SHORTEST_LIST:
            if not headings.names_extras(_introduction(section, index)):
                starts.append(index)
            highest = 0
        highest = max(highest, piece.number)
    return starts


def _introduction(section: list[Piece], start: int) -> str:
    """The sentence directly above a list, if there is one."""
    if start and section[start - 1].reason is SkipReason.SENTENCE:
        return section[start - 1].text
    return ""


def _names(introductions: list[str]) -> list[str]:
    names = [headings.name_in(sentence) for sentence in introductions]
    if all(names) and len(set(names)) == len(names):
        return names
    return [f"List {number}" for number, _ in enumerate(names, 1)]
