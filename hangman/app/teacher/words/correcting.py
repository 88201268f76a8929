"""Changing a word's spelling: either a typo is corrected, or a different word takes its place."""

from dataclasses import replace
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.corrections import looks_like_typo
from hangman.core.units import Word
from hangman.report.tables import counted
from hangman.store import notes
from hangman.store.database import Connection
from hangman.store.school import corrections, editing, plans, units


class SpellingQuestion(NamedTuple):
    """Whether a changed word is a corrected spelling or a different word."""

    old: str
    new: str
    pupils: int  # who are known here to have answered the old one

    @property
    def sentence(self) -> str:
        return f"Is “{self.new}” the corrected spelling of “{self.old}”, or a different word?"

    @property
    def reason(self) -> str:
        if self.pupils:
            return f"{counted(self.pupils, 'student')} already had “{self.old}”."
        return f"Students may have had “{self.old}” on another computer."


def save_word(
    db: Connection, unit_id: int, word_id: int, word: Word, is_correction: bool | None = None
) -> SpellingQuestion | None:
    """Save an edited or a new word, unless the teacher must first be asked what she means.

    The question is then given back, and nothing is changed. Call again with her answer.
    """
    word = editing.checked_word(word)
    old = editing.open_unit(db, unit_id).words.get(word_id)
    if old is None or key(old.text) == key(word.text):
        editing.save_word(db, unit_id, word_id, word)
        return None
    if is_correction is None:
        pupils = corrections.pupils_who_answered(db, unit_id, old.text)
        is_near = looks_like_typo(old.text, word.text)
        if pupils or (is_near and notes.get(db, notes.SYNC_FOLDER)):
            return SpellingQuestion(old.text, word.text, pupils)
        is_correction = is_near and not _has_word(db, unit_id, word.text)
    if is_correction:
        editing.save_word(db, unit_id, word_id, replace(word, text=old.text))
        corrections.record(db, unit_id, old.text, word.text)
    else:
        editing.save_word(db, unit_id, word_id, _without_leftovers(word, old))
    return None


def correct(
    db: Connection, old: str, new: str, unit_name: str | None = None, class_id: str = ""
) -> list[str]:
    """Correct a typo in one unit, or wherever it is. Gives a sentence for each unit.

    A typo that has been replaced already can still be corrected, if pupils had answered it. With a
    class, the units that only other classes have are left alone.
    """
    new = editing.checked_word(Word(new)).text
    listings = units.listings(db)
    if unit_name is not None:
        wanted = key(units.find(db, unit_name).name)
        listings = [unit for unit in listings if key(unit.name) == wanted]
    where = "any unit" if unit_name is None else f'"{listings[0].name}"'
    if class_id:
        planned = plans.units_by_class(db)
        ours = planned[class_id]
        others = {unit_id for unit_ids in planned.values() for unit_id in unit_ids} - ours
        listings = [unit for unit in listings if unit.id not in others]
        where += " of this class"
    said = []
    for unit in listings:
        if _has_word(db, unit.id, old) or _has_replaced(db, unit.id, old, new):
            said.append(_correct_in(db, unit, old, new))
    if not said:
        raise Refusal(f'There is no word "{old}" in {where}.')
    return said


def _correct_in(db: Connection, unit: units.Listing, old: str, new: str) -> str:
    said = f'Corrected "{old}" to "{new}" in "{unit.name}".'
    if key(old) == key(new):  # only its capitals change, so earlier answers are to the same word
        for word_id, word in units.words_of(db, unit.id).items():
            if key(word.text) == key(old):
                units.update_word(db, word_id, replace(word, text=new))
        return said
    pupils = corrections.pupils_who_answered(db, unit.id, old)
    corrections.record(db, unit.id, old, new)
    if pupils:
        said += f" {counted(pupils, 'student')} had it. On screen, either spelling counts as right."
    return said


def _has_word(db: Connection, unit_id: int, text: str) -> bool:
    return any(key(word.text) == key(text) for word in units.words_of(db, unit_id).values())


def _has_replaced(db: Connection, unit_id: int, old: str, new: str) -> bool:
    return _has_word(db, unit_id, new) and corrections.pupils_who_answered(db, unit_id, old) > 0


def _without_leftovers(word: Word, old: Word) -> Word:
    """A word with only what was typed for it, and nothing that belonged to the one it replaces."""
    return Word(
        word.text,
        hint="" if word.hint == old.hint else word.hint,
        sentence="" if word.sentence == old.sentence else word.sentence,
        say_as="" if word.say_as == old.say_as else word.say_as,
        also=tuple(other for other in word.also if other not in old.also),
    )
