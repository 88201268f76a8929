"""The class list at the desk: support, moves, and leaving nothing of those who go."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from hangman.app.teacher.printing import printouts
from hangman.app.teacher.tests.one_student import keeping_todays_tests
from hangman.app.teacher.this_week import planning
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.store.backups import erasing
from hangman.store.database import Connection, Database
from hangman.store.school import class_list, classes, plans


class KeptWords(NamedTuple):
    """The words of one unit that the teacher chose for a shortened list."""

    unit: Unit
    keys: frozenset[str]


def set_support(
    db: Connection,
    group: Sequence[Pupil],
    today: date,
    /,
    unit_id: int | None = None,
    kept: KeptWords | None = None,
    **changes: Any,
) -> None:
    """Change the named fields of Support. `unit_id` is a unit of their own, or 0 for none."""
    class_list.set_support(db, group, **changes)
    for pupil in group:
        if kept:
            kept_words = pupil.support.keeping(kept.unit, kept.keys).kept_words
            class_list.set_support(db, [pupil], kept_words=kept_words)
        if unit_id is not None and unit_id != plans.this_week(db, today, pupil.id):
            with keeping_todays_tests(db, [pupil], today):
                planning.clear(db, pupil.id, today, date.min)  # such as a year that was planned
                planning.lay_out(db, pupil.id, [unit_id], today, today)


def move(
    db: Connection, who: Sequence[Pupil], where: Audience, new_group: str, today: date
) -> None:
    """Move pupils to a class or a group, or to the group named `new_group`, made if need be."""
    group_id = classes.add_group(db, where.class_id, new_group) if new_group else where.group_id
    with keeping_todays_tests(db, who, today):
        class_list.move(db, who, where.class_id, group_id, today)


def erase(database: Database, group: Sequence[Pupil]) -> str:
    """Erase pupils, and the last printed report. Returns a warning, which is usually empty."""
    warning = erasing.erase(database, group)
    printouts.remove_report()
    return warning
