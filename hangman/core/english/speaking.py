"""Turning what is on the screen into what a voice should be given.

Every phrase passes through `for_voice`, in `speech.Voice.say`.
"""

import re

from hangman.core.english.pattern_table import PATTERNS

# Spellings that tips name without quotation marks. None is a word that a sentence might hold.
_BARE_LETTERS = (
    "ai|ay|ea|ee|ey|ie|ei|igh|oa|oe|oo|ou|oi|oy|au|aw|ew|ue|ui|ar|er|ir|ur|eer|ere|"
    "ck|tch|dge|ge|ch|sh|th|wh|ph|gh|qu|que|gue|et|ng|nk|kn|wr|gn|mb|rh|ps|ow(?= at|[.,])"
)
_SPELLINGS = frozenset(spelling for pattern in PATTERNS for spelling in pattern.ways)
_BEFORE_LETTERS = ("not “", "no “", "order is “", "spelled “", "just “")
_LONGEST_SLIP = 5  # letters that a pupil wrote in place of one chunk
_QUOTED = re.compile(r"(?P<before>\w+ )?“(?P<letters>[a-z_]+)”(?P<after> sound\b)?")
_THE_LETTER_A = re.compile(
    r"(?:(?<=[Ll]ong )|(?<=sound, the letter )|(?<=[Ss]hort )|(?<=\ban )|(?<=\bthe ))a\b"
    r"(?= sound|[.,]| is | often| long| short)|\ba(?= before l\b)"
)


def for_voice(text: str) -> str:
    """The text with its blanks named, its letters spelled out and its syllables joined."""
    text = re.sub(r"_{2,}|(?<!\w)_(?!\w)", " blank ", text)
    if " " not in text.strip():
        return text  # a word that is being dictated, even if it is "aw" or "ow"
    text = text.replace(" · ", "").replace(" − ", " minus ")
    text = re.sub(r"(?:(?<=slowly: )|(?<=spelled: )|(?<=a time: ))[^.]+", _joined, text)
    text = re.sub(r"(?<=by heart: )\w(?:-\w)+", lambda letters: letters[0].upper(), text)
    text = _QUOTED.sub(_quoted, text)
    text = _THE_LETTER_A.sub("A", text)
    text = re.sub(r"(?<= )-([a-z]{2,5})\b", lambda ending: _spelled(ending[1]), text)
    bare = rf"(?<![\w'’“-])(?:{_BARE_LETTERS}|[aeiouy]_e)(?![\w'’”-])"
    return re.sub(bare, lambda letters: _spelled(letters[0]), text)


def _joined(syllables: re.Match[str]) -> str:
    """The syllables as one word, since a voice would say "bun-ny" as "bun nigh"."""
    return syllables[0].replace("-", "")


def _quoted(match: re.Match[str]) -> str:
    """Quoted letters are spelled out. A quoted word, or a sound such as "er", is said."""
    before, letters, after = match["before"] or "", match["letters"], match["after"] or ""
    has_vowel = re.search("[aeiouy]", letters) is not None
    if has_vowel and len(letters) > 1 and (after or before in ("like ", "of ", "means ")):
        return match[0]
    leads_to_letters = match.string.endswith(_BEFORE_LETTERS, 0, match.start("letters"))
    is_slip = leads_to_letters and len(letters) <= _LONGEST_SLIP
    if letters in _SPELLINGS or len(letters) <= 2 or is_slip or not has_vowel:
        return before + _spelled(letters) + after
    return match[0]


def _spelled(letters: str) -> str:
    """The letters in the form "A-I", which voices read as the letters' names."""
    return " blank ".join("-".join(part.upper()) for part in letters.split("_"))
