import pytest

from hangman.core.game.round import Round
from hangman.core.refusal import Refusal
from hangman.core.units import Word


def played(word, guesses="", **options):
    round_ = Round(word if isinstance(word, Word) else Word(word), **options)
    for guess in guesses:
        round_ = round_.guess(guess)
    return round_


def shown(round_):
    return "".join(character if found else "_" for character, found in round_.slots)


def test_a_right_guess_fills_every_occurrence_and_all_letters_are_needed():
    assert shown(played("banana", "a")) == "_a_a_a"
    assert not played("banana", "an").won
    assert played("banana", "anb").won


def test_the_seventh_miss_loses():
    assert not played("cat", "bdefgh").over
    lost = played("cat", "bdefghi")
    assert (lost.over, lost.won, lost.guesses_left) == (True, False, 0)


@pytest.mark.parametrize(
    ("word", "start", "guesses"),
    [
        ("yo-yo", "__-__", "yo"),
        ("MP3 player", "__3 ______", "mplayer"),
        ("o’clock", "_’_____", "oclk"),
        ("oʼclock", "_ʼ_____", "oclk"),
        ("Wednesday", "_________", "WEDNSAY"),
        ("café", "____", "cafe"),
        ("cafe\u0301", "____", "café"),
        ("Straße", "______", "straße"),
        ("İzmir", "_____", "izmr"),
        ("λόγος", "_____", "λόγοσ"),
        ("йод", "___", "ЙОД"),
    ],
)
def test_any_word_is_won_with_letters_alone(word, start, guesses):
    assert shown(played(word)) == start
    assert played(word, guesses).won


@pytest.mark.parametrize(("word", "guess"), [("ß", "s"), ("ø", "o"), ("й", "и")])
def test_a_letter_with_no_plain_form_is_itself(word, guess):
    assert played(word, guess).misses == (guess,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Type a letter"),
        ("ab", "One letter at a time"),
        ("7", "not a letter"),
        (";", "not a letter"),
        ("C", "already tried “c”"),
        ("ç", "already tried “c”"),
    ],
)
def test_what_is_not_one_new_letter_is_refused_with_its_own_message(text, message):
    with pytest.raises(Refusal, match=message):
        played("cat", "c").guess(text)


def test_no_move_is_taken_after_the_end():
    over = played("cat").give_up()
    for move in (lambda: over.guess("c"), over.hint, over.give_up):
        with pytest.raises(Refusal, match="over"):
            move()


def test_hints_are_the_meaning_then_the_sentence_then_a_letter_for_a_guess():
    round_ = played(Word("cat", "a pet", "The Cat scatters.")).hint()
    assert (round_.clues, round_.guesses_left) == (("a pet",), 7)
    round_ = round_.hint()
    assert (round_.clues[1], round_.guesses_left) == ("The _____ scatters.", 7)
    round_ = round_.hint()
    assert (shown(round_), round_.guesses_left, round_.hints) == ("c__", 6, 3)


def test_a_bare_word_goes_straight_to_a_letter_but_never_for_the_last_guess():
    round_ = played("heron", allowed_misses=2).hint()
    assert shown(round_) == "h____"
    with pytest.raises(Refusal, match="your last"):
        round_.hint()


@pytest.mark.parametrize("text", ["café au lait", "CAFE AU LAIT", " cafe-au-lait", "latte"])
def test_solving_wins_with_the_words_letters_or_a_second_spelling(text):
    solved = Round(Word("café au lait", also=("latte",))).solve(text)
    assert (solved.won, solved.blanks, solved.guesses_used) == (True, 0, 0)


def test_a_wrong_try_costs_a_guess_and_can_lose_the_round():
    tried = Round(Word("heron"), 2).solve("herron")
    assert (tried.wrong_tries, tried.guesses_left, tried.blanks) == (("herron",), 1, 5)
    assert (tried.solve("hero").over, tried.solve("hero").won) == (True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "whole word"),
        ("h", "whole word"),
        ("?!", "whole word"),
        ("HERRON", "already tried"),
        ("h" * 61, "too long"),
    ],
)
def test_what_is_no_new_try_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        Round(Word("heron")).solve("herron").solve(text)


def test_giving_up_finishes_the_drawing():
    begun = Round(Word("heron"), 7).guess("x")
    assert (begun.drawn, begun.give_up().drawn) == (1, 7)


def test_a_sentence_is_not_taken_for_the_meaning_that_a_word_lacks():
    assert Round(Word("ox", "", "An ox pulls.")).hint().meaning_and_sentence == (
        "",
        "An _____ pulls.",
    )
    assert Round(Word("ox", "cattle", "An ox.")).hint().meaning_and_sentence == ("cattle", "")
