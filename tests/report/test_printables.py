import re
from html import unescape

import pytest

from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.report import printables

BIRDS = Unit("Birds", (Word("heron", "A wader", "The heron stood."), Word("robin")), "Listen.")
EACH = pytest.mark.parametrize("make", printables.PRINTABLES.values(), ids=printables.PRINTABLES)


def sheets(html):
    """The text on each sheet."""
    parts = html.split("<article")[1:]
    return [" ".join(unescape(re.sub("<[^>]*>", " ", part)).split()) for part in parts]


@EACH
def test_a_teachers_text_stays_text_and_nothing_is_fetched(make):
    tag = "<script src=x>"
    html = make(Unit(tag, (Word("cat" + tag, tag, tag),), tag))
    assert not re.search(r"<script|<link|<img|url\(|@import|https?:", html)
    assert "cat" + tag in " ".join(sheets(html))


@EACH
def test_a_unit_with_no_words_is_refused(make):
    with pytest.raises(Refusal, match="no words"):
        make(Unit("Empty"))


def test_the_study_list_has_the_tip_meanings_and_sentences():
    (sheet,) = sheets(printables.study_list(BIRDS))
    assert sheet.endswith("Tip: Listen. 1. heron A wader The heron stood. 2. robin")


def test_the_test_sheet_gives_nothing_away_and_the_key_has_the_script():
    pupils, teachers = sheets(printables.spelling_test(BIRDS))
    assert "1. 2. Score" in pupils
    assert not re.search("heron|robin|Birds", pupils)
    assert teachers.endswith("1. heron The heron stood. 2. robin")


def test_a_long_unit_becomes_several_word_searches_each_with_a_key():
    words = tuple(Word(f"w{a}{b}d") for a in "aeiou" for b in "bcdfgh")
    html = printables.word_search(Unit("Long", words))
    assert len(sheets(html)) == 4
    assert html.count("<rect") == len(words)
    assert html == printables.word_search(Unit("Long", words))
