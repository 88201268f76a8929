"""Correcting a typo, and putting a different word in another's place."""

from dataclasses import replace

import pytest

from hangman import seed
from hangman.app.teacher.words import correcting
from hangman.core.learning.schedule import standings
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence, Result, stamp
from hangman.core.school.ids import new_id
from hangman.core.units import Unit, Word
from hangman.store import writes
from hangman.store.school import class_list, editing, results, units

TYPO = Word("recieve", "To get", "Recieve a gift, and recieve thanks.", also=("receeve",))
COLOUR = Word("colour", "Red is one", "Pick a colour.", "kuller", ("color",), "our")


@pytest.fixture
def pc(computer):
    pc = computer("one")
    pc.do(units.add, Unit("Week 1", (Word("field"), TYPO, COLOUR), tip="As in recieve."))
    return pc


def spell(pc, name, word, typed):
    pc.do(class_list.add, [name], pc.now)
    when = stamp(pc.now), str(pc.now.date())
    what = "test", "Week 1", word, typed, "right" if typed == word else "wrong", Evidence.RECALL
    pc.do(writes.apply, [Result(new_id(), new_id(), pc.pupil(name).id, *when, *what)])


def seen(pc, name):
    return [(r.word, r.typed, r.outcome) for r in pc.do(results.of_pupil, pc.pupil(name))]


def retype(pc, old, new, *is_correction):
    words = pc.do(units.words_of, 1)
    word_id = next(word_id for word_id, word in words.items() if word.text == old)
    edited = replace(words[word_id], text=new)
    return pc.step(correcting.save_word, 1, word_id, edited, *is_correction)


def test_both_spellings_count_and_the_typo_appears_nowhere(pc):
    for name, typed in (("Ana", "receive"), ("Bo", "recieve"), ("Cy", "reseve")):
        spell(pc, name, "recieve", typed)
    assert retype(pc, "recieve", "receive") == ("recieve", "receive", 3)
    assert pc.words() == {"Week 1": "field recieve colour"}
    assert retype(pc, "recieve", "receive", True) is None
    assert seen(pc, "Ana") == seen(pc, "Bo") == [("receive", "receive", "right")]
    assert seen(pc, "Cy") == [("receive", "reseve", "wrong")]
    unit = pc.do(units.load, 1)
    assert "ecieve" not in str(unit)
    assert unit.words[1].sentence == "Receive a gift, and receive thanks."
    pc.undo()
    assert (pc.do(units.load, 1).words[1], seen(pc, "Ana")[0][2]) == (TYPO, "wrong")


def test_the_word_is_due_again_for_a_child_who_had_learned_the_typo(pc):
    spell(pc, "Bo", "recieve", "recieve")
    retype(pc, "recieve", "receive", True)
    tomorrow = pc.now.date().replace(day=8)
    known = standings(pc.do(results.of_pupil, pc.pupil("Bo")), tomorrow)
    assert (list(known), known["receive"].is_due(tomorrow)) == (["receive"], True)


@pytest.mark.parametrize("was_answered", [True, False])
def test_a_different_word_keeps_nothing_of_the_old_one(pc, was_answered):
    if was_answered:
        spell(pc, "Ana", "colour", "heron")
        retype(pc, "colour", "heron", False)
        assert seen(pc, "Ana") == [("colour", "heron", "wrong")]
    else:
        assert retype(pc, "colour", "heron") is None
    assert pc.do(units.load, 1).words[2] == Word("heron")


def test_a_typo_that_nobody_has_met_is_corrected_without_a_question(pc):
    assert retype(pc, "recieve", "receive") is None
    assert pc.do(units.load, 1).words[1].hint == "To get"


def test_a_correction_can_be_corrected_and_entering_the_old_spelling_withdraws_it(pc):
    spell(pc, "Ana", "recieve", "receive")
    pc.do(correcting.correct, "recieve", "receve")
    pc.do(correcting.correct, "receve", "receive")
    assert seen(pc, "Ana") == [("receive", "receive", "right")]
    pc.do(units.append, 1, [Word("Recieve")])
    assert seen(pc, "Ana") == [("recieve", "receive", "wrong")]


def test_a_typo_that_was_replaced_or_doubled_already_can_still_be_corrected(pc):
    spell(pc, "Ana", "recieve", "receive")
    retype(pc, "recieve", "receive", False)
    pc.do(units.append, 1, [Word("feild")])
    pc.do(correcting.correct, "recieve", "receive")
    pc.do(correcting.correct, "feild", "field")
    assert (pc.words(), seen(pc, "Ana")[0][2]) == ({"Week 1": "field receive colour"}, "right")
    with pytest.raises(Refusal, match='no word "hat" in any unit'):
        pc.do(correcting.correct, "hat", "field")


def test_a_typo_does_not_come_back_from_a_computer_that_moved_it(pc, computer, settle):
    other = computer("two", skew_days=1)
    pc.join()
    other.join()
    assert retype(pc, "recieve", "receive").pupils == 0  # some may have met it elsewhere
    retype(pc, "recieve", "receive", True)
    moved = list(other.do(units.words_of, 1))[1]
    other.do(editing.move_word, 1, moved, 1)
    spell(other, "Ana", "recieve", "receive")
    settle(pc, other)
    assert pc.everything() == other.everything()
    assert sorted(pc.words()["Week 1"].split()) == ["colour", "field", "receive"]
    assert seen(pc, "Ana") == [("receive", "receive", "right")]


@pytest.mark.parametrize(("skew", "left"), [(1, {"Week 1": "field recieve colour"}), (-1, {})])
def test_a_unit_deleted_here_and_edited_there_is_gone_or_back_whole(
    pc, computer, settle, skew, left
):
    other = computer("two", skew_days=skew)
    pc.join()
    other.join()
    pc.do(units.remove, 1)
    other.do(editing.describe_unit, 1, "Week 1", "A new tip")
    settle(pc, other)
    assert pc.words() == other.words() == left


def test_the_seed_script_corrects_in_one_unit_or_wherever_the_typo_is(pc, capsys):
    def run(*options):
        return seed.main(["--db", str(pc.path), *options])

    for name in ("Week 2", "Week 3"):
        pc.add_unit(name, f"recieve {name[0]}{'x' * int(name[-1])}")
    assert run("--correct", "recieve", "receive", "--dry-run") == 0
    assert run("--correct", "recieve", "receive", "--unit", "week 2") == 0
    assert ["recieve" in words for words in pc.words().values()] == [True, False, True]
    assert run("--correct", "RECIEVE", "receive") == 0
    assert "recieve" not in str(pc.words())
    assert run("--correct", "recieve", "receive") == run("--correct", "field", "123") == 1
    assert 'no word "recieve"' in capsys.readouterr().err


def test_the_seed_script_removes_a_whole_collection_which_can_be_added_again(pc):
    for options in (["--ready-made", "Grade 1"], ["--remove", "grade 1"]):
        assert seed.main(["--db", str(pc.path), *options]) == 0
    assert list(pc.words()) == ["Week 1"]
    assert seed.main(["--db", str(pc.path), "--ready-made", "Grade 1"]) == 0
    assert len(pc.words()) > 20
    assert all(pc.words().values())


def test_a_correction_outlasts_deleting_the_unit_and_entering_it_again(pc):
    spell(pc, "Ana", "recieve", "receive")
    pc.do(correcting.correct, "recieve", "receive")
    pc.do(units.remove, 1)
    assert seen(pc, "Ana") == [("receive", "receive", "right")]
    pc.add_unit("Week 1", "field receive")
    assert seen(pc, "Ana") == [("receive", "receive", "right")]
