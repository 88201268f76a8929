"""Adding pupils from a class list, at the desk or with the seed script."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from hangman.app.teacher.tests.one_student import keeping_todays_tests
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school import name_columns, names
from hangman.core.school.audience import Audience
from hangman.core.school.name_columns import Grid, NameColumns, NamePart
from hangman.core.school.names import ListedName
from hangman.report.tables import counted, listed
from hangman.store.database import Connection
from hangman.store.school import class_list, pupils
from hangman.wordlists import class_lists, sources
from hangman.wordlists.formats.decoding import check_encoding
from hangman.wordlists.notices import quoted
from hangman.wordlists.rows import Source
from hangman.wordlists.sources import Origin

_ALREADY_THERE = "Already in the class."
_HEADER_ADVICE = "To say which is which, add a first row such as: Last Name,First Name"


@dataclass(frozen=True)
class RosterDraft:
    """A class list with the teacher's choices so far: its name columns, and the rows to add."""

    grid: Grid = ()
    columns: NameColumns = field(default_factory=lambda: NameColumns({}))
    remarks: Sequence[str] = ()
    known: Collection[str] = ()  # the keys of the names that the class has
    chosen: Mapping[int, bool] = field(default_factory=dict)  # rows that she ticked or unticked

    @cached_property
    def entries(self) -> list[ListedName]:
        return [
            entry._replace(doubt=_ALREADY_THERE, can_add=False)
            if key(entry.name) in self.known
            else entry
            for entry in names.read(self.grid, self.columns)
        ]

    def is_ticked(self, entry: ListedName) -> bool:
        return entry.can_add and self.chosen.get(entry.row, not entry.doubt)

    @property
    def ticked(self) -> list[ListedName]:
        return [entry for entry in self.entries if self.is_ticked(entry)]

    @property
    def left_out(self) -> str:
        """A sentence on the doubtful rows that will not be added, apart from the class's own."""
        doubtful = [
            entry
            for entry in self.entries
            if entry.doubt not in ("", _ALREADY_THERE) and not self.is_ticked(entry)
        ]
        if len(doubtful) == 1:
            return f"Left out {quoted(doubtful[0].name)}: {doubtful[0].doubt}"
        if doubtful:
            return f"Left out {listed([quoted(entry.name) for entry in doubtful], 3)}."
        return ""

    @property
    def order_is_a_guess(self) -> bool:
        """Whether two columns were taken as first and last names with no header to say so."""
        return self.columns.header is None and NamePart.LAST in self.columns.parts.values()

    def with_rows(self, rows: Collection[int], ticked: bool) -> "RosterDraft":
        return replace(self, chosen={**self.chosen, **dict.fromkeys(rows, ticked)})


def read(origin: Origin, known_names: Collection[str] = ()) -> RosterDraft:
    if len(origin.paths) > 1:
        raise Refusal("Open one class list at a time.")
    table = class_lists.read(_source(origin))
    columns = name_columns.guess(table.grid)
    return RosterDraft(table.grid, columns, table.remarks, set(map(key, known_names)))


def read_for_command(path: str, encoding: str | None) -> RosterDraft:
    """Read a file, and refuse it if it has no names."""
    draft = read(Origin((path,), encoding=encoding))
    if not draft.ticked:
        advice = "A class list has one name on each line, or columns such as First Name, Last Name."
        lines = [f"No names were found in {sources.name_of(path)}.", *list(remarks(draft))[:10]]
        raise Refusal("\n".join([*lines, advice]))
    return draft


def remarks(draft: RosterDraft) -> Iterator[str]:
    """What the command says of a class list: its guess, and each row that it left out."""
    if draft.order_is_a_guess and draft.ticked:
        example = draft.ticked[0]
        yield (
            f"Check: The list has no header, so {quoted(example.last_name)} was taken as the last "
            f"name of {quoted(example.name)}. {_HEADER_ADVICE}"
        )
    for entry in draft.entries:
        if entry.doubt:
            yield f"Left out {quoted(entry.name)}: {entry.doubt}"
    yield from draft.remarks


def add(
    db: Connection, entries: Sequence[ListedName], now: datetime, audience: Audience
) -> class_list.Added:
    """Store the names, and nothing else that the list held."""
    last_names = {entry.name: entry.last_name for entry in entries}
    return class_list.add(db, [entry.name for entry in entries], now, *audience, last_names)


def enroll(
    db: Connection, entries: Sequence[ListedName], now: datetime, audience: Audience, dry_run: bool
) -> Iterator[str]:
    """Add the new pupils, move the others to the audience's group, and say what was done."""
    added = add(db, entries, now, audience)
    if added.new:
        verb = "Would add" if dry_run else "Added"
        yield f"{verb} {counted(len(added.new), 'pupil')}: {', '.join(added.new)}."
    seen = set()
    for entry in entries:
        if key(entry.name) in seen:
            yield f"Left out {quoted(entry.name)}: {names.LISTED_TWICE}"
        seen.add(key(entry.name))
    old_names = seen.difference(map(key, added.new))
    old = [pupil for pupil in pupils.roster(db, audience.class_id) if key(pupil.name) in old_names]
    moved = [pupil for pupil in old if audience.group_id not in ("", pupil.group_id)]
    if moved:
        with keeping_todays_tests(db, moved, now.date()):
            class_list.move(db, moved, *audience, now.date())
        verb = "Would move" if dry_run else "Moved"
        yield f"{verb} to this group: {listed([pupil.name for pupil in moved], 40)}."
    unmoved = [pupil.name for pupil in old if pupil not in moved]
    if unmoved:
        yield f"Already there: {listed(unmoved, 40)}."


def _source(origin: Origin) -> Source:
    if not origin.paths:
        return sources.pasted(origin.text)
    if origin.encoding is not None:
        check_encoding(origin.encoding)
    (path,) = origin.paths
    if path != sources.STANDARD_INPUT and not os.path.isfile(path):
        raise Refusal(f"There is no file named {path}.")
    return Source(sources.name_of(path), sources.load(path), origin.encoding)
