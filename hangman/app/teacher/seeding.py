"""One call of the seed command: all that it was asked to do, in one transaction."""

import contextlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from hangman import bank
from hangman.app import ready_made
from hangman.app.teacher.add_words import import_notices, importing
from hangman.app.teacher.add_words.assigning import Assignment, Delivery
from hangman.app.teacher.add_words.import_report import no_words, report_lines
from hangman.app.teacher.add_words.import_wording import sentence
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.report.tables import counted, listed
from hangman.store.backups.backup import is_same_file
from hangman.store.database import Connection, Database
from hangman.store.files import write_whole
from hangman.store.school import class_list, classes, imports, plans, pupils, settings, units
from hangman.wordlists.export import to_csv


@dataclass(frozen=True)
class Request:
    imported: importing.Import | None = None
    replace: bool = False
    keep_current: bool = False
    collections: tuple[ready_made.Collection, ...] = ()
    remove: tuple[str, ...] = ()
    current: str | None = None
    reset_pin: bool = False
    listing: bool = False
    export: str | None = None  # a file, or "-" for the text to be given back
    export_unit: str | None = None
    fill_clues: bool = False
    dry_run: bool = False
    class_name: str | None = None
    group: str | None = None
    start: date | None = None
    pupils: tuple[str, ...] = ()

    @property
    def adds_words(self) -> bool:
        return bool(self.collections) or self.imported is not None

    @property
    def names_audience(self) -> bool:
        return self.class_name is not None or self.group is not None

    @property
    def makes_audience(self) -> bool:
        """Naming a class or a group makes it, unless that is only to look at it."""
        gives = self.adds_words or bool(self.pupils) or self.current is not None
        return self.names_audience and (gives or not (self.listing or self.export is not None))

    @property
    def creates(self) -> bool:
        return self.adds_words or bool(self.pupils) or self.makes_audience

    @property
    def changes(self) -> bool:
        return self.creates or self.reset_pin or bool(self.remove) or self.current is not None


def carry_out(database: Database, request: Request) -> tuple[list[str], str]:
    """What to tell the teacher, and the text of an export to "-"."""
    if request.imported and request.imported.wordless:
        raise no_words(request.imported)
    has_names = request.remove or request.current or request.pupils or request.names_audience
    if request.creates and has_names and database.is_new():
        # A wrong name would otherwise be refused only after the file had been made.
        with imports.rehearsal(database, create=True) as db:
            list(_changes(db, request))
    transaction: contextlib.AbstractContextManager[Connection]
    if request.dry_run:
        transaction = imports.rehearsal(database, create=request.creates)
    elif request.changes:
        transaction = database.writing(create=request.creates)
    else:
        transaction = database.reading()
    exported = ""
    with transaction as db:
        lines = [f"Database: {database.path}", *_changes(db, request)]
        if request.listing:
            lines += _listing(db, _audience(db, request))
        if request.export == "-":
            exported = _csv(db, request)
        elif request.export is not None:
            text = _csv(db, request)
            if not request.dry_run:
                _save(text, request.export, database)
            lines.append(f"Exported to {request.export}.")
    if request.dry_run:
        lines.append("This was a dry run: nothing was written.")
    return lines, exported


def _changes(db: Connection, request: Request) -> Iterator[str]:
    if request.makes_audience:
        yield from _make_audience(db, request)
    audience = _audience(db, request)
    delivery = Delivery(date.today(), audience if request.names_audience else None, request.start)
    if request.pupils:
        yield from _enroll(db, request.pupils, audience)
    for unit in dict.fromkeys([units.find(db, name) for name in request.remove]):
        units.remove(db, unit.id)
        yield f'Removed "{unit.name}" and its {counted(unit.size, "word")}. Results are kept.'
    if request.imported:
        keep_current = request.keep_current or request.current is not None
        outcome = importing.write(
            db, request.imported, request.replace, keep_current, delivery=delivery
        )
        yield from report_lines(outcome, request.dry_run)
    for collection in request.collections:
        added = ready_made.add(db, ready_made.units_of(collection))
        kind = "starter" if collection == ready_made.STARTER else collection.name
        news = f"Added {counted(len(added), f'{kind} unit')}."
        yield news if added else f"The {kind} units are all there already."
        if request.start and request.current is None and not request.imported:
            listings = units.listings(db)
            year = [unit.id for unit in listings if unit.collection == collection.name]
            yield from _give(db, delivery, year, request.dry_run)
    if request.current is not None:
        yield from _give(db, delivery, [units.find(db, request.current).id], request.dry_run)
    if request.reset_pin:
        if settings.load(db).pin:
            settings.save(db, pin="")
        yield "The teacher's desk now has no PIN."


