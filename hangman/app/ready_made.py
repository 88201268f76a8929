"""The collections of units that ship with the program, and adding them to a database."""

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
    "The starter year: long words, affixes and first roots, and the Challenge words",
    _OURS,
    ("fifth-grade", "challenge-words"),
)
COLLECTIONS = (
    Collection(
        "Grade 1",
        "Short vowels, blends, silent e, vowel pairs and everyday words",
        _OURS,
        ("grade-1",),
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
    """The collection with that name, or the only one whose name contains it."""
    wanted = _letters_and_digits(name)
    found = [each for each in COLLECTIONS if wanted == _letters_and_digits(each.name)]
    if not found:
        found = [each for each in COLLECTIONS if wanted in _letters_and_digits(each.name)]
    if len(found) != 1:
        names = ", ".join(collection.name for collection in COLLECTIONS)
        raise Refusal(f'No one ready-made collection is called "{name}". There are: {names}.')
    return found[0]


@cache
def units_of(collection: Collection) -> list[Unit]:
    """The collection's units as they are shipped, in teaching order."""
    found = []
    for name in collection.files:
        text = shipped.read(f"db/units/{name}.csv").decode("utf-8-sig")
        found += [replace(unit, collection=collection.name) for unit in from_csv(text)]
    return found


def add(db: Connection, wanted: list[Unit]) -> list[int]:
    """Store the units whose names are not in use, and give their IDs.

    A unit that is there already is left alone: it may hold the teacher's edits, or be an earlier
    edition that her class is working through.
    """
    present = {key(listing.name) for listing in units.listings(db)}
    return [units.add(db, unit) for unit in wanted if key(unit.name) not in present]


def stored_ids(db: Connection, wanted: list[Unit]) -> list[int]:
    """The ID of the stored unit with each one's name, in order. Call `add` first."""
    ids = {key(listing.name): listing.id for listing in reversed(units.listings(db))}
    return [ids[key(unit.name)] for unit in wanted]


def add_starter(db: Connection) -> None:
    add(db, units_of(STARTER))


def _letters_and_digits(text: str) -> str:
    return "".join(filter(str.isalnum, key(text)))
