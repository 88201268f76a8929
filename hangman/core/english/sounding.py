"""Whether letters, read as a child meant them, would make a word's sounds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hangman.core.english.chunks import LONG_VOWELS, R_VOWELS, SHORT_VOWELS, SILENT, UNSURE, Chunk

# The letters that a child may fairly write for each sound. Any other consonant is itself.
_SPELLINGS = {
    "a": "a",
    "e": "e",
    "i": "i|y",
    "o": "o|au|aw",
    "u": "u",
    "A": "ai|ay|eigh",
    "E": "ee|ea|ey|ie",
    "I": "igh|ie",
    "O": "oa|oe|ow",
    "U": "y?(?:oo|ew|ue)",
    "oo": "oo|u",
    "ou": "ou|ow",
    "oi": "oi|oy",
    "@": "[aeiou]",
    "@ l": "[aeiou]ll?|le",
    "ar": "ar",
    "or": "ore?|oar",
    "er": "[eiu]r",
    "air": "air|are",
    "eer": "eer|ear|ere",
    "ed": "[ei]?d|t",
    "es": "[eiu]?[sz]",
    "s": "ss?",
    "z": "zz?|s",
    "k": "[ck]?k",
    "k s": "x|c?ks|cs",
    "k w": "qu|[kcq]w",
    "j": "j",
    "ch": "t?ch",
    "zh": "zh|sh|s",
    "f": "ff?|ph",
    "w": "wh?",
    "ng": "ng",
    "ou er": "o[uw]e?r",
    "w u": "w[uo]",
}
_CONSONANT = "[b-df-hj-np-tv-z]"
_OPEN = f"(?=(?:{_CONSONANT}|th|st)(?:[aeiouy]|le)|$|[nl]d)"  # where one vowel can say its name
_CLOSED = f"(?!{_CONSONANT}es?$|$|r)"  # where a vowel stays short
# Letters that make a sound only in some places: before the letters, the letters, and after them.
_IN_PLACES = {
    "o": (("", "a", "(?=l)"), ("(?<=w)", "a", "")),
    "A": (("", "a", _OPEN),),
    "E": (("", "e", f"(?!$){_OPEN}"), ("(?<!..)", "e", "$"), ("(?<=...)", "[iy]", "(?=[sz]?$)")),
    "I": (("", "[iy]", _OPEN),),
    "O": (("", "o", _OPEN), ("", "o", "(?=l)")),
    "U": (("", "y?u", _OPEN),),
    "er": (("(?<=...)", "[ao]r", ""),),
    "s": (("", "c", "(?=[eiy])"),),
    "k": (("", "cc?", "(?![eiy])"),),
    "j": (("", "d?ge?", "(?:(?<=e)|(?=[iy]))"),),
    "ng": (("", "n", "(?=[kcg])"),),
}


@lru_cache(maxsize=4096)
def can_say(letters: str, sound: str) -> bool:
    """Whether the letters can make the sound in some word."""
    if sound in (SILENT, UNSURE):
        return False
    return re.fullmatch(_spellings(sound, anywhere=True), letters) is not None


def lacks_r(letters: str, chunk: Chunk) -> bool:
    """Whether the letters leave out the r sound of a vowel with r, as "brothe" does."""
    return chunk.sound in R_VOWELS and "r" in chunk.text and "r" not in letters


def could_be_read_as(answer: str, chunks: Sequence[Chunk]) -> bool:
    """Whether a reader could say the answer with the sounds of these chunks."""
    ways = [_ways_to_write(chunk) for chunk in chunks]
    vowels = [chunk for chunk in chunks if chunk.is_vowel]
    # An e after a weak vowel would make it long, and after "ar" it would make "air".
    silent_e = f"(?:(?<={_CONSONANT})(?<!r)e)?" if vowels and vowels[-1].stressed else ""
    if chunks and chunks[-1].text in ("s", "ed"):
        ways.insert(-1, silent_e)
    return re.fullmatch("".join(ways) + silent_e, answer.lower()) is not None


def _ways_to_write(chunk: Chunk) -> str:
    """A regular expression. Where the chunk's sound is not sure, only its own letters will do."""
    own = re.escape(chunk.text.lower())
    if chunk.sound == SILENT:
        return f"(?:{own})?"
    if chunk.sound == UNSURE:
        return own
    is_regular_vowel = chunk.sound in SHORT_VOWELS | LONG_VOWELS and own == chunk.sound.lower()
    if own in ("c", "g") or is_regular_vowel or (own, chunk.sound) == ("y", "I"):
        return _spellings(chunk.sound)  # what it says depends on the letters after it
    return f"(?:{own}|{_spellings(chunk.sound)})"


def _spellings(sound: str, anywhere: bool = False) -> str:
    """A regular expression for the letters that make a sound where they stand, or anywhere."""
    if sound not in _SPELLINGS:
        if " " in sound:
            return "".join(_spellings(part, anywhere) for part in sound.split())
        return f"(?:{sound}){{1,2}}"
    ways = [f"(?:{_SPELLINGS[sound]})"]
    if sound in SHORT_VOWELS and not anywhere:
        ways[0] += f"(?:(?<=a[uw])|{_CLOSED})"
    for before, letters, after in _IN_PLACES.get(sound, ()):
        ways.append(letters if anywhere else before + letters + after)
    return f"(?:{'|'.join(ways)})"
