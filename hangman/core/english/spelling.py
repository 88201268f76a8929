"""Marking a whole-word answer, and lining it up with the right spelling, chunk by chunk."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from hangman.core.english.chunks import Chunk
from hangman.core.english.sounding import can_say
from hangman.core.letters import characters, plain
from hangman.core.units import Unit, Word

Kind = Literal["same", "missing", "extra", "swapped", "wrong"]

_VOWELS = frozenset("aeiouy")
_GAP = 10  # what one letter too many or too few costs a way of lining up


class Mark(NamedTuple):
    """One column of a correction. A missing chunk has no `typed`, an extra letter no `right`."""

    kind: Kind
    typed: str
    right: str
    start: int  # where `right` lies in the word


class Strictness(NamedTuple):
    """What an answer must get right besides the letters."""

    capitals: bool = True
    accents: bool = True

    def same(self, typed: str, right: str) -> bool:
        """An extra capital is never wrong."""
        if not self.accents:
            typed, right = unaccented(typed), unaccented(right)
        if _small(typed) != _small(right):
            return False
        pairs = zip(typed, right, strict=False)
        return not self.capitals or all(t == r for t, r in pairs if r.isupper())

    def accepts(self, answer: str, word: Word) -> bool:
        return any(self.same(plain(answer), plain(text)) for text in (word.text, *word.also))


def capitals_count(unit: Unit) -> bool:
    """A capital is meant where most of the unit does without; else it is only the list's style."""
    return 2 * sum(word.text == word.text.lower() for word in unit.words) >= len(unit.words)


def unaccented(text: str) -> str:
    """Latin letters lose their marks. In other scripts a mark may make another letter."""
    if text.isascii():
        return text
    bases = ((unicodedata.normalize("NFD", c)[0], c) for c in characters(text))
    return "".join(base if base.isascii() else whole for base, whole in bases)


def align(answer: str, chunks: Sequence[Chunk], strictness: Strictness) -> list[Mark]:
    """The likeliest slips that turn the word into the answer, column by column."""
    typed = characters(plain(answer))
    # What matches at either end needs no search, but for the chunk next to a slip.
    head = chunks[: max(0, _matching("".join(typed), [chunk.text for chunk in chunks]) - 1)]
    typed, chunks = typed[sum(len(characters(c.text)) for c in head) :], chunks[len(head) :]
    backward = [chunk.text[::-1] for chunk in reversed(chunks)]
    middle = len(chunks) - max(0, _matching("".join(typed)[::-1], backward) - 1)
    tail = chunks[middle:]
    typed = typed[: len(typed) - sum(len(characters(chunk.text)) for chunk in tail)]
    before, after = ([Mark("same", c.text, c.text, c.start) for c in end] for end in (head, tail))
    return before + _search(typed, chunks[:middle], strictness) + after


def _matching(text: str, pieces: Sequence[str]) -> int:
    """How many of the pieces the text starts with."""
    return sum(text.startswith(start) for start in accumulate(pieces))


def _search(typed: list[str], chunks: Sequence[Chunk], strictness: Strictness) -> list[Mark]:
    end = chunks[-1].end if chunks else 0
    best: dict[tuple[int, int], tuple[int, Mark | None, tuple[int, int]]] = {}
    for t in range(len(typed), -1, -1):
        for c in range(len(chunks), -1, -1):
            ways: list[tuple[int, Mark, tuple[int, int]]] = []
            if c < len(chunks):
                text, start, sound = chunks[c]
                longest = len(text) + 2 if sound.strip("?") else len(characters(text))
                for size in range(min(longest, len(typed) - t), -1, -1):
                    piece = "".join(typed[t : t + size])
                    cost, kind = _compare(piece, text, sound, strictness)
                    ways.append((cost, Mark(kind, piece, text, start), (t + size, c + 1)))
                if c + 1 < len(chunks):
                    second = chunks[c + 1].text
                    size = len(characters(text + second))
                    piece = "".join(typed[t : t + size])
                    if size == 2 and strictness.same(piece, second + text):
                        swap = Mark("swapped", piece, text + second, start)
                        ways.append((_GAP + 2, swap, (t + size, c + 2)))
            if t < len(typed):
                place = chunks[c].start if c < len(chunks) else end
                ways.append((_GAP, Mark("extra", typed[t], "", place), (t + 1, c)))
            totals = ((cost + best[then][0], mark, then) for cost, mark, then in ways)
            best[t, c] = min(totals, key=lambda way: way[0], default=(0, None, (t, c)))
    marks, at = [], (0, 0)
    while mark_ := best[at][1]:
        marks.append(mark_)
        at = best[at][2]
    return marks


@lru_cache(maxsize=16384)
def _compare(typed: str, right: str, sound: str, strictness: Strictness) -> tuple[int, Kind]:
    """What it costs to take the letters as a try at the chunk, and what kind of try it is."""
    if strictness.same(typed, right):
        return 0, "same"
    if not typed:
        return _GAP + 4 * (len(right) - 1), "missing"
    typed, right = _small(unaccented(typed)), _small(unaccented(right))
    if typed == right:
        return 2, "wrong"
    if sorted(typed) == sorted(right):
        return _GAP - 2, "swapped"
    if can_say(typed, sound):
        return _GAP - 3, "wrong"
    if _VOWELS.issuperset(typed) and right[0] in _VOWELS and len(typed) < 3:
        return _GAP - 1 + 3 * (not set(typed) & set(right)) + 3 * (len(right) > 2), "wrong"
    shared = sum(min(typed.count(letter), right.count(letter)) for letter in set(right))
    if shared == len(typed):
        return _GAP - 1 + 2 * (len(right) - shared - 1), "wrong"
    # One letter too many and one too few ("neccesary") is likelier than two wrong ones.
    unlike = (typed[0] in _VOWELS) != (right[0] in _VOWELS)
    return (_GAP + 1) * (len(typed) - shared) + 4 * (len(right) - shared) + 4 * unlike, "wrong"


def describe(marks: Sequence[Mark]) -> list[str]:
    """Each slip in words, for a screen reader or a voice."""
    said = {
        "swapped": "change {typed} to {right}",
        "missing": "add {right}",
        "extra": "take out {typed}",
        "wrong": "change {typed} to {right}",
    }
    return [
        f"swap {' and '.join(map(named, pair))}"
        if mark.kind == "swapped" and len(pair := characters(mark.typed)) == 2
        else said[mark.kind].format(typed=named(mark.typed), right=named(mark.right))
        for mark in marks
        if mark.kind != "same"
    ]


def named(letters: str) -> str:
    names = {" ": "a space", "'": "an apostrophe", "-": "a hyphen"}
    is_capital = len(letters) == 1 and letters.isupper()
    return f"capital {letters}" if is_capital else names.get(letters, f"“{letters}”")


def _small(text: str) -> str:
    return text.lower().replace("ς", "σ")
