"""Paste List and Open File."""

import threading
from datetime import date
from functools import partial

from hangman.app.teacher.add_words import importing
from hangman.store.school import plans, units
from hangman.ui.play.classic import new_game
from hangman.ui.teacher.opening import open_desk

LIST = "Week 9\n1. badger - it digs\n2. otter\n3. 007\n"


def remarks(teacher):
    return teacher.front.remarks.box.get("1.0", "end")


def test_a_copied_list_is_being_played_two_clicks_after_the_desk_opens(teacher):
    main = teacher.player.main
    teacher.copy(LIST)
    open_desk(
        main.window,
        main.classroom,
        main.speaker,
        main.sign_out,
        main.sign_out,
        partial(new_game, main),
    )
    teacher.settle()
    teacher.click("Paste List…")
    teacher.click("Add and Play")
    assert teacher.desk is None
    assert main.screen.play.round.word.text == "badger"


def test_the_preview_shows_words_and_skipped_lines_and_changes_nothing(teacher):
    teacher.copy(LIST)
    teacher.open("Words").press("<Paste>")
    assert teacher.cells(teacher.front.reading.table, 0) == ["Week 9", "badger", "otter", "007"]
    assert teacher.cells(teacher.front.reading.table, 1)[-1] == "Left out: has no letters"
    teacher.press("Escape")
    assert len(teacher.read(units.listings)) == 2


def test_a_name_and_enter_add_the_list_under_that_name(teacher):
    teacher.copy("badger\notter")
    teacher.open("Words").click("Paste List…")
    teacher.pick("Not yet: only add it")
    teacher.front.name.focus_set()
    teacher.type("Mammals\n")
    assert teacher.page.heading["text"] == "Mammals"
    assert teacher.words(3) == ["badger", "otter"]
    assert teacher.read(lambda db: plans.this_week(db, date.today())) == 1


def test_a_file_replaces_a_unit_after_naming_what_would_go(teacher, tmp_path):
    (tmp_path / "Birds.txt").write_text("wren\nswift\n")
    teacher.will_choose(tmp_path / "Birds.txt")
    teacher.open("Words").click("Open File…")
    teacher.click("Replace the words of a unit that exists")
    assert "Removed: heron, egret" in remarks(teacher)
    teacher.click("Add")
    assert teacher.words() == ["wren", "swift"]


def test_a_file_that_cannot_be_read_says_why(teacher, tmp_path):
    (tmp_path / "week.pdf").write_bytes(b"%PDF-1.7\n")
    teacher.will_choose(tmp_path / "week.pdf")
    teacher.open("Words").click("Open File…")
    assert "is damaged" in remarks(teacher)


def test_a_locked_database_keeps_the_list_for_another_try(teacher):
    teacher.copy(LIST)
    teacher.open("Words").click("Paste List…")
    with teacher.locked_out():
        teacher.click("Add")
        assert "locked by another program" in teacher.text
    teacher.click("Add")
    assert teacher.words(3) == ["badger", "otter"]


def test_a_long_import_shows_progress_and_cancel_changes_nothing(teacher, monkeypatch):
    write, go_on = importing.write, threading.Event()

    def slow(*arguments):
        written = write(*arguments)
        go_on.wait(20)
        return written

    teacher.copy(LIST)
    teacher.open("Words").click("Paste List…")
    monkeypatch.setattr(importing, "write", slow)
    teacher.player.click("Add")
    teacher.player.wait_for(lambda: "Saving Week 9…" in teacher.text)
    teacher.player.click("Cancel")
    go_on.set()
    teacher.settle()
    assert "nothing was changed" in teacher.text
    assert len(teacher.read(units.listings)) == 2


def test_a_list_too_long_to_show_is_still_read_whole(teacher):
    teacher.copy(
        "".join(f"word{'abcdefghij'[n % 10]} - {'meaning ' * 15}\n" for n in range(500))
        + "otter - it swims"
    )
    teacher.open("Words").click("Paste List…")
    assert teacher.cells(teacher.front.reading.table, 0)[-1] == "otter"


def correct(teacher, text, button):
    table = teacher.front.reading.table
    teacher.tap_cell(table, next(row.id for row in table.rows if text in row.cells))
    teacher.click(button)


def test_clicks_correct_the_reading_and_what_is_shown_is_what_is_added(teacher):
    teacher.copy("pets\ncat dog\nsea\ncow\nzorp\nPut it down")
    teacher.open("Words").click("Paste List…")
    correct(teacher, "pets", "Heading")
    correct(teacher, "cat dog", "Split")
    correct(teacher, "sea", "Join")
    correct(teacher, "Put it down", "Word")
    correct(teacher, "zorp", "Leave Out")
    correct(teacher, "cat", "Leave Out")
    teacher.click("Undo")
    teacher.click("Add")
    assert teacher.page.heading["text"] == "pets"
    assert teacher.words(3) == ["cat", "dog", "sea cow", "Put it down"]


def test_a_file_is_shown_beside_its_reading_and_a_column_can_be_given_a_role(teacher, tmp_path):
    (tmp_path / "Pets.csv").write_text("cat,dog\npig,hen\n")
    teacher.will_choose(tmp_path / "Pets.csv")
    teacher.open("Words").click("Open File…")
    view = teacher.front.reading
    assert view.table.rows[1].cells[:3] == ("cat,dog", "cat", "dog")
    assert view.table.rows[1].quiet == [3]  # the bank's sentence
    assert "read as words, then meanings. To change that, say what" in remarks(teacher)
    teacher.pick("“dog” (meanings)")
    teacher.pick("words")
    teacher.click("Add")
    assert teacher.words(3) == ["cat", "dog", "pig", "hen"]


def test_a_list_with_no_words_cannot_be_added_until_a_line_is_brought_back(teacher):
    teacher.copy("Put it down")
    teacher.open("Words").click("Paste List…")
    assert teacher.front.ok.instate(["disabled"])
    correct(teacher, "Put it down", "Word")
    teacher.click("Add")
    assert teacher.words(3) == ["Put it down"]


def test_a_list_pasted_into_the_name_goes_to_the_list(teacher):
    teacher.copy("badger\notter")
    teacher.open().click("Paste List…")
    teacher.copy("stoat\nvole")
    teacher.front.name.event_generate("<<Paste>>")
    assert (teacher.front.name.get(), teacher.front.pasted.text) == ("", "stoat\nvole")
