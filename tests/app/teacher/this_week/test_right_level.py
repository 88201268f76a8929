"""The move that This Week proposes for a pupil whose words are too hard or too easy."""

from datetime import date

import pytest

from hangman.app.teacher.this_week import right_level, summary, year_plan
from hangman.core.results import Evidence
from hangman.core.school.weeks import WEEK
from hangman.store import undo
from hangman.store.school import plans, units


@pytest.fixture
def room(room):
    """The class is on ready-made units from the start of Grade 4."""
    plan_year(room, "first", 4.0)
    return room


def plan_year(room, owner, level):
    room.write(year_plan.plan_year, owner, level, room.today, room.today + 9 * WEEK, room.today)


def unit_of(room, name):
    return room.read(units.load, room.unit_of(name))


def try_words(room, name, right, of=10, evidence=Evidence.RECALL):
    unit, visit = unit_of(room, name), room.visit(name)
    for place, word in enumerate(word.text for word in unit.words[:of]):
        typed, outcome = (word, "right") if place < right else (word + "e", "wrong")
        what = unit.name, word, typed, outcome, evidence
        visit.record("practice", *what, global_unit=unit.global_id)


def proposed_moves(room):
    shares = room.read(summary.read, "first", room.today).shares
    return {proposal.pupil.name: proposal for share in shares for proposal in share.proposed_moves}


def test_one_very_low_score_is_noticed_on_the_first_day(room):
    try_words(room, "Ada", right=1)
    try_words(room, "Ben", right=4)
    try_words(room, "Cleo", right=0, of=5)
    (ada,) = proposed_moves(room).values()
    assert ada.finding == "Ada's words look too hard: 1 of 10 at the first try."


def test_two_units_under_half_or_all_right_are_noticed(room, clock):
    for bens in (4, 6):
        assert proposed_moves(room) == {}
        clock.pass_days(7)
        for name, right in (("Ada", 4), ("Ben", bens), ("Cleo", 10)):
            try_words(room, name, right)
    clock.pass_days(7)
    assert {name: int(each.move.level) for name, each in proposed_moves(room).items()} == {
        "Ada": 3,
        "Cleo": 5,
    }


def test_words_that_were_just_shown_do_not_make_a_list_look_easy(room, clock):
    for _ in range(2):
        clock.pass_days(7)
        try_words(room, "Ada", right=10, evidence=Evidence.JUST_SEEN)
        clock.pass_days(1)
        try_words(room, "Ada", right=10)
    assert proposed_moves(room) == {}


def test_the_move_is_to_the_next_group_down_and_is_proposed_only_once(room):
    for group, level, name in (("Blue", 1.5, "Ben"), ("Green", 3.0, "Cleo")):
        plan_year(room, room.give(group, 0, name).group_id, level)
    try_words(room, "Ada", right=0)
    move = proposed_moves(room)["Ada"].move
    assert move.label == "Move to Green"
    room.write(right_level.make_move, room.pupil("Ada"), move, room.today)
    assert (proposed_moves(room), room.unit_of("Ada")) == ({}, room.unit_of("Cleo"))


def test_with_no_group_the_pupil_gets_a_year_of_their_own_which_undo_takes_back(room, clock):
    try_words(room, "Ada", right=0)
    move = proposed_moves(room)["Ada"].move
    with undo.recorded(room.database, "Move").writing() as db:
        right_level.make_move(db, room.pupil("Ada"), move, room.today)
    first = unit_of(room, "Ada")
    clock.pass_days(7)
    assert unit_of(room, "Ada") != first
    assert [unit_of(room, name).collection for name in ("Ada", "Ben")] == ["Grade 3", "Grade 4"]
    room.write(undo.take_back)
    assert room.unit_of("Ada") == room.unit_of("Ben")


def test_a_unit_that_starts_on_a_friday_has_the_next_week_too():
    days = year_plan.unit_days(date(2026, 9, 11), date(2026, 10, 5), {date(2026, 9, 28)})
    assert days == [date(2026, 9, 11), date(2026, 9, 21), date(2026, 10, 5)]


def test_a_teacher_with_her_own_lists_is_offered_a_shorter_list(room):
    own = room.unit("Mine", "heron egret sparrow eagle robin falcon pigeon parrot turkey raven")
    room.write(plans.use_now, own, room.today)
    try_words(room, "Ada", right=0)
    room.write(
        right_level.make_move, room.pupil("Ada"), proposed_moves(room)["Ada"].move, room.today
    )
    assert (room.pupil("Ada").support.word_limit, proposed_moves(room)) == (8, {})


def test_a_pupil_who_is_left_where_they_are_is_not_raised_again_for_weeks(room, clock):
    try_words(room, "Ada", right=0)
    room.write(right_level.leave, room.pupil("Ada"), room.today)
    clock.pass_days(7)
    try_words(room, "Ada", right=0)
    assert proposed_moves(room) == {}
    clock.pass_days(42)
    try_words(room, "Ada", right=0)
    assert list(proposed_moves(room)) == ["Ada"]
