"""A list is a run of items that look alike. What differs from its neighbors is not one of them.

An item scores a point for each way in which it differs. At two points it is kept with a doubt,
and from three it is a heading or is left out.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import islice, pairwise
from typing import cast

from hangman import bank
from hangman.wordlists.layout import boilerplate, headers, headings, phrases, words
from hangman.wordlists.layout.lines import Item
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, Piece, Role, left_out
from hangman.wordlists.rows import SHEET

_DOUBTFUL = 2
_UNLIKE = 3
_PLAINLY_UNLIKE = 5
_LABEL = re.compile(
    rf"(?i){headings.EXTRAS}|spellings?|vocabulary|words|homework|instructions|directions"
    r"|activities|sentences"
)


Section = list[Item | Piece]  # any but a file's first starts with its heading


class _Trait(IntEnum):
    CAPITAL = auto()
    SHOUTED = auto()
    PHRASE = auto()
    BOLD = auto()
    NUMBERED = auto()
    BULLETED = auto()
    COLON = auto()
    EXPLAINED = auto()
    LISTED = auto()  # a marker, a meaning, a table or commas say that it is in a list


def _first_text(row: Item | Piece) -> str:
    return row.text if isinstance(row, Piece) else row.word


def _traits(row: Item | Piece) -> set[_Trait]:
    text = _first_text(row)
    has = {
        _Trait.CAPITAL: text[0].isupper(),
        _Trait.SHOUTED: text.isupper() and len(text) > 4,
        _Trait.PHRASE: " " in text and text[1] != ".",
        _Trait.LISTED: True,
    }
    if isinstance(row, Item):
        line = row.line
        is_marked = row.number is not None or line.in_grid
        has[_Trait.BOLD] = line.bold == line.text
        has[_Trait.NUMBERED] = bool(row.number)
        has[_Trait.BULLETED] = row.number == 0
        has[_Trait.COLON] = line.text.startswith(text + ":")
        has[_Trait.EXPLAINED] = row.has(Role.MEANING) or row.has(Role.SENTENCE)
        has[_Trait.LISTED] = is_marked or len(row.pieces) > 1 or line.text.endswith(",")
    return {trait for trait, is_so in has.items() if is_so}


def _word_count(row: Item | Piece) -> int:
    if isinstance(row, Piece):
        return 1 if row.role is Role.WORD else 0
    return [piece.role for piece in row.pieces[:SAMPLE]].count(Role.WORD)


def _is_suspect(row: Item | Piece) -> bool:
    """Whether a row is worded so like a title or a remark that it cannot stand for the list."""
    if not isinstance(row, Item) or row.number or not row.word[0].isupper():
        return False
    if len(row.pieces) > 1 and boilerplate.is_field(row.word):
        return True
    is_title = " " in row.word and len(row.pieces) == 1 and is_common_capital(row)
    return is_title or headings.sounds_like_a_title(row.word) or _is_remark(row)


def _is_remark(item: Item) -> bool:
    """Whether the item starts as a sentence does, and has no meaning after it."""
    text = item.word
    is_sentence_case = " " in text and text[:2].isalpha() and text == text.capitalize()
    return is_sentence_case and not item.has(Role.MEANING)


class _Usual:
    """How the words of a list look."""

    def __init__(self, rows: Sequence[Item | Piece]) -> None:
        with_words = islice(filter(_word_count, rows), SAMPLE)
        self._rows = {row for row in with_words if not _is_suspect(row)}
        self._size = sum(map(_word_count, self._rows))
        self._counts: Counter[_Trait] = Counter()
        for row in self._rows:
            self._counts.update(dict.fromkeys(_traits(row), _word_count(row)))

    def shares(self, item: Item, traits: set[_Trait]) -> dict[_Trait, float]:
        """What part of the words other than the item's have each trait. Empty if there are none."""
        own = _word_count(item) if item in self._rows else 0
        others = self._size - own
        if not others:
            return {}
        counts = self._counts - Counter(dict.fromkeys(traits, own))
        return {trait: counts[trait] / others for trait in _Trait}


def pieces_in(sections: list[Section]) -> Iterator[Piece]:
    """The sections' pieces, after the items that differ from their neighbors are dealt with."""
    headed = [each for each in sections if _has_heading(each) and any(map(_word_count, each))]
    has_preface = bool(headed) and _has_few_words_above_headings(sections)
    lists = headed if has_preface else sections
    usual_in_file = _Usual([row for section in lists for row in section[:SAMPLE]])
    is_first_in_sheet = True
    for section in sections:
        if section and isinstance(section[0], Piece) and section[0].level == SHEET:
            is_first_in_sheet = True
        first = next(filter(_word_count, section), None)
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
    first_counts = islice(filter(None, map(_word_count, top)), 6)
    return sum(first_counts) < 6


def _has_own_look(section: Section, blocks: list[Section]) -> bool:
    """Whether a section has enough words to be judged by itself, and not by the whole file.

    Common words with capitals count only where no heading or a list's heading stands over them.
    """
    heading = _first_text(section[0])
    is_list_heading = headings.is_numbered(heading) or headings.is_label(heading)
    allows_capitals = is_list_heading or not _has_heading(section)

    def is_typical(row: Item | Piece) -> bool:
        text = _first_text(row)
        if allows_capitals and text.istitle():
            return not headings.sounds_like_a_title(text)
        return not _is_suspect(row)

    return any(sum(map(_word_count, filter(is_typical, block[:9]))) > 2 for block in blocks)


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
        has_words = _word_count(row) > 0
        is_clue = isinstance(row, Piece) and row.role in OF_A_WORD
        if not (has_words or is_clue) or (isinstance(row, Item) and row.after_gap):
            blocks.append([])
        if has_words:
            blocks[-1].append(row)
    return list(filter(None, blocks))


