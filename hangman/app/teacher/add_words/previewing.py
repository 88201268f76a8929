"""Add Words at the desk: read a list to be marked, preview what is marked, and add it."""

import os
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from hangman.app.teacher.add_words import importing
from hangman.app.teacher.add_words.assigning import Delivery, bare_group_name
from hangman.app.teacher.add_words.importing import Import, LoadedFile, Outcome
from hangman.app.teacher.add_words.unit_update import Change
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.report.tables import counted
from hangman.store import undo
from hangman.store.database import Connection, Database
from hangman.store.school import imports
from hangman.wordlists import checks, limits, reading, showing
from hangman.wordlists.document import Document, Place
from hangman.wordlists.groups import with_groups
from hangman.wordlists.marking import MarkedText, with_reading
from hangman.wordlists.notices import Notice
from hangman.wordlists.pieces import Columns
from hangman.wordlists.sources import Origin


class ImportProgress:
    """Shared by the thread that imports and the one that watches it, which may stop it."""

    def __init__(self) -> None:
        self.doing = ""
        self.stop = threading.Event()

    def __call__(self, doing: str) -> None:
        self.doing = doing
        if self.stop.is_set():
            raise Refusal("Adding words was canceled, and nothing was changed.")


class Draft(NamedTuple):
    """A list as it is marked so far."""

    origin: Origin
    marking: MarkedText
    notices: tuple[Notice, ...] = ()


class Choices(NamedTuple):
    delivery: Delivery
    keep_current: bool = False
    replace: bool = False


class Preview(NamedTuple):
    draft: Draft
    choices: Choices
    outcome: Outcome

    def change_of(self, list_index: int) -> Change | None:
        """What adding would do with one of the marking's lists."""
        wanted = self.draft.marking.lists[list_index]
        if not wanted.ticked:
            return None
        for unit, change in zip(self.outcome.imported.units, self.outcome.changes, strict=True):
            if key(unit.name) == key(wanted.name):
                return change
        return None


def read(origin: Origin, group_names: Sequence[str], progress: ImportProgress) -> Draft:
    files: Iterable[LoadedFile]
    if origin.paths:
        files = importing.load_files(origin.paths, origin.encoding, progress)
    else:
        files = [importing.load_text(origin.text, progress)]
    document = Document()
    marking = MarkedText(document, "")
    notices: list[Notice] = []
    for number, (source, stem, _) in enumerate(files):
        if len(origin.paths) > 1:
            document.add_line(os.path.basename(source.name), Place(number, ""), "heading")
        first_token = len(document.tokens)
        rows = reading.rows_of(source)
        with reading.guarded(source):
            showing.add_rows(document, number, rows)
            found = with_groups(reading.interpret(source, rows, Columns()), group_names)
            name = importing.default_name(stem, found)
            marking = with_reading(marking, range(first_token, len(document.tokens)), found, name)
        marking = replace(marking, default_name=marking.default_name or name)
        notices += found.notices
        if len(marking.marks) > limits.MOST_WORDS:
            raise limits.too_many_words("This set of files")
    return Draft(origin, _with_known_groups(marking, group_names), tuple(notices))


def _with_known_groups(marking: MarkedText, group_names: Sequence[str]) -> MarkedText:
    """A list under the heading "Red Group" is for the class's group Red."""
    known = {bare_group_name(name): name for name in group_names}
    lists = [
        each._replace(group=known.get(bare_group_name(each.group), each.group))
        for each in marking.lists
    ]
    return replace(marking, lists=tuple(lists))


def preview(
    database: Database, draft: Draft, choices: Choices, progress: ImportProgress
) -> Preview:
    """What `add` would do. Nothing is written."""
    imported = _import_of(draft.marking)
    imported = replace(imported, typos=checks.typos(imported.units))
    with imports.rehearsal(database, create=True) as db:
        outcome = _write(db, imported, choices, lambda _: progress("Comparing"))
    return Preview(draft, choices, outcome)


def add(
    database: Database, marking: MarkedText, choices: Choices, progress: ImportProgress
) -> Outcome:
    """Store the marked words, as one step for Undo."""
    imported = _import_of(marking)
    if not imported.units:
        raise Refusal("No words are highlighted yet. Click the ones that you want.")
    words = counted(sum(len(unit.words) for unit in imported.units), "word")
    where = imported.units[0].name
    if len(imported.units) > 1:
        where = counted(len(imported.units), "unit")
    with undo.recorded(database, f"Add {words} to {where}").writing() as db:
        outcome = _write(db, imported, choices, progress)
        progress("Saving")  # the last chance to cancel
    return outcome


def _import_of(marking: MarkedText) -> Import:
    ticked = marking.units
    groups = {marking.lists[index].name: marking.lists[index].group for index in ticked}
    return Import(
        importing.join_namesakes(ticked.values()),
        {name: group for name, group in groups.items() if group},
    )


def _write(
    db: Connection, imported: Import, choices: Choices, progress: importing.Progress
) -> Outcome:
    # One list starts when the teacher says, even if its unit exists already.
    delivery = choices.delivery._replace(gives_old_units=len(imported.units) == 1)
    return importing.write(db, imported, choices.replace, choices.keep_current, progress, delivery)
