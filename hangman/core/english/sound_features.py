"""Finding the patterns that a word's chunks and their sounds show."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from hangman.core.english import patterns
from hangman.core.english import sound_patterns as sounds
from hangman.core.english.chunks import (
    LONG_VOWELS,
    SHORT_VOWELS,
    SILENT,
    UNSURE,
    VOWEL_LETTERS,
    WEAK,
    Chunk,
)
from hangman.core.english.features import Feature, span
from hangman.core.english.pattern_table import PATTERNS
from hangman.core.english.patterns import Pattern

# The pattern of a borrowed spelling, by its letters and its sound.
_BORROWED = {
    ("ch", "k"): sounds.GREEK_SPELLINGS,
    ("ph", "f"): sounds.GREEK_SPELLINGS,
    ("y", "i"): sounds.GREEK_SPELLINGS,
    ("rh", "r"): sounds.GREEK_SPELLINGS,
    ("ps", "s"): sounds.GREEK_SPELLINGS,
    ("ch", "sh"): sounds.FRENCH_SPELLINGS,
    ("que", "k"): sounds.FRENCH_SPELLINGS,
    ("gue", "g"): sounds.FRENCH_SPELLINGS,
    ("eau", "O"): sounds.FRENCH_SPELLINGS,
}
# The one sound of each pair of letters that has a silent one.
_SILENT_PAIRS = {
    "kn": "n",
    "wr": "r",
    "gn": "n",
    "mb": "m",
    "mn": "m",
    "bt": "t",
    "rh": "r",
    "ps": "s",
    "pn": "n",
    "sc": "s",
    "gh": "g",
    "gu": "g",
}


def find(word: str, chunks: Sequence[Chunk]) -> list[Feature]:
    """The features of a word in small letters."""
    found: list[Feature] = []
    for index, chunk in enumerate(chunks):
        if chunk.sound == SILENT:
            found += _silent(word, chunks, index)
        elif chunk.is_vowel:
            own = list(_vowel(word, chunks, index))
            if not own and _is_unusual(chunk):
                own = [Feature(sounds.BY_HEART, chunk.text, chunk.places)]
            found += own
        else:
            found += _consonant(word, chunk)
        borrowed = _BORROWED.get((chunk.text, chunk.sound))
        if borrowed:
            found.append(Feature(borrowed, chunk.text, chunk.places))
    return found + list(_blends(chunks))


def _silent_e_after(chunks: Sequence[Chunk], index: int) -> Chunk | None:
    """The silent e that makes this vowel long, as in "cake", "bathe" and "paste"."""
    vowel = chunks[index]
    if vowel.sound not in LONG_VOWELS or vowel.sound not in (vowel.text.upper(), "I"):
        return None
    if vowel.text not in VOWEL_LETTERS:
        return None
    between = ""
    for count, chunk in enumerate(chunks[index + 1 : index + 4]):
        fits = count == 1 or (count == 2 and vowel.text == "a" and between in ("st", "ng"))
        if fits and (chunk.text, chunk.sound) == ("e", SILENT):
            return chunk if VOWEL_LETTERS.isdisjoint(between) else None
        between += chunk.text
    return None


def _is_unusual(vowel: Chunk) -> bool:
    """For a vowel that has no pattern: whether it is spelled in a way that few words share."""
    if (vowel.text, vowel.sound) in _BORROWED or "rr" in vowel.text or " " in vowel.sound:
        return vowel.sound == "w u"
    return vowel.stressed and vowel.sound != UNSURE


def _vowel(word: str, chunks: Sequence[Chunk], index: int) -> Iterator[Feature]:
    chunk = chunks[index]
    text, places = chunk.text, chunk.places
    e = _silent_e_after(chunks, index)
    if e:
        text, places = f"{text}_e", (chunk.start, e.start)
        if text in sounds.SILENT_E.ways:
            yield Feature(sounds.SILENT_E, text, places)
    if (text, chunk.sound) == ("our", "ou er"):
        yield Feature(sounds.OU_OW, "ou", places)
    if _is_a_after_w(word, chunk):
        yield Feature(sounds.A_AFTER_W, text, places)
    if text == chunk.sound and text in SHORT_VOWELS and chunk.stressed:
        yield Feature(sounds.SHORT_VOWELS, text, places)
    if chunk.sound == WEAK and len(text) == 1:
        yield Feature(patterns.HARD_TO_HEAR, text, places)
    if (text, chunk.sound) != ("a", "o") or word[chunk.end : chunk.end + 1] == "l":
        for pattern in _by_sound().get((text, chunk.sound), ()):
            yield Feature(pattern, text, places)
    yield from _vowel_by_letters(word, chunk)


def _vowel_by_letters(word: str, chunk: Chunk) -> Iterator[Feature]:
    if chunk.text == "y" and chunk.end == len(word) and chunk.sound in ("I", "E"):
        yield Feature(sounds.Y_VOWEL, f"long {chunk.sound.lower()}", chunk.places)
    pair = chunk.text[:2]
    if pair in ("ie", "ei") and chunk.stressed and chunk.sound in ("E", "A", "eer"):
        yield Feature(sounds.IE_EI, pair, chunk.places)
    if (chunk.text, chunk.sound) == ("e", "A") and word[chunk.start :] == "et":
        yield Feature(sounds.FRENCH_SPELLINGS, "et", span(chunk.start, "et"))


def _is_a_after_w(word: str, chunk: Chunk) -> bool:
    if not word.endswith(("w", "wh", "qu"), 0, chunk.start) or not chunk.stressed:
        return False
    if re.match("al[kt]|all(s|paper)?$", word[chunk.start :]):
        return False  # in "walk" and "wall" it is the l that changes the a
    if chunk.text == "a" and chunk.sound == UNSURE:
        return word.startswith(("was", "what"))  # which some say with a short u
    return (chunk.text, chunk.sound) in (("a", "o"), ("a", "u"), ("ar", "or"))


def _consonant(word: str, chunk: Chunk) -> Iterator[Feature]:
    text, sound, places = chunk.text, chunk.sound, chunk.places
    following = word[chunk.end : chunk.end + 1]
    for pattern in _by_sound().get((text, sound), ()):
        yield Feature(pattern, text, places)
    if text in sounds.DOUBLE_CONSONANTS.ways and sound != UNSURE:
        yield Feature(sounds.DOUBLE_CONSONANTS, text, places)
    if _SILENT_PAIRS.get(text) == sound:
        yield Feature(sounds.SILENT_LETTERS, text, places)
    if (text, sound) in (("c", "s"), ("g", "j")) and following in ("e", "i", "y"):
        yield Feature(sounds.SOFT_C_G, text, places)
    if text == "ng" and not word.endswith("ing", 1, chunk.end):
        yield Feature(sounds.NG, "ng", places)
    elif text == "ng" and VOWEL_LETTERS.isdisjoint(word[: chunk.start - 1]):
        yield Feature(sounds.NG, "ng", places)  # as in "ring", where "ing" is no ending
    elif (text, sound, following) == ("n", "ng", "k"):
        yield Feature(sounds.NG, "nk", span(chunk.start, "nk"))


def _silent(word: str, chunks: Sequence[Chunk], index: int) -> Iterator[Feature]:
    chunk = chunks[index]
    if chunk.text in sounds.SILENT_LETTERS.ways:
        yield Feature(sounds.SILENT_LETTERS, chunk.text, chunk.places)
    if chunk.text != "e" or word[chunk.end :] not in ("", "s"):
        return
    if any(_silent_e_after(chunks, earlier) == chunk for earlier in range(index)):
        return
    ending = word[chunk.start - 1 : chunk.end]
    is_hard = ending in ("ce", "ge") and chunks[index - 1].sound not in ("s", "j")
    if ending in sounds.FINAL_E.ways and not is_hard:
        yield Feature(sounds.FINAL_E, ending, chunk.places)


def _blends(chunks: Sequence[Chunk]) -> Iterator[Feature]:
    """Consonants that are each heard, at the start of the word or at the end of its base."""
    shape = "".join("C" if chunk.is_consonant else "." for chunk in chunks)
    last = len(chunks)
    if chunks and chunks[-1].text in ("s", "es", "ed") and shape[:-1].endswith("CC"):
        last -= 1
    elif [chunk.text for chunk in chunks[-2:]] == ["i", "ng"]:
        last -= 2
    for run in re.finditer("^C{2,3}|(?<=[.])CC$", shape[:last]):
        letters = "".join(chunk.text for chunk in chunks[run.start() : run.end()])
        if letters in sounds.BLENDS.ways:
            yield Feature(sounds.BLENDS, letters, span(chunks[run.start()].start, letters))


@cache
def _by_sound() -> dict[tuple[str, str], list[Pattern]]:
    """The patterns that a chunk has, by its letters and its sound."""
    found: dict[tuple[str, str], list[Pattern]] = {}
    for pattern in PATTERNS:
        for sound in pattern.sounds:
            for spelling in pattern.ways:
                found.setdefault((spelling, sound), []).append(pattern)
    return found
