import pytest

from hangman.core.game.class_game import ClassGame
from hangman.core.refusal import Refusal
from hangman.core.units import Word

GAME = ClassGame.begin([Word("banana", "a fruit"), Word("fig"), Word("plum")], 3, 2)


def test_a_letter_scores_each_blank_that_it_fills_and_every_move_passes_the_turn():
    game = GAME.guess("a").guess("x").guess("n")
    assert (game.scores, game.team, game.gained) == ((3, 0, 2), 0, 2)


def test_solving_early_scores_more_and_always_more_than_the_last_letter():
    assert GAME.solve("banana").scores == (12, 0, 0)
    nearly = GAME.guess("a").guess("n")
    assert (nearly.solve("banana").gained, nearly.guess("b").gained) == (2, 1)


def test_a_wrong_try_costs_the_shared_guess_and_a_lost_word_scores_nothing():
    game = GAME.solve("bananna").guess("x")
    assert (game.round.over, game.round.won, game.scores) == (True, False, (0, 0, 0))


def test_a_hint_keeps_the_turn_and_never_gives_a_letter():
    game = GAME.hint()
    assert (game.round.clues, game.team) == (("a fruit",), 0)
    with pytest.raises(Refusal, match="no other clue"):
        game.hint()


def test_the_teams_take_turns_to_begin_and_the_last_word_ends_the_game():
    second = GAME.guess("a").solve("banana").next_word()
    third = second.solve("fig").next_word()
    end = third.give_up().next_word()
    assert (second.team, third.team, third.ended) == (1, 2, False)
    assert (end.ended, end.scores, end.leaders) == (True, (3, 12, 0), [1])
    assert GAME.end().leaders == [0, 1, 2]


def test_undo_takes_back_any_move_as_far_as_the_start():
    game = GAME.guess("a").hint().solve("banana").next_word().end()
    assert game.undo().undo().round.solved
    for _ in range(5):
        game = game.undo()
    assert game == GAME
    with pytest.raises(Refusal, match="nothing to undo"):
        game.undo()
