"""How hard each bank word is, and whether it may be dealt to a pupil who did not ask for it.

A level is a place in the ready-made sequence: 3.5 is halfway through Grade 3. The levels are
written by tools/rate_words.py.
"""

from collections.abc import Iterable
from functools import cache
from statistics import median
from typing import NamedTuple

from hangman import shipped
from hangman.bank import endings, files
from hangman.core.letters import key

AMERICAN_MARK = "us"


class Rating(NamedTuple):
    level: float
    is_american: bool  # the word or its clues have a spelling or a coin that Britain does not


def level_of(word: str) -> float | None:
    """The word's level, or that of its US spelling or base word. None if the bank lacks it."""
    spelled = key(word)
    forms = [spelled, *(base for base, _ in endings.splits(spelled))]
    for form in forms:
        rating = ratings().get(form) or ratings().get(files.american_spellings().get(form, ""))
        if rating:
            return rating.level
    return None


def level_of_list(words: Iterable[str]) -> float | None:
    """The level of a list's middle word. None if the bank knows none of them."""
    known = [level for level in map(level_of, words) if level is not None]
    return median(known) if known else None


def is_fit(word: str) -> bool:
    """Whether a headword may be dealt unasked. Names, phrases and marked words may not."""
    is_plain = word.islower() and word.replace("'", "").isalpha()
    return is_plain and word in ratings() and word not in unfit_words()


@cache
def ratings() -> dict[str, Rating]:
    """Each headword's rating, by the word in small letters."""
    found = {}
    for line in _lines("levels"):
        word, level, mark = line.split("|")
        found[word] = Rating(float(level), mark == AMERICAN_MARK)
    return found


@cache
def unfit_words() -> frozenset[str]:
    return frozenset(word.lower() for line in _lines("unfit") for word in line.split())


def _lines(name: str) -> list[str]:
    text = shipped.read(f"db/levels/{name}.txt").decode("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]
