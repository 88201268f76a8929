"""A document with its words marked: which are taken, with what clues, and for which list.

A marking is a value. Every change in `remarking.py` and `column_roles.py` makes a new one, so
taking a change back is a matter of keeping the old one.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from hangman.core.units import Unit, Word
from hangman.wordlists import applying, locating
from hangman.wordlists.applying import Applied
from hangman.wordlists.document import Column, Document
from hangman.wordlists.likely import likely_words
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.pieces import OVER_WORDS, Piece, Reading, Role


class WordList(NamedTuple):
    name: str
    tip: str = ""
    group: str = ""  # the name of the group that it is for, if the text or the teacher says so
    ticked: bool = True


class ClueSpan(NamedTuple):
    role: Role
    span: range


class MarkedWord(NamedTuple):
    word: Word
    span: range  # empty if the word was not found in the text as it is shown
    clues: tuple[ClueSpan, ...] = ()
    list_index: int = 0
    order: tuple[int, int] = (0, 0)  # a read word's rank, then the distance from that word
    taken: bool = True
    is_doubtful: bool = False
    is_bonus: bool = False


@dataclass(frozen=True, eq=False)
class MarkedText:
    document: Document
    default_name: str  # for a list that no heading names
    lists: tuple[WordList, ...] = ()
    marks: tuple[MarkedWord, ...] = ()  # in order
    likely: tuple[MarkedWord, ...] = ()  # left out by the reading, but like list words
    headings: frozenset[int] = frozenset()  # the tokens of headings and header rows
    chosen_roles: Mapping[Column, Role] = field(default_factory=dict)

    def is_in_use(self, mark: MarkedWord) -> bool:
        return mark.taken and self.lists[mark.list_index].ticked

    @cached_property
    def in_use(self) -> list[MarkedWord]:
        """The marks whose words will be added."""
        return [mark for mark in self.marks if self.is_in_use(mark)]

    @cached_property
    def words(self) -> dict[int, tuple[Word, ...]]:
        """The words of each list that has any, ticked or not, by the list's index."""
        found = defaultdict(list)
        for mark in self.marks:
            if mark.taken:
                found[mark.list_index].append(mark.word)
        return {index: applying.distinct(found[index]) for index in sorted(found)}

    @property
    def units(self) -> dict[int, Unit]:
        """The ticked lists, by index."""
        return {
            index: Unit(self.lists[index].name, words, self.lists[index].tip)
            for index, words in self.words.items()
            if self.lists[index].ticked
        }

    def with_list(self, index: int, changed: WordList) -> "MarkedText":
        return replace(self, lists=(*self.lists[:index], changed, *self.lists[index + 1 :]))


def with_reading(
    marking: MarkedText, tokens: range, reading: Reading, default_name: str
) -> MarkedText:
    """Mark one more file, whose text is already in the document at these tokens."""
    document = marking.document
    applied = applying.apply(reading.pieces, default_name)
    spans = locating.locate(document, tokens, reading.pieces, lambda token: token.cell.place.name)
    lists = [WordList(u.name, u.tip, applied.groups.get(u.name, "")) for u in applied.units]
    indexes = {each.name: index for index, each in enumerate(lists, len(marking.lists))}
    marks = list(marking.marks)
    for listed, mark in zip(applied.listed, marks_of(applied, spans), strict=True):
        marks.append(mark._replace(list_index=indexes[listed.unit], order=(len(marks), 0)))
    headings = {token for piece in filter(_is_heading, reading.pieces) for token in spans[piece]}
    return replace(
        marking,
        lists=(*marking.lists, *lists),
        marks=tuple(marks),
        likely=(*marking.likely, *likely_marks(document, reading, spans)),
        headings=marking.headings | headings,
        chosen_roles={**marking.chosen_roles, **_heading_columns(document, tokens, reading)},
    )


def marks_of(applied: Applied, spans: Mapping[Piece, range]) -> list[MarkedWord]:
    """A mark for each word that was read, not yet in any list."""
    return [
        MarkedWord(
            each.word,
            spans[each.piece],
            tuple(ClueSpan(clue.role, spans[clue]) for clue in each.clues),
            is_doubtful=each.piece.doubt is not None,
            is_bonus=each.is_bonus,
        )
        for each in applied.listed
    ]


def likely_marks(
    document: Document, reading: Reading, spans: Mapping[Piece, range]
) -> list[MarkedWord]:
    marks = [
        MarkedWord(Word(text), locating.find_within(document, spans[piece], text))
        for text, piece in likely_words(reading)
    ]
    return [mark for mark in marks if mark.span]


def _heading_columns(document: Document, tokens: range, reading: Reading) -> dict[Column, Role]:
    """The columns that were read as names of lists, groups, sort headings or tips."""
    roles = {
        (table.place, top): role
        for table in reading.tables
        for top, role in zip(table.tops, table.roles, strict=True)
        if role in (*OVER_WORDS, Role.TIP)
    }
    if not roles:
        return {}
    found = {}
    for token in tokens:
        cell = document.tokens[token].cell
        role = roles.get((cell.place.name, cell.text.strip()))
        if role and cell.table is not None:
            found[Column(cell.table, cell.column)] = role
    return found


def _is_heading(piece: Piece) -> bool:
    return piece.role in OVER_WORDS or piece.reason is SkipReason.HEADER
