"""Who has which words on paper: each group's list, and the pupils who need a copy of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.core.school.pupils import Pupil, Support
from hangman.core.unit_titles import shows_level
from hangman.core.units import Unit, Word
from hangman.report.languages import ENGLISH, SPANISH, Language
from hangman.report.tables import counted


class ListToPrint(NamedTuple):
    """A unit, with those who have it."""

    unit: Unit
    pupils: Sequence[Pupil] = ()
    who: str = ""  # what to call them, if the class has several lists
    language: Language = ENGLISH  # for everyone whose support does not ask for Spanish


class Copy(NamedTuple):
    """One version of a list's sheets: the one that pupils share, or one pupil's own."""

    unit: Unit
    words: tuple[Word, ...]
    is_large: bool
    language: Language
    pupil: str  # empty on the shared copy
    group: str  # empty where naming it is needless, or would show a level or others' names
    note: str  # tells the teacher whom it is for, and is not printed


def copies(word_list: ListToPrint, translated: bool = False) -> list[Copy]:
    """The shared copy, if anyone uses it, then one for each pupil whose sheet would differ.

    A pupil's language makes a difference only to a sheet that is `translated`.
    """
    shared = _copy(word_list, Support(), translated)
    own = []
    for pupil in word_list.pupils:
        copy = _copy(word_list, pupil.support, translated)
        if copy != shared:
            own.append(copy._replace(pupil=pupil.name, note=f"For {pupil.name} only"))
    sharing = len(word_list.pupils) - len(own)
    if own and not sharing:
        return own
    students = counted(sharing, "student") if sharing else "the class"
    note = f"For {students}"
    if word_list.who:
        note += f" ({word_list.who})"
    names_pupils = any(pupil.name in word_list.who for pupil in word_list.pupils)
    group = "" if names_pupils or shows_level(word_list.who) else word_list.who
    return [shared._replace(group=group, note=note), *own]


def _copy(word_list: ListToPrint, support: Support, translated: bool) -> Copy:
    language = ENGLISH
    if translated:
        language = SPANISH if support.spanish else word_list.language
    unit = word_list.unit
    return Copy(unit, support.words_of(unit), support.large_text, language, "", "", "")
