"""The Words page."""

from datetime import date

from hangman import bank
from hangman.core.units import Unit, Word
from hangman.store.school import plans, units
from hangman.ui.teacher.words.word_table import PAGE


def names(teacher):
    return [unit.name for unit in teacher.read(units.listings)]


def test_a_new_unit_is_typed_in_without_the_mouse(teacher):
    teacher.open("Words").more("New Unit…")
    teacher.type("Moths\n")
    teacher.type("hawk\ntiger")
    teacher.press("Tab")
    teacher.type("striped\n")
    assert teacher.read(units.load, 3) == Unit("Moths", (Word("hawk"), Word("tiger", "striped")))


def test_a_cell_is_edited_in_place_and_saved_by_going_elsewhere(teacher):
    page = teacher.open("Words").page
    teacher.tap_cell(page.words.table, 1, column=3, times=2)
    teacher.press("Tab")
    teacher.type("eegrit")
    teacher.click("Hear")
    assert teacher.read(units.load, 1).words[1] == Word("egret", say_as="eegrit")
    assert teacher.desk.voice.said == [("eegrit",)]


def test_escape_drops_an_edit_and_closing_keeps_one(teacher):
    teacher.tap_cell(teacher.open("Words").page.words.table, 0)
    teacher.press("Return", "x", "Escape", "F2", "s")
    teacher.desk.close()
    teacher.settle()
    assert teacher.desk is None
    assert teacher.words() == ["herons", "egret", "wren"]


def test_a_locked_database_loses_no_typing_and_keeps_the_desk_open(teacher):
    teacher.open("Words").more("Add a Word")
    with teacher.locked_out():
        teacher.type("owl")
        teacher.click("Close")
        assert "locked by another program" in teacher.text
        teacher.click("Save")
    teacher.click("Save")
    assert teacher.words()[-1] == "owl"
    assert teacher.front is teacher.desk


def test_a_word_that_was_not_saved_does_not_interrupt_the_next(teacher):
    teacher.open("Words").more("Add a Word")
    with teacher.locked_out():
        editor = teacher.page.words.editor
        editor.fields[0].insert(0, "owl")
        editor.fields[0].event_generate("<Return>")
        editor.fields[0].insert(0, "sw")
        teacher.settle()
    teacher.type("ift\n")
    teacher.player.wait_for(lambda: teacher.front is not teacher.desk)
    teacher.click("Save")
    assert teacher.words()[3:] == ["swift", "owl"]


def test_text_stays_text_and_an_unseen_emoji_survives_an_edit(teacher):
    odd = ["007", "{a", "$x [y]", 'a\\ "b', "1e3", "-id"]
    with teacher.database.writing() as db:
        words = (Word(f"w{n}", text, "Fly 🐦") for n, text in enumerate(odd))
        plans.use_now(db, units.add(db, Unit("007", tuple(words))), date(2020, 1, 6))
    table = teacher.open("Words").page.words.table
    assert teacher.cells(table, 2)[:-1] == odd
    assert teacher.cells(table, 3)[0] == "Fly "
    teacher.tap_cell(table, 0, times=2)
    teacher.type("s\n")
    assert teacher.read(units.load, 3).words[0] == Word("w0s", "007", "Fly 🐦")


def test_units_and_words_are_reordered_by_key_button_and_drag(teacher):
    page = teacher.open("Words").page
    teacher.more("Move Unit Down")
    assert names(teacher) == ["Fish", "Birds"]
    table = page.words.table
    teacher.tap_cell(table, 0)
    teacher.press("Control-Down", "Control-Down")
    assert teacher.words() == ["egret", "wren", "heron"]
    for sequence, row in (("<Button-1>", 1), ("<B1-Motion>", 0), ("<ButtonRelease-1>", 0)):
        x, y = teacher.middle(table, row)
        table.tree.event_generate(sequence, x=x, y=y)
    teacher.settle()
    assert teacher.words() == ["wren", "egret", "heron"]


def test_deleting_asks_nothing_and_undo_takes_back_each_step_by_name(teacher):
    page = teacher.open("Words").page
    teacher.tap_cell(page.words.table, 1)
    teacher.press("Delete")
    assert teacher.words() == ["heron", "wren"]
    teacher.more("Delete Unit")
    assert "It was in use this week." in teacher.text
    assert (names(teacher), page.heading["text"]) == (["Fish"], "Fish")
    assert [teacher.undo(), teacher.undo()] == ["Delete Birds", "Delete egret"]
    assert teacher.words() == ["heron", "egret", "wren"]
    assert teacher.desk.undo_button.instate(["disabled"])


