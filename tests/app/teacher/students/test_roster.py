"""The class list at the desk."""

import os
from pathlib import Path
from random import Random

import pytest

from hangman.app.play.game import PLAY, Game
from hangman.app.play.moves import Play
from hangman.app.teacher.printing import printouts
from hangman.app.teacher.settings import new_year
from hangman.app.teacher.students import roster
from hangman.app.visit import Visit
from hangman.core.game.round import Round
from hangman.core.units import Word
from hangman.store.device import Device


@pytest.mark.parametrize("whole_class", [False, True])
def test_a_pupil_who_goes_leaves_no_printout_or_unfinished_round(
    database, classroom, clock, whole_class
):
    cleo = classroom.pupil_called("Cleo")
    Play(Visit(classroom, Random(1), cleo), Game(PLAY, Round(Word("wren"), 7), "Birds")).keep()
    classroom.writer.settle()
    report = printouts.write("Cleo")
    assert Device(database.path).names()
    if whole_class:
        assert os.path.exists(new_year.begin(database, clock()))
        new_year.erase_last_year(database, [cleo])
    else:
        roster.erase(database, [cleo])
    assert not report.exists()
    assert Device(database.path).names() == []
    assert b"Cleo" not in Path(database.path).read_bytes()
