import os
from datetime import date, datetime, timedelta

import pytest

from hangman.core.results import RIGHT, WRONG, Evidence, Result, stamp
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import TeachersMark
from hangman.core.units import Unit, Word
from hangman.report import class_report
from hangman.report.class_work import ClassWork
from hangman.store.school import class_list, class_tests, classes, marks, plans, pupils, units
from hangman.store.sync import facts


class School:
    """Puts a class's doings into a database. This week's unit is Birds."""

    def __init__(self, database):
        self.database = database
        self.moment = datetime(2020, 9, 7, 9)
        self.birds = self.unit("Birds", "heron robin sparrow eagle")
        with database.writing() as db:
            plans.use_now(db, self.birds, self.moment.date())

    def sql(self, statement, *values):
        with self.database.writing() as db:
            db.execute(statement, values)

    def unit(self, name, words):
        with self.database.writing() as db:
            return units.add(db, Unit(name, tuple(map(Word, words.split()))))

    def pupil(self, name, unit_id=0, group="", **support):
        with self.database.writing() as db:
            class_list.add(db, [name], self.moment)
            pupil = next(pupil for pupil in pupils.roster(db) if pupil.name == name)
            class_list.set_support(db, [pupil], **support)
            if group:
                group_id = classes.add_group(db, "", group)
                class_list.move(db, [pupil], pupil.class_id, group_id, self.moment.date())
            if unit_id:
                plans.use_now(db, unit_id, self.moment.date(), pupil.id)
        return pupil

    def sit(self, name, answers, activity="test", unit="Birds", seen=False, outcome=None):
        """One sitting, on a new day. In answers, "heron" is right and "heron/herron" wrong."""
        pupil_id, sitting = name and self.pupil(name).id, os.urandom(8).hex()
        self.moment += timedelta(days=1)
        with self.database.writing() as db:
            _, home = units.UnitFinder(db).find("", unit)
            for answer in answers.split():
                word, wrong, typed = answer.partition("/")
                self.moment += timedelta(seconds=1)
                when = stamp(self.moment), self.moment.date().isoformat()
                what = unit, word, typed if wrong else word, outcome or (WRONG if wrong else RIGHT)
                who = os.urandom(8).hex(), sitting, pupil_id
                evidence = Evidence.JUST_SEEN if seen else Evidence.RECALL
                facts.take_results(db, [Result(*who, *when, activity, *what, evidence, home)])

    def plan(self, unit_id, day, group=""):
        with self.database.writing() as db:
            plans.schedule(db, unit_id, day, group and classes.add_group(db, "", group))

    def paper(self, name, answers, day, unit_id=0, pretest=False):
        """A paper that the teacher marked. "heron/" was missed; with no answers, an absence."""
        pupil, parts = self.pupil(name), [answer.partition("/") for answer in answers.split()]
        paper = TeachersMark(tuple(p[0] for p in parts), frozenset(p[0] for p in parts if p[1]))
        self.moment = max(self.moment, datetime(day.year, day.month, day.day, 13))
        with self.database.writing() as db:
            kind = Kind.PRETEST if pretest else Kind.TEST
            test = class_tests.add(db, unit_id or self.birds, day, kind=kind, on_paper=True)
            marks.save(db, test, pupil, paper, self.moment)

    def work(self, unit_id=0, audience=None, whole=None):
        with self.database.reading() as db:
            whole = not unit_id if whole is None else whole
            return ClassWork(db, date(2020, 12, 3), audience, unit_id, whole)

    def table(self, title, page=0):
        tables = class_report.pages(self.work())[page].tables
        return next(table for table in tables if table.title == title)


@pytest.fixture
def school(database):
    return School(database)
