"""Finding the patterns in how a word is built: its prefixes, roots, endings and joins."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hangman.core.english import patterns, roots
from hangman.core.english.bank_entry import BankEntry, LookUp
from hangman.core.english.chunks import LONG_VOWELS, SHORT_VOWELS, UNSURE, Chunk
from hangman.core.english.features import Feature, span
from hangman.core.english.relatives import relative_for
from hangman.core.english.word_sums import Joining, WordPart

_INFLECTIONS = ("s", "es", "ed", "ing")
_CHANGES = {
    Joining.DOUBLE: (patterns.DOUBLING, "double"),
    Joining.DROP_E: (patterns.DROPPING_E, "drop e"),
    Joining.Y_TO_I: (patterns.Y_TO_I, "y to i"),
    Joining.F_TO_V: (patterns.F_TO_V, "f to v"),
}
# Endings that are told by their letters, where they are not stressed.
_QUIET_ENDINGS = (
    patterns.OUS,
    patterns.ABLE,
    patterns.ANT,
    patterns.LE,
    patterns.ER,
    patterns.UNSTRESSED_ENDINGS,
)
# These are suffixes even where what comes before them is no word, as in "magnify".
_LATIN_SUFFIXES = ("ity", "ive", "ize", "ify", "ate")
# Parts that are spelled like words, but make no compound.
_NOT_WORDS = frozenset(
    (*patterns.SUFFIXES.ways, *_INFLECTIONS, "ion", "an", "or", "let", "ice", "able", "age", "ant")
) | {"a", "ad", "in", "be", "pro", "ex", "sub", "ward", "teen", "some", "ore", "ally", "the"}


def joins(word: str, pieces: Sequence[WordPart], look_up: LookUp) -> Iterator[Feature]:
    """What happens where one part meets the next, and the endings that are added."""
    for before, piece in pairwise(pieces):
        base, part = word[: before.start] + before.part, piece.part
        join = before.end - 1, piece.start
        if before.change in _CHANGES:
            if _follows_the_rule(before.change, before.part, part):
                yield Feature(*_CHANGES[before.change], join, before.part)
        elif (part in patterns.SUFFIXES.ways or part == "ed") and look_up(base):
            yield Feature(patterns.JUST_ADD, _what_is_kept(base, part), join, base)
        places = span(piece.start, part)
        if part == "ed":
            yield Feature(patterns.ED, part, places, base if look_up(base) else before.part)
        elif part in ("s", "es") and before.change == Joining.NONE:
            yield Feature(patterns.PLURALS, part, places, base)
        elif part in patterns.SUFFIXES.ways and piece.change == Joining.NONE:
            yield Feature(patterns.SUFFIXES, part, places, base)


def _follows_the_rule(change: Joining, base: str, ending: str) -> bool:
    """Whether the usual rule accounts for a change. It does not for the lost e of "argument"."""
    if change == Joining.DOUBLE:
        return re.search("(^|[^aeiou]|qu)[aeiou][^aeiou]$", base) is not None
    if change == Joining.DROP_E:
        return ending[0] in "aeiouy"
    if change == Joining.Y_TO_I:
        return base[-2:-1] not in "aeiou"
    return True


def _what_is_kept(base: str, ending: str) -> str:
    if base[-1] in "ey" or (base[-1], ending) == ("l", "ly"):
        return f"keep {base[-1]}"
    return "just add"


def beginnings(word: str, pieces: Sequence[WordPart], look_up: LookUp) -> Iterator[Feature]:
    """A prefix, or the first word of a compound."""
    if len(pieces) < 2 or pieces[0].change != Joining.NONE:
        return
    first = pieces[0]
    if first.part in patterns.PREFIXES.ways and pieces[1].part not in _NOT_WORDS:
        yield Feature(patterns.PREFIXES, first.part, span(0, first.part))
    rest = [piece.part for piece in pieces[1:] if piece.part not in _INFLECTIONS]
    is_word = first.part == "some" or first.part not in _NOT_WORDS
    is_pair = is_word and len(rest) == 1 and rest[0] not in _NOT_WORDS
    if is_pair and look_up(first.part) and look_up(rest[0]):
        yield Feature(patterns.COMPOUNDS, "compound", (first.end - 1, first.end))


def endings(word: str, pieces: Sequence[WordPart], chunks: Sequence[Chunk]) -> Iterator[Feature]:
    """Endings that are told by their letters, also before -s, -ed, -ing and -ly."""
    if len(pieces) > 1 and pieces[-1].part in (*_INFLECTIONS, "ly"):
        if pieces[-2].change != Joining.NONE:
            return
        word = word[: pieces[-1].start]
    vowels = [chunk for chunk in chunks if chunk.is_vowel and chunk.start < len(word)]
    if len(vowels) < 2:
        return
    yield from _quiet_endings(word, vowels)
    if len(vowels) > 2:
        ending = word[-3:]
        places = span(len(word) - 3, ending)
        if ending in patterns.ARY.ways:
            yield Feature(patterns.ARY, ending, places)
        if ending in _LATIN_SUFFIXES and ending not in [piece.part for piece in pieces]:
            yield Feature(patterns.SUFFIXES, ending, places)


def _quiet_endings(word: str, vowels: Sequence[Chunk]) -> Iterator[Feature]:
    for pattern in _QUIET_ENDINGS:
        ending = max(filter(word.endswith, pattern.ways), key=len, default="")
        start = len(word) - len(ending)
        own = [chunk for chunk in vowels if chunk.end > start]
        is_whole = pattern is patterns.OUS or any(chunk.start == start for chunk in own)
        if ending and is_whole and all(map(_is_quiet, own)):
            yield Feature(pattern, ending, span(start, ending))


def _is_quiet(vowel: Chunk) -> bool:
    if vowel.stressed or vowel.sound == UNSURE:
        return False
    return "@" in vowel.sound or vowel.sound in ("er", "E", "U")


def listed(word: str) -> Iterator[Feature]:
    """The patterns whose words are listed one by one, since their letters alone would mislead."""
    for pattern, table in ((roots.LATIN_ROOTS, roots.LATIN), (roots.GREEK_ROOTS, roots.GREEK)):
        for letters, root in table.items():
            if letters in word and word.startswith(tuple(root.words.split())):
                yield Feature(pattern, letters, span(word.index(letters), letters))
    for prefix, words in patterns.NUMBER_PREFIXES.examples.items():
        if word.startswith(prefix) and word.startswith(tuple(map(str.lower, words))):
            yield Feature(patterns.NUMBER_PREFIXES, prefix, span(0, prefix))
    for prefix, words in patterns.CHANGING_PREFIXES.examples.items():
        if word.startswith(tuple(words)):
            yield Feature(patterns.CHANGING_PREFIXES, prefix, span(0, prefix))
    for way, words in patterns.IRREGULAR_PLURALS.examples.items():
        if word in words and way == "new vowel":
            vowel = list(re.finditer("[aeiou]+(?=.)", word))[-1]
            yield Feature(patterns.IRREGULAR_PLURALS, way, span(vowel.start(), vowel[0]))
        elif word in words:
            yield Feature(patterns.IRREGULAR_PLURALS, way, span(len(word) - len(way), way))


def of_entry(entry: BankEntry, chunks: Sequence[Chunk], look_up: LookUp) -> Iterator[Feature]:
    """What only the bank can tell: homophones, contractions, syllables and related words."""
    word = entry.word.lower()
    if entry.sounds_like:
        yield Feature(patterns.HOMOPHONES, "", ())
    if len(entry.parts) > 1 and entry.parts[-1] != "'s":
        for ending in filter(word.endswith, patterns.CONTRACTIONS.ways):
            yield Feature(patterns.CONTRACTIONS, ending, (word.index("'"),))
    if len(entry.syllables) > 1 and not entry.parts:
        yield from _first_syllable(entry.syllables[0], chunks)
    for chunk in chunks:
        relative = relative_for(chunk, entry, look_up)
        if relative:
            kind = "vowel" if chunk.is_vowel else "consonant"
            yield Feature(patterns.RELATED_WORDS, kind, chunk.places, relative)


def _first_syllable(syllable: str, chunks: Sequence[Chunk]) -> Iterator[Feature]:
    vowel = next((chunk for chunk in chunks if chunk.is_vowel), None)
    if vowel is None or not vowel.stressed or vowel.text != vowel.sound.lower():
        return
    places = vowel.start, vowel.end
    if vowel.sound in LONG_VOWELS and vowel.end == len(syllable):
        yield Feature(patterns.SYLLABLES, "open", places)
    elif vowel.sound in SHORT_VOWELS and vowel.end < len(syllable):
        yield Feature(patterns.SYLLABLES, "closed", places)
