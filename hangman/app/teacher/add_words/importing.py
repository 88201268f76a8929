"""A teacher's import: read files, gather their units, and store them.

`progress` is called often with a few words on what is being done. Whatever it raises comes out
of the call, and leaves the database as it was.
"""

import dataclasses
import datetime
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from hangman.app.teacher.add_words.assigning import Assignment, Delivery, Given, StoredUnit
from hangman.app.teacher.add_words.unit_update import Change, merge
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.units import Unit, Word, check_word
from hangman.store.database import Connection
from hangman.store.school import classes, plans, routine, units
from hangman.wordlists import applying, checks, limits, reading, sources
from hangman.wordlists.applying import Applied
from hangman.wordlists.formats.decoding import check_encoding
from hangman.wordlists.groups import with_groups
from hangman.wordlists.layout import headings
from hangman.wordlists.pieces import Columns, Reading, Role, with_role
from hangman.wordlists.rows import Source

Progress = Callable[[str], None]


def quietly(doing: str) -> None:
    """The progress callback of a caller that shows none."""


class LoadedFile(NamedTuple):
    source: Source
    stem: str = ""  # the file's name without its folder or ending; empty for pasted text
    in_folder: bool = False  # the teacher named only its folder, so it may hold no words


@dataclass(frozen=True)
class ListFile:
    name: str
    default_unit: str
    reading: Reading
    in_folder: bool = False


@dataclass(frozen=True)
class Import:
    units: list[Unit]
    groups: dict[str, str] = field(default_factory=dict)  # the group that a unit is for, by name
    typos: dict[str, str] = field(default_factory=dict)  # with what was probably meant
    files: list[tuple[ListFile, Applied]] = field(default_factory=list)
    chosen_name: str | None = None

    @property
    def wordless(self) -> ListFile | None:
        """The file whose lack of words stops the import."""
        for file, applied in self.files:
            if not applied.units and not (file.in_folder and self.units):
                return file
        return None


@dataclass(frozen=True)
class Outcome:
    imported: Import
    changes: list[Change]  # one for each imported unit
    given: list[Given] = field(default_factory=list)


def load_files(
    paths: Iterable[str], encoding: str | None = None, progress: Progress = quietly
) -> Iterator[LoadedFile]:
    """Load files, the files in folders, or "-" for standard input, one at a time."""
    if encoding is not None:
        check_encoding(encoding)
    in_folder = {file: os.path.isdir(given) for given in paths for file in sources.files_in(given)}
    for path in in_folder:
        name = sources.name_of(path)
        on_progress = partial(progress, f"Reading {os.path.basename(name)}")
        on_progress()
        source = Source(name, sources.load(path), encoding, on_progress)
        yield LoadedFile(source, tidy(sources.unit_name_of(path)), in_folder[path])


def load_text(text: str, progress: Progress = quietly) -> LoadedFile:
    """Pasted text, to be read as a file of the same text would be."""
    return LoadedFile(sources.pasted(text, partial(progress, "Reading")))


def read(loaded: Iterable[LoadedFile], columns: Columns) -> list[ListFile]:
    """Read each file. If one is refused, all are."""
    files: list[ListFile] = []
    count = 0
    for source, stem, in_folder in loaded:
        found = reading.read(source, columns)
        files.append(ListFile(source.name, default_name(stem, found), found, in_folder))
        count += len(with_role(found.pieces, Role.WORD))
        if count > limits.MOST_WORDS:
            raise limits.too_many_words("This set of files")
    return files


def default_name(stem: str, found: Reading) -> str:
    """The name for words with no heading: the file's, or one from the sentence above them."""
    if stem:
        return stem
    above = list(takewhile(lambda piece: piece.role is not Role.WORD, found.pieces))
    for piece in reversed(above[-3:]):
        is_specific = headings.numbers_a_unit(piece.text) or headings.names_a_week(piece.text)
        if is_specific and headings.is_about_words(piece.text):
            return headings.name_in(piece.text)
    return _dated_name()


