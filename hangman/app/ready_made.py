"""The collections of units that ship with the program. Their clues come from the word bank."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hangman import shipped
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.units import STARTER_COLLECTION, Unit
from hangman.store.database import Connection
from hangman.store.school import units
from hangman.wordlists.export import from_csv

_OURS = "Model-written."
_ENGLAND = "From the national curriculum in England. Crown copyright, Open Government Licence v3.0."


class Collection(NamedTuple):
    name: str
    about: str
    credit: str
    files: tuple[str, ...]


STARTER = Collection(
    STARTER_COLLECTION,
    "The starter year: vowel patterns, affixes and roots, and the Challenge words",
    _OURS,
    ("fifth-grade", "challenge-words"),
)
COLLECTIONS = (
    Collection(
        "Grade 1", "Short vowels, blends, silent e and first vowel pairs", _OURS, ("grade-1",)
    ),
    Collection("Grade 2", "Long vowels, vowels with r, and first endings", _OURS, ("grade-2",)),
    Collection(
        "Grade 3", "Harder vowel patterns, syllables and first affixes", _OURS, ("grade-3",)
    ),
    Collection(
        "Grade 4", "Patterns in longer words, unstressed endings and affixes", _OURS, ("grade-4",)
    ),
    STARTER,
    Collection(
        "Grade 6", "Related words, Latin endings, and Latin and Greek roots", _OURS, ("grade-6",)
    ),
    Collection("Stretch", "Beyond grade 6: rarer roots and borrowed words", _OURS, ("stretch",)),
    Collection(
        "Dolch",
        "The 220 sight words, from pre-primer to third grade",
        "From Edward W. Dolch, 1936.",
        ("dolch",),
    ),
    Collection(
        "England Years 3-4",
        "The statutory word list for ages 7 to 9",
        _ENGLAND,
        ("england-years-3-4",),
    ),
    Collection(
        "England Years 5-6",
        "The statutory word list for ages 9 to 11",
        _ENGLAND,
        ("england-years-5-6",),
    ),
)


def find(name: str) -> Collection:
    """By its name, or by a part that only it has. Case, spaces and hyphens make no difference."""

    def bare(text: str) -> str:
        return "".join(filter(str.isalnum, key(text)))

    found = [collection for collection in COLLECTIONS if bare(name) == bare(collection.name)]
    found = found or [c for c in COLLECTIONS if bare(name) in bare(c.name)]
    if len(found) != 1:
        names = ", ".join(collection.name for collection in COLLECTIONS)
        raise Refusal(f'No one ready-made collection is called "{name}". There are: {names}.')
    return found[0]


@cache
def units_of(collection: Collection) -> list[Unit]:
    texts = (shipped.read(f"db/units/{name}.csv").decode("utf-8-sig") for name in collection.files)
    return [replace(unit, collection=collection.name) for text in texts for unit in from_csv(text)]


def add(db: Connection, wanted: list[Unit]) -> list[int]:
    """Add those that are missing, and give their IDs. The others may hold the teacher's edits."""
    present = {key(listing.name) for listing in units.listings(db)}
    return [units.add(db, unit) for unit in wanted if key(unit.name) not in present]


def add_starter(db: Connection) -> None:
    add(db, units_of(STARTER))
