"""The words that the class misses, and how it misses them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hangman.bank.list_patterns import slip_in, take_apart
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.results import WRONG
from hangman.core.units import Unit, Word
from hangman.report.class_work import ClassWork
from hangman.report.tables import Table

MOST_WORDS = 10
MOST_MISSPELLINGS = 4
MOST_SLIPS = 2
_LONGEST_SHOWN = 30


class Trouble(NamedTuple):
    """How many pupils have had trouble with a word."""

    word: Word
    still_wrong: int
    missed: int  # at any time
    tried: int


def troubles(work: ClassWork, units: Sequence[Unit]) -> list[Trouble]:
    """The words that anyone has missed, hardest first."""
    found: dict[str, Trouble] = {}
    for unit in units:
        records = work.records_of(unit)
        ever_missed = {word for record in records for word in record.missed}
        for word in (word for word in unit.words if key(word.text) in ever_missed):
            tried = [at for record in records if (at := record.standing(word.text)).attempts]
            if missed := [at for at in tried if at.correct < at.attempts]:
                wrong = sum(at.status == WRONG for at in missed)
                found.setdefault(key(word.text), Trouble(word, wrong, len(missed), len(tried)))
    return sorted(found.values(), key=lambda t: (-t.still_wrong, -t.missed, t.tried))


def table(work: ClassWork, unit: Unit) -> Table:
    hardest = troubles(work, [unit])[:MOST_WORDS]
    common = [_misspellings(work, unit, trouble.word) for trouble in hardest]
    slips = [
        [slip_in(text, take_apart(trouble.word.text, unit)) for text, _ in typed]
        for trouble, typed in zip(hardest, common, strict=True)
    ]
    words_with = Counter(
        pattern for own in slips for pattern in {s.feature.pattern for s in own if s.feature}
    )
    rows: list[tuple[str, ...]] = []
    for (word, still_wrong, missed, tried), typed, own in zip(hardest, common, slips, strict=True):
        written = ", ".join(shown(text) + (f" ({n})" if n > 1 else "") for text, n in typed)
        names = dict.fromkeys(
            feature.pattern.name if feature and words_with[feature.pattern] > 1 else kind
            for kind, _, feature, _ in own
        )
        named = "; ".join(list(names)[:MOST_SLIPS])
        rows.append((word.text, str(still_wrong), f"{missed} of {tried}", written, named))
    note = "The figures count students. In parentheses: how often a misspelling was typed."
    columns = ("Word", "Still wrong", "Ever missed", "Misspellings", "Pattern or slip")
    return Table("Hardest words", columns, rows, note if rows else "No word has been missed.")


def _misspellings(work: ClassWork, unit: Unit, word: Word) -> list[tuple[str, int]]:
    """The commonest, each with how often it was typed."""
    typed = Counter(
        text for record in work.records_of(unit) for text in record.misspellings(word.text)
    )
    return sorted(typed.items(), key=lambda item: (-item[1], item[0]))[:MOST_MISSPELLINGS]


def shown(answer: str) -> str:
    """An answer that fits in a table."""
    text = tidy(answer) or "(blank)"
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 3] + "..."


def missed_most(work: ClassWork, size: int = MOST_WORDS) -> Unit:
    """A new unit, not yet stored, of the hardest words of the units that were read."""
    found = troubles(work, list(work.units.values()))
    if not found:
        raise Refusal("No word has been missed yet, so there is nothing to make a unit from.")
    return Unit(free_name(work, "Tricky words"), tuple(trouble.word for trouble in found[:size]))


def free_name(work: ClassWork, subject: str) -> str:
    """For a unit that is made today."""
    taken = {key(other.name) for other in work.listings.values()}
    name = first_choice = f"{subject}, {work.today:%B} {work.today.day}"
    number = 1
    while key(name) in taken:
        number += 1
        name = f"{first_choice} ({number})"
    return name
