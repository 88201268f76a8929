"""Marking a whole-word answer, and lining it up with the right spelling, chunk by chunk."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from hangman.core.english.chunks import SILENT, UNSURE, VOWEL_LETTERS, Chunk
from hangman.core.english.sounding import can_say
from hangman.core.letters import characters, plain
from hangman.core.units import Unit, Word

Kind = Literal["same", "missing", "extra", "swapped", "wrong"]

_GAP = 10  # what one letter too many or too few costs a way of lining up
_COMMON_TRIES = {("ch", "t"), ("tch", "t"), ("ce", "s")}  # as in "chruck" and "cookice"


class Mark(NamedTuple):
    """One column of a correction. A missing chunk has no `typed`, an extra letter no `right`."""

    kind: Kind
    typed: str
    right: str
    start: int  # where `right` lies in the word

    @property
    def end(self) -> int:
        return self.start + len(self.right)

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(range(self.start, self.end))


class Strictness(NamedTuple):
    """What an answer must get right besides the letters."""

    capitals: bool = True
    accents: bool = True

    def same(self, typed: str, right: str) -> bool:
        """Whether the typed text counts as the right text. An extra capital is never wrong."""
        if not self.accents:
            typed, right = unaccented(typed), unaccented(right)
        if _small(typed) != _small(right):
            return False
        pairs = zip(typed, right, strict=False)
        return not self.capitals or all(t == r for t, r in pairs if r.isupper())

    def accepts(self, answer: str, word: Word) -> bool:
        return any(self.same(plain(answer), plain(text)) for text in (word.text, *word.also))


def capitals_count(unit: Unit) -> bool:
    """Whether capitals must be typed. Where most of a unit has them, they are only its style."""
    return 2 * sum(word.text == word.text.lower() for word in unit.words) >= len(unit.words)


def unaccented(text: str) -> str:
    """The text without accents on Latin letters. In other scripts, one may make another letter."""
    if text.isascii():
        return text
    bases = ((unicodedata.normalize("NFD", c)[0], c) for c in characters(text))
    return "".join(base if base.isascii() else whole for base, whole in bases)


def typed_text(marks: Sequence[Mark]) -> str:
    """The answer that these marks line up."""
    return "".join(mark.typed for mark in marks)


def align(answer: str, chunks: Sequence[Chunk], strictness: Strictness) -> list[Mark]:
    """The likeliest slips that turn the word into the answer, column by column."""
    typed = plain(answer)
    texts = [chunk.text for chunk in chunks]
    same = [Mark("same", chunk.text, chunk.text, chunk.start) for chunk in chunks]
    if typed == "".join(texts):
        return same
    # What matches at either end needs no search, but for the chunk next to a slip.
    first = max(0, _matching(typed, texts) - 1)
    typed = typed.removeprefix("".join(texts[:first]))
    backward = [text[::-1] for text in reversed(texts[first:])]
    last = len(texts) - max(0, _matching(typed[::-1], backward) - 1)
    typed = typed.removesuffix("".join(texts[last:]))
    return same[:first] + _search(characters(typed), chunks[first:last], strictness) + same[last:]


def _matching(text: str, pieces: Sequence[str]) -> int:
    """How many of the pieces the text starts with."""
    return sum(text.startswith(start) for start in accumulate(pieces))


class _Step(NamedTuple):
    """One column of a way to line up, and how much of the answer and the word it uses."""

    cost: int
    mark: Mark
    letters: int
    chunks: int


def _search(typed: list[str], chunks: Sequence[Chunk], strictness: Strictness) -> list[Mark]:
    """The cheapest way to line up, built from the end of the word backward."""
    end = chunks[-1].end if chunks else 0
    # By the numbers of letters and chunks that are used up: the cost and marks of the rest.
    best: dict[tuple[int, int], tuple[int, list[Mark]]] = {}
    for letter in range(len(typed), -1, -1):
        for chunk in range(len(chunks), -1, -1):
            ways = []
            for step in _steps(typed[letter:], chunks[chunk:], end, strictness):
                cost, marks = best[letter + step.letters, chunk + step.chunks]
                ways.append((step.cost + cost, [step.mark, *marks]))
            best[letter, chunk] = min(ways, key=lambda way: way[0], default=(0, []))
    return best[0, 0][1]


def _steps(
    typed: list[str], chunks: Sequence[Chunk], end: int, strictness: Strictness
) -> Iterator[_Step]:
    """Each way to line up the first of the letters with the first of the chunks."""
    if chunks:
        chunk = chunks[0]
        longest = len(characters(chunk.text))
        if chunk.sound not in (SILENT, UNSURE) or chunk.stressed:
            longest += 2
        for size in range(min(longest, len(typed)), -1, -1):
            piece = "".join(typed[:size])
            cost, kind = _compare(piece, chunk.text, chunk.sound, strictness)
            yield _Step(cost, Mark(kind, piece, chunk.text, chunk.start), size, 1)
    if len(chunks) > 1:
        first, second = chunks[0].text, chunks[1].text
        piece = "".join(typed[:2])
        if len(characters(first + second)) == 2 and strictness.same(piece, second + first):
            yield _Step(_GAP + 2, Mark("swapped", piece, first + second, chunks[0].start), 2, 2)
    if typed:
        place = chunks[0].start if chunks else end
        yield _Step(_GAP, Mark("extra", typed[0], "", place), 1, 0)


@lru_cache(maxsize=16384)
def _compare(typed: str, right: str, sound: str, strictness: Strictness) -> tuple[int, Kind]:
    """What it costs to take the letters as a try at the chunk, and what kind of try it is."""
    if strictness.same(typed, right):
        return 0, "same"
    if not typed:
        if sound == SILENT:
            return _GAP - 3, "missing"
        return _GAP + 4 * (len(right) - 1), "missing"
    typed, right = _small(unaccented(typed)), _small(unaccented(right))
    if typed == right:
        return 2, "wrong"
    if right.isalpha() and " " in typed:
        return 5 * _GAP * len(typed), "wrong"  # a space is an extra, and no try at a sound
    if sorted(typed) == sorted(right):
        return _GAP - 2, "swapped"
    has_the_silent_e = right.endswith("e") and typed.endswith("e") and right[0] not in VOWEL_LETTERS
    sounded = typed[:-1] if has_the_silent_e else typed  # "je" is a try at all of "dge"
    if can_say(typed, sound) or can_say(sounded, sound) or (typed, right) in _COMMON_TRIES:
        return _GAP - 3, "wrong"
    if len(typed) > len(right) and typed != 2 * right and not VOWEL_LETTERS.issuperset(typed):
        return _cost_of_other_letters(typed, right) + _GAP, "wrong"  # likelier an extra letter
    return _cost_of_other_letters(typed, right), "wrong"


def _cost_of_other_letters(typed: str, right: str) -> int:
    shared = sum(min(typed.count(letter), right.count(letter)) for letter in set(right))
    if VOWEL_LETTERS.issuperset(typed) and right[0] in VOWEL_LETTERS and len(typed) < 3:
        cost = _GAP - 1 if shared else _GAP + 2
        return cost + 3 if len(right) > 2 else cost
    if shared == len(typed):
        return _GAP - 1 + 2 * (len(right) - shared - 1)
    # One letter too many and one too few ("neccesary") is likelier than two wrong ones.
    cost = (_GAP + 1) * (len(typed) - shared) + 4 * (len(right) - shared)
    if (typed[0] in VOWEL_LETTERS) != (right[0] in VOWEL_LETTERS):
        cost += 4
    elif VOWEL_LETTERS.isdisjoint(right) and not VOWEL_LETTERS.isdisjoint(typed):
        cost += 6  # the a of "way" for why is no try at the h
    return cost


def describe(marks: Sequence[Mark]) -> list[str]:
    """What to do about each slip, in words, for a screen reader or a voice."""
    return [_mending(mark) for mark in marks if mark.kind != "same"]


def _mending(mark: Mark) -> str:
    letters = characters(mark.typed)
    if mark.kind == "swapped" and len(letters) == 2:
        return f"swap {named(letters[0])} and {named(letters[1])}"
    if mark.kind == "missing":
        return f"add {named(mark.right)}"
    if mark.kind == "extra":
        return f"take out {named(mark.typed)}"
    return f"change {named(mark.typed)} to {named(mark.right)}"


def named(letters: str) -> str:
    """What a sentence calls some letters: “ai”, capital B, or a space."""
    if len(letters) == 1 and letters.isupper():
        return f"capital {letters}"
    names = {" ": "a space", "'": "an apostrophe", "-": "a hyphen"}
    return names.get(letters, f"“{letters}”")


def _small(text: str) -> str:
    return text.lower().replace("ς", "σ")