def _audience(db: Connection, request: Request) -> Audience:
    school, name, group = classes.load(db), request.class_name, request.group
    class_id = school.class_id() if name is None else school.class_called(name).id
    return Audience(class_id, "" if group is None else school.group_called(class_id, group).id)


def _make_audience(db: Connection, request: Request) -> Iterator[str]:
    before, name = classes.load(db), request.class_name
    class_id = "" if name is None else classes.add_class(db, name)
    if request.group is not None:
        classes.add_group(db, class_id, request.group)
    after = classes.load(db)
    yield from (f'New class "{c.label}".' for c in after.classes if c not in before.classes)
    known = {group.id for group in before.groups}
    yield from (f'New group "{group.name}".' for group in after.groups if group.id not in known)


def _enroll(db: Connection, names: Iterable[str], audience: Audience) -> Iterator[str]:
    now = datetime.now()
    added = class_list.add(db, names, now, *audience)
    if added.new:
        yield f"Added {counted(len(added.new), 'pupil')}: {listed(added.new, 40)}."
    wanted = set(map(key, added.known)).difference(map(key, added.new))
    known = [pupil for pupil in pupils.roster(db, audience.class_id) if key(pupil.name) in wanted]
    if moved := [pupil for pupil in known if audience.group_id not in ("", pupil.group_id)]:
        class_list.move(db, moved, *audience, now.date())
        yield f"Moved to this group: {listed([pupil.name for pupil in moved], 40)}."
    if there := [pupil.name for pupil in known if pupil not in moved]:
        yield f"Already there: {listed(there, 40)}."


def _give(db: Connection, delivery: Delivery, unit_ids: list[int], dry_run: bool) -> Iterator[str]:
    assignment = Assignment(db, delivery)
    given = assignment.give({assignment.audience: unit_ids})
    return map(sentence, import_notices.of_given(given, dry_run))


def ready_made_listing() -> Iterator[str]:
    for collection in ready_made.COLLECTIONS:
        size = counted(len(ready_made.units_of(collection)), "unit")
        yield f"{collection.name} ({size}): {collection.about}. {collection.credit}"
    yield 'To add one: --ready-made "Grade 3"'


def _listing(db: Connection, audience: Audience) -> Iterator[str]:
    today = date.today()
    listings, timetable = units.listings(db), plans.timetable(db, today)
    owners = {audience.class_id: ""}
    owners |= {g.id: f" for {g.name}" for g in classes.load(db).groups_of(audience.class_id)}
    marks, roster = defaultdict(list), pupils.roster(db, audience.class_id)
    for owner, whose in owners.items():
        if audience.group_id in ("", owner) or not whose:
            plan = timetable.plan_of(today, owner)
            if plan and (
                whose or not roster or any(timetable.plan_on(p, today) == plan for p in roster)
            ):
                marks[plan.unit_id].append(f"this week{whose}")
            for plan in (plan for plan in timetable.plans_of(owner) if plan.since > today):
                marks[plan.unit_id].append(f"from {plan.since}{whose}")
    for unit in listings:
        mark = f"  <- {', '.join(marks[unit.id])}" if unit.id in marks else ""
        yield f"  {unit.name} ({counted(unit.size, 'word')}){mark}"
    total = sum(unit.size for unit in listings)
    yield f"{counted(len(listings), 'unit')}, {counted(total, 'word')}."
    if not listings:
        yield "To add words, name a file that has them, or use --words or --starter."


def _csv(db: Connection, request: Request) -> str:
    if request.export_unit is None:
        found = units.load_all(db)
    else:
        found = list(filter(None, [units.load(db, units.find(db, request.export_unit).id)]))
    if request.fill_clues:
        filled = (tuple(bank.with_clues(word, unit.words) for word in unit.words) for unit in found)
        found = [replace(unit, words=words) for unit, words in zip(found, filled, strict=True)]
    return to_csv(found)


def _save(text: str, path: str, database: Database) -> None:
    if is_same_file(database, path):
        raise Refusal(f"{path} is the database itself. Export to another name, such as words.csv.")
    if os.path.splitext(path)[1].lower() in (".xlsx", ".xls", ".ods", ".docx", ".odt", ".db"):
        raise Refusal(f"An export is a CSV file, so it cannot be named {path}. End it with .csv.")
    write_whole(path, text.encode("utf-8-sig"))  # Excel needs the BOM
