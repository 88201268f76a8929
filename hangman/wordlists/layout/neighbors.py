"""A list is a run of items that look alike. What differs from its neighbors is not one of them.

An item scores points for how it looks (see `looks`) and for where it stands. At two points it is
kept with a doubt, and from three it is a heading or is left out.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import cast

from hangman.wordlists.layout import headers, headings, words
from hangman.wordlists.layout.lines import Item
from hangman.wordlists.layout.looks import (
    LABEL,
    UsualLook,
    differences,
    first_text,
    is_common_capital,
    is_known_name,
    is_suspect,
    word_count,
)
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, Piece, Role, left_out
from hangman.wordlists.rows import SHEET

_DOUBTFUL = 2
_UNLIKE = 3
_PLAINLY_UNLIKE = 5


Section = list[Item | Piece]  # any but a file's first starts with its heading


def pieces_in(sections: list[Section]) -> Iterator[Piece]:
    """The sections' pieces, after the items that differ from their neighbors are dealt with."""
    headed = [each for each in sections if _has_heading(each) and any(map(word_count, each))]
    has_preface = bool(headed) and _has_few_words_above_headings(sections)
    lists = headed if has_preface else sections
    usual_in_file = UsualLook([row for section in lists for row in section[:SAMPLE]])
    is_first_in_sheet = True
    for section in sections:
        if section and isinstance(section[0], Piece) and section[0].level == SHEET:
            is_first_in_sheet = True
        first = next(filter(word_count, section), None)
        if first:
            _leave_out_header(first, is_first_in_sheet)
            is_first_in_sheet = False
            _judge_section(section, usual_in_file, has_preface)
        yield from flattened(section)


def flattened(section: Section) -> Iterator[Piece]:
    """The section's pieces, with each item replaced by its own."""
    if Item not in set(map(type, section)):
        yield from cast(list[Piece], section)
        return
    for row in section:
        if isinstance(row, Item):
            yield from row.pieces
        else:
            yield row


def _has_few_words_above_headings(sections: list[Section]) -> bool:
    top = (row for section in sections[:2] if not _has_heading(section) for row in section)
    first_counts = islice(filter(None, map(word_count, top)), 6)
    return sum(first_counts) < 6


def _has_own_look(section: Section, blocks: list[Section]) -> bool:
    """Whether a section has enough words to be judged by itself, and not by the whole file.

    Common words with capitals count only where no heading or a list's heading stands over them.
    """
    heading = first_text(section[0])
    is_list_heading = headings.is_numbered(heading) or headings.is_label(heading)
    allows_capitals = is_list_heading or not _has_heading(section)

    def is_typical(row: Item | Piece) -> bool:
        text = first_text(row)
        if allows_capitals and text.istitle():
            return not headings.sounds_like_a_title(text)
        return not is_suspect(row)

    return any(sum(map(word_count, filter(is_typical, block[:9]))) > 2 for block in blocks)


def _has_heading(section: Section) -> bool:
    first = section[0] if section else None
    return isinstance(first, Piece) and first.role is Role.HEADING and first.level != SHEET


def _leave_out_header(row: Item | Piece, is_first_in_sheet: bool) -> None:
    """Leave out a single column's header: "word" before any other, or "Word" under a heading."""
    if isinstance(row, Item) and row.number is None:
        place, text = row.line.place, row.line.text
        may_be_header = text[0].isupper() or (is_first_in_sheet and not row.line.in_grid)
        if may_be_header and headers.is_header_line(text):
            doubt = Doubt.NOT_KEPT if text.islower() else None
            row.pieces = [left_out(place, text, SkipReason.HEADER, doubt)]


def _blocks(section: Section) -> list[Section]:
    """The runs of rows with words that have no gap, and nothing else, between them."""
    blocks: list[Section] = [[]]
    for row in section:
        has_words = word_count(row) > 0
        is_clue = isinstance(row, Piece) and row.role in OF_A_WORD
        if not (has_words or is_clue) or (isinstance(row, Item) and row.after_gap):
            blocks.append([])
        if has_words:
            blocks[-1].append(row)
    return list(filter(None, blocks))


def _judge_section(section: Section, usual_in_file: UsualLook, file_has_preface: bool) -> None:
    # Words that a table has settled do not differ, and nor do plain words in lower case.
    texts = (row.line.text for row in section if type(row) is Item)
    if all(text.isalpha() and text.islower() for text in texts):
        return
    blocks = _blocks(section)
    has_heading = _has_heading(section)
    is_preface = file_has_preface and not has_heading
    usual = usual_in_file
    if not is_preface and _has_own_look(section, blocks):
        usual = UsualLook(section)
    judge = _Judge(blocks, usual, has_heading, is_preface)
    for block in blocks:
        judge.settle(block)


