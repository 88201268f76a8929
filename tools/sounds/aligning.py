"""Lining a word's letters up with its phones, to make spelling chunks: c-augh-t."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hangman.core.english.chunks import SILENT, UNSURE, WEAK, Chunk
from tools.sounds.dictionary import Phones

_VOWELS = "AA|AE|AH|AO|AW|AY|EH|EY|IH|IY|OW|OY|UH|UW"
_NO_VOWEL_NEXT = "(?![aeiouy]|r(?!h))"

# Letters, each way that they can sound, and what must follow them.
_SPELLINGS = (
    ("b bb", "B", ""),
    ("c", "K|S|SH|CH", ""),
    ("cc", "K|CH", ""),
    ("ck", "K", ""),
    ("ch", "CH|K|SH|JH", ""),
    ("tch", "CH", ""),
    ("d", "D|JH|T", ""),
    ("dd", "D", ""),
    ("dg dj", "JH", ""),
    ("dge", "JH", ""),
    ("f ff ph", "F|V", ""),
    ("g gg", "G|JH|ZH", ""),
    ("gh", "F|G", ""),
    ("gu", "G", "[aeiy]"),
    ("gue", "G", "[sd]?$"),
    ("h", "HH", ""),
    ("j", "JH|HH|Y", ""),
    ("k kk", "K", ""),
    ("l ll", "L|Y", ""),
    ("le", "AH L", _NO_VOWEL_NEXT),
    ("m mm mb mn", "M", ""),
    ("n", "N|NG", ""),
    ("nn kn gn pn", "N", ""),
    ("ng", "NG", ""),
    ("p pp", "P", ""),
    ("q", "K", ""),
    ("qu", "K W|K", ""),
    ("que", "K", "s?$"),
    ("r rr rh wr", "R", ""),
    ("s ss", "S|Z|SH|ZH", ""),
    ("sc", "S|SH", "[eiy]"),
    ("ps", "S", "[aeiouy]"),
    ("sh", "SH", ""),
    ("ci ti si ssi sci ce", "SH|ZH|CH", "[aeou]"),
    ("t", "T|CH|SH|D", ""),
    ("tt bt", "T", ""),
    ("th", "TH|DH|T", ""),
    ("v", "V", ""),
    ("w", "W", ""),
    ("wh", "W|HH|HH W", ""),
    ("x", "K S|G Z|Z|K SH|G ZH", ""),
    ("y", "Y", ""),
    ("z", "Z|ZH", ""),
    ("zz", "Z|T S", ""),
    ("our", "AW ER|AW R", ""),
    ("tion sion ssion cian", "SH AH N|ZH AH N|CH AH N|SH IH N", ""),
    ("cial tial", "SH AH L|CH AH L", ""),
    ("cious tious", "SH AH S|SH IH S", ""),
    ("ture", "CH ER", ""),
    ("sure", "ZH ER", ""),
    ("ous", "AH S|IH S", "(ly|ness)?$"),
    ("a e i o u y", _VOWELS, ""),
    ("u ew ue eu eau", "Y UW|Y UH|Y AH", ""),
    ("ai ay", "EY|EH|AH|IH|IY|AY|AE", ""),
    ("au aw augh", "AO|AA|AE|OW|AW|AH|EY", ""),
    ("ea ee ei ey ie", "IY|EY|EH|IH|AY|AH", ""),
    ("aigh eigh", "EY|AY", ""),
    ("igh uy eye", "AY", ""),
    ("eo", "IY|EH|AH", ""),
    ("oa oe eau", "OW|AO|UW|AH", ""),
    ("oi oy", "OY", ""),
    ("oo ou ow ough", "UW|UH|AW|OW|AH|AO|AA", ""),
    ("ew ue ui eu", "UW|OW|IH", ""),
    ("ar er ir or ur yr ear our", "ER", ""),
    ("urr irr err orr", "ER", ""),
    ("ur", "Y ER", ""),
    ("ure", "ER|Y ER", _NO_VOWEL_NEXT),
    ("ar ear", "AA R", _NO_VOWEL_NEXT),
    ("ar ore", "AO R", _NO_VOWEL_NEXT),
    ("or oar oor our", "AO R", "(?!r)"),
    ("air ear eir", "EH R", ""),
    ("are ere", "EH R", _NO_VOWEL_NEXT),
    ("ear eer ier", "IH R|IY R", ""),
    ("ere", "IH R|IY R", _NO_VOWEL_NEXT),
)
# These cost more, so they are used only where nothing above fits.
_RARE_SPELLINGS = (
    ("r rr", "ER", ""),
    ("re", "ER", "(?<![aeiouy]re)"),
    ("v", "AH V", ""),
    ("z", "S|T S", ""),
    ("t", "T IY", "-"),
    ("y", "W AY", "-"),
    ("x", "EH K S", "-"),
    ("l", "AH L|R", ""),
    ("m", "AH M", ""),
    ("n", "AH N", "'"),
    ("n", "N Y", ""),
    ("o", "W AH|W AA|W", ""),
    ("oi", "W AA|W AY", ""),
    ("u", "W|AH W|Y AH W|UW W", ""),
    ("i e", "Y", ""),
    ("a e i o u", "ER", ""),
)

# What each of these costs a way of lining up.
_USUAL = 10
_SILENT_E = 11
_ACROSS_PARTS = 12  # "ear" in "forearm"
_RARE = 24
_SILENT_LETTER = 25

_NAMES = {
    "AA": "o",
    "AE": "a",
    "AH": "u",
    "AO": "o",
    "AW": "ou",
    "AY": "I",
    "EH": "e",
    "ER": "er",
    "EY": "A",
    "IH": "i",
    "IY": "E",
    "OW": "O",
    "OY": "oi",
    "UH": "oo",
    "UW": "U",
    "Y UW": "U",
    "AA R": "ar",
    "AO R": "or",
    "EH R": "air",
    "IH R": "eer",
    "IY R": "eer",
    "DH": "th",
    "HH": "h",
    "HH W": "w",
    "JH": "j",
}


class _Way(NamedTuple):
    letters: str
    phones: Phones  # without their stress
    context: str  # a regular expression that must match just after the letters
    cost: int


def align(word: str, phones: Phones, ending: str, joins: set[int]) -> list[Chunk]:
    """The chunks of a word in small letters, or none if its letters cannot make its phones.

    `ending` is "ed" or "es" where that is a part of the word. `joins` are where its parts meet.
    """
    phones = _split_weak_er(_said_once(phones, word))
    bare = tuple(phone.rstrip("012") for phone in phones)

    @cache
    def best(place: int, said: int) -> tuple[float, tuple[tuple[str, int], ...]]:
        if place == len(word):
            return (0 if said == len(bare) else float("inf")), ()
        found: tuple[float, tuple[tuple[str, int], ...]] = float("inf"), ()
        for way in _ways_at(word, place, ending):
            end, count = place + len(way.letters), len(way.phones)
            if bare[said : said + count] == way.phones:
                cost, rest = best(end, said + count)
                cost += way.cost
                if word[place] in "aeiou" and joins.intersection(range(place + 1, end)):
                    cost += _ACROSS_PARTS
                if cost < found[0]:
                    found = cost, ((way.letters, count), *rest)
        return found

    chunks, place, said = [], 0, 0
    for letters, count in best(0, 0)[1]:
        own = phones[said : said + count]
        if (letters, own) in (("e", ("IH2",)), ("i", ("IY2",))):
            own = (own[0].replace("2", "0"),)  # no one hears this stress in "decide"
        sound = _sound(letters, own, phones[said + count :])
        if ending and letters == ending and place + len(letters) == len(word):
            sound = ending
        is_stressed = any(phone[-1] in "12" for phone in own)
        chunks.append(Chunk(letters, place, sound, is_stressed))
        place, said = place + len(letters), said + count
    return chunks


def _said_once(phones: Phones, word: str) -> Phones:
    """CMUdict has two sounds for the "ss" of "misspell", where a child hears one."""
    kept: list[str] = []
    for phone in phones:
        if not kept or phone != kept[-1] or 2 * phone.lower() not in word:
            kept.append(phone)
    return tuple(kept)


def _split_weak_er(phones: Phones) -> Phones:
    """CMUdict starts "around" with its "er" sound, where a child hears a weak vowel and an r."""
    split: list[str] = []
    for phone, following in zip(phones, (*phones[1:], " "), strict=True):
        if phone == "ER0" and following[-1] == "1":
            split += ["AH0", "R"]
        else:
            split.append(phone)
    return tuple(split)


def _ways_at(word: str, place: int, ending: str) -> Iterator[_Way]:
    letter = word[place]
    if ending and word[place:] == ending:
        for sound in ("D", "T", "IH D", "AH D", "Z", "IH Z", "AH Z"):
            yield _Way(ending, tuple(sound.split()), "", 0)
    for way in _ways().get(letter, ()):
        end = place + len(way.letters)
        if word.startswith(way.letters, place) and re.compile(way.context).match(word, end):
            yield way
    yield _Way(letter, (), "", _SILENT_E if letter == "e" else _SILENT_LETTER)


def _sound(letters: str, phones: Phones, following: Phones) -> str:
    if not phones:
        return SILENT
    is_stressed_vowel = len(phones) == 1 and phones[0][-1] in "12"
    if is_stressed_vowel and following[:1] == ("R",) and phones[0][:2] not in ("AY", "AW"):
        return UNSURE  # the r changes it, as in "very" and "carrot"
    if letters == "i" and phones == ("IH0",) and following[:1] in (("NG",), ("K",), ("SH",)):
        return "i"
    if letters in ("r", "rr") and phones[0].startswith("ER"):
        return "r"
    bare = " ".join(phone.rstrip("012") for phone in phones)
    if bare == "AW R":
        return "ou er"
    if bare in _NAMES and (len(phones) > 1 or not _is_weak(phones[0])):
        return _NAMES[bare]
    return " ".join(map(_name, phones))


def _name(phone: str) -> str:
    if _is_weak(phone):
        return WEAK
    return _NAMES.get(phone.rstrip("012"), phone.lower())


def _is_weak(phone: str) -> bool:
    return phone in ("AH0", "IH0")


@cache
def _ways() -> dict[str, list[_Way]]:
    """By their first letter."""
    ways = defaultdict(list)
    for table, cost in ((_SPELLINGS, _USUAL), (_RARE_SPELLINGS, _RARE)):
        for spellings, sounds, context in table:
            for letters in spellings.split():
                for sound in sounds.split("|"):
                    ways[letters[0]].append(_Way(letters, tuple(sound.split()), context, cost))
    return ways
