"""Setting tests with the teacher's command."""

from datetime import date, timedelta

import pytest

from hangman import seed as command
from hangman.store.database import Database
from hangman.store.school import class_tests


def day(days_ahead):
    return str(date.today() + timedelta(days_ahead))


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "class.db")


@pytest.fixture
def seed(path, capsys):
    def seed(*arguments, status=0):
        assert command.main(["--db", path, *arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return seed


def stored(path):
    with Database(path).reading() as db:
        return sorted((str(t.day), t.kind.value, t.unit, t.on_paper) for t in class_tests.load(db))


def test_one_call_adds_a_list_and_sets_its_tests_and_one_undo_takes_them_back(seed, path):
    seed("--pupils", "Ana", "Ben")
    said = seed("--unit", "Birds", "--words", "heron", "--pretest", day(0), "--test", day(4))
    assert said.count("on screen, for 2 pupils.") == 2
    assert stored(path) == [(day(0), "pretest", "Birds", False), (day(4), "test", "Birds", False)]
    assert "Set a pretest and a test" in seed("--undo")
    assert stored(path) == []


@pytest.mark.parametrize("has_pupils", [False, True])
def test_each_unit_in_use_on_that_day_gets_one(seed, path, has_pupils):
    if has_pupils:
        seed("--pupils", "Ana")
        seed("--group", "Red", "--pupils", "Ben")
    seed("--unit", "Birds", "--words", "heron")
    seed("--unit", "Fish", "--words", "perch", "--group", "Red", "--from", day(7))
    seed("--test", day(4), "--test", day(11))
    seed("--test", day(11))
    seed("--pretest", day(7), "--group", "Red")
    assert [test[:3] for test in stored(path)] == [
        *((day(4), "test", "Birds"), (day(7), "pretest", "Fish")),
        *((day(11), "test", "Birds"), (day(11), "test", "Fish")),
    ]


def test_a_dry_run_or_a_refusal_sets_nothing(seed, path):
    seed("--unit", "Birds", "--words", "heron", "--from", day(7))
    assert "Test of Birds" in seed("--test", day(11), "--dry-run")
    assert "No unit is planned" in seed("--test", day(11), "--pretest", day(0), status=1)
    assert "no group called" in seed("--test", day(11), "--group", "Blue", status=1)
    assert stored(path) == []


def test_it_says_when_a_test_will_reach_nobody_or_leave_words_out(seed):
    seed("--unit", "Odd", "--words", "zorp", "--from", day(-20))
    said = seed("--test", day(-10))
    assert "no pupil is offered it" in said
    assert "leaves out 1 word with no clue: zorp" in said
