"""Add Words: the highlighter, driven by real clicks, drags and keys."""

import threading
import tkinter as tk
from datetime import date
from tkinter import ttk

import pytest

from hangman.app.teacher.add_words import importing
from hangman.store.school import plans, units
from tests.ui.teacher.add_words.hand import Hand

LIST = "Week 9\n1. badger - it digs\n2. otter\n3. 007\n"


def opened(teacher, text):
    teacher.copy(text)
    teacher.open("Words").click("Add Words…")
    teacher.settle()
    return Hand(teacher, teacher.front.highlighter.view)


def with_file(teacher, path, content):
    path.write_bytes(content)
    teacher.will_choose(path)
    hand = opened(teacher, "")
    teacher.click("Open File…")
    return hand


def beside(teacher):
    return teacher.front.result.box.get("1.0", "end")


def added(teacher):
    """Click Add, and return the new units."""
    teacher.click("Add")
    return teacher.read(units.load_all)[2:]


def texts(found):
    return [" ".join(word.text for word in unit.words) for unit in found]


def test_an_ordinary_list_is_highlighted_counted_and_added_with_one_click(teacher):
    hand = opened(teacher, LIST)
    assert teacher.front.highlighter.view.text.get("1.0", "end").strip() == LIST.strip()
    assert (hand.painted("word"), hand.painted("clue")) == (["badger", "otter"], ["it digs"])
    assert teacher.front.count["text"] == "2 words"
    assert "“Week 9” starts now for the class, in place of “Birds”." in teacher.text
    assert len(teacher.read(units.listings)) == 2
    assert texts(added(teacher)) == ["badger otter"]


def test_a_class_with_groups_opens_a_file_or_edits_from_one_menu(teacher, tmp_path):
    teacher.give("Red", 2, "Ada")
    opened(teacher, LIST)
    (tmp_path / "birds.txt").write_text("heron\nplover", encoding="utf-8")
    teacher.will_choose(tmp_path / "birds.txt")
    teacher.more("Open File…")
    teacher.more("Edit Text")
    teacher.type("\nowl")
    teacher.click("Done Typing")
    assert texts(added(teacher)) == ["heron plover owl"]


@pytest.mark.parametrize("has_groups", [False, True])
def test_an_ordinary_list_shows_at_most_eight_controls(teacher, has_groups):
    if has_groups:
        teacher.give("Red", 2, "Ada")
    opened(teacher, LIST)
    kinds = ttk.Button, ttk.Checkbutton, ttk.Entry, ttk.Treeview, tk.Text
    controls = teacher.player.widgets(kinds, teacher.front)
    assert 5 < len([control for control in controls if control.winfo_viewable()]) <= 8


def put_something_else_right(hand):
    hand.tick(hand.teacher.front.lists, 0)


def put_paragraph_right(hand):
    hand.drag("heron", "vole", "Only These")


def put_header_cells_right(hand):
    hand.drag("stoat", "newt", "A New List")


def put_interleaved_right(hand):
    hand.drag("kestrel", "kestrel", "A New List")
    name = hand.teacher.front.lists.rows[1].cells[1]
    hand.drag("plover", "plover", f"Move to {name}")
    hand.drag("curlew", "curlew", f"Move to {name}")


@pytest.mark.parametrize(
    ("text", "put_right", "wanted"),
    [
        (
            "Things to bring:\n• boots\n• gloves\n• scarf\n\n"
            "Spelling List 4:\n1. heron\n2. otter\n3. badger",
            put_something_else_right,
            ["heron otter badger"],
        ),
        (
            "Week 1\nsynonyms\nbig\nlarge\nhuge",
            lambda hand: hand.click("synonyms"),
            ["big large huge"],
        ),
        (
            'Nov. 2- Lesson 1 "The Lost Kite"-heron, otter, badger, stoat, vole',
            lambda hand: hand.click("heron"),
            ["heron otter badger stoat vole"],
        ),
        (
            "Spelling:  practice tonight.  The words are heron, otter, badger, stoat, and vole. "
            "Quiz on Friday.\n\nReading:  Bring a library book on Monday.",
            put_paragraph_right,
            ["heron otter badger stoat vole"],
        ),
        (
            "Week 1\nTest 3 May\tWeek 2\nTest 10 May\nheron\tstoat\notter\tvole\nbadger\tnewt",
            put_header_cells_right,
            ["heron otter badger", "stoat vole newt"],
        ),
        (
            "List 1\nList 2\n1. cat\n1. kestrel\n2. dog\n2. plover\n3. hen\n3. curlew",
            put_interleaved_right,
            ["cat dog hen", "kestrel plover curlew"],
        ),
    ],
    ids=["something else", "focus", "joined", "paragraph", "header cells", "interleaved"],
)
def test_a_misread_list_is_right_within_six_clicks_or_drags(teacher, text, put_right, wanted):
    hand = opened(teacher, text)
    put_right(hand)
    found = added(teacher)
    assert texts(found) == wanted
    assert not any(word.hint for unit in found for word in unit.words)
    assert hand.actions <= 6


