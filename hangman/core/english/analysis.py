"""One word taken apart: its syllables, its word sum, its chunks and the patterns in it."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from hangman.core.english import patterns, word_sums
from hangman.core.english.bank_entry import BankEntry
from hangman.core.english.chunks import LONG_VOWELS, SILENT, UNSURE, Chunk, chunks, irregular
from hangman.core.english.pattern_table import PATTERNS
from hangman.core.english.patterns import Pattern
from hangman.core.english.word_sums import Joining, WordPart
from hangman.core.letters import characters, plain

LookUp = Callable[[str], BankEntry | None]


class Feature(NamedTuple):
    """A pattern as one word has it."""

    pattern: Pattern
    spelling: str  # which of the pattern's ways
    places: tuple[int, ...]  # of its letters; where parts meet, of those on both sides
    base: str = ""  # the part that an ending is added to

    @property
    def highlight(self) -> tuple[int, ...]:
        """The places of the letters to pick out."""
        if self.pattern is patterns.DOUBLING:
            return self.places[0] - 1, self.places[0]
        if self.pattern in (patterns.PREFIXES, patterns.Y_TO_I, patterns.F_TO_V):
            return self.places[:-1]
        return self.places


class Analysis(NamedTuple):
    text: str
    chunks: tuple[Chunk, ...]
    english: bool = False  # if not, the chunks are single letters and there is nothing more
    syllables: tuple[str, ...] = ()
    pieces: tuple[WordPart, ...] = ()
    word_sum: str = ""
    features: tuple[Feature, ...] = ()  # in the table's order


# Parts that leave the sounds of their neighbors alone, and their own chunks and sounds.
_AFFIXES = {
    "ing": "i:i ng:ng",
    "ed": "ed:ed",
    "er": "er:er",
    "est": "e:@ s:s t:t",
    "es": "es:es",
    "s": "s:s|z",
    "y": "y:E",
    "ly": "l:l y:E",
    "ful": "f:f u:@ l:l",
    "less": "l:l e:@ ss:s",
    "ness": "n:n e:@ ss:s",
    "ment": "m:m e:@ n:n t:t",
    "ish": "i:i sh:sh",
    "en": "e:? n:n",
    "ant": "a:@ n:n t:t",
    "ance": "a:@ n:n c:s e:",
    "age": "a:? g:j e:",
    "ward": "w:w ar:er d:d",
    "able": "a:@ b:b le:@_l",
    "un": "u:u n:n",
    "re": "r:r e:?",
    "pre": "p:p r:r e:?",
    "dis": "d:d i:i s:s",
    "mis": "m:m i:i s:s",
    "non": "n:n o:o n:n",
}
_PREFIXES = ("un", "re", "pre", "dis", "mis", "non")
_FUSED = frozenset(("ion", "ate", "an", "or", "let", "ice"))  # endings, though words too
_CHANGES = {
    Joining.DOUBLE: (patterns.DOUBLING, "double"),
    Joining.DROP_E: (patterns.DROPPING_E, "drop e"),
    Joining.Y_TO_I: (patterns.Y_TO_I, "y to i"),
    Joining.F_TO_V: (patterns.F_TO_V, "f to v"),
}
_BLEND = re.compile(r"^[^aeiouy.]{2,3}(?=[aeiouy.])|(?<=[aeiou.])[^aeiouy.]{2}(?=(?:s|i?\.\.)?$)")
_NO_WORDS = frozenset((*_AFFIXES, *_FUSED, *patterns.SUFFIXES.examples, "ship", "hood"))


def by_letters(word: str) -> Analysis:
    """For a word of any language."""
    text = plain(word)
    letters = characters(text)
    starts = accumulate(map(len, letters), initial=0)
    return Analysis(text, tuple(map(Chunk, letters, starts)))


@lru_cache(maxsize=4096)
def analyze(word: str, look_up: LookUp) -> Analysis:
    """For a word in an English list."""
    text = plain(word)
    small = text.lower()
    if not text.isascii():
        return by_letters(text)
    entry = look_up(text)
    syllables = entry.syllables if entry else ()
    parts = [part.lower() for part in entry.parts] if entry else []
    pieces = word_sums.pieces(small, parts) if len(parts) > 1 else ()
    found = _chunks(small, pieces, look_up)
    features = [
        *_sound_features(small, found),
        *_blends(found),
        *_part_features(small, pieces, look_up),
    ]
    word_sum = word_sums.written(small, pieces)
    if "'" in small and len(parts) > 1 and not pieces:
        word_sum = f"{' + '.join(entry.parts if entry else ())} = {text}"
        for ending in filter(small.endswith, patterns.CONTRACTIONS.examples):
            features.append(Feature(patterns.CONTRACTIONS, ending, (small.index("'"),)))
    if entry and entry.sounds_like:
        features.append(Feature(patterns.HOMOPHONES, "", ()))
    features.sort(key=lambda feature: _rank()[feature.pattern.name])
    shown = tuple(chunk._replace(text=text[chunk.start : chunk.end]) for chunk in found)
    return Analysis(text, shown, True, syllables, pieces, word_sum, tuple(features))


def _chunks(word: str, pieces: tuple[WordPart, ...], look_up: LookUp) -> list[Chunk]:
    """Part by part where each keeps its own sounds, as hope does in hoping."""
    parts = [piece.part for piece in pieces]
    separate = all(part in _AFFIXES or look_up(part) for part in parts)
    if not parts or not separate or word in irregular() or not _FUSED.isdisjoint(parts[1:]):
        return _whole(word, look_up)
    found: list[Chunk] = []
    for piece in pieces:
        if piece.part in _AFFIXES and (piece.part in _PREFIXES) == (piece is pieces[0]):
            own, place = [], 0
            for text, sound in (chunk.split(":") for chunk in _AFFIXES[piece.part].split()):
                own.append(Chunk(text, place, sound.replace("_", " ")))
                place += len(text)
        else:
            own = list(analyze(piece.part, look_up).chunks)
        for chunk in own:
            start = piece.start + chunk.start
            end = piece.end if chunk is own[-1] else min(piece.end, piece.start + chunk.end)
            if start < end:
                sound = chunk.sound if word[start] == chunk.text[0] or chunk.text == "y" else UNSURE
                if chunk.text == "y" != word[start] and piece is not pieces[-1] and sound == "E":
                    sound = UNSURE  # happily and beautiful lose the long e
                if sound == SILENT and re.search("[cgsz]es$", word) and end == len(word) - 1:
                    sound = UNSURE  # the e of place is heard in places
                found.append(Chunk(word[start:end], start, sound))
    return found


def _whole(word: str, look_up: LookUp) -> list[Chunk]:
    found = []
    for match in re.finditer("[a-z]+|.", word):
        own = chunks(match[0])
        entry = look_up(match[0])
        # The rules are checked on the bank's words. In others, and in a word said two ways, a
        # vowel may be anything.
        if not entry or entry.two_ways:
            own = [c._replace(sound=UNSURE) if _is_doubtful(c) else c for c in own]
        elif len(entry.syllables) == 2 and match[0] not in irregular():
            own = [_by_syllable(chunk, entry.syllables) for chunk in own]
        found += [chunk._replace(start=chunk.start + match.start()) for chunk in own]
    return found


def _is_doubtful(chunk: Chunk) -> bool:
    if chunk.text[0] in "aeiouy":
        return chunk.text not in ("ee", "oy", "ous", "igh")
    return chunk.text in ("ch", "g") or chunk.sound == SILENT


def _by_syllable(chunk: Chunk, syllables: tuple[str, ...]) -> Chunk:
    """Before an unstressed ending, an open syllable is long (ba-by)."""
    first, second = (syllable.lower() for syllable in syllables)
    is_open = chunk.sound == UNSURE and chunk.text in tuple("aiou") and chunk.end == len(first) > 1
    if is_open and re.fullmatch("[^aeiour]{1,2}(y|er|le|en|or|al|ent|on|ic)", second):
        return chunk._replace(sound=chunk.text.upper())
    return chunk


def _sound_features(word: str, found: list[Chunk]) -> Iterator[Feature]:
    is_long_word = sum(map(_is_vowel, found)) > 1
    lengthening = set()  # the silent e's that make a vowel long
    for index, chunk in enumerate(found):
        text, places = chunk.text, tuple(range(chunk.start, chunk.end))
        if chunk.sound in LONG_VOWELS and len(text) == 1:
            e = next((c for c in found[index + 1 : index + 4] if c.text[0] in "aeiouy"), None)
            if e and (e.text, e.sound) == ("e", SILENT):
                text, places = f"{text}_e", (chunk.start, e.start)
                lengthening.add(e)
        if pattern := _by_sound().get((text, chunk.sound)):
            yield Feature(pattern, text, places)
        elif (text, chunk.sound) == ("e", SILENT):
            ending = word[chunk.start - 1 : chunk.end]
            is_hard = ending in ("ce", "ge") and found[index - 1].sound not in ("s", "j")
            if ending in patterns.FINAL_E.examples and chunk not in lengthening and not is_hard:
                yield Feature(patterns.FINAL_E, ending, places)
        elif text in patterns.SILENT_LETTERS.examples:
            if chunk.sound == SILENT or (len(text) > 1 and chunk.sound != UNSURE):
                yield Feature(patterns.SILENT_LETTERS, text, places)
        elif chunk.sound == "@":
            rest, endings = word[chunk.start :], patterns.UNSTRESSED_ENDINGS.examples
            if (ending := rest if rest in endings else rest.removesuffix("s")) in endings:
                yield Feature(patterns.UNSTRESSED_ENDINGS, ending, places)
        if is_long_word and text in tuple("aeiou") and chunk.sound in (UNSURE, "@"):
            yield Feature(patterns.HARD_TO_HEAR, text, places)


def _is_vowel(chunk: Chunk) -> bool:
    has_vowel = not set(chunk.text).isdisjoint("aeiouy")
    return has_vowel and chunk.sound not in (SILENT, "y", "k w", "ed", "es")


def _blends(found: list[Chunk]) -> Iterator[Feature]:
    """Consonants that are each heard, at the start of the word or at the end of its base."""
    heard = "".join(
        c.text if len(c.text) == 1 and c.sound not in (SILENT, UNSURE) else "." * len(c.text)
        for c in found
    )
    for run in _BLEND.finditer(heard):
        if run[0] in patterns.BLENDS.examples:
            yield Feature(patterns.BLENDS, run[0], tuple(range(*run.span())))


def _part_features(word: str, pieces: tuple[WordPart, ...], look_up: LookUp) -> Iterator[Feature]:
    for before, piece in pairwise(pieces):
        base, part = word[: before.start] + before.part, piece.part
        places = tuple(range(piece.start, piece.end))
        is_suffix = part in patterns.SUFFIXES.examples or part in ("ed", "s", "es")
        if before.change in _CHANGES:
            if before.change != Joining.DOUBLE or re.search("(^|[^aeiou]|qu)[aeiou].$", base):
                yield Feature(*_CHANGES[before.change], (before.end - 1, piece.start), base)
        elif is_suffix and part not in ("s", "es") and look_up(base):
            last = base[-1]
            kept = last in "ey" or (last, part) == ("l", "ly")
            way = f"keep {last}" if kept else "just add"
            yield Feature(patterns.JUST_ADD, way, (before.end - 1, piece.start), base)
        if part == "ed":
            yield Feature(patterns.ED, part, places, base)
        elif part in ("s", "es") and before.change == Joining.NONE:
            yield Feature(patterns.PLURALS, part, places, base)
        elif part in patterns.SUFFIXES.examples:
            yield Feature(patterns.SUFFIXES, part, places, base)
    if re.search("...[ai]ble$", word) and not (pieces and pieces[-1].part == word[-4:]):
        yield Feature(patterns.SUFFIXES, word[-4:], tuple(range(len(word) - 4, len(word))))
    if pieces and pieces[0].part in patterns.PREFIXES.examples and len(word) - pieces[0].end > 2:
        yield Feature(patterns.PREFIXES, pieces[0].part, tuple(range(pieces[0].end + 1)))
    elif [p.change for p in pieces] == [Joining.NONE] * 2 and all(
        p.part not in _NO_WORDS and look_up(p.part) for p in pieces
    ):
        yield Feature(patterns.COMPOUNDS, "compound", (pieces[0].end - 1, pieces[0].end))


@cache
def _by_sound() -> dict[tuple[str, str], Pattern]:
    """The pattern of a chunk, by its letters and its sound."""
    return {
        (spelling, sound): pattern
        for pattern in reversed(PATTERNS)
        for sound in filter(None, pattern.sounds.split(","))
        for spelling in pattern.examples
    }


@cache
def _rank() -> dict[str, int]:
    return {pattern.name: rank for rank, pattern in enumerate(PATTERNS)}
