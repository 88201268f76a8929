"""Every row of the starter units, which have clues of their own."""

import os
import re
from collections import Counter
from pathlib import Path

import pytest

from hangman import bank, shipped
from hangman.wordlists.export import from_csv, to_csv

DICTIONARY = Path("/usr/share/dict/american-english")
FILES = ("db/units/fifth-grade.csv", "db/units/challenge-words.csv")
YEAR, CHALLENGE = (from_csv(shipped.read(name).decode()) for name in FILES)
UNITS = YEAR + CHALLENGE
WORDS = [word for unit in UNITS for word in unit.words]

# A voice that is given one of these alone has to guess which way to say it.
HETERONYMS = re.compile(
    "address|advocate|alternate|associate|attribute|bass|bow|close|combine|compact|conduct"
    "|conflict|console|construct|content|contest|contract|convert|convict|desert|dove|duplicate"
    "|entrance|estimate|excuse|export|extract|house|import|increase|insult|invalid|lead|live|lives"
    "|minute|moderate|object|perfect|permit|polish|present|produce|progress|project|protest|read"
    "|rebel|record|refill|refuse|reject|resume|rewrite|row|separate|sewer|sow|subject|suspect"
    "|tear|transport|use|wind|wound"
)
PREFIX = re.compile("^(un|re|dis|mis|pre|sub|inter|in|im|il|ir)(?=.{4})")
SUFFIX = re.compile(
    "(?<=...)(i?(es|ed|er|est|ly)|ing|[ai]ble|ful|less|ness|ous|[ae]nce|ion|ity|ship|or|al|s|e|y)$"
)


def words_in(text):
    return re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())


def stems(word):
    """The word without one prefix or suffix: "unlock" gives "lock", "swimming" gives "swim"."""
    bare = SUFFIX.sub("", word)
    return {PREFIX.sub("", word), bare, re.sub(r"(?<=..)(.)\1$", r"\1", bare)}


@pytest.fixture(scope="module")
def known():
    if not DICTIONARY.exists() and not os.environ.get("CI"):
        pytest.skip(f"{DICTIONARY} is missing: install Debian's wamerican")
    return set(DICTIONARY.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("name", FILES)
def test_files_are_plain_ascii_as_export_writes_it(name):
    text = shipped.read(name).decode("ascii")
    # Git may change the line ends on checkout.
    assert text.splitlines() == to_csv(from_csv(text)).splitlines()


def test_the_year_is_36_units_of_15_words():
    assert [len(unit.words) for unit in YEAR] == [15] * 36


def test_challenge_words_fill_the_three_levels():
    (unit,) = CHALLENGE
    assert unit.name == "Challenge words"
    assert Counter(len(word.text) for word in unit.words) == {10: 35, 8: 28, 6: 57}


def test_no_word_hint_or_sentence_comes_twice():
    texts = Counter(text.lower() for w in WORDS for text in (w.text, w.hint, w.sentence))
    assert [text for text, count in texts.items() if count > 1] == []


def test_the_years_words_are_in_the_us_dictionary(known):
    assert [w.text for unit in YEAR for w in unit.words if w.text not in known] == []


def test_hints_and_sentences_are_in_us_spelling(known):
    texts = [text for w in WORDS for text in (w.hint, w.sentence)]
    allowed = {word.lower() for word in known} | {word.text for word in CHALLENGE[0].words}
    assert {word for text in texts for word in words_in(text)} - allowed == set()


def test_the_year_has_no_word_that_is_said_two_ways():
    assert [w.text for unit in YEAR for w in unit.words if HETERONYMS.fullmatch(w.text)] == []


def test_names_are_short_and_unlike_a_teachers_numbered_weeks():
    assert [u.name for u in UNITS if not re.fullmatch(r"\D{1,34}", u.name)] == []


def test_a_tip_is_one_short_sentence():
    assert [u.tip for u in UNITS if not re.fullmatch(r"[A-Z][^.!?]{20,90}\.", u.tip)] == []


def test_name_and_tip_give_away_none_of_the_units_words():
    shown = [
        w.text for u in UNITS for w in u.words if w.text.lower() in f"{u.name} {u.tip}".lower()
    ]
    assert shown == []


def test_a_hint_is_short_and_does_not_hold_its_word():
    assert [w for w in WORDS if not 0 < len(w.hint) <= 70 or w.text.lower() in w.hint.lower()] == []


def test_a_hint_does_not_hold_its_words_stem():
    def tells(word):
        own = stems(word.text.lower())
        return any(own & {other, SUFFIX.sub("", other)} for other in words_in(word.hint))

    assert [(word.text, word.hint) for word in WORDS if tells(word)] == []


def test_a_sentence_is_short_and_complete():
    assert [w for w in WORDS if not re.fullmatch(r'[A-Z].{10,77}[.!?]"?', w.sentence)] == []


def test_a_sentence_holds_the_exact_word_once_and_not_first():
    def holds(word):
        alone = re.search(rf" {word.text}(?![\w'-])", word.sentence)
        return alone and word.sentence.lower().count(word.text.lower()) == 1

    assert [(word.text, word.sentence) for word in WORDS if not holds(word)] == []


def test_a_homophone_never_shows_its_twin():
    def shows_twin(word):
        twins = {twin.lower() for twin in bank.entry(word.text).sounds_like}
        return twins & set(words_in(f"{word.hint} {word.sentence}"))

    assert [word.text for unit in YEAR for word in unit.words if shows_twin(word)] == []
