"""One computer with Hangman on it, driven as the desk and the game drive it."""

import shutil
from contextlib import closing, contextmanager
from datetime import timedelta

from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.practice import ACTIVITIES
from hangman.app.practice.turn import Turn
from hangman.app.teacher.tests import scores
from hangman.app.visit import Visit
from hangman.core.school.audience import Audience
from hangman.core.school.grades import State
from hangman.report import class_report
from hangman.report.class_work import ClassWork
from hangman.store import undo
from hangman.store.database import Database
from hangman.store.school import classes, pupils, units
from hangman.store.sync import exchange
from tests.gradebook.notebook import Notebook


class Computer:
    """It has a database, and beside it the model's notebook of all that it has been told."""

    def __init__(self, folder, name, true_time, days_off=0):
        (folder / name).mkdir()
        self.name = name
        self.path = folder / name / "class.db"
        self.database = Database(str(self.path))
        self.true_time = true_time
        self.error = timedelta(days_off)
        self.backup = None  # the notebook as it was at the last backup
        self.wipe()

    def __repr__(self):
        return self.name

    def now(self):
        return self.true_time() + self.error

    def milliseconds(self):
        return self.now().timestamp() * 1000

    def wipe(self):
        self.path.unlink(missing_ok=True)
        self.notes = Notebook(self.milliseconds)
        self._set_stamp_clock()

    def become_clone_of(self, other):
        shutil.copy(other.path, self.path)
        self.notes = other.notes.copy(self.milliseconds)
        self._set_stamp_clock()

    def _set_stamp_clock(self):
        """SQLite stamps changes by the real time, so it must be told how wrong this clock is."""
        with self.database.writing(create=True) as db:
            (sql,) = db.execute("SELECT sql FROM sqlite_master WHERE name = 'Stamping'").fetchone()
            before, _, after = sql.partition("julianday('now'")
            after = after.partition(")")[2]
            db.execute("DROP TRIGGER Stamping")
            db.execute(f"{before}julianday('now', '{self.error.days} days'){after}")

    def join(self, folder):
        exchange.join(self.database, str(folder), self.now())

    def sync(self):
        synced = exchange.sync(self.database, self.now())
        assert not synced.unsent

    def read(self, query, *arguments):
        with self.database.reading() as db:
            return query(db, *arguments)

    @contextmanager
    def step(self, name):
        """One action at the desk, which is one step for Undo here and in the notebook."""
        with undo.recorded(self.database, name).writing() as db, self.notes.step(name):
            yield db

    @contextmanager
    def turn(self, pupil_id, activity, rng):
        with closing(Classroom(str(self.path), self.now)) as classroom:
            classroom.upkeep.sync_soon = lambda: None  # the term says when a computer syncs
            visit = Visit(classroom, rng, self.read(find_pupil, pupil_id))
            yield Turn(ACTIVITIES[activity], visit, Dealer(visit), lambda: True)

    def report(self, room, today):
        """The class's grades by pupil's and test's ID, and who is named as not having practiced."""
        with self.database.reading() as db:
            work = ClassWork(db, today, find_audience(db, room))
        grades = {
            pupil.id: {grade.test.id: _box(grade) for grade in work.grades(pupil)}
            for pupil in work.pupils
        }
        for sheet in scores.sheets(work):  # the Tests page must say the same
            for score in sheet.scores:
                if not score.has_left:
                    assert grades[score.pupil.id][sheet.test.id] == _box(score.grade)
        not_practiced = {
            (name, unit.name)
            for unit in work.weeks_units
            if unit.id in work.running
            for name, *_ in class_report.not_practiced(work, unit).rows
        }
        return grades, not_practiced


def _box(grade):
    text = grade.state.value
    if grade.state is State.SCORED:
        text = grade.score
    elif grade.state is State.NOT_TAKEN:
        text = ""
    return grade.test.kind.value, grade.test.day, text


def find_audience(db, room, group=""):
    school = classes.load(db)
    (class_id,) = [each.id for each in school.classes if each.name == room]
    group_ids = {each.name: each.id for each in school.groups_of(class_id)}
    return Audience(class_id, group_ids[group] if group else "")


def find_pupil(db, pupil_id):
    (pupil,) = [pupil for pupil in pupils.everyone(db) if pupil.id == pupil_id]
    return pupil


def find_unit(db, name):
    return units.find(db, name).id
