"""Undo, one promise at a time."""

import pytest

from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.store import undo
from hangman.store.backups import backup, erasing
from hangman.store.school import class_list, editing, plans, pupils, settings, units

FISH = Unit("Fish", (Word("cod"), Word("eel", "long and thin")))


def step(pc, name, change, *values, **options):
    with undo.recorded(pc.database, name).writing() as db:
        return change(db, *values, **options)


def settle(*computers):
    for each in computers * 2:
        each.sync()


@pytest.fixture
def pc(computer):
    pc = computer("teacher")
    pc.add_unit("Birds", "heron wren egret")
    pc.answer("Ana", "herron")
    return pc


@pytest.fixture
def other(pc, computer):
    other = computer("other")
    pc.join()
    other.join()
    return other


def test_steps_are_taken_back_in_turn_on_every_computer(pc, other):
    today, seen = pc.now.date(), []
    for name, change, *values in [
        ("Add Fish", units.add, FISH),
        ("Use Fish", plans.use_now, 2, today),
        ("Edit wren", editing.save_word, 1, 2, Word("crane", "tall")),
        ("Move egret", editing.move_word, 1, 3, -2),
        ("Add Ben", class_list.add, ["Ben"], pc.now),
        ("Rename Ana", class_list.rename, pc.pupil("Ana"), "Anna"),
        ("Change misses", lambda db: settings.save(db, misses=9)),
        ("Change misses again", lambda db: settings.save(db, misses=4)),
        ("Delete Birds", units.remove, 1),
    ]:
        seen.append((name, pc.words(), pc.this_week(), pc.work(), pc.do(settings.load)))
        step(pc, name, change, *values)
    settle(pc, other)
    for name, *state in reversed(seen):
        assert pc.do(undo.latest) == name
        assert pc.do(undo.take_back).sentence == f"Undone: {name}."
        settle(pc, other)
        for each in (pc, other):
            assert [each.words(), each.this_week(), each.work(), each.do(settings.load)] == state
    assert other.do(undo.latest) == ""
    with pytest.raises(Refusal, match="nothing to undo"):
        pc.do(undo.take_back)


def test_only_the_last_twenty_steps_are_kept(pc):
    for misses in range(1, 26):
        step(pc, f"Allow {misses}", settings.save, misses=misses)
    while pc.do(undo.latest):
        pc.do(undo.take_back)
    assert pc.do(settings.load).misses == 5
    assert pc.sql("SELECT * FROM UndoRows") == []


def test_a_run_of_steps_counts_as_one_of_the_twenty(pc):
    for number, run in enumerate(["lost"] * 3 + [""] + ["a", "b"] * 9 + ["scores"] * 25, 1):
        with undo.recorded(pc.database, f"Step {number}", run).writing() as db:
            units.add(db, Unit(f"Week {number}", FISH.words))
    taken_back = []
    while pc.do(undo.latest):
        taken_back.append(pc.do(undo.take_back).name)
    assert taken_back == [f"Step {number}" for number in range(47, 3, -1)]


def test_an_action_that_changes_nothing_or_fails_makes_no_step(pc):
    step(pc, "Allow 9", settings.save, misses=9)
    step(pc, "Allow 9 again", settings.save, misses=9)
    with pytest.raises(Refusal):
        step(pc, "Add Birds", editing.add_unit, "Birds", "")
    assert pc.do(undo.latest) == "Allow 9"


def test_several_transactions_can_make_one_step(pc):
    database = undo.recorded(pc.database, "Add words")
    for misses in (8, 9):
        with database.writing() as db:
            settings.save(db, misses=misses)
            database.name = f"Allow {misses}"
    assert pc.do(undo.take_back).name == "Allow 9"
    assert (pc.do(settings.load), pc.do(undo.latest)) == (settings.Settings(), "")


def test_what_was_changed_since_stays_and_is_named(pc, other):
    step(pc, "Add Fish", units.add, FISH)
    settle(pc, other)
    other.sql("UPDATE Words SET Hint = 'slippery' WHERE Word = 'eel'")
    settle(other, pc)
    assert pc.do(undo.take_back).kept == ["the word “eel”", "the unit “Fish”"]
    assert pc.words()["Fish"] == "eel"


def test_a_step_of_which_nothing_can_be_undone_says_so(pc):
    step(pc, "Edit wren", editing.save_word, 1, 2, Word("wren", "small"))
    pc.sql("UPDATE Words SET Hint = 'tiny' WHERE Word = 'wren'")
    said = pc.do(undo.take_back).sentence
    assert said == "“Edit wren” was not undone. Changed or used since: the word “wren”."


def test_a_new_pupil_who_has_answered_stays(pc):
    step(pc, "Add 2 students", class_list.add, ["Ben", "Cy"], pc.now)
    pc.answer("Ben", "heron")
    assert pc.do(undo.take_back).kept == ["Ben"]
    assert pc.work() == {"Ana": ["herron"], "Ben": ["heron"]}


def test_a_new_pupil_comes_back_if_their_answers_were_still_on_the_way(pc, other):
    step(pc, "Add Ben", class_list.add, ["Ben"], pc.now)
    settle(pc, other)
    other.answer("Ben", "late")
    pc.do(undo.take_back)
    pc.sync()
    assert list(pc.work()) == ["Ana"]
    settle(other, pc)
    assert pc.work() == other.work() == {"Ana": ["herron"], "Ben": ["late"]}


def test_undoing_a_restore_never_erases_a_pupil(pc, tmp_path):
    saved = str(tmp_path / "saved.db")
    backup.back_up(pc.database, saved)
    erasing.erase(pc.database, [pc.pupil("Ana")])
    backup.restore(undo.recorded(pc.database, "Restore"), saved, pc.now, with_erased=True)
    assert pc.do(undo.take_back).unerased == ("Ana",)
    assert pc.work() == {"Ana": ["herron"]}


def test_a_row_that_was_typed_or_spoiled_by_hand_stops_no_step(pc):
    pc.sql("UPDATE Words SET Word = CAST(x'636166e9' AS TEXT) WHERE Word = 'wren'")
    pc.sql("UPDATE Words SET Hint = x'00ff' WHERE Word = 'egret'")
    step(pc, "Remove 2 words", editing.remove_words, [2, 3])
    pc.do(undo.take_back)
    assert pc.words() == {"Birds": "heron café"}


def test_an_erasure_reaches_the_steps(pc):
    step(pc, "Add Zebedee and Ben", class_list.add, ["Zebedee", "Ben"], pc.now)
    step(pc, "Rename Zebedee", class_list.rename, pc.pupil("Zebedee"), "Zeb")
    erasing.erase(pc.database, [pc.pupil("Zeb")])
    assert b"Zeb" not in pc.path.read_bytes()
    assert pc.do(undo.take_back).sentence == "Undone: A change to several students."
    assert [pupil.name for pupil in pc.do(pupils.everyone)] == ["Ana"]
