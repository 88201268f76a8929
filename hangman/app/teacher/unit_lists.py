"""The units as the seed command lists and exports them."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from hangman import bank
from hangman.app import ready_made
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.units import Unit
from hangman.report.tables import counted
from hangman.store.backups.backup import is_same_file
from hangman.store.database import Connection, Database
from hangman.store.files import write_whole
from hangman.store.school import classes, plans, pupils, units
from hangman.wordlists.export import to_csv


def ready_made_listing() -> Iterator[str]:
    for collection in ready_made.COLLECTIONS:
        size = counted(len(ready_made.units_of(collection)), "unit")
        yield f"{collection.name} ({size}): {collection.about}. {collection.credit}"
    yield 'To add one: --ready-made "Grade 3"'


def unit_listing(db: Connection, audience: Audience) -> Iterator[str]:
    listings = units.listings(db)
    marks = _plan_marks(db, audience)
    for unit in listings:
        mark = f"  <- {', '.join(marks[unit.id])}" if unit.id in marks else ""
        yield f"  {unit.name} ({counted(unit.size, 'word')}){mark}"
    total = sum(unit.size for unit in listings)
    yield f"{counted(len(listings), 'unit')}, {counted(total, 'word')}."
    if not listings:
        yield "To add words, name a file that has them, or use --words or --starter."


def _plan_marks(db: Connection, audience: Audience) -> dict[int, list[str]]:
    """By unit ID, when and for whom the unit is planned, such as "this week for Red"."""
    today = date.today()
    timetable = plans.timetable(db, today)
    owners = {audience.class_id: ""}
    for group in classes.load(db).groups_of(audience.class_id):
        if audience.group_id in ("", group.id):
            owners[group.id] = f" for {group.name}"
    roster = pupils.roster(db, audience.class_id)
    followed = [timetable.plan_on(pupil, today) for pupil in roster]
    marks = defaultdict(list)
    for owner, for_whom in owners.items():
        plan = timetable.plan_of(today, owner)
        # The class's own unit is not this week's if every pupil has a group's instead.
        if plan and (for_whom or not roster or plan in followed):
            marks[plan.unit_id].append(f"this week{for_whom}")
        for later in timetable.plans_of(owner):
            if later.since > today:
                marks[later.unit_id].append(f"from {later.since}{for_whom}")
    return marks


def export_text(db: Connection, class_id: str, unit_name: str | None, fill_clues: bool) -> str:
    """One unit as CSV, or with no name, all of them."""
    if unit_name is None:
        found = units.load_all(db)
    else:
        unit = units.load(db, plans.find_unit(db, unit_name, class_id).id)
        found = [unit] if unit else []
    if fill_clues:
        found = [_with_bank_clues(unit) for unit in found]
    return to_csv(found)


def _with_bank_clues(unit: Unit) -> Unit:
    return replace(unit, words=tuple(bank.with_clues(word, unit.words) for word in unit.words))


def save_export(text: str, path: str, database: Database) -> None:
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself. Export to another name, such as words.csv.")
    if os.path.splitext(path)[1].lower() in (".xlsx", ".xls", ".ods", ".docx", ".odt", ".db"):
        raise Refusal(f"An export is a CSV file, so it cannot be named {path}. End it with .csv.")
    write_whole(path, text.encode("utf-8-sig"))  # Excel needs the BOM
