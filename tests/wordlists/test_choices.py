"""The doubts that a reading raises, and the options that choose otherwise."""

import re

import pytest

from hangman.app.teacher.add_words import importing
from hangman.app.teacher.add_words.report import report_lines
from hangman.core.refusal import Refusal
from hangman.store.school import imports
from hangman.wordlists import applying, checks
from hangman.wordlists.notices import Doubt, SkipReason
from tests.wordlists.samples import brief, docx, read, reading_of, table, xlsx


def report(database, content, unit=None):
    imported = importing.gather([importing.ListFile("file", "file", reading_of(content))], unit)
    with imports.rehearsal(database, create=True) as db:
        return list(report_lines(importing.write(db, imported, False, False)))


@pytest.mark.parametrize(
    ("content", "likelier", "other"),
    [
        ("word\nsword\nworld", "sword | world", "word | sword | world"),
        ("cat;dog\npig;hen", "cat=dog | pig=hen", "cat | dog | pig | hen"),
        ("great white whale", "great | white | whale", "great white whale"),
        ("cat dog\npig hen", "cat dog | pig hen", "cat | dog | pig | hen"),
        ("1. zorp, zorpe", "zorp/zorpe", "zorp | zorpe"),
        ("Port Zorp\ncat\ndog\npig", "cat | dog | pig", "Port Zorp | cat | dog | pig"),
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
def test_a_doubt_comes_first_and_its_option_gives_the_other_reading(
    database, content, likelier, other
):
    assert brief(read(content)) == likelier
    (option,) = re.findall(r"^Check: .* use --columns ([a-z,]+)", report(database, content)[0])
    assert brief(read(content, columns=option)) == other


@pytest.mark.parametrize(
    ("content", "text", "doubt"),
    [
        ("Animals\ncat\ndog\npig", "Animals", Doubt.KEPT),
        ("cat\ndog\nPort Zorp\npig\nhen", "Port Zorp", Doubt.KEPT),
        ('import os\ndef main():\n    print("hello")\n    return 0', "import os", Doubt.KEPT_WHOLE),
        ("cat\ndog\nnewt toad\npig\nhen\nowl", "newt toad", Doubt.KEPT_WHOLE),
        ("cat\ndog\nice cream\npig\nhen\nowl", "ice cream", None),
        (
            "Week 1\n1. cat\n2. dog\n3. pig\n4. hen\n5. owl\n6. bee\n7. ant\n8. yak\nBonus words\n"
            "• Page 7: Main idea\n• Top Set: Money quiz\n• Art Club: Bring aprons",
            "Art Club",
            Doubt.KEPT,
        ),
        ("1. cat\n2. Put your foot down\n3. dog", "Put your foot down", Doubt.NOT_KEPT),
        ("cat, dog, pig\nUnscramble these.\ntac", "tac", Doubt.NOT_KEPT),
    ],
)
def test_a_doubt_is_raised_whichever_way_it_was_decided(content, text, doubt):
    assert {piece.text: piece.doubt for piece in reading_of(content).pieces}[text] is doubt


def test_an_ordinary_list_raises_no_doubt_and_is_listed_whole(database):
    listed = ["Monday", "iconic", "twisty", "cat", "dog", "pig", "hen", "cow", "fox", "owl"]
    assert report(database, "\n".join(["Week 1", *listed]))[:2] == [
        'New unit "Week 1": 10 added, 0 updated, 0 unchanged.',
        f"  Words: {', '.join(listed)}",
    ]


def test_a_remark_that_repeats_is_one_line(database):
    rows = [["Word", "Meaning"], *([f"zorp{n}", "a thing", "#VALUE!"] for n in range(30))]
    skipped = [line for line in report(database, xlsx({"Sheet1": rows})) if "Skipped" in line]
    assert skipped == [
        '  Skipped Sheet1, row 2 and 29 more: "#VALUE!" does not fit the table\'s columns.'
    ]


def test_only_words_that_the_bank_has_no_clue_for_are_named(database):
    assert report(database, "zorp\ncat\nblick - a thing\nweighs")[2:4] == [
        "  No sentence, though another word sounds the same: weighs",
        "  No meaning or sentence, here or in the word bank: zorp",
    ]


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
        ("grey,gray,ey\nday,,ay", "word,also,heading", "grey/gray<ey | day<ay"),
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


def test_the_chosen_name_is_for_the_only_unit_or_for_words_with_no_heading(database):
    assert brief(read("cat", unit="Pets")) == "[Pets] cat"
    assert brief(read("Week 1\ncat", unit="Pets")) == "[Pets] cat"
    assert brief(read("dog\nWeek 1\ncat", unit="Pets")) == "[Pets] dog [Week 1] cat"
    several = "Week 1\ncat\nWeek 2\ndog"
    assert brief(read(several, unit="Pets")) == "[Week 1] cat [Week 2] dog"
    assert 'the name "Pets" was not used' in report(database, several, "Pets")[1]


def test_each_groups_unit_keeps_the_groups_name():
    found = read("Week 1\nRed Group\tBlue Group\ncat\tknight\nhat\twrist")
    assert found.groups == {"Week 1: Red Group": "Red Group", "Week 1: Blue Group": "Blue Group"}


def test_every_piece_that_is_left_out_has_its_place_and_reason():
    text = f"Name: ____\nWeek 1\nWrite each word twice.\n\ncat\nCat\n42\n{'a' * 61}\nWeek 2"
    pieces = reading_of(text).pieces
    unused = applying.apply(pieces, "file").unused
    assert [(p.place, why) for p in pieces if (why := p.reason or unused.get(p))] == [
        ("line 1", SkipReason.LABEL),
        ("line 3", SkipReason.SENTENCE),
        ("line 6", SkipReason.REPEAT),
        ("line 7", SkipReason.NO_LETTERS),
        ("line 8", SkipReason.TOO_LONG),
        ("line 9", SkipReason.EMPTY_HEADING),
    ]


def test_a_numbered_rule_is_the_tip():
    (unit,) = read("Week 1\nRule 3 - Drop the e\nhoping\nmaking").units
    assert (unit.tip, len(unit.words)) == ("Drop the e", 2)


def test_the_source_that_a_comment_gives_names_no_unit():
    assert brief(read("# Source: Pond Press\notter\nheron")) == "otter | heron"


def test_a_rule_above_or_below_the_words_is_the_tip_of_their_unit():
    found = read("Week 1\nRule: i before e\nfield\nWeek 2\nknee\nTip: The k is silent.")
    assert [unit.tip for unit in found.units] == ["i before e", "The k is silent."]


@pytest.mark.parametrize(
    ("listed", "slips"),
    [
        ("recieve, definately, Friend, zyzzyva, ice cream", ["receive", "definitely"]),
        ("diferente, perro, gato, casa, mesita, libro, agua, nube", []),
    ],
)
def test_a_typical_slip_is_warned_of_in_an_english_list(listed, slips):
    assert list(checks.typos(read(listed).units).values()) == slips
