"""A format 1 lab was cloned, and the teacher then put things right on her own computer only."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hangman.app import ready_made
from hangman.store.school import results, units

LAB = Path(__file__).parents[2] / "fixtures" / "format-1-lab.db"
BEN = "(SELECT ID FROM Pupils WHERE Name = 'Ben')"


@pytest.fixture
def upgraded(computer, settle):
    """Edits the teacher's file and its clone in format 1, then upgrades both and syncs them."""

    def upgraded(on_teachers="", on_clone=""):
        pcs = computer("teacher"), computer("clone")
        for pc, script in zip(pcs, (on_teachers, on_clone), strict=True):
            shutil.copy(LAB, pc.path)
            with closing(sqlite3.connect(pc.path)) as db:
                db.executescript(script)
            pc.join()
        settle(*pcs)
        return pcs

    return upgraded


def test_equal_clones_a_new_computer_and_later_additions_raise_no_question(
    upgraded, computer, settle
):
    teacher, clone = upgraded()
    new = computer("new")
    new.do(ready_made.add_starter)
    new.join()
    clone.add_unit("Moths", "hawk tiger")
    settle(teacher, clone, new)
    assert teacher.questions() == []


def test_a_typo_that_she_had_corrected_is_a_question(upgraded, settle):
    typo = "UPDATE Words SET Word = 'herron' WHERE Word = 'heron';"
    answer = (
        "INSERT INTO Results (ID, Sitting, PupilID, At, Day, Activity, Unit, Word, Typed, Outcome,"
        f" Unaided, Seen) VALUES ('late', 's', {BEN}, '2020-09-20T12:00:00.000000Z', '2020-09-20',"
        " 'test', 'Birds', 'herron', 'heron', 'wrong', 1, 0);"
    )
    teacher, clone = upgraded(on_clone=typo + answer)
    (question,) = teacher.questions()
    assert "“Birds”, with “herron” and without “heron”" in question.sentence
    teacher.reply("Old Copy")
    settle(teacher, clone)
    (birds,) = [unit for unit in clone.do(units.load_all) if unit.name == "Birds"]
    assert (birds.words[0].text, clone.questions()) == ("heron", [])
    (late,) = [r for r in clone.do(results.of_pupil, clone.pupil("Ben")) if r.id == "late"]
    assert (late.word, late.outcome, late.global_unit) == ("heron", "right", birds.global_id)
    teacher.undo()
    teacher.reply("Keep Both")
    assert [unit.name for unit in teacher.do(units.listings)].count("Birds") == 2


@pytest.mark.parametrize(("button", "stays"), [("Delete", False), ("Keep", True)])
def test_a_unit_that_she_had_removed_is_a_question(upgraded, settle, button, stays):
    teacher, clone = upgraded("DELETE FROM Units WHERE Description = 'Our pets'")
    assert "Our pets" in teacher.words()
    clone.reply(button)
    settle(clone, teacher)
    assert ("Our pets" in teacher.words(), teacher.questions()) == (stays, [])


@pytest.mark.parametrize(("button", "marks"), [("Absent", 0), ("Keep the Mark", 4)])
def test_a_paper_that_she_had_marked_absent_is_a_question(upgraded, settle, button, marks):
    teacher, clone = upgraded(f"DELETE FROM Results WHERE Activity = 'paper' AND PupilID = {BEN}")
    assert "Ben's for “Birds” on Sep 11" in teacher.questions()[0].sentence
    teacher.reply(button)
    settle(teacher, clone)
    bens = clone.do(results.of_pupil, clone.pupil("Ben"))
    assert (sum(result.activity == "paper" for result in bens), clone.questions()) == (marks, [])
    teacher.undo()
    assert len(teacher.questions()) == 1
