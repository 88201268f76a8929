"""What users stored with any release still opens whole. tools/make_fixtures.py wrote the files."""

import shutil
from pathlib import Path
from random import Random

import pytest

from hangman.app import high_scores
from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.play import saves
from hangman.app.visit import Visit
from hangman.core.units import Word
from hangman.store.database import Database
from hangman.store.migrations import steps

FIXTURES = Path(__file__).parent / "fixtures"
HERON = Word("héron", "a wading bird", "A héron stood still.", "heron")
DATABASES = [f"format-{number + 1}.db" for number in range(steps.VERSION - 1)]


@pytest.fixture(params=DATABASES)
def released(request, tmp_path):
    return str(shutil.copy(FIXTURES / request.param, tmp_path))


def test_a_released_database_opens_whole(released, clock):
    classroom = Classroom(released, clock)
    (ana,) = classroom.roster()
    visit = Visit(classroom, Random(1), ana)
    unit, word = Dealer(visit).next_word(shuffle=False)
    assert (unit.name, unit.tip, unit.words[0]) == ("Birds", "Some letters are silent.", HERON)
    assert (word.text, ana.name, ana.support.large_text) == ("wren", "Ana", True)
    statuses = {word: standing.status for word, standing in visit.standings().items()}
    assert statuses == {"héron": "right", "wren": "wrong"}
    assert (classroom.settings().picture, classroom.settings().misses) == ("rocket", 9)
    assert high_scores.best(classroom, "hangman Hard") == [((1, 0, 42.5), "2026-09-07")]
    classroom.close()


def test_a_released_database_ends_up_with_the_current_schema(released, database):
    def shape(database):
        with database.reading() as db:
            objects = db.execute("SELECT type, name FROM sqlite_master ORDER BY name").fetchall()
            columns = "SELECT name, type, dflt_value FROM pragma_table_info(?) ORDER BY name"
            return {name: db.execute(columns, (name,)).fetchall() for _, name in objects}

    assert shape(Database(released)) == shape(database)


@pytest.mark.parametrize("version", range(1, saves.VERSION + 1))
def test_a_released_saved_game_resumes(version):
    game = saves.load(str(FIXTURES / f"format-{version}.hangman"))
    assert (game.mode, game.level, game.seconds) == ("level", "Hard", 12.5)
    assert (game.round.word, game.round.guesses, game.round.guesses_left) == (HERON, ("x", "h"), 2)
