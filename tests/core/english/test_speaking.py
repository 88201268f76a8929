import pytest

from hangman import bank
from hangman.core.english.speaking import for_voice
from hangman.core.units import Word


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        (
            "The long a sound is spelled “ai”, not “ay”.",
            "The long A sound is spelled A-I, not A-Y.",
        ),
        ("It is “oa”, not “o_e”.", "It is O-A, not O blank E."),
        ("The “er” sound is spelled “ear” here.", "The “er” sound is spelled E-A-R here."),
        ("Drop the e of “hope” before -ing.", "Drop the e of “hope” before I-N-G."),
        ("Long a is often ai or a_e, and ay.", "Long A is often A-I or A blank E, and A-Y."),
        ("Say it slowly: bun-ny. Listen.", "Say it slowly: bunny. Listen."),
        ("The ___ dived in.", "The blank dived in."),
        ("The _ dived in.", "The blank dived in."),
        (
            "It took a long time to get a short answer.",
            "It took a long time to get a short answer.",
        ),
        ("ow", "ow"),
    ],
)
def test_what_is_shown_is_put_as_a_voice_should_say_it(shown, said):
    assert " ".join(for_voice(shown).split()) == said


def test_the_banks_own_clues_are_said_as_they_are_written():
    entries = map(bank.entry, bank.words())
    texts = [text for entry in entries for text in (entry.meaning, entry.sentence)]
    assert [text for text in texts if for_voice(text) != text] == []


def test_dictation_says_the_word_in_a_teachers_blank():
    word = Word("otter", "", "The ___ dived in.")
    assert bank.dictation(word) == ("otter", "The otter dived in.", "otter")


@pytest.mark.parametrize("text", ["read", "lead", "wound"])
def test_a_word_that_is_said_two_ways_is_said_only_in_its_sentence(text):
    assert bank.dictation(Word(text)) == (bank.entry(text).sentence,) * 2


def test_a_list_in_capitals_is_said_as_words():
    words = [Word("AM"), Word("US", "", "COME WITH US."), Word("IT"), Word("ZORP")]
    assert [bank.dictation(word, words)[0] for word in words] == ["am", "us", "it", "zorp"]
    assert bank.dictation(words[1], words)[1] == "Come with us."


def test_initials_among_ordinary_words_are_left_to_be_spelled():
    words = [Word("DNA"), Word("cell")]
    assert bank.dictation(words[0], words)[0] == "DNA"


def test_a_word_to_learn_by_heart_is_spelled_out():
    assert for_voice("This is a word to learn by heart: s-a-i-d.").endswith("S-A-I-D.")
