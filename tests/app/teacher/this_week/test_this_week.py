"""The week at a glance, and planned weeks."""

from datetime import date

from hangman.app.teacher.this_week import planning
from hangman.app.teacher.this_week import summary as this_week
from hangman.core.school.audience import Audience
from hangman.core.school.weeks import WEEK, school_week
from hangman.store.school import plans


def shares(room):
    return {share.who: share for share in room.read(this_week.read, "first", room.today).shares}


def planned(room, audience=None):
    """For each of six weeks, the unit that starts in it, or 0."""
    own = room.read(plans.timetable, room.today).plans_of((audience or Audience()).owner)
    starting = {school_week(plan.since): plan.unit_id for plan in own}
    return [starting.get(room.today + week * WEEK, 0) for week in range(6)]


def test_on_thursday_it_shows_who_has_practiced_and_who_needs_help(room, clock):
    room.mark(1, pretest=True, Ada=["heron"], Ben=[], Cleo=["heron", "wren"])
    clock.pass_days(3)
    room.practice("Ada", "", activity="review")
    share = shares(room)["The whole class"]
    assert list(share.days_practiced.values()) == [1, 0, 0]
    assert share.needs_help[0] == (room.pupil("Cleo"), ["heron", "wren"], 3, "")
    assert share.tests[0].progress == "On paper: 3 of 3 marked, average 67%"


def test_a_group_left_on_last_weeks_unit_is_pointed_out(room, clock):
    room.give("Red", 2, "Cleo")
    assert not shares(room)["Red"].warning
    clock.pass_days(4)
    room.write(plans.use_now, room.unit("Trees", "oak elm"), room.today)
    assert "others have a new one" in shares(room)["Red"].warning
    clock.pass_days(3)
    assert "began on Monday, September 7" in shares(room)["Red"].warning


def test_a_group_with_nothing_planned_is_pointed_out(room):
    room.write(plans.use_now, 0, room.today)
    room.give("Red", 2, "Ada", "Ben")
    room.give("Blue", 0, "Cleo")
    assert [bool(share.warning) for share in shares(room).values()] == [False, True]


def test_a_term_is_laid_out_round_the_holidays_and_runs_by_itself(room, clock):
    term = [room.unit(f"Week {n}", "oak") for n in range(3)]
    room.write(planning.toggle_holiday, date(2026, 9, 21), room.today)
    room.write(planning.lay_out, "first", term, date(2026, 9, 14), room.today)
    assert shares(room)["The whole class"].coming == ("Week 0", date(2026, 9, 14))
    had = []
    for _ in range(5):
        had.append(room.unit_of("Ada"))
        clock.pass_days(7)
    assert had == [1, 3, 3, 4, 5]


def test_a_holiday_moves_every_groups_units_as_far_as_a_free_week_and_back(room):
    red = room.give("Red", 2, "Cleo")
    room.write(planning.lay_out, "first", [2, 1], date(2026, 9, 14), room.today)
    room.write(planning.lay_out, "first", [2], date(2026, 10, 12), room.today)
    room.write(planning.lay_out, red.owner, [1], date(2026, 9, 16), room.today)
    room.write(planning.toggle_holiday, date(2026, 9, 14), room.today)
    assert (planned(room), planned(room, red)) == ([0, 0, 2, 1, 0, 2], [2, 0, 1, 0, 0, 0])
    room.write(planning.toggle_holiday, date(2026, 9, 14), room.today)
    assert (planned(room), planned(room, red)) == ([0, 2, 1, 0, 0, 2], [2, 1, 0, 0, 0, 0])


def test_clearing_leaves_what_has_begun(room):
    room.write(planning.lay_out, "first", [2, 1, 2], room.today, room.today)
    room.write(planning.clear, "first", room.today, room.today)
    assert planned(room) == [2, 0, 0, 0, 0, 0]
