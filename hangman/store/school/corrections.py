"""Corrections in the database. Each is a row: a unit, an old spelling and a new one."""

from dataclasses import replace

from hangman.core.letters import key
from hangman.core.school.corrections import Corrections, Typo, respelled
from hangman.core.units import Word
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import CorrectionRow
from hangman.store.school import identities, units


def load(db: Connection) -> Corrections:
    rows = tables.CORRECTIONS.rows(db)
    if not rows:
        return Corrections()
    finder = units.UnitFinder(db)
    typos = []
    for row in rows:
        unit_id, global_unit = finder.find(row.global_unit)
        if not unit_id:
            global_unit = _heir(db, finder, row) or global_unit
        typos.append(Typo(global_unit, row.old, row.new))
    return Corrections(typos)


def record(db: Connection, unit_id: int, old: str, new: str) -> None:
    """Record that one spelling was a typo for another, and correct it in the unit."""
    units.withdraw_corrections(db, unit_id, [new])
    tables.CORRECTIONS.put(db, CorrectionRow(units.global_id(db, unit_id), key(old), new))
    _respell(db, unit_id, old, new)
    (tip,) = db.execute("SELECT CAST(Tip AS TEXT) FROM Units WHERE ID = ?", (unit_id,)).fetchone()
    db.execute("UPDATE Units SET Tip = ? WHERE ID = ?", (respelled(tip, old, new), unit_id))


def remove_typos(db: Connection) -> None:
    """Correct each typo that has come back, as when another computer had moved that word."""
    corrections = load(db)
    if not corrections:
        return
    for listing in units.listings(db):
        for old in corrections.old_spellings(listing.global_id):
            new = corrections.word(listing.global_id, old)
            if new != old:
                _respell(db, listing.id, old, new)


def pupils_who_answered(db: Connection, unit_id: int, text: str) -> int:
    """How many pupils have met a word of this unit on screen, or have a paper with it."""
    unit_ids = list(units.joins(db).ids(units.global_id(db, unit_id)))
    in_unit = f"GlobalUnit IN ({tables.marks(unit_ids)})"
    on_screen = db.execute(
        "SELECT ID FROM Pupils WHERE EXISTS (SELECT 1 FROM Results"
        f" WHERE PupilID = Pupils.ID AND {in_unit} AND Word = ? COLLATE NOCASE)",
        (*unit_ids, text),
    )
    found = {pupil_id for (pupil_id,) in on_screen}
    of_unit = f"TestID IN (SELECT ID FROM Tests WHERE {in_unit})"
    for paper in tables.PAPERS.rows(db, of_unit, *unit_ids):
        if key(text) in map(key, paper.words.splitlines()):
            found.add(paper.pupil_id)
    return len(set(map(identities.of_pupils(db).resolve, found)))


def _heir(db: Connection, finder: units.UnitFinder, typo: CorrectionRow) -> str:
    """The global ID of a unit that has a deleted unit's name, and so has its results too.

    It is empty if there is none, or if that unit has the old spelling on purpose.
    """
    for deleted in tables.UNITS.rows(db, "GlobalID = ?", typo.global_unit):
        unit_id, global_unit = finder.find(deleted.global_id, deleted.description)
        spellings = [key(word.text) for word in units.words_of(db, unit_id).values()]
        if unit_id and typo.old not in spellings:
            return global_unit
    return ""


def _respell(db: Connection, unit_id: int, old: str, new: str) -> None:
    """Give the unit's word its new spelling. If the unit has that already, the typo just goes."""
    words = units.words_of(db, unit_id)
    has_new = any(key(word.text) == key(new) for word in words.values())
    for word_id, word in words.items():
        if key(word.text) != key(old):
            continue
        if has_new:
            db.execute("DELETE FROM Words WHERE ID = ?", (word_id,))
        else:
            units.update_word(db, word_id, _corrected(word, new))
            has_new = True


def _corrected(word: Word, new: str) -> Word:
    return replace(
        word,
        text=new,
        hint=respelled(word.hint, word.text, new),
        sentence=respelled(word.sentence, word.text, new),
        also=tuple(other for other in word.also if key(other) != key(new)),
    )
