"""An English word as spelling chunks (c-augh-t), each with its sound where that is known.

A sound is one or more of these, with spaces between. Other consonants stand for themselves.

    a e i o u    cat bed sit hot cup       A E I O U    day see pie go blue
    oo ou oi     book out coin             ar or er air eer    car for her hair deer
    @            the weak vowel of lemon   ch sh th ng zh      chin ship thin sing treasure
    ed es        those endings, however they are said

The bank stores its words' chunks. For any other word, only what its letters settle is claimed.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

SILENT = ""
UNSURE = "?"
WEAK = "@"
SHORT_VOWELS = frozenset("aeiou")
LONG_VOWELS = frozenset("AEIOU")
R_VOWELS = frozenset(("ar", "or", "er", "air", "eer"))
VOWELS = SHORT_VOWELS | LONG_VOWELS | R_VOWELS | {"oo", "ou", "oi", WEAK}
VOWEL_LETTERS = frozenset("aeiouy")

# For words outside the bank: letters, what must come before and after them, and their sound.
# The first that fits is taken.
_GUESSES = (
    ("tion", "[^s]", "s?$", "sh @ n"),
    ("ous", "..", "$", "@ s"),
    ("le", "[aeiouy].*[^aeiouyl]", "$", "@ l"),
    ("tch", "", "", "ch"),
    ("dge", "", "$", "j"),
    ("ck", "", "", "k"),
    ("sh", "", "", "sh"),
    ("th", "", "", "th"),
    ("ph", "", "", "f"),
    ("ng", "", "s?$", "ng"),
    ("kn", "^", "", "n"),
    ("wr", "^", "", "r"),
    ("wh", "^", "[aeiy]", "w"),
    ("c", "", "[aoulrt]|$", "k"),
    ("igh", "", "", "I"),
    ("ee", "", "(?!r)", "E"),
    ("oy", "", "", "oi"),
    *((letter * 2, "", "", letter) for letter in "bdflmnprt"),
    *((letters, "", "", UNSURE) for letters in ("ch", "gh", "qu", "ss", "gg", "zz")),
    *((letters, "", "", UNSURE) for letters in ("ai", "ay", "ea", "oa", "oo", "ou", "ow")),
    *((letter, "^|[aeiou]|^[bcfgps]", "[aeiouy]", letter) for letter in "bdfklmnprv"),
)


class Chunk(NamedTuple):
    text: str
    start: int
    sound: str = UNSURE
    stressed: bool = False  # it is the vowel of a syllable that has some stress

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(range(self.start, self.end))

    @property
    def is_vowel(self) -> bool:
        """Whether it holds the vowel of a syllable."""
        if self.sound == UNSURE:
            return self.text[0].lower() in VOWEL_LETTERS
        return not VOWELS.isdisjoint(self.sound.split())

    @property
    def is_consonant(self) -> bool:
        """Whether it is a consonant that is sure to be heard."""
        return self.sound not in (SILENT, UNSURE, "ed", "es") and not self.is_vowel


def from_line(line: str) -> list[Chunk]:
    """Read chunks as the bank stores them, such as "c=k,augh=o!,t". "!" marks stress."""
    chunks: list[Chunk] = []
    place = 0
    for field in line.split(","):
        text, equals, sound = field.removesuffix("!").partition("=")
        chunks.append(Chunk(text, place, sound if equals else text, field.endswith("!")))
        place += len(text)
    return chunks


def to_line(chunks: Iterable[Chunk]) -> str:
    """Write chunks as `from_line` reads them."""
    fields = []
    for chunk in chunks:
        field = chunk.text if chunk.sound == chunk.text else f"{chunk.text}={chunk.sound}"
        fields.append(f"{field}!" if chunk.stressed else field)
    return ",".join(fields)


def guess(word: str) -> list[Chunk]:
    """The chunks of a word in small letters that the bank does not know."""
    chunks: list[Chunk] = []
    place = 0
    while place < len(word):
        chunks.append(_guess_at(word, place))
        place = chunks[-1].end
    return chunks


def _guess_at(word: str, place: int) -> Chunk:
    for letters, before, after, sound in _GUESSES:
        if (
            word.startswith(letters, place)
            and re.search(f"(?:{before})$", word[:place])
            and re.match(after, word[place + len(letters) :])
        ):
            return Chunk(letters, place, sound)
    return Chunk(word[place], place)
