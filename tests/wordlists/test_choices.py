"""What the interpreter says of its choices, and the options that choose otherwise."""

import re

import pytest

from hangman.core.refusal import Refusal
from tests.wordlists.samples import brief, docx, read, table, xlsx


@pytest.mark.parametrize(
    ("content", "likelier", "other"),
    [
        ("word\nsword\nworld", "sword | world", "word | sword | world"),
        ("cat;dog\npig;hen", "cat=dog | pig=hen", "cat | dog | pig | hen"),
        ("great white shark", "great | white | shark", "great white shark"),
        ("cat dog\npig hen", "cat dog | pig hen", "cat | dog | pig | hen"),
        ("1. color, colour", "color", "color | colour"),
        ("New York\ncat\ndog\npig", "cat | dog | pig", "New York | cat | dog | pig"),
        (
            docx(table([["big", "large"], ["wee", "small"]])),
            "big | large | wee | small",
            "big=large | wee=small",
        ),
        (
            "Big: large, huge, vast\nWee: small, tiny, mini",
            "[Big] large | huge | vast [Wee] small | tiny | mini",
            "Big=large, huge, vast | Wee=small, tiny, mini",
        ),
        (
            "Hot,Cold\nfire,ice\nsun,snow",
            "[Hot] fire | sun [Cold] ice | snow",
            "fire=ice | sun=snow",
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "table",
)
def test_the_option_that_is_named_gives_the_other_reading(content, likelier, other):
    found = read(content)
    assert brief(found) == likelier
    said = " ".join([*found.notes, *map(str, found.skipped)])
    (option,) = re.findall(r"use --columns ([a-z,]+)", said)
    assert brief(read(content, columns=option)) == other


@pytest.mark.parametrize(
    ("content", "columns", "expected"),
    [
        ("cheese,Käse", "hint,word", "Käse=cheese"),
        ("English,German\ncheese,Käse", "hint,word", "Käse=cheese"),
        ("cheese - Käse\ndoor - Tür", "hint,word", "Käse=cheese | Tür=door"),
        ("x\tA\tcat\ny\tB\tdog", "skip,unit,word", "[Unit A] cat [Unit B] dog"),
        ("cat,a pet\ndog,it barks", "word", "cat | dog"),
        ("foo\ncat", "header,word", "cat"),
        ("foo,bar\ncat,a pet", "header,word,hint", "cat=a pet"),
        (xlsx({"Sheet1": [["", "cat", "chat"]]}), "word,hint", "cat=chat"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "sheet",
)
def test_columns_says_what_each_column_is(content, columns, expected):
    assert brief(read(content, columns=columns)) == expected


@pytest.mark.parametrize("columns", ["hint", "word,colour", "", "1,2"])
def test_columns_that_make_no_sense_are_refused_with_an_example(columns):
    with pytest.raises(Refusal, match="as in --columns hint,word"):
        read("cat", columns=columns)


def test_the_chosen_name_is_for_the_only_unit_or_for_words_with_no_heading():
    assert brief(read("cat", unit="Pets")) == "[Pets] cat"
    assert brief(read("Week 1\ncat", unit="Pets")) == "[Pets] cat"
    assert brief(read("dog\nWeek 1\ncat", unit="Pets")) == "[Pets] dog [Week 1] cat"
    several = read("Week 1\ncat\nWeek 2\ndog", unit="Pets")
    assert brief(several) == "[Week 1] cat [Week 2] dog"
    assert '"Pets" was not used' in several.notes[0]


def test_every_skipped_line_has_its_place_and_reason():
    text = f"Name: ____\nWeek 1\nWrite each word twice.\n\ncat\nCat\n42\n{'a' * 61}\nWeek 2"
    assert [(line.place, line.reason) for line in read(text).skipped] == [
        ("line 1", "is a label, not a word"),
        ("line 3", "is a sentence, not a word"),
        ("line 6", "is already in this unit"),
        ("line 7", "has no letters"),
        ("line 8", "is longer than 60 characters"),
        ("line 9", "is a heading with no words under it"),
    ]


def test_a_rule_above_or_below_the_words_is_the_tip_of_their_unit():
    found = read("Week 1\nRule: i before e\nfield\nWeek 2\nknee\nTip: The k is silent.")
    assert [unit.tip for unit in found.units] == ["i before e", "The k is silent."]


def test_a_file_with_no_words_is_refused_with_the_reasons_and_an_example():
    with pytest.raises(Refusal, match=r"(?s)line 1: .* is a sentence.*otter - a river animal"):
        read("We went to the zoo today.")