class _Judge:
    """Scores the items of one section, and doubts or removes those that score too much."""

    def __init__(
        self, blocks: list[Section], usual: UsualLook, has_heading: bool, is_preface: bool
    ) -> None:
        """A preface is a few lines that stand above all of a file's headings."""
        self._blocks = blocks
        self._usual = usual
        self._has_heading = has_heading
        self._is_preface = is_preface
        items = [row for block in blocks for row in block if isinstance(row, Item)]
        self._has_index_letters = _has_index_letters(items)
        self._above_number_one = _above_number_one(items)
        self._topics = _topics(items)

    def settle(self, block: Section) -> None:
        is_apart = len(block) == 1 or (len(block) < 4 and all(map(is_common_capital, block)))
        is_first = True  # no sure word has come yet in this block
        for index, row in enumerate(block):
            if isinstance(row, Piece) or self._is_beyond_doubt(row, index):
                is_first = False
                continue
            points = self._points(row, len(block), is_first, is_apart)
            if points > _DOUBTFUL:
                has_words_below = row is not self._blocks[-1][-1]
                row.pieces = [_as_heading_or_left_out(row, points, has_words_below)]
            elif points == _DOUBTFUL:
                row.pieces[0].doubt = Doubt.KEPT
                is_first = is_first and " " in row.word
            else:
                is_first = False

    def _is_beyond_doubt(self, item: Item, index: int) -> bool:
        """Whether an item is numbered, or is one word that is in lower case or deep in a list."""
        if item.number and item not in self._topics:
            return True
        if " " in item.word or item in self._above_number_one:
            return False
        return item.word.islower() or index > SAMPLE

    def _points(self, item: Item, block_size: int, is_first: bool, is_apart: bool) -> int:
        points = differences(item, self._usual)
        if item in self._above_number_one:
            points += 1
        if item.number is None and len(item.pieces) == 1 and not item.word.islower():
            is_name = self._has_heading and block_size > 3 and not is_common_capital(item)
            if points > 0 and is_apart:
                points += 1
            if is_first and not is_name:
                points += 1
            if self._is_preface:
                points += 1
        if item in self._topics or (self._has_index_letters and len(item.word) == 1):
            return max(points, _UNLIKE)
        if points >= _DOUBTFUL and is_known_name(item.word):
            return points - 2
        return points


def _has_index_letters(items: list[Item]) -> bool:
    """Whether letters such as "A" and "B" stand above the words that start with them."""
    texts = [item.word for item in items]
    return sum(text.isupper() and text == below[0].upper() for text, below in pairwise(texts)) > 2


def _above_number_one(items: list[Item]) -> set[Item]:
    """The few items that stand before the one that is numbered 1."""
    for index, item in enumerate(items[:9]):
        if item.number == 1:
            return set(items[:index])
    return set()


def _topics(items: list[Item]) -> set[Item]:
    """Capitalized lines that take turns with runs of other words, from the first line on."""
    if not 5 < len(items) < 10 * SAMPLE:
        return set()
    first_marker = words.marker_kind(items[0].line.text)

    def could_be_topic(item: Item) -> bool:
        is_like_first = item.word[0].isupper() and words.marker_kind(item.line.text) == first_marker
        return is_like_first and not is_known_name(item.word)

    if not could_be_topic(items[0]):
        return set()
    starts = [index for index, item in enumerate(items) if could_be_topic(item)]
    topics = {items[index] for index in starts}
    stand_out = all(topic.after_gap or " " in topic.line.text for topic in topics)
    sizes = [stop - start - 1 for start, stop in pairwise([*starts, len(items)])]
    are_even = len(sizes) > 1 and min(sizes) > 1 and max(sizes) <= 4 * min(sizes)
    return topics if stand_out and are_even else set()


def _as_heading_or_left_out(item: Item, points: int, has_words_below: bool) -> Piece:
    place, text = item.pieces[0].place, item.word
    is_sure = (points >= _PLAINLY_UNLIKE and " " in text) or LABEL.fullmatch(text)
    doubt = None if is_sure else Doubt.NOT_KEPT
    is_title = len(item.pieces) == 1 and text[0].isupper() and len(text) > 1
    if is_title and (has_words_below or is_sure):
        return Piece(place, text, Role.HEADING, doubt=doubt)
    return left_out(place, item.line.text, SkipReason.UNLIKE_THE_LIST, doubt)