def test_ctrl_z_in_a_text_box_undoes_only_its_typing(teacher):
    table = teacher.open("Words").page.words.table
    teacher.tap_cell(table, 2)
    teacher.press("Delete")
    teacher.tap_cell(table, 0, times=2)
    teacher.type("s")
    teacher.press("<Undo>", "Return")
    assert teacher.words() == ["heron", "egret"]
    teacher.press("<Undo>")
    assert teacher.words() == ["heron", "egret", "wren"]
    assert "Undone: Delete wren." in teacher.text


def test_a_unit_for_the_whole_class_reaches_a_group_that_had_its_own(teacher):
    teacher.give("Red", 2, "Cleo")
    teacher.open("Words").click("Use This Week")
    teacher.click("Use It")
    assert list(teacher.desk.overview.units_now.values()) == [1, 1, 1]
    teacher.undo()
    assert list(teacher.desk.overview.units_now.values()) == [1, 1, 2]


def test_a_taken_name_is_refused_in_the_dialog(teacher):
    teacher.open("Words").more("Rename Unit…")
    teacher.type("fish\n")
    assert "already a unit called “Fish”" in teacher.text
    teacher.type("ers\n")
    assert names(teacher) == ["fishers", "Fish"]


def test_this_weeks_unit_is_what_new_plays(teacher):
    teacher.tap_cell(teacher.open("Words").page.units, 1, column=0)
    teacher.click("Use This Week")
    teacher.click("Close")
    teacher.player.choose("Game", "New")
    assert teacher.player.main.screen.play.round.word.text == "perch"


def test_find_turns_to_the_unit_and_the_page_that_hold_a_word(teacher):
    with teacher.database.writing() as db:
        units.add(db, Unit("Long", tuple(Word(f"w{n}") for n in range(10 * PAGE))))
    page = teacher.open("Words").page
    page.search.focus_set()
    teacher.type("w1234")
    teacher.player.wait_for(lambda: page.words.table.selection)
    assert teacher.cells(page.units, 0) == ["Long"]
    assert len(page.words.table.rows) == PAGE
    page.words.table.tree.focus_set()
    teacher.press("Return", "x", "Return")
    assert teacher.words(3)[1234] == "w1234x"


def test_hear_says_when_there_is_no_voice(teacher):
    teacher.tap_cell(teacher.open("Words").page.words.table, 0)
    teacher.desk.voice.available = False
    teacher.click("Hear")
    assert "no voice for English (United States)" in teacher.text


def test_ready_made_units_are_added_below_the_teachers_own_and_fold_away(teacher):
    def listed():
        return [row.cells[0].strip() for row in page.units.rows]

    page = teacher.open("Words").desk.page
    teacher.click("Ready-Made Lists…")
    teacher.click(teacher.front.ok["text"])
    assert listed()[:3] == ["★ Birds", "Fish", "▾ Grade 1"]
    page.units.tree.focus_force()
    teacher.press("Up")
    teacher.press("space")
    assert listed() == ["★ Birds", "Fish", "▸ Grade 1"]
    teacher.more("Delete Collection")
    assert names(teacher) == ["Birds", "Fish"]


def test_the_banks_clue_shows_quietly_and_is_stored_only_if_changed(teacher):
    page = teacher.open("Words").desk.page
    page.words.add()
    teacher.type("zorp\notter\n")
    teacher.press("Escape")
    row = page.words.table.rows[-2]
    assert (row.cells[1:3], row.quiet) == (("otter", bank.entry("otter").meaning), [2, 3])
    assert "zorp" in page.bare["text"]
    page.words.find("otter")
    teacher.player.settle()
    teacher.more("Edit Word")
    teacher.type("s\n")
    assert teacher.read(units.load, 1).words[-1] == Word("otters")


def test_a_likely_typo_is_called_one(teacher):
    teacher.open("Words").more("New Unit…")
    teacher.type("Week 1\n")
    teacher.type("field\nrecieve\n")
    assert "“recieve” may be a typo for “receive”" in teacher.text


def test_columns_that_no_word_uses_leave_their_room_to_the_clues(teacher):
    table = teacher.open("Words").page.words.table
    assert len(table.tree["displaycolumns"]) == 4
    teacher.tap_cell(table, 1, column=3, times=2)
    teacher.press("Tab")
    teacher.type("eegrit\n")
    assert len(table.tree["displaycolumns"]) == 6
