"""Finding where in a document each piece of its reading was written."""

import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from itertools import islice

from hangman.wordlists.document import WORD, Document, Token
from hangman.wordlists.pieces import Piece

NOWHERE = range(0)
_MOST_TRIED = 200  # occurrences of a piece's first word


def locate(
    document: Document,
    tokens: Iterable[int],
    pieces: Iterable[Piece],
    place_of: Callable[[Token], str],
) -> dict[Piece, range]:
    """Return each piece's span among the given tokens, or NOWHERE.

    Long pieces are found first, so that a word is not found inside a sentence that uses it.
    """
    search = _Search(document, tokens, place_of)
    wanted = {piece: _keys(piece.text) for piece in pieces}
    longest_first = sorted(wanted, key=lambda piece: -len(wanted[piece]))
    spans = {piece: search.claim(piece.place, wanted[piece]) for piece in longest_first}
    for piece, span in spans.items():
        if not span and wanted[piece]:  # it ran over several places, or shares another's text
            spans[piece] = search.find_anywhere(piece.place, wanted[piece])
    return spans


def find_within(document: Document, span: range, text: str) -> range:
    """The last place in a span that reads as the text, or NOWHERE."""
    wanted = _keys(text)
    for start in reversed(span if wanted else NOWHERE):
        if _reads_as(document, start, wanted):
            return range(start, start + len(wanted))
    return NOWHERE


class _Search:
    def __init__(
        self, document: Document, tokens: Iterable[int], place_of: Callable[[Token], str]
    ) -> None:
        self._document = document
        self._place_of = place_of
        self._claimed: set[int] = set()
        self._by_place: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
        self._by_key: defaultdict[str, list[int]] = defaultdict(list)
        for index in tokens:
            token = document.tokens[index]
            token_key = _key(token.text)
            self._by_place[place_of(token), token_key].append(index)
            self._by_key[token_key].append(index)

    def claim(self, place: str, wanted: list[str]) -> range:
        """The first unclaimed span in that place which has these words. It is then claimed."""
        starts = self._by_place.get((place, wanted[0])) if wanted else None
        if not starts:
            return NOWHERE
        while starts and starts[0] in self._claimed:
            starts.popleft()
        for start in islice(starts, _MOST_TRIED):
            span = range(start, start + len(wanted))
            if self._claimed.isdisjoint(span) and _reads_as(self._document, start, wanted):
                self._claimed.update(span)
                return span
        return NOWHERE

    def find_anywhere(self, place: str, wanted: list[str]) -> range:
        """A span with these words: an unclaimed one, or else any in that place."""
        starts = self._by_key.get(wanted[0], [])[:_MOST_TRIED]
        free = [start for start in starts if start not in self._claimed]
        tokens = self._document.tokens
        in_place = [start for start in starts if self._place_of(tokens[start]) == place]
        for start in [*in_place, *free]:
            if _reads_as(self._document, start, wanted):
                return range(start, start + len(wanted))
        return NOWHERE


def _reads_as(document: Document, start: int, wanted: list[str]) -> bool:
    tokens = document.tokens[start : start + len(wanted)]
    return [_key(token.text) for token in tokens] == wanted


def _keys(text: str) -> list[str]:
    return [_key(word) for word in WORD.findall(text)]


def _key(word: str) -> str:
    """A word without what reading may change: its case, ligatures, apostrophes and dots."""
    if word.isascii() and word.isalnum():
        return word.lower()
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word))).lower()