def test_words_that_were_left_out_stand_out_and_one_click_takes_them(teacher):
    hand = opened(teacher, 'Nov. 2- Lesson 1 "The Lost Kite"-heron, otter, badger, stoat, vole')
    assert hand.painted("likely") == ["heron"]
    hand.button("Take It")
    assert (hand.painted("likely"), hand.painted("word")[:2]) == ([], ["heron", "otter"])


def test_two_words_become_a_phrase_and_a_mistake_is_undone(teacher):
    hand = opened(teacher, "Week 1\nsea cow pig hen owl")
    hand.drag("sea", "cow", "One Phrase")
    hand.drag("pig", "hen", "Only These")
    hand.button("Undo")
    assert hand.painted("word") == ["sea cow", "pig", "hen", "owl"]


def test_a_typo_is_fixed_with_one_click(teacher):
    hand = opened(teacher, "Week 1\nrecieve\nfield")
    assert hand.painted("typo") == ["recieve"]
    hand.button("Change to “receive”")
    assert texts(added(teacher)) == ["receive field"]


def test_bonus_words_are_named_and_can_be_left_out(teacher):
    hand = opened(teacher, "Week 1\nheron\notter\nBonus words\nkestrel\nplover")
    assert "graded like the rest: kestrel, plover." in beside(teacher)
    hand.button("Leave Them Out")
    assert texts(added(teacher)) == ["heron otter"]


def test_a_columns_head_takes_it_as_words_or_meanings(teacher, tmp_path):
    hand = with_file(teacher, tmp_path / "Pets.csv", b"chat,cat\nchien,dog\n")
    hand.head(0, "Meanings")
    hand.head(1, "Words")
    (unit,) = added(teacher)
    assert [(word.text, word.hint) for word in unit.words] == [("cat", "chat"), ("dog", "chien")]


def test_several_lists_show_their_start_their_group_and_what_they_replace(teacher):
    teacher.give("Red", 2, "Ada")
    opened(teacher, "Week 1\ncat\ndog\nWeek 2\nhen\npig")
    teacher.tap_cell(teacher.front.lists, 1)
    teacher.pick("Red")
    assert [row.cells[1:] for row in teacher.front.lists.rows] == [
        ("Week 1", "2", "Now", "The class", "Birds"),
        ("Week 2", "2", "Now", "Red", "Fish"),
    ]


def test_it_works_from_the_keyboard(teacher):
    opened(teacher, "Week 1\nsynonyms\nbig\nsea\ncow")
    teacher.press("space", "Down", "Down", "Shift-Down", "space", "Down", "Down", "Return")
    teacher.press("Return")
    assert teacher.words(3) == ["big", "sea cow"]


def test_a_list_is_typed_when_the_clipboard_holds_something_else(teacher):
    opened(teacher, "https://example.org/my-secret")
    assert teacher.front.source.box.get("1.0", "end").strip() == ""
    teacher.type("badger\notter")
    assert texts(added(teacher)) == ["badger otter"]


def test_a_name_and_enter_add_the_list_under_that_name(teacher):
    opened(teacher, "badger\notter")
    teacher.pick("Not yet: only add it")
    teacher.front.settings.name.focus_set()
    teacher.front.settings.name.selection_range(0, "end")
    teacher.type("Mammals\n")
    assert teacher.read(units.load, 3).name == "Mammals"
    assert teacher.read(lambda db: plans.this_week(db, date.today())) == 1


def test_a_list_pasted_into_the_name_takes_the_place_of_the_text(teacher):
    hand = opened(teacher, "badger\notter")
    teacher.copy("stoat\nvole")
    teacher.front.settings.name.event_generate("<<Paste>>")
    teacher.settle()
    assert hand.painted("word") == ["stoat", "vole"]


def test_a_file_replaces_a_unit_after_naming_what_would_go(teacher, tmp_path):
    with_file(teacher, tmp_path / "Birds.txt", b"wren\nswift\n")
    teacher.click("Replace its words")
    assert "Removed from “Birds”: heron, egret." in beside(teacher)
    teacher.click("Add")
    assert teacher.words() == ["wren", "swift"]


def test_a_file_that_cannot_be_read_says_why(teacher, tmp_path):
    with_file(teacher, tmp_path / "week.pdf", b"%PDF-1.7\n")
    assert "is damaged" in teacher.text


