"""Friday on paper, and the printables."""

from datetime import date

from hangman.app.teacher.tests.paper_test import unit_for_paper
from hangman.core.units import Unit, Word
from hangman.report.printables import PRINTABLES, SORT, for_each
from hangman.store.school import class_list, plans, pupils, results, units


def missed(teacher):
    marks = [
        r for pupil in teacher.read(pupils.roster) for r in teacher.read(results.of_pupil, pupil)
    ]
    return sorted((r.word, r.day) for r in marks if r.outcome == "wrong")


def test_dictation_takes_one_key_a_word_and_shows_no_word_until_the_answers(teacher):
    teacher.open("Paper").click("Dictate…")
    for key in ("space", "r", "Right", "a", "Next", "space", "space", "Return"):
        teacher.press(key)
        assert not {"heron", "egret", "wren", "Birds"} & set(teacher.text.split())
    heron = "heron", "A heron stood still.", "heron"
    said = teacher.desk.voice.said
    assert (said[:2], [phrases[-1] for phrases in said[2:]]) == ([heron] * 2, ["egret", "wren"])
    teacher.press("a")
    assert "1. \nheron\n2. \negret\n3. \nwren" in teacher.text
    teacher.click("Mark the Papers…")
    assert "3 wren" in teacher.text


def test_with_no_voice_the_teacher_is_told_to_read_from_the_script(teacher):
    teacher.open().desk.voice.available = False
    assert "read from its script" in teacher.open("Paper").text
    teacher.click("Dictate…")
    assert "printed script" in teacher.text


def test_missed_words_are_ticked_by_mouse_and_key_and_come_back_to_be_corrected(teacher):
    teacher.open("Paper").pick("Friday, September 4")
    teacher.click("Mark the Papers…")
    cells = teacher.front.cells
    teacher.tap(cells.canvas, *cells.middle(0, 4))
    teacher.press("Down", "Left", "space", "Down", "Home", "Right", "space", "Return")
    assert missed(teacher) == [("egret", "2026-09-04"), ("wren", "2026-09-04")]
    assert teacher.page.day.get() == "Friday, September 4 (test)"
    teacher.click("Mark the Papers…")
    teacher.press("Home", "space", "Return")
    assert missed(teacher) == [("egret", "2026-09-04")]
    assert sum(len(teacher.read(results.of_pupil, p)) for p in teacher.read(pupils.roster)) == 6


def test_a_click_in_a_scrolled_grid_ticks_the_cell_under_it(teacher, clock):
    with teacher.database.writing() as db:
        unit = Unit("Long", tuple(Word(f"w{n}") for n in range(1, 101)))
        plans.use_now(db, units.add(db, unit), date(2020, 1, 6))
        class_list.add(db, [f"Pupil {n:02}" for n in range(60)], clock())
    teacher.open("Paper").click("Mark the Papers…")
    teacher.press("End", *["Next"] * 7)
    cells = teacher.front.cells
    teacher.tap(cells.canvas, *cells.middle(61, 100))
    assert "Pupil 58\n99/100" in teacher.text
    teacher.click("Save Marks")
    assert missed(teacher) == [("w99", "2026-09-07")]


def test_ticks_survive_a_lock_and_are_not_thrown_away_unasked(teacher):
    teacher.open("Paper").click("Mark the Papers…")
    with teacher.locked_out():
        teacher.press("Right", "Right", "space", "Return")
        assert "locked by another program" in teacher.text
    teacher.press("Escape", "Return")
    assert "Ada\n2/3" in teacher.text
    teacher.press("Escape")
    teacher.click("Throw Away")
    assert teacher.front is teacher.desk
    assert missed(teacher) == []


def test_each_printable_reaches_the_browser_and_no_files_pile_up(teacher, home):
    teacher.open("Paper").pick("Fish")
    kinds = [kind for kind in PRINTABLES if kind != SORT]
    for kind in kinds:
        teacher.click(kind)
    fish = teacher.read(unit_for_paper, 2)
    assert teacher.printed == [for_each(kind, [("", fish)]) for kind in kinds]
    assert len(list(home.rglob("*.html"))) == 1


def test_sort_cards_are_offered_only_for_words_that_sort(teacher, database):
    with database.writing() as db:
        units.add(
            db, Unit("Rain", tuple(map(Word, ["rain", "day", "paint", "play", "snail", "stay"])))
        )
    assert "they make no sort" in teacher.open("Paper").text
    assert [b["text"] for b in teacher.page.offers if b.instate(["disabled"])] == [SORT]
    teacher.pick("Rain")
    teacher.click(SORT)
    assert "<td>rain, paint, snail</td>" in teacher.printed[0]


def test_papers_count_only_once_marked_and_one_click_passes_the_rest(teacher):
    teacher.open("Paper").click("Mark the Papers…")
    teacher.press("End", "space")
    assert "not counted: 2 papers" in teacher.text
    teacher.click("The Rest Are All Right")
    teacher.click("Save Marks")
    assert "3 of 3 marked, average 89%" in teacher.open("This Week").text


def test_with_groups_marking_asks_which_unit_and_lists_only_those_who_had_it(teacher):
    teacher.give("Red", 2, "Cleo")
    teacher.open("Paper").click("Mark the Papers…")
    teacher.click("Fish – Red")
    assert ("Cleo" in teacher.text, "Ada" in teacher.text) == (True, False)
