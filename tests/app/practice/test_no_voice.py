"""A pupil who cannot hear the word is not marked down for another word that fits its clue."""

import pytest

from hangman.app.practice.steps import Question
from hangman.store.school import class_tests

TRY_AGAIN = "That is a different word. Try again."


@pytest.fixture
def asking(add_unit, learner):
    def begin(word, listening=False):
        add_unit("Week 1", word)
        pupil = learner("Ana")
        turn = pupil.begin("test", listening)
        return pupil, turn, turn.step.prompt(listening)

    return begin


def answers(pupil):
    pupil.visit.classroom.writer.settle()
    return [(result.typed, result.outcome) for result in pupil.visit.history()]


@pytest.mark.parametrize(
    ("word", "outline"),
    [
        ("pocket", "It starts with P and has 2 syllables."),
        ("ice cream", "It starts with I and has 2 syllables."),
        ("T-shirt", "It starts with T and has 2 syllables."),
        ("a", "It has 1 syllable."),
    ],
)
def test_the_clue_comes_with_the_first_letter_and_the_syllables(asking, word, outline):
    assert asking(word)[2].length == outline


@pytest.mark.parametrize(("word", "synonym"), [("pocket", "purse"), ("rarely", "seldom")])
def test_another_word_gets_one_more_try_and_is_no_miss(asking, word, synonym):
    pupil, turn, _ = asking(word)
    turn.reply(turn.step, synonym)
    assert turn.step.instruction == TRY_AGAIN
    turn.reply(turn.step, word)
    assert answers(pupil) == [(word, "right")]


def test_there_is_only_one_more_try(asking):
    pupil, turn, _ = asking("pocket")
    turn.reply(turn.step, "purse")
    turn.step.prompt(listening=False)
    turn.reply(turn.step, "bag")
    assert answers(pupil) == [("bag", "wrong")]


def test_leaving_a_teachers_test_and_coming_back_earns_no_further_try(
    add_unit, learner, database, clock
):
    unit = add_unit("Week 1", "pocket")
    with database.writing() as db:
        class_tests.add(db, unit, clock().date())
    pupil = learner("Ana")
    for different_word in ("purse", "bag"):
        turn = pupil.begin("test")
        turn.step.prompt(listening=False)
        turn.reply(turn.step, different_word)
    assert answers(pupil) == [("bag", "wrong")]


@pytest.mark.parametrize(
    ("word", "typed", "listening"),
    [
        ("pocket", "pokit", False),
        ("pocket", "packet", False),
        ("pocket", "zzzz", False),
        ("weight", "wait", False),
        ("caught", "cot", False),
        ("one", "won", False),
        ("why", "way", False),
        ("pocket", "purse", True),
    ],
)
def test_a_misspelling_a_homophone_or_a_word_that_was_heard_gets_no_more(
    asking, word, typed, listening
):
    pupil, turn, _ = asking(word, listening)
    turn.reply(turn.step, typed)
    assert not isinstance(turn.step, Question)
    assert answers(pupil) == [(typed, "wrong")]
