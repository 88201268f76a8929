"""The Tests page, used with the mouse and the keys."""

from datetime import date, timedelta

import pytest

from hangman.core.results import RIGHT, WRONG, Evidence, Result
from hangman.core.school.grades import TeachersMark
from hangman.core.units import Unit, Word
from hangman.store import tables, undo
from hangman.store.rows import SittingRow
from hangman.store.school import class_list, class_tests, marks, plans, pupils, results, units
from hangman.store.sync import facts
from hangman.ui.teacher.this_week.owed import OwedPanel


def set_test(teacher, days_ago=0, on_paper=True, unit_id=1):
    with teacher.database.writing() as db:
        day = date(2026, 9, 7) - timedelta(days_ago)
        return class_tests.add(db, unit_id, day, on_paper=on_paper)


@pytest.fixture
def on_paper(teacher):
    set_test(teacher)
    return teacher.open("Tests")


@pytest.fixture
def on_screen(teacher):
    """Ada has taken it, and wrote ren for wren."""
    test = set_test(teacher, on_paper=False)
    ada = teacher.read(pupils.roster)[0]
    with teacher.database.writing() as db:
        tables.SITTINGS.put(db, SittingRow(ada.id, "s", "1", test.id, "heron\negret\nwren"))
        for number, (word, typed) in enumerate([("heron",) * 2, ("egret",) * 2, ("wren", "ren")]):
            outcome = RIGHT if typed == word else WRONG
            what = "test", "Birds", word, typed, outcome, Evidence.RECALL, test.global_unit, test.id
            at = f"2026-09-07T09:00:0{number}"
            facts.take_results(db, [Result(str(number), "s", ada.id, at, "2026-09-07", *what)])
    return teacher.open("Tests")


def scores(teacher):
    return teacher.cells(teacher.page.scores.table, 1)


def choose(teacher, button, label):
    button.fill()
    assert button.menu.entrycget(label, "state") == "normal"
    button.menu.invoke(label)
    teacher.settle()


def missed(teacher):
    found = (r for p in teacher.read(pupils.roster) for r in teacher.read(results.of_pupil, p))
    return sorted((r.word, r.day) for r in found if r.outcome == WRONG)


def test_a_test_is_set_for_a_later_day_and_undone(teacher):
    assert "No test is set yet" in teacher.open("Tests").text
    teacher.click("Set a Test…")
    teacher.front.day.field.fill("2026-09-11")
    teacher.press("Tab")
    teacher.click("Set the Test")
    assert "Test of Birds, Friday, September 11\nPlanned, on screen." in teacher.text
    assert teacher.undo() == "Set a test"
    assert "No test is set yet" in teacher.text


def test_a_test_on_screen_whose_week_is_over_is_refused(teacher):
    teacher.open("Tests").click("Set a Test…")
    teacher.front.day.field.fill("2026-08-28")
    teacher.click("Set the Test")
    assert "choose On paper" in teacher.text


def test_the_routine_suggests_paper_and_fills_the_list(teacher):
    teacher.open("Tests").click("Routine…")
    teacher.click("A test on each unit's last day")
    teacher.click("Save")
    assert "Every planned unit gets a test on its last day, on paper." in teacher.text
    assert teacher.cells(teacher.page.list, 0) == ["Sep 11"]


def test_scores_are_typed_down_the_list_and_sort(on_paper):
    teacher = on_paper
    teacher.page.scores.table.tree.focus_force()
    for typed in ("14/17", "absent", "1"):
        teacher.type(typed)
        teacher.press("Return")
    assert scores(teacher) == ["14/17", "absent", "1/3"]
    teacher.page.scores.table.sort_by(1)
    assert scores(teacher) == ["1/3", "14/17", "absent"]


def test_typed_scores_are_undone_singly_and_push_no_other_step_out(on_paper, monkeypatch):
    teacher = on_paper
    monkeypatch.setattr(undo, "STEPS_KEPT", 2)
    choose(teacher, teacher.page.scores.menu, "Excused")
    teacher.page.scores.table.tree.focus_force()
    for typed in "123":
        teacher.type(typed)
        teacher.press("Return")
    assert (teacher.undo(), scores(teacher)) == ("Enter Cleo's score", ["1/3", "2/3", "not marked"])
    assert [teacher.undo() for _ in range(3)][-1] == "Excuse Ada"


def test_a_mistyped_score_goes_back_to_its_student(on_paper):
    teacher = on_paper
    teacher.page.scores.typed.focus_force()
    teacher.type("41/17")
    teacher.press("Return")
    assert "Ada: 41 out of 17 cannot be a score." in teacher.text
    teacher.press("Return")
    teacher.type("14/17")
    teacher.press("Return")
    assert scores(teacher) == ["14/17", "not marked", "not marked"]


