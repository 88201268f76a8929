import os
from datetime import date, datetime

import pytest

from hangman.app.teacher import questions
from hangman.core.results import Result, stamp
from hangman.core.school.ids import new_id
from hangman.core.units import Unit, Word
from hangman.store import undo, writes
from hangman.store.database import Database
from hangman.store.school import (
    class_list,
    class_tests,
    classes,
    identities,
    plans,
    pupils,
    results,
    settings,
    units,
)
from hangman.store.sync import exchange


class Computer:
    """A database with a clock of its own, which the change stamps follow too."""

    def __init__(self, path, folder, skew_days=0):
        path.parent.mkdir(exist_ok=True)
        self.path, self.folder = path, folder
        self.database = Database(str(path))
        self.now = datetime.fromordinal(date(2026, 9, 7).toordinal() + skew_days).replace(hour=12)
        with self.database.writing(create=True) as db:
            (sql,) = db.execute("SELECT sql FROM sqlite_master WHERE name = 'Stamping'").fetchone()
            db.execute("DROP TRIGGER Stamping")
            db.execute(sql.replace("julianday('now')", f"julianday('now') + {skew_days}"))

    def do(self, change, *values, **options):
        with self.database.writing() as db:
            return change(db, *values, **options)

    def step(self, change, *values):
        """Make a change as the desk does, so that it can be undone."""
        with undo.recorded(self.database, "A step").writing() as db:
            return change(db, *values)

    def undo(self):
        assert self.do(undo.take_back).kept == []

    def questions(self):
        return self.do(questions.pending, self.now)

    def reply(self, button):
        """Press a button of the first question."""
        question = self.questions()[0]
        is_yes = {question.yes: True, question.no: False}[button]
        self.step(questions.answer, question, is_yes, self.now)

    def class_lists(self):
        return {
            each.label: [pupil.name for pupil in self.do(pupils.roster, each.id)]
            for each in self.do(classes.load).classes
        }

    def sql(self, statement, *values):
        return self.do(lambda db: db.execute(statement, values).fetchall())

    def join(self):
        return exchange.join(self.database, str(self.folder), self.now)

    def sync(self):
        return exchange.sync(self.database, self.now)

    def pupil(self, name):
        return next(pupil for pupil in self.do(pupils.everyone) if pupil.name == name)

    def add_unit(self, name, words):
        unit_id = self.do(units.add, Unit(name, tuple(map(Word, words.split()))))
        self.do(plans.use_now, unit_id, self.now.date())
        return unit_id

    def answer(self, name, typed, unit="Birds"):
        self.do(class_list.add, [name], self.now)
        return self.answer_as(self.pupil(name).id, typed, unit)

    def answer_as(self, pupil_id, typed, unit="Birds"):
        when = stamp(self.now), str(self.now.date())
        row = new_id(), "turn", pupil_id, *when, "test", unit, "heron", typed, "wrong", "recall"
        self.do(writes.apply, [Result(*row)])
        return row[0]

    def words(self):
        return {u.name: " ".join(w.text for w in u.words) for u in self.do(units.load_all)}

    def this_week(self):
        unit = self.do(units.load, self.do(plans.this_week, self.now.date()))
        return unit and unit.name

    def work(self):
        with self.database.reading() as db:
            return {
                pupil.name: sorted(result.typed for result in results.of_pupil(db, pupil))
                for pupil in pupils.roster(db)
            }

    def everything(self):
        """All that a report could be made from, without this file's own numbers."""
        with self.database.reading() as db:
            stored, school = units.load_all(db), classes.load(db)
            ids = {0: ""} | {unit.id: unit.global_id for unit in stored}
            shared = identities.of_pupils(db).shared
            timetable = plans.timetable(db, date(2040, 1, 1))
            return {
                "units": [(unit, unit.global_id) for unit in stored],
                "school": school._replace(own_class=""),
                "plans": [
                    plan._replace(owner=shared(plan.owner), unit_id=ids[plan.unit_id])
                    for plan in timetable.plans
                ],
                "tests": [test._replace(unit_id=0) for test in class_tests.load(db)],
                "settings": [settings.load(db, each.id) for each in school.classes],
                "pupils": [
                    (p, sorted(results.of_pupil(db, p)))
                    for p in (each._replace(id=shared(each.id)) for each in pupils.everyone(db))
                ],
            }


@pytest.fixture
def folder(tmp_path):
    os.mkdir(tmp_path / "shared")
    return tmp_path / "shared"


@pytest.fixture
def computer(tmp_path, folder):
    """Makes a computer. It has not yet joined the folder."""

    def computer(name, skew_days=0, own_folder=None):
        return Computer(tmp_path / name / "class.db", own_folder or folder, skew_days)

    return computer


@pytest.fixture
def settle():
    """Syncs computers until each has heard all that the others have to say."""

    def settle(*computers):
        for each in computers * 2:
            each.sync()

    return settle
