"""A pupil, and the support that the teacher gives them."""

from typing import NamedTuple

from hangman.core.letters import tidy
from hangman.core.refusal import Refusal
from hangman.core.school.classes import FIRST_CLASS
from hangman.core.units import Unit, Word

LONGEST_NAME = 40


class Support(NamedTuple):
    word_limit: int = 0  # only the first so many words of a unit; 0 for all
    large_text: bool = False
    no_flash: bool = False  # a flashed word stays until they hide it
    no_guessing: bool = False  # Learn leaves the hangman out
    read_aloud: bool = False  # the voice reads every instruction and correction

    def words_of(self, unit: Unit) -> tuple[Word, ...]:
        return unit.words[: self.word_limit or None]


class Pupil(NamedTuple):
    name: str
    id: str  # empty for a guest
    support: Support = Support()
    class_id: str = FIRST_CLASS
    group_id: str = ""
    removed: bool = False  # from that class; their results are kept
    last_name: str = ""  # empty unless a class list or the teacher has said which it is
    merged: bool = False  # made of several records, which Separate can part


GUEST = Pupil("Guest", "")


def checked_name(text: str) -> str:
    """The tidy name, unless it cannot be a pupil's."""
    name = tidy(text)
    if any("\ud800" <= character <= "\udfff" for character in name):
        raise Refusal(f"The name {name!a} has a character that cannot be read.")
    if not any(map(str.isalnum, name)):
        raise Refusal("A name needs at least one letter.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name can be at most {LONGEST_NAME} characters long.")
    return name
