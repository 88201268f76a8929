import pytest

from hangman import bank
from hangman.bank.list_patterns import slip_in
from hangman.core.english.analysis import analyze, by_letters
from hangman.core.english.slips import slips_in
from hangman.core.english.spelling import Strictness, align


@pytest.mark.parametrize(
    ("answer", "word", "kind", "pattern"),
    [
        ("runing", "running", "Letters left out", "Doubling before a suffix"),
        ("unning", "running", "Letters left out", None),
        ("jumpt", "jumped", "Wrong letters", "The ending -ed"),
        ("gumped", "jumped", "Wrong letters", "The j sound"),
        ("wait", "weight", "Wrong letters", "Homophones"),
        ("asdfgh", "running", "Far off", None),
        ("  ", "cat", "No answer", None),
    ],
)
def test_a_pattern_is_named_only_where_its_letters_were_missed(answer, word, kind, pattern):
    slip = slip_in(answer, analyze(word, bank.entry))
    assert (slip.kind, slip.feature and slip.feature.pattern.name) == (kind, pattern)


def test_a_missing_capital_is_no_miss_of_the_letters_pattern():
    word = analyze("Easter", bank.entry)
    slip = slips_in(word, align("eastur", word.chunks, Strictness()), bank.entry)[0]
    assert slip.feature.pattern.name == "Endings -er, -or and -ar"


def test_a_word_of_another_language_has_no_pattern():
    slip = slip_in("pome", by_letters("pomme"))
    assert (slip.kind, slip.feature) == ("Letters left out", None)
