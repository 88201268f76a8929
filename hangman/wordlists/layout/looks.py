"""How an item looks and is worded, and how far that differs from the other words of its list."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import islice

from hangman import bank
from hangman.wordlists.layout import boilerplate, headings, phrases
from hangman.wordlists.layout.lines import Item
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.pieces import Piece, Role

LABEL = re.compile(
    rf"(?i){headings.EXTRAS}|spellings?|vocabulary|words|homework|instructions|directions"
    r"|activities|sentences"
)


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


def first_text(row: Item | Piece) -> str:
    """A piece's text, or that of an item's first piece."""
    return row.text if isinstance(row, Piece) else row.word


def _traits(row: Item | Piece) -> set[_Trait]:
    text = first_text(row)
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


def word_count(row: Item | Piece) -> int:
    if isinstance(row, Piece):
        return 1 if row.role is Role.WORD else 0
    return [piece.role for piece in row.pieces[:SAMPLE]].count(Role.WORD)


def is_suspect(row: Item | Piece) -> bool:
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


class UsualLook:
    """How the words of a list look."""

    def __init__(self, rows: Sequence[Item | Piece]) -> None:
        with_words = islice(filter(word_count, rows), SAMPLE)
        self._rows = {row for row in with_words if not is_suspect(row)}
        self._size = sum(map(word_count, self._rows))
        self._counts: Counter[_Trait] = Counter()
        for row in self._rows:
            self._counts.update(dict.fromkeys(_traits(row), word_count(row)))

    def shares(self, item: Item, traits: set[_Trait]) -> dict[_Trait, float]:
        """What part of the words other than the item's have each trait. Empty if there are none."""
        own = word_count(item) if item in self._rows else 0
        others = self._size - own
        if not others:
            return {}
        counts = self._counts - Counter(dict.fromkeys(traits, own))
        return {trait: counts[trait] / others for trait in _Trait}


def differences(item: Item, usual: UsualLook) -> int:
    """The points for the ways in which an item's look and wording differ from the usual."""
    traits = _traits(item)
    shares = usual.shares(item, traits)
    rare = {trait for trait in traits - {_Trait.LISTED} if shares.get(trait, 1) < 0.35}
    is_capital = _Trait.CAPITAL in traits
    lacks_number = item.number is None and shares.get(_Trait.NUMBERED, 0) > 0.6
    if word_count(item) > 1:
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
    if sum(" " in piece.text for piece in item.pieces) >= word_count(item) / 2:
        return True
    return may_be_sentence and phrases.ends_sentence(item.line.text)


def _points_for_capital(item: Item, rare: set[_Trait], is_alone: bool) -> int:
    """The points for a capitalized item's wording: as a title, a remark, a label or a field."""
    text = item.word
    points = 0
    if headings.sounds_like_a_title(text):
        points += 1
    if _Trait.CAPITAL in rare and _is_remark(item):
        points += 1
    if len(item.pieces) == 1 and not item.number:
        if LABEL.fullmatch(text):
            points += 2
        if is_alone and " " in text:
            points += 1
    elif len(item.pieces) > 1 and rare & {_Trait.COLON, _Trait.CAPITAL}:
        if boilerplate.is_field(text):
            points += 2
        if item.pieces[1].text.startswith(("a ", "an ", "the ", "to ")):
            points -= 2  # it has a true meaning
    return points


def is_common_capital(row: Item | Piece) -> bool:
    """Whether a row starts with a capital that its first word would not have in a sentence."""
    text = first_text(row)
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
