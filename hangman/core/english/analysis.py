"""One word taken apart: its syllables, its word sum, its chunks and the patterns in it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from hangman.core.english import part_features, sound_features, word_sums
from hangman.core.english.bank_entry import BankEntry, LookUp
from hangman.core.english.chunks import SILENT, UNSURE, Chunk, from_line, guess
from hangman.core.english.features import Feature
from hangman.core.english.pattern_table import PATTERNS
from hangman.core.english.patterns import SUFFIXES
from hangman.core.english.sound_patterns import LONG_VOWEL_PATTERNS
from hangman.core.english.word_sums import WordPart
from hangman.core.letters import characters, plain

VOWEL_WITH_SILENT_E = re.compile("(?:[aeiouy](?:[^aeiouwxy]|[ct]h)|a(?:st|ng))e")
# The chunks of the endings that the bank adds to its words, as `chunks.from_line` reads them.
_ENDINGS = {
    "'s": "'=,s=?",
    "s": "s=?",
    "es": "es",
    "ed": "ed",
    "ing": "i,ng",
    "er": "er",
    "est": "e=@,s,t",
    "ly": "l,y=E",
    "ness": "n,e=@,ss=s",
}


class Analysis(NamedTuple):
    text: str
    chunks: tuple[Chunk, ...]
    english: bool = False  # if not, the chunks are single letters and there is nothing more
    syllables: tuple[str, ...] = ()
    pieces: tuple[WordPart, ...] = ()
    word_sum: str = ""
    features: tuple[Feature, ...] = ()  # in the table's order


def by_letters(word: str) -> Analysis:
    """A word of any language, with a chunk for each letter."""
    text = plain(word)
    letters = characters(text)
    starts = accumulate(map(len, letters), initial=0)
    return Analysis(text, tuple(map(Chunk, letters, starts)))


@lru_cache(maxsize=4096)
def analyze(word: str, look_up: LookUp) -> Analysis:
    """A word of an English list, with all that the bank knows of it."""
    text = plain(word)
    if not text.isascii():
        return by_letters(text)
    small = text.lower()
    entry = look_up(text)
    parts = [part.lower() for part in entry.parts] if entry else []
    pieces = word_sums.pieces(small, parts) if len(parts) > 1 else ()
    chunks = _chunks(small, entry, pieces, look_up)
    features = [
        *sound_features.find(small, chunks),
        *part_features.joins(small, pieces, look_up),
        *part_features.beginnings(small, pieces, look_up),
        *part_features.endings(small, pieces, chunks),
        *part_features.listed(small),
        *(part_features.of_entry(entry, chunks, look_up) if entry else ()),
    ]
    features = [_with_base_word(feature, pieces) for feature in features]
    features.sort(key=lambda feature: PATTERNS.index(feature.pattern))
    word_sum = word_sums.written(small, pieces)
    if entry and "'" in small and len(parts) > 1 and not pieces:
        word_sum = f"{' + '.join(entry.parts)} = {text}"
    return Analysis(
        text,
        tuple(chunk._replace(text=text[chunk.start : chunk.end]) for chunk in chunks),
        english=True,
        syllables=entry.syllables if entry else (),
        pieces=pieces,
        word_sum=word_sum,
        features=tuple(features),
    )


def _chunks(
    word: str, entry: BankEntry | None, pieces: Sequence[WordPart], look_up: LookUp
) -> list[Chunk]:
    stored = from_line(entry.sounds) if entry and entry.sounds else []
    if stored and "".join(chunk.text for chunk in stored) == word:
        return _with_silent_es(stored, pieces, look_up)
    if len(pieces) > 1 and pieces[-1].part in _ENDINGS:
        return _inflected(word, pieces, look_up)
    if word.isalpha():
        return guess(word)
    chunks: list[Chunk] = []
    for match in re.finditer("[a-z]+|.", word):
        own = analyze(match[0], look_up).chunks if match[0].isalpha() else guess(match[0])
        chunks += [chunk._replace(start=chunk.start + match.start()) for chunk in own]
    return chunks


def _with_silent_es(
    stored: Sequence[Chunk], pieces: Sequence[WordPart], look_up: LookUp
) -> list[Chunk]:
    """The "le" of "miles" is an l and a silent e, as in "mile", however it is said."""
    chunks: list[Chunk] = []
    for chunk in stored:
        part = next((piece.part for piece in pieces if piece.end == chunk.end), "")
        ends_its_part = chunk.text == "le" and re.search("[aeiouy]le$", part)
        if ends_its_part and analyze(part, look_up).chunks[-1].sound == SILENT:
            chunks += [Chunk("l", chunk.start, "l"), Chunk("e", chunk.start + 1, SILENT)]
        else:
            chunks.append(chunk)
    return chunks


def _with_base_word(feature: Feature, pieces: Sequence[WordPart]) -> Feature:
    """A long vowel names the base word whose silent e makes it long: "compose" in "composed"."""
    if feature.pattern not in LONG_VOWEL_PATTERNS or len(feature.spelling) > 1:
        return feature
    vowel = feature.places[0]
    for piece in pieces:
        rest = piece.part[vowel - piece.start :]
        is_base = piece is not pieces[-1] and piece.part not in SUFFIXES.ways
        if is_base and piece.start <= vowel < piece.end and VOWEL_WITH_SILENT_E.fullmatch(rest):
            return feature._replace(base=piece.part)
    return feature


def _inflected(word: str, pieces: Sequence[WordPart], look_up: LookUp) -> list[Chunk]:
    """The base word's chunks as the ending changes them, and then the ending's."""
    last, ending = pieces[-2:]
    base = analyze(word[: last.start] + last.part, look_up).chunks
    chunks = []
    for chunk in base:
        end = ending.start if chunk is base[-1] else min(chunk.end, ending.start)
        if chunk.start < end:
            text = word[chunk.start : end]
            is_same = text[0] == chunk.text[0] and (len(text) >= len(chunk.text) or text == "dg")
            # The silent e of "place" is heard in "places".
            is_heard = chunk.sound == SILENT and re.search("[cgsz]es$", word) and chunk is base[-1]
            sound = chunk.sound if is_same and not is_heard else UNSURE
            chunks.append(chunk._replace(text=text, sound=sound))
    for chunk in from_line(_ENDINGS[ending.part]):
        chunks.append(chunk._replace(start=chunk.start + ending.start))
    return chunks
