from hangman.app.teacher.tests.dictation import ANSWERS_A_PAGE, Dictation
from hangman.core.units import Unit, Word


def dictation(*texts):
    return Dictation(Unit("Unit", tuple(map(Word, texts))))


def test_the_answers_show_only_when_asked_for_after_the_last_word():
    test = dictation("heron", "wren")
    for _ in range(2):
        test.go_on()
        test.reveal()
    assert (test.speech[0], test.answers) == ("wren", [])
    for _ in range(5):
        test.go_on()
    assert test.answers == []
    test.reveal()
    assert test.answers == [(1, "heron"), (2, "wren")]
    test.go_back()
    test.go_back()
    assert (test.number, test.answers) == (2, [])


def test_a_long_tests_answers_take_several_pages():
    test = dictation(*(f"w{n}" for n in range(1, ANSWERS_A_PAGE + 2)))
    while test.can_go_on:
        test.go_on()
    test.reveal()
    test.go_on()
    assert test.answers == [(ANSWERS_A_PAGE + 1, f"w{ANSWERS_A_PAGE + 1}")]
    assert not test.can_go_on


def test_the_screens_own_text_spells_no_word_of_the_test():
    test = dictation("answer", "the", "a", "how")
    assert test.discreet("Show the Answers (A)") == "Show … … (A)"


def test_a_word_that_is_said_two_ways_is_dictated_only_in_its_sentence():
    test = dictation("read")
    test.go_on()
    assert test.speech == ("I like to read a book before bed.",) * 2
