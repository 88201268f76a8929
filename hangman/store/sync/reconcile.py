"""After other computers' facts have come in: what was made apart, and is one, becomes one."""

from collections import defaultdict
from datetime import datetime
from itertools import combinations
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.school.ids import JOINED, Joins
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.store import tables
from hangman.store.backups import erasing, school_year
from hangman.store.database import Connection
from hangman.store.school import identities, pupils, units
from hangman.store.sync import facts


class Before(NamedTuple):
    pupils: list[Pupil]
    ids: identities.Identities
    year: str


class Met(NamedTuple):
    """Pupils' names."""

    new: list[str]
    joined: list[str]  # who had a namesake on another computer
    erased: list[str]  # here, as they had been on another computer


def before(db: Connection) -> Before:
    return Before(pupils.everyone(db), identities.of_pupils(db), pupils.school_year(db)[1])


def meet(db: Connection, earlier: Before, now: datetime) -> Met:
    known = {each for pupil in earlier.pupils for each in earlier.ids.stored(pupil.id)}
    ids = identities.of_pupils(db)
    strangers = [pupil for pupil in pupils.everyone(db) if known.isdisjoint(ids.stored(pupil.id))]
    latecomers = {each for pupil in strangers for each in ids.stored(pupil.id)}
    school_year.retire_latecomers(db, latecomers, earlier.year, now)
    pupils.join_namesakes(db, pupils.roster(db))
    ids = identities.of_pupils(db)
    # Also those whom another computer joined first: its user may not have been the teacher.
    had = {frozenset(earlier.ids.stored(pupil.id)) for pupil in earlier.pupils}
    joined = [p.name for p in pupils.joined_by_name(db) if frozenset(ids.stored(p.id)) not in had]
    gone = erasing.erased(db)
    return Met(
        [pupil.name for pupil in pupils.roster(db) if known.isdisjoint(ids.stored(pupil.id))],
        joined,
        [p.name for p in earlier.pupils if not gone.isdisjoint(earlier.ids.stored(p.id))],
    )


def join_units_with(db: Connection, other: Connection) -> None:
    """Record which of another file's units are units of this one, for its results' sake."""
    named = defaultdict(list)
    for listing in units.listings(db):
        named[key(listing.name)].append(listing)
    pairs = [
        (units.load(db, ours.id), units.load(other, theirs.id))
        for theirs in units.listings(other)
        for ours in named.get(key(theirs.name), ())
        if ours.global_id != theirs.global_id
    ]
    _join_alike(db, pairs)


def meet_words(db: Connection) -> None:
    """The same for units, words and plans, which only sync brings."""
    named = defaultdict(list)
    for listing in units.listings(db):
        named[key(listing.name)].append(listing.id)
    twins = [[units.load(db, unit_id) for unit_id in ids] for ids in named.values() if len(ids) > 1]
    _join_alike(db, [pair for alike in twins for pair in combinations(alike, 2)])
    _drop_repeated_words(db)
    _yield_to_founder(db)


def _join_alike(db: Connection, pairs: list[tuple[Unit | None, Unit | None]]) -> None:
    """Units of one name are one if most of their words match. The closest pairs go first."""
    ranked = sorted(
        (-_likeness(one, other), sorted([one.global_id, other.global_id]))
        for one, other in pairs
        if one and other
    )
    joined = Joins(tables.rows(db, "UnitJoins"))
    for unlikeness, (first, second) in ranked:
        if -unlikeness > 0.5 and joined.join(first, second):
            tables.put_by_default(db, "UnitJoins", first, second, JOINED)
    if ranked:
        facts.unite_units(db)


def _likeness(one: Unit, other: Unit) -> float:
    ours, theirs = ({key(word.text) for word in unit.words} for unit in (one, other))
    return len(ours & theirs) / max(len(ours), len(theirs)) if ours or theirs else 1


def _drop_repeated_words(db: Connection) -> None:
    """Of "Heron" from one computer and "heron" from another, the later stays."""
    repeated = db.execute(
        "SELECT UnitID, lower(Word) FROM Words GROUP BY UnitID, lower(Word)"
        " HAVING count(DISTINCT Word) > 1"
    ).fetchall()
    for unit_id, word in repeated:
        rows = tables.rows(db, "Words", "UnitID = ? AND lower(Word) = ?", unit_id, word)
        db.executemany(
            "DELETE FROM Words WHERE UnitID = ? AND Word = ?",
            {row[:2] for row in rows if row[1] != rows[-1][1]},
        )


def _yield_to_founder(db: Connection) -> None:
    """Upgraded clones each infer their plans. Those of the folder's first computer stand."""
    plans = facts.read(db, ["Plans"], f"Stamp <= {tables.FOUNDER}")
    settled = {plan.owner for plan in plans if plan.stamp == tables.FOUNDER}
    for plan in plans:
        if plan.owner in settled and plan.values and plan.stamp == tables.LOWEST:
            facts.take(db, [plan._replace(stamp=tables.MERGED_INTO, values=None)])
