"""A new school year: last year's pupils, and whatever of theirs comes late, go to an archive.

Who is last year's is a list of IDs, not a time, so a wrong clock shuts nobody out.
"""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.school.classes import ALWAYS, Membership
from hangman.core.school.ids import derived_id
from hangman.store import notes, tables
from hangman.store.backups import erasing
from hangman.store.database import Connection, Database
from hangman.store.files import drafted, free_name
from hangman.store.school import pupils
from hangman.store.sync import facts

_ARCHIVE = "archive"  # a note: the name of the latest one, which is beside the database
_ARCHIVED = "SELECT PupilID FROM Departures WHERE How = 'archived'"
_SAME_YEAR = timedelta(90)  # two computers that began a year this close together mean the same one


class NewYear(NamedTuple):
    archive: str  # the path of the copy that holds last year
    warning: str  # usually empty; see erasing.finish


def begin(database: Database, now: datetime) -> NewYear:
    """Archive everything, then keep the words, classes, groups, settings and current plans."""
    database.verify()
    archive = ""
    try:
        with database.writing() as db:  # no result can arrive between the copy and the deletion
            archive = _archive(database, db, now.date())
            (last,) = db.execute("SELECT coalesce(max(At), '') || '' FROM Results").fetchone()
            tables.put(db, "Years", stamp(now), pupils.school_year(db)[0] + 1, last)
            everyone = db.execute("SELECT ID FROM Pupils UNION SELECT PupilID FROM Results")
            ids = [alias for (alias,) in everyone.fetchall() if alias is not None]
            for alias in ids:
                tables.put(db, "Departures", alias, "archived")
            erasing.bury(db, ids)
            _clear_guests(db)
            db.execute("DELETE FROM Tests")
            db.execute(
                "DELETE FROM Plans WHERE EXISTS (SELECT 1 FROM Plans Later"
                " WHERE Later.Owner = Plans.Owner"
                " AND Later.Since > Plans.Since AND Later.Since <= ?)",
                (now.date().isoformat(),),
            )
    except Refusal:
        with suppress(OSError):
            os.remove(archive)
        raise
    return NewYear(archive, erasing.finish(database))


def archive_before(
    database: Database, db: Connection, news: Iterable[facts.Fact], today: date
) -> str:
    """If another computer has begun a new year, archive this one's. Gives the archive's path.

    It must come first in the transaction that merges that news.
    """
    known = dict(db.execute("SELECT Key, Stamp FROM Changes WHERE TableName = 'Years'"))
    number, year = pupils.school_year(db)
    if not any(
        int(fact.values[0]) > number or (fact.values[0] == number and _is_later(fact.key, year))
        for fact in news
        if fact.table == "Years"
        and fact.values
        # A year that was begun in format 1 lists nobody, and clears nothing.
        and fact.stamp > max(known.get(fact.key, 0), tables.FOUNDER)
    ):
        return ""
    if not db.execute("SELECT 1 FROM Results UNION ALL SELECT 1 FROM Pupils").fetchone():
        return ""
    archive = _archive(database, db, today)
    _clear_guests(db)
    return archive


def retire_latecomers(db: Connection, ids: Collection[str], year: str, now: datetime) -> None:
    """Of these newly met pupils, archive those of a missed computer who have done nothing since."""
    if not year or year > stamp(now):
        return
    for pupil_id, _, _, theirs, *_ in tables.rows(db, "Pupils", "AddedAt < ?", year):
        active = "SELECT 1 FROM Results WHERE PupilID = ? AND At >= ?"
        if (
            pupil_id in ids
            and _is_later(year, theirs)
            and not db.execute(active, (pupil_id, year)).fetchone()
        ):
            tables.put_by_default(db, "Departures", pupil_id, "archived")


