import re
from html import unescape

import pytest

from hangman.core.school.pupils import Pupil, Support
from hangman.core.units import Unit, Word
from hangman.report import html_page, printables, printed_test
from hangman.report.copies import ListToPrint
from hangman.report.languages import SPANISH

BIRDS = Unit(
    "Birds",
    (Word("heron", "A wader", "The heron stood.", heading="Big"), Word("robin", heading="Small")),
    "Listen.",
)
RAIN = Unit("Grade 3: Long a", tuple(map(Word, ["rain", "day", "paint", "play", "snail", "stay"])))
MAKERS = (
    printables.study_lists,
    printables.look_cover_write_check,
    printables.word_searches,
    printed_test.sheets,
    printables.sort_cards,
)
EACH = pytest.mark.parametrize("make", MAKERS)


def pupil(name, **support):
    return Pupil(name, name, Support(**support))


def html(sheets):
    return html_page.document("Spelling", "", sheets)


def text(sheet):
    """What is printed of a sheet."""
    article = re.search("<article.*</article>", html([sheet]), re.DOTALL)[0]
    return " ".join(unescape(re.sub("<[^>]*>", " ", article)).split())


def texts(make, *lists):
    return [text(sheet) for sheet in make(lists)]


def for_pupils(sheets):
    return [sheet for sheet in sheets if sheet.note != "For you"]


@EACH
@pytest.mark.parametrize("groups", [1, 2])
def test_a_teachers_text_stays_text_and_nothing_is_fetched(make, groups):
    tag = "<script src=x>"
    first = Word("cat" + tag, tag, tag, also=(tag,), heading=tag)
    unit = Unit(tag, (first, Word("dog", heading="d"), Word(tag)), tag)
    sheets = make([ListToPrint(unit, [pupil("Ana"), pupil(tag, word_limit=1)], tag)] * groups)
    assert not re.search(r"<script|<link|<img|url\(|@import|https?:", html(sheets))
    assert "cat" + tag in " ".join(map(text, sheets))


@EACH
def test_each_groups_sheets_say_whose_they_are(make):
    sheets = for_pupils(make([ListToPrint(BIRDS, who="Red"), ListToPrint(BIRDS, who="Blue")]))
    assert [sheet.subtitle.split(" - ")[0] for sheet in sheets] == ["Red", "Blue"]


@EACH
def test_no_pupils_sheet_shows_a_level_or_has_italics(make):
    sheets = for_pupils(
        make([ListToPrint(RAIN, who="2nd grade level"), ListToPrint(BIRDS, who="Red")])
    )
    assert not re.search("(?i)grade|level", " ".join(map(text, sheets)))
    assert not re.search("<em>|<i>|italic", html(sheets) + printables.STYLE + printed_test.STYLE)


@EACH
def test_support_gives_a_pupil_a_sheet_of_their_own(make):
    pupils = [pupil("Ana"), pupil("Ben", word_limit=4), pupil("Cleo", large_text=True)]
    pupils += [pupil("Dan", word_limit=9, no_flash=True)]
    shared, ben, cleo = for_pupils(make([ListToPrint(RAIN, pupils)]))
    assert [shared.note, ben.note] == ["For 2 students", "For Ben only"]
    assert [shared.style, ben.style, cleo.style] == ["", "", "large"]
    assert not re.search("snail|stay|/ 6", text(ben))
    assert re.search("stay|/ 6", text(shared))


@pytest.mark.parametrize("make", MAKERS[:-1])
def test_every_sheet_carries_a_words_clue(make):
    assert re.search("A wader|The heron stood", html(make([ListToPrint(BIRDS)])))


def test_the_study_list_has_the_tip_meanings_and_sentences():
    (sheet,) = texts(printables.study_lists, ListToPrint(BIRDS))
    assert sheet.endswith("Tip: Listen. 1. heron A wader The heron stood. 2. robin")


def test_the_study_lists_instructions_are_in_spanish_for_one_family_or_for_all():
    pupils = [pupil("Ana", spanish=True), pupil("Ben")]
    shared, ana = texts(printables.study_lists, ListToPrint(BIRDS, pupils))
    assert "Study list Say each word" in shared
    assert "Ana - Lista de estudio Lee en voz alta" in ana
    (everyone,) = texts(printables.study_lists, ListToPrint(BIRDS, pupils, language=SPANISH))
    assert everyone == ana.replace("Ana - ", "")
    assert len(printables.look_cover_write_check([ListToPrint(BIRDS, pupils)])) == 1


def test_the_test_sheet_gives_nothing_away_and_the_key_has_the_script():
    pupils, teachers = texts(printed_test.sheets, ListToPrint(BIRDS))
    assert "1. 2. Score" in pupils
    assert not re.search("heron|robin|Birds", pupils)
    assert teachers.endswith("1. heron The heron stood. 2. robin")


def test_the_script_says_where_a_pupil_stops_and_which_words_they_skip():
    pupils = [pupil("Ana", word_limit=2), pupil("Ben", word_limit=2, kept_words="play")]
    ana, ben, script = texts(printed_test.sheets, ListToPrint(RAIN, pupils))
    assert ana.endswith("1. 2. Score: ______ / 2")
    assert ben.endswith("one of your numbers. 1. 4. Score: ______ / 2")
    assert script.endswith(
        "1. rain 2. day Not for Ben. Ana stops after this word. 3. paint Not for Ben. "
        "4. play Ben stops after this word. 5. snail 6. stay"
    )


def test_one_script_takes_several_groups_words_in_turn():
    lists = ListToPrint(BIRDS, who="Red"), ListToPrint(RAIN, who="Blue")
    *_, script, key = texts(printed_test.sheets, *lists)
    assert (
        "Red 1. heron The heron stood. Blue 1. rain Red 2. robin That is their last word. "
        "Blue 2. day Blue 3. paint"
    ) in script
    assert key.endswith(
        "Red - Birds heron robin Blue - Grade 3: Long a rain day paint play snail stay"
    )


def test_a_long_unit_becomes_several_word_searches_each_with_a_key():
    words = tuple(Word(f"w{a}{b}d") for a in "aeiou" for b in "bcdfgh")
    sheets = printables.word_searches([ListToPrint(Unit("Long", words))])
    assert len(sheets) == 4
    assert html(sheets).count("<rect") == len(words)
    assert sheets == printables.word_searches([ListToPrint(Unit("Long", words))])


def test_sort_cards_are_headings_then_shuffled_words_and_the_key_places_them():
    words = ["rain", "paint", "snail", "day", "play", "stay", "cat"]
    cards, key = texts(printables.sort_cards, ListToPrint(Unit("Week 3", tuple(map(Word, words)))))
    shown = cards.split()[-8:]
    assert shown[:2] == ["ai", "ay"]
    assert sorted(shown[2:]) == sorted(words[:6]) != shown[2:] != words[:6]
    assert "Tip: Long a is often" in key
    assert "ai rain, paint, snail ay day, play, stay" in key
    assert key.endswith("have no card: cat.")


def test_a_long_sort_takes_several_sheets_and_words_that_do_not_sort_take_none():
    long = Unit("Long", tuple(Word(f"w{n}", heading="AB"[n % 2]) for n in range(40)))
    found = texts(printables.sort_cards, ListToPrint(long))
    assert [len(re.findall(r"\bw\d+", sheet)) for sheet in found] == [28, 12, 40]
    assert printables.sort_cards([ListToPrint(Unit("Pets", (Word("cat"), Word("dog"))))]) == []