def test_a_kind_is_changed_and_a_deletion_undone(on_screen):
    teacher = on_screen
    choose(teacher, teacher.page.more, "Change Kind or Day…")
    teacher.pick("A pretest, which is in no test average")
    teacher.click("Change")
    choose(teacher, teacher.page.more, "Delete the Test")
    assert teacher.undo() == "Delete the pretest of Birds"
    assert scores(teacher)[0] == "2/3"


def test_a_spelling_is_accepted_and_a_word_thrown_out_for_everyone(on_screen):
    teacher = on_screen
    choose(teacher, teacher.page.more, "Throw Out a Word or Accept a Spelling…")
    teacher.click("Throw Out This Word")
    teacher.tap_cell(teacher.front.words, 2)
    teacher.click("Accept This Spelling")
    teacher.click("Close")
    assert scores(teacher)[0] == "2/2"


def test_one_students_answers_are_accepted_and_given_to_another(on_screen):
    teacher = on_screen
    choose(teacher, teacher.page.scores.menu, "Their Answers…")
    assert teacher.cells(teacher.front.table, 1) == ["heron", "egret", "ren"]
    teacher.tap_cell(teacher.front.table, 2)
    teacher.click("Accept This Answer")
    teacher.click("This Was Another Student…")
    teacher.pick("Cleo")
    teacher.click("OK")
    teacher.click("Close")
    assert scores(teacher) == ["not taken", "not taken", "3/3"]
    assert "The score is now Cleo's." in teacher.text


def test_a_closed_test_is_owed_until_it_is_opened_or_excused(on_screen):
    teacher = on_screen
    choose(teacher, teacher.page.more, "Close the Test")
    assert scores(teacher) == ["2/3", "owed", "owed"]
    choose(teacher, teacher.page.scores.menu, "Allow a Retake on Screen")
    assert "Open on screen for them." in teacher.text
    assert scores(teacher) == ["still to take", "owed", "owed"]
    teacher.undo()
    choose(teacher, teacher.page.more, "Excuse Those Without a Score")
    assert scores(teacher) == ["2/3", "excused", "excused"]


def test_scores_are_previewed_with_the_names_and_copied(on_screen):
    teacher = on_screen
    teacher.click("Copy Scores…")
    teacher.pick("Percentages")
    assert teacher.cells(teacher.front.table, 0) == ["Ada", "Ben", "Cleo"]
    teacher.click("Copy")
    assert teacher.desk.clipboard_get() == "67\n\n\n"


def test_this_week_leads_to_last_fridays_unmarked_papers(teacher, clock):
    set_test(teacher, days_ago=-4)
    clock.pass_days(7)
    with teacher.database.writing() as db:
        plans.use_now(db, 2, clock().date())
    set_test(teacher, days_ago=-7, on_paper=False, unit_id=2)
    assert "No paper is marked." in teacher.open("This Week").text
    teacher.click("Test of Birds, Friday, September 11")
    assert teacher.page.heading["text"] == "Test of Birds, Friday, September 11"


def test_the_test_is_printed(on_paper):
    on_paper.click("Print")
    assert "heron" in on_paper.printed[0]


def test_dictation_takes_one_key_a_word_and_shows_no_word_until_the_answers(on_paper):
    teacher = on_paper
    teacher.click("Dictate…")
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


def test_with_no_voice_the_teacher_is_told_to_read_from_the_script(on_paper):
    on_paper.desk.voice.available = False
    on_paper.click("Dictate…")
    assert "printed script" in on_paper.text


def test_missed_words_are_ticked_by_mouse_and_key_and_come_back_to_be_corrected(teacher):
    set_test(teacher, days_ago=3)
    teacher.open("Tests").click("Mark…")
    cells = teacher.front.cells
    teacher.tap(cells.canvas, *cells.middle(0, 4))
    teacher.press("Down", "Left", "space", "Down", "Home", "Right", "space", "Return")
    assert missed(teacher) == [("egret", "2026-09-04"), ("wren", "2026-09-04")]
    teacher.click("Mark…")
    teacher.press("Home", "space", "Return")
    assert scores(teacher) == ["3/3", "2/3", "absent"]


def test_ctrl_z_in_the_grid_takes_back_only_the_last_entry(on_paper):
    teacher = on_paper
    teacher.click("Mark…")
    teacher.press("End", "space", "Left", "space")
    teacher.click("The Rest Are All Right")
    teacher.press("Control-z", "Control-z")
    teacher.click("Save Marks")
    assert scores(teacher) == ["2/3", "not marked", "not marked"]


