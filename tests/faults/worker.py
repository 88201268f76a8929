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
from hangman.app.visit import Visit
from hangman.core.game.round import Round
from hangman.core.units import Word
from hangman.store.database import Database
from hangman.store.sync import compaction, exchange, merge

WORDS = ["".join(letters) for letters in itertools.product("abcdefg", repeat=3)]


def importing(path, number):
    with contextlib.redirect_stdout(io.StringIO()):
        assert seed.main(["--db", path, "--unit", f"unit {number}", "--words", *WORDS]) == 0


def playing(path, number):
    classroom = Classroom(path)
    visit = Visit(classroom, Random(), classroom.pupil_called("Ana"))
    play = Play(visit, Game(PLAY, Round(Word("ox")), f"unit {number}"))
    for letter in "ox":
        play.guess(letter)
    classroom.writer.settle(30)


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
