"""Does one kind of work until it is killed, printing a number after each piece is committed."""

import contextlib
import io
import itertools
import shutil
import sys
from datetime import datetime
from pathlib import Path
from random import Random

from hangman import seed
from hangman.app.classroom import Classroom
from hangman.app.play.game import PLAY, Game
from hangman.app.play.moves import Play
from hangman.app.teacher.settings import new_year, restore
from hangman.app.visit import Visit
from hangman.core.game.round import Round
from hangman.core.school.grades import TeachersMark
from hangman.core.units import Word
from hangman.store import undo
from hangman.store.database import Database
from hangman.store.school import class_list, class_tests, marks, pupils, units
from hangman.store.sync import compaction, exchange, merge

WORDS = ["".join(letters) for letters in itertools.product("abcdefg", repeat=3)]


def run_seed(path, *arguments):
    with contextlib.redirect_stdout(io.StringIO()):
        assert seed.main(["--db", path, *arguments]) == 0


def importing(path, number):
    run_seed(path, "--unit", f"unit {number}", "--words", *WORDS)


def undoing(path, number):
    """Adds a unit and takes it back, by turns."""
    with Database(path).reading() as db:
        has_step = bool(undo.latest(db))
    if has_step:
        run_seed(path, "--undo")
    else:
        importing(path, number)


def correcting(path, number):
    """Every unit has the same one word, whose spelling is corrected in them all."""
    with Database(path).reading() as db:
        (word,) = units.load(db, 1).words
    run_seed(path, "--correct", word.text, "".join(chr(ord("a") + int(d)) for d in f"{number:04}"))


def marking(path, number):
    """Gives the whole class a new mark in the one test: this number, out of a million."""
    with undo.recorded(Database(path), f"Mark {number}").writing() as db:
        (test,) = class_tests.load(db)
        for pupil in pupils.roster(db):
            marks.save(db, test, pupil, TeachersMark(score=(number, 10**6)), datetime.now())


def restoring(path, number):
    """An answer is given, and then one of two backups is restored."""
    playing(path, number)
    restore.restore(Database(path), f"{path}.backup-{number % 2}", datetime.now())


def ending_year(path, number):
    """Adds a class of twenty and begins a new year, by turns."""
    database = Database(path)
    with database.writing() as db:
        if not pupils.roster(db):
            class_list.add(db, [f"{word} {number}" for word in WORDS[:20]], datetime.now())
            return
    new_year.begin(database, datetime.now())


def playing(path, number):
    classroom = Classroom(path)
    visit = Visit(classroom, Random(), classroom.pupil_called("Ana"))
    play = Play(visit, Game(PLAY, Round(Word("ox")), f"unit {number}"))
    for letter in "ox":
        play.guess(letter)
    classroom.writer.settle(30)
    classroom.close()


def another_computer(path, number):
    other = Database(f"{path}.{number}")
    with other.writing(create=True) as db:
        db.execute("INSERT OR IGNORE INTO Pupils (ID, Name) VALUES ('ana', 'Ana')")
        db.executemany(
            "INSERT OR IGNORE INTO Results (ID, PupilID, Unit, Word) VALUES (?, 'ana', ?, ?)",
            [(f"{number} {word}", f"unit {number}", word) for word in WORDS],
        )
    return other


def merging(path, number):
    other = another_computer(path, number)
    merge.merge(Database(path), [other.path])
    Path(other.path).unlink()


def syncing(path, number):
    """Each piece is published here, so that kills also land while files are being replaced."""
    compaction.MOST_FILES = 2
    merging(path, number)
    exchange.join(Database(path), f"{path}.folder", datetime.now())


def migrating(path, number):
    shutil.copy(Path(path).with_name("released.db"), f"{path}.new")
    Path(f"{path}.new").replace(path)
    with Database(path).reading():
        pass
    for copy in Path(path).parent.glob("*-format-*"):
        copy.unlink()


if __name__ == "__main__":
    work, path, first = sys.argv[1:]
    for number in itertools.count(int(first)):
        globals()[work](path, number)
        print(number, flush=True)