def readmit(database: Database, db: Connection, other: Connection, now: datetime) -> None:
    """In the copy of a file that missed the new year, make work done since then a new pupil's."""
    years = sorted(tables.rows(db, "Years"), key=lambda row: (row[1], row[0]))
    if not years:
        return
    at, _, last_result, *_ = years[-1]
    since = at if at <= stamp(now) else last_result  # a year in the future had a fast clock
    archived = {alias for (alias,) in db.execute(_ARCHIVED)} - erasing.erased(db)
    archive = Database(_latest_archive(database, db), database.patience)
    moves, here = pupils.memberships(other), {row[0] for row in tables.rows(db, "Pupils")}
    for fact in facts.read(other, ["Pupils"]):
        if fact.key in archived and fact.values:
            new = fact._replace(
                key=derived_id(fact.key, at), values=(fact.values[0], at, at, *fact.values[3:])
            )
            change = "UPDATE Results SET PupilID = ? WHERE PupilID = ? AND At > ?"
            if other.execute(change, (new.key, fact.key, since)).rowcount or new.key in here:
                facts.take(other, [new, *_archived_name(archive, fact.key, new)])
                class_id = moves.get(fact.key, [Membership()])[-1].class_id
                tables.put_by_default(other, "Memberships", new.key, str(ALWAYS), class_id, "", 0)


def sweep(database: Database) -> int:
    """Move what is here of archived pupils to the archive. Gives how many results that was."""
    with database.reading() as db:
        if not _lingering(db):
            return 0
    with database.writing() as db:
        ids = _lingering(db)
        path = _latest_archive(database, db)
        if not os.path.isfile(path):
            path = _archive(database, db, date.today())
        personal = [name for name, table in tables.TABLES.items() if table.personal]
        theirs = f"PupilID IN ({_ARCHIVED})"
        with Database(path, database.patience).writing() as archive:
            archive.executemany(
                "DELETE FROM Departures WHERE PupilID = ? AND How = 'archived'", zip(ids)
            )
            facts.take(archive, [fact for fact in facts.read(db, personal) if fact.owner in ids])
            facts.take(archive, facts.read(db, ["PupilJoins"]))
            facts.take_results(archive, facts.read_results(db, theirs))
            pupils.join_namesakes(archive, pupils.roster(archive))
        (count,) = db.execute(f"SELECT count(*) FROM Results WHERE {theirs}").fetchone()
        erasing.bury(db, ids)
    return int(count)


def _is_later(year: str, other: str) -> bool:
    began, other_began = (tables.day_of(at[:10]) or date.min for at in (year, other))
    return began - other_began > _SAME_YEAR


def _archived_name(archive: Database, pupil_id: str, new: facts.Fact) -> list[facts.Fact]:
    """The archive may know of a later name, from this computer or from one merged earlier."""
    with suppress(Refusal), archive.reading() as db:
        return [
            new._replace(stamp=old.stamp, values=(old.values[0], *new.values[1:]))
            for old in facts.read(db, ["Pupils"], "Key = :id", id=pupil_id)
            if old.values and new.values
        ]
    return []


def _latest_archive(database: Database, db: Connection) -> str:
    return os.path.join(os.path.dirname(database.path), notes.get(db, _ARCHIVE))


def _lingering(db: Connection) -> set[str]:
    kept = (
        f"EXISTS (SELECT 1 FROM {t} WHERE {t}.{c} = d.PupilID)" for t, c in tables.PERSONAL.items()
    )
    query = f"SELECT PupilID FROM Departures d WHERE How = 'archived' AND ({' OR '.join(kept)})"
    return {alias for (alias,) in db.execute(query)}


def _archive(database: Database, db: Connection, today: date) -> str:
    path = free_name(database.path, f"archive-{today}")
    with drafted(path, like=database.path) as draft:
        database.copy_to(draft)
        with Database(draft).writing() as copy:
            notes.put(copy, notes.SYNC_FOLDER, "")  # playing on an archive must not clear it
    notes.put(db, _ARCHIVE, os.path.basename(path))
    return path


def _clear_guests(db: Connection) -> None:
    db.execute("DELETE FROM Results WHERE PupilID IS NULL")
    erasing.bury(db, [""])
