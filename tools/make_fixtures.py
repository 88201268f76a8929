"""Write a database and a saved game of the current formats, for later releases to open.

Run `python -m tools.make_fixtures` once for each format that is released.
It never replaces a fixture.
"""

import os
import tempfile
from datetime import datetime
from pathlib import Path
from random import Random

from hangman.app import high_scores
from hangman.app.classroom import Classroom
from hangman.app.play import saves
from hangman.app.play.game import LEVEL, Game
from hangman.app.visit import Visit
from hangman.core.game.round import Round
from hangman.core.results import Evidence
from hangman.core.units import Unit, Word
from hangman.store.backups import erasing
from hangman.store.database import Database
from hangman.store.migrations import steps
from hangman.store.school import class_list, plans, pupils, settings, units

ROOT = Path(__file__).resolve().parent.parent
HERON = Word("héron", "a wading bird", "A héron stood still.", "heron")
NOW = datetime(2026, 9, 7, 12)


def write_database(path: str) -> None:
    """Something in every table."""
    database = Database(path)
    with database.writing(create=True) as db:
        units.add(db, Unit("Fish", (Word("cod"),)))
        birds = units.add(db, Unit("Birds", (HERON, Word("wren")), "Some letters are silent."))
        plans.use_now(db, birds, NOW.date())
        settings.save(db, picture="rocket", misses=9)
        class_list.add(db, ["Ana", "Erased"], NOW)
        ana, erased = pupils.roster(db)
        class_list.set_support(db, [ana], large_text=True)
    erasing.erase(database, [erased])
    classroom = Classroom(path, lambda: NOW)
    visit = Visit(classroom, Random(1), ana)
    visit.record("play", "Birds", "héron", "heron", "won", Evidence.GAME)
    visit.record("test", "Birds", "héron", "héron", "right", Evidence.RECALL)
    visit.record("test", "Birds", "wren", "ren", "wrong", Evidence.RECALL)
    visit.move("play", birds, 1)
    high_scores.add(classroom, "hangman Hard", (1, 0, 42.5))
    classroom.close()


def write_saved_game(path: str) -> None:
    saves.save(Game(LEVEL, Round(HERON, 4, ("x", "h"), 2, 1), "Birds", "Hard", 12.5), path)


def main() -> None:
    folder = ROOT / "tests" / "fixtures"
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, USERPROFILE=home, XDG_DATA_HOME=home)
        for path, write in {
            folder / f"format-{steps.VERSION}.db": write_database,
            folder / f"format-{saves.VERSION}{saves.EXTENSION}": write_saved_game,
        }.items():
            if not path.exists():
                write(str(path))
                print(f"Wrote {path}")


if __name__ == "__main__":
    main()
