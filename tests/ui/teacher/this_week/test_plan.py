"""Plan…: the term as one grid."""

from datetime import date

from hangman.app import ready_made
from hangman.ui.teacher.this_week.plan_grid import BREAK


def tap(teacher, weeks_ahead, column=0):
    sheet = teacher.front.sheet
    left, top, _, _ = sheet.box(sheet.plan.this_week + weeks_ahead, column)
    teacher.tap(sheet.area, left + 5, round(top + 5 - sheet.area.canvasy(0)))


def planned(teacher, column=0):
    """What starts in this week and each of the next four."""
    plan = teacher.front.sheet.plan
    cells = [week.cells[column] for week in plan.weeks[plan.this_week :][:5]]
    return [cell.text if cell.is_planned else "" for cell in cells]


def test_a_cell_is_given_a_unit_by_typing_and_a_break_moves_the_weeks(teacher):
    teacher.open().click("Plan…")
    teacher.press("Down", "b")
    teacher.type("ir")
    teacher.pick("The next unit, a week later")
    teacher.click("Plan")
    assert planned(teacher) == ["", "Birds", "Fish", "", ""]
    tap(teacher, 2, BREAK)
    assert planned(teacher) == ["", "Birds", "", "Fish", ""]
    assert teacher.undo() == "Add the break of Sep 21"
    assert planned(teacher) == ["", "Birds", "Fish", "", ""]
    teacher.click("Close")
    assert "Next: Fish" in teacher.text


def test_a_groups_weeks_are_filled_from_a_collection_not_yet_added_and_undone_at_once(teacher):
    teacher.give("Red", 2, "Cleo")
    year = [unit.name for unit in ready_made.units_of(ready_made.find("Grade 2"))]
    teacher.open().click("Plan…")
    tap(teacher, 1, column=1)
    teacher.type("grade 2")
    teacher.pick(f"All {len(year) - 1} that follow, a week apart")
    teacher.click("Plan")
    assert (planned(teacher, 0), planned(teacher, 1)) == ([""] * 5, ["", *year[:4]])
    tap(teacher, 3, column=1)
    teacher.click("Clear from Here On")
    assert planned(teacher, 1) == ["", *year[:2], "", ""]
    teacher.undo()
    teacher.undo()
    assert [unit.name for unit in teacher.desk.overview.units] == ["Birds", "Fish"]


def test_a_start_is_typed_as_a_date_and_anything_else_is_refused(teacher):
    teacher.open().click("Plan…")
    tap(teacher, 1)
    teacher.type("fish")
    teacher.front.start.field.fill("soon")
    teacher.click("Plan")
    assert "is not a date" in teacher.text
    teacher.front.start.field.fill("Sep 16")
    teacher.click("Plan")
    assert planned(teacher)[1] == "Fish, from Wednesday"
    teacher.press("Delete")
    assert planned(teacher) == [""] * 5


def test_it_opens_at_this_week_and_leaves_the_past_alone(teacher):
    teacher.give("Red", 2, "Cleo")
    teacher.open().click("Plan…")
    sheet = teacher.front.sheet
    assert sheet.area.canvasy(0) == sheet.box(1, 0)[1]
    teacher.press("Up", "Right", "Delete")
    assert "That week is over" in teacher.text
    teacher.press("Down", "Delete")
    assert [week.cells[1].unit_id for week in sheet.plan.weeks[:2]] == [2, 1]
    assert list(teacher.desk.overview.units_now.values()) == [1, 1, 1]


def test_at_a_weekend_this_week_is_the_one_about_to_begin(teacher, clock):
    clock.pass_days(6)
    teacher.open().click("Plan…")
    teacher.press("f")
    teacher.type("ish\n")
    assert planned(teacher)[0] == "Fish"
    assert teacher.front.sheet.plan.weeks[0].monday == date(2026, 9, 14)
