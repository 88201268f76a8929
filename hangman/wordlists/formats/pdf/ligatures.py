"""Joined letters, such as Calibri's "ti", that a PDF leaves unnamed, told by the words they are in.

Until then, each glyph of unknown meaning has a private character to stand in for it.
"""

import re
from collections import Counter, defaultdict

from hangman import bank
from hangman.wordlists.formats.pdf.glyphs import UNKNOWN
from hangman.wordlists.formats.pdf.scraps import Scrap

_FIRST, _MOST = 0xF0000, 60_000
_STAND_IN = re.compile("[\U000f0000-\U000fffff]")
_WORD = re.compile("(?:[^\\W\\d_]|[\U000f0000-\U000fffff])+")
_LIGATURES = ("ti", "tt", "tti", "tf", "ft", "fi", "fl", "ff", "ffi", "ffl", "Th")
_TRIED = 60  # words for each glyph, and glyphs


def stand_in(number: int) -> str:
    return chr(_FIRST + number) if number < _MOST else UNKNOWN


def settle(scraps: list[Scrap]) -> list[str]:
    """Put letters, or the unknown mark, for every stand-in. Gives the letters that were guessed."""
    unsettled = [scrap for scrap in scraps if _STAND_IN.search(scrap.text)]
    uses: defaultdict[str, set[str]] = defaultdict(set)
    for scrap in unsettled:
        for word in _WORD.findall(scrap.text):
            glyphs = set(_STAND_IN.findall(word))
            if len(glyphs) == 1 and 2 < len(word) < 30:
                uses[glyphs.pop()].add(word)
    letters = {glyph: _guess(glyph, words) for glyph, words in list(uses.items())[:_TRIED]}
    for scrap in unsettled:
        scrap.text = _STAND_IN.sub(lambda glyph: letters.get(glyph[0], UNKNOWN), scrap.text)
    return sorted(set(letters.values()) - {UNKNOWN})


def _guess(glyph: str, words: set[str]) -> str:
    """The ligature that makes clearly more real words than any other.

    One word proves nothing: the ï of naïve would make it native.
    """
    tried = sorted(words)[:_TRIED]
    scores = Counter(
        {
            ligature: sum(bank.knows(word.replace(glyph, ligature)) for word in tried)
            for ligature in _LIGATURES
        }
    )
    (best, score), (_, second) = scores.most_common(2)
    return best if score >= max(2, 2 * second, len(tried) / 6) else UNKNOWN
