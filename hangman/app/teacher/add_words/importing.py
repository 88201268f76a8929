"""A teacher's import: read files or text, then preview or apply what was read.

`progress` is called often with a few words on what is being done. Whatever it raises comes out
of the call, and leaves the database as it was.
"""

import dataclasses
import datetime
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from hangman.app.teacher.add_words.assigning import Assignment, Delivery, Given
from hangman.app.teacher.add_words.unit_update import Change, merge
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.units import Unit, Word, check_word
from hangman.store.database import Connection, Database
from hangman.store.school import classes, imports, units
from hangman.store.school.classes import School
from hangman.wordlists import applying, checks, limits, reading, sources
from hangman.wordlists.applying import Applied
from hangman.wordlists.corrections import with_groups
from hangman.wordlists.formats.decoding import check_encoding
from hangman.wordlists.notices import Notice, Topic
from hangman.wordlists.pieces import Columns, Reading, Role, with_role
from hangman.wordlists.rows import Source

Progress = Callable[[str], None]

PASTED = "the pasted text"


def quietly(doing: str) -> None:
    """The progress callback of a caller that shows none."""


@dataclass(frozen=True)
class ListFile:
    name: str
    default_unit: str
    reading: Reading
    in_folder: bool = False  # the teacher named only its folder, so it may hold no words


@dataclass(frozen=True)
class Import:
    units: list[Unit]
    groups: dict[str, str] = field(default_factory=dict)  # the group that a unit is for, by name
    files: list[tuple[ListFile, Applied]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)  # any that no file's reading holds
    chosen_name: str | None = None

    @property
    def wordless(self) -> ListFile | None:
        """The file whose lack of words stops the import."""
        empty = (file for file, applied in self.files if not applied.units)
        return next((file for file in empty if not (file.in_folder and self.units)), None)


@dataclass(frozen=True)
class Outcome:
    imported: Import
    changes: list[Change]
    given: list[Given] = field(default_factory=list)


def read_files(
    paths: Iterable[str],
    encoding: str | None = None,
    columns: Callable[[str], Columns] = lambda name: Columns(),
    progress: Progress = quietly,
) -> list[ListFile]:
    """Files, folders, or "-" for standard input. If one is refused, all are."""
    if encoding is not None:
        check_encoding(encoding)
    found: list[ListFile] = []
    count = 0
    in_folder = {file: os.path.isdir(given) for given in paths for file in sources.files_in(given)}
    for path in in_folder:
        name = sources.name_of(path)
        pulse = partial(progress, f"Reading {name}")
        pulse()
        read = reading.read(Source(name, sources.load(path), encoding, pulse), columns(name))
        default = tidy(sources.unit_name_of(path)) or _dated_name()
        found.append(ListFile(name, default, read, in_folder[path]))
        count += len(with_role(read.pieces, Role.WORD))
        if count > limits.MOST_WORDS:
            raise limits.too_many_words(name if len(found) == 1 else "This set of files")
    return found


def read_text(text: str, columns: Columns | None = None, progress: Progress = quietly) -> ListFile:
    """Pasted text, read as a file of the same text would be."""
    data = text.encode("utf-8", "replace")
    if len(data) > limits.LARGEST_FILE:
        raise limits.too_large("The pasted text")
    source = Source(PASTED, data, "utf-8", partial(progress, "Reading"))
    return ListFile(
        PASTED, _dated_name(), reading.read(source, Columns() if columns is None else columns)
    )


def gather(
    files: Iterable[ListFile], unit: str | None = None, progress: Progress = quietly
) -> Import:
    """The files' units. `unit` names a file's only one, or else its words before any heading."""
    unit = _unit_name(unit)
    with reading.collector_paused():
        applied = [(f, applying.apply(f.reading.pieces, f.default_unit, unit)) for f in files]
    namesakes: dict[str, list[Unit]] = {}
    notices: list[Notice] = []
    for file, result in applied:
        notices += _notices_of_names(file, result, unit, namesakes)
        for each in result.units:
            namesakes.setdefault(key(each.name), []).append(each)
    joined = [_joined(group) for group in namesakes.values()]
    notices += checks.warnings(joined, partial(progress, "Checking the spelling"))
    groups = {name: group for _, result in applied for name, group in result.groups.items()}
    return Import(joined, groups, applied, notices, unit)


