"""Finding a reading's words in its text, and the teacher's changes to what is marked."""

from types import SimpleNamespace

import pytest

from hangman.wordlists import column_roles, reading, remarking, selecting, showing
from hangman.wordlists.document import Column, Document
from hangman.wordlists.marking import MarkedText, with_reading
from hangman.wordlists.pieces import Columns, Role
from hangman.wordlists.rows import Source
from tests.wordlists.samples import brief, docx, table
from tests.wordlists.test_layouts import CASES


def marked(content):
    source = Source("file", content.encode() if isinstance(content, str) else content)
    rows, document = reading.rows_of(source), Document()
    showing.add_rows(document, 0, rows)
    found = reading.interpret(source, rows, Columns())
    return with_reading(MarkedText(document, "file"), range(len(document.tokens)), found, "file")


def result(marking):
    return brief(SimpleNamespace(units=marking.units.values()))


def token(marking, text, nth=0):
    return [n for n, each in enumerate(marking.document.tokens) if each.text == text][nth]


def clicked(marking, *texts):
    for text in texts:
        marking = remarking.toggle(marking, token(marking, text))
    return marking


def selected(marking, first, last):
    tokens = marking.document.between(token(marking, first), token(marking, last))
    return selecting.read(marking.document, tokens)


def test_every_layout_gives_the_commands_words_and_each_is_found_in_the_text():
    unfound = []
    for name, (text, expected) in CASES.items():
        marking = marked(text)
        assert (result(marking) or "REFUSED") == expected, name
        unfound += [(name, mark.word.text) for mark in marking.marks if not mark.span]
    assert unfound == [("a word broken by the margin", "beautiful")]


def test_a_word_is_marked_in_the_list_and_not_in_the_sentence_before_it():
    marking = marked("Our words this week are: are, our, week")
    assert [mark.span.start for mark in marking.marks] == [5, 6, 7]


@pytest.mark.parametrize(
    ("content", "clicks", "expected"),
    [
        ("cat - a pet\ndog", ["cat"], "dog"),
        ("cat - a pet\ndog", ["cat", "cat"], "cat=a pet | dog"),
        ("cat\ndog\ncat", ["cat"], "dog"),
        ("big - large\nwee - small", ["large"], "big | large | wee=small"),
        ("grey OR gray", ["gray"], "grey | gray"),
        ("Please add well-known today.\ncat\ndog", ["known"], "well-known | cat | dog"),
        ("Week 1\ncat\nWeek 2\ndog\nAdd hen too.", ["hen"], "[Week 1] cat [Week 2] dog | hen"),
        ("Week 4\nWe will add the hen and the pig.", ["pig", "hen"], "[Week 4] hen | pig"),
    ],
)
def test_a_click_takes_a_word_or_leaves_it(content, clicks, expected):
    assert result(clicked(marked(content), *clicks)) == expected


def test_only_these_keeps_the_lists_and_clues_of_what_is_selected():
    marking = marked("Week 1\ncat\nWeek 2\ndog - it barks\nWeek 3\nhen - it clucks\npig")
    marking = remarking.take_only(marking, selected(marking, "dog", "clucks"))
    assert result(marking) == "[Week 2] dog=it barks [Week 3] hen=it clucks"


def test_a_list_that_was_not_read_does_not_take_the_name_of_one_that_was():
    marking = marked(
        "Things to bring:\n• boots\n• hats\n• gloves\n\nWe will learn owl and bee now."
    )
    marking = remarking.take_only(marking, selected(marking, "owl", "owl"))
    assert result(clicked(marking, "bee")) == "owl | bee"


def test_a_drag_down_a_column_selects_only_that_column():
    marking = marked(docx(table([["cat", "dog"], ["hen", "pig"], ["owl", "bee"]])))
    assert (
        result(remarking.take_only(marking, selected(marking, "dog", "bee"))) == "dog | pig | bee"
    )


@pytest.mark.parametrize(
    ("content", "choices", "expected"),
    [
        ("cat,dog\npig,hen", [(1, Role.WORD)], "cat | dog | pig | hen"),
        ("cat,dog\npig,hen", [(1, Role.LEFT_OUT)], "cat | pig"),
        ("cat,dog\npig,hen", [(1, Role.WORD), (0, Role.MEANING)], "dog=cat | hen=pig"),
        ("cheese,a food\ndoor,a way in", [(1, Role.SENTENCE)], "cheese~a food | door~a way in"),
        ("Week,Word\n1,cat\n2,dog", [(0, Role.LEFT_OUT)], "cat | dog"),
        ("Word,Notes\ncat,kitten\ndog,puppy", [(1, Role.WORD)], "cat | kitten | dog | puppy"),
        (
            "Word,Notes\ncat,Pets\ndog,\nowl,Birds",
            [(1, Role.HEADING)],
            "[Pets] cat | dog [Birds] owl",
        ),
    ],
)
def test_a_column_is_given_a_role(content, choices, expected):
    marking = marked(content)
    for number, role in choices:
        marking = column_roles.with_role(marking, Column(0, number), role)
        assert column_roles.roles(marking)[Column(0, number)] is role
    assert result(marking) == expected


def test_a_corrected_typo_keeps_its_capital_and_leaves_its_sentence_too():
    marking = marked("Febuary - a month - It snows in Febuary.\ncat")
    marking = remarking.respell(marking, "Febuary", "february")
    assert result(marking) == "February=a month~It snows in February. | cat"
