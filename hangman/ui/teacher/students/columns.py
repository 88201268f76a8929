"""The columns of the class list. To add one, write its cell's function and list it in COLUMNS."""

from collections.abc import Callable
from typing import NamedTuple

from hangman.app.teacher.overview import Overview
from hangman.core.school.pupils import Pupil
from hangman.report.levels import level_text
from hangman.report.tables import counted
from hangman.ui.kit.table import ListColumn


class StudentColumn(NamedTuple):
    column: ListColumn
    cell: Callable[[Overview, Pupil], str]
    is_wanted: Callable[[Overview], bool] = lambda _: True


def _group(overview: Overview, pupil: Pupil) -> str:
    return next((group.name for group in overview.groups if group.id == pupil.group_id), "")


def _level(overview: Overview, pupil: Pupil) -> str:
    return level_text(overview.levels[pupil.id]) if pupil.id in overview.levels else ""


def _unit(overview: Overview, pupil: Pupil) -> str:
    if pupil.removed:
        return "removed from the class"
    unit_id = overview.units_now.get(pupil.id)
    return next((unit.name for unit in overview.units if unit.id == unit_id), "")


def _support(overview: Overview, pupil: Pupil) -> str:
    support = pupil.support
    helps = {
        "own unit": pupil.id in overview.own_units,
        counted(support.word_limit, "word"): support.word_limit > 0,
        "larger text": support.large_text,
        "no timed flash": support.no_flash,
        "no guessing": support.no_guessing,
        "read aloud": support.read_aloud,
        "Spanish": support.spanish,
    }
    return ", ".join(name for name, is_given in helps.items() if is_given)


COLUMNS = (
    StudentColumn(ListColumn("Name", 170), lambda _, pupil: pupil.name),
    StudentColumn(ListColumn("Group", 90), _group, lambda overview: bool(overview.groups)),
    StudentColumn(ListColumn("Level", 100), _level, lambda overview: bool(overview.levels)),
    StudentColumn(ListColumn("This week's unit", 220), _unit),
    StudentColumn(ListColumn("Support", 220), _support),
)