def _dated_name() -> str:
    """A name for words with no file and no heading. A fixed name would join every week's words."""
    return f"Words of {datetime.date.today()}"


def gather(files: Iterable[ListFile], unit: str | None = None) -> Import:
    """The files' units. `unit` names a file's only one, or else its words before any heading."""
    unit = _unit_name(unit)
    with reading.collector_paused():
        applied = [
            (file, applying.apply(file.reading.pieces, file.default_unit, unit)) for file in files
        ]
    found = join_namesakes(each for _, result in applied for each in result.units)
    groups = {name: group for _, result in applied for name, group in result.groups.items()}
    return Import(found, groups, checks.typos(found), applied, unit)


def join_namesakes(found: Iterable[Unit]) -> list[Unit]:
    """The units, with those that have the same name joined into one."""
    namesakes = defaultdict(list)
    for unit in found:
        namesakes[key(unit.name)].append(unit)
    return [_joined(group) for group in namesakes.values()]


def read_words(texts: Iterable[str], unit: str | None = None) -> Import:
    """Words typed one by one, kept as they are but for any commas between them."""
    words = [word for text in texts for word in _split_at_commas(_typed(text))]
    if not words:
        raise Refusal("No words were given.")
    for word in words:
        check_word(word)
    typed = [Unit(_unit_name(unit) or _dated_name(), applying.distinct(map(Word, words)))]
    return Import(typed, typos=checks.typos(typed))


def write(
    db: Connection,
    imported: Import,
    replace: bool,
    keep_current: bool,
    progress: Progress = quietly,
    delivery: Delivery | None = None,
) -> Outcome:
    """Store the import, as one part of the caller's transaction."""
    delivery = delivery or Delivery(datetime.date.today())
    imported = _with_groups(db, imported, delivery.audience or Audience())
    assignment = Assignment(db, delivery, imported.units, {} if keep_current else imported.groups)
    known = units.by_name(db, plans.units_by_class(db)[assignment.audience.class_id])
    word_count = sum(len(unit.words) for unit in imported.units)
    changes = []
    stored = []
    with units.stamped_together(db, 0 if replace else word_count):
        for unit in imported.units:
            named = dataclasses.replace(unit, name=assignment.name_for(unit, known, replace))
            on_progress = partial(progress, f"Saving {unit.name}")
            change = merge(db, known.get(key(named.name)), named, replace, on_progress)
            changes.append(change)
            stored.append(StoredUnit(unit, change.unit_id, change.is_new))
    if keep_current:
        return Outcome(imported, changes)
    with routine.following_plans(db, delivery.today):
        return Outcome(imported, changes, assignment.give_out(stored))


def _with_groups(db: Connection, imported: Import, audience: Audience) -> Import:
    """The import gathered again, if knowing the names of the class's groups settles anything."""
    school = classes.load(db)
    names = [group.name for group in school.groups_of(school.class_id(audience.class_id))]
    before = [file for file, _ in imported.files]
    after = [dataclasses.replace(file, reading=with_groups(file.reading, names)) for file in before]
    return imported if after == before else gather(after, imported.chosen_name)


def _joined(group: list[Unit]) -> Unit:
    if len(group) == 1:
        return group[0]
    words = applying.distinct(word for unit in group for word in unit.words)
    return Unit(group[0].name, words, next((unit.tip for unit in group if unit.tip), ""))


def _split_at_commas(text: str) -> list[str]:
    if not re.fullmatch(r"[\w'’ ,-]+", text):
        return [text]
    return [part.strip() for part in text.split(",") if part.strip()]


def _unit_name(name: str | None) -> str | None:
    if name is None:
        return None
    name = _typed(name)
    if not name:
        raise Refusal("A unit's name cannot be empty.")
    return name


def _typed(text: str) -> str:
    """An argument of the command, made tidy. It is refused if it was not decoded as text."""
    if re.search("[\ud800-\udfff\0-\x08\x0e-\x1b]", text):
        raise Refusal(f"{text!a} has a character that cannot be read. Put it in a file instead.")
    return tidy(text)
