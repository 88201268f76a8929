"""Who has which unit, and who sits which test, as it is stored."""

from datetime import date, timedelta

import pytest

from hangman.store.school import (
    class_list,
    classes,
    plans,
    pupils,
    results,
    settings,
    units,
)

MONDAY = date(2026, 9, 7)
WEEK = timedelta(7)


@pytest.fixture
def pc(computer):
    """Ana and Ben, with Birds (ID 1) as the class's unit. Fish is 2, and Trees 3."""
    pc = computer("teacher")
    for name in ("Birds", "Fish", "Trees"):
        pc.add_unit(name, "heron wren")
    pc.do(plans.use_now, 1, MONDAY)
    pc.do(class_list.add, ["Ana", "Ben"], pc.now)
    return pc


def weeks(pc, name):
    timetable = pc.do(plans.timetable, date.max)
    return [timetable.unit_on(pc.pupil(name), MONDAY + number * WEEK) for number in range(4)]


def test_a_pupils_plan_outranks_the_groups_and_that_the_classs_and_the_past_stays(pc):
    red, ana = pc.do(classes.add_group, "", "Red"), pc.pupil("Ana")
    pc.do(plans.use_now, 2, MONDAY, red)
    pc.do(class_list.move, [ana], ana.class_id, red, MONDAY + WEEK)
    pc.do(plans.schedule, 3, MONDAY + 2 * WEEK, ana.id)
    pc.do(plans.schedule, 0, MONDAY + 3 * WEEK, ana.id)
    assert (weeks(pc, "Ana"), weeks(pc, "Ben")) == ([1, 2, 3, 2], [1, 1, 1, 1])
    pc.do(class_list.delete_group, pc.do(classes.load).groups[0], MONDAY + 3 * WEEK)
    assert weeks(pc, "Ana") == [1, 2, 3, 1]
    pc.do(units.remove, 3)
    assert weeks(pc, "Ana") == [1, 2, 2, 1]


def test_a_removed_pupil_comes_back_with_their_results(pc):
    pc.answer("Ana", "herron")
    pc.do(class_list.remove, [pc.pupil("Ana")], MONDAY + WEEK)
    assert list(pc.work()) == ["Ben"]
    pc.do(class_list.bring_back, [pc.pupil("Ana")], MONDAY + 2 * WEEK)
    assert (pc.work()["Ana"], weeks(pc, "Ana")) == (["herron"], [1, 0, 1, 1])


def test_a_second_class_has_its_own_names_plans_and_settings(pc):
    other = pc.do(classes.add_class, "5B")
    assert pc.do(class_list.add, ["Ana"], pc.now, other).new == ["Ana"]
    pc.do(settings.save, other, locked=True, misses=9)
    assert [each.label for each in pc.do(classes.load).classes] == ["My class", "5B"]
    assert (len(pc.do(pupils.roster)), pc.do(plans.this_week, MONDAY, other)) == (3, 0)
    assert pc.do(settings.load) == settings.Settings(misses=9)
    assert pc.do(settings.load, other).locked


def test_one_units_results_are_found_after_it_is_renamed(pc):
    pc.answer("Ana", "bird")
    pc.answer("Ana", "fish", unit="Fish")
    pc.sql("UPDATE Results SET Word = 'perch' WHERE Unit = 'Fish'")
    pc.sql("UPDATE Units SET Description = 'Waders' WHERE ID = 1")
    with pc.database.reading() as db:
        found = results.ResultReader(db).of_words(pupils.roster(db)[0], [units.load(db, 1)])
    assert [result.typed for result in found] == ["bird"]
