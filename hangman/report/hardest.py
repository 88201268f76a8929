"""The words that the class misses, and how it misses them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.bank.list_patterns import slip_in, take_apart
from hangman.core.english.patterns import Pattern
from hangman.core.english.slips import Slip
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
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
        for word in unit.words:
            word_key = key(word.text)
            missed = sum(word_key in record.missed for record in records)
            if missed and word_key not in found:
                still_wrong = sum(word_key in record.still_wrong for record in records)
                tried = sum(record.has_tried(word.text) for record in records)
                found[word_key] = Trouble(word, still_wrong, missed, tried)
    return sorted(found.values(), key=lambda each: (-each.still_wrong, -each.missed, each.tried))


def table(work: ClassWork, unit: Unit) -> Table:
    hardest = troubles(work, [unit])[:MOST_WORDS]
    misspellings = {word: _misspellings(work, unit, word) for word, *_ in hardest}
    slips = {
        word: [slip_in(text, take_apart(word.text, unit)) for text, _ in typed]
        for word, typed in misspellings.items()
    }
    shared = _patterns_missed_twice(slips.values())
    rows: list[tuple[str, ...]] = []
    for word, still_wrong, missed, tried in hardest:
        written = ", ".join(_with_count(text, count) for text, count in misspellings[word])
        named = _name_slips(slips[word], shared)
        rows.append((word.text, str(still_wrong), f"{missed} of {tried}", written, named))
    note = "The figures count students. In parentheses: how often a misspelling was typed."
    columns = ("Word", "Still wrong", "Ever missed", "Misspellings", "Pattern or slip")
    return Table("Hardest words", columns, rows, note if rows else "No word has been missed.")


def _patterns_missed_twice(slips_of_words: Iterable[list[Slip]]) -> set[Pattern]:
    """The patterns that were missed in more than one word."""
    words_with: Counter[Pattern] = Counter()
    for slips in slips_of_words:
        words_with.update({slip.feature.pattern for slip in slips if slip.feature})
    return {pattern for pattern, words in words_with.items() if words > 1}


def _name_slips(slips: list[Slip], shared: set[Pattern]) -> str:
    """A slip is named by its pattern if that is one of the shared ones, and else by its kind."""
    names = []
    for slip in slips:
        if slip.feature and slip.feature.pattern in shared:
            names.append(slip.feature.pattern.name)
        else:
            names.append(slip.kind)
    return "; ".join(list(dict.fromkeys(names))[:MOST_SLIPS])


def _with_count(text: str, count: int) -> str:
    return f"{shown(text)} ({count})" if count > 1 else shown(text)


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
