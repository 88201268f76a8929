"""Warning of a list whose words may be written in syllables, as in "ab-sence"."""

from collections.abc import Iterable, Iterator

from hangman.core.units import Unit

_FEWEST = 3


def warnings(units: Iterable[Unit]) -> Iterator[str]:
    """It cannot be told from a lesson on hyphens, so the words stay and the teacher decides."""
    for unit in units:
        broken = [word.text for word in unit.words if "-" in word.text]
        if len(broken) >= max(_FEWEST, len(unit.words) / 2):
            yield (
                f'Pupils will have to type the hyphens in "{unit.name}", as in "{broken[0]}". '
                "If they only mark syllables, take them out of the list."
            )
