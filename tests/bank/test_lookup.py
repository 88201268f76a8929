import pytest

from hangman import bank, shipped
from hangman.bank import files
from hangman.core.english.prompts import clues
from hangman.core.units import Word


@pytest.fixture
def damage(monkeypatch):
    """Replaces what one letter's file holds."""
    read = shipped.read

    def damage(letter, change):
        monkeypatch.setattr(
            shipped,
            "read",
            lambda name: change(read(name)) if f"/{letter}." in name else read(name),
        )
        files._index.cache_clear()

    yield damage
    files._index.cache_clear()
    files.american_spellings.cache_clear()


def test_an_entry_has_syllables_parts_and_twins():
    assert bank.entry("Hopping")[:3] == ("hopping", ("hop", "ping"), ("hop", "ing"))
    assert bank.entry("weight").sounds_like == ("wait",)
    assert (bank.entry("wind").two_ways, bank.entry("window").two_ways) == (True, False)
    assert bank.entry("couldn’t").word == "couldn't"


def test_a_capital_tells_the_month_from_the_verb():
    assert (bank.entry("May").word, bank.entry("may").word) == ("May", "may")


@pytest.mark.parametrize(
    ("form", "base", "syllables"),
    [
        ("otters", "otter", "ot/ters"),
        ("clogged", "clog", "clogged"),
        ("squinted", "squint", "squint/ed"),
        ("clogging", "clog", "clog/ging"),
        ("smirking", "smirk", "smirk/ing"),
        ("parodies", "parody", "par/o/dies"),
        ("leases", "lease", "leas/es"),
    ],
)
def test_a_regular_form_gets_its_base_words_meaning_and_no_sentence(form, base, syllables):
    found = bank.entry(form)
    assert found.meaning.startswith(bank.entry(base).meaning)
    assert ("/".join(found.syllables), found.parts[0], found.sentence) == (syllables, base, "")


@pytest.mark.parametrize(
    "text", ["hopeing", "runing", "babys", "begining", "truely", "zorp", "", "7"]
)
def test_a_wrong_form_has_no_entry(text):
    assert bank.entry(text) is None


@pytest.mark.parametrize(
    ("british", "american"), [("colour", "color"), ("centre", "center"), ("kerb", "curb")]
)
def test_a_british_spelling_finds_its_entry_and_never_shows_the_other(british, american):
    word = bank.with_clues(Word(british))
    assert word.hint == bank.entry(american).meaning
    assert british in word.sentence
    assert american not in " ".join(clues(word))
    assert "".join(bank.entry(british).syllables) == british


def test_the_teachers_text_wins():
    word = bank.with_clues(Word("otter", "Ours"))
    assert (word.hint, word.sentence) == ("Ours", bank.entry("otter").sentence)


def test_a_french_list_gets_no_english_clue_but_an_english_one_may_hold_cafe():
    french = [Word(text) for text in ("pain", "fromage", "gâteau", "beurre", "lait")]
    english = [Word(text) for text in ("pain", "cheese", "café", "butter", "milk")]
    assert bank.with_clues(french[0], french).hint == ""
    assert bank.with_clues(english[0], english).hint == bank.entry("pain").meaning


def test_words_with_no_clue_are_named_and_homophones_with_no_sentence_come_first():
    words = [Word("zorp"), Word("otter"), Word("quirn", "Ours"), Word("hares")]
    assert [word.text for word in bank.without_clues(words)] == ["hares", "zorp"]


def test_a_missing_file_costs_only_its_clues(damage):
    def missing(_):
        raise FileNotFoundError

    damage("o", missing)
    assert (bank.entry("otter"), bank.entry("badger").word) == (None, "badger")


def test_a_damaged_line_costs_only_its_clue(damage):
    damage("o", lambda data: data.replace(b"\notter|", b"\notter|\xff\0").replace(b"\n", b"\r\n"))
    assert (bank.entry("otter"), bank.entry("owl").word) == (None, "owl")


@pytest.mark.parametrize(
    ("slip", "word"),
    [
        ("recieve", "receive"),
        ("definately", "definitely"),
        ("tommorow", "tomorrow"),
        ("untill", "until"),
        ("goverment", "government"),
        ("febuary", "February"),
        ("truely", "truly"),
        ("familys", "families"),
    ],
)
def test_a_typical_slip_is_named(slip, word):
    assert bank.meant(slip) == word


@pytest.mark.parametrize(
    "word", ["sedge", "iconic", "twisty", "stoat", "bowfin", "receive", "école"]
)
def test_a_rare_real_word_is_no_slip(word):
    assert bank.meant(word) is None
