from random import Random

import pytest

from hangman.core.english.analysis import by_letters
from hangman.core.english.prompts import blank_out, clues, dictation, without
from hangman.core.english.spelling import Strictness, align, capitals_count, describe
from hangman.core.game.alphabet import keys_for
from hangman.core.game.deck import Deck
from hangman.core.seal import seal, unseal
from hangman.core.units import Unit, Word


@pytest.mark.parametrize(
    ("answer", "word", "slips"),
    [
        ("isn't ", "isn’t", []),
        (" NECESSARY", "necessary", []),
        ("cafe\u0301", "café", []),
        ("ice  cream", "ice cream", []),
        ("isnt", "isn't", ["add an apostrophe"]),
        ("cafe", "café", ["change “e” to “é”"]),
        ("wednesday", "Wednesday", ["change “w” to capital W"]),
        ("recieve", "receive", ["swap “i” and “e”"]),
        ("neccesary", "necessary", ["take out “c”", "add “s”"]),
        ("seperate", "separate", ["change “e” to “a”"]),
        ("", "at", ["add “a”", "add “t”"]),
    ],
)
def test_an_answer_is_marked_slip_by_slip(answer, word, slips):
    assert describe(align(answer, by_letters(word).chunks, Strictness())) == slips


def test_the_columns_always_spell_the_answer_and_the_word():
    rng = Random(1)
    for _ in range(300):
        answer, word = ("".join(rng.choices("abc", k=rng.randrange(8))) for _ in range(2))
        marks = align(answer, by_letters(word).chunks, Strictness())
        assert ("".join(m.typed for m in marks), "".join(m.right for m in marks)) == (answer, word)
        assert (not describe(marks)) == (answer == word)


def test_a_capital_counts_only_where_most_of_the_unit_does_without():
    def unit(*words):
        return Unit("u", tuple(map(Word, words)))

    assert capitals_count(unit("Wednesday", "week", "month"))
    assert not capitals_count(unit("Apple", "Pear", "plum"))
    assert Strictness(capitals=False).accepts("apple", Word("Apple"))


def test_a_second_spelling_is_right_and_a_class_can_ignore_accents():
    assert Strictness().accepts("Gray ", Word("grey", also=("gray",)))
    assert not Strictness().accepts("cafe", Word("café"))
    assert Strictness(accents=False).accepts("cafe", Word("café"))
    assert not Strictness(accents=False).accepts("мои", Word("мой"))


@pytest.mark.parametrize(
    ("text", "word", "blanked"),
    [
        ("Happy or unhappy?", "happy", "_____ or un_____?"),
        ("A CAFE, or café.", "café", "A _____, or _____."),
        ("It isn’t so.", "isn't", "It _____ so."),
        ("A well known fact.", "well-known", "A _____ fact."),
        ("An ant can stand.", "an", "_____ ant can stand."),
        ("Cats scatter.", "cat", "_____s scatter."),
        ("Is a.c abc?", "a.c", "Is _____ abc?"),
    ],
)
def test_a_prompt_never_shows_the_word(text, word, blanked):
    assert blank_out(text, word) == blanked


def test_a_clue_shows_neither_a_second_spelling_nor_the_base_word():
    assert clues(Word("grey", "", "The gray sky.", also=("gray",))) == ("The _____ sky.",)
    assert clues(Word("otters", "more than one otter")) == ("more than one _____",)


def test_a_teachers_blank_of_any_length_is_one_blank():
    assert clues(Word("otter", "", "The __ dived in.")) == ("The _____ dived in.",)


def test_a_meaning_that_only_repeats_the_word_is_no_clue():
    assert clues(Word("heron", "Heron.", "")) == ()


def test_a_clue_in_a_test_hides_the_words_that_are_still_to_come():
    assert without("The cat isn't in the catalog.", ["Cat", "isn't"]) == "The … … in the catalog."


def test_dictation_is_word_sentence_word_in_the_spelling_for_the_voice():
    assert dictation(Word("read", "", "I read it.", "red")) == ("red", "I red it.", "red")
    assert dictation(Word("wind", "", "Wind it up."), two_ways=True) == ("Wind it up.",) * 2


def test_the_keys_offer_a_special_letter_without_giving_it_away():
    assert "".join(keys_for(["café"])) == "abcdefghijklmnopqrstuvwxyz"
    assert keys_for(["Straße"]) == keys_for(["øl"])
    assert keys_for(["дом"]) == keys_for(["я"])
    assert set("שלום") < set(keys_for(["שלום"]))
    assert {"é", "3"} < set(keys_for(["café", "MP3"], writing=True))


def test_a_deck_repeats_no_word_until_all_are_used_and_never_twice_running():
    pool, deck = [Word(letter) for letter in "abcde"], Deck(Random(3))
    drawn = [deck.draw(pool).text for _ in range(50)]
    assert all(sorted(drawn[n : n + 5]) == list("abcde") for n in range(0, 50, 5))
    assert all(drawn[n] != drawn[n + 1] for n in range(49))


def test_a_seal_hides_its_text_and_shows_any_change():
    sealed = seal("test", "a secret héron")
    assert unseal("test", sealed) == "a secret héron"
    assert "secret" not in sealed
    assert unseal("another purpose", sealed) is None
    for place, character in enumerate(sealed):
        other = "A" if character != "A" else "B"
        assert unseal("test", sealed[:place] + other + sealed[place + 1 :]) is None
