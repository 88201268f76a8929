"""What This Week says of the children is true. Today is Monday, September 7."""

import pytest

from hangman.app.teacher.tests import one_student
from hangman.app.teacher.this_week import planning, summary
from hangman.core.results import RIGHT, WRONG, Evidence
from hangman.core.school.class_tests import Kind
from hangman.report import class_report
from hangman.report.class_work import ClassWork
from hangman.store.school import units


@pytest.fixture(autouse=True)
def birds_began_today(room, sql):
    sql("UPDATE Words SET Hint = 'Animal number ' || ID")
    sql("UPDATE Plans SET Since = '2026-09-07'")


def week(room):
    return room.read(summary.read, "first", room.today)


def answer(room, name, unit_id, *words, typed=None):
    """A turn of practice, in which each word is right unless something else is typed."""
    unit, visit = room.read(units.load, unit_id), room.visit(name)
    for word in words:
        what = unit.name, word, typed or word, WRONG if typed else RIGHT, Evidence.RECALL
        visit.record("practice", *what, global_unit=unit.global_id)


def next_week(room, clock, words="oak elm"):
    clock.pass_days(7)
    unit_id = room.unit("Trees", words)
    room.write(planning.lay_out, "first", [unit_id], room.today, room.today)
    return unit_id


def test_any_honest_turn_is_practice_and_mashing_is_not(room, clock):
    room.set_tests(Kind.PRETEST)
    for name in ("Ada", "Ben", "Cleo"):
        room.practice(name, "", "", "")
    for _ in range(2):
        clock.pass_days(1)
        answer(room, "Ada", 2, "perch")  # an older word, which the program chose
    answer(room, "Ben", 1, "heron", "egret", "wren", typed="qqqq")
    (share,) = week(room).shares
    assert list(share.days_practiced.values()) == [2, 0, 0]
    table = class_report.not_practiced(room.read(ClassWork, room.today), room.read(units.load, 1))
    assert [row[0] for row in table.rows] == ["Ben", "Cleo"]


def test_a_word_missed_in_an_old_list_makes_nobody_need_help_with_a_new_one(room, clock):
    answer(room, "Ada", 1, "heron", typed="herron")
    trees = next_week(room, clock, "oak elm heron")
    (share,) = week(room).shares
    assert (share.nobody_started, share.needs_help) == (True, [])
    answer(room, "Ada", trees, "oak")
    (share,) = week(room).shares
    assert (share.nobody_started, share.needs_help) == (False, [])
    answer(room, "Ada", trees, "heron", typed="herron")
    assert week(room).shares[0].needs_help == [(room.pupil("Ada"), ["heron"], 2, "")]


def test_nobody_is_named_for_not_practicing_in_a_break(room, clock):
    clock.pass_days(7)
    room.write(planning.toggle_holiday, room.today, room.today)
    found = week(room)
    assert (found.is_break, found.shares[0].warning) == (True, "")
    table = class_report.not_practiced(room.read(ClassWork, room.today), room.read(units.load, 1))
    assert (table.rows, table.note) == ([], "This week is a break.")


def test_practice_on_a_list_that_began_last_friday_still_shows_on_monday(room, clock):
    clock.pass_days(-3)
    trees = next_week(room, clock)
    answer(room, "Ada", trees, "oak")
    clock.pass_days(3)
    assert list(week(room).shares[0].days_practiced.values()) == [1, 0, 0]


def test_absences_unmarked_papers_and_unsat_tests_are_owed_until_they_are_settled(room, clock):
    (birds,) = room.set_tests(on_paper=True)
    room.set_tests(Kind.PRETEST, on_paper=True)
    room.mark_in(birds, Ada=[])
    room.write(one_student.mark_absent, birds.id, room.pupil("Ben"), clock())
    room.set_tests(unit_id=2, days_ahead=-1)
    next_week(room, clock)
    assert [line.progress or line.debts for line in week(room).owed] == [
        {"Absent": [room.pupil("Ben")], "Not marked": [room.pupil("Cleo")]},
        "Nobody took it.",
    ]
    room.mark_in(birds, Cleo=[])
    room.write(one_student.excuse, birds.id, [room.pupil("Ben")])
    assert [line.title for line in week(room).owed] == ["Test of Fish, Sunday, September 6"]


def test_each_card_has_its_own_groups_tests_and_counts(room):
    room.give("Red", 1, "Cleo")
    room.set_tests(days_ahead=4)
    room.mark(1, pretest=True, Ada=["wren"], Cleo=[])
    found = {share.who: [line.progress for line in share.tests] for share in week(room).shares}
    assert found == {
        "The rest of the class": ["On paper: 1 of 2 marked, average 67%", "Planned, on screen"],
        "Red": ["On paper: 1 of 1 marked, average 100%", "Planned, on screen"],
    }


def test_every_unit_counts_only_those_who_were_given_it(room):
    room.give("Red", 2, "Cleo")
    for name in ("Ada", "Ben", "Cleo"):
        answer(room, name, 2, "perch")
    table = class_report.overview(room.read(ClassWork, room.today), [room.read(units.load, 2)])
    assert table.rows[0][2] == "1"
