"""One call of the seed command: all that it was asked to do, in one transaction.

To add an option that changes something, give `Request` a field, count it in `Request.changes`,
add a function to `_STEPS`, and name the change in `_step_name`.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from hangman.app import ready_made
from hangman.app.teacher import unit_lists
from hangman.app.teacher.add_words import importing
from hangman.app.teacher.add_words.assigning import Assignment, Delivery
from hangman.app.teacher.add_words.report import given_lines, no_words, report_lines
from hangman.app.teacher.students import adding
from hangman.app.teacher.tests import level_checks, set_tests
from hangman.app.teacher.words import correcting
from hangman.core.letters import key
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import Kind
from hangman.core.school.names import ListedName
from hangman.report.tables import counted, listed
from hangman.store import undo
from hangman.store.database import Connection, Database
from hangman.store.school import classes, imports, plans, settings, units


@dataclass(frozen=True)
class Request:
    imported: importing.Import | None = None
    replace: bool = False
    keep_current: bool = False
    collections: tuple[ready_made.Collection, ...] = ()
    remove: tuple[str, ...] = ()
    correct: tuple[str, str, str | None] | None = None  # old, new, and the only unit to look in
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
    roster: adding.RosterDraft | None = None
    undo: bool = False
    tests: tuple[tuple[Kind, date], ...] = ()

    @property
    def adds_pupils(self) -> bool:
        return bool(self.pupils) or self.roster is not None

    @property
    def adds_words(self) -> bool:
        return bool(self.collections) or self.imported is not None

    @property
    def names_audience(self) -> bool:
        return self.class_name is not None or self.group is not None

    @property
    def makes_audience(self) -> bool:
        """Naming a class or a group makes it, unless that is only to look at it."""
        gives = self.adds_words or self.adds_pupils or self.current is not None
        only_looks = self.listing or self.export is not None
        needs_none = only_looks or self.correct or self.undo or self.tests
        return self.names_audience and (gives or not needs_none)

    @property
    def creates(self) -> bool:
        return self.adds_words or self.adds_pupils or self.makes_audience

    @property
    def changes(self) -> bool:
        return any(
            [
                self.creates,
                self.undo,
                self.reset_pin,
                self.remove,
                self.correct,
                self.tests,
                self.current is not None,
            ]
        )

    @property
    def is_empty(self) -> bool:
        return not (self.changes or self.listing or self.export is not None)


def default_request(database: Database, dry_run: bool) -> Request:
    """What the command does with no arguments: list the units, after filling a new database."""
    collections = (ready_made.STARTER,) if database.is_new() else ()
    return Request(collections=collections, listing=True, dry_run=dry_run)


def carry_out(database: Database, request: Request) -> tuple[list[str], str]:
    """Return the lines to tell the teacher, and the text of an export to "-"."""
    if request.imported and request.imported.wordless:
        raise no_words(request.imported)
    if request.creates and database.is_new() and _may_be_refused(request):
        # A wrong name would otherwise be refused only after the file had been made.
        with imports.rehearsal(database, create=True) as db:
            _make_changes(db, request)
    exported = ""
    with _transaction(database, request) as db:
        lines = [f"Database: {database.path}", *_make_changes(db, request)]
        if request.listing:
            lines += unit_lists.unit_listing(db, _audience(db, request))
        if request.export == "-":
            exported = _export_text(db, request)
        elif request.export is not None:
            text = _export_text(db, request)
            if not request.dry_run:
                unit_lists.save_export(text, request.export, database)
            lines.append(f"Exported to {request.export}.")
    if request.dry_run:
        lines.append("This was a dry run: nothing was written.")
    return lines, exported


def _export_text(db: Connection, request: Request) -> str:
    class_id = _audience(db, request).class_id
    return unit_lists.export_text(db, class_id, request.export_unit, request.fill_clues)


def _may_be_refused(request: Request) -> bool:
    """Whether the request does more than add words to the first class, which cannot fail."""
    without_words = replace(request, imported=None, collections=())
    return without_words.changes or request.names_audience


def _transaction(
    database: Database, request: Request
) -> contextlib.AbstractContextManager[Connection]:
    if request.dry_run:
        return imports.rehearsal(database, create=request.creates)
    if request.undo:
        return database.writing()
    if request.changes:
        return undo.recorded(database, _step_name(request)).writing(create=request.creates)
    return database.reading()


def _step_name(request: Request) -> str:
    """What Undo calls this call of the command, such as "Add 12 words to Week 3"."""
    added = request.imported.units if request.imported else []
    words = counted(sum(len(unit.words) for unit in added), "word")
    kinds = dict.fromkeys(kind.value for kind, _ in request.tests)
    parts: list[tuple[object, str]] = [
        (request.adds_pupils, "Add students"),
        (request.remove, f"Remove {listed(request.remove, 3)}"),
        (request.correct, f"Correct {request.correct and request.correct[0]}"),
        (added, f"Add {words} to {listed([unit.name for unit in added], 3)}"),
        (request.collections, f"Add {listed([each.name for each in request.collections], 3)}"),
        (request.current, f"Give {request.current}"),
        (request.tests, f"Set a {' and a '.join(kinds)}"),
        (request.reset_pin, "Remove the PIN"),
    ]
    names = [name for is_asked, name in parts if is_asked]
    return "; ".join(names) or "Add a class or group"


def _make_changes(db: Connection, request: Request) -> list[str]:
    return [line for step in _STEPS for line in step(db, request)]


def _undo(db: Connection, request: Request) -> Iterator[str]:
    if request.undo:
        undone = undo.take_back(db)
        yield f"Would undo: {undone.name}." if request.dry_run else undone.sentence


def _make_audience(db: Connection, request: Request) -> Iterator[str]:
    if not request.makes_audience:
        return
    before = classes.load(db)
    class_id = ""
    if request.class_name is not None:
        class_id = classes.add_class(db, request.class_name)
    if request.group is not None:
        classes.add_group(db, class_id, request.group)
    after = classes.load(db)
    for school_class in after.classes:
        if school_class not in before.classes:
            yield f'New class "{school_class.label}".'
    old_group_ids = {group.id for group in before.groups}
    for group in after.groups:
        if group.id not in old_group_ids:
            yield f'New group "{group.name}".'


def _add_pupils(db: Connection, request: Request) -> Iterator[str]:
    if not request.adds_pupils:
        return
    if request.roster:
        entries = request.roster.ticked
    else:
        entries = [ListedName(row, name) for row, name in enumerate(request.pupils)]
    yield from adding.enroll(db, entries, datetime.now(), _audience(db, request), request.dry_run)
    if request.roster:
        yield from adding.remarks(request.roster)


def _remove_units(db: Connection, request: Request) -> Iterator[str]:
    """A name is a unit's, or else a ready-made collection's."""
    if not request.remove:
        return
    listings = units.listings(db)
    collections = {key(unit.collection): unit.collection for unit in listings if unit.collection}
    for unit in listings:
        collections.pop(key(unit.name), None)
    unit_names = [name for name in request.remove if key(name) not in collections]
    class_id = _audience(db, request).class_id
    for unit in dict.fromkeys([plans.find_unit(db, name, class_id) for name in unit_names]):
        units.remove(db, unit.id)
        yield f'Removed "{unit.name}" and its {counted(unit.size, "word")}. Results are kept.'
    for name in dict.fromkeys(map(key, request.remove)):
        if name in collections:
            size = counted(units.remove_collection(db, collections[name]), "unit")
            yield f'Removed "{collections[name]}" and its {size}. Results are kept.'


def _correct_word(db: Connection, request: Request) -> Iterator[str]:
    if request.correct:
        from hangman.app.teacher import questions  # it is slow to load

        class_id = _audience(db, request).class_id if request.names_audience else ""
        yield from correcting.correct(db, *request.correct, class_id)
        yield from questions.as_lines(questions.about_typos(db, datetime.now()))


def _add_words(db: Connection, request: Request) -> Iterator[str]:
    if request.imported is None:
        return
    keep_current = request.keep_current or request.current is not None
    outcome = importing.write(
        db, request.imported, request.replace, keep_current, delivery=_delivery(db, request)
    )
    yield from report_lines(outcome, request.dry_run)


def _add_collections(db: Connection, request: Request) -> Iterator[str]:
    for collection in request.collections:
        added = ready_made.add(db, ready_made.units_of(collection))
        kind = "starter" if collection == ready_made.STARTER else collection.name
        if added:
            yield f"Added {counted(len(added), f'{kind} unit')}."
        else:
            yield f"The {kind} units are all there already."
        if request.start and request.current is None and not request.imported:
            year = ready_made.stored_ids(db, ready_made.units_of(collection))
            yield from _give(db, request, year)


def _choose_current_unit(db: Connection, request: Request) -> Iterator[str]:
    if request.current is not None:
        unit = plans.find_unit(db, request.current, _audience(db, request).class_id)
        yield from _give(db, request, [unit.id])


def _set_tests(db: Connection, request: Request) -> Iterator[str]:
    for kind, day in request.tests:
        audience = _audience(db, request)
        if kind is Kind.LEVEL_CHECK:
            yield from level_checks.for_command(db, audience, day, date.today())
        else:
            yield from set_tests.for_command(db, audience, kind, day, date.today())


def _reset_pin(db: Connection, request: Request) -> Iterator[str]:
    if not request.reset_pin:
        return
    if settings.load(db).pin:
        settings.save(db, pin="")
    yield "The teacher's desk now has no PIN."


# In the order in which they run. Each does nothing unless the request asks for it, and yields
# the lines that tell what it did.
_STEPS = (
    _undo,
    _make_audience,
    _add_pupils,
    _remove_units,
    _correct_word,
    _add_words,
    _add_collections,
    _choose_current_unit,
    _set_tests,
    _reset_pin,
)


def _audience(db: Connection, request: Request) -> Audience:
    """The class and group that --class and --group name."""
    school = classes.load(db)
    if request.class_name is None:
        class_id = school.class_id()
    else:
        class_id = school.class_called(request.class_name).id
    if request.group is None:
        return Audience(class_id)
    return Audience(class_id, school.group_called(class_id, request.group).id)


def _delivery(db: Connection, request: Request) -> Delivery:
    audience = _audience(db, request) if request.names_audience else None
    return Delivery(date.today(), audience, request.start)


def _give(db: Connection, request: Request, unit_ids: list[int]) -> Iterator[str]:
    assignment = Assignment(db, _delivery(db, request))
    given = assignment.give({assignment.audience: unit_ids})
    return given_lines(given, request.dry_run)
