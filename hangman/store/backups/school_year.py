"""A new school year: an archive is saved, and the pupils are marked as last year's.

Nothing is destroyed, so it can be undone. Who is last year's is a list of IDs, not a time, so a
wrong clock shuts nobody out.
"""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.school.pupils import Pupil
from hangman.store import notes, tables
from hangman.store.backups import erasing, late_work
from hangman.store.database import Connection, Database
from hangman.store.files import drafted, free_name
from hangman.store.rows import DepartureRow, YearRow
from hangman.store.school import answers, class_tests, classes, identities, pupils, years
from hangman.store.sync import computers_folder

_KEEP = "keep last year"  # the question of whether to erase last year's pupils
_UNDER_WAY = timedelta(21)


def begin(database: Database, now: datetime, class_id: str = "") -> str:
    """Begin a new year for one class, or for all. Gives the path of the archive.

    The words, classes, groups, settings and current plans stay.
    """
    database.verify()
    archive = free_name(database.path, f"archive-{now.date()}")
    try:
        with database.writing() as db:  # no result can arrive between the copy and the marking
            reached = _classes_reached(db, class_id)
            _save_archive(database, archive)
            _close_year(db, reached, now)
    except Refusal:
        with suppress(OSError):
            os.remove(archive)
        raise
    return archive


def mark_as_last_years(db: Connection, who: Iterable[Pupil]) -> None:
    ids = identities.of_pupils(db)
    for pupil in who:
        for stored_id in ids.stored(pupil.id):
            tables.DEPARTURES.put(db, DepartureRow(stored_id, years.ARCHIVED))


def mark_as_this_years(db: Connection, who: Iterable[Pupil]) -> None:
    """Settle that pupils who were in doubt are this year's, and join each with any namesake."""
    for pupil in who:
        years.place_in_this_year(db, pupil.id)
    pupils.join_namesakes(db, pupils.roster(db))


def was_active_since(db: Connection, pupil: Pupil) -> bool:
    """Whether a pupil was added, or did some work, after their class's new year began."""
    year = years.SchoolYears(db).of_class(pupil.class_id)
    query = (
        "SELECT 1 FROM Pupils WHERE ID = :id AND AddedAt > :began"
        " UNION ALL SELECT 1 FROM Results WHERE PupilID = :id AND At > :began"
    )
    return any(
        db.execute(query, {"id": stored_id, "began": year.at if year else ""}).fetchone()
        for stored_id in identities.of_pupils(db).stored(pupil.id)
    )


def is_time_to_erase(db: Connection, today: date) -> bool:
    """Whether this year's class is some weeks old, and the teacher has not chosen to keep all."""
    year = years.current(db)
    if not year or year in answers.load(db, _KEEP):
        return False
    return bool(tables.PUPILS.rows(db, "Year = ? AND Since <= ?", year, str(today - _UNDER_WAY)))


def keep_last_year(db: Connection) -> None:
    """Do not offer again, this year, to erase last year's pupils."""
    answers.save(db, _KEEP, years.current(db), "yes")


def erase_last_year(database: Database, who: Collection[Pupil]) -> str:
    """Erase those of these pupils who are still last year's. Gives a warning, usually empty."""
    with database.writing() as db:
        ids = identities.of_pupils(db)
        still = {pupil.id for pupil in pupils.last_years(db)}.intersection(p.id for p in who)
        stored_ids = [stored_id for pupil_id in still for stored_id in ids.stored(pupil_id)]
        holders = map(late_work.holder_id, stored_ids)
        given_to_nobody = [each for each in holders if len(ids.stored(each)) == 1]
        erasing.erase_ids(
            db, stored_ids + [each for each in given_to_nobody if _has_work(db, each)]
        )
    return erasing.finish(database)


def _has_work(db: Connection, stored_id: str) -> bool:
    found = db.execute("SELECT 1 FROM Results WHERE PupilID = ?", (stored_id,))
    return found.fetchone() is not None


def _classes_reached(db: Connection, class_id: str) -> set[str]:
    school = classes.load(db)
    if not class_id:
        deleted = {school.ids.resolve(row.id) for row in tables.CLASSES.rows(db)}
        in_use = {pupil.class_id for pupil in pupils.everyone(db)}
        return {each.id for each in school.classes} | deleted | in_use
    if not school.label_of(school.ids.resolve(class_id)):
        raise Refusal("That class has been deleted.")
    return {school.ids.resolve(class_id)}


def _save_archive(database: Database, path: str) -> None:
    with drafted(path, like=database.path) as draft:
        database.copy_to(draft)
        with Database(draft).writing() as copy:
            # An archive must never hear of the new year.
            notes.put(copy, notes.SYNC_FOLDER, "")
            computers_folder.never_adopt(copy)


def _close_year(db: Connection, class_ids: set[str], now: datetime) -> None:
    (last_result,) = db.execute("SELECT coalesce(max(At), '') || '' FROM Results").fetchone()
    tests = [
        test.id
        for test in class_tests.load(db)
        if test.audience.class_id in class_ids and test.day <= now.date()
    ]
    year = YearRow(
        at=stamp(now),
        number=max((year.number for year in years.begun(db)), default=0) + 1,
        last_result=last_result,
        classes="\n".join(sorted(class_ids)),
        tests="\n".join(tests),
    )
    tables.YEARS.put(db, year)
    mark_as_last_years(db, [pupil for pupil in pupils.everyone(db) if pupil.class_id in class_ids])
    for work in late_work.find(db, now):
        if work.pupil.class_id in class_ids:
            late_work.leave_in_last_year(db, work)  # it is here already, whatever its date says
    for test_id in tests:
        class_tests.delete(db, test_id)
    _forget_past_plans(db, class_ids, now.date())


def _forget_past_plans(db: Connection, class_ids: set[str], today: date) -> None:
    ids = identities.of_classes(db)
    groups = [row.id for row in tables.GROUPS.rows(db) if ids.resolve(row.class_id) in class_ids]
    owners = groups + [stored_id for class_id in class_ids for stored_id in ids.stored(class_id)]
    was_followed = (
        "EXISTS (SELECT 1 FROM Plans Later WHERE Later.Owner = Plans.Owner"
        " AND Later.Since > Plans.Since AND Later.Since <= ?)"
    )
    where = f"Owner IN ({tables.marks(owners)}) AND {was_followed}"
    tables.PLANS.delete(db, where, *owners, today.isoformat())
