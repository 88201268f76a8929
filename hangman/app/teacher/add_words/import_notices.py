"""All that an import has to say, in order: doubts, then each file's remarks, then each unit's."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hangman import bank
from hangman.app.teacher.add_words.assigning import Given
from hangman.app.teacher.add_words.importing import Import, ListFile, Outcome
from hangman.app.teacher.add_words.unit_update import Change
from hangman.report.tables import day_name
from hangman.wordlists.applying import Applied
from hangman.wordlists.checks import MOST_CHECKED
from hangman.wordlists.notices import Doubt, Notice, SkipReason, Topic
from hangman.wordlists.pieces import TableReading

_DOUBTFUL = (Topic.MISSPELLED, Topic.SYLLABLES, Topic.LETTERS_GUESSED)
_MOST_APART = 6  # more remarks of one kind than this are folded into one


def is_doubt(notice: Notice) -> bool:
    return isinstance(notice.kind, Doubt) or notice.kind in _DOUBTFUL


def of_outcome(outcome: Outcome, dry_run: bool) -> Iterator[Notice]:
    yield from of_files(outcome.imported)
    room = MOST_CHECKED
    for unit, change in zip(outcome.imported.units, outcome.changes, strict=True):
        yield from _of_unit(change, outcome.imported.groups.get(unit.name, ""), max(room, 0))
        room -= len(change.words)
    yield from of_given(outcome.given, dry_run)


def of_given(given: Iterable[Given], dry_run: bool = False) -> Iterator[Notice]:
    for who, unit, start, stays in given:
        if start:
            yield Notice(Topic.PLANNED, (who or "the class",), unit, place=day_name(start))
        elif who:
            kind = Topic.STAYS if stays else Topic.WOULD_BE_GIVEN if dry_run else Topic.GIVEN
            yield Notice(kind, (who,), unit)
        else:
            yield Notice(Topic.WOULD_BE_THIS_WEEK if dry_run else Topic.THIS_WEEK, fact=unit)


def of_files(imported: Import) -> list[Notice]:
    found = [notice for file in imported.files for notice in _of_file(*file)] + imported.notices
    order = {file.name: at for at, (file, _) in enumerate(imported.files)}
    return sorted(found, key=lambda n: (not is_doubt(n), order.get(n.file, len(order))))


def _of_file(file: ListFile, applied: Applied) -> Iterator[Notice]:
    doubts = [_of_table(table, table.doubt) for table in file.reading.tables if table.doubt]
    left_out = []
    for piece in file.reading.pieces:
        if piece.doubt:
            doubts.append(Notice(piece.doubt, (piece.text,), place=piece.place))
        elif reason := piece.reason or applied.unused.get(piece):
            left_out.append(Notice(reason, (piece.text,), place=piece.place))
    headers = {notice.place for notice in left_out if notice.kind is SkipReason.HEADER}
    tables = {table.place: table for table in file.reading.tables if table.place in headers}
    left_out = [n for n in left_out if n.kind is not SkipReason.HEADER or n.place not in tables]
    named = {
        notice.texts: notice for t in tables.values() if (notice := _of_table(t, Topic.COLUMNS))
    }
    found = [*_folded(doubts, 1), *_folded(left_out, _MOST_APART), *named.values()]
    return (replace(notice, file=file.name) for notice in found + file.reading.notices)


def _of_table(table: TableReading, kind: Doubt | Topic) -> Notice:
    roles = ",".join(role.value for role in table.roles[:20])
    return Notice(kind, (", ".join(filter(None, table.tops[:20])),), roles, place=table.place)


def _folded(notices: Iterable[Notice], most_apart: int) -> Iterator[Notice]:
    """Those of one kind are one notice if there are many, and those of one text always are."""
    of_kind: dict[object, list[Notice]] = {}
    for notice in notices:
        of_kind.setdefault(notice.kind, []).append(notice)
    for same_kind in of_kind.values():
        groups: dict[object, list[Notice]] = {}
        for notice in same_kind:
            groups.setdefault(notice.texts, []).append(notice)
        for group in groups.values() if len(groups) <= most_apart else [same_kind]:
            texts = tuple(dict.fromkeys(notice.texts[0] for notice in group))
            yield replace(group[0], texts=texts, numbers=(len(group),))


def _of_unit(change: Change, group: str, most_checked: int) -> Iterator[Notice]:
    counts = change.added, change.updated, change.unchanged
    yield Notice(Topic.NEW_UNIT if change.is_new else Topic.OLD_UNIT, (), change.name, counts)
    clued = [bank.with_clues(word, change.words) for word in change.words[:most_checked]]
    # Said alone, a homophone could be either word, so a meaning is not enough for it.
    entries = {word.text: bank.entry(word.text) for word in clued if not word.sentence}
    homophones = [text for text, entry in entries.items() if entry and entry.sounds_like]
    bare = [w.text for w in clued if not (w.hint or w.sentence or w.text in homophones)]
    for kind, texts in (
        (Topic.GROUP, [group] * bool(group)),
        (Topic.WORDS, [" or ".join((word.text, *word.also)) for word in change.words]),
        (Topic.HOMOPHONES_WITHOUT_CLUE, homophones),
        (Topic.WITHOUT_CLUE, bare),
        (Topic.NEW_TIP, [change.name] * change.new_tip),
        (Topic.NEW_ORDER, [change.name] * change.new_order),
        (Topic.REMOVED, change.removed),
        (Topic.LEFT_OVER, change.left_over),
    ):
        if texts:
            yield Notice(kind, tuple(texts))
