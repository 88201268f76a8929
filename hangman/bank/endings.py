"""The regular endings of English words, taken off and put on."""

import re
from collections.abc import Iterator

ENDINGS = ("'s", "s", "ed", "ing", "est", "er", "ly", "ness")
_SHORTEST_BASE = 3
_DOUBLES = re.compile(r"(?:^|[^aeiou]|qu)[aeiou][bdgklmnprt]$")


def splits(word: str) -> Iterator[tuple[str, str]]:
    """Each base and ending that would be spelled this way, the likeliest first."""
    for ending in ENDINGS:
        if word.endswith(ending):
            for base in _possible_bases(word.removesuffix(ending)):
                if len(base) >= _SHORTEST_BASE and word in spellings(base, ending):
                    yield base, ending


def _possible_bases(stem: str) -> list[str]:
    return [
        stem + "e",  # hoping
        stem,  # jumping
        stem[:-1],  # hopping
        stem[:-1] + "y",  # cried
        stem[:-2] + "y",  # cries
        stem[:-1] + "ie",  # tying
        stem + "le",  # gently
    ]


def spellings(base: str, ending: str) -> list[str]:
    """The ways that the base can be spelled with the ending.

    There are two where the letters do not settle it, as when doubling depends on stress.
    """
    if ending == "'s":
        return [base + ending]
    if ending == "s":
        return _with_s(base)
    if _ends_in_consonant_and_y(base) and ending != "ing":
        return [base[:-1] + "i" + ending]
    if ending in ("ly", "ness"):
        return _with_consonant_ending(base, ending)
    return _with_vowel_ending(base, ending)


def _ends_in_consonant_and_y(base: str) -> bool:
    return base.endswith("y") and base[-2:-1] not in "aeiou"


def _with_s(base: str) -> list[str]:
    if _ends_in_consonant_and_y(base):
        return [base[:-1] + "ies"]
    if base.endswith(("o", "ch")) and not base.endswith("tch"):
        return [base + "es", base + "s"]  # potatoes and pianos, lunches and stomachs
    if base.endswith(("s", "x", "z", "ch", "sh")):
        return [base + "es"]
    return [base + "s"]


def _with_consonant_ending(base: str, ending: str) -> list[str]:
    if ending == "ly" and re.search("[^aeiou]le$", base):
        return [base[:-1] + "y"]
    if ending == "ly" and base in ("true", "due", "whole"):
        return [base[:-1] + ending]
    if base.endswith("ic"):
        return []  # "basicly" is no word
    return [base + ending]


def _with_vowel_ending(base: str, ending: str) -> list[str]:
    if ending == "ing" and base.endswith("ie"):
        return [base[:-2] + "ying"]
    if ending == "ing" and base.endswith(("ee", "oe", "ye")):
        return [base + ending]
    if base.endswith("e"):
        return [base[:-1] + ending]
    if not _DOUBLES.search(base):
        return [base + ending]
    doubled = base + base[-1] + ending
    if len(re.findall("[aeiouy]+", base)) == 1:
        return [doubled]
    return [doubled, base + ending]
