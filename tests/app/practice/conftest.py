from random import Random
from typing import NamedTuple

import pytest

from hangman.app.dealer import Dealer
from hangman.app.practice import ACTIVITIES
from hangman.app.practice.steps import Guessing, Question, Sorting, Summary, Tiles
from hangman.app.practice.turn import Turn
from hangman.app.visit import Visit


class Taken(NamedTuple):
    asked: list  # the words that were written
    steps: list
    summary: Summary

    @property
    def kinds(self):
        return [type(step).__name__ for step in self.steps]


class Learner:
    """A pupil who goes through turns."""

    def __init__(self, classroom, name="Ana"):
        self.visit = Visit(classroom, Random(1), classroom.pupil_called(name))

    def begin(self, activity, listening=False):
        return Turn(ACTIVITIES[activity], self.visit, Dealer(self.visit), lambda: listening)

    def take(self, activity, missing=(), spell=None, listening=False, most=None):
        """Each word in `missing` is misspelled once for each time that it is there."""
        turn, asked, steps, left = self.begin(activity, listening), [], [], list(missing)
        while not isinstance(step := turn.step, Summary) and len(asked) != most:
            steps.append(step)
            reply = None
            if isinstance(step, Guessing):
                for letter in step.play.round.letters:
                    step.play.guess(letter)
            elif isinstance(step, Question):
                step.prompt(listening)
                asked.append(word := step.card.word.text)
                reply = spell(word) if spell else word
                if word in left:
                    left.remove(word)
                    reply = word + "e"
            elif isinstance(step, Tiles):
                reply = tuple(range(step.length))
            elif isinstance(step, Sorting):
                reply = 0
            turn.reply(step, reply)
        self.visit.classroom.writer.settle()
        return Taken(asked, steps, step)


@pytest.fixture
def learner(classroom):
    return lambda name: Learner(classroom, name)


@pytest.fixture
def birds():
    return ["heron", "wren", "owl", "crane", "finch", "robin", "swift"]


@pytest.fixture
def pupil(classroom, add_unit, birds):
    """Ana, whose unit is the birds."""
    add_unit("Birds", *((bird, f"bird number {n}", "") for n, bird in enumerate(birds)))
    return Learner(classroom)