def test_another_encoding_is_offered_when_one_was_guessed(teacher, tmp_path):
    hand = with_file(teacher, tmp_path / "Polish.txt", "żaba\nkoń\n".encode("windows-1250"))
    teacher.pick("Accents: Central European")
    assert hand.painted("word") == ["żaba", "koń"]


def test_nothing_is_added_until_a_word_is_highlighted(teacher, tmp_path):
    hand = with_file(teacher, tmp_path / "Sayings.txt", b"Put it down")
    teacher.click("Add")
    assert "No words are highlighted yet" in teacher.text
    hand.drag("Put", "down", "One Phrase")
    assert texts(added(teacher)) == ["Put it down"]


def test_a_locked_database_keeps_the_list_for_another_try(teacher):
    opened(teacher, LIST)
    with teacher.locked_out():
        teacher.click("Add")
        assert "locked by another program" in teacher.text
    assert texts(added(teacher)) == ["badger otter"]


def test_a_long_import_shows_progress_and_cancel_changes_nothing(teacher, monkeypatch):
    write, go_on = importing.write, threading.Event()

    def slow(*arguments):
        written = write(*arguments)
        go_on.wait(20)
        return written

    opened(teacher, LIST)
    monkeypatch.setattr(importing, "write", slow)
    teacher.player.click("Add")
    teacher.player.wait_for(lambda: "Saving Week 9…" in teacher.text)
    teacher.player.click("Cancel")
    go_on.set()
    teacher.settle()
    assert "nothing was changed" in teacher.text
    assert len(teacher.read(units.listings)) == 2


def test_the_end_of_a_long_text_is_highlighted_when_it_comes_into_view(teacher):
    hand = opened(teacher, "".join(f"zorp{n}\n" for n in range(2000)) + "🦦 otter\nheron")
    assert "otter" not in hand.painted("word")
    hand.click("heron")
    assert hand.painted("word")[-1] == "otter"


def test_a_group_that_was_chosen_first_gets_the_list_that_is_pasted_next(teacher):
    teacher.give("Red", 2, "Ada")
    opened(teacher, "")
    teacher.pick("Red")
    teacher.copy("Week 1\ncat\ndog")
    teacher.click("Paste")
    assert "“Week 1” starts now for Red, in place of “Fish”." in teacher.text


def test_a_term_of_lists_goes_to_one_group_a_week_apart(teacher):
    teacher.give("Red", 2, "Ada")
    opened(teacher, "Week 1\ncat\ndog\nWeek 2\nhen\npig")
    teacher.pick("All lists: Red")
    teacher.pick("Now, then one each week")
    starts, who = zip(*(row.cells[3:5] for row in teacher.front.lists.rows), strict=True)
    assert (starts[0], starts[1].split(",")[0], who) == ("Now", "Monday", ("Red", "Red"))


def test_undo_brings_back_the_text_and_the_clicks_from_before_it_was_edited(teacher):
    hand = opened(teacher, "cat\ndog\nhen")
    hand.click("dog")
    hand.button("Edit Text")
    teacher.type("\nowl")
    teacher.front.source.pass_on_typing()
    teacher.settle()
    assert teacher.front.count["text"] == "4 words"
    hand.button("Undo")
    assert hand.painted("word") == ["cat", "hen"]


def test_a_list_can_be_for_the_whole_class_though_groups_have_their_own(teacher):
    teacher.give("Red", 2, "Ada")
    opened(teacher, "Week 1\ncat\ndog")
    assert "for the rest of the class, in place of “Birds”. Red stays on “Fish”." in teacher.text
    teacher.pick("The whole class")
    teacher.click("Add")
    assert list(teacher.desk.overview.units_now.values()) == [3, 3, 3]


def test_where_every_child_is_in_a_group_a_list_is_for_all_unless_she_says(teacher):
    for group, name in (("Red", "Ada"), ("Blue", "Ben"), ("Gold", "Cleo")):
        teacher.give(group, 2, name)
    opened(teacher, "Week 1\ncat\ndog")
    assert "in place of what any group has then" in teacher.text
    teacher.pick("The rest of the class")
    assert "Red, Blue, Gold keep their own units" in teacher.text


def test_escape_asks_before_it_throws_typed_words_away(teacher):
    opened(teacher, "")
    dialog = teacher.front
    teacher.type("badger\notter")
    teacher.press("Escape")
    assert "The words that you typed are not saved" in teacher.text
    teacher.press("Return")
    assert teacher.front is dialog
    assert texts(added(teacher)) == ["badger otter"]


def test_a_word_processors_capitals_go_with_one_click_and_names_keep_theirs(teacher):
    opened(teacher, "1. Airport\n2. Homesick\n3. Post office\n4. Tuesday\n5. Already\n")
    teacher.click("Use Lower Case")
    assert texts(added(teacher)) == ["airport homesick post office Tuesday already"]
