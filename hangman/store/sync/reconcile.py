"""After other computers' rows have come in: what was made apart, and is surely one, becomes one.

Whatever is not sure is left as it is, and becomes a question for the teacher.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.school.ids import JOINED, Joins
from hangman.core.units import Unit
from hangman.store import changes, tables
from hangman.store.backups import erasing
from hangman.store.database import Connection
from hangman.store.rows import UnitJoinRow
from hangman.store.school import corrections, identities, pupils, units
from hangman.store.sync import facts, first_class

Names = dict[frozenset[str], str]  # pupils' names, by the set of each pupil's stored IDs


class RosterChanges(NamedTuple):
    """What other computers' rows did to the class lists. Each field holds pupils' names."""

    new: list[str]
    joined: list[str]  # who had a namesake on another computer
    erased: list[str]  # here, as they had been on another computer
    archived: list[str]  # who are now last year's


def names(db: Connection) -> Names:
    """This year's pupils. Read them before merging, to give to `settle_pupils` afterwards."""
    ids = identities.of_pupils(db)
    return {frozenset(ids.stored(pupil.id)): pupil.name for pupil in pupils.everyone(db)}


def settle_pupils(db: Connection, before: Names) -> RosterChanges:
    """Join the classes and the pupils that are one, and tell what has changed since `before`."""
    first_class.join_strays(db)
    pupils.join_namesakes(db, pupils.roster(db))
    stored = identities.of_pupils(db).stored
    known = frozenset().union(*before)
    erased = erasing.erased(db)
    archived = {each for pupil in pupils.last_years(db) for each in stored(pupil.id)}
    return RosterChanges(
        new=[pupil.name for pupil in pupils.roster(db) if known.isdisjoint(stored(pupil.id))],
        # Also those whom another computer joined first: its user may not have been the teacher.
        joined=[
            pupil.name
            for pupil in pupils.joined_by_name(db)
            if frozenset(stored(pupil.id)) not in before
        ],
        erased=[name for ids, name in before.items() if ids & erased],
        archived=[name for ids, name in before.items() if ids & archived],
    )


def settle_words(db: Connection) -> None:
    """Join the units that are one, and tidy the words and plans. Only sync brings these."""
    for namesakes in _units_by_name(db).values():
        if len(namesakes) > 1:
            _join_equal_units(db, combinations(_loaded(db, namesakes), 2))
    _drop_repeated_words(db)
    corrections.remove_typos(db)
    _yield_plans_to_founder(db)


def join_units_with(db: Connection, other: Connection) -> None:
    """Record which of another file's units are units of this one, for its results' sake."""
    ours = _units_by_name(db)
    for name, theirs in _units_by_name(other).items():
        known = {listing.global_id for listing in ours[name]}
        strange = [listing for listing in theirs if listing.global_id not in known]
        for unit in _loaded(other, strange if known else []):
            _join_equal_units(db, [(own, unit) for own in _loaded(db, ours[name])])


def _units_by_name(db: Connection) -> defaultdict[str, list[units.Listing]]:
    named = defaultdict(list)
    for listing in units.listings(db):
        named[key(listing.name)].append(listing)
    return named


def _loaded(db: Connection, listings: list[units.Listing]) -> list[Unit]:
    loaded = (units.load(db, listing.id) for listing in listings)
    return [unit for unit in loaded if unit]


def _join_equal_units(db: Connection, namesakes: Iterable[tuple[Unit, Unit]]) -> None:
    """Two units of one name are one if they have the same words, unless they were kept apart."""
    equal = sorted(
        sorted([one.global_id, other.global_id])
        for one, other in namesakes
        if {key(word.text) for word in one.words} == {key(word.text) for word in other.words}
    )
    if not equal:
        return
    joins = Joins(tables.UNIT_JOINS.rows(db))
    for first, second in equal:
        if joins.join(first, second):
            tables.UNIT_JOINS.put_by_default(db, UnitJoinRow(first, second, JOINED))
    facts.unite_units(db)


def _drop_repeated_words(db: Connection) -> None:
    """Of "Heron" from one computer and "heron" from another, the later stays."""
    repeated = db.execute(
        "SELECT UnitID, lower(Word) FROM Words GROUP BY UnitID, lower(Word)"
        " HAVING count(DISTINCT Word) > 1"
    ).fetchall()
    for unit_id, word in repeated:
        rows = tables.WORDS.rows(db, "UnitID = ? AND lower(Word) = ?", unit_id, word)
        for row in rows:
            if row.word != rows[-1].word:
                tables.WORDS.delete(db, "UnitID = ? AND Word = ?", unit_id, row.word)


def _yield_plans_to_founder(db: Connection) -> None:
    """Upgraded clones each infer their plans. Those of the folder's first computer stand."""
    plans = changes.read(db, ["Plans"], f"Stamp <= {tables.FOUNDER}")
    resolve = identities.of_classes(db).resolve
    settled = {resolve(plan.owner) for plan in plans if plan.stamp == tables.FOUNDER}
    for plan in plans:
        if resolve(plan.owner) in settled and plan.values and plan.stamp == tables.LOWEST:
            facts.take(db, [plan._replace(stamp=tables.MERGED_INTO, values=None)])
