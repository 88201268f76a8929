"""Correcting the words that flite says wrongly. tools/check_voice.py writes the list of them.

A line of db/sounds/flite.txt is word|phones|phrase. A word that is said two ways has a phrase,
and its phones are used only in that phrase.
"""

import re
from functools import cache
from typing import NamedTuple

from hangman import shipped

_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?")
# Flite reads "the long A sound" with the article's "uh".
_THE_LETTER_A = re.compile(r"(?<=[a-z,] )A(?![\w'-])|^A(?= blank E)")


class Correction(NamedTuple):
    phones: str
    phrase: str


def corrected(text: str) -> tuple[str, str]:
    """The text to give flite, and the lines of the lexicon that it needs for it, if any.

    Each such word gets a made-up name. Flite looks up some words only after it has changed them:
    it takes the apostrophe out of "haven't", and spells "thousandth" out.
    """
    lines: list[str] = []

    def renamed(match: re.Match[str]) -> str:
        correction = _corrections().get(match[0].lower())
        if correction is None or correction.phrase not in ("", text):
            return match[0]
        name = "wordo" + match[0].lower().replace("'", "") + "o"
        lines.append(f"{name} : {correction.phones}\n")
        return name

    return _THE_LETTER_A.sub("ay", _WORD.sub(renamed, text)), "".join(lines)


@cache
def _corrections() -> dict[str, Correction]:
    lines = shipped.read("db/sounds/flite.txt").decode("utf-8").splitlines()
    rows = (line.split("|") for line in lines)
    return {word: Correction(phones, phrase) for word, phones, phrase in rows}
