"""Bringing one stored unit into line with an imported one, and counting what that changed."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass, field

from hangman.core.letters import key
from hangman.core.units import Unit, Word
from hangman.store.database import Connection
from hangman.store.school import corrections, imports, units
from hangman.wordlists.applying import filled


@dataclass
class Change:
    unit_id: int
    name: str
    is_new: bool
    words: list[Word] = field(default_factory=list)  # the imported ones, as they are now stored
    added: int = 0
    updated: int = 0
    removed: list[str] = field(default_factory=list)
    left_over: list[str] = field(default_factory=list)  # in the unit still, but not in the import
    revived: list[str] = field(default_factory=list)  # typos that had been corrected, and are back
    new_tip: bool = False
    new_order: bool = False

    @property
    def unchanged(self) -> int:
        return len(self.words) - self.added - self.updated


def merge(
    db: Connection,
    stored: units.Listing | None,
    unit: Unit,
    replace: bool,
    on_progress: Callable[[], None],
) -> Change:
    """Add new words and update the others. With `replace`, make the two units equal."""
    if stored is None:
        unit_id = units.add(db, Unit(unit.name, tip=unit.tip))
        imports.append(db, unit_id, unit.words, on_progress)
        return Change(unit_id, unit.name, True, list(unit.words), added=len(unit.words))
    change = Change(stored.id, stored.name, is_new=False)
    unmatched = imports.words_of(db, stored.id)
    ids = {key(word.text): word_id for word_id, word in reversed(unmatched.items())}
    new = []
    for count, word in enumerate(unit.words):
        if count % 1024 == 0:
            on_progress()
        word_id = ids.get(key(word.text))
        if word_id is None:
            new.append(word)
        else:
            old = unmatched.pop(word_id)
            word = _updated(old, word, replace)
            if word != old:
                imports.update(db, word_id, word)
                change.updated += 1
        change.words.append(word)
    typos = corrections.load(db).old_spellings(stored.global_id)
    change.revived = [word.text for word in new if key(word.text) in typos]
    imports.append(db, stored.id, new, on_progress)
    change.added = len(new)
    if unit.tip or replace:
        change.new_tip = imports.set_tip(db, stored.id, unit.tip)
    if replace:
        imports.delete(db, list(unmatched))
        change.removed = [word.text for word in unmatched.values()]
        change.new_order = _put_in_order(db, stored.id, unit)
    else:
        change.left_over = [word.text for word in unmatched.values()]
    return change


def _updated(old: Word, new: Word, replace: bool) -> Word:
    """The word as it is to be stored. Only `replace` wipes clues that the import lacks."""
    if replace:
        return dataclasses.replace(new, say_as=old.say_as)  # no file says how a word is spoken
    return filled(new, old)


def _put_in_order(db: Connection, unit_id: int, unit: Unit) -> bool:
    ids = {key(word.text): word_id for word_id, word in imports.words_of(db, unit_id).items()}
    wanted = [ids[key(word.text)] for word in unit.words]
    if wanted == list(ids.values()):
        return False
    imports.arrange(db, wanted)
    return True
