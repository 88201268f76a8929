"""Restore: putting back a backup's words, plans, settings and class lists.

The pupils, answers and marks that came since are kept. Each difference is made as a new change,
so the computers that sync follow.
"""

from datetime import date

from hangman.core.school.classes import Membership
from hangman.core.school.pupils import Support
from hangman.store import changes, tables
from hangman.store.backups import erasing
from hangman.store.changes import Fact
from hangman.store.database import Connection
from hangman.store.migrations import steps
from hangman.store.rows import YearRow
from hangman.store.school import (
    class_tests,
    classes,
    corrections,
    identities,
    memberships,
    pupils,
    routine,
    units,
    years,
)
from hangman.store.sync import facts, first_class, sync_state
from hangman.store.tables import SEPARATOR, TABLES


def erased_since(db: Connection, backup: Connection) -> list[str]:
    """The names of the backup's pupils who have been erased."""
    erased = erasing.erased(db)
    theirs = pupils.everyone(backup) + pupils.last_years(backup)
    return [pupil.name for pupil in theirs if pupil.id in erased]


def units_since(db: Connection, backup: Connection) -> list[str]:
    """The names of the units that the backup lacks."""
    leader = units.joins(db).leader
    old = {leader(unit.global_id) for unit in units.listings(backup)}
    return [unit.name for unit in units.listings(db) if leader(unit.global_id) not in old]


def moved_since(db: Connection, backup: Connection) -> list[str]:
    """The names of the backup's pupils who have changed class or group, or left or returned."""
    then, now = memberships.load(backup), memberships.load(db)
    moved = []
    for pupil in pupils.everyone(db):
        if pupil.id in then and _last_place(then[pupil.id]) != _last_place(now[pupil.id]):
            moved.append(pupil.name)
    return moved


def _last_place(moves: list[Membership]) -> tuple[str, str, bool]:
    return moves[-1].class_id, moves[-1].group_id, moves[-1].removed


def match_first_class(db: Connection, backup: Connection) -> None:
    """Give a backup's first class the ID that the database gave it when it first synced."""
    if not sync_state.origins(backup) and sync_state.origins(db):
        first_class.give_real_id(backup, db)


def years_begun_since(db: Connection, backup: Connection) -> list[YearRow]:
    known = {year.at for year in years.begun(backup)}
    return [year for year in years.begun(db) if year.at not in known]


def put_back(db: Connection, backup: Connection, today: date, with_erased: bool) -> None:
    """`backup` is a copy that may be changed. `with_erased` brings back pupils erased since."""
    steps.begin_stamping(db)
    match_first_class(db, backup)
    facts.take(db, changes.read(backup, ["UnitJoins"]))
    routines = {each.id: routine.load(db, each.id) for each in classes.load(db).classes}
    with routine.following_plans(db, today):
        _Restoration(db, backup, with_erased).carry_out()
    for each in classes.load(db).classes:
        restored = routine.load(db, each.id)
        if restored != routines.get(each.id, restored):
            routine.save(db, each.id, restored, today)
    corrections.remove_typos(db)
    pupils.join_namesakes(db, pupils.roster(db))


def _is_made_in_play(fact: Fact) -> bool:
    """Whether a pupil's setting is not the teacher's, as with the day that they last practiced."""
    name = fact.key.partition(SEPARATOR)[2]
    return fact.table == "PupilSettings" and name not in Support._fields


