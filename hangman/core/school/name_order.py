"""The order of a class list: by first name, or by surname."""

from collections.abc import Iterable

from hangman.core.english.spelling import unaccented
from hangman.core.letters import key
from hangman.core.school.pupils import Pupil

_SUFFIXES = ("jr", "jr.", "sr", "sr.", "ii", "iii", "iv")
_PARTICLES = ("da", "de", "del", "della", "di", "du", "el", "la", "le", "st.", "van", "von")


def in_order(pupils: Iterable[Pupil], by_surname: bool) -> list[Pupil]:
    def place(pupil: Pupil) -> tuple[list[str], list[str]]:
        parts = unaccented(key(pupil.name)).split()
        if not by_surname:
            return [], parts
        return unaccented(key(pupil.last_name)).split() or _surname(parts), parts

    return sorted(pupils, key=place)


def _surname(parts: list[str]) -> list[str]:
    """The last part, or all from a particle on, as in Ana de la Cruz; or all before a comma."""
    while len(parts) > 1 and parts[-1] in _SUFFIXES:
        parts = [*parts[:-2], parts[-2].rstrip(",")]
    whole = " ".join(parts)
    if "," in whole:
        return whole.partition(",")[0].split()
    start = next((n for n in range(1, len(parts)) if parts[n] in _PARTICLES), -1)
    return parts[start:]
