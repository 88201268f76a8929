"""A pupil, and the support that the teacher gives them."""

from collections.abc import Collection
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.classes import FIRST_CLASS
from hangman.core.units import Unit, Word

LONGEST_NAME = 40
_MOST_REMEMBERED = 600  # of the words chosen in earlier units: more than a year's


class Support(NamedTuple):
    word_limit: int = 0  # only so many words of a unit; 0 for all
    large_text: bool = False
    no_flash: bool = False  # a flashed word stays until they hide it
    no_guessing: bool = False  # Learn leaves the hangman out
    read_aloud: bool = False  # the voice reads every instruction and correction
    kept_words: str = ""  # those that a shortened list keeps first, as keys, one a line
    spanish: bool = False  # their study list's instructions and their page for home

    def words_of(self, unit: Unit) -> tuple[Word, ...]:
        """The words of a unit that the pupil gets, in the unit's order.

        A shortened list has the words that the teacher chose, and is filled with the first ones.
        """
        if not (self.word_limit and self.kept_words):
            return unit.words[: self.word_limit or None]
        kept = set(self.kept_words.splitlines())
        kept_first = sorted(unit.words, key=lambda word: key(word.text) not in kept)
        given = {word.text for word in kept_first[: self.word_limit]}
        return tuple(word for word in unit.words if word.text in given)

    def keeping(self, unit: Unit, chosen: Collection[str]) -> "Support":
        """This support, with these keys as the words kept of this unit. Other units' stay."""
        in_unit = [key(word.text) for word in unit.words]
        others = [word for word in self.kept_words.splitlines() if word not in in_unit]
        kept = others[-_MOST_REMEMBERED:] + [word for word in in_unit if word in chosen]
        return self._replace(kept_words="\n".join(kept))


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
