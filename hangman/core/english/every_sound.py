"""Whether a misspelling surely makes the word's sounds, so that a child can be told so.

`sounding` asks how letters could be read. Here any doubt about how they would be read is a no.
"""

import re
from collections.abc import Sequence

from hangman.core.english.analysis import Analysis
from hangman.core.english.chunks import LONG_VOWELS, SHORT_VOWELS, UNSURE, WEAK, Chunk
from hangman.core.english.sounding import can_say
from hangman.core.english.spelling import Mark, typed_text

_OPENS = re.compile("(?:[^aeiouy]|th)(?:[aeiouy]|le$)")  # what lets the vowel before it be long
# Letters that make a sound in a few words, but that most readers would say another way.
_UNLIKELY = {("u", "oo"), ("ie", "E"), ("ey", "E"), ("i", "E")}
# An ending is a syllable of its own after these letters.
_SYLLABLE_AFTER = {"ed": ("t", "d"), "es": ("s", "x", "z", "ch", "sh")}


def is_in_doubt(word: Analysis, marks: Sequence[Mark]) -> bool:
    """Whether some letters of an answer might well be read with another sound than the word's."""
    answer = typed_text(marks).lower()
    chunks = {(chunk.start, chunk.text): chunk for chunk in word.chunks}
    place = 0
    for mark in marks:
        typed = mark.typed.lower()
        before, after = answer[:place], answer[place + len(typed) :]
        place += len(typed)
        chunk = chunks.get((mark.start, mark.right))
        if chunk is None:
            is_doubtful = typed != "e" or after not in ("", "s", "d")
        elif "zh" in chunk.sound:
            is_doubtful = typed != chunk.text.lower() and "h" not in typed
        elif chunk.is_vowel:
            is_doubtful = _is_vowel_in_doubt(typed, after, chunk, word)
        else:
            is_doubtful = _is_consonant_in_doubt(before, typed, after, chunk)
        if is_doubtful:
            return True
    return False


def _is_vowel_in_doubt(typed: str, after: str, chunk: Chunk, word: Analysis) -> bool:
    """Whether a typed vowel might be read as another sound, given the letters after it."""
    if typed == chunk.text.lower():
        if len(typed) > 1 or _shape(after) == _shape(word.text[chunk.end :].lower()):
            return False
    elif chunk.stressed and (typed, chunk.sound) in _UNLIKELY:
        return True
    if len(typed) != 1:
        return False
    if chunk.sound == WEAK:
        # In the first syllable or at the very end, a reader gives a vowel its own sound.
        is_first = not any(other.is_vowel for other in word.chunks if other.start < chunk.start)
        return (is_first or not after) and typed not in ("a", "u", chunk.text.lower())
    if chunk.sound in LONG_VOWELS:
        is_open = bool(_OPENS.match(after)) or (not after and typed != "a")
        return not (is_open and can_say(typed, chunk.sound))
    if (typed, after) == ("a", "l"):
        return chunk.sound != "a"
    if chunk.sound in SHORT_VOWELS and chunk.stressed:
        return bool(_OPENS.match(after)) or not can_say(typed, chunk.sound)
    return chunk.sound == UNSURE


def _shape(letters: str) -> str:
    """The next two letters as vowels and consonants, such as "CV"."""
    return "".join("V" if letter in "aeiouy" else "C" for letter in letters[:2])


def _is_consonant_in_doubt(before: str, typed: str, after: str, chunk: Chunk) -> bool:
    if chunk.sound in _SYLLABLE_AFTER:
        if before.endswith(_SYLLABLE_AFTER[chunk.sound]):
            return len(typed) < 2
        return typed.startswith(("i", "u"))
    if (typed, chunk.sound) == ("s", "s") and before and _shape(after)[:1] != "C":
        # It is read as z in "hows" and "rasing", unless the word has just the same there.
        is_changed = chunk.text.lower() != "s" or not after
        return is_changed and before[-1] not in "cfkpt"
    if chunk.sound == "g" and typed != chunk.text.lower():
        return after.startswith(("e", "i", "y"))
    return False