class _Restoration:
    def __init__(self, db: Connection, backup: Connection, with_erased: bool) -> None:
        self._db, self._backup = db, backup
        self._leader = units.joins(db).leader
        self._left_erased = set() if with_erased else erasing.erased(db)
        self._old_pupils = {row.id for row in tables.PUPILS.rows(backup)}
        self._newer_pupils = {row.id for row in tables.PUPILS.rows(db)} - self._old_pupils
        self._old_units = {self._leader(row.global_id) for row in tables.UNITS.rows(backup)}
        self._undone_years = years_begun_since(db, backup)

    def carry_out(self) -> None:
        for table in TABLES.values():
            if table.restored:
                self._put_back(table.name)
            else:  # pupils' work and the teacher's marks, of which the later version stands
                facts.take(self._db, self._backup_rows(table.name).values())
        facts.take_results(self._db, facts.read_results(self._backup))
        self._bring_back_tests()
        self._bring_back_papers()
        self._hide_empty_newer_classes()

    def _put_back(self, table: str) -> None:
        """Make a table as it is in the backup, but for the rows that are kept."""
        wanted = self._backup_rows(table)
        here = {fact.key: fact for fact in changes.read(self._db, [table])}
        for key, own in here.items():
            if key not in wanted and own.values is not None:
                self._take_away(own)
        for key, fact in wanted.items():
            is_erasure = table == "Departures" and key.endswith(SEPARATOR + erasing.ERASED)
            # A restore never erases anyone anew.
            if key not in here or is_erasure or _is_made_in_play(fact):
                facts.take(self._db, [fact])
            elif here[key].values != fact.values:
                self._write(fact, here[key])

    def _bring_back_tests(self) -> None:
        """Show the backup's tests, and those that only an undone new year had hidden."""
        wanted = self._backup_rows("Tests")
        for own in changes.read(self._db, ["Tests"]):
            if own.values is None and own.key in wanted:
                self._write(wanted[own.key], own)
        shown = {test.id for test in class_tests.load(self._backup)}
        shown.update(test_id for year in self._undone_years for test_id in year.tests.split())
        for test in tables.TESTS.rows(
            self._db, "ID IN (SELECT TestID FROM HiddenTests WHERE How != '')"
        ):
            if test.id in shown:
                class_tests.keep(self._db, test.id)

    def _bring_back_papers(self) -> None:
        """Bring back each paper whose pupil has no mark at all in that test now."""
        resolve = identities.of_pupils(self._db).resolve
        marked = {(resolve(row.pupil_id), row.test_id) for row in tables.PAPERS.rows(self._db)}
        for key, fact in self._backup_rows("Papers").items():
            pupil_id, _, test_id = key.partition(SEPARATOR)
            own = changes.stored(self._db, "Papers", key)
            if own and (resolve(pupil_id), test_id) not in marked:
                self._write(fact, own)

    def _hide_empty_newer_classes(self) -> None:
        """Hide each class and group that the backup lacks, unless pupils are in it."""
        ids = identities.of_classes(self._db)
        in_use = memberships.occupied_classes(self._db)
        in_use.update(pupil.group_id for pupil in pupils.roster(self._db))
        for table in ("Classes", "ClassGroups"):
            old = {row_id for (row_id,) in self._backup.execute(f"SELECT ID FROM {table}")}
            for (row_id,) in self._db.execute(f"SELECT ID FROM {table}").fetchall():
                if row_id not in old and ids.resolve(row_id) not in in_use:
                    self._db.execute(f"UPDATE {table} SET Hidden = 1 WHERE ID = ?", (row_id,))

    def _backup_rows(self, table: str) -> dict[str, Fact]:
        """The rows that the backup has, by the keys that they have in the database."""
        found = {}
        for fact in sorted(changes.read(self._backup, [table]), key=lambda fact: fact.stamp):
            if table in ("Units", "Words"):
                unit, separator, word = fact.key.partition(SEPARATOR)
                fact = fact._replace(key=self._leader(unit) + separator + word)
            if fact.values is not None and fact.owner not in self._left_erased:
                found[fact.key] = fact
        return found

    def _take_away(self, own: Fact) -> None:
        """Delete or hide a row that the backup lacks, unless it is kept."""
        if own.table == "Units":
            self._db.execute("UPDATE Units SET Hidden = 1 WHERE GlobalID = ?", (own.key,))
        elif not self._is_kept(own):
            changes.write(self._db, own._replace(values=None))

    def _is_kept(self, own: Fact) -> bool:
        first, _, second = own.key.partition(SEPARATOR)
        if own.table in ("Pupils", "Classes", "ClassGroups"):
            return True
        if own.table == "Words":
            return first not in self._old_units  # it stays in its hidden unit
        if own.table == "PupilJoins":
            return not self._old_pupils.issuperset([first, second])
        if own.table == "Departures":
            if second == years.ARCHIVED and self._undone_years:
                return False
            return first not in self._old_pupils or first in self._left_erased
        return own.owner in self._newer_pupils or _is_made_in_play(own)

    def _write(self, wanted: Fact, own: Fact) -> None:
        """Make a row as the backup has it, by a change that outranks both versions."""
        changes.set_stamp(self._db, wanted._replace(stamp=max(wanted.stamp, own.stamp)))
        changes.write(self._db, wanted)