def test_a_click_in_a_scrolled_grid_ticks_the_cell_under_it(teacher, clock):
    with teacher.database.writing() as db:
        unit_id = units.add(db, Unit("Long", tuple(Word(f"w{n}") for n in range(1, 101))))
        plans.use_now(db, unit_id, date(2020, 1, 6))
        class_list.add(db, [f"Pupil {n:02}" for n in range(60)], clock())
    set_test(teacher, unit_id=unit_id)
    teacher.open("Tests").click("Mark…")
    teacher.press("End", *["Next"] * 7)
    cells = teacher.front.cells
    teacher.tap(cells.canvas, *cells.middle(61, 100))
    assert "Pupil 58\n99/100" in teacher.text
    teacher.click("Save Marks")
    assert missed(teacher) == [("w99", "2026-09-07")]


def test_ticks_survive_a_lock_and_are_not_thrown_away_unasked(on_paper):
    teacher = on_paper
    teacher.click("Mark…")
    with teacher.locked_out():
        teacher.press("Right", "Right", "space", "Return")
        assert "locked by another program" in teacher.text
    teacher.press("Escape", "Return")
    assert "Ada\n2/3" in teacher.text
    teacher.press("Escape")
    teacher.click("Throw Away")
    assert teacher.front is teacher.desk
    assert missed(teacher) == []


def test_passing_the_rest_leaves_a_score_from_the_screen_alone(on_screen):
    teacher = on_screen
    teacher.click("Mark…")
    assert "not counted: 2 papers" in teacher.text
    teacher.click("The Rest Are All Right")
    teacher.click("Save Marks")
    assert scores(teacher) == ["2/3", "3/3", "3/3"]


def test_a_name_under_still_owed_leads_to_that_students_score(teacher, clock):
    set_test(teacher)
    teacher.open("Tests").page.scores.table.tree.focus_force()
    for typed in ("3", "absent"):
        teacher.type(typed)
        teacher.press("Return")
    with teacher.database.writing() as db:
        plans.use_now(db, 2, date(2026, 9, 14))
    clock.pass_days(14)
    (panel,) = teacher.open("This Week").player.widgets(OwedPanel, teacher.desk)
    teacher.click("Cleo", under=panel)
    teacher.type("2")
    teacher.press("Return")
    assert scores(teacher) == ["3/3", "absent", "2/3"]


def test_correcting_a_typo_offers_to_throw_it_out_of_marked_papers(teacher, clock):
    test = set_test(teacher)
    with teacher.database.writing() as db:
        paper = TeachersMark(("heron", "egret", "wren"), frozenset(["heron"]))
        marks.save(db, test, pupils.roster(db)[0], paper, clock())
    teacher.tap_cell(teacher.open("Words").page.words.table, 0, times=2)
    teacher.type("s")
    teacher.press("Return")
    teacher.click("Corrected Spelling")
    assert "marked wrong for Ada" in teacher.text
    teacher.click("Throw It Out")
    assert scores(teacher.open("Tests"))[0] == "2/2"


def test_a_score_that_is_given_to_another_names_the_one_that_it_replaces(on_screen):
    teacher = on_screen
    teacher.tap_cell(teacher.page.scores.table, 1)
    teacher.page.scores.typed.focus_force()
    teacher.type("3/3\n")
    teacher.tap_cell(teacher.page.scores.table, 1)
    choose(teacher, teacher.page.more, "This Was Not Ben, but Another Student…")
    teacher.pick("Ada")
    teacher.click("OK")
    assert "It counts in place of the 2/3 that they had." in teacher.text


@pytest.mark.parametrize("is_seen_first", [True, False])
def test_a_typed_day_gets_its_own_kind_and_not_mondays(teacher, is_seen_first):
    with teacher.database.writing() as db:
        plans.use_now(db, 2, date(2026, 9, 7))
    teacher.open("Tests").click("Set a Test…")
    dialog = teacher.front
    assert dialog.kind.value.value == "pretest"
    dialog.day.field.fill("2026-09-11")
    if is_seen_first:
        teacher.press("KeyRelease-1")
        assert (dialog.kind.value.value, "September 11" in teacher.text) == ("test", True)
    teacher.press("Return")
    assert "Test of Fish, Friday, September 11" in teacher.text


def test_a_double_click_on_undo_takes_back_one_change(teacher):
    for unit_id in (1, 2):
        with undo.recorded(teacher.database, f"Delete {unit_id}").writing() as db:
            units.remove(db, unit_id)
    button = teacher.open("Tests").desk.undo_button
    for moment in (5000, 5200):
        for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
            button.event_generate(event, x=5, y=5, time=moment)
        teacher.settle()
    assert teacher.read(undo.latest) == "Delete 1"