def _judge_section(section: Section, usual_in_file: _Usual, file_has_preface: bool) -> None:
    # Words that a table has settled do not differ, and nor do plain words in lower case.
    texts = (row.line.text for row in section if type(row) is Item)
    if all(text.isalpha() and text.islower() for text in texts):
        return
    blocks = _blocks(section)
    has_heading = _has_heading(section)
    is_preface = file_has_preface and not has_heading
    usual = usual_in_file
    if not is_preface and _has_own_look(section, blocks):
        usual = _Usual(section)
    judge = _Judge(blocks, usual, has_heading, is_preface)
    for block in blocks:
        judge.settle(block)


class _Judge:
    """Scores the items of one section, and doubts or removes those that score too much."""

    def __init__(
        self, blocks: list[Section], usual: _Usual, has_heading: bool, is_preface: bool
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
        points = _differences(item, self._usual)
        if item in self._above_number_one:
            points += 1
        if item.number is None and len(item.pieces) == 1 and not item.word.islower():
            is_name = self._has_heading and block_size > 3 and not is_common_capital(item)
            points += _count_true(
                points > 0 and is_apart, is_first and not is_name, self._is_preface
            )
        if item in self._topics or (self._has_index_letters and len(item.word) == 1):
            return max(points, _UNLIKE)
        if points >= _DOUBTFUL and is_known_name(item.word):
            return points - 2
        return points


def _count_true(*signs: bool) -> int:
    return signs.count(True)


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


def _differences(item: Item, usual: _Usual) -> int:
    """The points for the ways in which an item's look and wording differ from the usual."""
    traits = _traits(item)
    shares = usual.shares(item, traits)
    rare = {trait for trait in traits - {_Trait.LISTED} if shares.get(trait, 1) < 0.35}
    is_capital = _Trait.CAPITAL in traits
    lacks_number = item.number is None and shares.get(_Trait.NUMBERED, 0) > 0.6
    if _word_count(item) > 1:
        if shares and _is_remark_with_commas(item, is_capital and lacks_number):
            return len(rare) + (2 if lacks_number else 1)
        return 0
    points = len(rare)
    if _Trait.BOLD in rare:
        points += 1
    if item.line.in_grid:
        points -= 1
    if _Trait.LISTED not in traits and shares.get(_Trait.LISTED, 0) > 0.6:
        points += 2 if is_capital or lacks_number else 1
    if is_capital:
        points += _points_for_capital(item, rare, is_alone=not shares)
    elif _Trait.BULLETED in rare and headings.sounds_like_a_title(item.word):
        points += 1
    return points


def _is_remark_with_commas(item: Item, may_be_sentence: bool) -> bool:
    """Whether what was read as several words is mostly phrases, or is a sentence."""
    if sum(" " in piece.text for piece in item.pieces) >= _word_count(item) / 2:
        return True
    return may_be_sentence and phrases.ends_sentence(item.line.text)


def _points_for_capital(item: Item, rare: set[_Trait], is_alone: bool) -> int:
    """The points for a capitalized item's wording: as a title, a remark, a label or a field."""
    text = item.word
    is_remark = _Trait.CAPITAL in rare and _is_remark(item)
    points = _count_true(headings.sounds_like_a_title(text), is_remark)
    if len(item.pieces) == 1 and not item.number:
        if _LABEL.fullmatch(text):
            points += 2
        if is_alone and " " in text:
            points += 1
    elif len(item.pieces) > 1 and rare & {_Trait.COLON, _Trait.CAPITAL}:
        if boilerplate.is_field(text):
            points += 2
        if item.pieces[1].text.startswith(("a ", "an ", "the ", "to ")):
            points -= 2  # it has a true meaning
    return points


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


def is_common_capital(row: Item | Piece) -> bool:
    """Whether a row starts with a capital that its first word would not have in a sentence."""
    text = _first_text(row)
    if not text[0].isupper():
        return False
    entry = bank.entry(text.partition(" ")[0].lower())
    return entry is not None and entry.word.islower()


def is_known_name(text: str) -> bool:
    """Whether a capital or a space is the word's own, as in "Monday" and "ice cream"."""
    if headings.is_day_or_month(text):
        return True
    entry = bank.entry(text)
    return entry is not None and (entry.word == text or " " in text) and not text.isupper()


def _as_heading_or_left_out(item: Item, points: int, has_words_below: bool) -> Piece:
    place, text = item.pieces[0].place, item.word
    is_sure = (points >= _PLAINLY_UNLIKE and " " in text) or _LABEL.fullmatch(text)
    doubt = None if is_sure else Doubt.NOT_KEPT
    is_title = len(item.pieces) == 1 and text[0].isupper() and len(text) > 1
    if is_title and (has_words_below or is_sure):
        return Piece(place, text, Role.HEADING, doubt=doubt)
    return left_out(place, item.line.text, SkipReason.UNLIKE_THE_LIST, doubt)
