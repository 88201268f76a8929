"""An import at the desk: the seed script's own, with a preview first and a way to stop it."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from hangman import bank
from hangman.app.teacher.add_words import importing
from hangman.app.teacher.add_words.assigning import Delivery
from hangman.app.teacher.add_words.importing import ListFile, Outcome
from hangman.core.refusal import Refusal
from hangman.core.units import Word
from hangman.store.database import Database
from hangman.store.school import plans
from hangman.wordlists.applying import Applied, with_their_clues, word_of
from hangman.wordlists.corrections import Correction, corrected
from hangman.wordlists.notices import SkipReason, Topic
from hangman.wordlists.pieces import OVER_WORDS, Columns, Piece, Role, TableReading

_MOST_SHOWN = 1000


class ColumnChoice(NamedTuple):
    place: str  # the table's
    roles: tuple[Role, ...]


Edit = tuple[str, Correction | ColumnChoice]  # with the name of its file


class Draft(NamedTuple):
    """What the teacher has given: files, or else text."""

    paths: tuple[str, ...] = ()
    text: str = ""
    unit: str | None = None
    columns: str | None = None
    encoding: str | None = None
    replace: bool = False
    keep_current: bool = False
    edits: tuple[Edit, ...] = ()
    delivery: Delivery | None = None

    @property
    def to_read(self) -> object:
        """All that a reading depends on."""
        tables = [edit for edit in self.edits if isinstance(edit[1], ColumnChoice)]
        return self.paths, self.text, self.columns, self.encoding, tables

    def columns_of(self, name: str) -> Columns:
        its = (edit for file, edit in self.edits if file == name)
        tables = {edit.place: edit.roles for edit in its if isinstance(edit, ColumnChoice)}
        return replace(Columns.parse(self.columns), of_table=tables)


class PreviewLine(NamedTuple):
    """A piece of a file beside what it became. Only one that starts a unit may have no piece."""

    file: ListFile
    piece: Piece | None
    written: str = ""  # empty where the line above is from the same line
    unit: str = ""
    own: Word | None = None
    clued: Word | None = None  # as pupils get it, with the bank's clues
    reason: SkipReason | None = None
    is_doubtful: bool = False
    table: TableReading | None = None  # the nearest above
    starts_unit: bool = False


class Preview(NamedTuple):
    draft: Draft
    files: list[ListFile]  # as they were read, before any correction
    outcome: Outcome
    lines: list[PreviewLine]
    unshown: int


class ImportProgress:
    """Shared by the thread that imports and the one that watches."""

    def __init__(self) -> None:
        self.doing = ""
        self.stop = threading.Event()

    def __call__(self, doing: str) -> None:
        self.doing = doing
        if self.stop.is_set():
            raise Refusal("The import was cancelled, and nothing was changed.")


def preview(
    database: Database, draft: Draft, earlier: Preview | None, progress: ImportProgress
) -> Preview:
    if earlier and earlier.draft.to_read == draft.to_read:
        files = earlier.files
    elif draft.paths:
        files = importing.read_files(draft.paths, draft.encoding, draft.columns_of, progress)
    else:
        files = [importing.read_text(draft.text, draft.columns_of(importing.PASTED), progress)]
    imported = importing.gather((_corrected(file, draft) for file in files), draft.unit, progress)
    outcome = importing.preview(
        database,
        imported,
        draft.replace,
        draft.keep_current,
        lambda _: progress("Comparing"),
        draft.delivery,
    )
    imported = outcome.imported
    slips = {notice.texts[0] for notice in imported.notices if notice.kind is Topic.MISSPELLED}
    lines: list[PreviewLine] = []
    unshown = 0
    for file, applied in imported.files:
        for line in _lines(file, applied, slips, _MOST_SHOWN - len(lines)):
            if line is None or len(lines) > 2 * _MOST_SHOWN:
                unshown += 1
            elif line.starts_unit and (at := _its_heading(line.unit, lines)) is not None:
                lines[at] = lines[at]._replace(unit=line.unit, starts_unit=True)
            else:
                lines.append(line)
    return Preview(draft, files, outcome, lines, unshown)


def _its_heading(unit: str, lines: list[PreviewLine]) -> int | None:
    """Where the unit's name stands since the last word, if it does."""
    for at in reversed(range(len(lines))):
        piece = lines[at].piece
        if not piece or piece.role is Role.WORD:
            break
        if piece.role is Role.HEADING and piece.text.rstrip(":") == unit:
            return at
    return None


def _corrected(file: ListFile, draft: Draft) -> ListFile:
    its = (edit for name, edit in draft.edits if name == file.name and isinstance(edit, Correction))
    return replace(file, reading=corrected(file.reading, its))


def _lines(
    file: ListFile, applied: Applied, slips: set[str], room: int
) -> Iterator[PreviewLine | None]:
    """None for each that there is no room for. There is always room for a doubt."""
    tables = {table.place: table for table in file.reading.tables}
    words_in = {unit.name: unit.words for unit in applied.units}
    table, unit, above = next(iter(file.reading.tables), None), "", ("", "")
    for count, (piece, clues) in enumerate(with_their_clues(file.reading.pieces)):
        table = tables.get(piece.place, table)
        if (name := applied.names.get(piece, unit)) != unit:
            unit = name
            yield (
                PreviewLine(file, None, unit=unit, table=table, starts_unit=True)
                if count <= room
                else None
            )
        is_doubtful = piece.text in slips or any(each.doubt for each in (piece, *clues))
        if count >= room and not is_doubtful:
            yield None
        elif piece.text:
            source = file.reading.source_of(piece)
            written = source * ((piece.place, source) != above)
            if table and piece.role in OVER_WORDS and piece.role in table.roles:
                written = piece.text  # a cell, whose row is shown beside its word
            else:
                above = piece.place, source
            reason = piece.reason or applied.unused.get(piece)
            own = word_of(piece, clues) if piece.role is Role.WORD and not reason else None
            clued = own and bank.with_clues(own, words_in[unit])
            yield PreviewLine(file, piece, written, unit, own, clued, reason, is_doubtful, table)


def apply(database: Database, previewed: Preview, play: bool, progress: ImportProgress) -> Outcome:
    """Store just what was previewed. To be played at once, it must be this week's."""
    draft, imported = previewed.draft, previewed.outcome.imported
    with database.writing() as db:
        done = importing.write(
            db, imported, draft.replace, draft.keep_current, progress, draft.delivery
        )
        if play and all(given.start for given in done.given):
            today, audience, _ = draft.delivery or Delivery(date.today())
            plans.use_now(db, done.changes[0].unit_id, today, audience.owner if audience else "")
        progress("Saving")  # the last chance to cancel
    return done
