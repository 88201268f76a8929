"""Work that was done under a name from last year, and may belong to this year.

A computer that has not heard of the new year still offers last year's names. Work from it is in
doubt if it is dated after the year began, or so long before that its clock must be wrong.
"""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.results import stamp
from hangman.core.school.ids import JOINED, derived_id, new_id
from hangman.core.school.pupils import Pupil
from hangman.store import tables
from hangman.store.database import Connection
from hangman.store.rows import ResultRow, YearRow
from hangman.store.school import answers, class_list, classes, identities, pupils, years
from hangman.store.sync import facts

_QUESTION = "late work"  # its answer lists the sittings that the teacher need not be asked about
_YEAR = timedelta(366)
_TIME_ZONES = timedelta(1)  # how far a local day may be from the day in UTC


class LateWork(NamedTuple):
    pupil: Pupil  # last year's
    results: list[ResultRow]


def find(db: Connection, now: datetime) -> list[LateWork]:
    """The work that the teacher has not yet given to either year."""
    if not years.begun(db):
        return []
    school_years, ids = years.SchoolYears(db), identities.of_pupils(db)
    answered = answers.load(db, _QUESTION)
    found = []
    for pupil in pupils.last_years(db):
        year = school_years.of_class(pupil.class_id)
        if year is None:
            continue
        stored_ids = ids.stored(pupil.id)
        settled = {sitting for each in stored_ids for sitting in answered.get(each, "").split("\n")}
        results = [
            result
            for stored_id in stored_ids
            for result in _oddly_dated(db, stored_id, year, now)
            if _turn(result) not in settled
        ]
        if results:
            found.append(LateWork(pupil, results))
    return found


def leave_in_last_year(db: Connection, work: LateWork) -> None:
    subject = identities.of_pupils(db).shared(work.pupil.id)
    settled = answers.load(db, _QUESTION).get(subject, "").splitlines()
    turns = {*settled, *map(_turn, work.results)}
    answers.save(db, _QUESTION, subject, "\n".join(sorted(turns)))


def give_to_this_year(db: Connection, work: LateWork, now: datetime) -> None:
    """Give the work to this year's pupil of that name, who is added if there is none.

    Results never change, so it is copied, under an ID that is then joined to that pupil. Undo
    takes away the join.
    """
    old = work.pupil
    class_id = classes.load(db).class_id(old.class_id)
    namesakes = [each for each in pupils.roster(db, class_id) if key(each.name) == key(old.name)]
    if namesakes:
        pupil = namesakes[0]
    else:
        pupil = Pupil(old.name, new_id(), class_id=class_id, last_name=old.last_name)
        class_list.enroll(db, pupil, now)
    holder = holder_id(identities.of_pupils(db).shared(old.id))
    copies = [
        result._replace(id=derived_id(_QUESTION, result.id), pupil_id=holder, test_id="")
        for result in work.results
    ]
    facts.take_results(db, copies)
    class_list.record_join(db, pupil.id, holder, JOINED)
    leave_in_last_year(db, work)


def holder_id(pupil_id: str) -> str:
    """The ID that holds the copies of a pupil's late work.

    It sorts after every other ID, so that nothing else is ever stored under it.
    """
    return "z" + derived_id(_QUESTION, pupil_id)[1:]


def _oddly_dated(db: Connection, stored_id: str, year: YearRow, now: datetime) -> list[ResultRow]:
    began = year.at if year.at <= stamp(now) else year.last_result  # else its clock was fast
    first_day = _day(began) - _YEAR
    for row in tables.PUPILS.rows(db, "ID = ?", stored_id):
        first_day = max(first_day, _day(row.added_at) - _TIME_ZONES)
    eve = str(_day(began) - _TIME_ZONES)
    before = facts.read_results(db, "PupilID = ? AND Day < ?", stored_id, str(first_day))
    after = facts.read_results(db, "PupilID = ? AND Day >= ? AND At > ?", stored_id, eve, began)
    return [*before, *after]


def _turn(result: ResultRow) -> str:
    """What the answers of one sitting on one day have in common."""
    return f"{result.day} {result.sitting}"


def _day(moment: str) -> date:
    """A moment's day, or a very early one for text that is no moment."""
    earliest = date.min + _YEAR
    return max(earliest, tables.day_of(moment[:10]) or earliest)
