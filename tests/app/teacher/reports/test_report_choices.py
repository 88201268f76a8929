"""Reports and printables as the desk arranges them."""

import pytest

from hangman.app.teacher.reports import report_choices
from hangman.app.teacher.reports.report_choices import ReportChoice
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence
from hangman.core.school.audience import Audience
from hangman.core.units import Word


@pytest.fixture
def choice(room):
    room.give("Red", 2, "Cleo")
    room.mark(1, Ada=["heron"], Ben=[])
    room.mark(2, Cleo=["perch"])
    return ReportChoice(room.today, Audience())


def test_the_words_report_is_a_units_grid_and_its_hardest_words(room, choice):
    grid, hardest = room.read(report_choices.tables, choice._replace(unit_id=1))
    assert grid.rows == [("Ada", "wrong", "right", "right"), ("Ben", "right", "right", "right")]
    assert [row[0] for row in hardest.rows] == ["heron"]


def test_a_second_click_makes_no_second_tricky_unit(room, choice):
    first, second = (
        room.write(report_choices.add_missed_most, choice._replace(unit_id=1)) for _ in range(2)
    )
    assert first.words == (Word("heron"),)
    assert first.id == second.id == 3


def test_a_spreadsheet_cannot_be_saved_over_the_database(database, choice):
    with pytest.raises(Refusal, match="database itself"):
        report_choices.save_csv(database, choice, database.path)
    database.verify()


def test_a_second_click_makes_no_second_pattern_unit(room, choice):
    room.give("Blue", room.unit("Doing", "running stopped sitting hopped"), "Ben")
    ben = room.visit("Ben")
    misses = {"running": "runing", "stopped": "stoped", "sitting": "siting", "hopped": "hoped"}
    for word, typed in misses.items():
        ben.record("review", "Doing", word, typed, "wrong", Evidence.RECALL)
    room.classroom.writer.settle()
    first, second = (
        room.write(report_choices.add_pattern_unit, choice, "Doubling before a suffix")
        for _ in range(2)
    )
    assert first.unit.id == second.unit.id == 4
