from datetime import date, timedelta
from random import Random

import pytest

from hangman.app.dealer import Dealer
from hangman.app.practice import ACTIVITIES
from hangman.app.practice.steps import Question, Summary
from hangman.app.practice.turn import Turn
from hangman.app.teacher.tests import scores, set_tests
from hangman.app.visit import Visit
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import TeachersMark
from hangman.core.units import Unit, Word
from hangman.report.cohort import Cohort
from hangman.store.school import class_list, classes, marks, plans, pupils, units


@pytest.fixture
def database(database, clock):
    """Three pupils, with Birds (ID 1) as this week's unit and Fish (ID 2) to spare."""
    with database.writing() as db:
        units.add(db, Unit("Birds", tuple(map(Word, ["heron", "egret", "wren"]))))
        units.add(db, Unit("Fish", (Word("perch"),)))
        plans.use_now(db, 1, date(2020, 1, 6))
        class_list.add(db, ["Ada", "Ben", "Cleo"], clock() - timedelta(30))
    return database


class Room:
    """What a teacher and the three pupils do, on the clock's day."""

    def __init__(self, database, classroom, clock):
        self.database, self.classroom, self.clock = database, classroom, clock

    @property
    def today(self):
        return self.clock().date()

    def read(self, query, *arguments):
        self.classroom.writer.settle()
        with self.database.reading() as db:
            return query(db, *arguments)

    def write(self, change, *arguments, **options):
        with self.database.writing() as db:
            return change(db, *arguments, **options)

    def pupil(self, name):
        return next(pupil for pupil in self.read(pupils.everyone) if pupil.name == name)

    def unit(self, name, words):
        return self.write(units.add, Unit(name, tuple(map(Word, words.split()))))

    def unit_of(self, name):
        return self.read(plans.timetable, self.today).unit_on(self.pupil(name), self.today)

    def give(self, group, unit_id, *names):
        """Put pupils in a group, which has this unit from now on."""
        group_id = self.write(classes.add_group, "", group)
        self.write(class_list.move, list(map(self.pupil, names)), "first", group_id, self.today)
        self.write(plans.use_now, unit_id, self.today, group_id)
        return Audience("first", group_id)

    def set_tests(self, kind=Kind.TEST, audience=None, unit_id=0, days_ahead=0, on_paper=False):
        what = audience or Audience(), unit_id, kind, self.today + timedelta(days_ahead)
        return self.write(set_tests.set_tests, *what, self.today, on_paper)

    def mark(self, unit_id, pretest=False, **missed):
        kind = Kind.PRETEST if pretest else Kind.TEST
        self.mark_in(self.set_tests(kind, unit_id=unit_id, on_paper=True)[0], **missed)

    def mark_in(self, test, **missed):
        words = tuple(word.text for word in self.read(units.load, test.unit_id).words)
        for name, wrong in missed.items():
            paper = TeachersMark(words, frozenset(wrong))
            self.write(marks.save, test, self.pupil(name), paper, self.clock())

    def sheets(self):
        return self.read(scores.read, "first", self.today).sheets

    def sheet(self, test):
        return next(sheet for sheet in self.sheets() if sheet.test.id == test.id)

    def scores(self, name):
        pupil = self.pupil(name)
        cohort = self.read(Cohort.of_pupil, self.today, pupil)
        return [grade.score for grade in cohort.grades(pupil)]

    def visit(self, name):
        return Visit(self.classroom, Random(1), self.pupil(name))

    def practice(self, name, *answers, activity="practice"):
        """A turn, left after these answers. Each is the word with these letters added."""
        visit = self.visit(name)
        turn = Turn(ACTIVITIES[activity], visit, Dealer(visit), lambda: False)
        typed = list(answers)
        while typed and not isinstance(step := turn.step, Summary):
            reply = None
            if isinstance(step, Question):
                step.prompt(False)
                reply = step.card.word.text + typed.pop(0)
            turn.reply(step, reply)
        self.classroom.writer.settle()


@pytest.fixture
def room(database, classroom, clock):
    return Room(database, classroom, clock)
