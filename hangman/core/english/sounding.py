"""Whether letters, read as a child meant them, would make a word's sounds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hangman.core.english.chunks import SILENT, UNSURE, Chunk

_C = "[b-df-hj-np-tv-z]"
_OPEN = f"(?=(?:{_C}|th|st)(?:[aeiouy]|le)|$|[nl]d)"  # where one vowel letter can say its name
_CLOSED = f"(?!{_C}es?$|$|r)"
_SPELLINGS = {
    "a": f"a{_CLOSED}",
    "e": f"e{_CLOSED}",
    "i": f"[iy]{_CLOSED}",
    "o": f"o{_CLOSED}|a[uw]|a(?=l)|(?<=w)a",
    "u": f"u{_CLOSED}",
    "A": f"a[iy]|eigh|a{_OPEN}",
    "E": f"e[eay]|ie|e{_OPEN}|(?<=...)[iy](?=[sz]?$)",
    "I": f"igh|ie|[iy]{_OPEN}",
    "O": f"o[aew]|o{_OPEN}|o(?=l)",
    "U": f"y?(?:oo|ew|ue|u{_OPEN})",
    "oo": "oo|u",
    "ou": "o[uw]",
    "oi": "o[iy]",
    "@": "[aeiou]",
    "ar": "ar(?!e$)",
    "or": "or|oar",
    "er": "[eiu]r|(?<=...)[ao]r",
    "air": "air|are|ar(?=[iy])",
    "eer": "e[ea]r|ere",
    "ed": "[ei]?d|t",
    "es": "[eiu]?[sz]",
    "s|z": "ss?|zz?",
    "s": "ss?|c(?=[eiy])",
    "k": "c?k|cc?(?![eiy])",
    "k s": "x|c?ks|cs",
    "k w": "qu|[kcq]w",
    "@ l": "[aeiou]ll?|le",
    "j": "j|d?g(?=[eiy])",
    "ch": "t?ch",
    "zh": "zh|sh|s",
    "f": "ff?|ph",
    "w": "wh?",
    "ng": "ng|n(?=[kcg])",
}


@lru_cache(maxsize=4096)
def can_say(letters: str, sound: str) -> bool:
    """For a chunk by itself."""
    return sound not in (SILENT, UNSURE) and re.fullmatch(_loose(sound), letters) is not None


def has_every_sound(answer: str, word: Sequence[Chunk]) -> bool:
    """Where a chunk's sound is not sure, only its own letters will do."""
    ways = []
    for chunk in word:
        own = re.escape(chunk.text.lower())
        if chunk.sound == SILENT:
            ways.append(f"(?:{own})?")
        elif chunk.sound == UNSURE:
            ways.append(own)
        elif own in ("c", "g", "ar") or (own in tuple("aeiou") and own == chunk.sound.lower()):
            ways.append(_spelled(chunk.sound))  # what it says depends on the letters after it
        else:
            ways.append(f"(?:{own}|{_spelled(chunk.sound)})")
    last = ways.pop() if word and word[-1].sound in ("s|z", "ed") else ""
    return (
        re.fullmatch(f"{''.join(ways)}(?:(?<={_C})(?<!r)e)?{last}(?:(?<!r)e)?", answer.lower())
        is not None
    )


def _spelled(sound: str) -> str:
    if sound in _SPELLINGS:
        return f"(?:{_SPELLINGS[sound]})"
    return "".join(map(_spelled, sound.split())) if " " in sound else f"(?:{sound}){{1,2}}"


def _loose(sound: str) -> str:
    return _spelled(sound).replace(_CLOSED, "").replace("(?<=...)", "").replace("(?=[eiy])", "")