def read_words(texts: Iterable[str], unit: str | None = None) -> Import:
    """Words typed one by one, kept as they are but for any commas between them."""
    words: dict[str, Word] = {}
    for text in map(_typed, texts):
        is_list = re.fullmatch(r"[\w'’ ,-]+", text)
        for word in filter(None, map(str.strip, text.split(","))) if is_list else [text]:
            check_word(word)
            words.setdefault(key(word), Word(word))
    if not words:
        raise Refusal("No words were given.")
    typed = [Unit(_unit_name(unit) or _dated_name(), tuple(words.values()))]
    return Import(typed, notices=list(checks.warnings(typed, lambda: None)))


def preview(
    database: Database,
    what: Import,
    replace: bool = False,
    keep_current: bool = False,
    progress: Progress = quietly,
    delivery: Delivery | None = None,
) -> Outcome:
    """What `write` would do. Nothing is written, and no file is made."""
    with imports.rehearsal(database, create=True) as db:
        return write(db, what, replace, keep_current, progress, delivery)


def write(
    db: Connection,
    what: Import,
    replace: bool,
    keep_current: bool,
    progress: Progress = quietly,
    delivery: Delivery | None = None,
) -> Outcome:
    """The import, as one part of the caller's transaction."""
    known = {key(listing.name): listing for listing in reversed(units.listings(db))}
    delivery = delivery or Delivery(datetime.date.today())
    what = _with_groups(what, classes.load(db), delivery.audience or Audience(), progress)
    assignment = Assignment(db, delivery, what.units, {} if keep_current else what.groups)
    changes = []
    with units.stamped_together(db, 0 if replace else sum(len(u.words) for u in what.units)):
        for unit in what.units:
            named = dataclasses.replace(unit, name=assignment.name_for(unit, known, replace))
            pulse = partial(progress, f"Saving {unit.name}")
            changes.append(merge(db, known.get(key(named.name)), named, replace, pulse))
    stored = [(unit, c.unit_id, c.is_new) for unit, c in zip(what.units, changes, strict=True)]
    return Outcome(what, changes, [] if keep_current else assignment.give_out(stored))


def _with_groups(what: Import, school: School, audience: Audience, progress: Progress) -> Import:
    """Gathered again, if knowing the names of the class's groups settles anything."""
    names = {key(group.name) for group in school.groups_of(school.class_id(audience.class_id))}
    if not names:
        return what
    files = [
        dataclasses.replace(
            file, reading=with_groups(file.reading, lambda text: key(text.rstrip(":")) in names)
        )
        for file, _ in what.files
    ]
    is_same = files == [file for file, _ in what.files]
    return what if is_same else gather(files, what.chosen_name, progress)


def _notices_of_names(
    file: ListFile, result: Applied, chosen: str | None, earlier: dict[str, list[Unit]]
) -> Iterator[Notice]:
    if not result.units:
        yield Notice(Topic.NO_WORDS, file=file.name)
    elif chosen and not any(unit.name.startswith(chosen) for unit in result.units):
        yield Notice(Topic.NAME_UNUSED, fact=chosen, file=file.name)
    if joined := tuple(unit.name for unit in result.units if key(unit.name) in earlier):
        yield Notice(Topic.FILES_JOINED, joined, file=file.name)


def _joined(group: Sequence[Unit]) -> Unit:
    if len(group) == 1:
        return group[0]
    words: dict[str, Word] = {}
    for word in (word for unit in group for word in unit.words):
        words[key(word.text)] = applying.filled(words.get(key(word.text), word), word)
    return Unit(group[0].name, tuple(words.values()), next((u.tip for u in group if u.tip), ""))


def _dated_name() -> str:
    """For words with no file and no heading. One fixed name would join every week's."""
    return f"Words of {datetime.date.today()}"


def _unit_name(name: str | None) -> str | None:
    if name is not None and not _typed(name):
        raise Refusal("A unit's name cannot be empty.")
    return name and _typed(name)


def _typed(text: str) -> str:
    if re.search("[\ud800-\udfff\0-\x08\x0e-\x1b]", text):
        raise Refusal(f"{text!a} has a character that cannot be read. Put it in a file instead.")
    return tidy(text)
