"""Add Students: a class list in the table view."""

from hangman.store.school import pupils
from tests.ui.teacher.add_words.hand import Hand
from tests.wordlists.samples import xlsx


def opened(teacher, text):
    teacher.copy(text)
    teacher.open("Students").click("Add Students…")
    return Hand(teacher, teacher.front.view)


def added(teacher):
    teacher.click("Add")
    return {p.name: p.last_name for p in teacher.read(pupils.roster) if " " in p.name}


def test_first_and_last_names_are_swapped_with_one_click(teacher):
    hand = opened(teacher, "Brindle\tTola\nQuill\tIvo")
    assert "right way around" in teacher.text
    hand.button("Swap First and Last")
    assert added(teacher) == {"Tola Brindle": "Brindle", "Ivo Quill": "Quill"}


def test_a_doubtful_row_starts_unticked_and_any_row_can_be_changed(teacher):
    hand = opened(teacher, "Role,First,Last\naide,Rhea,Fox\nstudent,Tola,Lee\nstudent,Ivo,Quill")
    assert hand.painted("likely") == ["Rhea", "Fox"]
    hand.tick(teacher.front.names, 0)
    hand.click("Quill")
    assert added(teacher) == {"Rhea Fox": "Fox", "Tola Lee": "Lee"}


def test_a_workbooks_name_columns_can_be_changed(teacher, tmp_path):
    rows = [["First", "Last", "Goes by"], ["Omotola", "Brindle", "Tola"], ["Ivor", "Quill", "Ivo"]]
    (tmp_path / "class.xlsx").write_bytes(xlsx({"4B": rows}))
    teacher.will_choose(tmp_path / "class.xlsx")
    hand = opened(teacher, "")
    hand.button("Open File…")
    hand.head(2, "First Names")
    assert added(teacher) == {"Tola Brindle": "Brindle", "Ivo Quill": "Quill"}


def test_words_on_the_clipboard_are_not_offered_as_names_and_names_can_be_typed(teacher):
    opened(teacher, "heron\notter")
    teacher.type("Tola Lee\nAda")
    assert added(teacher) == {"Tola Lee": "Lee"}
    assert len(teacher.read(pupils.roster)) == 4


def test_a_second_child_of_one_name_is_not_left_out_in_silence(teacher):
    opened(teacher, "Tola Lee\nIvo Quill\nTola Lee")
    assert "Tola Lee" in teacher.front.note["text"]
    added(teacher)
    teacher.click("Not Now")
    assert "Added 2 students. Left out" in teacher.text
    assert "add an initial" in teacher.text


def test_a_name_can_be_typed_while_the_added_list_is_still_on_the_clipboard(teacher):
    opened(teacher, "Tola Lee\nIvo Quill")
    added(teacher)
    teacher.click("Not Now")
    teacher.click("Add Students…")
    teacher.type("Rhea Fox")
    assert "Rhea Fox" in added(teacher)
