"""A word's sounds and letters in a child's words: what each is called, and where it lies."""

import re

from hangman.core.english.analysis import Analysis
from hangman.core.english.chunks import LONG_VOWELS, R_VOWELS, SHORT_VOWELS, Chunk
from hangman.core.english.sounding import can_say
from hangman.core.english.spelling import named

# The bank writes the vowels of "saw" and "hot" alike. Only these spellings are always the first.
_AW_SPELLINGS = ("au", "aw", "augh", "ough")
_SOUND_NAMES = {
    **{vowel: f"the short {vowel} sound" for vowel in SHORT_VOWELS},
    **{vowel: f"the long {vowel.lower()} sound" for vowel in LONG_VOWELS},
    "oo": "the vowel sound of “look”",
    "ou": "the vowel sound of “ouch”",
    "oi": "the “oy” sound",
    "er": "the “er” sound",
    "ar": "the “ar” sound",
    "or": "the “or” sound",
    "air": "the “air” sound",
    "eer": "the “ear” sound",
    "k w": "the “kw” sound",
    "k s": "the “ks” sound",
    "@ l": "the “ul” sound",
    "sh @ n": "the part that sounds like “shun”",
    "zh @ n": "the part that sounds like “zhun”",
    "ch @ n": "the part that sounds like “chun”",
    "ch er": "the part that sounds like “cher”",
    "zh er": "the part that sounds like “zher”",
    "sh @ l": "the part that sounds like “shul”",
}


def how_it_is_spelled(chunk: Chunk, word: Analysis, typed: str) -> str:
    """Which letters make the chunk's sound in this word, and that `typed` does not."""
    right, sound = chunk.text.lower(), sound_name(chunk)
    place = where(word, chunk.start, chunk.end)
    instead = instead_of(typed)
    if typed == "r" and chunk.sound in R_VOWELS:
        return f"The “r” needs its vowel. The part {place} is spelled “{right}”, not just “r”."
    if len(right) == 1 and typed.startswith(2 * right):
        return f"There is only one “{right}” {place}."
    if right == chunk.sound and chunk.is_consonant and typed:
        if len(right) == 2 and typed in right:
            return f"It takes two letters to make {sound} {place}: {right[0]} and {right[1]}."
        if not can_say(typed, chunk.sound):
            return f"Say it slowly: {spoken(word)}. The sound {place} is “{right}”{instead}."
    just = "with just " if right in typed and typed != right else ""
    is_the_only_one = [other.sound for other in word.chunks].count(chunk.sound) == 1
    is_named = sound not in ("the vowel sound", "the part")
    if not (chunk.is_vowel and is_the_only_one and is_named):
        sound = f"{sound} {place}"
    start = f"In this word, {sound} is spelled {just}“{right}”"
    return start + _difference(typed, chunk)


def _difference(typed: str, chunk: Chunk) -> str:
    """The end of a sentence that has just given the chunk's spelling."""
    right = chunk.text.lower()
    if len(right) > 2 and right == f"{typed}e":
        return ". Its last letter is a silent e, and you must write it."
    if chunk.sound in R_VOWELS and right[0] != "r" and re.fullmatch("r[aeiou]+", typed):
        return f"{instead_of(typed)}. The vowel comes before the r."
    return f"{instead_of(typed)}."


def part_at(word: Analysis, place: int) -> str:
    """The part of the word's sum that a letter lies in, or the whole of a word with no parts."""
    parts = (piece.part for piece in word.pieces if piece.start <= place < piece.end)
    return next(parts, word.text)


def instead_of(typed: str) -> str:
    """Such as ", not “ai”", to follow the right spelling. Empty if nothing was typed."""
    return f", not {named(typed)}" if typed else ""


def sound_name(chunk: Chunk) -> str:
    """What a child calls the chunk's sound, such as "the long a sound"."""
    text = chunk.text.lower()
    if chunk.sound == "o" and text != "o":
        return "the “aw” sound" if text in _AW_SPELLINGS else "the vowel sound"
    if chunk.sound == "U" and text[0] == "o":
        return "the vowel sound of “zoo”"
    if chunk.sound in _SOUND_NAMES:
        return _SOUND_NAMES[chunk.sound]
    if chunk.is_consonant and " " not in chunk.sound:
        return f"the “{chunk.sound}” sound"
    return "the vowel sound" if chunk.is_vowel and " " not in chunk.sound else "the part"


def where(word: Analysis, start: int, end: int) -> str:
    """Where some letters lie, such as "at the start" or "after “bun”"."""
    if start == 0:
        return "at the start"
    if end == len(word.text):
        return "at the end"
    return f"after “{word.text[:start].strip()}”"


def spoken(word: Analysis) -> str:
    """The word in syllables, to be said slowly."""
    syllables = list(word.syllables)
    end = 0
    for place, syllable in enumerate(word.syllables[:-1]):
        end += len(syllable)
        if _would_read_short(word, end):
            syllables[place] = syllables[place][:-1]
            syllables[place + 1] = syllable[-1] + syllables[place + 1]
    return "-".join(syllables).replace(" -", " ").replace("--", "-") or word.text


def _would_read_short(word: Analysis, cut: int) -> bool:
    """Whether a cut closes a long vowel in with a consonant, so that "hop-ing" reads as hopping."""
    chunks = {(chunk.start, chunk.end): chunk for chunk in word.chunks}
    vowel, consonant = chunks.get((cut - 2, cut - 1)), chunks.get((cut - 1, cut))
    if vowel is None or consonant is None:
        return False
    says_its_name = vowel.sound in LONG_VOWELS and vowel.sound == vowel.text.upper()
    return says_its_name and consonant.is_consonant and word.text[cut] in "aeiouy"
